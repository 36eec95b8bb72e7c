// A coverage-guided campaign: workers, triage and checkpoints, in a folder that it can resume from.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "common/part.h"
#include "fuzz/folder.h"
#include "fuzz/records.h"
#include "search/effort.h"

namespace snakecheck::fuzz {

struct CampaignOptions {
  Programs programs;
  os::Path folder;
  std::string subject{};  // Its name, for the record.
  std::string fault{};
  double seconds = 60;
  int jobs = 1;
  std::uint64_t seed = 0;
  Part shard{};                       // Shards differ in their seeds only.
  std::string guidance = "coverage";  // See kGuidanceVariable.
  bool stop_on_first = false;
  bool seeded = true;  // An empty corpus starts from the built-in one.
  bool canary = true;  // First prove, on a planted fault, that a failure would be reported.
  std::vector<search::Input>
      remembered{};                    // Earlier counterexamples and the user's own inputs, which
  std::vector<search::Input> tests{};  // are tried first, and join a corpus of plain texts.
  MinimizeOptions minimize{.seconds = 15};
};

struct Listener {
  // About once a second, with the seconds of this run.
  std::function<void(const Summary&, double)> status = [](const Summary&, double) {};
  // After each write of summary.json.
  std::function<void(const Summary&)> checkpoint = [](const Summary&) {};
};

struct CampaignResult {
  Summary summary;
  FuzzRun stint;  // This run alone.
};

// An interrupt ends it early, in the state "interrupted". Throws if the folder is another
// subject's, if the canary is missed, or if nothing was executed.
CampaignResult run_campaign(const CampaignOptions& options, const Listener& listener);

}  // namespace snakecheck::fuzz
