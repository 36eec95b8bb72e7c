#include "fuzz/campaign.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <random>
#include <thread>

#include <fmt/format.h>

#include "fuzz/audit.h"
#include "fuzz/canary.h"
#include "fuzz/identity.h"
#include "fuzz/solution.h"
#include "fuzz/triage.h"
#include "fuzz/worker_pool.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "runner/runner.h"
#include "search/sources.h"
#include "search/tracing.h"

namespace snakecheck::fuzz {
namespace {

constexpr std::chrono::milliseconds kTick(40);
constexpr double kCheckpointSeconds = 4;
constexpr double kLongestStartSeconds = 20;
constexpr std::size_t kMostSamples = 200;

SubjectRecord subject_of(const CampaignOptions& options) {
  if (!options.fault.empty()) return {};
  if (options.programs.solution) return options.programs.solution->record(options.folder);
  const std::string& name = options.subject.empty() ? options.programs.simulator : options.subject;
  return {name.empty() ? "" : "simulator", name};
}

// Keeps the samples evenly spaced and few, however long the campaign.
void remember(std::vector<Sample>& history, const Sample& sample) {
  const double spacing = sample.seconds / kMostSamples;
  if (history.size() >= 2 && sample.seconds - history[history.size() - 2].seconds < spacing) {
    history.pop_back();
  }
  history.push_back(sample);
  if (history.size() <= kMostSamples) return;
  std::size_t closest = 1;
  const auto span = [&](std::size_t i) { return history[i + 1].seconds - history[i - 1].seconds; };
  for (std::size_t i = 2; i + 1 < history.size(); ++i) {
    if (span(i) < span(closest)) closest = i;
  }
  history.erase(history.begin() + static_cast<std::ptrdiff_t>(closest));
}

class Campaign {
 public:
  Campaign(const CampaignOptions& options, const Listener& listener)
      : options_(options),
        listener_(listener),
        target_(options.programs.target_for(options.fault)),
        folder_(options.folder, options.programs.default_puzzle),
        lock_(folder_.claim()),
        summary_(folder_.read_summary()),
        earlier_restarts_(summary_.restarts),
        stint_(summary_.stints[fmt::format("{:08x}{:08x}", std::random_device()(),
                                           std::random_device()())]),
        pool_(options.programs, folder_, options.jobs, options.guidance,
              Random(Random(options.seed, options.shard.index).next(), summary_.executions())),
        triage_(options.programs, folder_, options.fault.empty(), options.minimize) {
    summary_.subject = continued_by(summary_.subject, subject_of(options), folder_.path());
    summary_.tested = options.fault;
    summary_.notes.clear();
    summary_.text = options.fault.empty() ? options.programs.text() : "";
    stint_ = {options.seed, fmt::format("{}/{}", options.shard.index + 1, options.shard.count),
              options.subject};
    stint_.text = summary_.text;
    stint_.began = summary_.seconds();
  }

  CampaignResult run() {
    try {
      prepare();
      fuzz();
      if (stint_.executions == 0 && !has_finding()) {
        throw std::runtime_error("the campaign executed nothing: no input reached its subject");
      }
      if (options_.canary) measure_coverage();
      end("finished");
    } catch (const Interrupted&) {
      end("interrupted");
    } catch (const std::exception&) {
      try {
        end("failed");
      } catch (const std::exception&) {  // A full disk, most likely. The first error says so.
      }
      throw;
    }
    return {summary_, stint_};
  }

 private:
  void prepare() {
    folder_.tidy();
    summary_.state = "running";
    checkpoint();
    if (options_.canary) {
      // Built once, while the canary runs, and not by each worker.
      const std::future<bool> traced = std::async(std::launch::async, [&] {
        return target_.is_solution() && options_.programs.solution->runner().offers(Build::traced);
      });
      summary_.canary_caught = false;
      catch_canary(options_);
      summary_.canary_caught = true;
    }
    if (options_.seeded) seed_corpora();
    if (puzzle().fuzzing.stores_recipes) return;
    for (const std::vector<search::Input>* cases : {&options_.remembered, &options_.tests}) {
      for (const search::Input& input : *cases) folder_.add_to_corpus(target_, input.text());
    }
  }

