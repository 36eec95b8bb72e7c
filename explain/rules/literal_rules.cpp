// Rules for single words: numbers, letters, operators, brackets and the two ends of a queue.
#include <algorithm>
#include <charconv>
#include <map>
#include <optional>

#include "explain/rules/expressions.h"
#include "explain/rules/rules.h"

namespace snakecheck::fix {
namespace {

// From here on, a number is mostly a size or a limit, and those are too small.
constexpr int kLargeNumber = 10;

struct Number {
  int begin;  // In bytes, with its minus sign.
  int end;
  int value;
  const Statement* statement = nullptr;  // Null in a #define.
  bool may_be_negative = false;
  bool is_size = false;  // Of a declared array.
};

std::optional<int> number_in(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (error != std::errc{} || end != word.data() + word.size() || number >= 1'000'000'000)
    return std::nullopt;
  return number;
}

std::vector<Number> numbers_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Number> numbers;
  for (const code::Token& macro : tokens.macros()) {
    if (const auto value = number_in(tokens.text().substr(macro.begin, macro.end - macro.begin)))
      numbers.push_back({macro.begin, macro.end, *value});
  }
  const code::Words before_an_operand{"(", "[", "{", ",", "=", ":", "?", "==", "return"};
  for (const int place : program.places) {
    if (!tokens.is(place, code::Token::Kind::number)) continue;
    const bool is_negative = tokens.is(place - 1, {"-"}) && tokens.is(place - 2, before_an_operand);
    const int first = is_negative ? place - 1 : place;
    const std::optional<int> value = number_in(tokens.text({first, place}));
    if (!value) continue;
    // In a compiled language, a negative index is no more than an error.
    const bool may_be_negative =
        tokens.is(first - 1, before_an_operand) &&
        (!tokens.is(first - 1, {"["}) || tokens.is_in({"python", "javascript"}));
    numbers.push_back({tokens[first].begin, tokens[place].end, *value,
                       program.outline.statement_at(place), may_be_negative,
                       is_in_array_size(program, place)});
  }
  return numbers;
}

Edit with_value(const Number& number, int value) {
  return {number.begin, number.end, std::to_string(value)};
}

// Each number that is no size, with each of the values that `others` gives for it.
Changes with_other_values(const Program& program, std::vector<int> (*others)(int)) {
  Changes found;
  for (const Number& number : numbers_of(program)) {
    for (const int other : others(number.value)) {
      if (!number.is_size && (other >= 0 || number.may_be_negative))
        found.push_back({with_value(number, other)});
    }
  }
  return found;
}

std::vector<int> larger_than(const Program& program, const Number& number) {
  if (number.value < kLargeNumber) return {};
  std::vector<int> larger;
  // A size such as 105 has its spare places already.
  const bool is_constant = number.is_size || number.statement == nullptr;
  if (!is_constant || number.value % 10 <= 1) larger = {number.value + 1, number.value + 2};
  for (const int limit : program.constants.limits) {
    if (limit > number.value + 2) larger.push_back(limit);
  }
  return larger;
}

// The places of each string or character of one letter. The puzzle's letters may have none.
std::map<char, std::vector<int>> letters_of(const Program& program) {
  std::map<char, std::vector<int>> letters;
  for (const char letter : program.constants.letters) letters.try_emplace(letter);
  for (const int place : program.places) {
    const std::string_view word = program.tokens.word(place);
    if (program.tokens.is(place, code::Token::Kind::text) && word.size() == 3 &&
        std::isalpha(static_cast<unsigned char>(word[1])) != 0)
      letters[word[1]].push_back(place);
  }
  return letters;
}

Edit with_letter(const Program& program, int place, char letter) {
  return {program.tokens[place].begin + 1, program.tokens[place].end - 1, {letter}};
}

// Any word of a row may have been meant for any other.
using WordRows = std::vector<std::vector<std::string_view>>;

bool may_be_another_word(const Program& program, int place) {
  const code::Tokens& tokens = program.tokens;
  const Statement::Kind kind = program.outline.statement_at(place)->kind;
  if (tokens.is(place, {"="})) return kind == Statement::Kind::simple;
  if (tokens.is(place, {"++", "--"})) return kind != Statement::Kind::loop;
  // Java objects to what follows a loop that can no longer end, or start.
  if (tokens.is(place - 2, {"while"}) && tokens.is(place + 1, {")"})) return false;
  return tokens.is(place, code::Token::Kind::sign) || tokens.is(place - 1, {".", "->"}) ||
         (tokens.is(place, code::Token::Kind::name) && tokens.is(place + 1, {"("})) ||
         tokens.is(place, {"true", "false", "True", "False", "and", "or", "break", "continue"});
}

Changes with_other_words(const Program& program, const WordRows& rows) {
  Changes found;
  for (const int place : program.places) {
    for (const std::vector<std::string_view>& row : rows) {
      if (std::ranges::count(row, program.tokens.word(place)) == 0 ||
          !may_be_another_word(program, place))
        continue;
      for (const std::string_view other : row) {
        const bool is_foreign =
            (other == "//" && !program.is_python()) ||
            (other.size() == 3 && other.ends_with("==") && !program.tokens.is_in({"javascript"}));
        if (!is_foreign) found.push_back({program.replacing(place, std::string(other))});
      }
    }
  }
  return found;
}

// The items of each short list of constants, such as a table of directions.
std::vector<std::vector<Range>> short_tables_of(const Program& program) {
  constexpr std::size_t kFewestItems = 3;
  constexpr std::size_t kMostItems = 4;
  const code::Tokens& tokens = program.tokens;
  std::vector<std::vector<Range>> tables;
  for (const int open : program.places) {
    if (!tokens.is(open, {"(", "[", "{"}) || tokens.is(open - 1, code::Token::Kind::name)) continue;
    const std::vector<Range> items = code::items_of(tokens, open);
    const auto varies = [&](Range item) {
      return item.first > item.last || is_computed(tokens, item);
    };
    if (items.size() >= kFewestItems && items.size() <= kMostItems &&
        std::ranges::none_of(items, varies))
      tables.push_back(items);
  }
  return tables;
}

}  // namespace

Changes larger_numbers(const Program& program) {
  Changes found;
  for (const Number& number : numbers_of(program)) {
    if (number.is_size) continue;
    for (const int larger : larger_than(program, number))
      found.push_back({with_value(number, larger)});
  }
  return found;
}

// Both sides of a table, or every use of one limit.
Changes larger_equal_numbers(const Program& program) {
  // A larger square fits no judge's memory, and may take a compiler a minute.
  constexpr int kLargestSide = 5000;
  const std::vector<Number> numbers = numbers_of(program);
  Changes found;
  for (const Number& number : numbers) {
    const auto is_side = [&](const Number& other) {
      return other.value == number.value && other.is_size &&
             program.tokens.text().compare(other.end, 2, "][") == 0;
    };
    for (const int larger : larger_than(program, number)) {
      if (larger > kLargestSide && std::ranges::any_of(numbers, is_side)) continue;
      Change in_statement;
      Change everywhere;
      for (const Number& other : numbers) {
        if (other.value != number.value) continue;
        everywhere.push_back(with_value(other, larger));
        if (other.statement == number.statement) in_statement.push_back(everywhere.back());
      }
      found.insert(found.end(), {in_statement, everywhere});
    }
  }
  return found;
}

Changes numbers_by_one(const Program& program) {
  return with_other_values(program, [](int value) {
    return value < kLargeNumber ? std::vector{value + 1, value - 1} : std::vector<int>{};
  });
}

Changes smallest_numbers(const Program& program) {
  return with_other_values(program, [](int value) {
    return std::abs(value) < kLargeNumber ? std::vector{-1, 0, 1} : std::vector<int>{};
  });
}

Changes other_numbers(const Program& program) {
  return with_other_values(program, [](int value) {
    return std::abs(value) < kLargeNumber ? std::vector{2, 3} : std::vector{value - 1};
  });
}

Changes other_letters(const Program& program) {
  const std::map<char, std::vector<int>> letters = letters_of(program);
  Changes found;
  for (const auto& [letter, places] : letters) {
    for (const int place : places) {
      for (const auto& other : letters) found.push_back({with_letter(program, place, other.first)});
    }
  }
  return found;
}

Changes swapped_letters(const Program& program) {
  const std::map<char, std::vector<int>> letters = letters_of(program);
  Changes found;
  for (const auto& [letter, places] : letters) {
    for (const auto& [other, other_places] : letters) {
      if (letter >= other) continue;
      Change& swap = found.emplace_back();
      for (const int place : places) swap.push_back(with_letter(program, place, other));
      for (const int place : other_places) swap.push_back(with_letter(program, place, letter));
    }
  }
  return found;
}

Changes other_ends_of_ranges(const Program& program) {
  return with_other_words(program, {{"<", "<="}, {">", ">="}});
}

Changes near_words(const Program& program) {
  static const WordRows rows{
      {"+", "-"},
      {"/", "//"},
      {"++", "--"},
      {"&&", "||"},
      {"and", "or"},
      {"true", "false"},
      {"True", "False"},
      {"break", "continue"},
      {"front", "back"},
      {"first", "second"},
      {"push_back", "push_front"},
      {"emplace_back", "emplace_front"},
      {"pop_back", "pop_front"},
      {"pop", "popleft", "shift"},
      {"append", "appendleft"},
      {"push", "unshift"},
      {"add", "addFirst", "addLast"},
      {"push", "add"},
      {"offer", "offerFirst", "offerLast"},
      {"poll", "pollFirst", "pollLast", "peek"},
      {"remove", "removeFirst", "removeLast"},
      {"peek", "peekFirst", "peekLast", "poll"},
      {"peekFirst", "pollFirst"},
      {"peekLast", "pollLast"},
      {"getFirst", "getLast"},
      {"min", "max"},
      {"any", "all"},
      {"some", "every"},
      {"floor", "ceil"},
      {"lower_bound", "upper_bound"},
      {"bisect", "bisect_left", "bisect_right"},
  };
  return with_other_words(program, rows);
}

Changes related_words(const Program& program) {
  static const WordRows rows{
      {"<", "<=", ">", ">=", "==", "!="},
      {"===", "!==", "<=", ">="},
      {"+=", "-=", "="},
      {"/", "//", "%"},
      {"+", "*"},
  };
  return with_other_words(program, rows);
}

// Two items change places in a table, or in two tables that belong together.
Changes swapped_items(const Program& program) {
  const std::vector<std::vector<Range>> tables = short_tables_of(program);
  Changes found;
  for (auto table = tables.begin(); table != tables.end(); ++table) {
    const auto next = table + 1;
    for (std::size_t i = 0; i < table->size(); ++i) {
      for (std::size_t j = i + 1; j < table->size(); ++j) {
        Change swap = program.swapping((*table)[i], (*table)[j]);
        found.push_back(swap);
        if (next == tables.end() || next->size() != table->size()) continue;
        std::ranges::move(program.swapping((*next)[i], (*next)[j]), std::back_inserter(swap));
        found.push_back(swap);
      }
    }
  }
  return found;
}

// A tuple for a list, a list for a tuple, or a list of either.
Changes other_brackets(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const int open : program.places) {
    if (!program.is_python() || !tokens.is(open, {"(", "["})) continue;
    const bool follows_operand =
        tokens.is(open - 1, code::Token::Kind::name) || tokens.is(open - 1, {")", "]"});
    const Range whole{open, tokens[open].partner};
    const Range inside{whole.first + 1, whole.last - 1};
    if ((follows_operand && !tokens.starts_line(open)) || tokens.find(inside, {","}) > inside.last)
      continue;
    const std::string items = tokens.text(inside);
    found.push_back(
        {program.replacing(whole, tokens.is(open, {"("}) ? "[" + items + "]" : "(" + items + ")")});
    found.push_back({program.replacing(whole, "[" + tokens.text(whole) + "]")});
  }
  return found;
}

}  // namespace snakecheck::fix
