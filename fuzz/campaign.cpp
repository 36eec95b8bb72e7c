#include "fuzz/campaign.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <random>
#include <thread>

#include <fmt/core.h>

#include "core/text.h"
#include "fuzz/squad.h"
#include "fuzz/triage.h"
#include "oracle/judge.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "props/replay.h"
#include "subjects/faults.h"

namespace snakecheck::fuzz {
namespace {

constexpr std::chrono::milliseconds kTick(40);
constexpr double kCheckpointSeconds = 4;
constexpr std::size_t kMostSamples = 200;

// It takes a mutator that can steer a snake into its own tail to find this one.
constexpr const char* kCanary = "tail-moves-first";

void catch_canary(const CampaignOptions& real) {
  const os::ScratchFolder scratch(real.folder);
  const Summary summary = run_campaign({.programs = real.programs,
                                        .folder = scratch.path(),
                                        .fault = kCanary,
                                        .seconds = 60,
                                        .seed = 1,
                                        .stop_on_first = true,
                                        .seeded = false,
                                        .canary = false},
                                       {})
                              .summary;
  os::throw_if_interrupted();
  const Finding* finding = summary.leading_finding();
  if (finding == nullptr || !finding->minimized ||
      !compare(find_fault(kCanary)->subject(), read_case(finding->input)).judgement.failed()) {
    throw std::runtime_error("the canary, a planted fault, was not caught: fuzzing proves nothing");
  }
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
        folder_(options.folder),
        lock_(folder_.claim()),
        summary_(folder_.read_summary()),
        earlier_restarts_(summary_.restarts),
        stint_(summary_.stints[fmt::format("{:08x}{:08x}", std::random_device()(),
                                           std::random_device()())]),
        squad_(options.programs, folder_, options.jobs, options.guidance,
               Random(Random(options.seed, options.shard.index).next(), summary_.executions())),
        triage_(options.programs, folder_) {
    stint_ = {options.seed, fmt::format("{}/{}", options.shard.index + 1, options.shard.count),
              options.subject};
  }

  CampaignResult run() {
    try {
      prepare();
      fuzz();
      if (stint_.executions == 0) throw std::runtime_error("the campaign executed nothing");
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
      summary_.canary_caught = false;
      catch_canary(options_);
      summary_.canary_caught = true;
    }
    if (!options_.seeded) return;
    for (const Target& target : {Target{}, Target{"reader"}}) {
      if (!os::entries_of(folder_.corpus(target)).empty()) continue;
      for (const CorpusCase& seed : corpus_cases()) {
        if (target.is_reader() && !(shares_with_reader() && seed.name.starts_with("samples")))
          continue;
        folder_.add_to_corpus(target, write_case(seed.game));
      }
    }
  }

  bool shares_with_reader() const { return options_.programs.reader && options_.fault.empty(); }

  // The last worker gives the reader the last tenth of each cycle.
  bool is_readers_turn(double now) const {
    const double cycle = std::min(options_.seconds, 600.0);
    return shares_with_reader() && std::fmod(now, cycle) >= 0.9 * cycle;
  }

  // Runs until `closing` is set and nothing is left to do.
  void keep_triaging(std::atomic<bool>& rechecked, const std::atomic<bool>& closing) {
    triage_.recheck();
    rechecked = true;
    for (bool last_round = false;;) {
      if (triage_.step()) continue;
      if (last_round) return;
      last_round = closing;
      if (!last_round) std::this_thread::sleep_for(kTick);
    }
  }

  void fuzz() {
    std::atomic<bool> rechecked = false;
    std::atomic<bool> closing = false;
    std::future<void> triage =
        std::async(std::launch::async, [&] { keep_triaging(rechecked, closing); });
    const os::Stopwatch watch;
    const Target target{.fault = options_.fault};
    try {
      while (triage.wait_for(kTick) != std::future_status::ready) {
        os::throw_if_interrupted();
        const double now = watch.seconds();
        triage_.note_executions(squad_.executions());
        if (!closing) {
          stint_.seconds = now;
          if (now >= options_.seconds || (options_.stop_on_first && rechecked && has_finding())) {
            squad_.stop();
            closing = true;
          } else {
            squad_.attend(target, is_readers_turn(now) ? Target{"reader"} : target);
          }
        }
        report(now);
      }
      triage.get();
    } catch (...) {
      triage_.cancel();
      closing = true;
      squad_.stop();
      throw;
    }
    take_stock();
  }

  bool has_finding() {
    summary_.findings = folder_.read_findings();
    return summary_.leading_finding() != nullptr;
  }

  void take_stock() {
    stint_.executions = squad_.executions();
    summary_.features = std::max(summary_.features, squad_.features());
    summary_.corpus_files = std::ssize(os::entries_of(folder_.corpus({})));
    summary_.restarts = earlier_restarts_ + squad_.restarts();
    for (const std::string_view name : landmark_names(squad_.landmarks())) {
      summary_.landmarks.emplace(name);
    }
    summary_.findings = folder_.read_findings();
    if (const std::int64_t bytes = squad_.largest_worker_bytes(); bytes > 0) worker_bytes_ = bytes;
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

  void end(const char* state) {
    squad_.stop();
    folder_.tidy();
    take_stock();
    summary_.state = state;
    checkpoint();
  }

  const CampaignOptions& options_;
  const Listener& listener_;
  Folder folder_;
  os::Descriptor lock_;
  Summary summary_;
  std::int64_t earlier_restarts_;
  Stint& stint_;
  Squad squad_;
  Triage triage_;
  std::int64_t worker_bytes_ = 0;
  double last_status_ = 0;
  double next_checkpoint_ = 0;
};

}  // namespace

CampaignResult run_campaign(const CampaignOptions& options, const Listener& listener) {
  return Campaign(options, listener).run();
}

}  // namespace snakecheck::fuzz