  const search::Puzzle& puzzle() const { return options_.programs.puzzle_of(target_); }

  void measure_coverage() {
    if (!target_.is_solution() || options_.guidance != "coverage") return;
    const Solution& solution = *options_.programs.solution;
    summary_.coverage = search::coverage_of(solution.runner(), search::listed(solution.witnesses()),
                                            kForever, {options_.jobs});
    if (summary_.coverage)
      return os::write_file(folder_.path() / "coverage.lcov", summary_.coverage->lcov());
    // It may also have stopped before the first traced run.
    if (solution.runner().quickest(Build::traced) != Start::fresh) return;
    summary_.notes.emplace_back(
        puzzle().traits.kind_names.empty()
            ? "Its coverage was not measured, so only the sizes of inputs have guided the fuzzer."
            : "Its coverage was not measured, so only the state of the game has guided the "
              "fuzzer.");
  }

  void seed_corpora() {
    const auto seed = [&](const Target& target, const auto& seeds) {
      if (!seeds || !os::entries_of(folder_.corpus(target)).empty()) return;
      for (const search::Input& input : seeds()) folder_.add_to_corpus(target, input.text());
    };
    seed(target_, puzzle().fuzzing.seeds);
    if (shares_with_reader()) seed({"reader"}, puzzle().fuzzing.reader_seeds);
  }

  bool shares_with_reader() const {
    return options_.programs.reader && options_.fault.empty() && !target_.is_solution();
  }

  // The last worker gives the reader the last tenth of each cycle.
  bool is_readers_turn(double now) const {
    const double cycle = std::min(options_.seconds, 600.0);
    return shares_with_reader() && std::fmod(now, cycle) >= 0.9 * cycle;
  }

  // Runs until `closing` is set and nothing is left to do. Returns notes for the report.
  std::vector<std::string> keep_triaging(std::atomic<bool>& rechecked,
                                         const std::atomic<bool>& closing) {
    triage_.recheck();
    rechecked = true;
    std::vector<std::string> notes;
    const auto audit = [&] {
      if (!target_.is_solution()) return;
      notes = audit_solution(options_, folder_, [this] {
        if (cancelled_) throw Interrupted();
      });
    };
    // The audit costs the workers seconds, so it comes first too only where it may well find more.
    const bool has_own_cases = !options_.remembered.empty() || !options_.tests.empty() ||
                               puzzle().cases->fixed_count() > 0;
    if (options_.canary && target_.is_solution() &&
        (has_own_cases || options_.programs.solution->runner().offers(Build::sanitized)))
      audit();
    for (bool last_round = false;;) {
      if (triage_.step()) continue;
      if (last_round) return notes;
      last_round = closing;
      if (!last_round) {
        std::this_thread::sleep_for(kTick);
      } else if (Summary{.findings = folder_.read_findings(), .tested = ""}.verdict() ==
                 Verdict::pass) {
        audit();
      }
    }
  }

  void fuzz() {
    std::atomic<bool> rechecked = false;
    std::atomic<bool> closing = false;
    std::future<std::vector<std::string>> triage =
        std::async(std::launch::async, [&] { return keep_triaging(rechecked, closing); });
    const os::Stopwatch watch;
    corpus_files_seen_ = std::ssize(os::entries_of(folder_.corpus(target_)));
    try {
      while (triage.wait_for(kTick) != std::future_status::ready) {
        os::throw_if_interrupted();
        if (target_.is_solution()) options_.programs.solution->throw_shared_trouble();
        const double now = watch.seconds();
        triage_.note_executions(pool_.executions());
        if (!closing) {
          stint_.seconds = now;
          if (is_over(now) || (options_.stop_on_first && rechecked && has_finding())) {
            pool_.stop();
            closing = true;
          } else {
            pool_.attend(target_, is_readers_turn(now) ? Target{"reader"} : target_);
          }
        }
        report(now);
      }
      summary_.notes = triage.get();
    } catch (...) {
      cancelled_ = true;
      triage_.cancel();
      closing = true;
      pool_.stop();
      throw;
    }
    take_stock();
  }

