// Rules for the traps of each language, where code that looks right means something else.
#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/rules/expressions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/rewrite.h"
#include "explain/rules/rules.h"

namespace snakecheck::fix {
namespace {

// The names of a class's fields that belong to each object.
std::vector<std::string> fields_of(const Program& program, const code::Block& members) {
  const code::Tokens& tokens = program.tokens;
  std::vector<std::string> fields;
  for (const int number : members.statements) {
    const Statement& member = program.outline.statements[number];
    const Range range{member.range.first, member.range.last - 1};
    if (member.kind != Statement::Kind::declaration || tokens.find(range, {"static"}) <= range.last)
      continue;
    for (const Range part : tokens.split(range, {","}))
      fields.emplace_back(tokens.word(tokens.find(part, {"="}) - 1));
  }
  return fields;
}

std::string equals_method(std::string_view type, const std::vector<std::string>& fields,
                          bool with_hash) {
  std::string tests;
  for (const std::string& field : fields)
    tests += fmt::format(" && {0} == (({1}) other).{0}", field, type);
  std::string text = fmt::format(
      "@Override\npublic boolean equals(Object other) {{\n    return other instanceof {}{};\n}}",
      type, tests);
  if (!with_hash) return text;
  return text +
         fmt::format(
             "\n@Override\npublic int hashCode() {{\n    return java.util.Objects.hash({});\n}}",
             fmt::join(fields, ", "));
}

}  // namespace

// Objects that are compared by identity, by their contents instead.
Changes compared_contents(const Program& program) {
  Changes found = rewritten(
      program,
      {{"python", "$a {{ is not }}", {"!="}},
       {"python", "$a {{ is }} $b", {"=="}},
       {"javascript",
        ". {{ includes ( [ $A , $B ] ) }}",
        {"some((item) => item[0] === $A && item[1] === $B)"}},
       {"javascript",
        ". {{ includes ( $a ) }}",
        {"some((item) => item[0] === $a[0] && item[1] === $a[1])"}},
       {"javascript", "$list === $b", {"String($list) === String($b)"}},
       {"javascript", "$list == $b", {"String($list) === String($b)"}},
       {"java",
        ". {{ contains ( $A ) }}",
        {"stream().anyMatch(item -> java.util.Arrays.equals(item, $A))",
         "stream().map(java.util.Arrays::toString).anyMatch(java.util.Arrays.toString($A)::"
         "equals)"}},
       {"java",
        ". {{ remove ( new $A ) }}",
        {"removeIf(item -> java.util.Arrays.equals(item, new $A))"}},
       {"java", "$list == $b", {"java.util.Arrays.equals($list, $b)"}}});
  // A number or a character has no `equals`, and would only cost the build a further round.
  static const RE2 has_literal(R"(^!?(\d+|'.*')\.equals|equals\((\d+|'.*'|null|true|false)\)$)");
  for (Change& change : rewritten(program, {{"java", "$a == $b", {"$a.equals($b)"}},
                                            {"java", "$a != $b", {"!$a.equals($b)"}}})) {
    if (!RE2::PartialMatch(change[0].text, has_literal)) found.push_back(std::move(change));
  }
  return found;
}

// A collection of Java finds an object only through `equals(Object)`.
Changes equals_methods(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const Range all{0, tokens.size() - 1};
  static const RE2 searches(R"(\.(contains\w*|indexOf|remove|equals)\()");
  static const RE2 hashes("Hash(Set|Map)");
  if (!tokens.is_in({"java"}) || !RE2::PartialMatch(tokens.text(all), searches)) return {};
  Changes found;
  for (const code::Block& members : program.outline.blocks) {
    if (members.runs || members.owner == code::kNone) continue;
    const std::vector<std::string> fields = fields_of(program, members);
    const Range type = program.outline.statements[members.owner].range;
    if (fields.empty() || tokens.find(type, {"class"}) > type.last) continue;
    std::string text = equals_method(tokens.word(tokens.find(type, {"class"}) + 1), fields,
                                     RE2::PartialMatch(tokens.text(all), hashes));
    static const RE2 has_equals(R"(equals\s*\(\s*Object\b)");
    if (RE2::PartialMatch(tokens.text(type), has_equals))
      text.erase(0, text.find("\n@Override") + 1);
    Edit edit =
        insertion(program, {&program.outline.statements[members.statements.back()], true}, text);
    edit.kind = Edit::Kind::other;
    found.push_back({edit});
  }
  return found;
}

// `=` in a condition, or `==` as a statement.
Changes equality_tests(const Program& program) {
  Changes found;
  for (const code::Condition& condition : program.outline.conditions) {
    const int sign = program.tokens.find(condition.range, {"="});
    if (sign <= condition.range.last) found.push_back({program.replacing(sign, "==")});
  }
  for (const Statement& statement : program.outline.statements) {
    const int sign = program.tokens.find(statement.range, {"=", "==", "==="});
    if (program.is_simple(statement) && sign < statement.range.last &&
        !program.tokens.is(sign, {"="}))
      found.push_back({program.replacing(sign, "=")});
  }
  return found;
}

// The second of two assignments reads what the first has just overwritten.
Changes simultaneous_assignments(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::vector<Assignment> all = assignments_of(program);
  Changes found;
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Assignment& first = all[i - 1];
    const Assignment& second = all[i];
    const Statement& one = *program.outline.statement_at(first.sign);
    const Statement& other = *program.outline.statement_at(second.sign);
    const std::string name = tokens.text(first.target);
    const auto holds = [&](Range value, Range target) {
      return RE2::PartialMatch(tokens.text(value),
                               "\\b" + RE2::QuoteMeta(tokens.text(target)) + "(?:\\W|$)");
    };
    if (!program.is_simple(one) || !program.is_simple(other) ||
        one.range.last + 1 != other.range.first || one.block != other.block ||
        !tokens.is(first.sign, {"="}) || !tokens.is(second.sign, {"="}) ||
        !holds(second.value, first.target) || !holds(first.value, second.target))
      continue;
    const char* form = "{{ int next = {3}; {0} = {1}; {2} = next; }}";
    if (program.is_python()) form = "{0}, {2} = {1}, {3}";
    if (tokens.is_in({"javascript"})) form = "{{ const next = {3}; {0} = {1}; {2} = next; }}";
    const std::string both = fmt::format(fmt::runtime(form), name, tokens.text(first.value),
                                         tokens.text(second.target), tokens.text(second.value));
    found.push_back({program.replacing(one.range, both), removal(program, other)});
  }
  return found;
}

