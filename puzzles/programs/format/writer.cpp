#include "puzzles/programs/format/writer.h"

#include <array>
#include <span>
#include <unordered_set>

#include <fmt/format.h>

#include "os/errors.h"
#include "puzzles/programs/format/values.h"
#include "puzzles/programs/writers/shapes.h"
#include "search/choices/chooser.h"

namespace snakecheck::programs {
namespace {

enum class Style : std::uint8_t { free, highest, lowest, small, equal, rising, falling };

// One attempt at an input. Every function may throw Misfit.
class Composition {
 public:
  Composition(const Format& format, const Outline& outline, const Steering& steering,
              std::int64_t most_items)
      : format_(format),
        outline_(outline),
        chooser_(steering),
        values_(format),
        most_items_(most_items),
        held_(format.names.size()) {
    std::int64_t sizes = 0;
    for (std::size_t i = 0; i < format.names.size(); ++i) {
      using enum Style;
      const Format::Name& name = format.names[i];
      Random random = search::shape_picker(outline.variant, i);
      const Style mixed =
          random.pick({free, free, free, small, small, highest, lowest, equal, rising, falling});
      const bool is_at_its_limit =
          outline.variant == Outline::kUsual && outline.scale > 0 && name.depth == 0;
      const std::array named{is_at_its_limit ? highest : free, free, highest, lowest};
      styles_.push_back(outline.variant < std::ssize(named) ? named.at(outline.variant) : mixed);
      held_[i] = name.is_size && outline.scale > 0 && sizes++ < outline.room;
      reach_.push_back({name.is_word ? "|" + name.text + "|" : name.text, INT64_MAX, INT64_MIN,
                        INT64_MAX, INT64_MIN});
    }
  }

  void write(std::span<const Item> items) {
    for (const Item& item : items) {
      if (item.kind == Item::Kind::line_end) {
        if (!text_.empty() && text_.back() == ' ') text_.pop_back();
        text_ += '\n';
      } else if (item.count) {
        write_all(item);
      } else {
        write_fitting(item, nullptr);
      }
    }
  }

  std::string take_text() { return std::move(text_); }
  Draws take_draws() { return chooser_.take_draws(); }
  std::int64_t items() const { return items_; }

  // Of the whole numbers and the words that it has written.
  std::vector<search::Reach> reach() const {
    std::vector<search::Reach> all;
    for (std::size_t i = 0; i < reach_.size(); ++i) {
      const bool is_counted = format_.names[i].is_integer || format_.names[i].is_word;
      if (is_counted && reach_[i].least <= reach_[i].most) all.push_back(reach_[i]);
    }
    return all;
  }

 private:
  // What a list or a group keeps from one value or row to the next.
  struct Series {
    DistinctValues distinct{};
    std::unordered_set<std::string> seen{};
    std::optional<Edges> edges{};
  };

  auto drawer() {
    return [this](std::int64_t least, std::int64_t most) { return chooser_.draw(least, most); };
  }

  void spend(std::int64_t items, const Item& item) {
    if (items > most_items_ - items_ || chooser_.is_spent()) {
      throw Misfit{item.place,
                   fmt::format("the input would have over {} numbers and letters", most_items_)};
    }
    items_ += items;
  }

  std::pair<std::int64_t, std::int64_t> bounds_of(const Item& item) const {
    const std::int64_t low = values_.evaluate(item.low, item);
    const std::int64_t high = values_.evaluate(item.high, item);
    if (low > high) throw Misfit{item.place, fmt::format("no number is in {}..{}", low, high)};
    return {low, high};
  }

  void note(const Item& item, std::int64_t low, std::int64_t high, std::int64_t value) {
    search::Reach& reach = reach_[item.name];
    reach.low = std::min(reach.low, low);
    reach.high = std::max(reach.high, high);
    reach.least = std::min(reach.least, value);
    reach.most = std::max(reach.most, value);
    values_.set(item.name, value);
  }

  void put(const Item& item, std::int64_t low, std::int64_t high, std::int64_t value) {
    note(item, low, high, value);
    text_.append(numeral_of(value, item.decimals)) += ' ';
  }

  std::int64_t near_simplest(std::int64_t low, std::int64_t high, std::int64_t room) {
    const std::int64_t simplest = std::clamp<std::int64_t>(0, low, high);
    return chooser_.draw(simplest > low ? std::max(low, simplest - room) : low,
                         simplest < high ? simplest + std::min(high - simplest, room) : high);
  }

