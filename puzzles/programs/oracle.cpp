#include "puzzles/programs/oracle.h"

#include <algorithm>

#include "runner/excerpt.h"
#include "runner/languages.h"
#include "search/trust.h"

namespace snakecheck::programs {
namespace {

constexpr std::size_t kMostRecentBytes = std::size_t{16} << 20;

// After this many timeouts the oracle gets a shortened limit, or they would use up the search.
constexpr int kPatientTimeouts = 3;

Task oracles_task(JudgesLimits limits, const std::function<std::string()>& sample) {
  limits.seconds *= 2;
  limits.mebibytes = std::max(limits.mebibytes, kToolLimits.mebibytes);
  // Nobody knows the right answer yet, so any sample may be one that it has not read.
  const auto unanswered = [sample] {
    return Sample{sample(), [](const RunResult&) { return false; }};
  };
  return {.sample = unanswered, .limits = limits, .needs_whole_output = true};
}

}  // namespace

Oracle::Oracle(const Source& source, const Definition& definition,
               const std::function<std::string()>& sample, std::launch building)
    : tool_({.job = "oracle",
             .source = source,
             .task = oracles_task(definition.limits, sample),
             .seconds = definition.oracle_seconds,
             .building = building}),
      sanitized_({.job = "oracle",
                  .source = source,
                  .task = oracles_task(definition.limits, sample),
                  .building = std::launch::deferred,
                  .sanitize = true}) {}

bool Oracle::has_sanitizers() const {
  return find_language(tool_.path())->build_sanitized != nullptr &&
         sanitized_.runner().offers(Build::sanitized);
}

std::string Oracle::undefined_behavior_on(const search::Input& input) const {
  if (!has_sanitizers()) return "";
  const RunResult run =
      sanitized_.run({input.text()}, {Build::sanitized, Start::fresh, TimeLimit::shortened});
  return run.trouble == Verdict::undefined_behavior ? first_line(run.detail) : "";
}

std::optional<Oracle::Output> Oracle::recall(const search::Input& input) const {
  const std::scoped_lock lock(mutex_);
  const auto found = recent_.find(input.hash());
  return found == recent_.end() ? std::nullopt : std::optional(found->second);
}

void Oracle::remember(const search::Input& input, const Output& output) const {
  const std::scoped_lock lock(mutex_);
  constexpr std::size_t kOverhead = 128;
  recent_bytes_ += output.text.size() + kOverhead;
  if (recent_bytes_ > kMostRecentBytes) {
    recent_.clear();
    recent_bytes_ = output.text.size();
  }
  recent_[input.hash()] = output;
}

bool Oracle::is_likely_too_much(std::size_t bytes) const {
  const std::scoped_lock lock(mutex_);
  // A few bytes can be too much as well, so the oracle is still asked about some.
  constexpr int kAskedOneIn = 8;
  const bool is_likely =
      timeouts_ >= kPatientTimeouts && bytes > largest_answered_ && bytes >= smallest_too_much_;
  return is_likely && ++likely_too_much_ % kAskedOneIn != 0;
}

Oracle::Output Oracle::run(const std::string& input, Start start) const {
  const bool is_patient = start == Start::fresh || timeouts_ < kPatientTimeouts;
  const Mode mode{.start = start,
                  .time_limit = is_patient ? TimeLimit::full : TimeLimit::shortened};
  RunResult result = tool_.run_trusted({input}, mode, Start::fresh, [](const RunResult& served) {
    return served.trouble != Verdict::crash;
  });
  if (result.trouble == Verdict::crash) return {Output::Kind::crashed, result.detail, true};

  const std::scoped_lock lock(mutex_);
  if (result.trouble != Verdict::pass) {
    if (result.trouble == Verdict::timeout) ++timeouts_;
    if (is_patient) smallest_too_much_ = std::min(smallest_too_much_, input.size());
    return {Output::Kind::too_much, result.detail, start == Start::fresh};
  }
  largest_answered_ = std::max(largest_answered_, input.size());
  return {Output::Kind::given, std::move(result.output), result.origin.start == Start::fresh};
}

Oracle::Output Oracle::quick_output(const search::Input& input) const {
  if (std::optional<Output> known = recall(input)) return *known;
  if (is_likely_too_much(input.text().size())) return {Output::Kind::too_much};
  Output output = run(input.text(), Start::in_place);
  remember(input, output);
  return output;
}

Oracle::Output Oracle::fresh_output(const search::Input& input) const {
  const std::optional<Output> known = recall(input);
  if (known && known->is_fresh) return *known;
  Output fresh = run_again(input);
  const bool was_misled = known && known->kind == Output::Kind::given &&
                          fresh.kind == Output::Kind::given && known->text != fresh.text;
  if (was_misled) search::distrust_server(tool_.runner());
  remember(input, fresh);
  return fresh;
}

void Oracle::require_unhindered(const search::Input& input) const {
  std::call_once(traced_, [&] {
    if (const std::string refusal = tool_.runner().refusal_on(input.text()); !refusal.empty()) {
      tool_.blame("tried to " + refusal + ", which the sandbox does not allow",
                  "If you trust it, give --no-sandbox.", "");
    }
  });
}

}  // namespace snakecheck::programs
