#include "fuzz/triage.h"

#include <utility>

#include "core/text.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "props/minimize.h"
#include "subjects/faults.h"

namespace snakecheck::fuzz {
namespace {

// A sanitized run takes milliseconds, and the workers want the cores.
constexpr MinimizeOptions kEffort{.seconds = 15, .budget = Budget{3000, 300, 0}};

using BytesPredicate = std::function<bool(std::string_view)>;

std::string id_of(const Target& target, Verdict verdict, const std::string& signature) {
  return std::string(name_of(verdict)) + "-" +
         os::sha1(target.kind + "\n" + target.fault + "\n" + signature).substr(0, 8);
}

// For the reader, whose inputs are not cases: drops ever shorter stretches.
std::string shrink_bytes(std::string bytes, const BytesPredicate& fails) {
  const os::Stopwatch watch;
  for (std::size_t length = bytes.size(); length > 0; length /= 2) {
    for (std::size_t at = 0; at < bytes.size() && watch.seconds() < kEffort.seconds;) {
      std::string shorter = std::string(bytes).erase(at, length);
      if (fails(shorter)) {
        bytes = std::move(shorter);
      } else {
        at += length;
      }
    }
  }
  return bytes;
}

// The last case that `fresh` holds of is the result.
void shrink_case(const Finding& finding, const BytesPredicate& hurried,
                 const BytesPredicate& fresh) {
  const auto trial = [&](const BytesPredicate& fails) -> Trial {
    return [&](const Case& game) {
      return Judgement{fails(write_case(game)) ? finding.verdict : Verdict::pass};
    };
  };
  // `cheap` spares the repeats, each of which would be symbolized.
  const Contender contender{.name = finding.id,
                            .quick = trial(hurried),
                            .hurried = trial(hurried),
                            .fresh = trial(fresh),
                            .cheap = true};
  minimize(contender, read_case(finding.input), kEffort, {});
}

}  // namespace

Triage::Triage(Programs programs, Folder folder)
    : programs_(std::move(programs)), folder_(std::move(folder)) {
  for (const Finding& finding : folder_.read_findings()) findings_[finding.id] = finding;
}

void Triage::throw_if_cancelled() const {
  if (cancelled_ || os::interrupted()) throw Interrupted();
}

Probe& Triage::probe_for(const Target& target, bool finds_leaks) {
  const std::string key = folder_.inbox_prefix(target) + (finds_leaks ? "leaks" : "");
  return probes_.try_emplace(key, programs_, target, finds_leaks).first->second;
}

Probe& Triage::probe_for(const Finding& finding) {
  return probe_for(finding.target, finding.signature.find("LeakSanitizer") != std::string::npos);
}

bool Triage::can_run(const Target& target) const {
  return target.is_reader() ? programs_.reader.has_value()
                            : target.fault.empty() || find_fault(target.fault) != nullptr;
}

void Triage::recheck() {
  for (auto& [id, finding] : findings_) {
    throw_if_cancelled();
    if (finding.verdict == Verdict::flaky || !can_run(finding.target)) continue;
    const Probe& probe = probe_for(finding);
    const bool fixed =
        !probe.fresh(finding.input).failed() && !probe.fresh(finding.original).failed();
    if (std::exchange(finding.fixed, fixed) != fixed) folder_.write_finding(finding);
  }
}

void Triage::file(const Arrival& arrival) {
  const auto is_known = [&](const Symptom& symptom) {
    const auto found = findings_.find(id_of(arrival.target, symptom.verdict, symptom.signature));
    return found != findings_.end() && !found->second.fixed;
  };
  Probe& probe = probe_for(arrival.target, arrival.kind == "leak");
  if (is_known(probe.hurried(arrival.bytes))) return;
  Symptom symptom = probe.fresh(arrival.bytes);
  if (!symptom.failed()) {
    // libFuzzer times by the clock, so a busy or suspended machine gives timeouts that are none.
    if (arrival.kind == "timeout") return;
    symptom = {Verdict::flaky, "flaky: a worker's " + arrival.kind + " does not repeat", "",
               os::try_read_file(arrival.file.string() + ".log").value_or("")};
  }
  if (is_known(symptom)) return;
  const Finding finding{.id = id_of(arrival.target, symptom.verdict, symptom.signature),
                        .target = arrival.target,
                        .verdict = symptom.verdict,
                        .signature = symptom.signature,
                        .actual = symptom.actual,
                        .found_after = executions_,
                        .input = arrival.bytes,
                        .original = arrival.bytes,
                        .log = symptom.log};
  folder_.write_finding(finding);
  findings_[finding.id] = finding;
}

void Triage::minimize(Finding& finding) {
  Probe& probe = probe_for(finding);
  const BytesPredicate hurried = [&](std::string_view bytes) {
    throw_if_cancelled();
    return probe.hurried(bytes).signature == finding.signature;
  };
  // Keeps what it confirms.
  const BytesPredicate fresh = [&](std::string_view bytes) {
    const Symptom symptom = probe.fresh(bytes);
    if (symptom.signature != finding.signature) return false;
    finding.input = bytes;
    finding.actual = symptom.actual;
    finding.log = symptom.log;
    return true;
  };
  if (finding.game()) {
    shrink_case(finding, hurried, fresh);
  } else {
    fresh(shrink_bytes(finding.input, hurried));
  }
  finding.minimized = true;
  folder_.write_finding(finding);
}

bool Triage::step() {
  bool worked = false;
  for (const Arrival& arrival : folder_.arrivals()) {
    throw_if_cancelled();
    if (!can_run(arrival.target)) continue;
    file(arrival);
    std::filesystem::remove(arrival.file);
    std::filesystem::remove(arrival.file.string() + ".log");
    worked = true;
  }
  for (auto& [id, finding] : findings_) {
    if (finding.minimized || finding.verdict == Verdict::flaky || !can_run(finding.target))
      continue;
    minimize(finding);
    return true;
  }
  return worked;
}

}  // namespace snakecheck::fuzz
