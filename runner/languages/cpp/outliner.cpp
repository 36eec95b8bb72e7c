#include "runner/languages/cpp/outliner.h"

#include <algorithm>

namespace snakecheck {
namespace {

class Outliner {
  using Kind = code::Node::Kind;
  using Range = code::Range;
  using Token = code::Token;

 public:
  explicit Outliner(const code::Tokens& tokens) : tokens_(tokens) {}

  code::Syntax parse() {
    syntax_.push_back({Kind::members, 0, static_cast<int>(tokens_.text().size())});
    parse_list({0, tokens_.size() - 1}, false);
    return std::move(syntax_);
  }

 private:
  void add(Kind kind, Range range, std::string_view name = "") {
    if (range.first > range.last) return;
    syntax_.push_back(
        {kind, tokens_[range.first].begin, tokens_[range.last].end, std::string(name)});
  }

  void parse_list(Range list, bool is_class) {
    // A scope includes the brace that closes it.
    const int end = std::min(list.last + 1, tokens_.size() - 1);
    for (int place = list.first; place <= list.last;) {
      if (tokens_.is(place, {"case", "default"}) || tokens_.is(place + 1, {":"})) {
        place = tokens_.find({place, list.last}, {":"}) + 1;
        continue;
      }
      place = parse_statement({place, list.last}, {is_class ? list.first : place, end});
    }
  }

  // This and the next functions return the place after what they have parsed.
  int parse_braces(int open, Kind kind) {
    const int close = tokens_[open].partner;
    syntax_.push_back({kind, tokens_[open].end, tokens_[close].begin});
    parse_list({open + 1, close - 1}, kind == Kind::members);
    return close + 1;
  }

  int parse_body(Range rest) {
    if (tokens_.is(rest.first, {"{"})) return parse_braces(rest.first, Kind::block);
    const int end = parse_statement(rest, {rest.first, rest.first});
    add(Kind::single, {rest.first, end - 1});
    return end;
  }

  // `scope` is that of the variables that the statement may declare.
  int parse_statement(Range rest, Range scope) {
    if (rest.first > rest.last) return rest.first;
    const bool loops = tokens_.is(rest.first, {"while", "for", "do"});
    if (!loops && !tokens_.is(rest.first, {"if", "switch", "try", "{"}))
      return parse_simple(rest, scope);
    const int end = tokens_.is(rest.first, {"{"}) ? parse_body(rest) : parse_compound(rest);
    add(loops ? Kind::loop : Kind::branch, {rest.first, end - 1});
    return end;
  }

  int parse_compound(Range rest) {
    const int first = rest.first;
    const bool has_header = tokens_.is(first + 1, {"("}) && !tokens_.is(first, {"do"});
    const int body = has_header ? tokens_.after(first + 1) : first + 1;
    const Range header{first + 2, body - 2};
    if (tokens_.is(first, {"if", "while"})) add(Kind::condition, header);
    const bool might_not_end =
        tokens_.is(first, {"for"}) ? !parse_for(header) : tokens_.is(first, {"while", "do"});
    if (might_not_end && tokens_.is(body, {"{"})) {
      add(Kind::round, {first, body});
    } else if (tokens_.is(first, {"while"})) {
      add(Kind::round, {first, first + 1});
    }

    int place = parse_body({body, rest.last});
    if (tokens_.is(first, {"for"})) declare_all(header, {header.first, place - 1});
    if (tokens_.is(first, {"if"}) && tokens_.is(place, {"else"}))
      return parse_body({place + 1, rest.last});
    while (tokens_.is(first, {"try"}) && tokens_.is(place, {"catch"}))
      place = parse_body({tokens_.after(place + 1), rest.last});
    if (!tokens_.is(first, {"do"}) || !tokens_.opens(place + 1)) return place;
    add(Kind::condition, {place + 2, tokens_[place + 1].partner - 1});
    return tokens_.after(place + 1) + 1;
  }

  // Returns whether the loop counts up to a bound, or goes through a container.
  bool parse_for(Range header) {
    const std::vector<Range> parts = tokens_.split(header, {";"});
    if (parts.size() < 2) return true;
    add(Kind::condition, parts[1]);
    return parts.size() == 3 && tokens_.is(parts[1].first + 1, {"<", "<=", ">", ">="});
  }

