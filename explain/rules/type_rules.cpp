// Rules about what a value is: a conversion, a wider type, or a value to start with.
#include <map>

#include <fmt/format.h>

#include "explain/rules/rules.h"

namespace snakecheck::fix {
namespace {

// Whether an operand is a key, or a side of a comparison, or an item of a pair.
bool may_need_conversion(const code::Tokens& tokens, Range operand) {
  const code::Words signs{"==", "!=", "===", "!==", "in"};
  if (tokens.is(operand.first - 1, {"for"}) || tokens.is(operand.first - 3, {"for"})) return false;
  return tokens.is(operand.first - 1, signs) || tokens.is(operand.last + 1, signs) ||
         (tokens.is(operand.first - 1, {"[", "(", "{", ",", "="}) &&
          (tokens.is(operand.last + 1, {"]", ":", ",", ";"}) ||
           tokens.starts_line(operand.last + 1)));
}

Changes converted(const Program& program, const std::vector<const char*>& forms) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const int place : program.places) {
    const Range operand{place, code::end_of_operand(tokens, place)};
    const bool reads = tokens.is(place, {"input", "readline"}) && !tokens.is(place - 1, {"."});
    if (!reads && !(program.names.is_variable(place) && may_need_conversion(tokens, operand)))
      continue;
    for (const char* form : forms) {
      found.push_back(
          {program.replacing(operand, fmt::format(fmt::runtime(form), tokens.text(operand)))});
    }
  }
  return found;
}

const char* long_type(const code::Tokens& tokens) {
  return tokens.is_in({"java"}) ? "long" : "long long";
}

// Whether a sum or a product is ever stored in a variable of the declaration.
bool accumulates(const Program& program, Range declaration) {
  const code::Tokens& tokens = program.tokens;
  for (int place = declaration.first; place < tokens.size(); ++place) {
    if (!program.names.is_variable(place) ||
        tokens.find(declaration, {tokens.word(place)}) > declaration.last)
      continue;
    const int sign = code::end_of_operand(tokens, place) + 1;
    const Statement* statement = program.outline.statement_at(place);
    if (statement == nullptr || statement->has_blocks) continue;
    const int last = statement->range.last;
    const bool computes = tokens.is(sign, {"="}) && tokens.find({sign, last}, {"+", "*"}) < last;
    if (tokens.is(sign, {"+=", "*="}) || computes) return true;
  }
  return false;
}

// Java names the type again after `new`.
Change with_type(const Program& program, Range range, std::string_view narrow,
                 const std::string& wide) {
  const code::Tokens& tokens = program.tokens;
  Change change;
  for (int place = range.first; place <= range.last; ++place) {
    if (tokens.is(place, {narrow}) && !tokens.is(place - 1, {"long"}) &&
        !tokens.is(place + 1, {"main", "argc"}))
      change.push_back(program.replacing(place, wide));
  }
  return change;
}

}  // namespace

Changes numbers_from_text(const Program& program) {
  if (program.is_python()) return converted(program, {"int({})"});
  return program.tokens.is_in({"javascript"}) ? converted(program, {"Number({})"}) : Changes{};
}

Changes conversions(const Program& program) {
  if (program.is_python())
    return converted(program, {"tuple({})", "list({})", "str({})", "{}.strip()"});
  if (program.tokens.is_in({"javascript"})) return converted(program, {"String({})", "{}.trim()"});
  return {};
}

// A product that is too large for its type, or a quotient that is cut off.
Changes casts(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const int place : program.places) {
    if (!tokens.is_in({"c", "cpp", "java"}) || !program.names.is_variable(place) ||
        tokens.is(place - 1, {"*", "/", "%"}))
      continue;
    const int sign = code::end_of_operand(tokens, place) + 1;
    if (!tokens.is(sign, {"*", "<<", "/"})) continue;
    const char* type = tokens.is(sign, {"/"}) ? "double" : long_type(tokens);
    found.push_back({program.replacing(place, fmt::format("({}){}", type, tokens.word(place)))});
  }
  return found;
}

// Such as a needless `sort()`, or an `abs` around a value.
Changes dropped_calls(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const int place : program.places) {
    if (!tokens.is(place + 1, {"("})) continue;
    const int close = tokens[place + 1].partner;
    const int first = tokens.is(place - 2, {"Math", "std"}) ? place - 2 : place;
    if (tokens.is(place - 1, {"."}) && close == place + 2 &&
        tokens.is(place, {"sort", "reverse"})) {
      found.push_back({program.replacing({place - 1, close}, "")});
    } else if (!tokens.is(first - 1, {".", "::"}) &&
               tokens.is(place, {"abs", "sorted", "reversed", "set", "int", "round"})) {
      found.push_back(
          {program.replacing({first, close}, program.bracketed({place + 2, close - 1}))});
    }
  }
  return found;
}

Changes wider_types(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  if (!tokens.is_in({"c", "cpp", "java"})) return {};
  const std::map<std::string_view, std::string> wider{{"bool", "int"},
                                                      {"char", "int"},
                                                      {"byte", "int"},
                                                      {"short", "int"},
                                                      {"int", long_type(tokens)},
                                                      {"float", "double"}};
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    if (statement.kind != Statement::Kind::declaration || statement.has_blocks) continue;
    const Range range = statement.range;
    const bool is_table = tokens.find(range, {"["}) <= range.last;
    for (const auto& [narrow, wide] : wider) {
      if (tokens.find(range, {narrow}) > range.last) continue;
      const bool is_small_table = is_table && narrow != "int" && narrow != "bool";
      if (narrow == "float" || is_small_table || accumulates(program, range))
        found.push_back(with_type(program, range, narrow, wide));
    }
  }
  if (tokens.is_in({"cpp"}))
    found.push_back(with_type(program, {0, tokens.size() - 1}, "int", long_type(tokens)));
  return found;
}

Changes initial_values(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    const Range range = statement.range;
    if (!tokens.is_in({"c", "cpp"}) || statement.kind != Statement::Kind::declaration ||
        !program.outline.block_of(statement).runs ||
        !tokens.is(range.first, {"int", "char", "bool", "long", "short", "double"}))
      continue;
    Change& change = found.emplace_back();
    for (const Range part : tokens.split({range.first, range.last - 1}, {","})) {
      const int end = tokens[part.last].end;
      if (tokens.find(part, {"=", "(", "{"}) > part.last)
        change.push_back({end, end, tokens.is(part.last, {"]"}) ? " = {0}" : " = 0"});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
