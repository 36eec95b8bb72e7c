#include <algorithm>
#include <map>
#include <mutex>

#include "cli/commands/check_subject.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/language.h"
#include "cli/report/groups.h"
#include "cli/report/text.h"
#include "cli/terminal.h"
#include "os/errors.h"
#include "os/messages.h"
#include "os/parallel.h"
#include "search/solution_files.h"
#include "subjects/build.h"

namespace snakecheck::cli {
namespace {

void print_row(const Report& report) {
  const search::Result& result = report.result;
  const std::string_view word = verdict_word(report);
  std::string remark = counted(result.runs, "case");
  if (result.counterexample) {
    remark = tr("size {}, {}", result.counterexample->size, report.saved.input);
  } else if (report.status() == Report::Status::no_verdict) {
    remark = tr("see standard error");
    print_error_line(report.standing.detail);
  }
  print(fmt::format("{:<19} ", translated(word)), word == "pass" ? Tone::good : Tone::bad);
  print_line(fmt::format("{}  ({})", report.subject, remark));
  const std::string margin(22, ' ');
  if (report.explanation.likeness)
    print(indented(mistake_text(*report.explanation.likeness), margin));
  for (const std::string& note : notes_of(report)) print(indented(note, margin));
  if (report.explanation.repair) print(indented(repair_text(report), margin));
}

// One file's trouble must not cost the others their verdict.
Report check_one_of_many(const Arguments& arguments, const Problem& problem,
                         const std::string& file, std::uint64_t seed, int jobs) {
  Report report{.subject = file, .problem = problem.title};
  try {
    report = check_subject(arguments, problem, file, seed, {jobs});
  } catch (const Interrupted& error) {
    report.result.interrupted = true;
    report.standing.detail = error.what();
  } catch (const BuildError& error) {
    report.standing = {Report::Standing::Kind::does_not_build, error.what()};
  } catch (const InputError& error) {
    report.standing = {Report::Standing::Kind::bad_input, error.what()};
  } catch (const std::runtime_error& error) {
    report.standing = {Report::Standing::Kind::harness_failed, error.what()};
  }
  report.name = file;
  report.result.observations = std::vector<search::Observation>();
  return report;
}

ExitCode check_class(const Arguments& arguments, const Problem& problem,
                     const search::SolutionFiles& solutions, std::uint64_t seed) {
  const std::vector<std::string>& files = solutions.files;
  if (problem.users)
    problem.users->await_builds();  // Their trouble is told once, not for each file.
  const int jobs = workers_of(arguments).jobs;
  const int jobs_for_each = std::max<int>(1, jobs / std::ssize(files));
  Report whole{.subject = "solutions",
               .problem = problem.title,
               .seed = seed,
               .parts_key = "results",
               .more_keys = {{"passed_over", solutions.passed_over}}};
  std::mutex mutex;
  std::map<std::size_t, Report> waiting;  // For the files before them.
  os::in_parallel(std::ssize(files), jobs, [&](std::int64_t index) {
    Report report = check_one_of_many(arguments, problem, files[index], seed, jobs_for_each);
    const bool goes_on = !report.result.interrupted;
    const std::scoped_lock lock(mutex);
    waiting.emplace(index, std::move(report));
    while (auto next = waiting.extract(whole.parts.size())) {
      if (!arguments.has("json")) print_row(next.mapped());
      whole.add(std::move(next.mapped()));
    }
    show_progress("files", std::ssize(whole.parts), std::ssize(files));
    return goes_on;
  });
  if (solutions.passed_over > 0) {
    whole.result.notes.push_back(tr("Passed over {}, in no language that is known.",
                                    counted(solutions.passed_over, to_translate("other file"))));
  }
  return deliver(whole, arguments,
                 [](const Report& report) { print_line("\n" + tally_of(report)); });
}

ExitCode run_check(const Arguments& arguments) {
  const std::uint64_t seed = seed_of(arguments);
  // A bad flag is the user's mistake, not each file's.
  const Problem problem = problem_of(arguments);
  SubjectSearch(arguments, problem, only_operand(arguments)).load_first_cases();
  require_report_files(arguments);
  arguments.count("runs");
  for (const char* flag : {"for", "fix-for"}) arguments.seconds(flag);
  if ((arguments.has("fix") || arguments.has("fix-for")) && arguments.operands().empty())
    throw InputError("--fix needs a solution file");

  const search::SolutionFiles solutions = search::solutions_among(arguments.operands());
  if (arguments.has("list")) {
    std::ranges::for_each(solutions.files, print_line);
    return kNothingFound;
  }
  if (solutions.files.size() > 1 || solutions.files != arguments.operands())
    return check_class(arguments, problem, solutions, seed);
  // The counterexample need not wait for the patch.
  bool is_printed = false;
  const Report report = check_subject(arguments, problem, only_operand(arguments), seed,
                                      workers_of(arguments), [&](const Report& early) {
                                        is_printed = !arguments.has("json");
                                        if (is_printed) print_report(early);
                                      });
  return deliver(report, arguments, [&](const Report& whole) {
    if (!is_printed) print_report(whole);
    if (is_printed && whole.explanation.repair) print(repair_text(whole));
  });
}

}  // namespace

Command check_command() {
  return {
      "check",
      "[PATH...]",
      "Find and minimize a counterexample to a solution. Several files, or a folder, give one "
      "table.",
      "check solution.py --fix",
      with_subject_options(
          {{"runs", "N", "cases to search (default: by language, about 10s' worth, within 60s)"},
           {"for", "TIME", "search for this long instead"},
           {"fix", "", "also look for a small patch that makes it pass"},
           {"fix-for", "TIME", "the time for that (default: 60s in all)"},
           {"coverage", "", "also list the lines and branches that never ran, and write lcov"},
           {"list", "", "only list the solutions that the paths stand for"},
           kJunit,
           {"markdown", "FILE", "also write it as Markdown, grouped by mistake"},
           {"html", "FILE", "also write it as one page, grouped by mistake"},
           kTests,
           kNoRemembered,
           kSeed,
           kLang}),
      run_check};
}

}  // namespace snakecheck::cli
