#include "cli/report/json.h"

#include <array>

#include "cli/report/text.h"
#include "core/text.h"

namespace snakecheck::cli {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json fault_json(const Fault& fault) {
  return Json::object({{"fault", fault.name}, {"mistake", fault.mistake}});
}

Json diagnosis_json(const std::optional<Diagnosis>& diagnosis) {
  if (!diagnosis) return {};
  Json alternatives = Json::array();
  for (const Fault* fault : diagnosis->alternatives) alternatives.push(fault_json(*fault));
  return fault_json(*diagnosis->fault)
      .set("cases", diagnosis->cases)
      .set("failing", diagnosis->failing)
      .set("alternatives", alternatives);
}

void set_repair(Json& json, const Repair& repair, const std::string& patched) {
  Json suspects = Json::array();
  for (const Suspect& one : repair.suspects)
    suspects.push(Json::object({{"line", one.line}, {"why", one.why}}));
  json.set("suspects", suspects).set("fix", Json());
  if (!repair.patch) return;
  json.set("fix", Json::object({{"lines", repair.patch->lines},
                                {"patch", repair.patch->diff},
                                {"file", text_or_null(patched)},
                                {"cases", repair.cases},
                                {"seed", repair.seed}}));
}

Json coverage_json(const Coverage& coverage, const std::string& file) {
  return Json::object({{"cases", coverage.cases},
                       {"never_ran", coverage.lines(Coverage::Reach::none)},
                       {"partly_ran", coverage.lines(Coverage::Reach::part)},
                       {"lcov", text_or_null(file)}});
}

}  // namespace

Json counterexample_json(const std::optional<Counterexample>& found) {
  if (!found) return {};
  return Json::object({{"input", write_case(found->game)},
                       {"expected", expected_of(*found).end_time},
                       {"actual", found->judgement.actual},
                       {"size", size_of(found->game)},
                       {"found_after", found->found_after},
                       {"proved_smallest", found->proved_smallest},
                       {"detail", found->judgement.detail}});
}

Json json_of(const Report& report) {
  constexpr std::array kStatuses{"passed", "failed", "skipped", "no-verdict"};
  const Evidence& evidence = report.result.evidence;
  const std::optional<Verdict> verdict = report.verdict();
  Json json = Json::object(
      {{"format", 1},
       {"verdict", verdict ? Json(name_of(*verdict)) : Json()},
       {"seed", report.seed ? Json(*report.seed) : Json()},
       {"runs", report.result.runs},
       {"counterexample", counterexample_json(report.result.counterexample)},
       {"subject", report.subject},
       {"sanitized_runs", evidence.sanitized_runs},
       {"audited_runs", evidence.audited_runs},
       {"remembered",
        Json::object({{"tried", evidence.remembered}, {"still_fails", evidence.remembered_fails}})},
       {"diagnosis", diagnosis_json(report.diagnosis)},
       {"notes", notes_of(report)},
       {"saved", text_or_null(report.saved)},
       {"replay", text_or_null(report.replay)}});
  if (!report.name.empty()) {
    json.set("name", report.name)
        .set("status", kStatuses[static_cast<int>(report.status())])
        .set("detail", report.detail);
  }
  if (report.status() == Report::Status::no_verdict && !report.detail.empty()) {
    json.set("error", report.detail);
  }
  if (evidence.reached != 0) {
    json.set("reached", landmark_names(evidence.reached))
        .set("unreached", landmark_names(~evidence.reached));
  }
  if (!report.next.empty()) json.set("try", report.next);
  if (report.repair) set_repair(json, *report.repair, report.patched);
  if (report.coverage) json.set("coverage", coverage_json(*report.coverage, report.coverage_file));
  Json parts = Json::array();
  for (const Report& part : report.parts) parts.push(json_of(part));
  if (!report.parts_key.empty()) json.set(report.parts_key, parts);
  for (const auto& [key, value] : report.more_keys) json.set(key, value);
  return json;
}

}  // namespace snakecheck::cli
