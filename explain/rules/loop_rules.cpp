// Rules for loops, and for the values that they build up.
#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/rules/expressions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/rewrite.h"
#include "explain/rules/rules.h"
#include "explain/rules/terms.h"

namespace snakecheck::fix {
namespace {

bool is_for(const Program& program, const Statement& statement) {
  return statement.kind == Statement::Kind::loop &&
         program.tokens.is(statement.range.first, {"for"});
}

// The `for` loop that is all of another one's body, if there is one.
const Statement* only_loop_in(const Program& program, const Statement* loop) {
  if (loop == nullptr || !is_for(program, *loop)) return nullptr;
  const std::vector<const code::Block*> blocks = program.blocks_of(*loop);
  if (blocks.size() != 1 || blocks[0]->statements.size() != 1) return nullptr;
  const Statement& inner = program.outline.statements[blocks[0]->statements.front()];
  return is_for(program, inner) ? &inner : nullptr;
}

Range header_of(const Program& program, const Statement& loop) {
  const int first = loop.range.first + 1;
  return {first, program.is_python() ? program.tokens.find(loop.range, {":"}) - 1
                                     : program.tokens[first].partner};
}

// Whether a loop computes an entry of a table from another of the same. Only then does its order
// matter.
bool links_entries(const Program& program, const Statement& loop) {
  const code::Tokens& tokens = program.tokens;
  return std::ranges::any_of(assignments_of(program), [&](const Assignment& one) {
    if (!loop.range.holds(one.sign) || !tokens.is(one.target.last, {"]"})) return false;
    for (int place = one.value.first; place <= one.value.last; ++place) {
      if (tokens.word(place) == tokens.word(one.target.first)) return true;
    }
    return false;
  });
}

// `for (int i = first; i < end; ++i)`, with `<=`, `>` or `>=` too.
struct CountingLoop {
  Range start;
  int sign;
  Range bound;
  int step;
};

std::optional<CountingLoop> counting_loop(const Program& program, const Statement& loop) {
  const code::Tokens& tokens = program.tokens;
  const Range start = code::start_of_for(tokens, loop);
  if (start.first > start.last) return std::nullopt;
  const Range header = header_of(program, loop);
  const std::vector<Range> parts = tokens.split({header.first + 1, header.last - 1}, {";"});
  if (parts.size() != 3 || !tokens.is(parts[1].first + 1, {"<", "<=", ">", ">="}))
    return std::nullopt;
  const CountingLoop counting{{tokens.find(start, {"="}) + 1, start.last},
                              parts[1].first + 1,
                              {parts[1].first + 2, parts[1].last},
                              tokens.find(parts[2], {"++", "--"})};
  if (counting.start.first > start.last || counting.step > parts[2].last) return std::nullopt;
  return counting;
}

Change reversed(const Program& program, const CountingLoop& loop) {
  const code::Tokens& tokens = program.tokens;
  const bool goes_up = tokens.is(loop.step, {"++"});
  const std::string last = tokens.is(loop.sign, {"<=", ">="})
                               ? tokens.text(loop.bound)
                               : program.plus(loop.bound, goes_up ? -1 : 1);
  return {program.replacing(loop.start, last),
          program.replacing({loop.sign, loop.bound.last},
                            (goes_up ? ">= " : "<= ") + tokens.text(loop.start)),
          program.replacing(loop.step, goes_up ? "--" : "++")};
}

// The arguments of Python's `range` for the same numbers in the other order. Empty for other steps.
std::string reversed_range(const Program& program, const std::vector<Range>& items) {
  if (items.size() == 1) return program.plus(items[0], -1) + ", -1, -1";
  if (items.size() == 2)
    return program.plus(items[1], -1) + ", " + program.plus(items[0], -1) + ", -1";
  if (items.size() != 3 || program.tokens.text(items[2]) != "-1") return "";
  return program.plus(items[1], 1) + ", " + program.plus(items[0], 1);
}

// The opposites of the flags on which a loop's own body leaves it.
std::vector<std::string> reasons_to_stay(const Program& program, const Statement& loop) {
  std::vector<std::string> reasons;
  for (const auto& [range, number] : program.outline.conditions) {
    const Statement& statement = program.outline.statements[number];
    const int owner = program.outline.block_of(statement).owner;
    if (range.last - range.first > 2 || !program.names.fit(range, loop.range.last + 1)) continue;
    if (statement.kind == Statement::Kind::branch && owner != code::kNone &&
        &program.outline.statements[owner] == &loop)
      reasons.push_back(negated(program, range));
  }
  return reasons;
}

}  // namespace

// The least or the greatest so far must start beyond every value.
Changes extreme_starts(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::string extreme = program.is_python() ? "10**18" : "1000000000";
  Changes found;
  for (const int place : program.places) {
    if (!tokens.is(place, code::Token::Kind::number)) continue;
    const Statement& statement = *program.outline.statement_at(place);
    const bool is_assigned = tokens.is(place - 1, {"="}) && !statement.has_blocks &&
                             (tokens.is(place + 1, {";", ","}) || statement.range.last == place);
    const bool fills_a_table =
        (tokens.is(place - 1, {","}) && tokens.is(place + 1, {")"})) ||
        (tokens.is(place - 1, {"["}) && tokens.is(place + 2, {"*"}) && program.is_python());
    if (!is_assigned && !(fills_a_table && tokens.is(place, {"0"}))) continue;
    for (const char* sign : {"-", ""}) found.push_back({program.replacing(place, sign + extreme)});
  }
  return found;
}

Changes kept_values(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::string library = tokens.is_in({"java", "javascript"}) ? "Math." : "";
  Changes found;
  for (const auto& [whole, target, sign, value] : assignments_of(program)) {
    const Statement& statement = *program.outline.statement_at(sign);
    if (!tokens.is(sign, {"="}) || !program.is_simple(statement) ||
        !program.names.repeats(program.outline.block_of(statement)) ||
        tokens.find(value, {"=", ",", "?"}) <= value.last)
      continue;
    const std::string old = tokens.text(target);
    const std::string now = tokens.text(value);
    for (const char* best : {"max", "min"}) {
      found.push_back(
          {program.replacing(value, fmt::format("{}{}({}, {})", library, best, old, now))});
    }
    for (const char* joint : {conjunction(program), disjunction(program)})
      found.push_back(with_term_before(program, value, old, joint));
  }
  return found;
}

// A loop changes places with the one inside it, or with the one inside that.
Changes swapped_loops(const Program& program) {
  Changes found;
  for (const Statement& outer : program.outline.statements) {
    const Statement* middle = only_loop_in(program, &outer);
    if (middle == nullptr || !links_entries(program, outer)) continue;
    for (const Statement* inner : {only_loop_in(program, middle), middle}) {
      if (inner != nullptr)
        found.push_back(program.swapping(header_of(program, outer), header_of(program, *inner)));
    }
  }
  return found;
}

// A best value that was never improved on stands for "there is none".
Changes answers_for_none(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  static const RE2 is_huge(R"(Infinity|inf|INF|MAX|maxsize|\de\d|\d{6}|\*\* ?\d)");
  Changes found;
  for (const auto& [whole, target, sign, value] : assignments_of(program)) {
    if (!RE2::PartialMatch(tokens.text(value), is_huge) || !program.names.is_variable(target.last))
      continue;
    const std::string name(tokens.word(target.last));
    for (const int place : program.places) {
      const bool is_answer = tokens.is(place - 1, {"<<", "return"}) ||
                             tokens.is(place - 2, {"print", "println", "log"}) ||
                             tokens.is(place - 4, {"printf"});
      if (tokens.word(place) != name || !is_answer) continue;
      const char* form =
          program.is_python() ? "{2} if {0} == {1} else {0}" : "({0} == {1} ? {2} : {0})";
      for (const int none : {-1, 0})
        found.push_back({program.replacing(
            place, fmt::format(fmt::runtime(form), name, tokens.text(value), none))});
    }
  }
  return found;
}

Changes reversed_loops(const Program& program) {
  Changes found;
  for (const Statement& loop : program.outline.statements) {
    if (!is_for(program, loop)) continue;
    static const RE2 removes(R"(remove|erase|pop|\bdel\b)");
    if (!links_entries(program, loop) &&
        !RE2::PartialMatch(program.tokens.text(loop.range), removes))
      continue;
    if (const std::optional<CountingLoop> counting = counting_loop(program, loop))
      found.push_back(reversed(program, *counting));
    const Range header = header_of(program, loop);
    const int open = program.tokens[header.last].partner;
    if (!program.is_python() || !program.tokens.is(open - 1, {"range"})) continue;
    const std::string arguments = reversed_range(program, code::items_of(program.tokens, open));
    if (!arguments.empty())
      found.push_back({program.replacing({open + 1, header.last - 1}, arguments)});
  }
  return found;
}

// A loop up to a moment is written as one for a duration. What it counts up has begun earlier.
Changes remaining_counts(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Assignment& step : assignments_of(program)) {
    const bool counts_up = tokens.is(step.sign, {"++"}) ||
                           (tokens.is(step.sign, {"+="}) && tokens.text(step.value) == "1");
    const int number = program.outline.block_of(*program.outline.statement_at(step.sign)).loop;
    if (!counts_up || number == code::kNone) continue;
    const Statement& loop = program.outline.statements[number];
    if (!is_for(program, loop) || !program.names.fit(step.target, loop.range.first)) continue;
    const std::string counter = tokens.text(step.target);
    if (const std::optional<CountingLoop> counting = counting_loop(program, loop))
      found.push_back({program.replacing(counting->start, counter)});
    for (Change& change :
         rewritten(program, {{"python", "range ( {{ $A }} )", {"$A"}}}, header_of(program, loop))) {
      change[0].text += " - " + counter;
      found.push_back(change);
    }
  }
  return found;
}

