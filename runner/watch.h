// A program's variables, line by line, as its language's own tracing or debugger shows them.
//
// Each language that can be watched has a watcher, which is the whole of its watched build. It
// reads two numbers from the file kWatchSettings: how often a line is watched at most, and the only
// line to watch, or 0. Just before a watched line runs, it prints a line of its own to standard
// output:
//
//     @@watch [LINE, DEPTH, {"NAME": VALUE, ...}]
//
// DEPTH is any number that is greater within a call than in its caller. Then come the variables
// that have changed, with null for one that has left the scope or cannot be shown. A value is JSON:
// any container is a list, a map is a list of pairs, and a record is an object. A long list that
// ends in equal items has only the first of them, and then "...".
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "runner/runner.h"

namespace snakecheck {

inline constexpr const char* kWatchSettings = "snakecheck_watch.txt";

struct Value {
  enum class Kind : std::uint8_t { whole_number, other_scalar, list, record };

  Kind kind = Kind::other_scalar;
  std::int64_t number = 0;
  std::string text{};  // Of a scalar, as JSON.
  std::vector<Value> items{};
  std::vector<std::string> names{};  // Of a record's items.
  bool repeats_last = false;

  bool is_scalar() const { return kind == Kind::whole_number || kind == Kind::other_scalar; }

  // Null unless it is a list with such an item.
  const Value* at(std::int64_t index) const;

  std::string shown() const;
};

// A record's fields are variables too, as `snake.body`. An unchanged value is the same object.
using Variables = std::map<std::string, std::shared_ptr<const Value>>;

struct WatchedLine {
  int line;
  std::int64_t depth;
  Variables variables;  // Just before it ran.
};

struct WatchPlan {
  int most_hits;
  int only_line = 0;
};

// The runner must offer the watched build. A run that breaks a limit gives the lines up to then.
std::vector<WatchedLine> watch(Runner& runner, const std::string& input, WatchPlan plan);

// What a watcher has printed.
std::vector<WatchedLine> read_watch_log(const std::string& output);

}  // namespace snakecheck
