#include "runner/watch.h"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace snakecheck {
namespace {

using OrderedJson = nlohmann::ordered_json;

constexpr std::string_view kWatchMark = "@@watch ";
constexpr int kDeepestField = 2;

Value value_of(const OrderedJson& json) {
  if (json.is_number_integer()) {
    const auto number = json.get<std::int64_t>();
    return {Value::Kind::whole_number, number, std::to_string(number)};
  }
  if (json.is_primitive()) return {.text = json.dump()};
  Value value{.kind = json.is_array() ? Value::Kind::list : Value::Kind::record};
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (json.is_object()) value.names.push_back(item.key());
    value.items.push_back(value_of(*item));
  }
  value.repeats_last = json.is_array() && json.size() > 1 && json.back() == "...";
  if (value.repeats_last) value.items.pop_back();
  return value;
}

void set_variable(Variables& variables, const std::string& name,
                  const std::shared_ptr<const Value>& value, int depth) {
  variables[name] = value;
  for (std::size_t i = 0; i < value->names.size() && depth < kDeepestField; ++i) {
    set_variable(variables, name + "." + value->names[i], {value, &value->items[i]}, depth + 1);
  }
}

}  // namespace

const Value* Value::at(std::int64_t index) const {
  if (kind != Kind::list || index < 0) return nullptr;
  if (index < std::ssize(items)) return &items[index];
  return repeats_last ? &items.back() : nullptr;
}

std::string Value::shown() const {
  if (is_scalar()) return text;
  std::string inside;
  for (std::size_t i = 0; i < items.size(); ++i) {
    inside += (i > 0 ? ", " : "") + (names.empty() ? "" : names[i] + ": ") + items[i].shown();
  }
  return kind == Kind::record ? "{" + inside + "}" : "[" + inside + (repeats_last ? ", ...]" : "]");
}

std::vector<WatchedLine> read_watch_log(const std::string& output) {
  std::vector<WatchedLine> lines;
  Variables variables;
  std::istringstream stream(output);
  for (std::string row; std::getline(stream, row);) {
    if (!row.starts_with(kWatchMark)) continue;
    const OrderedJson json = OrderedJson::parse(row.substr(kWatchMark.size()), nullptr, false);
    // What follows a torn line would rest on changes that we have not seen.
    const bool is_whole = json.is_array() && json.size() == 3 && json[0].is_number() &&
                          json[1].is_number() && json[2].is_object();
    if (!is_whole) break;
    for (auto change = json[2].begin(); change != json[2].end(); ++change) {
      std::erase_if(variables, [&](const auto& entry) {
        return entry.first == change.key() || entry.first.starts_with(change.key() + ".");
      });
      if (change->is_null()) continue;
      set_variable(variables, change.key(), std::make_shared<const Value>(value_of(*change)), 0);
    }
    lines.push_back({json[0].get<int>(), json[1].get<std::int64_t>(), variables});
  }
  return lines;
}

std::vector<WatchedLine> watch(Runner& runner, const std::string& input, WatchPlan plan) {
  const std::string settings = fmt::format("{} {}\n", plan.most_hits, plan.only_line);
  const std::array<NamedText, 1> files{{{kWatchSettings, settings}}};
  return read_watch_log(
      runner.run({.input = input, .files = files}, {Build::watched, Start::fresh}).output);
}

}  // namespace snakecheck
