#include <algorithm>

#include <fmt/core.h>

#include "cli/junit.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "os/files.h"
#include "props/run_properties.h"
#include "subjects/engines.h"

namespace snakecheck::cli {
namespace {

struct Suite {
  const Arguments& arguments;
  Subject subject;
  PropertyOptions options;

  std::string replay(const PropertyResult& result) const {
    os::Arguments words = subject_words(arguments, std::nullopt);
    words.insert(words.begin(), {arguments.program().path, "props"});
    words.insert(words.end(),
                 {"--filter", std::string(result.name), "--seed", std::to_string(options.seed),
                  "--cases", std::to_string(options.cases)});
    return os::join_command(words);
  }

  std::string account(const PropertyResult& result) const {
    return (result.counterexample ? counterexample_text(*result.counterexample)
                                  : result.model_failure) +
           "\nreplay    " + replay(result) + "\n";
  }

  void print_result(const PropertyResult& result) const {
    if (!result.skipped.empty()) {
      return print_line(fmt::format("skip  {:<42}{}", result.name, result.skipped));
    }
    print(result.failed() ? "FAIL" : "ok  ", result.failed() ? Tone::bad : Tone::good);
    const std::optional<Counterexample>& found = result.counterexample;
    print_line(fmt::format(
        "  {:<42}{}", result.name,
        found ? fmt::format("{} on case {}", name_of(result.verdict()), grouped(found->found_after))
              : counted(result.runs, "case")));
    if (result.failed()) print_line("\n" + account(result));
  }

  Json json(const std::vector<PropertyResult>& results) const {
    Result whole;
    Json list = Json::array();
    for (const PropertyResult& result : results) {
      if (!whole.counterexample && result.counterexample) {
        whole.counterexample = result.counterexample;
        whole.counterexample->found_after += whole.runs;
      }
      whole.runs += result.runs;
      const char* status = result.skipped.empty() ? "passed" : "skipped";
      list.push(Json::object({{"name", result.name},
                              {"status", result.failed() ? "failed" : status},
                              {"runs", result.runs},
                              {"detail", result.skipped + result.model_failure},
                              {"counterexample", counterexample_json(result.counterexample)},
                              {"replay", result.failed() ? Json(replay(result)) : Json()}}));
    }
    Json all = result_json(whole, options.seed).set("properties", list);
    if (!whole.counterexample && std::ranges::any_of(results, &PropertyResult::failed)) {
      all.set("verdict", name_of(Verdict::wrong_answer));
    }
    return all;
  }
};

// A whole name means that property alone, though it be part of another's.
std::vector<Property> chosen_properties(const Arguments& arguments) {
  const std::string filter = arguments.text("filter").value_or("");
  std::vector<Property> chosen;
  for (const Property& property : properties()) {
    if (property.name == filter) return {property};
    if (property.name.find(filter) != std::string_view::npos) chosen.push_back(property);
  }
  if (chosen.empty()) arguments.refuse("filter", "part of a name that --list shows");
  return chosen;
}

ExitCode run(const Arguments& arguments) {
  const Fault* fault = fault_of(arguments);
  const Suite suite{arguments,
                    fault != nullptr ? fault->subject() : default_subject(),
                    {seed_of(arguments), arguments.count("cases").value_or(PropertyOptions{}.cases),
                     fault != nullptr}};
  const Crew crew = crew_of(arguments);
  std::vector<PropertyResult> results;
  for (const Property& property : chosen_properties(arguments)) {
    if (arguments.has("list")) {
      print_line(property.name);
      continue;
    }
    results.push_back(run_property(property, suite.subject, suite.options, crew));
    if (!arguments.has("json")) suite.print_result(results.back());
  }
  if (arguments.has("list")) return kNothingFound;

  const auto failed = std::ranges::count_if(results, &PropertyResult::failed);
  const auto skipped =
      std::ranges::count_if(results, [](const auto& r) { return !r.skipped.empty(); });
  if (skipped == std::ssize(results))
    arguments.refuse("filter", "a property that applies to the subject");
  if (const std::optional<std::string> file = arguments.text("junit")) {
    os::write_file(*file,
                   junit_xml(results, suite.subject.name, suite.options.seed,
                             [&](const PropertyResult& result) { return suite.account(result); }));
  }
  print_line(arguments.has("json") ? suite.json(results).text()
                                   : fmt::format("\n{} passed, {} failed, {} skipped: {} (seed {})",
                                                 std::ssize(results) - failed - skipped, failed,
                                                 skipped, suite.subject.name, suite.options.seed));
  return failed > 0 ? kFinding : kNothingFound;
}

}  // namespace

Command props_command() {
  return {"props",
          "",
          "Run the property suites, for CI.",
          "props --cases 100000 --junit props.xml",
          {kFault,
           {"cases", "N", "cases for each property; the slow ones take a share (default: 20000)"},
           {"filter", "TEXT", "run only the properties with this in their name"},
           {"list", "", "list the properties instead"},
           {"junit", "FILE", "also write the results as JUnit XML"},
           kSeed,
           kJobs,
           kJson},
          run};
}

}  // namespace snakecheck::cli