  // A statement with no branch or loop at its top. It may define a function or a class.
  int parse_simple(Range rest, Range scope) {
    const int first = rest.first;
    bool is_class = false;
    bool is_expression = false;
    int place = first;
    for (int closed = first; place <= rest.last; ++place) {
      const bool is_outermost = place >= closed;
      if (is_outermost && tokens_.is(place, {";"})) break;
      is_class |= is_outermost && tokens_.is(place, {"class", "struct", "namespace"});
      is_expression |= is_outermost && tokens_.is(place, {"=", "return"});
      closed = std::max(closed, tokens_.after(place));
      if (!tokens_.is(place, {"{"})) continue;
      const bool is_function = starts_function(place);
      if (!is_function && (!is_class || is_expression)) continue;
      const int open = place;
      place = parse_braces(open, is_function ? Kind::body : Kind::members) - 1;
      if (tokens_.is(open - 1, {")"}) && is_expression)
        declare_all({tokens_[open - 1].partner + 1, open - 2}, {open, place});
      if (!is_outermost || is_expression) continue;
      add(Kind::definition, {first, place});
      if (is_function) declare_parameters({first, open - 1}, {first, place});
      return place + 1;
    }
    const Range whole{first, std::min(place, rest.last)};
    add(kind_of_simple(first), whole);
    if (kind_of_simple(first) == Kind::declaration) declare_all(whole, scope);
    add_test_of(whole);
    return whole.last + 1;
  }

  bool starts_function(int brace) const {
    return tokens_.is(brace - 1, {")", "const"}) || tokens_.is(brace - 2, {"->"});
  }

  Kind kind_of_simple(int first) const {
    if (tokens_.is(first, {"return", "break", "continue", "throw", "goto"})) return Kind::jump;
    if (tokens_.is(first, {"using", "typedef", "enum", ";"})) return Kind::other;
    return starts_declaration(first) ? Kind::declaration : Kind::simple;
  }

  // A type, and then a name.
  bool starts_declaration(int place) const {
    if (tokens_.is(place, Token::Kind::keyword))
      return !tokens_.is(place, {"this", "new", "delete"});
    if (!tokens_.is(place, Token::Kind::name)) return false;
    while (tokens_.is(place + 1, {"::"})) place += 2;
    while (tokens_.is(place + 1, {"*", "&"})) ++place;
    return !tokens_.is(place + 1, Token::Kind::sign);
  }

  // The value that is returned or assigned, if it is true or false or chosen by something that is.
  void add_test_of(Range statement) {
    const int first = tokens_.find(statement, {"return", "="}) + 1;
    const Range value{first, tokens_.find({first, statement.last}, {"?", ",", ";"}) - 1};
    const code::Words signs{"<", "<=", ">", ">=", "==", "!=", "&&", "||", "!"};
    if (tokens_.find(value, signs) <= value.last) add(Kind::test, value);
  }

  void declare_parameters(Range header, Range scope) {
    const int open = tokens_.find(header, {"("});
    if (open <= header.last) declare_all({open + 1, tokens_[open].partner - 1}, scope);
  }

  // Of a list such as `int a = 1, b[9], *c`, or `auto [a, b] : pairs`.
  void declare_all(Range list, Range scope) {
    list.last = tokens_.find(list, {";", ":"}) - 1;
    if (!starts_declaration(list.first)) return;
    for (const Range part : tokens_.split(list, {","})) {
      const int end = tokens_.find(part, {"=", "[", "(", "{"});
      const Range visible{scope.holds(end) && scope.first == list.first ? end : scope.first,
                          scope.last};
      const bool unpacks = tokens_.is(end, {"["}) && tokens_.is(end - 1, {"auto", "&"});
      const Range names = unpacks ? Range{end, tokens_[end].partner} : Range{end - 1, end - 1};
      for (int place = names.first; place <= names.last; ++place) {
        if (tokens_.is(place, Token::Kind::name)) add(Kind::variable, visible, tokens_.word(place));
      }
    }
  }

  const code::Tokens& tokens_;
  code::Syntax syntax_;
};

}  // namespace

code::Syntax native_syntax(const Source& /*source*/, const code::Tokens& tokens) {
  return Outliner(tokens).parse();
}

}  // namespace snakecheck
