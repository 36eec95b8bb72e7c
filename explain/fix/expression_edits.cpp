// Edits of expressions: a bound, a modulus, an operand more or less, and one name for another.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "explain/fix/rules.h"

namespace snakecheck::fix {
namespace {

using code::Range;
using code::Statement;
using code::Token;
using code::Words;

const Words kComparisons{"<", "<=", ">", ">=", "==", "!=", "===", "!=="};

class ExpressionEdits {
 public:
  explicit ExpressionEdits(const Program& program)
      : outline_(program.outline),
        constants_(program.constants),
        tokens_(program.tokens),
        names_(program.names) {}

  Candidates conditions() {
    for (const code::Condition& condition : outline_.conditions) {
      if (is_constant(condition.range)) continue;
      change_condition(condition.range,
                       outline_.statements[condition.statement].kind == Statement::Kind::loop);
    }
    for (const Range test : outline_.tests) change_condition(test, false);
    return std::move(found_);
  }

  Candidates values() {
    for (const auto& [statement, range] : plain_statements()) {
      if (statement->kind == Statement::Kind::jump) change_value({range.first + 1, range.last});
      change_assignment(range, statement->kind == Statement::Kind::simple);
    }
    return std::move(found_);
  }

  Candidates arguments() {
    for (int place = 0; place < tokens_.size(); ++place) {
      if (tokens_.opens(place) && is_editable(outline_, place)) change_arguments(place);
    }
    change_pairs();
    return std::move(found_);
  }

  Candidates variables() {
    for (const code::Condition& condition : outline_.conditions) change_names(condition.range);
    for (const auto& [statement, range] : plain_statements()) {
      if (outline_.block_of(*statement).runs) change_names(range);
    }
    return std::move(found_);
  }

 private:
  bool is_constant(Range range) const {
    return range.first == range.last && !names_.is_variable(range.first);
  }

  // Those without blocks, each less its semicolon, and a declaration from its `=` on.
  std::vector<std::pair<const Statement*, Range>> plain_statements() const {
    std::vector<std::pair<const Statement*, Range>> all;
    for (const Statement& statement : outline_.statements) {
      if (statement.has_blocks || !is_editable(outline_, statement.range.first)) continue;
      Range range = statement.range;
      if (tokens_.is(range.last, {";"})) --range.last;
      if (statement.kind == Statement::Kind::declaration) range.first = tokens_.find(range, {"="});
      all.emplace_back(&statement, range);
    }
    return all;
  }

  void offer(Range range, std::string text, int cost) {
    if (range.first <= range.last)
      found_.push_back({{replacing(tokens_, range, std::move(text))}, cost});
  }

  bool is_operand(Range range) const {
    return code::end_of_operand(tokens_, range.first) == range.last;
  }

  std::string bracketed(Range range) const {
    return is_operand(range) ? tokens_.text(range) : "(" + tokens_.text(range) + ")";
  }

  // It might be a number, and depends on some variable.
  bool is_computed(Range range) const {
    bool varies = false;
    for (int place = range.first; place <= range.last; ++place) {
      varies = varies || tokens_.is(place, Token::Kind::name);
    }
    const bool is_other = tokens_.find(range, {"new", "for", "in", "=", "=>", "->", "&", "{", ",",
                                               ":", "?", "<<", ">>", ";"}) <= range.last;
    return varies && !is_other && !tokens_.is(range.first, {"[", "*", "..."});
  }

  Edit plus(Range range, int step) const {
    const bool undoes = tokens_.is(range.last, {"1"}) &&
                        tokens_.is(range.last - 1, {step > 0 ? "-" : "+"}) &&
                        range.last - 1 > range.first;
    return replacing(tokens_, range,
                     undoes ? tokens_.text({range.first, range.last - 2})
                            : tokens_.text(range) + (step > 0 ? " + 1" : " - 1"));
  }

  void change_value(Range range) {
    if (const int question = tokens_.find(range, {"?"}); question < range.last) {
      for (const Range branch : tokens_.split({question + 1, range.last}, {":"}))
        change_value(branch);
    }
    if (range.first > range.last || !is_computed(range)) return;
    if (const int modulus = tokens_.find(range, {"%"});
        !is_operand(range) && tokens_.find(range, kComparisons) > range.last) {
      const bool is_wrapped = modulus < range.last && tokens_[range.first].partner == modulus - 1;
      wrap(range, "",
           tokens_.text(is_wrapped ? Range{range.first + 1, modulus - 2}
                                   : Range{range.first, modulus - 1}),
           kSlip + 4);
    }
    for (const int step : {1, -1}) found_.push_back({{plus(range, step)}, kOversight});
    const std::vector<Range> terms = tokens_.split(range, {"+", "-"});
    for (std::size_t i = 1; i < terms.size(); ++i) {
      if (terms[i - 1].first > terms[i - 1].last) continue;
      offer({terms[i - 1].last, terms[i].last}, std::string(tokens_.word(terms[i - 1].last)),
            kOversight);
      if (i == 1)
        offer({range.first, terms[i].first}, std::string(tokens_.word(terms[i].first)), kOversight);
    }
    if (terms.size() > 1 || !is_operand(range) || tokens_.is(range.last, {")"})) return;
    for (const std::string& name : names_.scalars_at(range.first)) {
      for (const char sign : {'-', '+'})
        offer(range, fmt::format("{} {} {}", tokens_.text(range), sign, name), kLongShot + 5);
    }
  }

