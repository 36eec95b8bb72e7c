#include "cli/commands/subject.h"

#include <future>

#include "cli/commands/options.h"
#include "cli/commands/saving.h"
#include "fuzz/solution.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/messages.h"
#include "search/tests.h"

namespace snakecheck::cli {
namespace {

// Empty for what never changes: a planted fault, or our own simulator.
std::string identity_of(const Arguments& arguments, const search::Puzzle& puzzle,
                        const std::optional<std::string>& file) {
  if (file) return search::identity_of_file(*file);
  if (const auto command = arguments.text("cmd")) {
    return std::filesystem::current_path().string() + '\0' + *command;
  }
  return arguments.has("fault") ? "" : puzzle.built_in.identity;
}

Source source_in(const std::string& file) {
  if (std::filesystem::is_directory(file)) {
    throw InputError(file + " is a folder, which only `check` takes");
  }
  if (file.ends_with(".in")) throw InputError(file + " is an input: give it to `try FILE --input`");
  return read_source(file);
}

}  // namespace

SubjectSearch::SubjectSearch(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                             std::optional<std::string> file)
    : arguments_(arguments),
      puzzle_(puzzle),
      file_(std::move(file)),
      program_options_(program_options_of(arguments, file_)),
      store_(*puzzle, identity_of(arguments, *puzzle, file_), arguments.text("out")),
      options_{.workers = workers_of(arguments),
               .minimize = minimize_options_of(arguments),
               .store = &store_} {}

void SubjectSearch::load_first_cases() {
  if (!arguments_.has("no-remembered")) options_.remembered = store_.remembered();
  const bool is_own_simulator = !file_ && !arguments_.has("cmd") && !arguments_.has("fault");
  const std::string& own_tests = arguments_.program().tests;
  if (const auto folder = arguments_.text("tests")) {
    options_.tests = search::read_tests(*puzzle_, *folder);
    // They may be the puzzle's own fixed cases, which are run in any case.
    const std::vector<search::Input> fixed =
        puzzle_->cases->fixed_count() > 0 ? puzzle_->cases->suite() : std::vector<search::Input>();
    std::erase_if(options_.tests,
                  [&](const search::Input& test) { return std::ranges::count(fixed, test) > 0; });
  } else if (is_own_simulator && !os::files_below(own_tests).empty()) {
    options_.tests = search::read_tests(*puzzle_, own_tests);
  }
}

std::shared_ptr<Runner> SubjectSearch::open_runner() {
  const Task task = search::task_of(*puzzle_);
  if (file_) {
    std::future<std::shared_ptr<Runner>> runner =
        std::async(std::launch::async, open_file, source_in(*file_), program_options_, task);
    const os::Stopwatch watch;
    do {
      options_.workers.progress("building, seconds", static_cast<std::int64_t>(watch.seconds()), 0);
    } while (runner.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready);
    return runner.get();
  }
  if (const auto command = arguments_.text("cmd")) {
    puzzle_->await_builds();
    return open_command(*command, program_options_, task);
  }
  if (!puzzle_->built_in.open) throw InputError(kNeedsSolution);
  const search::WrongSolution* fault = fault_of(arguments_, *puzzle_);
  return fault != nullptr ? fault->open(*puzzle_, program_options_) : puzzle_->built_in.open();
}

search::SystemUnderTest& SubjectSearch::subject() {
  if (!subject_) subject_ = std::make_unique<search::SystemUnderTest>(puzzle_, open_runner());
  return *subject_;
}

fuzz::Programs SubjectSearch::fuzz_programs() const {
  std::optional<fuzz::Programs> programs =
      fuzz::find_programs(arguments_.program().name, default_puzzle());
  if (!programs) throw InputError(fuzz::kNeedsClang);
  if (file_ || arguments_.has("cmd")) {
    programs->solution =
        std::make_shared<fuzz::Solution>(puzzle_, file_ ? source_in(*file_) : Source{},
                                         arguments_.text("cmd").value_or(""), program_options_);
  }
  return *programs;
}

Report SubjectSearch::finish(search::Result result, std::optional<std::uint64_t> seed) {
  if (result.counterexample && !result.interrupted) {
    try {
      subject().runner().require_no_refusal(result.counterexample->input().text());
    } catch (const InputError&) {
      store_.retract_all();
      throw;
    }
  }
  Explanation explanation = explain(subject(), result, options_.minimize.seconds / 3);
  if (watches_ && result.counterexample && !result.interrupted) {
    add_inspection(subject(), result.counterexample->trial, options_.workers.jobs, explanation);
  }
  Report report = report_of(std::move(result), std::move(explanation), seed);
  if (!report.result.counterexample) return report;
  save_counterexample(report, arguments_, subject_words(arguments_, file_), store_.subject());
  store_.keep_only(report.result.counterexample->input());
  return report;
}

Report SubjectSearch::report_of(search::Result result, Explanation explanation,
                                std::optional<std::uint64_t> seed) {
  const std::vector<std::string> notes = subject().notes();
  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  Report report{.subject = subject().runner().name(),
                .puzzle = puzzle_,
                .seed = seed,
                .result = std::move(result),
                .explanation = std::move(explanation)};
  if (report.result.runs == 0) report.completion.detail = tr("No case was run in the time given.");
  return report;
}

}  // namespace snakecheck::cli
