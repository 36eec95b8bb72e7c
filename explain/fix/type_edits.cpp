// Edits about what a value is: a conversion more or less, a wider type, or a value to start with.
#include <map>

#include <fmt/format.h>

#include "explain/fix/rules.h"

namespace snakecheck::fix {
namespace {

using code::Range;
using code::Statement;

// A change of a declaration needs a build of its own, and gets one only below kOversight.
constexpr int kDeclarationCost = kOversight - 1;

// Whether an operand is a key, or a side of a comparison, or an item of a pair.
bool may_need_conversion(const code::Tokens& tokens, Range operand) {
  const code::Words signs{"==", "!=", "===", "!==", "in"};
  if (tokens.is(operand.first - 1, {"for"}) || tokens.is(operand.first - 3, {"for"})) return false;
  return tokens.is(operand.first - 1, signs) || tokens.is(operand.last + 1, signs) ||
         (tokens.is(operand.first - 1, {"[", "(", "{", ",", "="}) &&
          tokens.is(operand.last + 1, {"]", ":", ",", ";"}));
}

std::vector<const char*> conversions_in(const code::Tokens& tokens) {
  if (tokens.is_in({"python"}))
    return {"int({})", "tuple({})", "list({})", "str({})", "{}.strip()"};
  if (tokens.is_in({"javascript"})) return {"Number({})", "String({})", "{}.trim()"};
  return {};
}

// A product that is too large for its type, or a quotient that is cut off.
void add_casts(const Program& program, int place, Candidates& found) {
  const code::Tokens& tokens = program.tokens;
  const int sign = code::end_of_operand(tokens, place) + 1;
  if (tokens.is_in({"python", "javascript"}) || tokens.is(place - 1, {"*", "/", "%"})) return;
  const auto cast = [&](const std::string& type) {
    found.push_back(
        {{replacing(tokens, {place, place}, fmt::format("({}){}", type, tokens.word(place)))},
         kOversight + 1});
  };
  if (tokens.is(sign, {"*", "<<"})) cast(tokens.is_in({"java"}) ? "long" : "long long");
  if (tokens.is(sign, {"/"})) cast("double");
}

// The variables of a declaration that are given no value, by their last tokens.
std::vector<int> without_value(const code::Tokens& tokens, Range declaration) {
  std::vector<int> ends;
  for (const Range part : tokens.split({declaration.first, declaration.last - 1}, {","})) {
    if (tokens.find(part, {"=", "(", "{"}) > part.last) ends.push_back(part.last);
  }
  return ends;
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
    const bool computes = tokens.is(sign, {"="}) && tokens.find({sign, statement->range.last},
                                                                {"+", "*"}) < statement->range.last;
    if (tokens.is(sign, {"+=", "*="}) || computes) return true;
  }
  return false;
}

// A zero that ends a call, such as the value that a table is filled with.
bool is_last_argument(const Program& program, int place) {
  const code::Tokens& tokens = program.tokens;
  return tokens.is(place, {"0"}) && tokens.is(place - 1, {","}) && tokens.is(place + 1, {")"}) &&
         is_editable(program.outline, place);
}

}  // namespace

Candidates conversions(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Candidates found;
  for (int place = 0; place < tokens.size(); ++place) {
    if (!is_editable(program.outline, place)) continue;
    const bool reads = tokens.is(place, {"input", "readline"}) && !tokens.is(place - 1, {"."});
    if (!program.names.is_variable(place) && !reads) continue;
    add_casts(program, place, found);
    const Range operand{place, code::end_of_operand(tokens, place)};
    if (!reads && !may_need_conversion(tokens, operand)) continue;
    int cost = kSlip + 8;
    for (const char* conversion : conversions_in(tokens)) {
      found.push_back({{replacing(tokens, operand,
                                  fmt::format(fmt::runtime(conversion), tokens.text(operand)))},
                       cost});
      cost = kOversight + 3;
    }
  }
  return found;
}

