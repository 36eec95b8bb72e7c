// Rules that add a statement which the code around it calls for.
#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/rules/expressions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/rewrite.h"
#include "explain/rules/rules.h"
#include "explain/rules/terms.h"

namespace snakecheck::fix {
namespace {

std::string as_statement(const Program& program, const std::string& text) {
  return program.is_python() ? text : text + ";";
}

// At the start or the end of a block. A body without braces gets them.
void add_at_edge(const Program& program, const code::Block& block, bool is_end,
                 const std::string& text, Changes& found) {
  if (block.statements.empty()) return;
  const Statement& neighbour =
      program.outline.statements[is_end ? block.statements.back() : block.statements.front()];
  if (is_open(program, {&neighbour, is_end})) {
    found.push_back({insertion(program, {&neighbour, is_end}, text)});
  } else if (program.is_simple(neighbour)) {
    const std::string own = program.tokens.text(neighbour.range);
    const char* form = program.is_python() ? "{}; {}" : "{{ {} {} }}";
    found.push_back(
        {program.replacing(neighbour.range, fmt::format(fmt::runtime(form), is_end ? own : text,
                                                        is_end ? text : own))});
  }
}

// The statements that would change what a condition tests: they clear or mark its cell, take its
// item away or put it in, or go on to the next item.
std::set<std::string> statements_that_use_up(const Program& program, Range condition) {
  static const std::vector<Rewrite> kUses{
      {"python", "$list [ $A ] [ $B ]", {"$list[$A][$B] = 0", "$list[$A][$B] = 1"}},
      {"python", "not $list [ $A ]", {"$list[$A] = True"}},
      {"python", "$list [ 0 ]", {"$list.popleft()", "$list.pop(0)"}},
      {"python", "$list [ - 1 ]", {"$list.pop()"}},
      {"python", "$a in $b", {"$b.remove($a)"}},
      {"python", "$a not in $b", {"$b.remove($a)", "$b.add($a)", "$b.append($a)"}},
      {"python", "$list [ $a ]", {"$a += 1"}},
      {"c cpp java javascript", "$list [ $A ] [ $B ]", {"$list[$A][$B] = 0", "$list[$A][$B] = 1"}},
      {"java", "$list [ $A ] [ $B ]", {"$list[$A][$B] = false", "$list[$A][$B] = true"}},
      {"cpp java javascript", "! $list [ $A ]", {"$list[$A] = true"}},
      {"c cpp java javascript", "$list [ $a ]", {"$a++"}},
      {"cpp", "$a . count ( $b )", {"$a.erase($b)", "$a.insert($b)"}},
      {"cpp", "$a . count ( { $A , $B } )", {"$a.erase({$A, $B})", "$a.insert({$A, $B})"}},
      {"cpp", "$a . find ( $A )", {"$a.erase($A)", "$a.insert($A)"}},
      {"cpp", "$a . front ( )", {"$a.pop()", "$a.pop_front()"}},
      {"cpp", "$a . top ( )", {"$a.pop()"}},
      {"java", "$a . contains ( $A )", {"$a.remove($A)", "$a.add($A)"}},
      {"java", "$a . peek ( )", {"$a.poll()", "$a.pop()"}},
      {"java", "$a . get ( $b )", {"$b++", "$a.remove($b)"}},
      {"javascript", "$a . has ( $A )", {"$a.delete($A)", "$a.add($A)"}},
      {"javascript", "$list [ 0 ]", {"$list.shift()"}}};
  std::set<std::string> statements;
  for (const Change& match : rewritten(program, kUses, condition)) {
    const bool steps_a_number = std::isdigit(static_cast<unsigned char>(match[0].text[0])) != 0;
    if (!steps_a_number) statements.insert(as_statement(program, match[0].text));
  }
  return statements;
}

// Whether a variable is assigned, stepped or added to within a range.
bool may_change_in(const Program& program, std::string_view name, Range range) {
  const code::Tokens& tokens = program.tokens;
  for (int place = range.first; place <= range.last; ++place) {
    if (tokens.word(place) != name) continue;
    const int next = code::end_of_operand(tokens, place) + 1;
    if (tokens.is(next, {"=", "+=", "-=", "*=", "++", "--"}) ||
        tokens.is(place - 1, {"++", "--"}) ||
        tokens.is(place + 2, {"append", "add", "push", "push_back", "insert", "put", "offer"}))
      return true;
  }
  return false;
}

}  // namespace

// An item that is found must be taken away, a cell that is visited marked, and an index stepped on.
Changes used_up_items(const Program& program) {
  Changes found;
  for (const auto& [condition, number] : program.outline.conditions) {
    const Statement& branch = program.outline.statements[number];
    if (branch.kind != Statement::Kind::branch ||
        !program.names.repeats(program.outline.block_of(branch)))
      continue;
    const std::vector<const code::Block*> blocks = program.blocks_of(branch);
    for (const std::string& text : statements_that_use_up(program, condition)) {
      for (const code::Block* block : blocks) {
        if (block->range.first < condition.first) continue;
        add_at_edge(program, *block, true, text, found);
      }
      if (!is_open(program, {&branch, true})) continue;
      if (program.is_python() && blocks.size() == 1)
        found.push_back(
            {insertion(program, {&branch, true}, "else:\n" + indent_step(program) + text)});
      found.push_back({insertion(program, {&branch, true}, text)});
    }
  }
  return found;
}

// A cell that leaves a queue may also have to be cleared in a table.
Changes cleared_cells(const Program& program) {
  static const std::vector<Rewrite> kRemovals{
      {"python",
       "$list . popleft ( ) $end",
       {"row, column = $list.popleft(); TABLE[row][column] = 0"}},
      {"python", "$list . pop ( ) $end", {"row, column = $list.pop(); TABLE[row][column] = 0"}},
      {"python", "$list . pop ( 0 ) $end", {"row, column = $list.pop(0); TABLE[row][column] = 0"}},
      {"python",
       "$a , $b = $list . $A $end",
       {"$a, $b = $list.$A; TABLE[$a][$b] = 0", "$a, $b = $list.$A; TABLE[$b][$a] = 0"}},
      {"cpp",
       "$list . pop_back ( ) ;",
       {"{ TABLE[$list.back().first][$list.back().second] = 0; $list.pop_back(); }"}},
      {"cpp",
       "$list . pop_front ( ) ;",
       {"{ TABLE[$list.front().first][$list.front().second] = 0; $list.pop_front(); }"}},
      {"cpp",
       "$list . pop ( ) ;",
       {"{ TABLE[$list.front().first][$list.front().second] = 0; $list.pop(); }"}},
      {"java",
       "$list . $A ( ) ;",
       {"{ int[] cell = $list.$A(); TABLE[cell[0]][cell[1]] = 0; }",
        "{ int[] cell = $list.$A(); TABLE[cell[0]][cell[1]] = false; }"}},
      {"javascript",
       "$list . $A ( ) ;",
       {"{ const [row, column] = $list.$A(); TABLE[row][column] = 0; }"}}};
  std::set<std::string> tables;
  for (const Change& store : rewritten(program, {{"", "$list [ $A ] [ $B ] =", {"$list"}}}))
    tables.insert(store[0].text);
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    if (!program.is_simple(statement) ||
        !program.names.repeats(program.outline.block_of(statement)))
      continue;
    const int first = statement.range.first;
    for (const Change& removal : rewritten(program, kRemovals, {first, first})) {
      for (const std::string& table : tables) {
        Edit edit = removal[0];
        RE2::GlobalReplace(&edit.text, "TABLE", table);
        if (program.is_python() && program.tokens.starts_line(first))
          RE2::GlobalReplace(&edit.text, "; ", "\n" + program.tokens.indent_of(first));
        found.push_back({edit});
      }
    }
  }
  return found;
}

