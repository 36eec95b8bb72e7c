#include "fuzz/solution.h"

#include <unistd.h>

#include <sstream>
#include <utility>

#include "fuzz/spoiled_runner.h"
#include "os/sandbox.h"
#include "runner/packing.h"
#include "search/token_checker.h"
#include "search/trust.h"

namespace snakecheck::fuzz {
namespace {

namespace fs = std::filesystem;

// What a worker needs to open the solution and the puzzle again.
struct Handover {
  Source source;
  std::string command;
  ProgramOptions options;
  std::string puzzle;
  bool is_spoiled = false;
  os::SandboxPolicy sandbox = os::sandbox_policy();

  void serialize(auto& archive) { archive(source, command, options, puzzle, is_spoiled, sandbox); }
};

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

// A checker program may not read as far as the spoiled end of an output.
search::SharedPuzzle comparing_tokens(search::Puzzle puzzle) {
  puzzle.checker = std::make_shared<search::TokenChecker>();
  return std::make_shared<const search::Puzzle>(std::move(puzzle));
}

}  // namespace

Solution::Solution(std::shared_ptr<const search::Puzzle> puzzle, Source source, std::string command,
                   ProgramOptions options, bool is_spoiled)
    : source_(std::move(source)),
      command_(std::move(command)),
      options_(std::move(options)),
      text_(command_.empty() ? os::sha1(source_.text) : text_of_command(command_)) {
  if (is_spoiled) puzzle = comparing_tokens(*puzzle);
  std::shared_ptr<Runner> runner = command_.empty()
                                       ? open_file(source_, options_, search::task_of(*puzzle))
                                       : open_command(command_, options_, search::task_of(*puzzle));
  if (is_spoiled) runner = std::make_shared<SpoiledRunner>(runner);
  subject_ = std::make_shared<search::SystemUnderTest>(puzzle, runner);
  puzzle->await_builds();
  os::write_file(handover_file(), os::pack(Handover{source_, command_, options_,
                                                    puzzle->fuzzing.description, is_spoiled}));
}

Solution Solution::handed_over(const os::Path& file,
                               search::SharedPuzzle (*reopen)(const std::string&)) {
  auto handover = os::unpack<Handover>(os::read_file(file));
  os::set_sandbox_policy(handover.sandbox);
  handover.options.sanitize = false;
  Solution solution(reopen(handover.puzzle), handover.source, handover.command, handover.options,
                    handover.is_spoiled);
  solution.shared_ = file.parent_path();
  return solution;
}

void Solution::share_trouble(const std::string& message) const {
  os::write_file(shared_ / "trouble", message);
}

void Solution::throw_shared_trouble() const {
  if (const auto message = os::try_read_file(shared_ / "trouble"))
    throw search::PuzzleError(*message);
}

void Solution::add_witness(const search::Input& input) const {
  const std::string recipe = subject_->puzzle().cases->recipe_with_text(input);
  os::write_file(shared_ / "witnesses" / os::sha1(recipe), recipe);
}

std::vector<search::Input> Solution::witnesses() const {
  std::vector<search::Input> cases;
  for (const os::Path& file : os::entries_of(shared_ / "witnesses"))
    cases.push_back(subject_->puzzle().cases->restore(os::read_file(file)));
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
  const search::SharedPuzzle& puzzle = subject_->shared_puzzle();
  if (!puzzle->fuzzing.canaries_like) {
    ProgramOptions options = options_;
    options.sanitize = false;
    return {puzzle, source_, command_, options, true};
  }
  std::optional<Solution> canary;
  for (const search::CanarySolution& one :
       puzzle->fuzzing.canaries_like(command_.empty() ? &source_ : nullptr)) {
    if (canary && canary->runner().offers(Build::traced)) break;
    canary.emplace(puzzle, one.source, one.command,
                   ProgramOptions{.sanitize = false, .tool = options_.tool});
  }
  return canary.value();
}

SubjectRecord Solution::record(const os::Path& folder) const {
  ProblemRecord problem;
  if (const search::Puzzle& puzzle = subject_->puzzle(); !puzzle.is_default()) {
    problem = {puzzle.name, puzzle.identity.place, {puzzle.identity.version}};
  }
  if (!command_.empty()) return {.kind = "command", .name = command_, .problem = problem};
  const os::Path path = fs::weakly_canonical(fs::absolute(source_.path));
  return {"solution", path.filename(),
          path,       path.lexically_relative(fs::weakly_canonical(fs::absolute(folder))),
          {text_},    problem};
}

}  // namespace snakecheck::fuzz
