#include "puzzles/snake/evidence/verify.h"

#include <fmt/format.h>

#include "fuzz/campaign.h"
#include "fuzz/counterexample.h"
#include "generators/profiles.h"
#include "os/interrupt.h"
#include "props/property_search.h"
#include "puzzles/snake/cases.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/corpus.h"
#include "puzzles/snake/exposure.h"
#include "puzzles/snake/input.h"
#include "search/check.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kCases = 10'000;
constexpr int kExhaustedSize = 10;
constexpr double kFuzzSeconds = 5;
constexpr const char* kExampleFault = "start-unmarked";

Verification check_properties(search::SystemUnderTest& subject, std::uint64_t seed,
                              const search::Options& options) {
  std::int64_t runs = 0;
  int skipped = 0;
  for (const search::Property& property : subject.puzzle().properties) {
    PropertyRun run = search_property(property, subject, seed, kCases, options);
    runs += run.result.runs;
    run.result.runs = runs;
    if (run.failed()) {
      return {.name = "properties",
              .what = std::string(property.name),
              .result = run.result,
              .verdict = Verdict::wrong_answer,
              .account = run.model_failure};
    }
    skipped += run.skipped.empty() ? 0 : 1;
  }
  return {"properties",
          fmt::format("{} claims hold{}", subject.puzzle().properties.size() - skipped,
                      skipped > 0 ? fmt::format(", {} skipped", skipped) : ""),
          {runs}};
}

Verification fuzz_briefly(const fuzz::Programs& programs, const std::string& name,
                          std::uint64_t seed, const Workers& workers) {
  const os::ScratchFolder folder;
  const auto status = [&](const fuzz::Summary& summary, double) {
    workers.progress("fuzzing", summary.executions(), 0);
  };
  const fuzz::Summary summary = fuzz::run_campaign({.programs = programs,
                                                    .folder = folder.path(),
                                                    .subject = name,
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
          {summary.executions(), finding != nullptr
                                     ? fuzz::counterexample_of(*finding, *programs.default_puzzle)
                                     : std::nullopt},
          false,
          summary.verdict(),
          finding != nullptr ? finding->input + "\n" + finding->log : ""};
}

}  // namespace

void verify(search::SystemUnderTest& subject, std::uint64_t seed,
            const std::optional<fuzz::Programs>& programs, const search::Options& options,
            const std::function<void(const Verification&)>& tell) {
  tell({"corpus",
        options.tests.empty() ? "samples, regressions and seeds"
                              : "your tests, then samples, regressions and seeds",
        search::check_answers(subject, {search::listed(snake::inputs_of(corpus_games()))},
                              options)});
  const search::Options rest{.workers = options.workers, .store = options.store};
  tell(check_properties(subject, seed, rest));
  tell({"exhaustive", fmt::format("every game up to size {}", kExhaustedSize),
        snake::exhaust(subject, kExhaustedSize, {}, rest)});
  tell(programs ? fuzz_briefly(*programs, subject.runner().name(), seed, options.workers)
                : Verification{"fuzzing", fuzz::kNeedsClang, {}, true});
}

CaughtFaults catch_faults(std::uint64_t seed, const Workers& workers) {
  CaughtFaults caught{{}, find_fault(kExampleFault), {}};
  for (const Fault& fault : faults()) {
    const std::optional<snake::Exposure> found = snake::first_exposure(
        fault, [&](std::int64_t i) { return swarm().draw(seed, i); }, 10 * kCases);
    if (!found) {
      throw std::runtime_error(fmt::format("the planted fault {} was not caught", fault.name));
    }
    caught.cases.push_back(found->runs);
    if (&fault != caught.example) continue;
    search::SystemUnderTest subject = snake::subject_of(fault);
    caught.shrunk = search::minimize(subject, snake::input_of(found->game), {workers});
  }
  return caught;
}

}  // namespace snakecheck
