#include "cli/report/json.h"

#include <array>

#include "cli/report/roster.h"
#include "cli/report/text.h"
#include "generators/landmarks.h"
#include "subjects/decode.h"

namespace snakecheck::cli {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json mistake_json(const Mistake& mistake) {
  return Json::object(
      {{"fault", mistake.name}, {"mistake", mistake.sentence}, {"advice", mistake.advice}});
}

Json diagnosis_json(const std::optional<Likeness>& likeness) {
  if (!likeness) return {};
  Json alternatives = Json::array();
  for (const Mistake& one : std::span(likeness->mistakes).subspan(1)) {
    alternatives.push(mistake_json(one));
  }
  return mistake_json(likeness->mistakes.front())
      .set("cases", likeness->cases)
      .set("failing", likeness->failing)
      .set("alternatives", alternatives);
}

Json divergence_json(const std::optional<search::Divergence>& divergence) {
  if (!divergence) return {};
  return Json::object({{"second", divergence->second},
                       {"variable", divergence->variable},
                       {"line", divergence->line},
                       {"why", divergence->why}});
}

void set_repair(Json& json, const Repair& repair, const std::string& patched) {
  Json suspects = Json::array();
  for (const Suspect& one : repair.suspects)
    suspects.push(Json::object({{"line", one.line}, {"why", one.why}}));
  json.set("suspects", suspects).set("fix", Json());
  Json hunks = Json::array();
  for (const auto& [diff, failure, likeness] : repair.hunks) {
    hunks.push(Json::object({{"patch", diff},
                             {"input", failure.input.text()},
                             {"diagnosis", diagnosis_json(likeness)}}));
  }
  if (repair.remaining)
    json.set("partial_fix",
             Json::object({{"hunks", hunks}, {"still_fails", repair.remaining->input.text()}}));
  if (!repair.patch) return;
  json.set("fix", Json::object(
                      {{"lines", repair.patch->lines},
                       {"patch", convert(repair.patch->diff, "UTF-8", "UTF-8") == repair.patch->diff
                                     ? repair.patch->diff
                                     : repair.patch->shown},
                       {"hunks", hunks},
                       {"file", text_or_null(patched)},
                       {"cases", repair.cases},
                       {"seed", repair.seed},
                       {"notes", repair.notes}}));
}

Json coverage_json(const Coverage& coverage, const std::string& file) {
  return Json::object({{"cases", coverage.cases},
                       {"never_ran", coverage.lines(Coverage::Reach::none)},
                       {"partly_ran", coverage.lines(Coverage::Reach::part)},
                       {"lcov", text_or_null(file)}});
}

}  // namespace

Json answer_json(const Report::Problem& problem, const std::string& answer) {
  return problem.is_snake ? Json(std::stoi(answer)) : Json(answer);
}

Json counterexample_json(const Report& report) {
  const std::optional<search::Counterexample>& found = report.result.counterexample;
  if (!found) return {};
  Json json = Json::object({{"input", found->input().text()},
                            {"expected", answer_json(report.problem, found->trial.expected)},
                            {"actual", found->trial.actual},
                            {"size", found->size},
                            {"found_after", found->found_after},
                            {"proved_smallest", found->proved_smallest},
                            {"detail", found->trial.detail}});
  const std::string& method = report.explanation.illustration.shrinking.name;
  return method.empty() ? json : json.set("shrunk_by", method);
}

Json json_of(const Report& report) {
  constexpr std::array kStatuses{"passed", "failed", "skipped", "no-verdict"};
  const search::Evidence& evidence = report.result.evidence;
  const std::optional<Verdict> verdict = report.verdict();
  Json json = Json::object(
      {{"format", 1},
       {"verdict", verdict ? Json(name_of(*verdict)) : Json()},
       {"seed", report.seed ? Json(*report.seed) : Json()},
       {"runs", report.result.runs},
       {"counterexample", counterexample_json(report)},
       {"subject", report.subject},
       {"problem", report.problem.name},
       {"sanitized_runs", evidence.sanitized_runs},
       {"audited_runs", evidence.audited_runs},
       {"remembered",
        Json::object({{"tried", evidence.remembered}, {"still_fails", evidence.remembered_fails}})},
       {"diagnosis", diagnosis_json(report.explanation.likeness)},
       {"divergence", divergence_json(report.explanation.inspection.divergence)},
       {"notes", notes_of(report)},
       {"saved", text_or_null(report.saved.input)},
       {"replay", text_or_null(report.saved.replay_command)}});
  if (!report.name.empty()) {
    json.set("name", report.name)
        .set("status", kStatuses[static_cast<int>(report.status())])
        .set("detail", report.completion.detail);
  }
  if (report.status() == Report::Status::no_verdict && !report.completion.detail.empty()) {
    json.set("error", report.completion.detail);
  }
  if (evidence.counts) {
    json.set("distinct_inputs", evidence.counts->distinct)
        .set("skipped", Json::object({{"too_much_for_oracle", evidence.counts->too_much},
                                      {"invalid", evidence.counts->invalid}}));
  }
  if (evidence.reached != 0) {
    json.set("reached", landmark_names(evidence.reached))
        .set("unreached", landmark_names(~evidence.reached));
  }
  if (!report.saved.try_command.empty()) json.set("try", report.saved.try_command);
  if (report.explanation.repair)
    set_repair(json, *report.explanation.repair, report.saved.patched_copy);
  if (report.explanation.coverage)
    json.set("coverage", coverage_json(*report.explanation.coverage, report.saved.lcov));
  Json parts = Json::array();
  for (const Report& part : report.parts) parts.push(json_of(part));
  if (!report.parts_key.empty()) json.set(report.parts_key, parts);
  if (!report.students.empty()) json.set("roster", roster_json(report));
  for (const auto& [key, value] : report.more_keys) json.set(key, value);
  return json;
}

}  // namespace snakecheck::cli
