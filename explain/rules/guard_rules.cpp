// Rules that test an index or a container before it is read.
#include <fmt/format.h>

#include "explain/rules/expressions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/rules.h"
#include "explain/rules/terms.h"

namespace snakecheck::fix {
namespace {

// `container[index]` or `container.get(index)`. A front or a back has an empty index.
struct Read {
  std::string container;
  Range index{0, -1};
  bool is_call = false;
};

std::vector<Read> reads_in(const Program& program, Range range) {
  const code::Tokens& tokens = program.tokens;
  const code::Words ends{"front",    "back",    "top",     "peek", "peekFirst", "peekLast",
                         "getFirst", "getLast", "element", "pop",  "popleft",   "poll"};
  std::vector<Read> reads;
  for (int place = range.first; place < range.last; ++place) {
    if (!program.names.is_variable(place)) continue;
    const std::string name(tokens.word(place));
    const bool has_member = tokens.is(place + 1, {"."});
    if (has_member && tokens.is(place + 2, ends)) reads.push_back({name});

    const bool is_call = has_member && tokens.is(place + 2, {"get", "at", "charAt"});
    const int open = place + (is_call ? 3 : 1);
    if (!tokens.is(open, {is_call ? "(" : "["})) continue;
    const Range index{open + 1, tokens[open].partner - 1};
    if (tokens.text(index) == "0" || tokens.text(index) == "-1") {
      reads.push_back({name});
    } else if (index.first <= index.last &&
               tokens.find(index, {"++", "--", ":", ","}) > index.last) {
      reads.push_back({name, index, is_call});
    }
  }
  return reads;
}

// The tests of which one may make a read safe.
std::vector<std::string> tests_for(const Program& program, const Read& read) {
  const code::Tokens& tokens = program.tokens;
  const std::string index = tokens.text(read.index);
  if (index.empty()) return {is_not_empty(program, read.container)};
  std::vector<const char*> forms;
  if (program.is_python()) forms = {"{1} < len({0})", "{1} in {0}"};
  if (tokens.is_in({"cpp"})) forms = {"{1} < (int){0}.size()"};
  if (tokens.is_in({"java", "javascript"})) forms = {"{1} < {0}.length"};
  if (tokens.is_in({"java"}) && read.is_call) forms = {"{1} < {0}.size()", "{0}.containsKey({1})"};
  if (tokens.is_in({"javascript"}) && read.is_call) forms.push_back("{0}.has({1})");
  forms.push_back("{1} >= 0");
  std::vector<std::string> tests;
  for (const char* form : forms)
    tests.push_back(fmt::format(fmt::runtime(form), read.container, index));
  return tests;
}

std::vector<Range> terms_of(const Program& program) {
  std::vector<Range> terms;
  for (const Junction& junction : junctions_of(program))
    terms.insert(terms.end(), junction.terms.begin(), junction.terms.end());
  return terms;
}

}  // namespace

Changes guards(const Program& program) {
  Changes found;
  for (const Range term : terms_of(program)) {
    for (const Read& read : reads_in(program, term)) {
      for (const std::string& test : tests_for(program, read))
        found.push_back(with_term_before(program, term, test, conjunction(program)));
    }
  }
  return found;
}

// An array does not know how much of it is filled, but some variable does.
Changes guards_by_variables(const Program& program) {
  Changes found;
  for (const Range term : terms_of(program)) {
    for (const Read& read : reads_in(program, term)) {
      if (read.index.first != read.index.last || !program.names.is_variable(read.index.first))
        continue;
      for (const std::string& count : program.names.scalars_at(term.first)) {
        const std::string test = program.tokens.text(read.index) + " < " + count;
        found.push_back(with_term_before(program, term, test, conjunction(program)));
      }
    }
  }
  return found;
}

Changes guarded_statements(const Program& program) {
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    if (!fits_under_if(program, statement)) continue;
    for (const Read& read : reads_in(program, statement.range)) {
      for (const std::string& test : tests_for(program, read))
        found.push_back(under_if(program, statement, test));
    }
  }
  return found;
}

// A row or a column below 0 is outside the table, even where the language lets it pass.
Changes negative_index_tests(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Arguments& arguments : arguments_of(program)) {
    const std::vector<Range>& items = arguments.items;
    if (items.size() != 2 || !program.tokens.is(arguments.open, {"["}) ||
        !program.names.is_variable(items[0].first) || !program.names.is_variable(items[1].first))
      continue;
    const std::string test = fmt::format("{} < 0 {} {} < 0", program.tokens.text(items[0]),
                                         disjunction(program), program.tokens.text(items[1]));
    // The test goes before the statement of the loop's own body that holds the index.
    const Statement* statement = outline.statement_at(arguments.open);
    const int loop = outline.block_of(*statement).loop;
    if (loop == code::kNone) continue;
    while (outline.block_of(*statement).owner != loop)
      statement = &outline.statements[outline.block_of(*statement).owner];
    if (!is_open(program, {statement, false}) ||
        !program.names.fit({items[0].first, items[1].last}, statement->range.first))
      continue;
    const char* form = program.is_python() ? "if {0}:\n{2}{1}" : "if ({0}) {1};";
    for (const char* jump : {"break", "continue"}) {
      found.push_back(
          {insertion(program, {statement, false},
                     fmt::format(fmt::runtime(form), test, jump, indent_step(program)))});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
