// What a fuzz target and the campaign that runs it agree on. With none of these variables set, a
// target is an ordinary libFuzzer program that stops at its first finding.
#pragma once

#include <atomic>
#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>

namespace snakecheck::fuzz {

// The name of a planted fault to test instead of the default subject.
inline constexpr const char* kFaultVariable = "SNAKECHECK_FAULT";

// "coverage" traces a solution too, and "state" does not. "mutator" also turns off the state
// feedback, and "bytes" the mutator as well.
inline constexpr const char* kGuidanceVariable = "SNAKECHECK_GUIDANCE";

// A path prefix. The target saves wrong answers there and goes on, and counts in a Tally.
inline constexpr const char* kInboxVariable = "SNAKECHECK_INBOX";

// The file that tells the solution target its subject; see fuzz/solution.h.
inline constexpr const char* kSolutionVariable = "SNAKECHECK_SOLUTION";

// The target runs its standard input once, prints kDoneMark and exits.
inline constexpr const char* kOnceVariable = "SNAKECHECK_ONCE";

inline constexpr std::string_view kDoneMark = "snakecheck: done";

// Starts the line of a report that says what kind of mismatch it is.
inline constexpr std::string_view kMismatchMark = "snakecheck: mismatch: ";

// Starts the line with the subject's answer. A target that runs once prints it on a pass too.
inline constexpr std::string_view kActualMark = "snakecheck: actual: ";

// The inputs that have stopped a worker, by hash. One of them in the corpus would stop every later
// worker as it starts, so targets pass them over.
class FatalInputs {
 public:
  void add(std::string_view bytes) { marks_.set(place_of(bytes)); }
  bool contains(std::string_view bytes) const { return marks_.test(place_of(bytes)); }

 private:
  static constexpr std::size_t kPlaces = 1 << 20;

  // FNV-1a, since the target may have another standard library.
  static std::size_t place_of(std::string_view bytes) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001B3;
    return (hash ^ hash >> 32) % kPlaces;
  }

  std::bitset<kPlaces> marks_;
};

// Shared memory, so that the counts are exact however a worker ends.
struct Tally {
  std::atomic<std::int64_t> executions;
  std::atomic<std::uint64_t> landmarks;
  bool has_fatal_inputs = false;
  FatalInputs fatal_inputs{};
};

inline constexpr int kTallyDescriptor = 3;

}  // namespace snakecheck::fuzz
