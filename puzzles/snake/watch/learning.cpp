#include "puzzles/snake/watch/learning.h"

#include <algorithm>
#include <iterator>
#include <set>

#include "core/text.h"
#include "oracle/oracle.h"
#include "runner/excerpt.h"

namespace snakecheck::snake {
namespace {

// More hits than seconds are watched, to see a game that goes on for too long.
constexpr int kSpareHits = 12;

struct Sample {
  WatchedGame::Moment moment;
  const Case& game;
};

using Samples = std::vector<Sample>;

std::vector<Coding> codings_for(const Value& value) {
  const bool is_one_number =
      value.kind == Value::Kind::whole_number ||
      (!value.items.empty() && value.items[0].kind == Value::Kind::whole_number);
  std::vector<Coding> codings;
  for (const int stride : {0, 100, 101, 102, 128, 256, 1000}) {
    for (const int base : {0, 1})
      codings.insert(codings.end(), {{base, false, stride}, {base, true, stride}});
    if (!is_one_number) break;
  }
  return codings;
}

void add_cell_roles(const std::string& name, const Value& value, const Sample& sample,
                    std::vector<Role>& roles) {
  const State& state = sample.moment.state;
  for (const Coding coding : codings_for(value)) {
    roles.push_back({.part = Part::head, .variable = name, .coding = coding});
    if (value.kind != Value::Kind::list) continue;
    for (const Part part : {Part::body, Part::apples}) {
      Role role{.part = part, .variable = name, .coding = coding};
      const Cell example =
          part == Part::body ? state.body[state.body.size() / 2] : state.apples.at(0);
      const Value* entry = role.entry_at(sample.moment.variables, example);
      for (const std::string& mark : {std::string(), entry == nullptr ? "" : entry->text}) {
        role.mark = mark;
        roles.push_back(role);
        if (part == Part::body) roles.emplace_back(role).lacks_head = true;
      }
    }
  }
}

void add_number_roles(const std::string& name, const Value& value, const Samples& samples,
                      std::vector<Role>& roles) {
  const WatchedGame::Moment& last = samples.back().moment;
  roles.push_back(
      {.part = Part::clock, .variable = name, .clock_lead = value.number - last.state.second});
  for (const auto& [other, column] : last.variables) {
    if (column->kind != Value::Kind::whole_number || other == name) continue;
    for (const int base : {0, 1}) {
      roles.push_back(
          {.part = Part::head, .variable = name, .column_variable = other, .coding = {base}});
    }
  }
  Role heading{.part = Part::heading, .variable = name};
  for (const Sample& sample : samples) {
    heading.by_heading[static_cast<int>(sample.moment.state.heading)] =
        heading.number_in(sample.moment.variables).value_or(0);
  }
  if (std::ranges::count(heading.by_heading, heading.by_heading[0]) < 4) roles.push_back(heading);
}

// Every way in which the variables of the last sample might hold a part of the game.
std::vector<Role> guesses_from(const Samples& samples) {
  std::set<Heading> headings;
  for (const Sample& sample : samples) headings.insert(sample.moment.state.heading);
  std::vector<Role> roles;
  for (const auto& [name, value] : samples.back().moment.variables) {
    add_cell_roles(name, *value, samples.back(), roles);
    // On a straight way, a column looks like a clock, and any constant like a row.
    if (value->kind == Value::Kind::whole_number && headings.size() == 4)
      add_number_roles(name, *value, samples, roles);
  }
  // Nor does one row show how far apart two rows are numbered.
  const auto needs_turns = [](const Role& role) {
    return role.is_one_cell() || role.coding.stride != 0;
  };
  if (headings.size() < 4) std::erase_if(roles, needs_turns);
  // Whatever might be the head might be the tail.
  for (std::size_t i = 0, count = roles.size(); i < count; ++i) {
    if (roles[i].part == Part::head) roles.emplace_back(Role(roles[i])).part = Part::tail;
  }
  return roles;
}

// An eaten apple that stays is a mistake, and the variable holds the apples all the same.
bool keeps_eaten_apples(const Role& role, const Sample& sample) {
  if (role.part != Part::apples) return false;
  const auto cells = role.cells_in(sample.moment.variables, sample.game.board_side);
  return cells == role.true_cells({.body = {}, .apples = sample.game.apples});
}

// The cells that the variable has and should not, or lacks.
std::vector<Cell> wrong_cells(const Role& role, const Sample& sample) {
  std::vector<Cell> wrong;
  std::ranges::set_symmetric_difference(
      role.cells_in(sample.moment.variables, sample.game.board_side).value(),
      role.true_cells(sample.moment.state), std::back_inserter(wrong));
  return wrong;
}

std::optional<Learnt> tried(const Role& role, const Viewpoint& viewpoint, const Samples& samples) {
  const bool may_miss = role.part == Part::body || role.part == Part::apples;
  const std::int64_t most_misses = may_miss ? std::ssize(samples) / 4 : 0;
  Learnt learnt{role, viewpoint, 0, true};
  std::int64_t unexplained = 0;
  bool was_ever_right = false;
  std::vector<Cell> stale;
  for (const Sample& sample : samples) {
    const std::optional<bool> is_right =
        role.is_right(sample.moment.variables, sample.moment.state, sample.game.board_side);
    if (!is_right) return std::nullopt;
    was_ever_right = was_ever_right || *is_right;
    if (*is_right) continue;
    // A cell of the body that goes wrong once may stay so for the rest of the game.
    const bool may_be_stale = role.part == Part::body && was_ever_right;
    const bool is_old_mistake = may_be_stale && wrong_cells(role, sample) == stale;
    if (may_be_stale) stale = wrong_cells(role, sample);
    if (!is_old_mistake && !keeps_eaten_apples(role, sample) && ++unexplained > most_misses)
      return std::nullopt;
    learnt.misses += sample.moment.state.second > 0 ? 1 : 0;
    learnt.is_perfect = false;
  }
  return learnt;
}

// The lines that run once a second in every game, in the order of their first hits. Those of the
// loop itself come before those of a function that it calls.
std::vector<Viewpoint> viewpoints_of(const std::vector<WatchedGame>& games) {
  const std::map<int, std::vector<int>>& hits = games.front().hits;
  std::vector<int> lines;
  for (const auto& entry : hits) {
    const auto runs_each_second = [&](const WatchedGame& one) {
      return std::abs(one.hits_of(entry.first) - one.end_time()) <= 1;
    };
    if (std::ranges::all_of(games, runs_each_second)) lines.push_back(entry.first);
  }
  std::ranges::sort(lines, {}, [&](int line) { return hits.at(line).front(); });
  std::vector<int> outermost_first = lines;
  std::ranges::stable_sort(outermost_first, {}, [&](int line) {
    return games.front().lines[hits.at(line).at(1)].depth;
  });
  std::vector<Viewpoint> viewpoints;
  for (const bool is_after_move : {false, true}) {
    for (const int line : outermost_first) {
      const auto is_of_its_loop = [&](int other) {
        return hits.at(other).at(1) > hits.at(line).front() &&
               hits.at(other).front() < hits.at(line).back();
      };
      Viewpoint& viewpoint = viewpoints.emplace_back(Viewpoint{line, {}, is_after_move});
      std::ranges::copy_if(lines, std::back_inserter(viewpoint.loop), is_of_its_loop);
    }
  }
  return viewpoints;
}

}  // namespace

WatchedGame::WatchedGame(Case played, Runner& runner)
    : game(std::move(played)), source(*runner.source()) {
  State state = oracle::start(game);
  do {
    states.push_back(state);
  } while (!oracle::step(game, state));
  lines = watch(runner, write_case(game), {.most_hits = end_time() + kSpareHits});
  for (int place = 0; place < std::ssize(lines); ++place) hits[lines[place].line].push_back(place);
}

int WatchedGame::hits_of(int line) const {
  return hits.contains(line) ? static_cast<int>(hits.at(line).size()) : 0;
}

int WatchedGame::line_at_work(int place) const {
  const int line = lines[place].line;
  if (trimmed(line_of(source, line)) != "}" || place + 1 == std::ssize(lines)) return line;
  for (int earlier = place; earlier >= 0; --earlier) {
    if (lines[earlier].depth <= lines[place + 1].depth) return lines[earlier].line;
  }
  return line;
}

std::vector<Viewpoint::Round> Viewpoint::rounds_in(const WatchedGame& watched) const {
  std::vector<Round> rounds;
  if (watched.hits_of(loop.front()) == 0) return rounds;
  const std::vector<int>& starts = watched.hits.at(loop.front());
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const bool is_last = i + 1 == starts.size();
    const Round round{starts[i], is_last ? static_cast<int>(watched.lines.size()) : starts[i + 1]};
    std::set<int> lines_run;
    bool has_returned = false;
    for (int place = round.begin; place < round.end; ++place) {
      lines_run.insert(watched.lines[place].line);
      has_returned = has_returned || watched.lines[place].depth < watched.lines[round.begin].depth;
    }
    const auto has_run = [&](int one) { return lines_run.contains(one); };
    // The end of the game cuts the last round short.
    if (is_last || 2 * std::ranges::count_if(loop, has_run) > std::ssize(loop)) {
      rounds.push_back(round);
    } else if (has_returned) {
      break;  // The first line is a helper's, which something other than the loop may call next.
    }
  }
  return rounds;
}

