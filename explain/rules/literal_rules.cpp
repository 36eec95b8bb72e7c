// Rules for the sizes and limits that a program states, and for its tables of constants.

#include <algorithm>
#include <iterator>

#include <re2/re2.h>

#include "explain/rules/functions.h"
#include "explain/rules/parts.h"

namespace snakecheck::fix {
namespace {

struct Number {
  int begin;  // In bytes.
  int end;
  int value;
  const Statement* statement;  // Null in a #define.
  bool is_size;                // Of a declared array.
};

// Those from 10 to below 10^9.
std::vector<Number> large_numbers_of(const Program& program) {
  static const RE2 large(R"(([1-9]\d{1,8}))");
  const code::Tokens& tokens = program.tokens;
  std::vector<Number> numbers;
  const auto add = [&](const code::Token& token, const Statement* statement, bool is_size) {
    int value = 0;
    if (RE2::FullMatch(tokens.text().substr(token.begin, token.end - token.begin), large, &value))
      numbers.push_back({token.begin, token.end, value, statement, is_size});
  };
  for (const code::Token& macro : tokens.macros()) add(macro, nullptr, false);
  for (const int place : program.places) {
    if (tokens.is(place, code::Token::Kind::number))
      add(tokens[place], program.outline.statement_at(place), is_in_array_size(program, place));
  }
  return numbers;
}

Edit with_value(const Number& number, int value) {
  return {number.begin, number.end, std::to_string(value)};
}

std::vector<int> larger_than(const Program& program, const Number& number) {
  std::vector<int> larger;
  // A size such as 105 has its spare places already.
  const bool is_constant = number.is_size || number.statement == nullptr;
  if (!is_constant || number.value % 10 <= 1) larger = {number.value + 1, number.value + 2};
  for (const int limit : program.constants.limits) {
    if (limit > number.value + 2) larger.push_back(limit);
  }
  return larger;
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
  for (const Number& number : large_numbers_of(program)) {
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
  const std::vector<Number> numbers = large_numbers_of(program);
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

// Two items change places in a table, or in two tables that belong together.
Changes swapped_entries(const Program& program) {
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

}  // namespace snakecheck::fix
