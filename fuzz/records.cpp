#include "fuzz/records.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "os/errors.h"

namespace snakecheck::fuzz {

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FuzzRun, seed, shard, subject, executions, seconds, text, began,
                                   discoveries)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SubjectRecord, kind, name, path, relative_path, digests)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ProblemRecord, name, path, digests)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaseFacts, expected, size, original_size, has_checker)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Sample, seconds, executions, features, corpus_files,
                                   worker_mebibytes)

namespace {

std::string text_of(const Json& json) {
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

Json json_of(const std::optional<Diagnosis>& diagnosis) {
  if (!diagnosis) return {};
  Json names = Json::array();
  for (const search::Mistake& mistake : diagnosis->mistakes) names.push_back(mistake.name);
  return {{"faults", names}, {"cases", diagnosis->cases}, {"failing", diagnosis->failing}};
}

std::optional<Diagnosis> diagnosis_in(const Json& json, const search::Puzzle& puzzle) {
  if (json.is_null()) return {};
  Diagnosis diagnosis{{}, json.at("cases"), json.at("failing")};
  for (const Json& name : json.at("faults")) {
    if (const auto* known = search::find_wrong_solution(puzzle, name.get<std::string>())) {
      diagnosis.mistakes.push_back(known->mistake);
    }
  }
  return diagnosis.mistakes.empty() ? std::nullopt : std::optional(diagnosis);
}

// Format 1 has no record of its subject, but each start names a simulator or a planted fault.
SubjectRecord subject_named_by(const std::map<std::string, FuzzRun>& runs,
                               const search::Puzzle& puzzle) {
  for (const auto& [key, run] : runs) {
    if (!run.subject.empty() && search::find_wrong_solution(puzzle, run.subject) == nullptr)
      return {"simulator", run.subject};
  }
  return {};
}

// Before format 3 a start did not name its text. If the subject has had only one, it is that.
std::map<std::string, FuzzRun> stints_in(Json stints, const SubjectRecord& subject,
                                         const search::Puzzle& puzzle) {
  for (Json& stint : stints) {
    const bool is_known =
        subject.digests.size() == 1 &&
        search::find_wrong_solution(puzzle, stint.at("subject").get<std::string>()) == nullptr;
    stint.emplace("text", is_known ? *subject.digests.begin() : "");
    stint.emplace("began", -1);
    stint.emplace("discoveries", Json::array());
  }
  return stints;
}

Json json_of(const Finding& finding) {
  return {{"format", kFormat},
          {"id", finding.id},
          {"target", finding.target.kind},
          {"fault", finding.target.fault},
          {"verdict", name_of(finding.verdict)},
          {"signature", finding.signature},
          {"actual", finding.actual},
          {"found_after", finding.found_after},
          {"minimized", finding.minimized},
          {"fixed", finding.fixed},
          {"detail", finding.detail},
          {"proved_smallest", finding.proved_smallest},
          {"diagnosis", json_of(finding.diagnosis)},
          {"text", finding.text},
          {"doubt", finding.doubt},
          {"puzzle_version", finding.puzzle_version},
          {"facts", finding.facts ? Json(*finding.facts) : Json()}};
}

template <class Read>
auto parse(const std::string& text, const os::Path& file, Read read) {
  try {
    const Json json = Json::parse(text);
    if (const auto format = json.at("format").get<std::int64_t>(); format > kFormat) {
      throw InputError(fmt::format(
          "{} has format {}, which is newer than this snakecheck's format {}: upgrade it",
          file.string(), format, kFormat));
    }
    return read(json);
  } catch (const Json::exception& error) {
    throw InputError(fmt::format("{} is damaged or not a campaign's; move it away to go on ({})",
                                 file.string(), error.what()));
  }
}

}  // namespace

std::vector<std::string> Summary::kind_names() const {
  return subject.problem.is_default() ? default_puzzle->traits.kind_names
                                      : std::vector<std::string>();
}

std::int64_t Summary::executions() const {
  std::int64_t total = 0;
  for (const auto& entry : stints) total += entry.second.executions;
  return total;
}

double Summary::seconds() const {
  double total = 0;
  for (const auto& entry : stints) total += entry.second.seconds;
  return total;
}

Summary Summary::of_present_text() const {
  Summary present{.stints = stints};
  std::erase_if(present.stints,
                [&](const auto& entry) { return !text.empty() && entry.second.text != text; });
  return present;
}

bool Summary::counts(const Finding& finding) const {
  return !finding.fixed && finding.target.fault == tested.value_or(finding.target.fault);
}

const Finding* Summary::leading_finding() const {
  const auto rank = [](const Finding& one) {
    return std::pair(!one.doubt.empty(), one.input.size());
  };
  const Finding* leader = nullptr;
  for (const Finding& finding : findings) {
    if (!counts(finding)) continue;
    if (leader == nullptr || rank(finding) < rank(*leader)) leader = &finding;
  }
  return leader;
}

Verdict Summary::verdict() const {
  const Finding* leader = leading_finding();
  return leader == nullptr ? Verdict::pass : leader->final_verdict();
}

std::int64_t Summary::open_findings() const {
  return std::ranges::count_if(findings, [&](const Finding& one) { return counts(one); });
}

bool Summary::lacks_verdict() const {
  return verdict() == Verdict::pass && (executions() == 0 || state == "failed");
}

std::string summary_json(const Summary& summary) {
  Json findings = Json::array();
  for (const Finding& finding : summary.findings) findings.push_back(json_of(finding));
  return text_of({{"format", kFormat},
                  {"verdict", summary.lacks_verdict() ? Json() : Json(name_of(summary.verdict()))},
                  {"state", summary.state},
                  {"subject", summary.subject},
                  {"problem", summary.subject.problem},
                  {"tested", summary.tested ? Json(*summary.tested) : Json()},
                  {"text", summary.text},
                  {"notes", summary.notes},
                  {"canary_caught", summary.canary_caught},
                  {"executions", summary.executions()},
                  {"seconds", summary.seconds()},
                  {"features", summary.features},
                  {"corpus_files", summary.corpus_files},
                  {"restarts", summary.restarts},
                  {"landmarks", summary.landmarks},
                  {"stints", summary.stints},
                  {"history", summary.history},
                  {"findings", findings}});
}

Summary read_summary_json(const std::string& text, const os::Path& file,
                          const search::SharedPuzzle& default_puzzle) {
  return parse(text, file, [&](const Json& json) {
    Summary summary{.default_puzzle = default_puzzle};
    json.at("state").get_to(summary.state);
    json.at("canary_caught").get_to(summary.canary_caught);
    summary.subject = json.value("subject", SubjectRecord{});
    summary.subject.problem = json.value("problem", ProblemRecord{});
    summary.stints = stints_in(json.at("stints"), summary.subject, *default_puzzle);
    summary.text = json.value("text", "");
    json.at("features").get_to(summary.features);
    json.at("corpus_files").get_to(summary.corpus_files);
    json.at("restarts").get_to(summary.restarts);
    json.at("landmarks").get_to(summary.landmarks);
    json.at("history").get_to(summary.history);
    if (summary.subject.kind.empty())
      summary.subject = subject_named_by(summary.stints, *default_puzzle);
    if (!json.value("tested", Json()).is_null()) summary.tested = json["tested"].get<std::string>();
    summary.notes = json.value("notes", summary.notes);
    return summary;
  });
}

std::string finding_json(const Finding& finding) { return text_of(json_of(finding)); }

Finding read_finding_json(const std::string& text, const os::Path& file,
                          const search::Puzzle& default_puzzle) {
  return parse(text, file, [&](const Json& json) {
    Finding finding{file.parent_path().filename()};
    json.at("target").get_to(finding.target.kind);
    json.at("fault").get_to(finding.target.fault);
    finding.verdict = verdict_named(json.at("verdict").get<std::string>()).value_or(Verdict::crash);
    json.at("signature").get_to(finding.signature);
    json.at("actual").get_to(finding.actual);
    json.at("found_after").get_to(finding.found_after);
    json.at("minimized").get_to(finding.minimized);
    json.at("fixed").get_to(finding.fixed);
    finding.detail =
        json.value("detail", finding.signature.substr(finding.signature.find(' ') + 1));
    finding.proved_smallest = json.value("proved_smallest", false);
    finding.text = json.value("text", "");
    finding.doubt = json.value("doubt", "");
    finding.puzzle_version = json.value("puzzle_version", "");
    if (!json.value("facts", Json()).is_null()) finding.facts = json["facts"].get<CaseFacts>();
    finding.diagnosis = diagnosis_in(json.value("diagnosis", Json()), default_puzzle);
    return finding;
  });
}

}  // namespace snakecheck::fuzz
