// Edits of single words: numbers, short strings, operators, brackets and the two ends of a queue.
#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <set>

#include "explain/fix/rules.h"

namespace snakecheck::fix {
namespace {

using code::Range;
using code::Token;
using code::Words;

// Any word of a row may have been meant for any other.
const std::vector<std::vector<std::string_view>> kLookAlikes{
    {"<", "<=", ">", ">=", "==", "!="},
    {"===", "!==", "<=", ">="},
    {"+", "-"},
    {"+=", "-=", "="},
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
    {"offer", "offerFirst", "offerLast"},
    {"poll", "pollFirst", "pollLast", "peek"},
    {"remove", "removeFirst", "removeLast"},
    {"peek", "peekFirst", "peekLast", "poll"},
    {"getFirst", "getLast"},
    {"min", "max"},
    {"any", "all"},
    {"floor", "ceil"},
    {"lower_bound", "upper_bound"},
    {"bisect", "bisect_left", "bisect_right"},
    {"/", "//", "%"},
};

std::optional<int> number_in(std::string_view word) {
  int number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc{} && end == word.data() + word.size() && number < 1'000'000'000
             ? std::optional(number)
             : std::nullopt;
}

class LiteralEdits {
 public:
  explicit LiteralEdits(const Program& program)
      : outline_(program.outline), constants_(program.constants), tokens_(program.tokens) {
    for (int place = 0; place < tokens_.size(); ++place) {
      if (is_editable(outline_, place)) places_.push_back(place);
    }
  }

  Candidates numbers() {
    for (const Token& macro : tokens_.macros()) change_number(macro.begin, macro.end, 0);
    for (const int place : places_) {
      if (tokens_.is(place, Token::Kind::number)) change_number(place);
    }
    change_equal_numbers();
    return std::move(found_);
  }

  Candidates words() {
    for (const int place : places_) change_word(place);
    return std::move(found_);
  }

  Candidates brackets() {
    for (const int place : places_) change_brackets(place);
    return std::move(found_);
  }

  Candidates letters() {
    for (const int place : places_) {
      if (tokens_.is(place, Token::Kind::text) && tokens_.word(place).size() == 3)
        letters_[tokens_.word(place)[1]].push_back(place);
    }
    change_letters();
    return std::move(found_);
  }

 private:
  void offer(Range range, std::string_view text, int cost) {
    found_.push_back({{replacing(tokens_, range, std::string(text))}, cost});
  }

  // A large number is mostly a size or a limit, and those are too small.
  std::vector<int> larger_than(int number) const {
    if (number < 10) return {};
    std::vector<int> larger{number + 1, number + 2};
    for (const int limit : constants_.limits) {
      if (limit > number + 2) larger.push_back(limit);
    }
    return larger;
  }

  void change_number(int begin, int end, int sign) {
    const std::optional<int> number =
        number_in(std::string_view(tokens_.text()).substr(begin, end - begin));
    if (!number) return;
    const auto offer = [&](int other, int cost) {
      if (other >= 0 || sign != 0) found_.push_back({{{begin, end, std::to_string(other)}}, cost});
    };
    for (const int other : larger_than(*number)) offer(other, kSlip - 1);
    if (*number < 10) offer(*number + 1, kSlip);
    offer(*number - 1, *number < 10 ? kSlip : kGuess);
    for (int other = -1; other <= 3 && std::abs(*number) < 10; ++other)
      offer(other, std::abs(other) <= 1 ? kSlip + 1 : kOversight);
  }

  void change_number(int place) {
    const Words before_an_operand{"(", "[", "{", ",", "=", ":", "?", "==", "return"};
    const bool is_negative =
        tokens_.is(place - 1, {"-"}) && tokens_.is(place - 2, before_an_operand);
    const int first = is_negative ? place - 1 : place;
    // In a compiled language, a negative index or size is no more than an error.
    const bool may_be_negative =
        tokens_.is(first - 1, before_an_operand) &&
        (!tokens_.is(first - 1, {"["}) || tokens_.is_in({"python", "javascript"}));
    // No author writes `- 0`.
    if (!is_negative && tokens_.is(place, {"1"}) && tokens_.is(place - 1, {"+", "-"}) &&
        !tokens_.is(place + 1, {"*", "/", "%", "//"})) {
      offer({place - 2, place}, tokens_.word(place - 2), kSlip - 1);
    }
    change_number(tokens_[first].begin, tokens_[place].end, may_be_negative ? 1 : 0);
    numbers_[tokens_.word(place)].push_back(place);
  }

