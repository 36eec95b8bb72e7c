#include "puzzles/programs/format/reader.h"

#include <charconv>
#include <cmath>
#include <unordered_set>

#include <fmt/format.h>

#include "puzzles/programs/format/graph.h"
#include "puzzles/programs/format/values.h"
#include "runner/excerpt.h"
#include "search/tokens.h"

namespace snakecheck::programs {
namespace {

std::optional<std::int64_t> number_in(std::string_view token, int decimals) {
  if (decimals > 0) {
    const std::optional<long double> real = search::real_number(token);
    const long double steps = real.value_or(0) * std::pow(10.0L, decimals);
    return real && std::abs(steps) < 1e18L ? std::optional(std::llround(steps)) : std::nullopt;
  }
  std::int64_t value = 0;
  std::from_chars(token.data(), token.data() + token.size(), value);
  return numeral_of(value, 0) == token || token == "-0" ? std::optional(value) : std::nullopt;
}

class FormatReader {
 public:
  FormatReader(const Format& format, std::string_view input)
      : format_(format), input_(input), values_(format) {}

  const std::vector<search::Reach>& measure() {
    measures_ = true;
    misfit();
    return reach_;
  }

  std::optional<std::string> misfit() {
    try {
      read(format_.items);
      if (!token().empty()) throw Misfit{0, "the format ends before it"};
      return std::nullopt;
    } catch (const Misfit& misfit) {
      const std::string_view before = input_.substr(0, at_);
      return fmt::format("line {}: {}", 1 + std::ranges::count(before, '\n'), misfit.cause);
    }
  }

 private:
  void read(const std::vector<Item>& items) {
    for (const Item& item : items) {
      if (item.kind == Item::Kind::line_end) {
        end_line(item);
      } else if (item.count) {
        read_all(item);
      } else {
        read_one(item);
      }
    }
  }

  // Blank lines are passed over, so a line with an empty list need not be there.
  void end_line(const Item& item) {
    if (is_line_empty_) return;
    if (!token().empty()) throw Misfit{item.place, "it has more values than the format"};
    is_line_empty_ = true;
  }

  // Empty at the end of a line.
  std::string_view token() {
    const char* blanks = std::exchange(is_line_empty_, false) ? " \t\r\n" : " \t\r";
    const std::size_t start = std::min(input_.find_first_not_of(blanks, at_), input_.size());
    at_ = std::min(input_.find_first_of(" \t\r\n", start), input_.size());
    return input_.substr(start, at_ - start);
  }

  // Returns its value, if it has one.
  std::int64_t read_one(const Item& item) {
    std::int64_t value = 0;
    if (item.kind == Item::Kind::group) {
      read_row(item);
    } else if (const std::string_view text = token(); item.kind == Item::Kind::literal) {
      if (text != item.text) throw Misfit{item.place, fmt::format("{} is missing", item.text)};
    } else {
      value = value_in(text, item);
      values_.set(item.name, value);
    }
    if (!values_.hold(item.conditions, item))
      throw Misfit{item.place, "a condition after `where` does not hold"};
    return value;
  }

  std::int64_t value_in(std::string_view text, const Item& item) {
    const std::string& name = format_.names[item.name].text;
    if (text.empty()) throw Misfit{item.place, name + " is missing"};
    if (item.kind == Item::Kind::word) {
      const Pattern& pattern = values_.pattern_of(item);
      if (measures_) note_length(name, pattern, std::ssize(text));
      if (pattern.matches(text)) return std::ssize(text);
      throw Misfit{item.place,
                   fmt::format("{} is {:.40}, which does not fit its pattern", name, text)};
    }
    const std::int64_t low = values_.evaluate(item.low, item);
    const std::int64_t high = values_.evaluate(item.high, item);
    const std::optional<std::int64_t> value = number_in(text, item.decimals);
    if (value && measures_ && item.decimals == 0)
      search::add_reach({name, low, high, *value, *value}, reach_);
    if (value && low <= *value && *value <= high) return *value;
    throw Misfit{item.place,
                 fmt::format("{} is {:.40}, which is not in {}..{}", name, text,
                             numeral_of(low, item.decimals), numeral_of(high, item.decimals))};
  }

  void note_length(const std::string& name, const Pattern& pattern, std::int64_t length) {
    const auto [least, most] = pattern.lengths();
    if (least < most && most < Pattern::kUnbounded)
      search::add_reach({"|" + name + "|", least, most, length, length}, reach_);
  }

  // The first alternative that fits is taken.
  void read_row(const Item& group) {
    const std::size_t start = at_;
    const FormatValues::Totals totals =
        group.alternatives.size() > 1 ? values_.totals_of(group) : FormatValues::Totals();
    for (std::size_t i = 0; i + 1 < group.alternatives.size(); ++i) {
      try {
        return read(group.alternatives[i]);
      } catch (const Misfit&) {
        if (++retries_ > kMostRetries) throw;
        at_ = start;
        is_line_empty_ = true;
        values_.restore(group, totals);
      }
    }
    read(group.alternatives.back());
  }

  void read_all(const Item& item) {
    const std::int64_t count = values_.evaluate(*item.count, item);
    if (count < 0) throw Misfit{item.place, "a count is negative"};
    const FormatValues::Totals totals = values_.totals_of(item);
    std::unordered_set<std::string_view> seen;
    std::vector<Edges::Edge> edges;
    std::int64_t last = INT64_MIN;
    for (std::int64_t i = 0; i < count; ++i) {
      const std::size_t start = at_;
      const std::int64_t value = read_one(item);
      if (at_ == start) throw Misfit{item.place, "the input ends too soon"};
      if (item.rules.sorted && value < std::exchange(last, value))
        throw Misfit{item.place, "the values are not sorted"};
      if (item.rules.distinct && !seen.insert(trimmed(input_.substr(start, at_ - start))).second) {
        throw Misfit{item.place, "the values are not distinct"};
      }
      if (item.rules.is_graph()) {
        edges.emplace_back(values_.evaluate({"name", item.first_name}, item),
                           values_.evaluate({"name", item.first_name + 1}, item));
      }
    }
    values_.sum_since(item, totals);
    if (!values_.hold(item.whole_conditions, item))
      throw Misfit{item.place, "a condition after `where` does not hold"};
    if (!item.rules.is_graph()) return;
    const Item& vertex = item.alternatives[0][0];
    const auto flaw = flaw_of_graph(item.rules, edges, values_.evaluate(vertex.low, item),
                                    values_.evaluate(vertex.high, item));
    if (flaw) throw Misfit{item.place, *flaw};
  }

  static constexpr std::int64_t kMostRetries = 20'000'000;

  const Format& format_;
  std::string_view input_;
  FormatValues values_;
  std::size_t at_ = 0;
  bool is_line_empty_ = true;
  std::int64_t retries_ = 0;
  bool measures_ = false;
  std::vector<search::Reach> reach_;
};

}  // namespace

std::vector<search::Reach> reach_in(const Format& format, std::string_view input) {
  return FormatReader(format, input).measure();
}

std::optional<std::string> misfit_of(const Format& format, std::string_view input) {
  return FormatReader(format, input).misfit();
}

}  // namespace snakecheck::programs
