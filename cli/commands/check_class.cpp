#include "cli/commands/check_class.h"

#include <algorithm>
#include <map>
#include <mutex>

#include "cli/commands/check_subject.h"
#include "cli/commands/earlier_results.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "os/errors.h"
#include "os/messages.h"
#include "os/parallel.h"
#include "report/groups.h"
#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"
#include "runner/build.h"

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
    print_error_line(report.completion.detail);
  }
  print(fmt::format("{:<19} ", translated(word)), word == "pass" ? Tone::good : Tone::bad);
  print_line(fmt::format("{}  ({})", in_one_line(report.subject), remark));
  const std::string margin(22, ' ');
  if (report.explanation.diagnosis)
    print(indented(mistake_text(*report.explanation.diagnosis), margin));
  for (const std::string& note : notes_of(report)) print(indented(note, margin));
  if (report.explanation.repair) print(indented(repair_text(report), margin));
}

// A file of the class, and what is known of it from an earlier run.
struct Entry {
  std::string file;
  std::string key;
  EarlierResults::Earlier earlier;
};

std::vector<Entry> entries_of(const classroom::SolutionFiles& solutions,
                              const EarlierResults& results) {
  std::map<std::string, std::string> keys;
  for (const classroom::Student& student : solutions.students) {
    for (const std::string& file : student.solutions)
      keys[file] = results.key_of(file, student.helpers);
  }
  std::vector<Entry> entries;
  for (const std::string& file : solutions.files)
    entries.push_back({file, keys.at(file), results.find(file, keys.at(file))});
  return entries;
}

void add_class_notes(Report& whole, const classroom::SolutionFiles& solutions) {
  if (solutions.passed_over > 0) {
    whole.result.notes.push_back(tr("Passed over {}, in no language that is known.",
                                    counted(solutions.passed_over, to_translate("other file"))));
  }
  for (const std::string& file : solutions.shared_helpers) {
    whole.result.notes.push_back(tr("{} was taken as a part of another solution.", file));
  }
  const auto is_partly_unread = [](const classroom::Student& one) {
    return !one.unreadable.empty();
  };
  if (whole.status() == Report::Status::passed &&
      std::ranges::any_of(solutions.students, is_partly_unread)) {
    whole.completion = {Report::Completion::Kind::bad_input,
                        tr("Some of the class could not be read.")};
  }
}

}  // namespace

ExitCode check_class(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                     const classroom::SolutionFiles& solutions, std::uint64_t seed) {
  const EarlierResults results(arguments, puzzle);
  const std::vector<Entry> entries = entries_of(solutions, results);
  const auto to_check =
      std::ranges::count_if(entries, [](const Entry& one) { return !one.earlier.report; });
  // Their trouble is told once, not for each file.
  if (to_check > 0) puzzle->await_builds();
  const int jobs = workers_of(arguments).jobs;
  const int jobs_for_each = std::max<int>(1, jobs / std::max<int>(to_check, 1));
  Report whole{.subject = "solutions",
               .puzzle = puzzle,
               .seed = seed,
               .parts_key = "results",
               .more_keys = {{"passed_over", solutions.passed_over}},
               .students = solutions.students};
  std::mutex mutex;
  std::map<std::size_t, Report> waiting;  // For the files before them.
  os::in_parallel(std::ssize(entries), jobs, [&](std::int64_t index) {
    const auto& [file, key, earlier] = entries[index];
    Report report = earlier.report
                        ? *earlier.report
                        : check_one_of_many(arguments, puzzle, file,
                                            solutions.neighbourhood_of(file), seed, jobs_for_each);
    if (!earlier.report) results.keep(key, report);
    report.history = {earlier.report.has_value(), earlier.verdict};
    const bool goes_on = !report.result.interrupted;
    const std::scoped_lock lock(mutex);
    waiting.emplace(index, std::move(report));
    while (auto next = waiting.extract(whole.parts.size())) {
      if (!arguments.has("json")) print_row(next.mapped());
      whole.add(std::move(next.mapped()));
    }
    show_progress("files", std::ssize(whole.parts), std::ssize(entries));
    return goes_on;
  });
  add_class_notes(whole, solutions);
  return deliver(whole, arguments, [](const Report& report) {
    print_line("\n" + roster_text(report) + "\n" + tally_of(report));
  });
}

}  // namespace snakecheck::cli
