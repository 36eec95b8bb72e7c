#include "puzzles/snake/watch/divergence.h"

#include <algorithm>

#include "oracle/oracle.h"
#include "os/messages.h"
#include "puzzles/snake/picture.h"
#include "runner/excerpt.h"

namespace snakecheck::snake {
namespace {

using Moment = WatchedGame::Moment;

std::string heading_name(int heading) {
  return std::array{tr("right"), tr("down"), tr("left"), tr("up")}.at(heading);
}

std::string name_of_cell(const Role& role) {
  return role.column_variable.empty() ? role.variable
                                      : "(" + role.variable + ", " + role.column_variable + ")";
}

search::Divergence divergence_at(int second, const Role& role, int line, const std::string& why) {
  return {second, role.variable, line, why,
          second == 0 ? tr("Before the first move, at line {}: {}.", line, why)
                      : tr("In second {}, at line {}: {}.", second, line, why)};
}

// The line that last changed what `read` gives, in the round of the loop before a moment. If none
// did, the line of the moment. `read` gives nothing where the variable is out of scope.
int line_of_change(const WatchedGame& watched, const Moment& moment, const auto& read) {
  const int own_line = watched.lines[moment.place].line;
  int seen_since = moment.place;
  for (int place = moment.place - 1; place >= 0 && moment.state.second > 0; --place) {
    const auto value = read(watched.lines[place].variables);
    if (value && value != read(moment.variables)) {
      // Unless a call has only hidden it, a variable that left the scope was made anew.
      const bool is_call = watched.lines[place + 1].depth > watched.lines[place].depth;
      return watched.line_at_work(is_call ? place : seen_since - 1);
    }
    if (value) seen_since = place;
    if (watched.lines[place].line == own_line) break;
  }
  return own_line;
}

bool is_entered_after(const WatchedGame& watched, int second, Cell cell) {
  const auto has_head_there = [&](const State& state) { return state.body.front() == cell; };
  return oracle::play(watched.game).head == cell ||
         std::any_of(watched.states.begin() + second + 1, watched.states.end(), has_head_there);
}

std::string story_of_cell(const Role& role, const Moment& moment, Cell cell, bool is_extra) {
  const bool is_truly_there = std::ranges::count(role.true_cells(moment.state), cell) > 0;
  if (is_extra && is_truly_there)
    return tr("{} has {} more than once", role.variable, role.spelling_of(cell));
  std::string truth = is_extra ? tr("that cell is not body") : tr("that cell is body");
  if (role.lacks_head && cell == moment.state.body.front()) truth = tr("that cell is the head");
  if (role.part == Part::apples)
    truth = is_extra ? tr("that cell has no apple now") : tr("that cell has an apple");
  if (!role.mark.empty()) {
    return tr("{}{} is {}, but {}", role.variable, role.spelling_of(cell),
              role.entry_at(moment.variables, cell)->shown(), truth);
  }
  return is_extra ? tr("{} has {}, but {}", role.variable, role.spelling_of(cell), truth)
                  : tr("{} lacks {}, but {}", role.variable, role.spelling_of(cell), truth);
}

std::optional<search::Divergence> wrong_cell(const Learnt& learnt, const WatchedGame& watched,
                                             const Moment& moment) {
  const Role& role = learnt.role;
  const int side = watched.game.board_side;
  const std::vector<Cell> own = role.cells_in(moment.variables, side).value();
  const std::vector<Cell> truth = role.true_cells(moment.state);
  std::vector<Cell> differing;
  std::ranges::set_symmetric_difference(own, truth, std::back_inserter(differing));
  for (const Cell cell : differing) {
    if (!learnt.is_perfect && !is_entered_after(watched, moment.state.second, cell)) continue;
    const auto count_in = [&](const Variables& variables) {
      const auto cells = role.cells_in(variables, side);
      return cells ? std::optional(std::ranges::count(*cells, cell)) : std::nullopt;
    };
    const bool is_extra = std::ranges::count(own, cell) > std::ranges::count(truth, cell);
    return divergence_at(moment.state.second, role, line_of_change(watched, moment, count_in),
                         story_of_cell(role, moment, cell, is_extra));
  }
  return std::nullopt;
}

std::optional<search::Divergence> flaw_at(const Learnt& learnt, const WatchedGame& watched,
                                          const Moment& moment) {
  const Role& role = learnt.role;
  const State& state = moment.state;
  if (role.part == Part::body || role.part == Part::apples)
    return wrong_cell(learnt, watched, moment);
  if (role.is_one_cell()) {
    const std::vector<Cell> own = role.cells_in(moment.variables, 0).value();
    const auto cell_in = [&](const Variables& variables) { return role.cells_in(variables, 0); };
    const bool hides_its_order = role.coding.is_transposed && role.column_variable.empty();
    const std::string order = hides_its_order ? ", " + tr("with the column first") : "";
    const char* story = role.part == Part::head ? to_translate("{} is {}, but the head is at {}")
                                                : to_translate("{} is {}, but the tail is at {}");
    return divergence_at(state.second, role, line_of_change(watched, moment, cell_in),
                         tr(story, name_of_cell(role), role.spelling_of(own.front()),
                            role.spelling_of(role.true_cells(state).front())) +
                             order);
  }
  const std::int64_t own = role.number_in(moment.variables).value();
  const auto number_in = [&](const Variables& variables) { return role.number_in(variables); };
  const int heading = static_cast<int>(state.heading);
  return divergence_at(state.second, role, line_of_change(watched, moment, number_in),
                       role.part == Part::clock
                           ? tr("{} is {}, but by now the clock should be {}", role.variable, own,
                                state.second + role.clock_lead)
                           : tr("{} is {}, but the snake is heading {}, which is {}", role.variable,
                                own, heading_name(heading), role.by_heading[heading]));
}

// The last line of the loop's last round that also runs in other rounds, and is more than a brace.
int last_line_of_loop(const WatchedGame& failing, const WatchedGame& right, int first_line) {
  int last = first_line;
  for (int place = failing.hits.at(first_line).back(); place < std::ssize(failing.lines); ++place) {
    const int line = failing.lines[place].line;
    if (std::abs(right.hits_of(line) - right.end_time()) <= 1 &&
        trimmed(line_of(failing.source, line)).size() > 1)
      last = line;
  }
  return last;
}

// The line at which a variable first changes in a round of the loop, or else the round's first
// line.
int line_of_first_change(const WatchedGame& watched, const Role& role, Viewpoint::Round round) {
  const auto value_at = [&](int place) {
    const Variables& variables = watched.lines.at(place).variables;
    return variables.contains(role.variable) ? variables.at(role.variable)->shown() : "";
  };
  for (int place = round.begin; place < round.end && place + 1 < std::ssize(watched.lines);
       ++place) {
    if (value_at(place + 1) != value_at(place) && !value_at(place + 1).empty() &&
        !value_at(place).empty())
      return watched.line_at_work(place);
  }
  return watched.lines[round.begin].line;
}

// The index of a ring also counts the seconds, until it wraps, and the list that the apples were
// read into keeps those that are eaten. Neither is a mistake while another variable is right.
bool has_right_holder(Part part, const std::vector<Learnt>& roles, const WatchedGame& watched,
                      int second) {
  if (part != Part::clock && part != Part::apples) return false;
  for (const Learnt& learnt : roles) {
    if (learnt.role.part != part) continue;
    for (const Moment& moment : learnt.viewpoint.moments_in(watched)) {
      if (moment.state.second == second &&
          learnt.role.is_right(moment.variables, moment.state, watched.game.board_side) == true)
        return true;
    }
  }
  return false;
}

bool is_ever_wrong(const Learnt& learnt, const WatchedGame& watched) {
  return std::ranges::any_of(learnt.viewpoint.moments_in(watched), [&](const Moment& moment) {
    return learnt.role.is_right(moment.variables, moment.state, watched.game.board_side) == false;
  });
}

// A list of apples that never changes may be meant so, with the eaten ones noted elsewhere. It is a
// mistake only if the snake goes wrong too.
bool may_be_meant_to_stay(const Learnt& learnt, const std::vector<Learnt>& roles,
                          const WatchedGame& watched) {
  if (learnt.role.part != Part::apples) return false;
  const auto moments = learnt.viewpoint.moments_in(watched);
  const auto cells_at = [&](const Moment& moment) {
    return learnt.role.cells_in(moment.variables, watched.game.board_side);
  };
  const auto has_changed = [&](const Moment& moment) {
    return cells_at(moment) != cells_at(moments.front());
  };
  const auto shows_a_wrong_snake = [&](const Learnt& other) {
    return (other.role.part == Part::body || other.role.part == Part::tail) &&
           is_ever_wrong(other, watched);
  };
  return std::ranges::none_of(moments, has_changed) &&
         std::ranges::none_of(roles, shows_a_wrong_snake);
}

// The rest of the report numbers cells from 1, as the puzzle does. A solution may not.
std::string in_both_numberings(Cell cell, const Coding& coding) {
  const Role head{
      .part = Part::head, .variable = "", .coding = {coding.base, coding.is_transposed}};
  const std::string own = head.spelling_of(cell);
  const std::string puzzles = cell_text(cell);
  return own == puzzles ? own : tr("{}, which the solution numbers {}", puzzles, own);
}

}  // namespace

std::optional<search::Divergence> first_wrong_variable(const std::vector<Learnt>& roles,
                                                       const WatchedGame& failing) {
  std::optional<search::Divergence> first;
  for (const Learnt& learnt : roles) {
    for (const Moment& moment : learnt.viewpoint.moments_in(failing)) {
      if (first && first->second <= moment.state.second) break;
      if (learnt.role.is_right(moment.variables, moment.state, failing.game.board_side)
              .value_or(true))
        continue;
      if (has_right_holder(learnt.role.part, roles, failing, moment.state.second)) break;
      if (may_be_meant_to_stay(learnt, roles, failing)) break;
      std::optional<search::Divergence> flaw = flaw_at(learnt, failing, moment);
      if (!flaw) continue;
      flaw->is_at_its_cause = flaw->line != learnt.viewpoint.line;
      first = flaw;
    }
  }
  return first;
}

std::optional<search::Divergence> wrong_ending(const std::vector<Learnt>& roles,
                                               const std::vector<WatchedGame>& right_games,
                                               const WatchedGame& failing,
                                               std::optional<int> answer) {
  const auto part_of = [](const Learnt& one) { return one.role.part; };
  auto witness = std::ranges::find(roles, Part::body, part_of);
  if (witness == roles.end()) witness = std::ranges::find(roles, Part::head, part_of);
  if (witness == roles.end() || right_games.empty() || !answer) return std::nullopt;
  const Role& role = witness->role;
  const Viewpoint& viewpoint = witness->viewpoint;
  const auto spare_rounds = [&](const WatchedGame& one) {
    return static_cast<int>(viewpoint.rounds_in(one).size()) - one.end_time();
  };
  const int spare = spare_rounds(right_games.front());
  const std::vector<Viewpoint::Round> rounds = viewpoint.rounds_in(failing);
  if (rounds.empty() || std::ranges::any_of(right_games, [&](const WatchedGame& one) {
        return spare_rounds(one) != spare;
      })) {
    return std::nullopt;
  }
  // Its answer must bear the count of rounds out, since the game may go on in another loop.
  const int own_end = static_cast<int>(rounds.size()) - spare;
  const Outcome truth = oracle::play(failing.game);
  if (own_end < truth.end_time && own_end == *answer && own_end > 0) {
    return divergence_at(own_end, role,
                         last_line_of_loop(failing, right_games.front(), viewpoint.loop.front()),
                         tr("its game ends, but the true snake survives this second"));
  }
  if (own_end <= truth.end_time || *answer <= truth.end_time) return std::nullopt;
  const std::string cell = in_both_numberings(truth.head, role.coding);
  return divergence_at(truth.end_time, role,
                       line_of_first_change(failing, role, rounds.at(truth.end_time - 1)),
                       truth.ending == Ending::wall
                           ? tr("its game goes on, but the true snake hits the wall at {}", cell)
                           : tr("its game goes on, but the true snake hits its body at {}", cell));
}

}  // namespace snakecheck::snake
