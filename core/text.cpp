#include "core/text.h"

#include <algorithm>
#include <charconv>
#include <span>
#include <vector>

#include "common/encoding.h"
#include "core/words.h"

namespace snakecheck {
namespace {

using std::to_string;

// Names a value for a message, such as "the row of apple 2 of 3". Put into words only on an error.
struct Item {
  const char* name;
  int number = 0;
  int count = 0;

  std::string words() const {
    return count == 0 ? name : name + (" " + to_string(number) + " of " + to_string(count));
  }
};

class Parser {
 public:
  explicit Parser(std::span<const Word> words) : rest_(words) {}

  Case parse() {
    Case game;
    game.board_side = number({"the board side N"}, kMinSide, kMaxSide);
    const int apples = number({"the number of apples K"}, 0, kMaxApples);
    game.apples.reserve(apples);
    for (int i = 1; i <= apples; ++i) game.apples.push_back(apple(game, i, apples));
    const int turns = number({"the number of turns L"}, kMinTurns, kMaxTurns);
    game.turns.reserve(turns);
    for (int i = 1; i <= turns; ++i) game.turns.push_back(turn(game, i, turns));
    if (!rest_.empty()) {
      last_ = rest_.front();
      fail("the input must end after the last turn, and L is " + to_string(turns));
    }
    return game;
  }

 private:
  [[noreturn]] void fail(const std::string& rule) const { fail(quoted(last_.text), rule); }

  [[noreturn]] void fail(const std::string& found, const std::string& rule) const {
    throw ReadError(last_.line, "found " + found + ", but " + rule);
  }

  std::string_view next(const Item& item) {
    if (rest_.empty()) fail("the end of the input", item.words() + " must follow");
    last_ = rest_.front();
    rest_ = rest_.subspan(1);
    return last_.text;
  }

  int number(const Item& item, int least, int most) {
    const std::string_view text = next(item);
    int value = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    if (result.ec != std::errc{} || result.ptr != text.data() + text.size() || value < least ||
        value > most) {
      fail(item.words() + " must be a whole number from " + to_string(least) + " to " +
           to_string(most));
    }
    return value;
  }

  Cell apple(const Case& game, int i, int count) {
    const int row = number({"the row of apple", i, count}, 1, game.board_side);
    const Cell cell{row, number({"the column of apple", i, count}, 1, game.board_side)};
    if (cell == kStart) fail("an apple at row 1, column 1", "the snake starts there");
    if (std::ranges::find(game.apples, cell) != game.apples.end()) {
      fail("a second apple at row " + to_string(row) + ", column " + to_string(cell.column),
           "apples must be distinct");
    }
    return cell;
  }

  Turn turn(const Case& game, int i, int count) {
    const int time = number({"the time X of turn", i, count}, 1, kMaxTime);
    if (i > 1 && time <= game.turns.back().time) {
      fail("turn times must increase, and the one before is " + to_string(game.turns.back().time));
    }
    const Item item{"the side of turn", i, count};
    const std::string_view side = next(item);
    if (side == "L" || side == "l") return {time, Side::left};
    if (side == "D" || side == "d") return {time, Side::right};
    if (side == "R" || side == "r") fail("a right turn is written D");
    fail(item.words() + " must be L (left) or D (right)");
  }

  std::span<const Word> rest_;
  Word last_{"", 1};
};

bool starts_like_number(const Word& word) {
  return std::string_view("0123456789+-.").find(word.text.front()) != std::string_view::npos;
}

// How many words the title has. A title is a first line that starts with something other than a
// number or holds a real word, and has more lines below it. A mistyped number is no title.
std::size_t title_words(std::span<const Word> words) {
  const auto below = std::ranges::find_if(
      words, [&](const Word& word) { return word.line != words.front().line; });
  if (below == words.end()) return 0;
  const bool is_title =
      !starts_like_number(words.front()) || std::any_of(words.begin(), below, [](const Word& word) {
        return word.text.size() > 1 && !starts_like_number(word);
      });
  return is_title ? below - words.begin() : 0;
}

// The line that `text` starts with, its LF included.
std::string_view first_line(std::string_view text) {
  const std::size_t end = text.find('\n');
  return end == std::string_view::npos ? text : text.substr(0, end + 1);
}

std::string strict_fault(std::string_view found, std::string_view wanted) {
  if (found == "\n") return "found a blank line, but the strict format has none";
  if (wanted.empty()) return "found " + quoted(found) + ", but the strict format ends here";
  wanted.remove_suffix(1);
  if (found == wanted) return "found no final newline, but the strict format ends with one";
  if (found.ends_with('\n')) found.remove_suffix(1);
  if (found.find('\r') != std::string_view::npos) {
    return "found a carriage return (CR), but the strict format ends lines with LF alone";
  }
  return "found " + quoted(found) + ", but the strict format has " + quoted(wanted) + " here";
}

}  // namespace

Reading read_titled_case(std::string_view bytes) {
  if (bytes.size() > kMaxInputBytes) {
    throw ReadError(1, "found more than 1 MiB of input, but a case is far smaller than that");
  }
  const std::string text = plain_text(bytes);
  const std::vector<Word> words = split_words(text);
  const std::size_t title = title_words(words);
  if (title == 0) return {Parser(words).parse()};
  try {
    return {Parser(std::span(words).subspan(title)).parse(), words.front().line};
  } catch (const ReadError& error) {
    throw ReadError(error.line(),
                    error.what() + (" (line " + to_string(words.front().line) + ", " +
                                    quoted(words.front().text) + ", was skipped as a title)"));
  }
}

Case read_case(std::string_view bytes) { return read_titled_case(bytes).game; }

std::optional<Case> try_read_case(std::string_view bytes) {
  try {
    return read_case(bytes);
  } catch (const ReadError&) {
    return std::nullopt;
  }
}

Case read_strict_case(std::string_view bytes) {
  const Reading reading = read_titled_case(bytes);
  if (reading.title_line != 0) {
    throw ReadError(reading.title_line, "found a title, but the strict format starts with N");
  }
  const std::string strict = write_case(reading.game);
  std::string_view wanted = strict;
  for (int line = 1; bytes != wanted; ++line) {
    const std::string_view found = first_line(bytes);
    if (found != first_line(wanted)) throw ReadError(line, strict_fault(found, first_line(wanted)));
    bytes.remove_prefix(found.size());
    wanted.remove_prefix(found.size());
  }
  return reading.game;
}

std::string write_case(const Case& game) {
  // Room for any two numbers on each line, since the case need not be valid.
  std::string text(24 * (3 + game.apples.size() + game.turns.size()), '\0');
  char* end = text.data();
  const auto put = [&](int number, std::string_view after) {
    end = std::to_chars(end, text.data() + text.size(), number).ptr;
    for (const char c : after) *end++ = c;
  };
  put(game.board_side, "\n");
  put(apple_count(game), "\n");
  for (const Cell apple : game.apples) {
    put(apple.row, " ");
    put(apple.column, "\n");
  }
  put(turn_count(game), "\n");
  for (const Turn turn : game.turns) put(turn.time, turn.side == Side::left ? " L\n" : " D\n");
  return {text.data(), end};
}

}  // namespace snakecheck
