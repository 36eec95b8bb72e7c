#include <fmt/core.h>

#include "cli/campaign_report.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "generators/profiles.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "props/exhaust.h"
#include "props/replay.h"
#include "props/run_properties.h"
#include "props/strength.h"
#include "subjects/engines.h"

namespace snakecheck::cli {
namespace {

constexpr std::int64_t kCases = 10'000;
constexpr int kExhaustedSize = 10;
constexpr double kFuzzSeconds = 5;
constexpr const char* kExampleFault = "start-unmarked";

class Verification {
 public:
  explicit Verification(const Arguments& arguments)
      : arguments_(arguments), seed_(seed_of(arguments)), crew_(crew_of(arguments)) {}

  ExitCode run() {
    const os::Stopwatch watch;
    say(fmt::format("Verifying {} against the oracle (seed {})\n\n", subject_.name, seed_));
    const Contender contender = snakecheck::contender_of(subject_);
    record("corpus", replay_corpus(contender, crew_), "samples, regressions and seeds");
    check_properties();
    record("exhaustive", exhaust(contender, kExhaustedSize, {}, {}, crew_),
           fmt::format("every game up to size {}", kExhaustedSize));
    fuzz_briefly();
    catch_faults();
    if (arguments_.has("json")) {
      print_line(result_json(whole_, seed_)
                     .set("verdict", name_of(verdict_))
                     .set("checks", checks_)
                     .text());
    } else {
      print("\n");
      print(name_of(verdict_), verdict_ == Verdict::pass ? Tone::good : Tone::bad);
      print_line(fmt::format(": {} of {} in {}, {} failed{}; all {} planted faults caught.",
                             counted(whole_.runs, "run"), subject_.name,
                             duration_text(watch.seconds()), counted(failures_, "check"), skipped_,
                             faults().size()));
    }
    return verdict_ == Verdict::pass ? kNothingFound : kFinding;
  }

 private:
  void say(const std::string& text, Tone tone = Tone::plain) const {
    if (!arguments_.has("json")) print(text, tone);
  }

  void list(std::string_view name, std::string_view status, const std::string& detail) {
    checks_.push(Json::object({{"name", name}, {"status", status}, {"detail", detail}}));
    say(fmt::format("{:<8}", status), status == "ok" ? Tone::good : Tone::bad);
    say(fmt::format("{:<12}{}\n", name, detail));
  }

  // `failure` and `account` are for a failure that has no counterexample.
  void record(std::string_view name, const Result& result, const std::string& what,
              Verdict failure = Verdict::pass, const std::string& account = "") {
    const Verdict verdict = result.counterexample ? result.verdict() : failure;
    whole_.runs += result.runs;
    list(name, verdict == Verdict::pass ? "ok" : "FAILED",
         fmt::format("{}: {}", counted(result.runs, "run"), what));
    if (verdict == Verdict::pass || failures_++ > 0) return;
    verdict_ = verdict;
    whole_.counterexample = result.counterexample;
    say("\n" + (result.counterexample ? counterexample_text(*result.counterexample) : account) +
        "\n");
  }

  void check_properties() {
    std::int64_t runs = 0;
    int held = 0;
    for (const Property& property : properties()) {
      PropertyResult result = run_property(property, subject_, {seed_, kCases}, crew_);
      result.runs = runs += result.runs;
      if (result.failed()) {
        return record("properties", result, std::string(property.name), Verdict::wrong_answer,
                      result.model_failure);
      }
      held += result.skipped.empty() ? 1 : 0;
    }
    const auto others = std::ssize(properties()) - held;
    record("properties", {runs},
           fmt::format("{} claims hold{}", held,
                       others > 0 ? fmt::format(", {} skipped", others) : ""));
  }

  void fuzz_briefly() {
    const std::optional<fuzz::Programs> programs = fuzz::find_programs(arguments_.program().name);
    if (!programs) {
      skipped_ = ", fuzzing skipped";
      return list("fuzzing", "skipped", fuzz::kNeedsClang);
    }
    const os::ScratchFolder folder;
    const fuzz::Summary summary = fuzz::run_campaign({.programs = *programs,
                                                      .folder = folder.path(),
                                                      .subject = subject_.name,
                                                      .seconds = kFuzzSeconds,
                                                      .jobs = crew_.jobs,
                                                      .seed = seed_,
                                                      .stop_on_first = true},
                                                     {campaign_listener(folder.path()).status})
                                      .summary;
    os::throw_if_interrupted();
    const fuzz::Finding* finding = summary.leading_finding();
    record("fuzzing", result_of(summary, summary.executions()),
           "under ASan and UBSan, canary caught", summary.verdict(),
           finding != nullptr ? finding->input + "\n" + finding->log : "");
  }

  void catch_faults() {
    const auto case_at = [&](std::int64_t i) { return swarm().draw(seed_, i); };
    std::int64_t slowest = 0;
    std::string names;
    for (const Fault& fault : faults()) {
      const Found found = first_failure(fault, case_at, 10 * kCases);
      if (!found.failure)
        throw std::runtime_error(fmt::format("the planted fault {} was not caught", fault.name));
      slowest = std::max(slowest, found.runs);
      const std::string entry = fmt::format("{} ({})", fault.name, found.runs);
      const bool fits = names.size() - names.rfind('\n') + entry.size() < 76;
      names += (names.empty() ? "" : fits ? ", " : ",\n") + entry;
    }
    list("faults", "ok",
         fmt::format("all {} planted faults caught, each within {} (in brackets):", faults().size(),
                     counted(slowest, "case")));
    const Fault& example = *find_fault(kExampleFault);
    const Result result =
        minimize(snakecheck::contender_of(example),
                 first_failure(example, case_at, slowest).failure.value(), {}, crew_);
    say(fmt::format("{}\nFor example, {}: {}\n{}", indented(names, "        "), example.name,
                    example.mistake, counterexample_text(result.counterexample.value())));
  }

  const Arguments& arguments_;
  std::uint64_t seed_;
  Crew crew_;
  Subject subject_ = default_subject();
  Result whole_;
  Verdict verdict_ = Verdict::pass;
  int failures_ = 0;
  std::string skipped_;
  Json checks_ = Json::array();
};

}  // namespace

Command verify_command() {
  return {"verify",
          "",
          "Run every kind of check on the simulator, and show that the harness can fail.",
          "verify --seed 7",
          {kSeed, kJobs, kJson},
          [](const Arguments& arguments) { return Verification(arguments).run(); }};
}

}  // namespace snakecheck::cli
