#include "report/json.h"

#include <array>

#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"
#include "runner/decode.h"

namespace snakecheck {
namespace {

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json mistake_json(const search::Mistake& mistake) {
  return Json::object(
      {{"fault", mistake.name}, {"mistake", mistake.sentence}, {"advice", mistake.advice}});
}

Json diagnosis_json(const std::optional<Diagnosis>& diagnosis) {
  if (!diagnosis) return {};
  Json alternatives = Json::array();
  for (const search::Mistake& one : std::span(diagnosis->mistakes).subspan(1)) {
    alternatives.push_back(mistake_json(one));
  }
  Json json = mistake_json(diagnosis->mistakes.front());
  json.update({{"cases", diagnosis->cases},
               {"failing", diagnosis->failing},
               {"alternatives", alternatives}});
  return json;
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
    suspects.push_back(Json::object({{"line", one.line}, {"why", one.why}}));
  json["suspects"] = suspects;
  json["fix"] = Json();
  Json hunks = Json::array();
  for (const auto& [diff, failure, diagnosis, rule] : repair.hunks) {
    hunks.push_back(Json::object({{"patch", diff},
                                  {"rule", rule},
                                  {"input", failure.input.text()},
                                  {"diagnosis", diagnosis_json(diagnosis)}}));
  }
  if (repair.remaining)
    json["partial_fix"] =
        Json::object({{"hunks", hunks}, {"still_fails", repair.remaining->input.text()}});
  if (!repair.patch) return;
  json["fix"] =
      Json::object({{"lines", repair.patch->lines},
                    {"patch", convert(repair.patch->diff, "UTF-8", "UTF-8") == repair.patch->diff
                                  ? repair.patch->diff
                                  : repair.patch->shown},
                    {"hunks", hunks},
                    {"file", text_or_null(patched)},
                    {"cases", repair.cases},
                    {"seed", repair.seed},
                    {"notes", repair.notes}});
}

// What a pass is worth.
void set_worth(Json& json, const search::Evidence& evidence) {
  json["cases_from"] = evidence.sources;
  json["reach"] = reach_json(evidence.reach);
  json["slowest"] = {{"seconds", evidence.most_used.processor_seconds},
                     {"limit", evidence.limits.processor_seconds}};
  json["largest"] = {{"mebibytes", evidence.most_used.peak_bytes >> 20},
                     {"limit", evidence.limits.peak_bytes >> 20}};
}

Json coverage_json(const Coverage& coverage, const std::string& file) {
  return Json::object({{"cases", coverage.cases},
                       {"never_ran", coverage.lines(Coverage::Reach::none)},
                       {"partly_ran", coverage.lines(Coverage::Reach::part)},
                       {"lcov", text_or_null(file)}});
}

}  // namespace

Json answer_json(const search::Puzzle& puzzle, const std::string& answer) {
  return puzzle.answers_are_numbers ? Json(std::stoi(answer)) : Json(answer);
}

Json growth_json(const std::optional<search::Counterexample>& found) {
  if (!found || !found->growth) return {};
  const search::Growth& growth = *found->growth;
  return Json::object({{"exponent", growth.exponent},
                       {"of", growth.of},
                       {"line", growth.line == 0 ? Json() : Json(growth.line)},
                       {"size", growth.size},
                       {"seconds", growth.seconds}});
}

Json counterexample_json(const Report& report) {
  const std::optional<search::Counterexample>& found = report.result.counterexample;
  if (!found) return {};
  Json json = Json::object({{"input", found->input().text()},
                            {"expected", answer_json(*report.puzzle, found->trial.expected)},
                            {"actual", found->trial.actual},
                            {"size", found->size},
                            {"found_after", found->found_after},
                            {"proved_smallest", found->proved_smallest},
                            {"detail", found->trial.detail}});
  const std::string& method = report.explanation.illustration.shrinking.name;
  if (!method.empty()) json["shrunk_by"] = method;
  if (found->threshold)
    json["threshold"] = {{"of", found->threshold->of},
                         {"fails", found->threshold->fails},
                         {"passes", found->threshold->passes}};
  if (found->trial.is_unconfirmed()) {
    json["doubt"] = found->trial.doubt;
    json["suspected"] = name_of(found->trial.verdict);
  }
  if (!report.result.evidence.failed_test.empty())
    json["test"] = report.result.evidence.failed_test;
  return json;
}

Json reach_json(const std::vector<search::Reach>& all) {
  Json json = Json::array();
  for (const search::Reach& one : all) {
    json.push_back({{"name", one.name},
                    {"low", one.low},
                    {"high", one.high},
                    {"least", one.least},
                    {"most", one.most}});
  }
  return json;
}

Json json_of(const Report& report) {
  constexpr std::array kStatuses{"passed", "failed", "skipped", "no-verdict", "unconfirmed"};
  const search::Evidence& evidence = report.result.evidence;
  const std::optional<Verdict> verdict = report.verdict();
  Json json = Json::object(
      {{"format", 1},
       {"verdict", verdict ? Json(name_of(*verdict)) : Json()},
       {"seed", report.seed ? Json(*report.seed) : Json()},
       {"runs", report.result.runs},
       {"counterexample", counterexample_json(report)},
       {"subject", report.subject},
       {"problem", report.puzzle->name},
       {"sanitized_runs", evidence.sanitized_runs},
       {"audited_runs", evidence.audited_runs},
       {"remembered",
        Json::object({{"tried", evidence.remembered}, {"still_fails", evidence.remembered_fails}})},
       {"diagnosis", diagnosis_json(report.explanation.diagnosis)},
       {"divergence", divergence_json(report.explanation.inspection.divergence)},
       {"growth", growth_json(report.result.counterexample)},
       {"notes", notes_of(report)},
       {"saved", text_or_null(report.saved.input)},
       {"replay", text_or_null(report.saved.replay_command)}});
  if (!report.name.empty()) {
    json["name"] = report.name;
    json["status"] = kStatuses[static_cast<int>(report.status())];
    json["detail"] = report.completion.detail;
  }
  if (report.status() == Report::Status::no_verdict && !report.completion.detail.empty()) {
    json["error"] = report.completion.detail;
  }
  if (evidence.counts) {
    json["distinct_inputs"] = evidence.counts->distinct;
    json["skipped"] = Json::object({{"too_much_for_oracle", evidence.counts->too_much},
                                    {"invalid", evidence.counts->invalid},
                                    {"no_majority", evidence.counts->disputed}});
  }
  if (evidence.counts) set_worth(json, evidence);
  if (evidence.reached != 0) {
    json["reached"] = search::names_of_kinds(*report.puzzle, evidence.reached);
    json["unreached"] = search::names_of_kinds(*report.puzzle, ~evidence.reached);
  }
  if (!report.saved.try_command.empty()) json["try"] = report.saved.try_command;
  if (report.explanation.repair)
    set_repair(json, *report.explanation.repair, report.saved.patched_copy);
  if (report.explanation.coverage)
    json["coverage"] = coverage_json(*report.explanation.coverage, report.saved.lcov);
  Json parts = Json::array();
  for (const Report& part : report.parts) parts.push_back(json_of(part));
  if (!report.parts_key.empty()) json[report.parts_key] = parts;
  if (!report.students.empty()) json["roster"] = roster_json(report);
  for (const auto& [key, value] : report.more_keys) json[key] = value;
  return json;
}

void print_json(const Json& json) {
  print_line(json.dump(-1, ' ', true, Json::error_handler_t::replace));
}

}  // namespace snakecheck
