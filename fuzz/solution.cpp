#include "fuzz/solution.h"

#include <unistd.h>

#include <sstream>
#include <utility>

#include "fuzz/handover.h"
#include "fuzz/spoiled_runner.h"
#include "search/trust.h"
#include "snake/puzzle.h"
#include "subjects/languages.h"

namespace snakecheck::fuzz {
namespace {

namespace fs = std::filesystem;

// It forgets the tail's second of grace, in a language that every machine has.
constexpr const char* kCanaryScript =
    "NR == 1 { n = $1 } NF == 2 { if ($2 ~ /[LD]/) turn[$1] = $2; else apple[$1, $2] = 1 }"
    "END { r = c = size = b = 1; seen[1, 1] = 1; for (t = 1; ; ++t) { r += a; c += b;"
    "if (r < 1 || c < 1 || r > n || c > n || seen[r, c] && t + 1 - seen[r, c] < size) break;"
    "if (!seen[r, c]) size += apple[r, c]; seen[r, c] = t + 1;"
    "if (t in turn) { s = turn[t] == \"D\" ? 1 : -1; u = a; a = s * b; b = -s * u } } print t }";

std::string text_of_command(const std::string& command) {
  os::Arguments words = os::split_command(command);
  words.front() = os::find_program(words.front()).value_or("");
  std::string digests;
  for (const std::string& word : words) {
    std::error_code ignored;
    if (fs::is_regular_file(word, ignored))
      digests += os::sha1(os::try_read_file(word).value_or(""));
  }
  return os::sha1(digests);
}

std::shared_ptr<const search::Puzzle> puzzle_of(const std::optional<problem::Definition>& problem) {
  if (!problem) return snake::screened_puzzle();
  return std::make_shared<problem::Puzzle>(*problem, snake::screened_puzzle());
}

}  // namespace

Solution::Solution(std::shared_ptr<const search::Puzzle> puzzle, Source source, std::string command,
                   ProgramOptions options, bool is_spoiled)
    : source_(std::move(source)),
      command_(std::move(command)),
      options_(std::move(options)),
      text_(command_.empty() ? os::sha1(source_.text) : text_of_command(command_)) {
  std::shared_ptr<Runner> runner = command_.empty()
                                       ? open_file(source_, options_, puzzle->task())
                                       : open_command(command_, options_, puzzle->task());
  if (is_spoiled) runner = std::make_shared<SpoiledRunner>(runner);
  subject_ = std::make_shared<search::SystemUnderTest>(std::move(puzzle), runner);
  Handover handover{
      .source = source_, .command = command_, .options = options_, .is_spoiled = is_spoiled};
  if (const problem::Puzzle* users = users_puzzle()) {
    users->await_builds();
    handover.problem = users->definition();
  }
  os::write_file(handover_file(), write_handover(handover));
}

Solution Solution::handed_over(const os::Path& file) {
  Handover handover = read_handover(os::read_file(file));
  os::set_sandbox_policy(handover.sandbox);
  handover.options.sanitize = false;
  Solution solution(puzzle_of(handover.problem), handover.source, handover.command,
                    handover.options, handover.is_spoiled);
  solution.shared_ = file.parent_path();
  return solution;
}

const problem::Puzzle* Solution::users_puzzle() const {
  return dynamic_cast<const problem::Puzzle*>(&subject_->puzzle());
}

void Solution::share_trouble(const std::string& message) const {
  os::write_file(shared_ / "trouble", message);
}

void Solution::throw_shared_trouble() const {
  if (const auto message = os::try_read_file(shared_ / "trouble"))
    throw search::PuzzleError(*message);
}

void Solution::add_witness(const search::Input& input) const {
  const std::string recipe = subject_->puzzle().recipe_with_text(input);
  os::write_file(shared_ / "witnesses" / os::sha1(recipe), recipe);
}

std::vector<search::Input> Solution::witnesses() const {
  std::vector<search::Input> cases;
  for (const os::Path& file : os::entries_of(shared_ / "witnesses"))
    cases.push_back(subject_->puzzle().restore(os::read_file(file)));
  return cases;
}

void Solution::share_notes() const {
  std::string lines;
  for (const std::string& note : subject_->trust().notes()) lines += note + "\n";
  os::write_file(shared_ / "notes" / std::to_string(getpid()), lines);
}

std::vector<std::string> Solution::shared_notes() const {
  std::vector<std::string> notes;
  for (const os::Path& file : os::entries_of(shared_ / "notes")) {
    std::istringstream lines(os::read_file(file));
    for (std::string line; std::getline(lines, line);) notes.push_back("In a worker: " + line);
  }
  return notes;
}

bool Solution::has_been_edited() const {
  if (!command_.empty()) return text_of_command(command_) != text_;
  return os::try_read_file(source_.path) != source_.bytes;
}

Solution Solution::canary() const {
  if (const problem::Puzzle* users = users_puzzle()) {
    problem::Definition plain = users->definition();
    plain.checker.reset();  // It may not read as far as the spoiled end.
    ProgramOptions options = options_;
    options.sanitize = false;
    return {puzzle_of(plain), source_, command_, options, true};
  }
  const std::shared_ptr<const search::Puzzle> puzzle = snake::screened_puzzle();
  const ProgramOptions options{.sanitize = false, .tool = options_.tool};
  if (!command_.empty()) return {puzzle, {}, os::join_command({"awk", kCanaryScript}), options};
  const Canary& canary = find_language(source_.path)->canary;
  const os::Path file(canary.file);
  std::string text = language_file(file);
  Solution trapped(puzzle, {"/" / file, text.insert(text.find(canary.place), canary.trap), {}}, "",
                   options);
  if (canary.trap.empty() || trapped.runner().offers(Build::traced)) return trapped;
  // This machine cannot trace it, which the real campaign will say.
  const os::Path wrong = (file.parent_path() / "wrong").replace_extension(file.extension());
  return {puzzle, {"/" / wrong, language_file(wrong), {}}, "", options};
}

SubjectRecord Solution::record(const os::Path& folder) const {
  ProblemRecord problem;
  if (const problem::Puzzle* users = users_puzzle()) {
    problem = {users->name(), users->identity().place, {users->identity().version}};
  }
  if (!command_.empty()) return {.kind = "command", .name = command_, .problem = problem};
  const os::Path path = fs::weakly_canonical(fs::absolute(source_.path));
  return {"solution", path.filename(),
          path,       path.lexically_relative(fs::weakly_canonical(fs::absolute(folder))),
          {text_},    problem};
}

}  // namespace snakecheck::fuzz