  // After a first try that has broken a condition, it keeps to no style.
  std::int64_t choose(const Item& item, std::int64_t low, std::int64_t high, int tries) {
    if (format_.names[item.name].is_size) {
      if (outline_.scale == 0) return near_simplest(low, high, outline_.room + tries);
      if (held_[item.name]) return std::clamp<std::int64_t>(1 + tries, low, high);
      const std::int64_t size =
          size_at_scale(std::clamp<std::int64_t>(0, low, high), high, outline_.scale);
      // The hardest case may have some size well below its limit, as a dense graph has few
      // vertices.
      if (tries == 0 && styles_[item.name] == Style::equal) return std::max(low, size / 2);
      // Where that does not fit a condition, ever smaller ones are tried.
      return std::max(low,
                      tries < kTries / 2 ? size - tries : size >> 2 * (tries - kTries / 2 + 1));
    }
    const search::Reach& earlier = reach_[item.name];
    switch (tries > 0 || retrying_ ? Style::free : styles_[item.name]) {
      case Style::highest:
        return high;
      case Style::lowest:
        return low;
      case Style::small:
        return near_simplest(low, high, 2);
      case Style::equal:
        return earlier.least <= earlier.most ? std::clamp(earlier.most, low, high)
                                             : chooser_.draw(low, high);
      default:
        return chooser_.draw(low, high);
    }
  }

  void write_word(const Item& item) {
    std::int64_t low = 0;
    std::int64_t high = 0;
    const auto length = [&](std::int64_t least, std::int64_t most) {
      const bool is_bounded = most != Pattern::kUnbounded;
      const std::int64_t count =
          outline_.scale > 0 && most > 1 && is_bounded
              ? size_at_scale(least, most, outline_.scale)
              : chooser_.draw(least,
                              std::min(most, least + (outline_.scale > 0 ? 5 : outline_.room + 1)));
      if (most > 1)
        std::tie(low, high) = std::pair(low + least, high + (is_bounded ? most : count));
      spend(count, item);
      return count;
    };
    const Style style = retrying_ ? Style::free : styles_[item.name];
    const auto pick = [&](std::size_t count) {
      const auto last = static_cast<std::int64_t>(count) - 1;
      if (style == Style::lowest || style == Style::highest)
        return style == Style::lowest ? 0 : last;
      // Mostly one letter, as in a maze with few walls.
      if (style == Style::rising && chooser_.draw(0, 3) < 3) return std::int64_t{0};
      return chooser_.draw(0, style == Style::small ? std::min<std::int64_t>(last, 1) : last);
    };
    const std::size_t start = text_.size();
    values_.pattern_of(item).write(text_, length, pick);
    const auto size = static_cast<std::int64_t>(text_.size() - start);
    note(item, std::min(low, size), std::max(high, size), size);
    text_ += ' ';
  }

  void write_row(const Item& group, Series& series) {
    const std::vector<Item>& row =
        group.alternatives[chooser_.draw(0, std::ssize(group.alternatives) - 1)];
    if (series.edges) {
      const auto [low, high] = bounds_of(row[0]);
      const auto [from, to] = series.edges->take(low, high, drawer());
      if (from == to) throw Misfit{group.place, "the graph has no room for so many edges"};
      put(row[0], low, high, from);
      const bool first_fits = values_.hold(row[0].conditions, row[0]);
      const std::int64_t least = values_.evaluate(row[1].low, row[1]);
      const std::int64_t most = values_.evaluate(row[1].high, row[1]);
      put(row[1], least, most, to);
      const bool fits =
          first_fits && least <= to && to <= most && values_.hold(row[1].conditions, row[1]);
      if (!fits) throw Misfit{row[1].place, "an edge does not fit these bounds"};
    }
    write(std::span(row).subspan(series.edges ? 2 : 0));
  }

  void write_one(const Item& item, Series* series, int tries) {
    spend(1, item);
    if (item.kind == Item::Kind::literal) {
      text_ += item.text + " ";
    } else if (item.kind == Item::Kind::word) {
      write_word(item);
    } else if (item.kind == Item::Kind::group) {
      write_row(item, *series);
    } else {
      const auto [low, high] = bounds_of(item);
      put(item, low, high,
          item.rules.distinct ? series->distinct.take(low, high, drawer())
                              : choose(item, low, high, tries));
    }
  }

