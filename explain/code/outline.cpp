#include "explain/code/outline.h"

#include <algorithm>
#include <tuple>

#include "runner/languages.h"

namespace snakecheck::code {
namespace {

// An outer node before an inner one. A block may be no longer than its only statement.
void sort_outer_first(Syntax& syntax) {
  std::ranges::stable_sort(syntax, {}, [](const Node& node) {
    return std::tuple(node.begin, -node.end, !node.is_block(), !node.is_statement());
  });
}

// The statements or the blocks that hold the current node, each with its end in bytes.
class Enclosing {
 public:
  void enter(int number, const Node& node) {
    innermost_around(node);
    open_.emplace_back(number, node.end);
  }

  int innermost_around(const Node& node) {
    while (!open_.empty() && open_.back().second < node.end) open_.pop_back();
    return open_.empty() ? kNone : open_.back().first;
  }

 private:
  std::vector<std::pair<int, int>> open_;
};

Block block_in(Outline& outline, int owner, const Node& node) {
  const bool defines = node.kind == Node::Kind::body || node.kind == Node::Kind::members;
  Block block{.owner = owner,
              .runs = node.kind != Node::Kind::members,
              .is_list = node.kind != Node::Kind::single,
              .range = outline.tokens.between(node.begin, node.end)};
  if (owner == kNone) return block;
  Statement& statement = outline.statements[owner];
  statement.has_blocks = true;
  const Block& outer = outline.block_of(statement);
  block.function = defines ? owner : outer.function;
  if (!defines) block.loop = statement.kind == Statement::Kind::loop ? owner : outer.loop;
  return block;
}

// Where a block ends with no brace, a statement after its last one stands before the next token.
Range scope_of(const Tokens& tokens, const Node& variable) {
  Range scope = tokens.between(variable.begin, variable.end);
  if (!tokens.is(scope.last, {"}"})) ++scope.last;
  return scope;
}

}  // namespace

Outline::Outline(const Source& source)
    : tokens(source.text, language_of(source.path).variants.lexer),
      innermost(tokens.size(), kNone) {
  Syntax syntax = language_of(source.path).variants.syntax(source, tokens);
  sort_outer_first(syntax);
  Enclosing open_statements;
  Enclosing open_blocks;
  for (const Node& node : syntax) {
    const Range range = tokens.between(node.begin, node.end);
    if (node.is_statement()) {
      const int number = static_cast<int>(statements.size());
      const int block = open_blocks.innermost_around(node);
      statements.push_back({node.kind, range, block});
      blocks.at(block).statements.push_back(number);
      open_statements.enter(number, node);
      std::fill(innermost.begin() + range.first, innermost.begin() + range.last + 1, number);
    } else if (node.is_block()) {
      open_blocks.enter(static_cast<int>(blocks.size()), node);
      blocks.push_back(block_in(*this, open_statements.innermost_around(node), node));
    } else if (node.kind == Node::Kind::condition) {
      conditions.push_back({range, open_statements.innermost_around(node)});
    } else if (node.kind == Node::Kind::test) {
      tests.push_back(range);
    } else if (node.kind == Node::Kind::round) {
      guards.push_back({node.end, tokens.line_at(node.begin)});
    } else {
      scopes.emplace(node.name, scope_of(tokens, node));
    }
  }
}

const Statement* Outline::statement_at(int token) const {
  const bool has_one = token >= 0 && token < std::ssize(innermost) && innermost[token] != kNone;
  return has_one ? &statements[innermost[token]] : nullptr;
}

void Outline::leave_alone(Range range) {
  for (Statement& statement : statements) {
    if (range.holds(statement.range.first)) statement.kind = Statement::Kind::other;
  }
  for (Block& block : blocks)
    block.runs = block.runs && !(block.owner != kNone && range.holds(block.range.first));
  std::erase_if(conditions, [&](const Condition& one) { return range.holds(one.range.first); });
  std::erase_if(tests, [&](Range test) { return range.holds(test.first); });
  std::erase_if(scopes, [&](const auto& entry) {
    return range.holds(entry.second.first) && entry.second.last <= range.last + 1;
  });
}

}  // namespace snakecheck::code