Changes starts_at_variables(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Statement& loop : program.outline.statements) {
    if (!is_for(program, loop)) continue;
    const std::optional<CountingLoop> counting = counting_loop(program, loop);
    const int open = tokens[header_of(program, loop).last].partner;
    const bool has_range = program.is_python() && tokens.is(open - 1, {"range"});
    const std::vector<Range> items =
        has_range ? code::items_of(tokens, open) : std::vector<Range>{};
    for (const std::string& name : program.names.scalars_at(loop.range.first)) {
      for (const std::string& start : {name, name + " + 1"}) {
        if (counting) found.push_back({program.replacing(counting->start, start)});
        if (items.size() == 1)
          found.push_back({program.replacing(items[0], start + ", " + tokens.text(items[0]))});
        if (items.size() > 1) found.push_back({program.replacing(items[0], start)});
      }
    }
  }
  return found;
}

// A loop that runs up to each of several events may have to run on after the last, without a bound.
Changes last_stretches(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Statement& inner : outline.statements) {
    const code::Block& block = outline.block_of(inner);
    if (inner.kind != Statement::Kind::loop || block.loop == code::kNone ||
        block.owner != block.loop)
      continue;
    const Gap after{&outline.statements[block.loop], true};
    const Range body = program.blocks_of(inner).front()->range;
    if (body.first > body.last || !is_open(program, after) ||
        !program.names.fit(body, after.next()))
      continue;
    std::string text = "\n" + unindented(program, body);
    RE2::GlobalReplace(&text, "\n", "\n" + indent_step(program));
    std::vector<std::string> conditions = reasons_to_stay(program, *after.neighbour);
    for (const Junction& junction : junctions_of(program)) {
      const bool is_its_condition = program.outline.statement_at(junction.whole.first) == &inner;
      for (const Range term : junction.terms) {
        if (is_its_condition && program.is_operand(term) && program.names.fit(term, after.next()))
          conditions.push_back(program.tokens.text(term));
      }
    }
    conditions.emplace_back(always_true(program));
    for (const std::string& condition : conditions) {
      const char* form = program.is_python() ? "while {}:{}" : "while ({}) {{{}\n}}";
      found.push_back(
          {insertion(program, after, fmt::format(fmt::runtime(form), condition, text))});
    }
  }
  return found;
}

// A loop that ends with its last event goes on, and its condition guards the test for the next one.
Changes conditions_as_guards(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const auto& [range, loop] : outline.conditions) {
    if (!program.tokens.is(range.first - (program.is_python() ? 1 : 2), {"while"}) ||
        program.tokens.text(range) == always_true(program))
      continue;
    for (const auto& [inner, branch] : outline.conditions) {
      if (outline.block_of(outline.statements[branch]).loop != loop) continue;
      Change change =
          with_term_before(program, inner, program.tokens.text(range), conjunction(program));
      change.insert(change.begin(), program.replacing(range, always_true(program)));
      found.push_back(change);
    }
  }
  return found;
}

}  // namespace snakecheck::fix