  void change_bound(Range range) {
    if (!is_computed(range)) return;
    // A single name is mostly what is bounded, and not the bound.
    for (const int limit : constants_.loop_bounds)
      offer(range, std::to_string(limit), range.first == range.last ? kGuess : kSlip + 3);
  }

  void change_condition(Range range, bool loops) {
    if (loops)
      offer(range, tokens_.is_in({"python"}) ? "True" : (tokens_.is_in({"c"}) ? "1" : "true"),
            kOversight);
    if (tokens_.is(range.first, {"("}) && tokens_[range.first].partner == range.last)
      return change_condition({range.first + 1, range.last - 1}, false);
    const std::vector<Range> parts = tokens_.split(range, {"&&", "||", "and", "or"});
    for (std::size_t i = 0; i < parts.size() && parts.size() > 1; ++i) {
      const int neighbour = i == 0 ? parts[1].first : parts[i - 1].last;
      offer({std::min(neighbour, parts[i].first), std::max(neighbour, parts[i].last)},
            std::string(tokens_.word(neighbour)), kOversight);
      change_condition(parts[i], false);
    }
    if (is_operand(range))
      offer(range, (tokens_.is_in({"python"}) ? "not " : "!") + tokens_.text(range), kOversight);
    const std::vector<Range> sides = tokens_.split(range, kComparisons);
    if (parts.size() > 1 || sides.size() < 2) return;
    for (const Range side : sides) {
      change_value(side);
      if (!tokens_.is(sides[0].last + 1, {"!=", "!=="})) change_bound(side);
    }
    compare_contents(range, sides[0], sides[1]);
  }

  // Makes a counter go round.
  void wrap(Range replaced, const std::string& start, const std::string& sum, int cost) {
    for (const int modulus : constants_.moduli) {
      offer(replaced, fmt::format("{}({}) % {}", start, sum, modulus), cost);
      offer(replaced, fmt::format("{0}({1} + {2}) % {2}", start, sum, modulus), cost + 1);
    }
  }

  void change_assignment(Range range, bool is_whole_statement) {
    const int sign = tokens_.find(range, {"=", "+=", "-=", "++", "--"});
    if (sign > range.last) return;
    const bool steps = tokens_.is(sign, {"++", "--"});
    const Range target =
        sign == range.first ? Range{sign + 1, range.last} : Range{range.first, sign - 1};
    const Range value{sign + 1, is_whole_statement
                                    ? range.last
                                    : tokens_.find({sign + 1, range.last}, {","}) - 1};
    if (!tokens_.is(sign, {"="}) && is_whole_statement) {
      const std::string name = tokens_.text(target);
      wrap(range, name + " = ",
           fmt::format("{} {} {}", name, tokens_.word(sign)[0], steps ? "1" : bracketed(value)),
           kSlip + 4);
    }
    if (steps || value.first > value.last) return;
    change_value(value);
    if (!is_operand(value)) change_bound(value);
    if (const int times = tokens_.find(value, {"*"});
        times < value.last && tokens_.is(value.first, {"["}))
      change_bound({times + 1, value.last});
  }

  // The indexes of one table, or the arguments of one call or tuple.
  void change_arguments(int open) {
    if (tokens_.is(open, {"{"}) && !tokens_.is(open - 1, {"(", ",", "[", "]"})) return;
    if (tokens_.is(open - 1, {"if", "while", "for", "switch", "catch"}) ||
        (tokens_.is(open - 1, {"]"}) && !tokens_.is(open, {"{"})))
      return;
    std::vector<Range> parts = code::items_of(tokens_, open);
    for (int next = tokens_.after(open); tokens_.is(open, {"["}) && tokens_.is(next, {"["});
         next = tokens_.after(next)) {
      parts.push_back({next + 1, tokens_[next].partner - 1});
    }
    std::erase_if(parts, [&](Range part) { return part.first > part.last; });
    const bool is_sized = tokens_.is(open - 1, {"range", "Array"}) ||
                          tokens_.is(open - 2, {"new"}) ||
                          (outline_.statement_at(open)->kind == Statement::Kind::declaration &&
                           open < tokens_.find(outline_.statement_at(open)->range, {"="}));
    for (const Range part : parts) {
      change_value(part);
      if (is_sized) change_bound(part);
      if (tokens_.is(open, {"["}) && parts.size() == 1 && !is_sized && is_computed(part)) {
        for (const int modulus : constants_.moduli)
          offer(part, fmt::format("{} % {}", bracketed(part), modulus), kGuess);
      }
    }
    if (parts.size() < 2 ||
        tokens_.find({open + 1, tokens_[open].partner - 1}, {"for"}) < tokens_[open].partner)
      return;
    const Range first = parts[parts.size() - 2];
    const Range second = parts.back();
    found_.push_back({{replacing(tokens_, first, tokens_.text(second)),
                       replacing(tokens_, second, tokens_.text(first))},
                      kSlip + 5});
    if (tokens_.is(first.last, {"0", "1"}) && tokens_.text(first) == tokens_.text(second) &&
        first.first == first.last) {
      const char* other = tokens_.is(first.last, {"0"}) ? "1" : "0";
      found_.push_back(
          {{replacing(tokens_, first, other), replacing(tokens_, second, other)}, kSlip + 2});
    }
    if (!is_computed(first) || !is_computed(second)) return;
    if (is_operand(first) && is_operand(second)) pairs_.emplace_back(first, second);
    for (const int step : {1, -1})
      found_.push_back({{plus(first, step), plus(second, step)}, kSlip + 5});
  }

