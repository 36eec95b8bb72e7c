#include "puzzles/programs/writers/backwards_run.h"

#include <set>
#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/embedded.h"

namespace snakecheck {

os::EmbeddedFiles embedded_backwards();

namespace programs {
namespace {

constexpr int kFailuresOfACrash = 1000;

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
             .task = {.limits = {.seconds = 3, .mebibytes = 2048, .has_allowances = false},
                      .arguments = flags,
                      .needs_whole_output = true}}) {}

void BackwardsProgram::learn_words(const std::vector<std::string>& inputs) {
  constexpr std::size_t kMostWordsOfASite = 24;
  constexpr std::size_t kLongestLine = 300;
  tool_.runner();
  std::map<std::string, std::set<std::string>> by_site;
  for (const std::string& input : inputs) {
    const std::string request = fmt::format("{} 0 0 0 0 100000\ninput\n{}",
                                            static_cast<int>(ValidatorMode::reading), input);
    std::istringstream lines(tool_.run({.input = request, .side_input = request_for({})}).output);
    for (std::string line; std::getline(lines, line);) {
      std::set<std::string>& words = by_site[line.substr(0, line.find(' ', 5))];
      const bool is_wanted = line.starts_with("word ") && line.size() <= kLongestLine &&
                             words.size() < kMostWordsOfASite;
      if (is_wanted && words.insert(line).second) words_ += line + "\n";
    }
  }
}

BackwardsRun BackwardsProgram::run(ValidatorMode mode, const Habits& habits, const Outline& outline,
                                   const Steering& steering) const {
  constexpr int kShapes = 4;
  constexpr std::int64_t kMostCountedReads = 150'000;
  const bool is_small = outline.scale == 0;
  const bool is_learning = mode == ValidatorMode::counting;
  std::string request = fmt::format(
      "{} {} {} {} {} {}\n", static_cast<int>(mode), outline.scale, is_small ? outline.room : 5,
      is_small ? 0 : outline.room, outline.variant % kShapes,
      is_learning && !is_small ? kMostCountedReads : outline.most_items());
  for (const auto& [key, site] : habits)
    request += fmt::format("site {} {} {:d}\n", key, site.habit, site.is_size);
  request += words_;
  RunResult result =
      tool_.run({.input = request, .side_input = request_for(steering), .wants_side_output = true},
                {.time_limit = is_small || is_learning ? TimeLimit::shortened : TimeLimit::full});

  BackwardsRun run{.text = std::move(result.output),
                   .failures = kFailuresOfACrash,
                   .draws = draws_in(result.side_output).value_or(Draws{})};
  static const RE2 site_line(R"(site (\d+) (\d) (\d+) (-?\d+) (-?\d+) (-?\d+) (-?\d+) (.*)\n)",
                             RE2::Latin1);
  static const RE2 failures_line(R"(failures (\d+)\n)");
  re2::StringPiece rest(result.errors);
  int is_word = 0;
  for (BackwardsRun::Site site{}; RE2::FindAndConsume(
           &rest, site_line, &site.key, &is_word, &site.visits, &site.reach.low, &site.reach.high,
           &site.reach.least, &site.reach.most, &site.reach.name);) {
    site.is_word = is_word != 0;
    run.sites.push_back(site);
  }
  if (result.trouble == Verdict::pass) RE2::PartialMatch(rest, failures_line, &run.failures);
  return run;
}

}  // namespace programs
}  // namespace snakecheck
