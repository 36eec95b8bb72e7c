#include "cli/commands/earlier_results.h"

#include "classroom/helper_files.h"
#include "cli/commands/check_subject.h"
#include "cli/commands/options.h"
#include "os/cache.h"
#include "os/messages.h"
#include "os/packing.h"
#include "os/walk.h"
#include "report/text.h"
#include "runner/languages.h"
#include "search/failure_store.h"

namespace snakecheck::cli {

// Nothing after the key is read unless that matches, so another build's layout does no harm.
struct StoredResult {
  std::string key;
  std::string verdict;
  std::string report;
};

}  // namespace snakecheck::cli

namespace cereal {

using namespace snakecheck;

void serialize(auto& archive, cli::StoredResult& one) { archive(one.key, one.verdict, one.report); }

// A report only prints its cases.
void serialize(auto& archive, search::Input& input) {
  std::string text = input.is_set() ? input.text() : "";
  archive(text);
  if (!input.is_set()) input = search::plain_input(text);
}

void serialize(auto& archive, search::Mistake& one) { archive(one.name, one.sentence, one.advice); }
void serialize(auto& archive, Diagnosis& one) { archive(one.mistakes, one.cases, one.failing); }
void serialize(auto& archive, search::Trial& one) {
  archive(one.verdict, one.input, one.expected, one.actual, one.detail, one.doubt);
}
void serialize(auto& archive, search::Growth& one) {
  archive(one.exponent, one.of, one.size, one.seconds, one.is_of_work, one.line);
}
void serialize(auto& archive, search::Threshold& one) { archive(one.of, one.fails, one.passes); }
void serialize(auto& archive, search::Counterexample& one) {
  archive(one.trial, one.size, one.original_size, one.found_after, one.proved_smallest, one.growth,
          one.threshold);
}
void serialize(auto& archive, search::CaseCounts& one) {
  archive(one.distinct, one.too_much, one.invalid, one.disputed);
}
void serialize(auto& archive, search::Reach& one) {
  archive(one.name, one.low, one.high, one.least, one.most);
}
void serialize(auto& archive, ResourceUse& one) { archive(one.processor_seconds, one.peak_bytes); }
void serialize(auto& archive, search::Marked& one) { archive(one.before, one.token, one.after); }
void serialize(auto& archive, search::Difference& one) { archive(one.expected, one.actual); }
void serialize(auto& archive, search::Divergence& one) {
  archive(one.second, one.variable, one.line, one.why, one.sentence, one.code);
}
void serialize(auto& archive, fix::Patch& one) { archive(one.diff, one.lines, one.shown); }
void serialize(auto& archive, Hunk& one) {
  archive(one.diff, one.failure, one.diagnosis, one.rule);
}
void serialize(auto& archive, Suspect& one) { archive(one.line, one.why); }

void serialize(auto& archive, Repair& one) {
  archive(one.source.path, one.source.text, one.patch, one.cases, one.seed, one.notes,
          one.candidates, one.hunks, one.remaining, one.suspects, one.obstacle, one.is_cut_short,
          one.untried);
}

void serialize(auto& archive, Report& one) {
  search::Evidence& evidence = one.result.evidence;
  search::Illustration& illustration = one.explanation.illustration;
  archive(one.subject, one.name, one.seed, one.seconds, one.for_a_judge);
  archive(one.result.runs, one.result.counterexample, one.result.notes, one.completion.kind,
          one.completion.detail);
  archive(evidence.sanitized_runs, evidence.audited_runs, evidence.counts, evidence.failed_test,
          evidence.samples, evidence.sources, evidence.reach, evidence.most_used, evidence.limits);
  archive(illustration.expected, illustration.picture, illustration.film, illustration.proof,
          illustration.difference, illustration.shrinking.name, illustration.shrinking.sentence);
  archive(one.explanation.diagnosis, one.explanation.repair, one.explanation.inspection.divergence,
          one.explanation.inspection.picture);
  archive(one.wording.extent, one.wording.meaning, one.saved.input, one.saved.patched_copy,
          one.saved.replay_command, one.saved.try_command);
}

}  // namespace cereal

namespace snakecheck::cli {
namespace {

std::string digest_of_file(const os::Path& file) {
  return os::sha1(os::try_read_file(file).value_or(""));
}

}  // namespace

EarlierResults::EarlierResults(const Arguments& arguments, const search::SharedPuzzle& puzzle)
    : puzzle_(puzzle),
      using_(arguments.text("using").value_or("")),
      settings_(os::stamp_of(os::own_executable()) + std::filesystem::current_path().string() +
                tr("en") + puzzle->identity.version +
                os::join_command(subject_words(arguments, std::nullopt))),
      reuses_(!arguments.has("recheck") && !arguments.has("coverage")) {
  for (const char* flag :
       {"runs", "for", "fix", "fix-for", "shrink-for", "seed", "out", "no-remembered"}) {
    if (arguments.has(flag))
      settings_ += fmt::format("\n{}={}", flag, arguments.text(flag).value());
  }
  settings_ += may_borrow(arguments) ? "\nborrow" : "";
  for (const char* flag : {"tests", "problem"}) {
    if (!arguments.has(flag)) continue;
    for (const os::Path& file : os::walk(*arguments.text(flag)).files)
      settings_ += digest_of_file(file);
  }
}

std::string EarlierResults::key_of(const std::string& file,
                                   const std::vector<std::string>& helpers) const {
  std::string all =
      settings_ + file + digest_of_file(file) + classroom::digest_of_files_used_by(file);
  for (const std::string& helper : helpers) all += helper + digest_of_file(helper);
  try {
    all += os::stamp_of(tool_for(file, using_));
  } catch (const InputError&) {  // Its check will say so.
  }
  return os::sha1(all);
}

os::Path EarlierResults::place_of(const std::string& file) const {
  const os::Path whole = std::filesystem::absolute(file).lexically_normal();
  return os::cache_folder() / "results" / os::sha1(whole.string() + puzzle_->identity.place);
}

// Another command may have found a failure since.
std::string EarlierResults::remembered_failures_of(const std::string& file) const {
  const os::Path memory = search::memory_of(*puzzle_, search::identity_of_file(file));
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
    const auto stored = os::unpack<StoredResult>(*bytes);
    Earlier earlier{.verdict = stored.verdict};
    if (!reuses_ || stored.key != key + remembered_failures_of(file)) return earlier;
    auto report = os::unpack<Report>(stored.report);
    report.puzzle = puzzle_;
    const auto is_there = [](const std::string& saved) {
      return saved.empty() || std::filesystem::exists(saved);
    };
    if (is_there(report.saved.input) && is_there(report.saved.patched_copy))
      earlier.report = report;
    return earlier;
  } catch (const std::exception&) {  // It is damaged, so the file is checked again.
    return {};
  }
}

void EarlierResults::keep(const std::string& key, const Report& report) const {
  const bool is_lasting =
      report.verdict() || report.completion.kind == Report::Completion::Kind::does_not_build;
  if (!is_lasting || report.result.interrupted) return;
  const StoredResult stored{key + remembered_failures_of(report.name),
                            std::string(verdict_word(report)), os::pack(report)};
  try {
    os::write_file(place_of(report.name), os::pack(stored));
  } catch (const std::runtime_error&) {  // The next run checks it again.
  }
}

}  // namespace snakecheck::cli
