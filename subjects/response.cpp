#include "subjects/response.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "subjects/code_runner.h"
#include "subjects/languages.h"

namespace snakecheck {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\f\v";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

// The start and the end of a long text, where a stack trace's cause and a last answer stand.
std::string abridged(std::string_view text, std::size_t half) {
  text = trimmed(text);
  if (text.size() <= 2 * half) return std::string(text);
  std::string_view start = text.substr(0, half);
  std::string_view end = text.substr(text.size() - half);
  start = start.substr(0, start.rfind('\n'));  // Whole lines, where there are any.
  end.remove_prefix(end.find('\n') + 1);
  return fmt::format("{}\n...\n{}", start, end);
}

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

// To follow a sentence: what the program printed to standard error, if anything.
std::string and_errors(const os::Execution& execution) {
  const std::string errors = abridged(without_repeats(execution.errors), 500);
  return errors.empty() ? "" : "\n" + errors;
}

std::string how_it_ended(const os::Execution& execution) {
  const std::string ending = execution.exit.clean()
                                 ? tr("one of its threads died")
                                 : tr("it ended with {}", execution.exit.describe());
  return is_too_deep(execution.errors) ? tr("its recursion went too deep, and {}", ending) : ending;
}

std::pair<Verdict, std::string> diagnose(const os::Execution& execution, const os::Limits& limits) {
  constexpr std::size_t kTorrent = 1 << 16;
  switch (execution.breach) {
    case os::Breach::time:
      // Unbuffered printing is too slow to reach the output limit in time.
      if (execution.output.size() > kTorrent) {
        return {Verdict::output_limit, tr("it was still printing when its time ran out")};
      }
      return {Verdict::timeout, tr("it used over {:g} s of processor time", limits.seconds)};
    case os::Breach::idleness:
      return {Verdict::timeout, tr("it sat idle past its time limit, sleeping or waiting")};
    case os::Breach::memory:
      return {Verdict::memory_limit,
              tr("it used over {} MiB", limits.memory_bytes / os::kMebibyte)};
    case os::Breach::output:
      return {Verdict::output_limit, tr("it printed over {} bytes", limits.output_bytes)};
    case os::Breach::none:
      break;
  }
  return {says<&ErrorPatterns::out_of_memory>(execution.errors) ? Verdict::memory_limit
                                                                : Verdict::crash,
          how_it_ended(execution) + and_errors(execution)};
}

Response failure_of(const os::Execution& execution, const os::Limits& limits) {
  auto [verdict, detail] = diagnose(execution, limits);
  return {.trouble = verdict, .output = abridged(execution.output, 150), .detail = detail};
}

}  // namespace

Response trouble_of(const os::Execution& execution, const os::Limits& limits) {
  return execution.succeeded() ? Response{} : failure_of(execution, limits);
}

Response response_of(const os::Execution& execution, const os::Limits& limits) {
  const std::string_view text = trimmed(execution.output);
  if (!execution.succeeded() ||
      (text.empty() && says<&ErrorPatterns::thread_died>(execution.errors))) {
    return failure_of(execution, limits);
  }
  int answer = 0;
  std::from_chars(text.data(), text.data() + text.size(), answer);
  if (text == std::to_string(answer)) return {.answer = answer};
  // No int holds it, so it is a number, and wrong.
  static const RE2 huge("-?[1-9][0-9]+");
  if (RE2::FullMatch(std::string(text), huge)) {
    return {.trouble = Verdict::wrong_answer, .output = abridged(text, 150)};
  }
  return {.trouble = Verdict::bad_output,
          .output = abridged(text, 150),
          .detail = text.empty() ? tr("it printed nothing") + and_errors(execution)
                                 : tr("the output must be one whole number")};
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

Trial isolated(Trial trial, double seconds) {
  return [trial = std::move(trial), seconds](const Case& game) {
    return judge_isolated([&](const Subject&, const Case&) { return trial(game); }, {}, game,
                          seconds);
  };
}

}  // namespace snakecheck
