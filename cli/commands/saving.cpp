#include "cli/commands/saving.h"

#include "cli/commands/replay.h"
#include "os/messages.h"
#include "os/own_files.h"
#include "report/difference.h"
#include "report/pages/pages.h"
#include "report/pages/report_page.h"
#include "search/failure_store.h"

namespace snakecheck::cli {
namespace {

// Returns whether `write` has succeeded. If not, a note says why.
bool attempt(Report& report, const std::function<void()>& write) {
  try {
    write();
    return true;
  } catch (const std::runtime_error& error) {
    report.result.notes.push_back(tr("It could not be saved there: {}", error.what()));
    return false;
  }
}

void save_somewhere(Report& report, const Arguments& arguments,
                    const std::function<void(const os::Path&)>& write) {
  const std::optional<std::string> out = arguments.text("out");
  if (out && attempt(report, [&] { write(*out); })) return;
  attempt(report, [&] { write(os::cache_folder() / "counterexamples"); });
  if (std::filesystem::exists("/snap/bin/firefox") ||
      std::filesystem::exists("/snap/bin/chromium")) {
    report.result.notes.push_back(
        tr("A browser from a snap cannot open a page in the cache. Give --out a folder in your "
           "home."));
  }
}

}  // namespace

void save_counterexample(Report& report, const Arguments& arguments,
                         const os::Arguments& subject_words, const std::string& identity) {
  const search::Trial& failure = report.result.counterexample.value().trial;
  const std::string name = search::saved_name(failure.input, identity);
  save_somewhere(report, arguments, [&](const os::Path& folder) {
    // The report shows only a part of a long output.
    if (shown_in_part(failure.actual) != failure.actual) {
      os::write_own_files(folder, {{name + ".actual.txt", failure.actual + "\n"}});
      report.result.add_notes(
          {tr("Its whole output is in {}.", (folder / (name + ".actual.txt")).string())});
    }
    os::write_own_files(folder, {{name + ".in", failure.input.text()},
                                 {name + ".out", failure.expected + "\n"},
                                 {name + ".html", counterexample_page(report)}});
    report.saved = saved_input(folder / (name + ".in"), arguments.program(), subject_words);
  });
}

void save_repair(Report& report) {
  if (report.saved.input.empty()) return;
  const Repair& repair = report.explanation.repair.value();
  attempt(report, [&] {
    const os::Path input = report.saved.input;
    os::write_own_file(os::Path(input).replace_extension(".html"), counterexample_page(report));
    if (!repair.patch) return;
    // In a folder of its own, since it has the name of the user's file. Folders with this ending
    // are not searched for solutions.
    const std::string patch_id = os::sha1(repair.patch->diff + repair.patch->bytes).substr(0, 4);
    const os::Path folder = os::Path(input).replace_extension("." + patch_id + ".fixed");
    const std::string name = repair.source.path.filename();
    os::write_own_files(folder,
                        {{name, repair.patch->bytes}, {name + ".patch", repair.patch->diff}});
    report.saved.patched_copy = folder / name;
  });
}

void save_coverage(Report& report, const Arguments& arguments, const std::string& identity) {
  const std::string name = "coverage-" + os::sha1(identity).substr(0, 8);
  save_somewhere(report, arguments, [&](const os::Path& folder) {
    os::write_own_file(folder / (name + ".html"),
                       page(report.subject + ": " + tr("coverage"),
                            coverage_html(*report.explanation.coverage), *report.puzzle));
    os::write_own_file(folder / (name + ".lcov"), report.explanation.coverage->lcov());
    report.saved.lcov = folder / (name + ".lcov");
  });
}

}  // namespace snakecheck::cli
