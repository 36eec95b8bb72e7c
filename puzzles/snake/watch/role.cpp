#include "puzzles/snake/watch/role.h"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

namespace snakecheck::snake {
namespace {

const Value* value_named(const Variables& variables, const std::string& name) {
  const auto found = variables.find(name);
  return found == variables.end() ? nullptr : found->second.get();
}

// All the numbers in a value, also those of a key such as "3,4".
void add_numbers(const Value& value, std::vector<std::int64_t>& numbers) {
  static const RE2 key(R"re("(-?\d{1,9})\D{1,2}?(-?\d{1,9})")re");
  std::int64_t first = 0;
  std::int64_t second = 0;
  if (value.kind == Value::Kind::whole_number) {
    numbers.push_back(value.number);
  } else if (value.is_scalar() && RE2::FullMatch(value.text, key, &first, &second)) {
    numbers.insert(numbers.end(), {first, second});
  }
  for (std::size_t i = 0; i < value.items.size() && numbers.size() < 4; ++i)
    add_numbers(value.items[i], numbers);
}

std::optional<Cell> decoded(std::int64_t first, std::int64_t second, Coding coding) {
  constexpr std::int64_t kFarOff = 1'000'000;
  if (std::abs(first) > kFarOff || std::abs(second) > kFarOff) return std::nullopt;
  if (coding.is_transposed) std::swap(first, second);
  return Cell{static_cast<int>(first + 1 - coding.base),
              static_cast<int>(second + 1 - coding.base)};
}

// A third number, such as a heading, may go with a cell.
std::optional<Cell> cell_in(const Value& value, Coding coding) {
  std::vector<std::int64_t> numbers;
  add_numbers(value, numbers);
  if (coding.stride != 0) {
    if (numbers.size() != 1 || numbers[0] < 0) return std::nullopt;
    // Counted from 1, the last column may equal the stride.
    const std::int64_t from_zero = numbers[0] - coding.base;
    return decoded(from_zero / coding.stride, from_zero % coding.stride + coding.base, coding);
  }
  if (numbers.size() != 2 && numbers.size() != 3) return std::nullopt;
  return decoded(numbers[0], numbers[1], coding);
}

std::pair<int, int> encoded(Cell cell, Coding coding) {
  const int row = cell.row - 1 + coding.base;
  const int column = cell.column - 1 + coding.base;
  return coding.is_transposed ? std::pair(column, row) : std::pair(row, column);
}

std::optional<std::vector<Cell>> one_cell_in(const Role& role, const Value& value,
                                             const Variables& variables) {
  std::optional<Cell> cell;
  if (role.column_variable.empty()) {
    cell = cell_in(value, role.coding);
  } else if (const Value* column = value_named(variables, role.column_variable)) {
    const bool are_numbers = value.kind == Value::Kind::whole_number && column->kind == value.kind;
    if (are_numbers) cell = decoded(value.number, column->number, role.coding);
  }
  return cell ? std::optional(std::vector{*cell}) : std::nullopt;
}

std::optional<std::vector<Cell>> listed_cells(const Value& list, Coding coding) {
  if (list.kind != Value::Kind::list || list.repeats_last) return std::nullopt;
  std::vector<Cell> cells;
  for (const Value& item : list.items) {
    const std::optional<Cell> cell = cell_in(item, coding);
    if (!cell) return std::nullopt;
    cells.push_back(*cell);
  }
  std::ranges::sort(cells);
  return cells;
}

const Value* entry_of(const Value* table, Cell cell, Coding coding) {
  const auto [first, second] = encoded(cell, coding);
  const Value* row = table == nullptr ? nullptr : table->at(first);
  return row == nullptr ? nullptr : row->at(second);
}

}  // namespace

std::optional<std::int64_t> Role::number_in(const Variables& variables) const {
  const Value* value = value_named(variables, variable);
  if (value == nullptr || value->kind != Value::Kind::whole_number) return std::nullopt;
  return value->number;
}

const Value* Role::entry_at(const Variables& variables, Cell cell) const {
  return entry_of(value_named(variables, variable), cell, coding);
}

std::optional<std::vector<Cell>> Role::cells_in(const Variables& variables, int board_side) const {
  const Value* value = value_named(variables, variable);
  if (value == nullptr) return std::nullopt;
  if (is_one_cell()) return one_cell_in(*this, *value, variables);
  if (mark.empty()) return listed_cells(*value, coding);
  std::vector<Cell> cells;
  for (int row = 1; row <= board_side; ++row) {
    for (int column = 1; column <= board_side; ++column) {
      const Value* entry = entry_of(value, {row, column}, coding);
      if (entry == nullptr) return std::nullopt;
      if (entry->text == mark) cells.push_back({row, column});
    }
  }
  return cells;
}

std::vector<Cell> Role::true_cells(const State& state) const {
  if (is_one_cell()) return {part == Part::head ? state.body.front() : state.body.back()};
  std::vector<Cell> cells = part == Part::apples ? state.apples : state.body;
  if (lacks_head) cells.erase(cells.begin());
  std::ranges::sort(cells);
  return cells;
}

std::optional<bool> Role::is_right(const Variables& variables, const State& state,
                                   int board_side) const {
  if (part != Part::clock && part != Part::heading) {
    const std::optional<std::vector<Cell>> cells = cells_in(variables, board_side);
    return cells ? std::optional(*cells == true_cells(state)) : std::nullopt;
  }
  const std::optional<std::int64_t> number = number_in(variables);
  if (!number) return std::nullopt;
  if (part == Part::clock) return *number == state.second + clock_lead;
  // A number that right games never showed, such as -1, may still stand for the right heading.
  if (std::ranges::count(by_heading, *number) == 0) return std::nullopt;
  return *number == by_heading[static_cast<int>(state.heading)];
}

std::string Role::spelling_of(Cell cell) const {
  const auto [first, second] = encoded(cell, coding);
  if (coding.stride != 0) return std::to_string(first * coding.stride + second);
  return mark.empty() ? fmt::format("({},{})", first, second)
                      : fmt::format("[{}][{}]", first, second);
}

}  // namespace snakecheck::snake
