#include <map>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <re2/re2.h>

#include "explain/rules/candidates.h"
#include "explain/rules/dialect.h"
#include "explain/rules/table.h"

namespace snakecheck::fix {
namespace {

// A program with a function for each example, so that a language is parsed only once.
struct Frame {
  const char* lexer;
  const char* file;
  const char* program;
  const char* function;
};

constexpr const char* kNative = "int f{}(int n, int m, int i, char* s) {{\n  {}\n  return m;\n}}\n";
constexpr std::array<Frame, 5> kFrames{
    {{"c", "a.c", "int a[9], g[9][9];\n{}", kNative},
     {"cpp", "a.cpp", "int a[9], g[9][9];\n{}", kNative},
     {"java", "Main.java", "class Main {{\nint[] a;\nint[][] g;\n{}}}\n",
      "int f{}(int n, int m, int i, String s) {{\n  {}\n  return m;\n}}\n"},
     {"javascript", "a.js", "let a = [], g = [];\n{}",
      "function f{}(n, m, i, s) {{\n  {}\n  return m;\n}}\n"},
     {"python", "a.py", "a = g = []\n{}", "def f{}(n, m, i, s):\n  {}\n  return m\n"}}};

std::string function_with(const Frame& frame, std::size_t number, const std::string& example) {
  std::string body = in_language(example, frame.lexer);
  if (frame.lexer == std::string("python")) {
    const Words words = with_indents(words_of(body), "  ");
    body.clear();
    for (const auto& [text, blanks] : words) body += blanks + text;
    RE2::GlobalReplace(&body, "\n", "\n  ");
  }
  if (frame.lexer == std::string("c")) RE2::GlobalReplace(&body, "true", "1");
  if (frame.lexer == std::string("javascript")) RE2::GlobalReplace(&body, R"(\bint )", "let ");
  return fmt::format(fmt::runtime(frame.function), number, body);
}

// Only Python's indents count.
std::string without_blanks(std::string text, const Frame& frame) {
  const bool is_python = frame.lexer == std::string("python");
  while (RE2::GlobalReplace(&text, is_python ? R"((\S) +)" : R"(()\s+)", R"(\1)") > 0) {
  }
  return text;
}

// As texts.rules and borrowing.rules describe them.
Lessons lessons_in(const Frame& frame) {
  const std::string reference = function_with(
      frame, 0, "if (n % 2 == 1) { return 5; } m = (n + 1) * i; while (i * i <= n) { i = i + m; }");
  const code::Outline outline(
      {frame.file, fmt::format(fmt::runtime(frame.program), reference), {}});
  return {{{"Enter n\nyes 2.500000", "Yes 2.50\nnone"}},
          std::make_shared<Model>(Model{outline, {{"n", {"n"}}, {"m", {"m"}}, {"i", {"i"}}}})};
}

// With all functions but one left alone.
code::Outline focused_on(code::Outline outline, std::size_t number) {
  for (const Statement& statement : std::vector(outline.statements)) {
    const std::string_view name = outline.tokens.word(statement.range.first + 1);
    if (statement.kind == Statement::Kind::definition && name.starts_with('f') &&
        name != "f" + std::to_string(number))
      outline.leave_alone(statement.range);
  }
  return outline;
}

class RulesIn : public testing::TestWithParam<Frame> {};

TEST_P(RulesIn, EachMakesItsExamplesAmongFewCandidates) {
  const Frame& frame = GetParam();
  const auto is_claimed = [&](const auto& one) {
    return std::ranges::count(one.languages, frame.lexer) > 0;
  };
  std::vector<std::pair<std::string_view, Example>> examples;
  std::string functions;
  for (const Rule& rule : rules()) {
    EXPECT_EQ(std::ranges::any_of(rule.examples, is_claimed),
              std::ranges::any_of(rule.clauses, is_claimed))
        << rule.name << " needs an example in just those languages that it claims";
    for (const Example& example : rule.examples) {
      if (!is_claimed(example)) continue;
      functions += function_with(frame, examples.size(), example.before);
      examples.emplace_back(rule.name, example);
    }
  }
  const std::string text = fmt::format(fmt::runtime(frame.program), functions);
  const code::Outline outline({frame.file, text, {}});
  const Lessons lessons = lessons_in(frame);
  const search::Constants constants{
      .limits = {500}, .loop_bounds = {501}, .moduli = {7}, .letters = "LR"};
  for (std::size_t i = 0; i < examples.size(); ++i) {
    const auto& [rule, example] = examples[i];
    const std::string wanted = without_blanks(function_with(frame, i, example.after), frame);
    int count = 0;
    bool is_made = false;
    for (const Candidate& one : candidates_for(focused_on(outline, i), constants, lessons)) {
      if (one.rule != rule) continue;
      ++count;
      is_made = is_made ||
                without_blanks(edited(text, one.edits), frame).find(wanted) != std::string::npos;
    }
    EXPECT_TRUE(is_made) << rule << ": " << example.before;
    // A rule that offered every edit would have the right one too, and would flood the search.
    EXPECT_LE(count, 200) << rule << ": " << example.before;
  }
}

INSTANTIATE_TEST_SUITE_P(Each, RulesIn, testing::ValuesIn(kFrames),
                         [](const auto& frame) { return frame.param.lexer; });

}  // namespace
}  // namespace snakecheck::fix
