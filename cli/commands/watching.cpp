#include "cli/commands/watching.h"

#include <set>
#include <sstream>

#include <fmt/ranges.h>

#include "os/errors.h"
#include "os/messages.h"
#include "runner/excerpt.h"
#include "runner/watch.h"

namespace snakecheck::cli {
namespace {

constexpr int kMostHits = 200;

std::vector<std::string> names_in(const std::string& list) {
  std::vector<std::string> names;
  std::istringstream stream(list);
  for (std::string name; std::getline(stream >> std::ws, name, ',');) names.push_back(name);
  return names;
}

}  // namespace

std::vector<WatchedValues> watch_chosen(const Arguments& arguments, Runner& runner,
                                        const std::string& input) {
  if (!runner.offers(Build::watched)) {
    throw InputError(fmt::format("--watch needs a file in C, C++, Python, Java or JavaScript\n{}",
                                 fmt::join(runner.notes(), "\n")));
  }
  const int only_line = static_cast<int>(arguments.count("at", 1, 1'000'000).value_or(0));
  const std::vector<std::string> names = names_in(arguments.text("watch").value());
  std::vector<WatchedValues> rows;
  std::set<std::string> seen;
  for (const WatchedLine& watched : watch(runner, input, {kMostHits, only_line})) {
    WatchedValues row{watched.line, {}};
    for (const auto& entry : watched.variables) seen.insert(entry.first);
    for (const std::string& name : names) {
      if (watched.variables.contains(name))
        row.values.emplace_back(name, watched.variables.at(name)->shown());
    }
    const bool is_news = !row.values.empty() && (rows.empty() || rows.back().values != row.values);
    if (only_line != 0 || is_news) rows.push_back(row);
  }
  if (only_line != 0 && rows.empty())
    arguments.refuse("at", "a line with code that runs on this input");
  for (const std::string& name : names) {
    if (!seen.contains(name))
      arguments.refuse("watch", fmt::format("some of {}", fmt::join(seen, ",")));
  }
  return rows;
}

std::string watched_text(const std::vector<WatchedValues>& rows) {
  std::string text =
      tr("Its variables just before a line runs, at most {} times for each line:", kMostHits) +
      "\n";
  for (const WatchedValues& row : rows) {
    text += fmt::format("{:>6}", row.line);
    for (const auto& [name, value] : row.values)
      text += fmt::format("  {} = {}", name, abridged(value));
    text += "\n";
  }
  return text;
}

Json watched_json(const std::vector<WatchedValues>& rows) {
  Json all = Json::array();
  for (const WatchedValues& row : rows) {
    Json values = Json::object({});
    for (const auto& [name, value] : row.values) values[name] = value;
    all.push_back(Json::object({{"line", row.line}, {"values", values}}));
  }
  return all;
}

}  // namespace snakecheck::cli
