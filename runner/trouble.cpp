#include "runner/trouble.h"

#include <sys/wait.h>

#include <algorithm>

#include <re2/re2.h>

#include "os/messages.h"
#include "runner/excerpt.h"
#include "runner/languages.h"

namespace snakecheck {
namespace {

// A deep recursion prints one frame a thousand times.
std::string without_repeats(std::string_view text) {
  std::string kept;
  for (std::string_view last; !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (line != last) kept.append(line).append("\n");
    last = line;
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return kept;
}

// Any language's, since a command may be in any.
std::string any_of(std::string_view ErrorPatterns::*kind) {
  std::string all;
  for (const Language& language : languages()) {
    const std::string_view pattern = language.errors.*kind;
    if (!pattern.empty()) all.append(all.empty() ? "" : "|").append(pattern);
  }
  return all;
}

template <std::string_view ErrorPatterns::*Kind>
bool says(const std::string& errors) {
  static const RE2 words(any_of(Kind), RE2::Latin1);
  return RE2::PartialMatch(errors, words);
}

RunResult broken_limit(const os::Execution& execution, const os::Limits& limits) {
  // Unbuffered printing is too slow to reach the output limit in time.
  constexpr std::size_t kBulkOutput = 1 << 16;
  const bool was_printing = execution.output.size() > kBulkOutput;
  switch (execution.breach) {
    case os::Breach::time:
      if (was_printing) {
        return {.trouble = Verdict::output_limit,
                .detail = tr("it was still printing when its time ran out")};
      }
      return {.trouble = Verdict::timeout,
              .detail = tr("it used over {:g} s of processor time", limits.seconds)};
    case os::Breach::idleness:
      return {.trouble = Verdict::timeout,
              .detail = tr("it sat idle past its time limit, sleeping or waiting")};
    case os::Breach::memory:
      return {.trouble = Verdict::memory_limit,
              .detail = tr("it used over {} MiB", limits.memory_bytes / os::kMebibyte)};
    default:
      return {.trouble = Verdict::output_limit,
              .detail = tr("it printed over {} bytes", limits.output_bytes)};
  }
}

// Stored findings are named after these spellings, so they never change.
std::string cause_of_crash(const os::Execution& execution) {
  static const RE2 exception(R"(\b([A-Z]\w*(?:Error|Exception))\b)", RE2::Latin1);
  const bool too_deep = is_too_deep(execution.errors);
  if (execution.exit.clean() && !too_deep) return "one of its threads died";
  if (std::string name; RE2::PartialMatch(execution.errors, exception, &name)) return name;
  return std::string(too_deep ? "its recursion went too deep, and " : "") + "it ended with " +
         execution.exit.describe();
}

RunResult crash(const os::Execution& execution) {
  std::string ending = execution.exit.clean() ? tr("one of its threads died")
                                              : tr("it ended with {}", execution.exit.describe());
  if (is_too_deep(execution.errors)) ending = tr("its recursion went too deep, and {}", ending);
  const std::string detail = ending + and_errors(execution.errors);
  if (says<&ErrorPatterns::out_of_memory>(execution.errors)) {
    return {.trouble = Verdict::memory_limit, .detail = detail};
  }
  return {.trouble = Verdict::crash, .cause = cause_of_crash(execution), .detail = detail};
}

bool lost_its_thread(const os::Execution& execution) {
  return trimmed(execution.output).empty() && says<&ErrorPatterns::thread_died>(execution.errors);
}

}  // namespace

RunResult run_of(os::Execution execution, const os::Limits& limits) {
  RunResult run;
  if (execution.breach != os::Breach::none) {
    run = broken_limit(execution, limits);
  } else if (!execution.exit.clean() || lost_its_thread(execution)) {
    run = crash(execution);
  }
  if (execution.breach == os::Breach::none && WIFEXITED(execution.exit.status)) {
    run.exit_code = WEXITSTATUS(execution.exit.status);
  }
  run.is_out_of_time = execution.breach == os::Breach::time;
  run.usage = {execution.exit.cpu_seconds, execution.exit.peak_bytes};
  run.output = std::move(execution.output);
  run.errors = std::move(execution.errors);
  return run;
}

bool is_too_deep(const std::string& errors) { return says<&ErrorPatterns::too_deep>(errors); }

std::string missing_module(const std::string& errors) {
  std::string name;
  for (const Language& language : languages()) {
    const std::string pattern(language.errors.missing_module);
    if (!pattern.empty() && RE2::PartialMatch(errors, RE2(pattern, RE2::Latin1), &name)) break;
  }
  return name;
}

std::string sanitizer_complaint(const std::string& errors) {
  static const RE2 complaint(
      "(runtime error: .*|Assertion '.*' failed|"
      "(?:Address|Leak)Sanitizer: (?:attempting |detected memory )?[a-zA-Z][-a-zA-Z]+)",
      RE2::Latin1);
  std::string words;
  RE2::PartialMatch(errors, complaint, &words);
  return words;
}

std::string without_numbers(std::string text) {
  static const RE2 number(R"( -?(?:0x[0-9a-f]+|\d+)\b)", RE2::Latin1);
  RE2::GlobalReplace(&text, number, " N");
  return text;
}

std::string and_errors(const std::string& errors) {
  const std::string gist = abridged(without_repeats(errors), 500);
  return gist.empty() ? "" : "\n" + gist;
}

}  // namespace snakecheck