  // A worker must start the solution's servers before it can run a case, which a busy machine
  // delays.
  bool is_over(double now) const {
    const bool is_starting = target_.is_solution() && pool_.executions() == 0;
    return now >= options_.seconds + (is_starting ? kLongestStartSeconds : 0);
  }

  bool has_finding() {
    summary_.findings = folder_.read_findings();
    return summary_.verdict() != Verdict::pass && summary_.verdict() != Verdict::unconfirmed;
  }

  void take_stock() {
    stint_.executions = pool_.executions();
    summary_.features = std::max(summary_.features, pool_.features());
    const std::int64_t files = std::ssize(os::entries_of(folder_.corpus(target_)));
    if (files > corpus_files_seen_.value_or(files)) stint_.discoveries.push_back(stint_.seconds);
    corpus_files_seen_ = files;
    summary_.corpus_files = std::ssize(os::entries_of(folder_.corpus({})));
    summary_.restarts = earlier_restarts_ + pool_.restarts();
    for (const std::string& name : search::names_of_kinds(puzzle(), pool_.landmarks())) {
      summary_.landmarks.emplace(name);
    }
    summary_.findings = folder_.read_findings();
    if (const std::int64_t bytes = pool_.largest_worker_bytes(); bytes > 0) worker_bytes_ = bytes;
    remember(summary_.history, {summary_.seconds(), summary_.executions(), summary_.features,
                                summary_.corpus_files, worker_bytes_ / os::kMebibyte});
  }

  void report(double now) {
    if (now < last_status_ + 1) return;
    last_status_ = now;
    const std::size_t known = summary_.findings.size();
    take_stock();
    listener_.status(summary_, stint_.seconds);
    if (now < next_checkpoint_ && summary_.findings.size() == known) return;
    next_checkpoint_ = now + kCheckpointSeconds;
    checkpoint();
  }

  void checkpoint() {
    folder_.write_summary(summary_);
    listener_.checkpoint(summary_);
  }

  void add_closing_notes() {
    std::vector<std::string>& notes = summary_.notes;
    if (const std::string note = note_on_other_texts(summary_); !note.empty())
      notes.push_back(note);
    if (!target_.is_solution()) return;
    const Solution& solution = *options_.programs.solution;
    for (const std::string& note : solution.shared_notes()) notes.push_back(note);
    if (solution.has_been_edited()) {
      notes.emplace_back(
          "It was edited during the campaign. All this is about the text as it was at the start: "
          "run the command again for the new one.");
    }
  }

  void end(const char* state) {
    pool_.stop();
    folder_.tidy();
    take_stock();
    summary_.state = state;
    add_closing_notes();
    checkpoint();
  }

  const CampaignOptions& options_;
  const Listener& listener_;
  Target target_;
  Folder folder_;
  os::Descriptor lock_;
  Summary summary_;
  std::int64_t earlier_restarts_;
  FuzzRun& stint_;
  WorkerPool pool_;
  Triage triage_;
  std::atomic<bool> cancelled_ = false;
  std::int64_t worker_bytes_ = 0;
  std::optional<std::int64_t> corpus_files_seen_;  // Once the seeds are in.
  double last_status_ = 0;
  double next_checkpoint_ = 0;
};

}  // namespace

CampaignResult run_campaign(const CampaignOptions& options, const Listener& listener) {
  return Campaign(options, listener).run();
}

}  // namespace snakecheck::fuzz
