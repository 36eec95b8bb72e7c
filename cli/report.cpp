#include "cli/report.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include "cli/options.h"
#include "cli/pages.h"
#include "cli/picture.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "oracle/oracle.h"
#include "os/files.h"
#include "props/test_folder.h"

namespace snakecheck::cli {
namespace {

constexpr std::string_view kMargin = "          ";

// A label, with the lines of its text beside it.
std::string field(std::string_view label, std::string_view text) {
  return fmt::format("{:<10}", label) + indented(text, kMargin).substr(kMargin.size());
}

std::string actual_text(const Judgement& judgement) {
  if (judgement.detail.empty()) return judgement.actual.empty() ? "no answer" : judgement.actual;
  if (judgement.actual.empty()) return judgement.detail;
  if (judgement.verdict == Verdict::wrong_answer) return judgement.actual + ": " + judgement.detail;
  return judgement.detail + "\nits output:\n" + indented(judgement.actual, "| ");
}

// Where the subject's game and the real one part: at the earlier of the two ends.
int second_that_matters(const Counterexample& found, int answer) {
  const long claimed = std::strtol(found.judgement.actual.c_str(), nullptr, 10);
  const bool early = found.judgement.verdict == Verdict::wrong_answer && claimed >= 1;
  return early ? static_cast<int>(std::min<long>(claimed, answer)) : answer;
}

std::string diagnosis_text(const Diagnosis& diagnosis) {
  return fmt::format(
      "{}\nIt behaves like the planted fault {} on all {} tried,\n{} of which it gets wrong.",
      diagnosis.fault->mistake, diagnosis.fault->name, counted(diagnosis.cases, "case"),
      grouped(diagnosis.failing));
}

}  // namespace

std::string counterexample_text(const Counterexample& found) {
  const Outcome expected = oracle::play(found.game);
  std::string text = fmt::format("Input of size {}", size_of(found.game));
  if (found.original_size > size_of(found.game)) {
    text += fmt::format(", shrunk from {}", found.original_size);
  }
  if (found.proved_smallest) {
    text +=
        ". No smaller case fails so, of all with their apples\nin reading order and no turn after "
        "the end";
  }
  text += ":\n\n" + write_case(found.game) + "\n";
  text += field("expected", fmt::format("{}: {}", expected.end_time, describe(expected)));
  text += field("actual", actual_text(found.judgement));
  const int second = second_that_matters(found, expected.end_time);
  text += fmt::format("\nBefore second {}, which the snake {}:\n", second,
                      second == expected.end_time ? "does not survive" : "survives");
  return text + draw(oracle::state_at(found.game, second - 1), found.game.board_side) +
         indented(kLegend, "    ");
}

Json counterexample_json(const std::optional<Counterexample>& found) {
  if (!found) return {};
  return Json::object({{"input", write_case(found->game)},
                       {"expected", oracle::play(found->game).end_time},
                       {"actual", found->judgement.actual},
                       {"size", size_of(found->game)},
                       {"found_after", found->found_after},
                       {"proved_smallest", found->proved_smallest},
                       {"detail", found->judgement.detail}});
}

Json result_json(const Result& result, std::optional<std::uint64_t> seed) {
  return Json::object({{"format", 1},
                       {"verdict", name_of(result.verdict())},
                       {"seed", seed ? Json(*seed) : Json()},
                       {"runs", result.runs},
                       {"counterexample", counterexample_json(result.counterexample)}});
}

Report::Report(const Arguments& arguments, const std::optional<std::string>& file,
               const Contender& contender, CheckResult result)
    : subject_(contender.name), result_(std::move(result)), notes_(contender.notices) {
  notes_.insert(notes_.end(), result_.notes.begin(), result_.notes.end());
  if (!result_.counterexample) return;
  const Counterexample& found = *result_.counterexample;
  // Named by its content, so that one folder can take any number without loss.
  const os::Path folder = arguments.has("out") ? os::Path(*arguments.text("out"))
                                               : os::cache_folder() / "counterexamples";
  const std::string name = os::sha1(write_case(found.game)).substr(0, 8);
  saved_ = folder / (name + ".in");
  write_test(folder, name, found.game);
  const int second = second_that_matters(found, oracle::play(found.game).end_time);
  os::write_file(folder / (name + ".html"), replay_page(found.game, name + ".in", second - 1));
  os::Arguments replay = subject_words(arguments, file);
  replay.insert(replay.begin(), {arguments.program().path, "minimize"});
  replay.insert(replay.end(), {"--input", saved_});
  replay_ = os::join_command(replay);
}

Json Report::json(std::optional<std::uint64_t> seed) const {
  Json diagnosis;
  if (const std::optional<Diagnosis>& found = result_.diagnosis) {
    diagnosis = Json::object({{"fault", found->fault->name},
                              {"mistake", found->fault->mistake},
                              {"cases", found->cases},
                              {"failing", found->failing}});
  }
  return result_json(result_, seed)
      .set("subject", subject_)
      .set("sanitized_runs", result_.sanitized_runs)
      .set("diagnosis", diagnosis)
      .set("notes", notes_)
      .set("saved", saved_.empty() ? Json() : Json(saved_))
      .set("replay", replay_.empty() ? Json() : Json(replay_));
}

void Report::print(const std::string& how, const std::string& on_pass) const {
  cli::print(name_of(result_.verdict()), result_.counterexample ? Tone::bad : Tone::good);
  print_line(fmt::format(": {}, {}", subject_, how));
  if (!result_.counterexample) cli::print(indented(on_pass));
  // Notes come first, since one may well be the cause.
  for (const std::string& note : notes_) cli::print(field("note", note));
  if (!result_.counterexample) return;
  print_line("\n" + counterexample_text(*result_.counterexample));
  if (result_.diagnosis) cli::print(field("mistake", diagnosis_text(*result_.diagnosis)));
  cli::print(field("saved", saved_ + " (and .out, and .html to watch it)"));
  cli::print(field("replay", replay_));
}

}  // namespace snakecheck::cli
