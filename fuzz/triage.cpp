#include "fuzz/triage.h"

#include <algorithm>
#include <utility>

#include "fuzz/retrial.h"
#include "os/errors.h"
#include "os/interrupt.h"

namespace snakecheck::fuzz {
namespace {

constexpr int kTriesOfFlaky = 3;

std::string id_of(const Finding& finding) {
  const Target& target = finding.target;
  return std::string(name_of(finding.final_verdict())) + "-" +
         os::sha1(target.kind + "\n" + target.fault + "\n" + finding.signature).substr(0, 8);
}

}  // namespace

Triage::Triage(Programs programs, Folder folder, bool with_subject, MinimizeOptions effort)
    : programs_(std::move(programs)),
      folder_(std::move(folder)),
      with_subject_(with_subject),
      effort_(effort) {
  for (const Finding& finding : folder_.read_findings()) findings_[finding.id] = finding;
}

void Triage::throw_if_cancelled() const {
  if (cancelled_ || os::interrupted()) throw Interrupted();
}

Retrial& Triage::retrial_for(const Target& target, bool finds_leaks) {
  std::shared_ptr<Retrial>& retrial =
      retrials_[folder_.inbox_prefix(target) + (finds_leaks ? "leaks" : "")];
  if (!retrial) retrial = std::make_shared<Retrial>(programs_, target, finds_leaks);
  return *retrial;
}

Retrial& Triage::retrial_for(const Finding& finding) {
  return retrial_for(finding.target, finding.signature.find("LeakSanitizer") != std::string::npos);
}

bool Triage::can_run(const Target& target) const {
  if (!target.fault.empty())
    return search::find_wrong_solution(*programs_.default_puzzle, target.fault) != nullptr;
  if (!with_subject_ || target.is_solution() != (programs_.solution != nullptr)) return false;
  return !target.is_reader() || programs_.reader.has_value();
}

bool Triage::can_show(const Finding& finding) {
  return can_run(finding.target) && retrial_for(finding).can_show(finding);
}

bool Triage::passes_now(Finding& finding) {
  const bool is_flaky = finding.verdict == Verdict::flaky;
  if (is_flaky && !finding.fixed) {
    // It has passed before too, so only another text can have mended it.
    if (finding.text.empty()) finding.text = text_;
    if (finding.text == text_) return false;
  }
  std::optional<std::string> doubt;  // Of the failure, if it comes again.
  for (int tries = is_flaky ? kTriesOfFlaky : 1; tries > 0; --tries) {
    for (const std::string& input : {finding.input, finding.original}) {
      throw_if_cancelled();
      const std::optional<Finding> again = retrial_for(finding).confirmed(input, &finding);
      if (again) doubt = doubt && doubt->empty() ? "" : again->doubt;
    }
  }
  if (doubt) finding.doubt = *doubt;
  return !doubt;
}

void Triage::recheck() {
  for (auto& [id, finding] : findings_) {
    if (!can_show(finding)) continue;
    const Finding before = finding;
    finding.fixed = passes_now(finding);
    if (finding.fixed != before.fixed || finding.text != before.text ||
        finding.doubt != before.doubt) {
      folder_.write_finding(finding);
    }
  }
}

void Triage::file(const FailingInput& arrival) {
  const auto is_known = [&](const std::optional<Finding>& seen) {
    const auto found = seen ? findings_.find(id_of(*seen)) : findings_.end();
    return found != findings_.end() && !found->second.fixed;
  };
  Retrial& retrial = retrial_for(arrival.target, arrival.kind == "leak");
  if (is_known(retrial.quick(arrival.bytes))) return;
  std::optional<Finding> seen = retrial.confirmed(arrival.bytes);
  if (!seen) {
    // libFuzzer times by the clock, so a busy or suspended machine gives timeouts that are none.
    if (arrival.kind == "timeout") return;
    if (arrival.target.is_solution() && arrival.kind != "mismatch")
      return;  // The worker's own end.
    seen = retrial.unrepeated(arrival.bytes);
    seen->signature = "flaky: a worker's " + arrival.kind + " does not repeat";
    seen->log = os::try_read_file(arrival.file.string() + ".log").value_or("");
  }
  if (is_known(seen)) return;
  seen->id = id_of(*seen);
  seen->found_after = executions_;
  seen->text = text_;
  seen->original = arrival.bytes;
  folder_.write_finding(*seen);
  findings_[seen->id] = *seen;
}

bool Triage::step() {
  bool worked = false;
  for (const FailingInput& arrival : folder_.arrivals()) {
    throw_if_cancelled();
    if (!can_run(arrival.target)) continue;
    file(arrival);
    std::filesystem::remove(arrival.file);
    std::filesystem::remove(arrival.file.string() + ".log");
    worked = true;
  }
  for (auto& [id, finding] : findings_) {
    if (finding.minimized || finding.fixed || finding.verdict == Verdict::flaky ||
        !can_show(finding)) {
      continue;
    }
    // The workers want the other cores.
    const Workers workers{1, [this](auto...) { throw_if_cancelled(); }};
    retrial_for(finding).minimize(finding, {workers, kForever, effort_});
    folder_.write_finding(finding);
    throw_if_cancelled();
    return true;
  }
  return worked;
}

}  // namespace snakecheck::fuzz
