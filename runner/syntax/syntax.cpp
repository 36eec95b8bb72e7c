#include "runner/syntax/syntax.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <stdexcept>
#include <string_view>

namespace snakecheck::code {

Syntax read_syntax(const std::string& text) {
  constexpr auto kKinds = std::to_array<std::string_view>(
      {"simple", "declaration", "jump", "branch", "loop", "definition", "other", "block", "single",
       "body", "members", "condition", "test", "round", "variable"});
  Syntax syntax;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string kind;
    Node node{};
    words >> kind >> node.begin >> node.end;
    const auto* const known = std::ranges::find(kKinds, kind);
    if (!words || known == kKinds.end()) throw std::runtime_error("a parser printed: " + line);
    words >> node.name;
    node.kind = static_cast<Node::Kind>(known - kKinds.begin());
    syntax.push_back(node);
  }
  return syntax;
}

}  // namespace snakecheck::code
