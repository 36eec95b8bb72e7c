// File descriptors that close themselves. None is inherited across exec unless asked for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace snakecheck::os {

class Descriptor {
 public:
  Descriptor() = default;
  // Takes the result of a system call, and throws with `what` if that failed.
  Descriptor(long result, const std::string& what);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int get() const { return number_; }

 private:
  int number_ = -1;
};

struct Pipe {
  Pipe();

  Descriptor reader;
  Descriptor writer;
};

// Reads to the end, or until `most` bytes are read.
std::string read_up_to(int descriptor, std::size_t most, const std::string& name);
void write_all(int descriptor, std::string_view bytes, const std::string& name);

// A file in memory. As a child's standard stream it never blocks, and /dev/stdin can reopen it.
class MemoryFile {
 public:
  MemoryFile();

  int get() const { return file_.get(); }
  std::int64_t size() const;

  // Replaces the content and rewinds, for every process that shares the file.
  void reset(std::string_view bytes = {}) const;

  std::string content() const;

  // The content; of a very long one, the start and the end.
  std::string excerpt() const;

 private:
  std::string part(std::int64_t offset, std::int64_t count) const;

  Descriptor file_;
};

// Maps the start of a file, growing it if need be, so that processes can share it.
std::shared_ptr<void> map_shared(int descriptor, std::size_t bytes);

}  // namespace snakecheck::os