std::vector<WatchedGame::Moment> Viewpoint::moments_in(const WatchedGame& watched) const {
  std::vector<WatchedGame::Moment> moments;
  const std::vector<Round> rounds = rounds_in(watched);
  if (watched.hits_of(line) == 0 || rounds.empty()) return moments;
  for (const int place : watched.hits.at(line)) {
    const auto begun = std::ranges::upper_bound(rounds, place, {}, &Round::begin) - rounds.begin();
    if (begun > 0 && place >= rounds[begun - 1].end) continue;
    const auto second = is_after_move ? begun : begun - 1;
    if (second < 0 || second >= watched.end_time()) continue;
    if (!moments.empty() && moments.back().state.second == second) break;
    moments.push_back({place, watched.lines[place].variables, watched.states[second]});
  }
  return moments;
}

// Each leaves some apples uneaten, and has a last turn that is never played.
const std::vector<Case>& learning_games() {
  static const std::vector<Case> games{
      read_case("8 5 1 2 1 4 3 5 7 2 6 7 7 4 D 7 D 9 L 11 L 14 L 16 D 90 D"),
      read_case("7 5 2 3 3 3 3 2 1 7 6 1 8 2 D 4 D 6 L 8 L 12 L 15 L 17 L 90 L"),
      read_case("7 4 1 3 2 4 4 4 6 1 5 3 D 6 L 8 L 10 D 90 L"),
      read_case("8 4 1 3 3 7 5 4 8 1 7 6 D 10 D 15 D 18 D 22 D 24 D 90 D"),
      read_case("7 3 1 2 2 5 7 7 6 4 D 7 D 10 D 12 D 16 D 90 D"),
      read_case("7 2 2 2 7 1 7 4 D 7 D 9 L 11 L 14 L 16 D 90 D"),
      read_case("12 5 1 2 1 4 1 5 3 6 7 2 1 90 D"),
      read_case("9 3 1 3 4 2 1 4 1 90 L")};
  return games;
}

std::vector<Learnt> learn_roles(const std::vector<WatchedGame>& games) {
  std::map<std::pair<Part, std::string>, Learnt> best;
  const auto rank = [](const Learnt& one) { return std::pair(!one.is_perfect, one.misses); };
  for (const Viewpoint& viewpoint : viewpoints_of(games)) {
    Samples samples;
    for (const WatchedGame& watched : games) {
      for (const WatchedGame::Moment& moment : viewpoint.moments_in(watched))
        samples.push_back({moment, watched.game});
    }
    if (samples.empty()) continue;
    for (const Role& role : guesses_from(samples)) {
      const std::optional<Learnt> learnt = tried(role, viewpoint, samples);
      if (!learnt) continue;
      Learnt& held = best.emplace(std::pair(role.part, role.variable), *learnt).first->second;
      if (rank(*learnt) < rank(held)) held = *learnt;
    }
  }
  std::vector<Learnt> all;
  for (const auto& entry : best) all.push_back(entry.second);
  return all;
}

}  // namespace snakecheck::snake