  // One cell for another.
  void change_pairs() {
    for (const auto& [first, second] : pairs_) {
      for (const auto& [row, column] : pairs_) {
        if (!names_.fit({row.first, column.last}, first.first)) continue;
        found_.push_back({{replacing(tokens_, first, tokens_.text(row)),
                           replacing(tokens_, second, tokens_.text(column))},
                          kOversight + 6});
      }
    }
  }

  // Another object that is asked for the same member, or another table.
  void change_owner(int place) {
    const int length = tokens_.is(place + 1, {".", "->"}) ? 2 : 1;
    if (length == 1 && !tokens_.is(place + 1, {"["})) return;
    for (int other = 0; other < tokens_.size(); ++other) {
      if (!names_.is_variable(other) ||
          tokens_.text({other + 1, other + length}) != tokens_.text({place + 1, place + length}))
        continue;
      if (names_.fit({other, other}, place))
        offer({place, place}, std::string(tokens_.word(other)), length == 2 ? kGuess : kLongShot);
    }
  }

  // Objects that are compared by identity, by their contents instead.
  void compare_contents(Range whole, Range left, Range right) {
    const int sign = left.last + 1;
    if (!tokens_.is(sign, {"==", "!=", "===", "!=="}) || !is_operand(left) ||
        !tokens_.is(right.first, Token::Kind::name))
      return;
    const std::string one = tokens_.text(left);
    const std::string other = tokens_.text(right);
    const char* negation = tokens_.word(sign).starts_with('!') ? "!" : "";
    if (tokens_.is_in({"javascript"}))
      offer(whole,
            fmt::format("JSON.stringify({}) {} JSON.stringify({})", one, tokens_.word(sign), other),
            kOversight);
    if (!tokens_.is_in({"java"})) return;
    offer(whole, fmt::format("{}{}.equals({})", negation, one, other), kSlip + 3);
    offer(whole, fmt::format("{}java.util.Arrays.equals({}, {})", negation, one, other),
          kOversight);
  }

  void change_names(Range range) {
    std::map<std::string_view, std::vector<int>> places;
    for (int place = range.first; place <= range.last; ++place) {
      if (!names_.is_variable(place)) continue;
      places[tokens_.word(place)].push_back(place);
      change_owner(place);
      const std::vector<std::string> scalars = names_.scalars_at(place);
      if (std::ranges::count(scalars, tokens_.word(place)) == 0) continue;
      for (const std::string& other : scalars) offer({place, place}, other, kLongShot);
    }
    for (auto one = places.begin(); one != places.end(); ++one) {
      for (auto other = std::next(one); other != places.end(); ++other) {
        const auto is_indexed = [&](int place) {
          return code::end_of_operand(tokens_, place) > place;
        };
        if (is_indexed(one->second[0]) != is_indexed(other->second[0])) continue;
        Candidate& swap = found_.emplace_back(Candidate{{}, kGuess});
        for (const int place : one->second)
          swap.edits.push_back(replacing(tokens_, {place, place}, std::string(other->first)));
        for (const int place : other->second)
          swap.edits.push_back(replacing(tokens_, {place, place}, std::string(one->first)));
      }
    }
  }

  const code::Outline& outline_;
  const search::Constants& constants_;
  const code::Tokens& tokens_;
  const code::Names& names_;
  std::vector<std::pair<Range, Range>> pairs_;
  std::vector<Candidate> found_;
};

}  // namespace

Candidates changed_conditions(const Program& program) {
  return ExpressionEdits(program).conditions();
}
Candidates changed_values(const Program& program) { return ExpressionEdits(program).values(); }
Candidates changed_arguments(const Program& program) {
  return ExpressionEdits(program).arguments();
}
Candidates other_variables(const Program& program) { return ExpressionEdits(program).variables(); }

}  // namespace snakecheck::fix
