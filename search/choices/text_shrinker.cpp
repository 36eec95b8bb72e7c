#include "search/choices/text_shrinker.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <set>
#include <sstream>
#include <utility>
#include <vector>

#include "search/tokens.h"

namespace snakecheck::search {
namespace {

using Line = std::vector<std::string>;
using Lines = std::vector<Line>;

// A count is looked for among so many numbers: the first ones, and the last before its items.
constexpr std::size_t kCountsTried = 4;

struct Place {
  int line;
  int token;

  friend auto operator<=>(const Place&, const Place&) = default;
};

Lines lines_of(const std::string& text) {
  Lines lines;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row);) {
    Line& line = lines.emplace_back();
    std::size_t offset = 0;
    for (std::string_view token; !(token = next_token(row, offset)).empty();)
      line.emplace_back(token);
  }
  return lines;
}

std::string text_of(const Lines& lines) {
  std::string text;
  for (const Line& line : lines) {
    for (const std::string& token : line)
      text.append(&token == line.data() ? "" : " ").append(token);
    text += '\n';
  }
  return text;
}

std::optional<std::int64_t> number_in(const std::string& token) {
  std::int64_t number = 0;
  std::from_chars(token.data(), token.data() + token.size(), number);
  return std::to_string(number) == token ? std::optional(number) : std::nullopt;
}

template <class Items>
void cut(Items& items, int start, int count) {
  items.erase(items.begin() + start, items.begin() + start + count);
}

class TextShrinker {
 public:
  TextShrinker(const std::string& failing,
               const std::function<TextTrial(const std::string&)>& trial)
      : best_(lines_of(failing)), trial_(trial) {}

  void run() {
    for (Lines start; start != best_ && !is_stopped_;) {
      start = best_;
      delete_lines();
      for (int line = 0; line < line_count(); ++line) delete_columns(line);
      if (start == best_) lower_numbers();
    }
  }

 private:
  int line_count() const { return static_cast<int>(best_.size()); }

  bool attempt(Lines lines) {
    const TextTrial result = is_stopped_ ? TextTrial::stop : trial_(text_of(lines));
    is_stopped_ = result == TextTrial::stop;
    if (result == TextTrial::fails) best_ = std::move(lines);
    return result == TextTrial::fails;
  }

  // The numbers before a place that are at least `removed`, and so may count what is removed there.
  std::set<Place> counts_before(Place end, std::int64_t removed, std::int64_t most) const {
    std::vector<Place> all;
    for (int line = 0; line <= end.line; ++line) {
      const int tokens = line == end.line ? end.token : static_cast<int>(best_[line].size());
      // A count stands on a short line, or starts its own.
      for (int token = 0; token < (best_[line].size() <= 5 ? tokens : std::min(tokens, 1));
           ++token) {
        const std::optional<std::int64_t> number = number_in(best_[line][token]);
        if (number && *number >= removed && *number <= most) all.push_back({line, token});
      }
    }
    const std::size_t kept = std::min(all.size(), kCountsTried);
    std::set<Place> places(all.begin(), all.begin() + kept);
    places.insert(all.end() - kept, all.end());
    return places;
  }

  static void subtract(Lines& lines, Place count, std::int64_t amount) {
    std::string& token = lines[count.line][count.token];
    token = std::to_string(number_in(token).value() - amount);
  }

  // Tries a text with each count lowered, with two at once as for a tree's vertices and edges, and
  // with none.
  bool attempt_with_counts(const Lines& fewer, const std::set<Place>& counts, int removed) {
    for (const Place count : counts) {
      Lines lines = fewer;
      subtract(lines, count, removed);
      if (attempt(lines)) return true;
      const Place next{count.line, count.token + 1};
      if (!counts.contains(next)) continue;
      subtract(lines, next, removed);
      if (attempt(lines)) return true;
    }
    return attempt(fewer);
  }

