#include "runner/syntax/tokens.h"

#include <algorithm>
#include <array>
#include <sstream>

#include "os/embedded.h"
#include "runner/build.h"

namespace snakecheck {

os::EmbeddedFiles embedded_lexer();

namespace code {

Tokens::Tokens(std::string text, std::string_view lexer) : text_(std::move(text)), lexer_(lexer) {
  constexpr std::array<std::string_view, 6> kKinds{"name", "keyword", "number",
                                                   "text", "sign",    "macro"};
  if (!os::find_program("pygmentize"))
    throw InputError("it needs pygmentize: install the package python3-pygments");
  const Built built = build(
      {{{"text", text_}, {"formatter.py", os::embedded_text(embedded_lexer(), "syntax/tokens.py")}},
       {{"pygmentize", "-x", "-f", "formatter.py", "-l", std::string(lexer), "-O",
         "stripnl=false,ensurenl=false,encoding=utf-8", "-o", "tokens", "text"}}});
  std::istringstream rows(os::read_file(built.folder / "tokens"));
  Token token{};
  for (std::string kind; rows >> kind >> token.begin >> token.end;) {
    token.kind = static_cast<Token::Kind>(std::ranges::find(kKinds, kind) - kKinds.begin());
    (token.kind == Token::Kind::macro ? macros_ : tokens_).push_back(token);
  }
  if (!pair_brackets()) throw InputError("its brackets do not pair up without the preprocessor");
  if (is_in({"cpp", "java"})) mark_type_arguments();
}

bool Tokens::pair_brackets() {
  std::vector<int> open;
  for (int place = 0; place < size(); ++place) {
    if (is(place, {"(", "[", "{"})) open.push_back(place);
    if (!is(place, {")", "]", "}"})) continue;
    if (open.empty()) return false;
    tokens_[place].partner = open.back();
    tokens_[open.back()].partner = place;
    open.pop_back();
  }
  return open.empty();
}

void Tokens::mark_type_arguments() {
  for (int first = 1; first < size(); ++first) {
    if (!is(first, {"<"})) continue;
    int depth = 1;
    int last = first;
    while (depth > 0 && ++last < size() &&
           (!is(last, Token::Kind::sign) ||
            is(last, {"<", ">", ">>", ">>>", ",", "::", ".", "?", "*", "[", "]"}))) {
      depth += is(last, {"<"}) ? 1 : -static_cast<int>(std::ranges::count(word(last), '>'));
    }
    for (; depth == 0 && first <= last; ++first) {
      if (!is(first, Token::Kind::number)) tokens_[first].kind = Token::Kind::keyword;
    }
  }
}

bool Tokens::is_in(Words lexers) const { return std::ranges::count(lexers, lexer_) != 0; }

const Token& Tokens::operator[](int place) const {
  static constexpr Token kNone{Token::Kind::sign, 0, 0};
  return place >= 0 && place < size() ? tokens_[place] : kNone;
}

std::string_view Tokens::word(int place) const {
  const Token& token = (*this)[place];
  return std::string_view(text_).substr(token.begin, token.end - token.begin);
}

std::string Tokens::text(Range range) const {
  if (range.last < range.first) return "";
  const int begin = (*this)[range.first].begin;
  return text_.substr(begin, (*this)[range.last].end - begin);
}

bool Tokens::is(int place, Words words) const {
  return std::ranges::count(words, word(place)) != 0;
}

bool Tokens::selects_member(int place) const {
  return is(place, {".", "::"}) || (is(place, {"->"}) && is_in({"c", "cpp"}));
}

bool Tokens::are_equal(Range one, Range other) const {
  if (one.last - one.first != other.last - other.first) return false;
  for (int i = 0; one.first + i <= one.last; ++i) {
    if (word(one.first + i) != word(other.first + i)) return false;
  }
  return true;
}

int Tokens::find(Range range, Words words) const {
  const auto is_type = [&](int place) {
    return is(place, Token::Kind::keyword) && is(place, {",", "<", ">", "*"});
  };
  int place = range.first;
  while (place <= range.last && (!is(place, words) || is_type(place))) place = after(place);
  return std::min(place, range.last + 1);
}

std::vector<Range> Tokens::split(Range range, Words words) const {
  std::vector<Range> parts;
  for (int first = range.first; first <= range.last;) {
    const int end = find({first, range.last}, words);
    parts.push_back({first, end - 1});
    first = end + 1;
  }
  return parts;
}

Range Tokens::between(int begin, int end) const {
  const auto first = std::ranges::lower_bound(tokens_, begin, {}, &Token::begin);
  const auto after = std::ranges::upper_bound(tokens_, end, {}, &Token::end);
  return {static_cast<int>(first - tokens_.begin()), static_cast<int>(after - tokens_.begin()) - 1};
}

int Tokens::line_at(int offset) const {
  return 1 + static_cast<int>(std::count(text_.begin(), text_.begin() + offset, '\n'));
}

int Tokens::start_of_line(int offset) const {
  return offset == 0 ? 0 : static_cast<int>(text_.rfind('\n', offset - 1) + 1);
}

bool Tokens::starts_line(int place) const {
  return place == 0 || (*this)[place - 1].end <= start_of_line((*this)[place].begin);
}

std::string Tokens::indent_of(int place) const {
  const int start = start_of_line((*this)[place].begin);
  return text_.substr(start, text_.find_first_not_of(" \t", start) - start);
}

}  // namespace code
}  // namespace snakecheck
