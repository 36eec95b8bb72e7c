#include "os/descriptor.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "os/errors.h"
#include "os/interrupt.h"

namespace snakecheck::os {

Descriptor::Descriptor(long result, const std::string& what) : number_(static_cast<int>(result)) {
  if (result < 0) throw_errno(what);
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

Pipe::Pipe() {
  std::array<int, 2> ends{-1, -1};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
  reader = Descriptor(ends[0], "");
  writer = Descriptor(ends[1], "");
}

std::string read_up_to(int descriptor, std::size_t most, const std::string& name) {
  std::string bytes;
  std::array<char, 16384> chunk;
  while (bytes.size() < most) {
    const ssize_t count =
        read(descriptor, chunk.data(), std::min(chunk.size(), most - bytes.size()));
    if (count == 0 || (count < 0 && errno == EAGAIN)) break;
    if (count > 0) {
      bytes.append(chunk.data(), count);
    } else if (errno == EINTR) {
      throw_if_interrupted();
    } else {
      throw_errno("cannot read " + name);
    }
  }
  return bytes;
}

void write_all(int descriptor, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno != EINTR) {
      throw_errno("cannot write " + name);
    }
  }
}

MemoryFile::MemoryFile()
    : file_(memfd_create("snakecheck", MFD_CLOEXEC), "cannot make a memory file") {}

std::int64_t MemoryFile::size() const {
  struct stat status {};
  if (fstat(get(), &status) != 0) throw_errno("cannot measure a memory file");
  return status.st_size;
}

void MemoryFile::reset(std::string_view bytes) const {
  const auto count = static_cast<ssize_t>(bytes.size());
  if (ftruncate(get(), count) != 0 ||
      (count > 0 && pwrite(get(), bytes.data(), count, 0) != count) ||
      lseek(get(), 0, SEEK_SET) != 0) {
    throw_errno("cannot fill a memory file");
  }
}

std::string MemoryFile::part(std::int64_t offset, std::int64_t count) const {
  std::string bytes(count, '\0');
  if (count > 0) bytes.resize(std::max<ssize_t>(0, pread(get(), bytes.data(), count, offset)));
  return bytes;
}

std::string MemoryFile::content() const { return part(0, size()); }

std::string MemoryFile::excerpt() const {
  constexpr std::int64_t kHalf = 1 << 17;
  // Each look is a system call, and most files hold a few bytes.
  std::array<char, 64> start;
  const ssize_t count = pread(get(), start.data(), start.size(), 0);
  if (count >= 0 && count < std::ssize(start)) return {start.data(), start.data() + count};
  const std::int64_t total = size();
  return total <= 2 * kHalf ? part(0, total) : part(0, kHalf) + "\n" + part(total - kHalf, kHalf);
}

std::shared_ptr<void> map_shared(int descriptor, std::size_t bytes) {
  if (ftruncate(descriptor, static_cast<off_t>(bytes)) != 0) throw_errno("cannot share memory");
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
  if (memory == MAP_FAILED) throw_errno("cannot share memory");
  return {memory, [bytes](void* mapped) { munmap(mapped, bytes); }};
}

}  // namespace snakecheck::os