  bool delete_lines(int start, int count) {
    Lines fewer = best_;
    cut(fewer, start, count);
    if (attempt_with_counts(fewer, counts_before({start, 0}, count, line_count() + 1), count))
      return true;
    // One of several test cases, or one item of several lines.
    const bool is_one_item = count > 1 && count <= 12;
    return is_one_item && start > 0 &&
           attempt_with_counts(fewer, counts_before({1, 0}, 2, line_count()), 1);
  }

  void delete_lines() {
    std::vector<int> counts;
    for (int count = line_count() / 2; count > 6; count /= 2) counts.push_back(count);
    counts.insert(counts.end(), {6, 5, 4, 3, 2, 1});
    for (const int count : counts) {
      for (int start = line_count() - count; start >= 0 && !is_stopped_;
           start -= count > 6 ? count : 1) {
        if (start + count <= line_count() && count < line_count()) delete_lines(start, count);
      }
    }
  }

  // A line's items are its tokens, or the letters of its only token.
  int width_of(int line) const {
    return static_cast<int>(best_[line].size() == 1 ? best_[line][0].size() : best_[line].size());
  }

  bool are_alike(int line, int other) const {
    return best_[line].size() == best_[other].size() && width_of(line) == width_of(other);
  }

  // From one line, from all the lines of its table, and from a square table with as many rows.
  bool delete_columns(int first, int rows, int start, int count) {
    Lines fewer = best_;
    const bool has_letters = best_[first].size() == 1;
    const Place place{first, has_letters ? 0 : std::min(start, 1)};
    const std::set<Place> counts = counts_before(place, count, width_of(first) + 1);
    for (int line = first; line < first + rows; ++line) {
      has_letters ? cut(fewer[line][0], start, count) : cut(fewer[line], start, count);
      const bool is_complete = line == first || line + 1 == first + rows;
      if (is_complete && attempt_with_counts(fewer, counts, count)) return true;
    }
    if (rows != width_of(first)) return false;
    for (const int row : std::set{start, 0, rows - count}) {
      Lines smaller = fewer;
      cut(smaller, first + row, count);
      if (attempt_with_counts(smaller, counts_before({first, 0}, count, rows), count)) return true;
    }
    return false;
  }

  void delete_columns(int line) {
    if (line > 1 && are_alike(line - 1, line) && are_alike(line - 2, line)) return;
    for (int count = width_of(line) / 2; count >= 1; count /= 2) {
      for (int start = width_of(line) - count; start >= 0 && !is_stopped_; start -= count) {
        if (line >= line_count()) return;
        int rows = 1;
        while (line + rows < line_count() && are_alike(line, line + rows)) ++rows;
        if (start + count <= width_of(line) && count < width_of(line))
          delete_columns(line, rows, start, count);
      }
    }
  }

  // In one place, or wherever it stands.
  bool replace(Place place, const std::string& smaller) {
    Lines lines = best_;
    const std::string old = std::exchange(lines[place.line][place.token], smaller);
    if (attempt(lines)) return true;
    const Lines in_one_place = lines;
    for (Line& line : lines) std::ranges::replace(line, old, smaller);
    return lines != in_one_place && attempt(lines);
  }

  void lower_numbers() {
    for (int line = 0; line < line_count(); ++line) {
      for (int token = 0; token < std::ssize(best_[line]) && !is_stopped_; ++token) {
        const std::int64_t number = number_in(best_[line][token]).value_or(0);
        const std::int64_t less = number - (number > 0 ? 1 : -1);
        for (const std::int64_t other : {std::int64_t{0}, std::int64_t{1}, number / 10, number / 2,
                                         number > -20 && number < 20 ? less : number}) {
          const bool is_smaller =
              number > 0 ? other < number && other >= 0 : other > number && number < 0;
          if (is_smaller && replace({line, token}, std::to_string(other))) break;
        }
      }
    }
  }

  Lines best_;
  const std::function<TextTrial(const std::string&)>& trial_;
  bool is_stopped_ = false;
};

}  // namespace

void shrink_text(const std::string& failing,
                 const std::function<TextTrial(const std::string&)>& trial) {
  TextShrinker(failing, trial).run();
}

}  // namespace snakecheck::search
