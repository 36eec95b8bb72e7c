#include "evidence/verify.h"

#include <fmt/format.h>

#include "fuzz/campaign.h"
#include "generators/profiles.h"
#include "os/interrupt.h"
#include "props/run_property.h"
#include "search/check.h"
#include "search/corpus.h"
#include "search/exposure.h"
#include "subjects/code_runner.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kCases = 10'000;
constexpr int kExhaustedSize = 10;
constexpr double kFuzzSeconds = 5;
constexpr const char* kExampleFault = "start-unmarked";

Verification check_properties(Runner& runner, std::uint64_t seed, const SearchOptions& options) {
  std::int64_t runs = 0;
  int skipped = 0;
  for (const Property& property : properties()) {
    PropertyResult result = run_property(property, runner, seed, kCases, options);
    result.runs = runs += result.runs;
    if (result.failed()) {
      return {"properties", std::string(property.name), result,
              false,        Verdict::wrong_answer,      result.model_failure};
    }
    skipped += result.skipped.empty() ? 0 : 1;
  }
  return {"properties",
          fmt::format("{} claims hold{}", properties().size() - skipped,
                      skipped > 0 ? fmt::format(", {} skipped", skipped) : ""),
          {runs}};
}

Verification fuzz_briefly(const fuzz::Programs& programs, const std::string& subject,
                          std::uint64_t seed, const Workers& workers) {
  const os::ScratchFolder folder;
  const auto status = [&](const fuzz::Summary& summary, double) {
    workers.progress("fuzzing", summary.executions(), 0);
  };
  const fuzz::Summary summary = fuzz::run_campaign({.programs = programs,
                                                    .folder = folder.path(),
                                                    .subject = subject,
                                                    .seconds = kFuzzSeconds,
                                                    .jobs = workers.jobs,
                                                    .seed = seed,
                                                    .stop_on_first = true},
                                                   {status})
                                    .summary;
  os::throw_if_interrupted();
  const fuzz::Finding* finding = summary.leading_finding();
  return {"fuzzing",
          "under ASan and UBSan, canary caught",
          {summary.executions(), finding != nullptr ? finding->counterexample() : std::nullopt},
          false,
          summary.verdict(),
          finding != nullptr ? finding->input + "\n" + finding->log : ""};
}

}  // namespace

void verify(Runner& runner, std::uint64_t seed, const std::optional<fuzz::Programs>& programs,
            const SearchOptions& options, const std::function<void(const Verification&)>& tell) {
  tell({"corpus",
        options.tests.empty() ? "samples, regressions and seeds"
                              : "your tests, then samples, regressions and seeds",
        check_answers(runner, listed(corpus_games()), {}, options)});
  const SearchOptions rest{.workers = options.workers, .store = options.store};
  tell(check_properties(runner, seed, rest));
  tell({"exhaustive", fmt::format("every game up to size {}", kExhaustedSize),
        exhaust(runner, kExhaustedSize, {}, rest)});
  tell(programs ? fuzz_briefly(*programs, runner.name(), seed, options.workers)
                : Verification{"fuzzing", fuzz::kNeedsClang, {}, true});
}

CaughtFaults catch_faults(std::uint64_t seed, const Workers& workers) {
  CaughtFaults caught{{}, find_fault(kExampleFault), {}};
  for (const Fault& fault : faults()) {
    const Found found = first_failure(
        fault, [&](std::int64_t i) { return swarm().draw(seed, i); }, 10 * kCases);
    if (!found.failure) {
      throw std::runtime_error(fmt::format("the planted fault {} was not caught", fault.name));
    }
    caught.cases.push_back(found.runs);
    if (&fault != caught.example) continue;
    CodeRunner runner(fault.subject(), true);
    caught.shrunk = minimize(runner, *found.failure, {workers}).counterexample.value();
  }
  return caught;
}

}  // namespace snakecheck
