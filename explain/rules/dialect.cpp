#include "explain/rules/dialect.h"

#include <algorithm>
#include <array>

#include <re2/re2.h>

namespace snakecheck::fix {
namespace {

struct Translation {
  Translation(std::string_view lexer, const char* from, const char* into)
      : lexer(lexer), from(from), into(into) {}

  std::string_view lexer;
  RE2 from;
  const char* into;
};

const auto& translations() {
  static const std::array all{
      Translation("python", R"(\s*&&\s*)", " and "),
      Translation("python", R"(\s*\|\|\s*)", " or "),
      Translation("python", R"(!([$\w]+)\.empty\(\))", R"(\1)"),
      Translation("python", R"(([$\w]+)\.empty\(\))", R"(not \1)"),
      Translation("python", R"(([$\w]+)\.size\(\))", R"(len(\1))"),
      Translation("python", "!([^=])", R"(not \1)"),
      Translation("python", R"(\btrue\b)", "True"),
      Translation("python", R"(\bfalse\b)", "False"),
      Translation("python", R"(([-+])[-+];)", R"( \1= 1;)"),
      Translation("python", "else if", "elif"),
      Translation("python", R"((if|while) \((.*?)\) \{)", R"(\1 \2 {)"),
      Translation("c", R"(\b(min|max)\()", R"(f\1()"),
      Translation("java", R"(\.empty\(\))", ".isEmpty()"),
      Translation("java", R"((^|[^.\w])(abs|min|max)\()", R"(\1Math.\2()"),
      Translation("javascript", R"((^|[^.\w])(abs|min|max)\()", R"(\1Math.\2()"),
      Translation("javascript", R"(!([$\w]+)\.empty\(\))", R"(\1.length > 0)"),
      Translation("javascript", R"(\.empty\(\))", ".length === 0"),
      Translation("javascript", R"(\.size\(\))", ".length"),
      Translation("javascript", "(^|[^=!])([=!]=)($|[^=])", R"(\1\2=\3)"),
  };
  return all;
}

}  // namespace

Words words_of(std::string_view code) {
  static const RE2 word(R"re((\s*)(\$\{[^}]*\}|[$@]?\w+|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|)re"
                        R"(===|!==|<<|>>|\+\+|--|&&|\|\||\*\*|//|->|=>|::|[-+*/%&|^<>=!]=|\S))",
                        RE2::Latin1);
  Words words;
  re2::StringPiece rest(code);
  for (Word one; RE2::Consume(&rest, word, &one.blanks, &one.text);) words.push_back(one);
  return words;
}

std::string in_language(std::string code, std::string_view lexer) {
  for (const Translation& translation : translations()) {
    if (translation.lexer == lexer) RE2::GlobalReplace(&code, translation.from, translation.into);
  }
  return code;
}

Words with_indents(const Words& code, const std::string& indent_step) {
  Words lines;
  std::string indent;
  bool line_has_ended = false;
  for (Word word : code) {
    if (word.text == "{") {
      lines.push_back({":"});
      indent += indent_step;
    }
    if (word.text == "}") indent.resize(indent.size() - indent_step.size());
    if (line_has_ended) word.blanks = "\n" + indent;
    line_has_ended = word.text == "{" || word.text == "}" || word.text == ";";
    if (!line_has_ended) lines.push_back(word);
  }
  return lines;
}

int precedence_of(std::string_view word) {
  static const std::vector<std::vector<std::string_view>> loosest_first{
      {"?", "if"},
      {"||", "or"},
      {"&&", "and"},
      {"not"},
      {"<", "<=", ">", ">=", "==", "!=", "===", "!==", "in"},
      {"&", "|", "^", "<<", ">>"},
      {"+", "-"},
      {"*", "/", "//", "%"},
      {"!"}};
  const auto holds_it = [&](const auto& row) { return std::ranges::count(row, word) > 0; };
  return static_cast<int>(std::ranges::find_if(loosest_first, holds_it) - loosest_first.begin());
}

int precedence_within(std::string_view expression) {
  if (expression.starts_with('-')) expression.remove_prefix(1);
  int loosest = precedence_of("operand");
  int depth = 0;
  for (const auto& [text, blanks] : words_of(expression)) {
    if (text == "(" || text == "[" || text == "{") ++depth;
    if (text == ")" || text == "]" || text == "}") --depth;
    if (depth == 0) loosest = std::min(loosest, precedence_of(text));
  }
  return loosest;
}

}  // namespace snakecheck::fix
