#include "cli/commands/subject.h"

#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/terminal.h"
#include "explain/mistakes.h"
#include "fuzz/solution.h"
#include "os/errors.h"
#include "os/messages.h"
#include "search/test_folder.h"
#include "subjects/code_runner.h"
#include "subjects/engines.h"

namespace snakecheck::cli {
namespace {

namespace fs = std::filesystem;

// Empty for what never changes: a planted fault, or our own simulator.
std::string identity_of(const Arguments& arguments, const std::optional<std::string>& file) {
  std::error_code ignored;
  if (file) return fs::weakly_canonical(fs::absolute(*file), ignored);
  if (const auto command = arguments.text("cmd"))
    return fs::current_path().string() + '\0' + *command;
  const bool ours = arguments.has("fault") || is_bitset_simulator(default_subject());
  return ours ? "" : os::own_executable().string();
}

Source source_in(const std::string& file) {
  if (fs::is_directory(file)) throw InputError(file + " is a folder, which only `check` takes");
  if (file.ends_with(".in")) throw InputError(file + " is an input: give it to `try FILE --input`");
  return read_source(file);
}

std::vector<Case> tests_of(const Arguments& arguments, bool of_own_simulator) {
  if (const auto folder = arguments.text("tests")) return read_tests(*folder);
  const std::string& own = arguments.program().tests;
  return of_own_simulator && !os::files_below(own).empty() ? read_tests(own) : std::vector<Case>();
}

}  // namespace

SubjectSearch::SubjectSearch(const Arguments& arguments, std::optional<std::string> file,
                             bool remembers, bool sanitizes)
    : arguments_(arguments),
      file_(std::move(file)),
      program_options_(program_options_of(arguments, file_)),
      store_(identity_of(arguments, file_), arguments.text("out")),
      options_{.workers = workers_of(arguments),
               .minimize = minimize_options_of(arguments),
               .store = &store_} {
  program_options_.sanitize &= sanitizes;
  if (!remembers) return;
  if (!arguments.has("no-remembered")) options_.remembered = store_.remembered();
  options_.tests = tests_of(arguments, !file_ && !arguments.has("cmd") && !arguments.has("fault"));
}

Runner& SubjectSearch::runner() {
  if (runner_) return *runner_;
  if (file_) {
    options_.workers.progress("building", 0, 0);
    runner_ = open_solution(source_in(*file_), program_options_);
  } else if (const auto command = arguments_.text("cmd")) {
    runner_ = open_command(*command, program_options_);
  } else {
    const Fault* fault = fault_of(arguments_);
    runner_ = std::make_shared<CodeRunner>(fault != nullptr ? fault->subject() : default_subject(),
                                           fault != nullptr);
  }
  return *runner_;
}

fuzz::Programs SubjectSearch::fuzz_programs() const {
  std::optional<fuzz::Programs> programs = fuzz::find_programs(arguments_.program().name);
  if (!programs) throw InputError(fuzz::kNeedsClang);
  if (file_ || arguments_.has("cmd")) {
    programs->solution =
        std::make_shared<fuzz::Solution>(file_ ? source_in(*file_) : Source{},
                                         arguments_.text("cmd").value_or(""), program_options_);
  }
  return *programs;
}

void SubjectSearch::complete(Report& report) {
  Result& result = report.result;
  report.diagnosis = name_mistake(runner(), result, options_.minimize.seconds / 3);
  const std::vector<std::string> notes = runner().notes();
  result.notes.insert(result.notes.begin(), notes.begin(), notes.end());
  if (result.runs == 0 && !report.skipped) report.detail = tr("No case was run in the time given.");
  if (!result.counterexample) return;
  save_counterexample(report, arguments_, subject_words(arguments_, file_), store_.subject());
  store_.keep_only(result.counterexample->game);
}

Report SubjectSearch::report_of(Result result, std::optional<std::uint64_t> seed) {
  Report report{runner().name(), std::move(result), seed};
  complete(report);
  return report;
}

}  // namespace snakecheck::cli
