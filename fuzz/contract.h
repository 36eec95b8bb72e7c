// What a fuzz target and the campaign that runs it agree on. With none of these variables set, a
// target is an ordinary libFuzzer program that stops at its first finding.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>

namespace snakecheck::fuzz {

// The name of a planted fault to test instead of the default subject.
inline constexpr const char* kFaultVariable = "SNAKECHECK_FAULT";

// "bytes" turns off the mutator and the state feedback, "mutator" the feedback only.
inline constexpr const char* kGuidanceVariable = "SNAKECHECK_GUIDANCE";

// A path prefix. The target saves wrong answers there and goes on, and counts in a Tally.
inline constexpr const char* kInboxVariable = "SNAKECHECK_INBOX";

// The target runs its standard input once and exits.
inline constexpr const char* kOnceVariable = "SNAKECHECK_ONCE";

// Starts the line of a report that says what kind of mismatch it is.
inline constexpr std::string_view kMismatchMark = "snakecheck: mismatch: ";

// Starts the line with the subject's answer.
inline constexpr std::string_view kActualMark = "snakecheck: actual: ";

// Shared memory, so that the counts are exact however a worker ends.
struct Tally {
  std::atomic<std::int64_t> executions;
  std::atomic<std::uint64_t> landmarks;
};

inline constexpr int kTallyDescriptor = 3;

}  // namespace snakecheck::fuzz
