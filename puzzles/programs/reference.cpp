#include "puzzles/programs/reference.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "common/encoding.h"
#include "os/messages.h"
#include "runner/excerpt.h"
#include "search/puzzle_error.h"

namespace snakecheck::programs {

using search::Answer;
using search::Input;

std::optional<search::Objection> ProgramReference::objection(const Input& input,
                                                             const std::string& output,
                                                             const std::string& answer) const {
  return parts_.checker->objection(input, {.output = output, .origin = {Start::fresh}}, answer);
}

void ProgramReference::require_agreement(const Input& input, const os::Path& file,
                                         const std::string& filed) const {
  const auto disputes = [&](const Oracle::Output& own) {
    return own.kind == Oracle::Output::Kind::given && objection(input, own.text, filed);
  };
  if (!parts_.oracle || !disputes(parts_.oracle->quick_output(input))) return;
  if (const Oracle::Output own = parts_.oracle->fresh_output(input); disputes(own)) {
    parts_.oracle->tool().blame(
        "disputes " + file.string(),
        fmt::format("It prints:\n{}\nThe file has:\n{}", abridged(own.text), abridged(filed)),
        input.text());
  }
}

// A file also answers for the same text when that comes from elsewhere, such as a campaign.
std::optional<std::string> ProgramReference::filed_answer(const Input& input) const {
  std::unique_lock lock(mutex_);
  if (const auto known = answer_files_.find(input.hash()); known != answer_files_.end()) {
    return plain_text(os::read_file(known->second));
  }
  lock.unlock();
  if (input.test() == nullptr || !input.test()->answer) return std::nullopt;
  const os::Path& file = *input.test()->answer;
  std::string filed = plain_text(os::read_file(file));
  require_agreement(input, file, filed);
  lock.lock();
  answer_files_[input.hash()] = file;
  return filed;
}

Answer ProgramReference::answer_from(const Input& input, Oracle::Output output) const {
  if (output.kind == Oracle::Output::Kind::given) return {.text = std::move(output.text)};
  if (output.kind == Oracle::Output::Kind::too_much) {
    if (!parts_.are_accepted || input.test() != nullptr) return {Answer::Kind::unknown};
    return {.kind = Answer::Kind::unknown,
            .doubt = tr("This input is too much for the problem's own reference too, so the judge "
                        "may have none "
                        "like it. A reference that answers it, with --oracle, would settle that.")};
  }
  if (parts_.may_be_loose(input)) return {Answer::Kind::invalid};
  if (parts_.legality_of(input) == search::Legality::invalid) return {Answer::Kind::invalid};
  parts_.oracle->require_unhindered(input);
  parts_.oracle->tool().blame("has failed", output.text, input.text());
}

Answer ProgramReference::answer(const Input& input) const {
  if (std::optional<std::string> filed = filed_answer(input)) return {.text = std::move(*filed)};
  if (!parts_.oracle) return {Answer::Kind::unneeded};
  return answer_from(input, parts_.oracle->quick_output(input));
}

Answer ProgramReference::fresh_answer(const Input& input) const {
  if (std::optional<std::string> filed = filed_answer(input)) return {.text = std::move(*filed)};
  if (!parts_.oracle) return {Answer::Kind::unneeded};
  return answer_from(input, parts_.oracle->fresh_output(input));
}

// Another reference that fails, or does not build here, has no opinion.
std::string ProgramReference::doubt_about(const Input& input, const std::string& answer) const {
  const std::string oracle = parts_.oracle->tool().path();
  for (const std::shared_ptr<const Oracle>& other : parts_.others) {
    try {
      const Oracle::Output own = other->run_again(input);
      if (own.kind != Oracle::Output::Kind::given || !objection(input, own.text, answer)) continue;
      return tr(
          "The references {} and {} differ on this input. Mend the wrong one, or give the right "
          "one with --oracle.",
          oracle, other->tool().path().string());
    } catch (const search::PuzzleError&) {
      continue;
    }
  }
  const std::string complaint = parts_.oracle->undefined_behavior_on(input);
  if (complaint.empty()) return "";
  return tr(
      "The reference {} has undefined behaviour on this input, so its answer may be wrong. Mend "
      "that to settle it: {}",
      oracle, complaint);
}

// A validator may allow an empty word. A reference that reads by words then takes the next for it.
bool ProgramReference::may_miss_an_empty_line(const Input& input, const std::string& answer) const {
  static const RE2 empty_line(R"((\A|\n)\n+([^\n]))", RE2::Latin1);
  if (!parts_.runs_validator_backwards || input.test() != nullptr) return false;
  std::string without = input.text();
  if (RE2::GlobalReplace(&without, empty_line, "\\1\\2") == 0) return false;
  return parts_.oracle->run_again(search::plain_input(without)).text == answer;
}

// Beside the validator's build. A failure of one shows again where it is needed.
void ProgramReference::prepare_to_confirm() const {
  if (!parts_.oracle) return;
  std::call_once(prepared_, [this] {
    preparing_ = std::async(std::launch::async, [this] {
      parts_.oracle->has_sanitizers();
      for (const std::shared_ptr<const Oracle>& other : parts_.others) other->tool().runner();
    });
  });
}

Answer ProgramReference::confirmed_answer(const Input& input) const {
  if (std::optional<std::string> filed = filed_answer(input)) return {.text = std::move(*filed)};
  Answer answer = fresh_answer(input);
  if (answer.kind != Answer::Kind::known) return answer;
  std::unique_lock lock(mutex_);
  if (const auto known = doubts_.find(input.hash()); known != doubts_.end()) {
    answer.doubt = known->second;
    return answer;
  }
  lock.unlock();
  parts_.oracle->require_unhindered(input);
  if (!parts_.checker->compares_tokens()) require_accepted_answer(input);
  require_repeatable_answer(input);
  answer.doubt = doubt_about(input, answer.text);
  if (answer.doubt.empty() && may_miss_an_empty_line(input, answer.text)) {
    answer.doubt =
        tr("The input has an empty line, which the reference passes over. Make sure that the "
           "statement allows it, and that the answer is right.");
  }
  lock.lock();
  doubts_[input.hash()] = answer.doubt;
  return answer;
}

void ProgramReference::require_repeatable_answer(const Input& input) const {
  const Answer first = fresh_answer(input);
  const Oracle::Output second = parts_.oracle->run_again(input);
  if (first.kind != Answer::Kind::known || second.kind != Oracle::Output::Kind::given) return;
  if (!objection(input, second.text, first.text)) return;
  parts_.oracle->tool().blame(
      "gives two answers to one input",
      fmt::format("{}\nand then:\n{}", abridged(first.text), abridged(second.text)), input.text());
}

void ProgramReference::require_accepted_answer(const Input& input) const {
  if (!parts_.oracle) return;
  // An answer file need not be a whole output, so the oracle's own is taken.
  const Answer known = fresh_answer(input);
  const Oracle::Output own = parts_.oracle->fresh_output(input);
  if (known.kind != Answer::Kind::known || own.kind != Oracle::Output::Kind::given) return;
  if (const auto rejection = objection(input, own.text, known.text)) {
    search::blame_puzzle(parts_.checker->title(), "has failed",
                         "it rejects the oracle's own answer: " + rejection->detail, input.text());
  }
}

}  // namespace snakecheck::programs