  // Both sides of a table, or every use of one limit.
  void change_equal_numbers() {
    for (const auto& [word, places] : numbers_) {
      std::map<const code::Statement*, std::vector<int>> groups{{nullptr, places}};
      for (const int place : places) groups[outline_.statement_at(place)].push_back(place);
      for (const int other : larger_than(number_in(word).value_or(0))) {
        for (const auto& group : groups) {
          Candidate& all = found_.emplace_back(Candidate{{}, kSlip});
          for (const int place : group.second)
            all.edits.push_back(replacing(tokens_, {place, place}, std::to_string(other)));
        }
      }
    }
  }

  void change_word(int place) {
    const bool is_sign = tokens_.is(place, Token::Kind::sign);
    if (tokens_.is(place, {"<", ">"}) && !is_sign) return;
    if (tokens_.is(place, {"="}) &&
        outline_.statement_at(place)->kind != code::Statement::Kind::simple)
      return;
    const bool is_word =
        is_sign || tokens_.is(place - 1, {".", "->"}) || tokens_.is(place + 1, {"("}) ||
        tokens_.is(place, {"true", "false", "True", "False", "and", "or", "break", "continue"});
    // Java objects to what follows a loop that can no longer end, or start.
    const bool is_endless = tokens_.is(place - 2, {"while"}) && tokens_.is(place + 1, {")"});
    for (const std::vector<std::string_view>& row : kLookAlikes) {
      const auto found = std::ranges::find(row, tokens_.word(place));
      if (!is_word || is_endless || found == row.end() ||
          (row[0] == "===" && found > row.begin() + 1))
        continue;
      for (const std::string_view other : row) {
        if (other == "//" && !tokens_.is_in({"python"})) continue;
        const bool is_other_end =
            other.front() == found->front() && (other.front() == '<' || other.front() == '>');
        const bool is_near = other.front() == found->front() || row.size() == 2;
        offer({place, place}, other, is_other_end ? kSlip - 1 : (is_near ? kSlip + 2 : kOversight));
      }
    }
    if (tokens_.is(place, {"is"}))
      offer({place, tokens_.is(place + 1, {"not"}) ? place + 1 : place},
            tokens_.is(place + 1, {"not"}) ? "!=" : "==", kSlip);
    if (tokens_.is(place, {"elif"})) offer({place, place}, "if", kOversight);
    if (tokens_.is(place, {"else"}) && tokens_.is(place + 1, {"if"}))
      offer({place, place + 1}, "if", kOversight);
    if (tokens_.is(place, {"!", "not"}) && !tokens_.is(place - 1, {"is"}))
      offer({place, place + 1}, tokens_.word(place + 1), kOversight);
  }

  // A tuple for a list, or a list for a tuple.
  void change_brackets(int open) {
    const bool follows_operand =
        tokens_.is(open - 1, Token::Kind::name) || tokens_.is(open - 1, {")", "]"});
    if (!tokens_.is(open, {"(", "["}) || !tokens_.opens(open) ||
        (follows_operand && !tokens_.starts_line(open)))
      return;
    const int close = tokens_[open].partner;
    const std::string inside = tokens_.text({open + 1, close - 1});
    if (tokens_.find({open + 1, close - 1}, {","}) == close) return;
    offer({open, close}, tokens_.is(open, {"("}) ? "[" + inside + "]" : "(" + inside + ")", kSlip);
    offer({open, close}, "[" + tokens_.text({open, close}) + "]", kOversight);
  }

  // One letter for another, in one place or in all.
  void change_letters() {
    for (const char letter : constants_.letters) letters_.try_emplace(letter);
    const auto as = [&](int place, char letter) {
      return Edit{tokens_[place].begin + 1, tokens_[place].end - 1, {letter}};
    };
    for (const auto& [letter, places] : letters_) {
      for (const auto& [other, other_places] : letters_) {
        if (std::isalpha(static_cast<unsigned char>(letter)) == 0 ||
            std::isalpha(static_cast<unsigned char>(other)) == 0)
          continue;
        Candidate swap{{}, kSlip + 1};
        for (const int place : places) {
          found_.push_back({{as(place, other)}, kSlip - 1});
          swap.edits.push_back(as(place, other));
        }
        for (const int place : other_places) swap.edits.push_back(as(place, letter));
        found_.push_back(swap);
      }
    }
  }

  const code::Outline& outline_;
  const search::Constants& constants_;
  const code::Tokens& tokens_;
  std::vector<int> places_;  // That may be edited.
  std::map<std::string_view, std::vector<int>> numbers_;
  std::map<char, std::vector<int>> letters_;
  std::vector<Candidate> found_;
};

}  // namespace

Candidates other_numbers(const Program& program) { return LiteralEdits(program).numbers(); }
Candidates other_words(const Program& program) { return LiteralEdits(program).words(); }
Candidates other_letters(const Program& program) { return LiteralEdits(program).letters(); }

Candidates other_brackets(const Program& program) {
  return program.tokens.is_in({"python"}) ? LiteralEdits(program).brackets() : Candidates{};
}

}  // namespace snakecheck::fix