// A row that is repeated is still one row.
Changes separate_rows(const Program& program) {
  return rewritten(
      program,
      {{"python", "[ [ $A ] * $B ] * $c", {"[[$A] * $B for _ in range($c)]"}},
       {"python", "[ [ $A ] ] * $c", {"[[$A] for _ in range($c)]"}},
       {"python", "[ [ ] ] * $c", {"[[] for _ in range($c)]"}},
       {"javascript", "new Array ( $A ) . fill ( $B )", {"Array.from({length: $A}, () => $B)"}},
       {"javascript",
        "= {{ Array ( $A ) . fill ( $B ) }}",
        {"Array.from({length: $A}, () => $B)"}}});
}

// A second name for a list changes with the first.
Changes copied_lists(const Program& program) {
  return rewritten(
      program, {{"python", "= {{ $list }} $end", {"$list[:]", "[row[:] for row in $list]"}},
                {"python", "= {{ $list [ $A ] }} $end", {"$list[$A][:]"}},
                {"python", "( {{ $list }} ) $end", {"$list[:]"}},
                {"python", "for $A in {{ $list }} :", {"list($list)"}},
                {"javascript", "= {{ $list }} $end", {"[...$list]", "{...$list}"}},
                {"javascript", "= {{ $list [ $A ] }} $end", {"[...$list[$A]]", "{...$list[$A]}"}},
                {"javascript", "( {{ $list }} ) $end", {"[...$list]", "{...$list}"}},
                {"java", "= {{ $list }} ;", {"$list.clone()"}},
                {"java", "( {{ $list }} ) ;", {"$list.clone()"}}});
}

// C++ copies what is passed or looped over, so that a change of it is lost.
Changes references(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (int place = 0; place < tokens.size() && tokens.is_in({"cpp"}); ++place) {
    const Statement* statement = program.outline.statement_at(place);
    const bool is_parameter = statement != nullptr &&
                              statement->kind == Statement::Kind::definition &&
                              tokens.is(place + 1, {",", ")"});
    const bool follows_type = tokens.is(place - 1, code::Token::Kind::name) ||
                              tokens.is(place - 1, code::Token::Kind::keyword);
    if (!program.names.is_variable(place) || !follows_type ||
        !(is_parameter || tokens.is(place + 1, {":"})))
      continue;
    const RE2 is_changed(
        "\\b" + RE2::QuoteMeta(tokens.text({place, place})) +
        R"((?:\[.*\]|\.\w+)*\s*(?:[-+*]?=[^=]|\+\+|--|\.(?:push|pop|insert|erase)))");
    if (RE2::PartialMatch(tokens.text({place, statement->range.last}), is_changed))
      found.push_back({program.replacing(place, "&" + tokens.text({place, place}))});
  }
  return found;
}

// A declaration that hides a variable of the same name becomes an assignment to that one.
Changes unhidden_variables(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    const code::Block& block = program.outline.block_of(statement);
    const Range range = statement.range;
    const int name = tokens.find(range, {"="}) - 1;
    if (statement.kind != Statement::Kind::declaration || block.owner == code::kNone ||
        !block.runs || !program.names.is_variable(name) || tokens.find(range, {","}) <= range.last)
      continue;
    if (program.names.fit({name, name}, program.outline.statements[block.owner].range.first))
      found.push_back({program.replacing({range.first, name}, tokens.text({name, name}))});
  }
  return found;
}

