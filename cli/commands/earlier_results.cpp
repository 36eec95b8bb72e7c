#include "cli/commands/earlier_results.h"

#include "cli/commands/options.h"
#include "cli/report/text.h"
#include "os/cache.h"
#include "os/messages.h"
#include "os/packing.h"
#include "os/walk.h"
#include "search/failure_store.h"
#include "search/helper_files.h"
#include "subjects/languages.h"

namespace snakecheck::cli {

// Nothing after the key is read unless that matches, so another build's layout does no harm.
struct StoredResult {
  std::string key;
  std::string verdict;
  std::string report;
};

}  // namespace snakecheck::cli

namespace snakecheck::packing {

void fields(auto& each, cli::StoredResult& one) { each(one.key, one.verdict, one.report); }

// A report only prints its cases.
void fields(auto& each, search::Input& input) {
  std::string text = input.is_set() ? input.text() : "";
  each(text);
  input = search::plain_input(text);
}

void fields(auto& each, Mistake& one) { each(one.name, one.sentence, one.advice); }
void fields(auto& each, Likeness& one) { each(one.mistakes, one.cases, one.failing); }
void fields(auto& each, search::Trial& one) {
  each(one.verdict, one.input, one.expected, one.actual, one.detail);
}
void fields(auto& each, search::Counterexample& one) {
  each(one.trial, one.size, one.original_size, one.found_after, one.proved_smallest);
}
void fields(auto& each, search::CaseCounts& one) { each(one.distinct, one.too_much, one.invalid); }
void fields(auto& each, search::Marked& one) { each(one.before, one.token, one.after); }
void fields(auto& each, search::Difference& one) { each(one.expected, one.actual); }
void fields(auto& each, search::Divergence& one) {
  each(one.second, one.variable, one.line, one.why, one.sentence, one.code);
}
void fields(auto& each, fix::Patch& one) { each(one.diff, one.lines, one.shown); }
void fields(auto& each, Hunk& one) { each(one.diff, one.failure, one.likeness); }
void fields(auto& each, Suspect& one) { each(one.line, one.why); }

void fields(auto& each, Repair& one) {
  each(one.source.path, one.source.text, one.patch, one.cases, one.seed, one.notes, one.candidates,
       one.hunks, one.remaining, one.suspects, one.obstacle, one.is_cut_short, one.untried);
}

void fields(auto& each, Report& one) {
  search::Evidence& evidence = one.result.evidence;
  search::Illustration& illustration = one.explanation.illustration;
  each(one.subject, one.name, one.problem.name, one.problem.is_snake, one.seed, one.seconds,
       one.for_a_judge);
  each(one.result.runs, one.result.counterexample, one.result.notes, one.completion.kind,
       one.completion.detail);
  each(evidence.sanitized_runs, evidence.audited_runs, evidence.counts);
  each(illustration.expected, illustration.picture, illustration.film, illustration.proof,
       illustration.difference, illustration.shrinking.name, illustration.shrinking.sentence);
  each(one.explanation.likeness, one.explanation.repair, one.explanation.inspection.divergence,
       one.explanation.inspection.picture);
  each(one.wording.extent, one.wording.meaning, one.saved.input, one.saved.patched_copy,
       one.saved.replay_command, one.saved.try_command);
}

}  // namespace snakecheck::packing

namespace snakecheck::cli {
namespace {

std::string digest_of_file(const os::Path& file) {
  return os::sha1(os::try_read_file(file).value_or(""));
}

}  // namespace

EarlierResults::EarlierResults(const Arguments& arguments, const Problem& problem)
    : problem_(problem),
      using_(arguments.text("using").value_or("")),
      settings_(os::stamp_of(os::own_executable()) + std::filesystem::current_path().string() +
                tr("en") + problem.puzzle->identity().version +
                os::join_command(subject_words(arguments, std::nullopt))),
      reuses_(!arguments.has("recheck") && !arguments.has("coverage")) {
  for (const char* flag :
       {"runs", "for", "fix", "fix-for", "shrink-for", "seed", "out", "no-remembered"}) {
    if (arguments.has(flag))
      settings_ += fmt::format("\n{}={}", flag, arguments.text(flag).value());
  }
  for (const char* flag : {"tests", "problem"}) {
    if (!arguments.has(flag)) continue;
    for (const os::Path& file : os::walk(*arguments.text(flag)).files)
      settings_ += digest_of_file(file);
  }
}

std::string EarlierResults::key_of(const std::string& file,
                                   const std::vector<std::string>& helpers) const {
  std::string all = settings_ + file + digest_of_file(file) + search::digest_of_files_used_by(file);
  for (const std::string& helper : helpers) all += helper + digest_of_file(helper);
  try {
    all += os::stamp_of(tool_for(file, using_));
  } catch (const InputError&) {  // Its check will say so.
  }
  return os::sha1(all);
}

os::Path EarlierResults::place_of(const std::string& file) const {
  const os::Path whole = std::filesystem::absolute(file).lexically_normal();
  return os::cache_folder() / "results" /
         os::sha1(whole.string() + problem_.puzzle->identity().place);
}

// Another command may have found a failure since.
std::string EarlierResults::remembered_failures_of(const std::string& file) const {
  const os::Path memory = search::memory_of(*problem_.puzzle, search::identity_of_file(file));
  std::string names;
  for (const os::Path& one : os::entries_of(memory)) names += one.filename();
  return names;
}

EarlierResults::Earlier EarlierResults::find(const std::string& file,
                                             const std::string& key) const {
  os::use_cache_entry(place_of(file));
  const std::optional<std::string> bytes = os::try_read_file(place_of(file));
  if (!bytes) return {};
  try {
    const auto stored = packing::unpack<StoredResult>(*bytes);
    Earlier earlier{.verdict = stored.verdict};
    if (!reuses_ || stored.key != key + remembered_failures_of(file)) return earlier;
    const auto report = packing::unpack<Report>(stored.report);
    const auto is_there = [](const std::string& saved) {
      return saved.empty() || std::filesystem::exists(saved);
    };
    if (is_there(report.saved.input) && is_there(report.saved.patched_copy))
      earlier.report = report;
    return earlier;
  } catch (const nlohmann::json::exception&) {  // It is damaged, so the file is checked again.
    return {};
  }
}

void EarlierResults::keep(const std::string& key, const Report& report) const {
  const bool is_lasting =
      report.verdict() || report.completion.kind == Report::Completion::Kind::does_not_build;
  if (!is_lasting || report.result.interrupted) return;
  const StoredResult stored{key + remembered_failures_of(report.name),
                            std::string(verdict_word(report)), packing::pack(report)};
  try {
    os::write_file(place_of(report.name), packing::pack(stored));
  } catch (const std::runtime_error&) {  // The next run checks it again.
  }
}

}  // namespace snakecheck::cli
