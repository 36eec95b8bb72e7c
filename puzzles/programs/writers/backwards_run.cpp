#include "puzzles/programs/writers/backwards_run.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/embedded.h"

namespace snakecheck {

os::EmbeddedFiles embedded_backwards();

namespace programs {
namespace {

std::string line_for(const char* field, unsigned key, const std::string& text) {
  return fmt::format("{} {} {}\n", field, key, text);
}

std::string lines_for(unsigned key, const SitePlan& plan) {
  std::string lines = fmt::format("plan {} {} {} {:d} {:d} {}\n", key, plan.habit, plan.distance,
                                  plan.is_size, plan.is_single, plan.longest);
  for (const auto& [field, text] : {std::pair{"letters", &plan.letters},
                                    {"once", &plan.once},
                                    {"wall", &plan.wall},
                                    {"ending", &plan.ending}}) {
    if (!text->empty()) lines += line_for(field, key, *text);
  }
  return lines;
}

void read_account(const std::string& errors, BackwardsRun& run) {
  static const RE2 site_lines(
      R"(site (\d+) (\d) (\d+) (\d+) (-?\d+) (-?\d+) (-?\d+) (-?\d+) (.*)\n(.*)\n)", RE2::Latin1);
  static const RE2 last_line(R"(end (\d+) (\d+) (\d)\n)");
  re2::StringPiece rest(errors);
  int is_word = 0;
  for (BackwardsRun::Site site{};
       RE2::FindAndConsume(&rest, site_lines, &site.key, &is_word, &site.visits, &site.blame,
                           &site.reach.low, &site.reach.high, &site.reach.least, &site.reach.most,
                           &site.reach.name, &site.alphabet);) {
    site.is_word = is_word != 0;
    run.sites.push_back(site);
  }
  int is_finished = 0;
  RE2::PartialMatch(rest, last_line, &run.failures, &run.reads, &is_finished);
  run.is_finished = is_finished != 0;
}

Source with_stand_in(Source validator) {
  validator.options.steered = true;
  validator.options.testlib.clear();
  for (const os::EmbeddedFile& file : embedded_backwards()) validator.options.testlib += file.text;
  return validator;
}

}  // namespace

BackwardsProgram::BackwardsProgram(Source validator, const os::Arguments& flags)
    : tool_({.job = "validator",
             .source = with_stand_in(std::move(validator)),
             .task = {.limits = {.seconds = 6, .mebibytes = 2048, .has_allowances = false},
                      .arguments = flags,
                      .needs_whole_output = true}}) {}

RunResult BackwardsProgram::run_forwards(const std::string& input) const {
  const std::string request =
      fmt::format("{} 0 0 0 0 {} 100000\ninput\n{}", static_cast<int>(ValidatorMode::reading),
                  input.size() + 1000, input);
  return tool_.run({.input = request, .side_input = request_for({})});
}

std::vector<BackwardsRun::Site> BackwardsProgram::sites_in(const std::string& input) const {
  BackwardsRun run;
  read_account(run_forwards(input).errors, run);
  return run.sites;
}

Script BackwardsProgram::script_of(const std::string& input) const {
  const std::string output = run_forwards(input).output;
  static const RE2 line(R"((\d+) (.*)\n)", RE2::Latin1);
  Script script;
  re2::StringPiece rest(output);
  for (ScriptItem item{}; RE2::Consume(&rest, line, &item.key, &item.text);) script.push_back(item);
  return script;
}

void BackwardsProgram::set_known_words(const Script& words) {
  for (const auto& [key, word] : words) known_words_ += line_for("known", key, word);
}

BackwardsRun BackwardsProgram::run(const BackwardsRequest& wanted, const Steering& steering) const {
  constexpr int kShapes = 4;
  constexpr std::int64_t kMostCountedReads = 1'100'000;
  const Outline& outline = wanted.outline;
  const bool is_small = outline.scale == 0;
  const bool is_counting = wanted.most_failures > 1;
  std::string request = fmt::format(
      "{} {} {} {} {} {} {}\n",
      static_cast<int>(is_counting ? ValidatorMode::counting : ValidatorMode::strict),
      outline.scale, is_small ? outline.room : 5, is_small ? 0 : outline.room,
      outline.variant % kShapes,
      is_counting && !is_small ? kMostCountedReads : outline.most_items(), wanted.most_failures);
  for (const auto& [key, plan] : wanted.habits) request += lines_for(key, plan);
  for (const auto& [key, text] : wanted.script) request += line_for("next", key, text);
  request += known_words_;

  RunResult result =
      tool_.run({.input = request, .side_input = request_for(steering), .wants_side_output = true},
                {.time_limit = is_small ? TimeLimit::shortened : TimeLimit::full});
  BackwardsRun run{.text = std::move(result.output),
                   .failures = wanted.most_failures,
                   .draws = draws_in(result.side_output).value_or(Draws{})};
  if (result.trouble == Verdict::pass) read_account(result.errors, run);
  return run;
}

}  // namespace programs
}  // namespace snakecheck
