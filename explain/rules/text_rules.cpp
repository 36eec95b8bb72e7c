// Rules for the texts that a program prints and reads by. Most learn from the expected output.
#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <sstream>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/fix/similarity.h"
#include "explain/rules/functions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/rewrite.h"

namespace snakecheck::fix {
namespace {

const RE2& conversion() {
  static const RE2 pattern(R"((%[-+ 0-9.]*(?:ll|[lLh])?[diufFegcs]))", RE2::Latin1);
  return pattern;
}

const RE2& numeral() {
  static const RE2 pattern(R"((-?\d+(?:\.\d+)?))", RE2::Latin1);
  return pattern;
}

std::vector<std::string> matches_in(const std::string& text, const RE2& pattern) {
  std::vector<std::string> found;
  re2::StringPiece rest(text);
  for (std::string one; RE2::FindAndConsume(&rest, pattern, &one);) found.push_back(one);
  return found;
}

// A string in a statement that prints.
struct Literal {
  int place;
  std::string text;  // As it is written, less its quotes and a last line break.
  bool ends_line;
};

std::vector<Literal> printed_literals(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const code::Words printers{"printf", "puts",  "cout",   "print", "println",
                             "log",    "write", "append", "format"};
  static const RE2 string(R"re("(.*?)(\\n)?"|'(.*?)(\\n)?')re", RE2::Latin1);
  std::vector<Literal> literals;
  for (const int place : program.places) {
    const Statement& statement = *program.outline.statement_at(place);
    bool prints = false;
    for (int before = statement.range.first; before < place && !statement.has_blocks; ++before)
      prints = prints || tokens.is(before, printers);
    const bool is_character =
        tokens.word(place).starts_with('\'') && !tokens.is_in({"python", "javascript"});
    std::array<std::string, 4> parts;
    if (prints && !is_character &&
        RE2::FullMatch(tokens.text({place, place}), string, parts.data(), &parts[1], &parts[2],
                       &parts[3])) {
      literals.push_back({place, parts[0] + parts[2], !(parts[1] + parts[3]).empty()});
    }
  }
  return literals;
}

Edit with_text(const Program& program, const Literal& literal, const std::string& text) {
  const char quote = program.tokens.word(literal.place).front();
  return program.replacing(literal.place, quote + text + (literal.ends_line ? "\\n" : "") + quote);
}

// Those that need no escapes in a string. Each comes once, whatever its numbers.
std::vector<std::string> expected_lines(const Program& program) {
  constexpr std::size_t kMostLines = 8;
  constexpr std::size_t kLongestLine = 200;
  std::vector<std::string> lines;
  std::set<std::string> shapes;
  for (const Mismatch& mismatch : program.lessons.outputs) {
    std::istringstream text(mismatch.expected);
    for (std::string line; std::getline(text, line) && lines.size() < kMostLines;) {
      std::string shape = line;
      RE2::GlobalReplace(&shape, numeral(), "0");
      if (line.size() <= kLongestLine && line.find_first_of("\"'\\%") == std::string::npos &&
          shapes.insert(shape).second)
        lines.push_back(line);
    }
  }
  return lines;
}

std::string with_precision_of(const std::string& number, const std::string& old_conversion) {
  const std::size_t point = number.find('.');
  const bool is_real = old_conversion.find_first_of("fFeg") != std::string::npos;
  if (!is_real || point == std::string::npos) return old_conversion;
  return fmt::format("%.{}{}f", number.size() - point - 1,
                     old_conversion.find('L') == std::string::npos ? "" : "L");
}

// The line with these conversions in place of its numbers, or else of those that have decimals.
std::optional<std::string> format_for(const std::string& line,
                                      const std::vector<std::string>& conversions) {
  static const RE2 real(R"((-?\d+\.\d+))", RE2::Latin1);
  const RE2& value = matches_in(line, numeral()).size() == conversions.size() ? numeral() : real;
  const std::vector<std::string> numbers = matches_in(line, value);
  if (numbers.size() != conversions.size()) return std::nullopt;
  std::string format;
  re2::StringPiece rest(line);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    re2::StringPiece number;
    const char* start = rest.data();
    RE2::FindAndConsume(&rest, value, &number);
    format += std::string(start, number.data()) + with_precision_of(numbers[i], conversions[i]);
  }
  return format + std::string(rest);
}

// A format becomes that of a whole line, or gets the precision of a number. Any other string
// becomes a stretch between two numbers.
std::set<std::string> texts_for(const Literal& literal, const std::vector<std::string>& lines) {
  const std::vector<std::string> conversions = matches_in(literal.text, conversion());
  std::set<std::string> texts;
  for (std::string line : lines) {
    if (conversions.empty()) {
      RE2::GlobalReplace(&line, numeral(), "\n");
      std::istringstream stretches(line);
      for (std::string stretch; std::getline(stretches, stretch);) texts.insert(stretch);
    } else if (const std::optional<std::string> format = format_for(line, conversions)) {
      texts.insert(*format);
    }
    if (conversions.size() != 1) continue;
    for (const std::string& number : matches_in(line, numeral())) {
      texts.insert(boost::replace_first_copy(literal.text, conversions[0],
                                             with_precision_of(number, conversions[0])));
    }
  }
  texts.erase("");
  return texts;
}

}  // namespace