// Such as a needless `sort()`, or an `abs` around a value.
Candidates dropped_calls(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Candidates found;
  for (int place = 0; place < tokens.size(); ++place) {
    if (!tokens.is(place + 1, {"("}) || !is_editable(program.outline, place)) continue;
    const int close = tokens[place + 1].partner;
    if (tokens.is(place - 1, {"."}) && close == place + 2 &&
        tokens.is(place, {"sort", "reverse"})) {
      found.push_back({{replacing(tokens, {place - 1, close}, "")}, kOversight});
    } else if (!tokens.is(place - 1, {".", "::"}) &&
               tokens.is(place, {"abs", "sorted", "reversed", "set", "int", "round"})) {
      found.push_back({{replacing(tokens, {place, place}, "")}, kOversight + 2});
    }
  }
  return found;
}

Candidates wider_types(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::string longer = tokens.is_in({"java"}) ? "long" : "long long";
  const std::map<std::string_view, std::string> wider{{"bool", "int"}, {"char", "int"},
                                                      {"byte", "int"}, {"short", "int"},
                                                      {"int", longer}, {"float", "double"}};
  Candidates found;
  if (tokens.is_in({"python", "javascript"})) return found;
  Candidate every_int{{}, kDeclarationCost};
  for (int place = 0; place < tokens.size(); ++place) {
    if (tokens.is(place, {"int"}) && !tokens.is(place + 1, {"main", "argc"}) &&
        !tokens.is(place - 1, {"long"})) {
      every_int.edits.push_back(replacing(tokens, {place, place}, longer));
    }
  }
  for (const Statement& statement : program.outline.statements) {
    if (statement.kind != Statement::Kind::declaration || statement.has_blocks) continue;
    for (const auto& [narrow, wide] : wider) {
      const int type = tokens.find(statement.range, {narrow});
      if (type > statement.range.last || tokens.is(type - 1, {"long"})) continue;
      const bool is_table = tokens.find(statement.range, {"["}) <= statement.range.last;
      if (!(narrow == "float" || accumulates(program, statement.range) ||
            (is_table && narrow != "int" && narrow != "bool")))
        continue;
      // Java names the type again after `new`.
      Candidate& one = found.emplace_back(Candidate{{}, kDeclarationCost});
      for (int place = type; place <= statement.range.last; ++place) {
        if (tokens.is(place, {narrow}))
          one.edits.push_back(replacing(tokens, {place, place}, wide));
      }
    }
  }
  if (!tokens.is_in({"cpp"})) return found;
  found.push_back(every_int);
  // A template takes its type from the value that it starts with.
  for (int place = 0; place < tokens.size(); ++place) {
    if (is_last_argument(program, place))
      found.push_back({{replacing(tokens, {place, place}, "0LL")}, kOversight});
  }
  return found;
}

Candidates initial_values(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Candidates found;
  for (const Statement& statement : program.outline.statements) {
    const bool is_local =
        program.outline.block_of(statement).runs && statement.kind == Statement::Kind::declaration;
    if (is_local && tokens.is_in({"c", "cpp"}) &&
        tokens.is(statement.range.first, {"int", "char", "bool", "long", "short", "double"})) {
      Candidate one{{}, kDeclarationCost};
      for (const int end : without_value(tokens, statement.range)) {
        one.edits.push_back(
            {tokens[end].end, tokens[end].end, tokens.is(end, {"]"}) ? " = {0}" : " = 0"});
      }
      found.push_back(one);
    }
  }
  // The least or the greatest so far must start beyond every value.
  for (int place = 0; place < tokens.size(); ++place) {
    const bool is_assigned = tokens.is(place, code::Token::Kind::number) &&
                             tokens.is(place - 1, {"="}) && is_editable(program.outline, place) &&
                             (tokens.is(place + 1, {";", ","}) ||
                              program.outline.statement_at(place)->range.last == place);
    if (!is_assigned && !is_last_argument(program, place)) continue;
    const std::string extreme = tokens.is_in({"python"}) ? "10**18" : "1000000000";
    for (const char* sign : {"-", ""})
      found.push_back({{replacing(tokens, {place, place}, sign + extreme)}, kGuess});
  }
  return found;
}

}  // namespace snakecheck::fix
