#include "explain/fix/value_search.h"

#include <algorithm>
#include <set>

#include <re2/re2.h>

#include "explain/fix/expressions.h"
#include "explain/rules/parts.h"
#include "os/parallel.h"
#include "runner/watch.h"
#include "search/tokens.h"

namespace snakecheck::fix {
namespace {

constexpr std::size_t kRuns = 5;
constexpr std::size_t kMostSites = 10;
constexpr std::size_t kMostOperands = 7;

struct Site {
  Range range;
  std::vector<std::vector<double>> angelic{};  // For each run, the constants that mend it there.
};

// Small numbers, the first of the right answer, and those around the first of the input.
std::set<std::string> constants_for(const search::Input& input, const std::string& expected) {
  std::set<std::string> constants;
  for (int number = -1; number <= 10; ++number) constants.insert(std::to_string(number));

  static const RE2 number(R"((-?\b(?:0|[1-9]\d{0,8})(?:\.\d{1,9})?)\b)");
  std::string found;
  re2::StringPiece rest(expected);
  for (int i = 0; i < 2 && RE2::FindAndConsume(&rest, number, &found); ++i) constants.insert(found);
  rest = input.text();
  for (int i = 0; i < 3 && RE2::FindAndConsume(&rest, number, &found); ++i) {
    for (const int step : {-1, 0, 1}) constants.insert(std::to_string(std::stoi(found) + step));
  }
  return constants;
}

// Adds one run, and keeps only the sites in which some constant mends it.
void add_run(const Program& program, const VariantBuilder& builder, const search::Input& input,
             int jobs, const std::function<bool()>& has_time, std::vector<Site>& sites) {
  const std::set<std::string> constants = constants_for(input, builder.original()(input).expected);
  std::vector<Candidate> probes;
  for (const Site& site : sites) {
    for (const std::string& constant : constants)
      probes.push_back({{program.replacing(site.range, "(" + constant + ")")}, 0});
  }
  std::vector<std::uint8_t> mends(probes.size());
  const std::vector<std::vector<int>> batches = builder.batches(probes);
  os::in_parallel(std::ssize(batches), jobs, [&](std::int64_t batch) {
    builder.build(probes, batches[batch], [&](int probe, const Variant& variant) {
      mends[probe] = variant(input).failed() ? 0 : 1;
      return has_time();
    });
    return has_time();
  });
  auto mended = mends.begin();
  for (Site& site : sites) {
    std::vector<double>& values = site.angelic.emplace_back();
    for (const std::string& constant : constants) {
      if (*mended++ != 0) values.push_back(std::stod(constant));
    }
  }
  std::erase_if(sites, [](const Site& site) { return site.angelic.back().empty(); });
}

// The variables that hold one number whenever a run reaches the place, the nearest first.
std::vector<Expression> operands_at(const Program& program, Range place,
                                    const std::vector<std::vector<WatchedLine>>& runs) {
  const Statement& statement = *program.outline.statement_at(place.first);
  const auto is_there = [&](const WatchedLine& one) {
    return one.line >= program.tokens.line_at(program.tokens[statement.range.first].begin) &&
           one.line <= program.tokens.line_at(program.tokens[place.first].begin);
  };
  std::vector<Expression> operands;
  for (const std::string& name : texts_of_kind(program, "variable", place, place.first)) {
    Expression operand{name, {}};
    for (const std::vector<WatchedLine>& run : runs) {
      const auto line = std::ranges::find_if(run, is_there);
      if (line == run.end() || !line->variables.contains(name)) break;
      const Value& value = *line->variables.at(name);
      const auto differs = [&](const WatchedLine& one) {
        return one.line == line->line && one.variables.contains(name) &&
               one.variables.at(name)->text != value.text;
      };
      if (std::any_of(line, run.end(), differs)) break;
      if (const auto number = search::real_number(value.text))
        operand.values.push_back(static_cast<double>(*number));
      operand.is_whole = operand.is_whole && value.kind == Value::Kind::whole_number;
    }
    if (operand.values.size() == runs.size() && operands.size() < kMostOperands)
      operands.push_back(operand);
  }
  return operands;
}

}  // namespace

std::vector<Candidate> candidates_by_values(Runner& solution, const code::Outline& outline,
                                            const VariantBuilder& builder,
                                            const std::vector<search::Input>& failing, int jobs,
                                            const std::function<bool()>& has_time) {
  if (failing.size() < kRuns || !solution.offers(Build::watched)) return {};
  const search::Constants no_constants;
  const Program program(outline, no_constants);
  std::vector<Site> sites;
  for (const char* kind : {"number", "value"}) {
    for (const Range range : program.parts_of_kind(kind)) {
      if (!builder.needs_own_build({{program.replacing(range, "0")}, 0})) sites.push_back({range});
    }
  }
  std::vector<search::Input> inputs;
  for (std::size_t i = 0; i < kRuns && !sites.empty(); ++i) {
    inputs.push_back(failing[failing.size() - 1 - i * failing.size() / kRuns]);
    add_run(program, builder, inputs.back(), jobs, has_time, sites);
  }
  if (sites.empty() || !has_time()) return {};
  sites.resize(std::min(sites.size(), kMostSites));

  const std::shared_ptr<Runner> watched = solution.with_text(outline.tokens.text(), false);
  std::vector<std::vector<WatchedLine>> runs(kRuns);
  os::in_parallel(kRuns, jobs, [&](std::int64_t i) {
    runs[i] = watch(*watched, inputs[i].text(), {.most_hits = 3});
    return true;
  });
  std::vector<Candidate> candidates;
  for (const auto& [range, angelic] : sites) {
    const bool needs_brackets = outline.tokens.is(range.first - 1, {"-", "*", "/", "//", "%"}) ||
                                outline.tokens.is(range.last + 1, {"*", "/", "//", "%"});
    for (const std::string& text : expressions_giving(angelic, operands_at(program, range, runs),
                                                      program.is_python() ? "//" : "/")) {
      candidates.push_back({{program.replacing(range, needs_brackets ? "(" + text + ")" : text)},
                            kGuess - 1,
                            "value-search"});
    }
  }
  std::ranges::stable_sort(candidates, {},
                           [](const Candidate& one) { return one.edits.front().text.size(); });
  return candidates;
}

}  // namespace snakecheck::fix
