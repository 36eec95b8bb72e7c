#include "os/socket_filter.h"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdint>

namespace snakecheck::os {
namespace {

#ifdef __x86_64__
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_X86_64;
#else
constexpr std::uint32_t kArchitecture = AUDIT_ARCH_AARCH64;
#endif

constexpr std::uint32_t kFirstCallOfX32 = 0x40000000;
constexpr std::uint32_t kSocketTypeBits = 0xF;

constexpr sock_filter load(std::size_t offset) {
  return BPF_STMT(BPF_LD | BPF_W | BPF_ABS, static_cast<std::uint32_t>(offset));
}

// The two numbers say how many instructions to skip.
constexpr sock_filter if_equal(std::uint32_t value, std::uint8_t then, std::uint8_t otherwise) {
  return BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, value, then, otherwise);
}

constexpr sock_filter kAllow = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
constexpr sock_filter kRefuse = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EACCES);

constexpr auto kFilter = std::to_array<sock_filter>({
    // Another calling convention has other numbers, and io_uring makes sockets with no system call.
    load(offsetof(seccomp_data, arch)),
    if_equal(kArchitecture, 1, 0),
    kRefuse,
    load(offsetof(seccomp_data, nr)),
    BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, kFirstCallOfX32, 1, 0),
    if_equal(SYS_io_uring_setup, 0, 1),
    kRefuse,

    if_equal(SYS_socket, 0, 4),
    load(offsetof(seccomp_data, args[0])),
    if_equal(AF_UNIX, 0, 1),
    kRefuse,
    kAllow,

    // One of a pair of datagram sockets can still send to any other.
    if_equal(SYS_socketpair, 0, 5),
    load(offsetof(seccomp_data, args[1])),
    BPF_STMT(BPF_ALU | BPF_AND | BPF_K, kSocketTypeBits),
    if_equal(SOCK_STREAM, 2, 0),
    if_equal(SOCK_SEQPACKET, 1, 0),
    kRefuse,
    kAllow,
});

}  // namespace

bool bar_unix_sockets() {
  const sock_fprog program{kFilter.size(), const_cast<sock_filter*>(kFilter.data())};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace snakecheck::os
