#include "explain/rules/rewrite.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>

#include <re2/re2.h>

namespace snakecheck::fix {
namespace {

std::vector<std::string> parted_at_spaces(std::string_view text) {
  std::istringstream words{std::string(text)};
  return {std::istream_iterator<std::string>(words), {}};
}

class PatternMatch {
 public:
  PatternMatch(const Program& program, const std::vector<std::string>& pattern, int first)
      : program_(program),
        tokens_(program.tokens),
        pattern_(pattern),
        last_(program.outline.statement_at(first)->range.last),
        replaced_{first, code::kNone} {}

  // Whether the pattern from `part` on matches the tokens from `place` on.
  bool matches(std::size_t part, int place) {
    if (part == pattern_.size()) {
      if (std::ranges::count(pattern_, "}}") == 0) replaced_.last = place - 1;
      return true;
    }
    const std::string& word = pattern_[part];
    if (word == "{{") replaced_.first = place;
    if (word == "}}") replaced_.last = place - 1;
    if (word == "{{" || word == "}}") return matches(part + 1, place);
    if (word == "$end")
      return (place > last_ || tokens_.is(place, {";"})) && matches(part + 1, place);
    if (place > last_) return false;
    if (word[0] != '$') return tokens_.word(place) == word && matches(part + 1, place + 1);

    const auto known = holes_.find(word);
    const bool is_known = known != holes_.end();
    for (const int end : ends_of(word, place)) {
      if (is_known && !tokens_.are_equal(known->second, {place, end})) continue;
      if (!is_known) holes_[word] = {place, end};
      if (matches(part + 1, end + 1)) return true;
    }
    if (!is_known) holes_.erase(word);
    return false;
  }

  Edit edit(std::string_view after) const {
    static const RE2 hole(R"(([^$]*)(\$(?:list|\w)))");
    std::string text;
    re2::StringPiece rest(after);
    for (std::string plain, name; RE2::Consume(&rest, hole, &plain, &name);)
      text += plain + tokens_.text(holes_.at(name));
    return program_.replacing(replaced_, text + std::string(rest));
  }

 private:
  bool starts_operand(int place) const {
    using Kind = code::Token::Kind;
    if (tokens_.selects_member(place - 1)) return false;
    if (!tokens_.is(place, {"(", "["}))
      return tokens_.is(place, {"this"}) ||
             (!tokens_.is(place, Kind::sign) && !tokens_.is(place, Kind::keyword));
    // Only in Python are the brackets after `if` a part of the condition.
    if (tokens_.is(place - 1, {"if", "while"})) return program_.is_python();
    return !tokens_.is(place - 1, Kind::name) && !tokens_.is(place - 1, {")", "]"});
  }

  // The tokens at which a hole could end: an operand's longest first, an expression's shortest.
  std::vector<int> ends_of(const std::string& hole, int place) const {
    std::vector<int> ends;
    if (hole == "$list") {
      if (program_.names.is_variable(place) && !program_.names.is_scalar(tokens_.word(place)))
        ends.push_back(place);
    } else if (std::isupper(static_cast<unsigned char>(hole[1])) != 0) {
      for (; place <= last_ && !tokens_.is(place, {",", ";", ":", "=", ")", "]", "}"});
           place = tokens_.after(place))
        ends.push_back(tokens_.after(place) - 1);
    } else if (starts_operand(place)) {
      const int last = std::min(code::end_of_operand(tokens_, place), last_);
      for (; place <= last; place = tokens_.after(place)) {
        if (!tokens_.selects_member(place)) ends.insert(ends.begin(), tokens_.after(place) - 1);
      }
    }
    return ends;
  }

  const Program& program_;
  const code::Tokens& tokens_;
  const std::vector<std::string>& pattern_;
  int last_;  // Of the statement.
  Range replaced_;
  std::map<std::string, Range> holes_;
};

}  // namespace

Changes rewritten(const Program& program, const std::vector<Rewrite>& rewrites, Range range) {
  Changes found;
  for (const Rewrite& rewrite : rewrites) {
    const auto is_its_language = [&](const std::string& name) {
      return program.tokens.is_in({name});
    };
    if (!rewrite.languages.empty() &&
        std::ranges::none_of(parted_at_spaces(rewrite.languages), is_its_language))
      continue;
    const std::vector<std::string> pattern = parted_at_spaces(rewrite.before);
    for (const int place : program.places) {
      if (!range.holds(place)) continue;
      PatternMatch match(program, pattern, place);
      if (!match.matches(0, place)) continue;
      for (const std::string_view after : rewrite.afters) found.push_back({match.edit(after)});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
