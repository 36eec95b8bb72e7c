#include "common/verdict.h"

#include <array>

namespace snakecheck {
namespace {

constexpr std::array<std::string_view, 10> kVerdictNames{
    "pass",         "wrong-answer", "bad-output",         "crash", "timeout",
    "memory-limit", "output-limit", "undefined-behavior", "flaky", "unconfirmed"};

}  // namespace

std::string_view name_of(Verdict verdict) { return kVerdictNames[static_cast<int>(verdict)]; }

std::optional<Verdict> verdict_named(std::string_view name) {
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (kVerdictNames[i] == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace snakecheck