// Every statement that prints a word which no expected output has.
Changes removed_prompts(const Program& program) {
  static const RE2 word("([A-Za-z]{2,})");
  const auto is_in = [&](const std::string& wanted, std::string Mismatch::*side) {
    return std::ranges::any_of(program.lessons.outputs, [&](const Mismatch& one) {
      return boost::icontains(one.*side, wanted);
    });
  };
  const auto is_unwanted = [&](const std::string& one) {
    return is_in(one, &Mismatch::actual) && !is_in(one, &Mismatch::expected);
  };
  std::set<const Statement*> prompts;
  for (const Literal& literal : printed_literals(program)) {
    const std::vector<std::string> words = matches_in(literal.text, word);
    if (!words.empty() && is_unwanted(words.front()))
      prompts.insert(program.outline.statement_at(literal.place));
  }
  Change change;
  for (const Statement* prompt : prompts) change.push_back(removal(program, *prompt));
  for (const Change& one : rewritten(program, {"input($A)", "", "", "input()"}))
    change.push_back(one.front());
  return change.empty() ? Changes{} : Changes{change};
}

// Every string at once becomes the expected text that is most like it, with or without the prompts.
Changes nearest_texts(const Program& program) {
  constexpr double kAlike = 0.6;
  const std::vector<std::string> lines = expected_lines(program);
  Change change;
  for (const Literal& literal : printed_literals(program)) {
    const std::set<std::string> texts = texts_for(literal, lines);
    const auto nearest = std::ranges::max_element(
        texts, {}, [&](const std::string& text) { return similarity(text, literal.text); });
    if (nearest != texts.end() && *nearest != literal.text &&
        similarity(*nearest, literal.text) >= kAlike)
      change.push_back(with_text(program, literal, *nearest));
  }
  if (change.empty()) return {};
  Changes found{change};
  for (Change& both : removed_prompts(program)) {
    both.insert(both.end(), change.begin(), change.end());
    found.push_back(both);
  }
  return found;
}

Changes expected_texts(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::vector<std::string> lines = expected_lines(program);
  Changes found;
  for (const Literal& literal : printed_literals(program)) {
    for (const std::string& text : texts_for(literal, lines))
      found.push_back({with_text(program, literal, text)});
    // A line with no number needs no arguments.
    if (!tokens.is(literal.place - 2, {"printf"}) || !tokens.is(literal.place + 1, {","})) continue;
    for (const std::string& line : lines) {
      if (RE2::PartialMatch(line, numeral())) continue;
      found.push_back({program.replacing({literal.place, tokens[literal.place - 1].partner - 1},
                                         with_text(program, literal, line).text)});
    }
  }
  return found;
}

Changes other_endings(const Program& program) {
  if (program.lessons.outputs.empty()) return {};
  Changes found;
  for (const Literal& literal : printed_literals(program)) {
    const Literal open{literal.place, boost::trim_right_copy(literal.text), false};
    for (const char* ending : {"", " ", "\\n"})
      found.push_back({with_text(program, open, open.text + ending)});
  }
  return found;
}

// scanf takes addresses, and any other character in its format must stand in the input.
Changes plain_inputs(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Change change;
  for (const int place : program.places) {
    if (!tokens.is(place, {"scanf"}) || !tokens.is(place + 2, code::Token::Kind::text)) continue;
    const std::vector<Range> items = code::items_of(tokens, place + 1);
    const std::string format = tokens.text(items.front());
    const std::vector<std::string> conversions = matches_in(format, conversion());
    std::string rest = format;
    if (RE2::Replace(&rest, R"re(\s*(,\s*&.*)"$)re", R"("\1)"))  // Its quote has closed too late.
      change.push_back(program.replacing(items.front(), rest));
    RE2::GlobalReplace(&rest, conversion(), "");
    if (conversions.size() + 1 != items.size()) continue;
    if (rest.find_first_not_of("\" ") != std::string::npos)
      change.push_back(
          program.replacing(items.front(), "\"" + boost::join(conversions, " ") + "\""));
    for (std::size_t i = 1; i < items.size(); ++i) {
      const bool lacks_address = code::end_of_operand(tokens, items[i].first) == items[i].last &&
                                 program.names.is_variable(items[i].first) &&
                                 !conversions[i - 1].ends_with('s');
      if (lacks_address) change.push_back(program.replacing(items[i], "&" + tokens.text(items[i])));
    }
  }
  return change.empty() ? Changes{} : Changes{change};
}

// All the conversions of one kind in a format of scanf or printf become another kind.
Changes other_conversions(const Program& program) {
  Changes found;
  for (const Range text : program.parts_of_kind("text")) {
    if (!program.tokens.is(text.first - 2, {"scanf", "printf"})) continue;
    for (const std::string& old : matches_in(program.tokens.text(text), conversion())) {
      for (const char* other : {"%d", "%lld", "%f", "%lf", "%c", " %c", "%s"}) {
        found.push_back({program.replacing(
            text, boost::replace_all_copy(program.tokens.text(text), old, other))});
      }
    }
  }
  return found;
}

}  // namespace snakecheck::fix
