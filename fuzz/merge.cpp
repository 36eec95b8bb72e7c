#include "fuzz/merge.h"

#include <algorithm>
#include <set>

#include <re2/re2.h>

#include "fuzz/identity.h"
#include "fuzz/solution.h"
#include "fuzz/triage.h"
#include "os/errors.h"
#include "os/execution.h"
#include "os/interrupt.h"

namespace snakecheck::fuzz {
namespace {

void join_summaries(Summary& joined, const Summary& other) {
  joined.canary_caught = other.canary_caught && (joined.canary_caught || joined.stints.empty());
  for (const auto& [name, stint] : other.stints) {
    FuzzRun& own = joined.stints[name];
    if (stint.executions >= own.executions) own = stint;
  }
  joined.features = std::max(joined.features, other.features);
  joined.restarts = std::max(joined.restarts, other.restarts);
  joined.landmarks.insert(other.landmarks.begin(), other.landmarks.end());
  // Campaigns side by side have no common clock, so the longest one's curve stands for all.
  if (!other.history.empty() &&
      (joined.history.empty() || other.history.back().seconds > joined.history.back().seconds)) {
    joined.history = other.history;
  }
}

void join_files(const Folder& into, const Folder& source, const Summary& summary) {
  const std::vector<Finding> held = into.read_findings();
  for (const Finding& finding : summary.findings) {
    const auto holder = std::ranges::find(held, finding.id, &Finding::id);
    if (holder == held.end() || is_better(finding, *holder, *summary.default_puzzle))
      into.write_finding(finding);
  }
  for (const FailingInput& arrival : source.arrivals()) {
    os::write_file(into.inbox() / arrival.file.filename(), arrival.bytes, os::Durable::yes);
  }
  for (const Target& target : {Target{}, Target{"reader"}}) {
    for (const std::string& bytes : source.read_corpus(target)) into.add_to_corpus(target, bytes);
  }
}

// Keeps the inputs that libFuzzer needs for all features. Inputs that crash go to the inbox.
// Returns the number of features.
std::int64_t prune(const Folder& folder, const Programs& programs, const Target& target) {
  const os::Path corpus = folder.corpus(target);
  if (os::entries_of(corpus).empty()) return 0;
  const os::ScratchFolder kept(folder.path());
  const os::ScratchFolder temporary;
  os::make_folder(folder.inbox());
  os::Command command = fuzzing_command(programs, target, "coverage", folder.inbox_prefix(target),
                                        {"-merge=1", kept.path(), corpus});
  command.environment.push_back("TMPDIR=" + temporary.path().string());
  command.access.writable.insert(command.access.writable.end(), {kept.path(), temporary.path()});
  const os::Execution execution = os::execute(command, "", {.seconds = 3600});
  std::int64_t features = 0;
  std::size_t files = 0;
  const bool counted = RE2::PartialMatch(
      execution.errors, R"((\d+) new files with (\d+) new features added)", &files, &features);
  const std::vector<os::Path> keepers = os::entries_of(kept.path());
  os::throw_if_interrupted();
  if (!execution.succeeded() || !counted || keepers.size() != files) {
    throw std::runtime_error("libFuzzer could not prune the corpus:\n" + execution.errors);
  }
  std::set<std::string> wanted;
  for (const os::Path& file : keepers) wanted.insert(os::read_file(file));
  for (const FailingInput& arrival : folder.arrivals()) wanted.insert(arrival.bytes);
  for (const os::Path& file : os::entries_of(corpus)) {
    const std::optional<std::string> bytes = os::try_read_file(file);
    if (bytes && is_own_corpus_file(file, *bytes) && !wanted.contains(*bytes)) {
      std::filesystem::remove(file);
    }
  }
  return features;
}

// Returns whether the programs can run it.
bool settle_subject(Summary& joined, const std::vector<os::Path>& sources,
                    const std::vector<Summary>& summaries, const os::Path& into,
                    const std::optional<Programs>& programs) {
  SubjectRecord& subject = joined.subject;
  if (programs && programs->solution) {
    subject = continued_by(subject, programs->solution->record(into), into);
  }
  for (std::size_t i = 0; i < sources.size(); ++i) {
    subject = joined_with(subject, summaries[i].subject, sources[i]);
  }
  if (!subject.path.empty()) {
    subject.relative_path =
        os::Path(subject.path)
            .lexically_relative(std::filesystem::weakly_canonical(std::filesystem::absolute(into)));
  }
  if (!programs) return false;
  if (subject.kind == "solution" || subject.kind == "command") return programs->solution != nullptr;
  if (!programs->simulator.empty()) {
    continued_by(subject, {"simulator", programs->simulator}, sources.empty() ? into : sources[0]);
  }
  return true;
}

}  // namespace

Summary merge(const std::vector<os::Path>& sources, const os::Path& into,
              const search::SharedPuzzle& default_puzzle, const std::optional<Programs>& programs,
              const Listener& listener) {
  std::vector<Summary> summaries;
  for (const os::Path& source : sources) {
    if (!std::filesystem::exists(Folder(source, default_puzzle).summary_file())) {
      throw InputError(source.string() + " is not a campaign: it has no summary.json");
    }
    summaries.push_back(Folder(source, default_puzzle).read_summary());
  }
  const Folder folder(into, default_puzzle);
  Summary joined = folder.read_summary();
  settle_subject(joined, sources, summaries, into, programs);  // Before a folder is made.
  const os::Descriptor lock = folder.claim();
  joined = folder.read_summary();
  const bool runnable = settle_subject(joined, sources, summaries, into, programs);
  joined.tested.reset();
  joined.notes.clear();
  joined.text = programs && programs->solution ? programs->text() : "";
  joined.state = "failed";  // Until it is done.
  folder.write_summary(joined);
  folder.tidy();
  os::make_folder(folder.corpus({}));
  for (std::size_t i = 0; i < sources.size(); ++i) {
    os::throw_if_interrupted();
    join_files(folder, Folder(sources[i], default_puzzle), summaries[i]);
    join_summaries(joined, summaries[i]);
  }
  if (const std::string note = note_on_other_texts(joined); !note.empty())
    joined.notes.push_back(note);
  if (runnable) {
    joined.features = std::max(joined.features, prune(folder, *programs, programs->target_for("")));
    if (programs->reader) prune(folder, *programs, {"reader"});
  } else {
    joined.notes.emplace_back(
        programs ? "Pruning was skipped: it needs the subject, from --solution or --cmd."
                 : std::string("Pruning was skipped: ") + kNeedsClang);
  }
  if (programs) {
    Triage triage(*programs, folder, runnable);
    // A finding may be of an earlier text of the solution.
    if (programs->solution) triage.recheck();
    while (triage.step()) {
    }
  }
  joined.findings = folder.read_findings();
  const bool doubtful = joined.verdict() == Verdict::pass && !folder.arrivals().empty();
  joined.state = doubtful ? "failed" : "merged";
  joined.corpus_files = std::ssize(os::entries_of(folder.corpus({})));
  folder.write_summary(joined);
  listener.checkpoint(joined);
  if (doubtful) {
    throw InputError(folder.inbox().string() +
                     " holds failing inputs that cannot be tried here, so there is no verdict: "
                     "give the subject with --solution or --cmd, in a build that can fuzz");
  }
  return joined;
}

}  // namespace snakecheck::fuzz
