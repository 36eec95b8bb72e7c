#include "cli/commands/saving.h"

#include "cli/pages/pages.h"
#include "cli/pages/report_page.h"
#include "cli/report/commands.h"
#include "os/messages.h"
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
  const search::Judgement& failure = report.result.counterexample.value().judgement;
  const std::string name = search::saved_name(failure.input, identity);
  save_somewhere(report, arguments, [&](const os::Path& folder) {
    // The answer first, so that no input is ever without one.
    os::write_file(folder / (name + ".out"), failure.expected + "\n");
    os::write_file(folder / (name + ".in"), failure.input.text());
    os::write_file(folder / (name + ".html"), counterexample_page(report));
    report.saved = saved_input(folder / (name + ".in"), arguments.program(), subject_words);
  });
}

void save_repair(Report& report) {
  if (report.saved.input.empty()) return;
  const Repair& repair = report.explanation.repair.value();
  attempt(report, [&] {
    os::write_file(os::Path(report.saved.input).replace_extension(".html"),
                   counterexample_page(report));
    if (!repair.patch) return;
    // In a folder of its own, since it has the name of the user's file. Folders with this ending
    // are not searched for solutions.
    const os::Path copy =
        os::Path(report.saved.input).replace_extension(".fixed") / repair.source.path.filename();
    if (std::filesystem::exists(copy) && std::filesystem::equivalent(copy, repair.source.path))
      return;
    os::write_file(copy.string() + ".patch", repair.patch->diff);
    os::write_file(copy, repair.patch->bytes);
    report.saved.patched_copy = copy;
  });
}

void save_coverage(Report& report, const Arguments& arguments, const std::string& identity) {
  const std::string name = "coverage-" + os::sha1(identity).substr(0, 8);
  save_somewhere(report, arguments, [&](const os::Path& folder) {
    os::write_file(folder / (name + ".html"), page(report.subject + ": " + tr("coverage"),
                                                   coverage_html(*report.explanation.coverage)));
    os::write_file(folder / (name + ".lcov"), report.explanation.coverage->lcov());
    report.saved.lcov = folder / (name + ".lcov");
  });
}

}  // namespace snakecheck::cli