// A `continue` also skips what every round must end with.
Changes copies_before_continues(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Statement& jump : outline.statements) {
    const int loop = outline.block_of(jump).loop;
    if (!program.tokens.is(jump.range.first, {"continue"}) || loop == code::kNone ||
        !is_open(program, {&jump, false}))
      continue;
    const code::Block& body = *program.blocks_of(outline.statements[loop]).front();
    for (const int number : body.statements) {
      const Range rest{outline.statements[number].range.first, body.range.last};
      if (rest.first > jump.range.last && program.names.fit(rest, jump.range.first))
        found.push_back({insertion(program, {&jump, false}, unindented(program, rest))});
    }
  }
  return found;
}

Changes missing_jumps(const Program& program) {
  Changes found;
  for (const code::Block& block : program.outline.blocks) {
    if (block.loop == code::kNone ||
        program.outline.statements[block.owner].kind != Statement::Kind::branch)
      continue;
    for (const char* jump : {"break", "continue"})
      add_at_edge(program, block, true, as_statement(program, jump), found);
  }
  // A `break` leaves only the inner loop.
  for (const auto& [condition, number] : program.outline.conditions) {
    const Statement& branch = program.outline.statements[number];
    const bool only_jumps = program.tokens.is(branch.range.last, {"break"}) ||
                            program.tokens.is(branch.range.last - 1, {"break"});
    if (branch.kind != Statement::Kind::branch || !only_jumps) continue;
    for (const Statement& loop : program.outline.statements) {
      if (loop.kind == Statement::Kind::loop &&
          program.outline.block_of(loop).loop != code::kNone && is_open(program, {&loop, true}) &&
          program.names.fit(branch.range, loop.range.last + 1) &&
          condition.last - condition.first <= 2)
        found.push_back({insertion(program, {&loop, true}, unindented(program, branch.range))});
    }
  }
  return found;
}