  // A value or a row that breaks its conditions is drawn again.
  void write_fitting(const Item& item, Series* series) {
    const bool may_be_empty = item.kind == Item::Kind::word;
    if (item.conditions.empty() && !item.rules.distinct && !may_be_empty)
      return write_one(item, series, 0);
    const std::size_t start = text_.size();
    const FormatValues::Totals totals = values_.totals_of(item);
    const bool was_retrying = retrying_;
    for (int tries = 0; tries < kTries; ++tries) {
      write_one(item, series, tries);
      retrying_ = was_retrying;
      const bool fits =
          text_.size() > start + (may_be_empty ? 1 : 0) && values_.hold(item.conditions, item);
      if (fits && (!item.rules.distinct || series->seen.insert(text_.substr(start)).second)) return;
      if (item.rules.is_graph()) break;
      retrying_ = true;
      text_.resize(start);
      values_.restore(item, totals);
    }
    throw Misfit{item.place,
                 "no value was found that is distinct or meets the condition, as asked"};
  }

  void sort_numbers(std::size_t start, const Item& list, bool is_falling) {
    std::vector<std::pair<long double, std::string_view>> numbers;
    const std::string unsorted = text_.substr(start);
    for (std::size_t at = 0; at < unsorted.size(); at += numbers.back().second.size() + 1) {
      const std::string_view numeral =
          std::string_view(unsorted).substr(at, unsorted.find(' ', at) - at);
      numbers.emplace_back(
          list.decimals == 0 ? std::atoll(&unsorted[at]) : std::strtold(&unsorted[at], nullptr),
          numeral);
    }
    std::ranges::sort(numbers);
    if (is_falling) std::ranges::reverse(numbers);
    text_.resize(start);
    for (const auto& [value, numeral] : numbers) text_.append(numeral) += ' ';
  }

  // Whether the second vertex must come after the first.
  static bool is_ordered(const Item& group) {
    const Item& second = group.alternatives[0][1];
    return group.rules.dag || !group.conditions.empty() || !second.conditions.empty() ||
           !second.low.operation.empty();
  }

  void write_all(const Item& item) {
    const std::int64_t count = values_.evaluate(*item.count, item);
    if (count < 0) throw Misfit{item.place, "its count is negative"};
    spend(count, item);
    items_ -= count;
    const std::size_t start = text_.size();
    const FormatValues::Totals totals = values_.totals_of(item);
    Series series;
    if (item.rules.is_graph()) {
      const auto [low, high] = bounds_of(item.alternatives[0][0]);
      const long double needed = static_cast<long double>(high) - low;
      if ((item.rules.connected && count < needed) || (item.rules.tree && count != needed)) {
        throw Misfit{item.place, "that is the wrong number of edges for its vertices"};
      }
      const int shapes = static_cast<int>(Edges::Shape::none) + (item.rules.connected ? 0 : 1);
      // Where the graph need not be connected, it usually is not.
      const auto shape = item.rules.connected ? outline_.variant % shapes
                                              : (outline_.variant + shapes - 1) % shapes;
      series.edges.emplace(static_cast<Edges::Shape>(shape), !is_ordered(item));
    }
    for (std::int64_t i = 0; i < count; ++i) write_fitting(item, &series);
    const Style style = item.kind == Item::Kind::number ? styles_[item.name] : Style::free;
    if (item.rules.sorted || style == Style::rising || style == Style::falling) {
      sort_numbers(start, item, !item.rules.sorted && style == Style::falling);
    }
    values_.sum_since(item, totals);
    if (!values_.hold(item.whole_conditions, item))
      throw Misfit{item.place, "no values were found whose sum meets the condition"};
  }

  static constexpr int kTries = 20;

  const Format& format_;
  Outline outline_;
  search::Chooser chooser_;
  FormatValues values_;
  std::int64_t most_items_;
  std::int64_t items_ = 0;
  std::string text_;
  bool retrying_ = false;
  std::vector<bool> held_;  // The sizes that stay at their least.
  std::vector<Style> styles_;
  std::vector<search::Reach> reach_;
};

}  // namespace

FormatWriter::FormatWriter(Format format, bool is_guessed)
    : format_(std::move(format)), is_guessed_(is_guessed) {
  const Steering plain;
  Composition smallest(format_, {.variant = Outline::kFree}, plain,
                       Outline{.scale = 100}.most_items());
  Misfit misfit{0, "no input was found that fits"};
  try {
    smallest.write(format_.items);
    fewest_items_ = smallest.items();
  } catch (const Misfit& first) {
    misfit = first;
  }
  if (!ScaledWriter::is_usable()) throw InputError(format_.complaint(misfit.place, misfit.cause));
}

ScaledWriter::Attempt FormatWriter::attempt(const Outline& outline,
                                            const Steering& steering) const {
  Composition composition(format_, outline, steering,
                          std::max(outline.most_items(), 2 * fewest_items_));
  try {
    composition.write(format_.items);
    return {composition.take_text(), composition.take_draws(), composition.reach()};
  } catch (const Misfit&) {
    return {.draws = composition.take_draws()};
  }
}

}  // namespace snakecheck::programs
