#include "fuzz/canary.h"

#include "fuzz/solution.h"
#include "os/interrupt.h"

namespace snakecheck::fuzz {

void catch_canary(const CampaignOptions& real) {
  const os::ScratchFolder scratch(real.folder);
  CampaignOptions options{
      .programs = real.programs,
      .folder = scratch.path(),
      .seconds = 60,
      .seed = 1,
      // The state feedback would only thin out the attention to the fault's code.
      .guidance = real.programs.target_for(real.fault).is_solution() ? "coverage" : "mutator",
      .stop_on_first = true,
      .seeded = false,
      .canary = false,
      .minimize = {.seconds = 1, .budget = Budget{100, 0, 0}}};
  if (real.programs.target_for(real.fault).is_solution()) {
    options.programs.solution = std::make_shared<Solution>(real.programs.solution->canary());
  } else {
    options.fault = real.programs.default_puzzle->fuzzing.canary.value().mistake.name;
  }
  const Summary summary = run_campaign(options, {}).summary;
  os::throw_if_interrupted();
  const Finding* finding = summary.leading_finding();
  if (finding == nullptr || !finding->minimized || finding->verdict != Verdict::wrong_answer) {
    throw std::runtime_error("the canary, a planted fault, was not caught: fuzzing proves nothing");
  }
}

}  // namespace snakecheck::fuzz
