// The values of a format's names, while an input is written or read.
#pragma once

#include <map>

#include "puzzles/programs/format/format.h"
#include "puzzles/programs/writers/pattern.h"

namespace snakecheck::programs {

// An input does not fit an item, or none that does could be written.
struct Misfit {
  std::size_t place;  // Of the item in the format.
  std::string cause;
};

class FormatValues {
 public:
  explicit FormatValues(const Format& format) : names_(format.names.size()) {}

  // A word's value is its length.
  void set(int name, std::int64_t value) {
    names_[name].value = value;
    names_[name].total += static_cast<long double>(value);
  }

  // All three throw Misfit if a result has over 63 bits, or there is a division by 0.
  std::int64_t evaluate(const Expression& expression, const Item& item) const;
  bool hold(const std::vector<Expression>& conditions, const Item& item) const;
  const Pattern& pattern_of(const Item& word);

  // Each is what sum() counts from.
  using Totals = std::vector<long double>;

  // Of the names in a list or a group.
  Totals totals_of(const Item& item) const;
  // Undoes the values that have been set since.
  void restore(const Item& item, const Totals& totals);
  // Makes sum() that of the values set since.
  void sum_since(const Item& item, const Totals& totals);

 private:
  struct Name {
    std::int64_t value = 0;
    long double total = 0;
    long double start = 0;
  };

  std::vector<Name> names_;
  std::map<const Item*, std::pair<std::string, Pattern>> patterns_;  // The last one of each word.
};

// A number as it is written, where it counts the last of so many decimals.
std::string numeral_of(std::int64_t value, int decimals);

}  // namespace snakecheck::programs
