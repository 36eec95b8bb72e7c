#include "os/system_call_filter.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/fs.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <seccomp.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <initializer_list>
#include <memory>
#include <system_error>

#include "os/descriptor.h"

namespace snakecheck::os {
namespace {

constexpr std::uint32_t kRefuse = SCMP_ACT_ERRNO(EPERM);
constexpr std::uint32_t kPretendSuccess = SCMP_ACT_ERRNO(0);
constexpr std::uint32_t kPretendUnknown = SCMP_ACT_ERRNO(ENOSYS);

constexpr std::uint64_t kIntBits = 0xFFFFFFFF;  // The kernel ignores the rest of an int's register.
constexpr std::uint64_t kSocketTypeBits = 0xF;

constexpr scmp_arg_cmp argument_is(unsigned place, std::uint64_t value,
                                   std::uint64_t bits = kIntBits) {
  return {place, SCMP_CMP_MASKED_EQ, bits, value};
}

constexpr scmp_arg_cmp argument_is_not(unsigned place, std::uint64_t value) {
  return {place, SCMP_CMP_NE, value, 0};
}

// It allows every call that has no rule.
class FilterBuilder {
 public:
  FilterBuilder() {
    // A 32-bit call has other numbers, and would get past every rule.
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, kPretendUnknown));
  }

  // libseccomp leaves out a call that this processor does not have.
  void add(std::uint32_t action, std::initializer_list<const char*> calls,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const char* call : calls) {
      check(seccomp_rule_add_array(context_.get(), action, seccomp_syscall_resolve_name(call),
                                   conditions.size(), conditions.begin()));
    }
  }

  void add(std::uint32_t action, int number) {
    check(seccomp_rule_add(context_.get(), action, number, 0));
  }

  std::string program() const {
    const MemoryFile file;
    check(seccomp_export_bpf(context_.get(), file.get()));
    return file.content();
  }

 private:
  static void check(int result) {
    if (result < 0) throw std::system_error(-result, std::generic_category(), "libseccomp");
  }

  std::unique_ptr<void, void (*)(void*)> context_{seccomp_init(SCMP_ACT_ALLOW), seccomp_release};
};

// A connected pair of sockets stays, since runtimes use one as a pipe.
void stop_the_network(FilterBuilder& filter) {
  filter.add(kRefuse, {"socket"}, {argument_is_not(0, AF_UNIX)});
  filter.add(kRefuse, {"connect", "bind"});
  // A datagram needs no connection, and for Unix sockets a raw one is a datagram socket.
  for (const int type : {SOCK_DGRAM, SOCK_RAW}) {
    filter.add(kRefuse, {"socket", "socketpair"}, {argument_is(1, type, kSocketTypeBits)});
  }
  filter.add(kPretendUnknown, {"io_uring_setup"});  // It makes sockets with no system call.
}

// A filter cannot read a path, so these do nothing in the scratch folder either. They seem to
// succeed, since linkers and copying functions give up otherwise.
void stop_changes_to_metadata(FilterBuilder& filter) {
  filter.add(kPretendSuccess,
             {"chmod", "fchmod", "fchmodat", "chown", "fchown", "lchown", "fchownat", "utime",
              "utimes", "futimesat", "utimensat", "setxattr", "lsetxattr", "fsetxattr",
              "removexattr", "lremovexattr", "fremovexattr"});
  filter.add(kRefuse, {"ioctl"}, {argument_is(1, FS_IOC_SETFLAGS)});
  filter.add(kRefuse, {"ioctl"}, {argument_is(1, FS_IOC_FSSETXATTR)});
  // Of the calls that Linux has gained since 6.5, these do the same: fchmodat2, setxattrat,
  // removexattrat and file_setattr. Debian 12's libseccomp has no names for them.
  for (const int number : {452, 463, 466, 469}) filter.add(kPretendUnknown, number);
}

void stop_reaching_other_processes(FilterBuilder& filter) {
  filter.add(kRefuse, {"shmget", "shmat", "shmctl", "msgget", "msgsnd", "msgrcv", "msgctl",
                       "semget", "semop", "semtimedop", "semctl", "mq_open", "mq_unlink", "keyctl",
                       "add_key", "request_key"});
  // A lower limit would end the other process as surely as a signal.
  filter.add(kRefuse, {"prlimit64"}, {argument_is_not(0, 0), argument_is_not(2, 0)});
}

void stop_truncation(FilterBuilder& filter) {
  filter.add(kRefuse, {"truncate"});
  // Neither of these two modes counts as writing, and O_TRUNC empties the file all the same.
  for (const int mode : {O_RDONLY, O_ACCMODE}) {
    filter.add(kRefuse, {"open"}, {argument_is(1, mode | O_TRUNC, O_ACCMODE | O_TRUNC)});
    filter.add(kRefuse, {"openat"}, {argument_is(2, mode | O_TRUNC, O_ACCMODE | O_TRUNC)});
  }
  filter.add(kPretendUnknown, {"openat2"});  // A filter cannot read its flags.
}

// A filter cannot tell a program's own processes from others. tgkill has to stay, since abort() and
// several runtimes signal their own threads with it.
void stop_signals(FilterBuilder& filter) {
  filter.add(kRefuse, {"kill"}, {argument_is_not(0, 0)});
  filter.add(kRefuse, {"tkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo", "pidfd_send_signal"});
  for (const int signal : {SIGKILL, SIGSTOP}) {
    filter.add(kRefuse, {"tgkill"}, {argument_is(2, signal)});
  }
  // The owner of a descriptor gets a signal whenever it is ready.
  for (const int request : {F_SETOWN, F_SETOWN_EX}) {
    filter.add(kRefuse, {"fcntl"}, {argument_is(1, request)});
  }
  for (const int request : {FIOSETOWN, SIOCSPGRP}) {
    filter.add(kRefuse, {"ioctl"}, {argument_is(1, request)});
  }
}

}  // namespace

bool has_seccomp() {
  // A kernel that has filters fails only when it comes to read this one.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, nullptr) < 0 && errno == EFAULT;
}

std::string system_call_filter(FilterExtras extras) {
  FilterBuilder filter;
  stop_the_network(filter);
  stop_changes_to_metadata(filter);
  stop_reaching_other_processes(filter);
  if (extras.truncation) stop_truncation(filter);
  if (extras.signals) stop_signals(filter);
  constexpr std::uint64_t kSignBit = 1U << 31;
  if (extras.signals_to_groups) filter.add(kRefuse, {"kill"}, {argument_is(0, kSignBit, kSignBit)});
  return filter.program();
}

bool enforce_filter(const std::string& filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size() / sizeof(sock_filter)),
                           reinterpret_cast<sock_filter*>(const_cast<char*>(filter.data()))};
  // Without the flag, kernels before 5.16 slow the process down to guard it against Spectre.
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW, &program) ==
         0;
}

}  // namespace snakecheck::os