// What is set before a loop and changed in it may have to start afresh in each round, or in a
// branch.
Changes resets(const Program& program) {
  const code::Outline& outline = program.outline;
  const code::Tokens& tokens = program.tokens;
  std::vector<std::pair<int, std::string>> starts;  // A variable's token, and what resets it.
  for (const auto& [whole, target, sign, value] : assignments_of(program)) {
    const Statement& statement = *outline.statement_at(sign);
    const bool is_fresh =
        !is_computed(tokens, value) || tokens.is(value.first, {"set", "deque", "dict"});
    if (tokens.is(sign, {"="}) && program.names.is_variable(target.last) && is_fresh &&
        !statement.has_blocks && (!tokens.is(value.first, {"{"}) || program.is_python()))
      starts.emplace_back(target.last, tokens.text({target.last, value.last}));
  }
  for (const Statement& statement : outline.statements) {
    const int name = statement.range.last - 1;
    if (statement.kind != Statement::Kind::declaration || !tokens.is_in({"c", "cpp"})) continue;
    if (tokens.is(name - 1, {">", ">>"}))
      starts.emplace_back(name, tokens.text({name, name}) + " = {}");
    const int array = tokens.find(statement.range, {"["}) - 1;
    if (tokens.is(name, {"]"}) && tokens.text().find("bits/stdc++") != std::string::npos)
      starts.emplace_back(array, fmt::format("memset({0}, 0, sizeof {0})", tokens.word(array)));
  }
  Changes found;
  for (const code::Block& block : outline.blocks) {
    if (block.loop == code::kNone) continue;
    const Range loop = outline.statements[block.loop].range;
    for (const auto& [name, text] : starts) {
      const bool is_body = block.owner == block.loop;
      const bool is_scalar = program.names.is_scalar(tokens.word(name));
      if (name < loop.first && (is_body || is_scalar) &&
          program.names.fit({name, name}, loop.first) &&
          (may_change_in(program, tokens.word(name), loop) ||
           outline.block_of(outline.statements[block.loop]).loop == code::kNone))
        add_at_edge(program, block, !is_body, as_statement(program, text), found);
    }
  }
  return found;
}

// What a loop does at each change of group must be done once more for the last group.
Changes repeats_after_loops(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Statement& statement : outline.statements) {
    const code::Block& block = outline.block_of(statement);
    const bool is_wanted =
        program.is_simple(statement) || statement.kind == Statement::Kind::branch;
    if (!is_wanted || block.loop == code::kNone || block.owner == block.loop) continue;
    const Gap after{&outline.statements[block.loop], true};
    const std::string text = unindented(program, statement.range);
    const bool jumps =
        text.find("break") != std::string::npos || text.find("continue") != std::string::npos;
    if (!jumps && is_open(program, after) && program.names.fit(statement.range, after.next()))
      found.push_back({insertion(program, after, text)});
  }
  return found;
}

Changes missing_sorts(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const char* form = "sort({0}.begin(), {0}.end());";
  if (program.is_python()) form = "{}.sort()";
  if (tokens.is_in({"java"})) form = "java.util.Arrays.sort({});";
  if (tokens.is_in({"javascript"})) form = "{}.sort((a, b) => a - b);";
  Changes found;
  for (const Statement& loop : program.outline.statements) {
    if (loop.kind != Statement::Kind::loop || tokens.is_in({"c"}) ||
        !is_open(program, {&loop, false}) || program.outline.block_of(loop).loop != code::kNone)
      continue;
    for (int place = loop.range.first; place <= loop.range.last; ++place) {
      const bool is_read_in_order =
          tokens.is(place - 1, {"in", "of", ":"}) ||
          (tokens.is(place + 1, {"["}) && !tokens.is(tokens.after(place + 1), {"["}));
      if (program.names.is_variable(place) && is_read_in_order &&
          program.names.fit({place, place}, loop.range.first) &&
          !may_change_in(program, tokens.word(place), loop.range))
        found.push_back({insertion(program, {&loop, false},
                                   fmt::format(fmt::runtime(form), tokens.word(place)))});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
