// Rules for declarations: a wider type, or a value to start with.

#include <map>

#include "explain/rules/functions.h"

namespace snakecheck::fix {
namespace {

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

Changes wider_types(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::string long_type = tokens.is_in({"java"}) ? "long" : "long long";
  const std::map<std::string_view, std::string> wider{{"bool", "int"},    {"char", "int"},
                                                      {"byte", "int"},    {"short", "int"},
                                                      {"int", long_type}, {"float", "double"}};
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
    found.push_back(with_type(program, {0, tokens.size() - 1}, "int", long_type));
  return found;
}

Changes initial_values(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    const Range range = statement.range;
    if (statement.kind != Statement::Kind::declaration ||
        !program.outline.block_of(statement).runs ||
        !tokens.is(range.first, {"int", "char", "bool", "long", "short", "double", "float"}))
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