// `%c` reads a blank as it would any character.
Changes skipped_blanks(const Program& program) {
  Changes found;
  for (const int place : program.places) {
    std::string format(program.tokens.word(place));
    if (program.tokens.is(place - 2, {"scanf"}) &&
        RE2::GlobalReplace(&format, "([^ ])%c", "\\1 %c") > 0)
      found.push_back({program.replacing(place, format)});
  }
  return found;
}

Changes deeper_recursion(const Program& program) {
  const code::Outline& outline = program.outline;
  for (const code::Block& block : outline.blocks) {
    if (!program.is_python() || block.owner == code::kNone || block.function != block.owner)
      continue;
    const Statement& function = outline.statements[block.owner];
    const auto is_inside = [&](const Statement* call) {
      return function.range.holds(call->range.first);
    };
    if (outline.block_of(function).owner == code::kNone &&
        std::ranges::any_of(program.names.callers_of(block.owner), is_inside))
      return {{insertion(program, {&function, false}, "import sys\nsys.setrecursionlimit(10**6)")}};
  }
  return {};
}

// A number that is cut off, not cut off, or has no sign.
Changes number_traps(const Program& program) {
  return rewritten(program,
                   {{"javascript", "$a / $b", {"Math.floor($a / $b)"}},
                    {"javascript", ". sort {{ ( ) }}", {"((a, b) => a - b)", "((a, b) => b - a)"}},
                    {"cpp", "{{ $a . size ( ) }} -", {"(int)$a.size()"}},
                    {"cpp", "accumulate ( $A , $B , {{ 0 }} )", {"0LL"}},
                    {"c cpp", "{{ 1 }} <<", {"1LL"}},
                    {"c", "{{ abs }} (", {"fabs"}},
                    {"java", "{{ 1 }} <<", {"1L"}},
                    {"java", ". remove ( {{ $a }} )", {"Integer.valueOf($a)"}}});
}

// Two values that are joined with nothing between them: 1 and 11 give what 11 and 1 give.
Changes separators(const Program& program) {
  Changes found = rewritten(program, {{"python", "str ( $A ) {{ + }} str (", {"+ ',' +"}},
                                      {"javascript", "String ( $A ) {{ + }} $b", {"+ ',' +"}},
                                      {"javascript", "toString ( ) {{ + }} $b", {"+ ',' +"}},
                                      {"java", "valueOf ( $A ) {{ + }} $b", {R"(+ "," +)"}},
                                      {"java javascript", R"("" + $a {{ + }} $b)", {R"(+ "," +)"}},
                                      {"javascript", "'' + $a {{ + }} $b", {"+ ',' +"}},
                                      {"", R"(+ {{ "" }} +)", {R"(",")"}},
                                      {"", "+ {{ '' }} +", {"','"}},
                                      {"javascript", ". join ( {{ '' }} )", {"','"}},
                                      {"cpp", "to_string ( $A ) {{ + }} $b", {R"(+ "," +)"}}});
  if (!program.tokens.is_in({"python", "javascript"})) return found;

  // Two fields of a format string or a template, side by side.
  const std::string_view meeting = program.is_python() ? "}{" : "}${";
  const std::string_view text = program.tokens.text();
  for (auto at = text.find(meeting); at != std::string::npos; at = text.find(meeting, at + 1)) {
    const int offset = static_cast<int>(at) + 1;
    if (program.is_editable(program.tokens.between(0, offset).last))
      found.push_back({{offset, offset, ","}});
  }
  return found;
}

// Only the first digit of a number is read.
Changes whole_numbers(const Program& program) {
  return rewritten(program,
                   {{"java", "$a . charAt ( 0 ) - '0'", {R"(Integer.parseInt($a.split(" ")[0]))"}},
                    {"python", "int ( {{ $a [ 0 ] }} )", {"$a.split()[0]"}},
                    {"javascript", "Number ( $a [ 0 ] )", {"parseInt($a)"}},
                    {"javascript", "parseInt ( {{ $a [ 0 ] }} )", {"$a"}},
                    {"c cpp", "$a [ 0 ] - '0'", {"atoi(&$a[0])"}}});
}

// `for (...);` is a loop that does nothing.
Changes stray_semicolons(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes each;
  Change all;
  for (const int place : program.places) {
    const int end = tokens.after(place + 1);
    if (!tokens.is(place, {"for", "if"}) || !tokens.is(place + 1, {"("}) || !tokens.is(end, {";"}))
      continue;
    all.push_back({tokens[end].begin, tokens[end].end, "", Edit::Kind::other});
    each.push_back({all.back()});
  }
  if (all.size() > 1) each.push_back(all);
  return each;
}

}  // namespace snakecheck::fix
