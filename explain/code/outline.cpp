#include "explain/code/outline.h"

#include <algorithm>

namespace snakecheck::code {
namespace {

using Kind = Statement::Kind;

// What the two parsers share.
class Parser {
 protected:
  explicit Parser(Outline& outline) : outline_(outline), tokens_(outline.tokens) {}

  int begin_statement(Kind kind, int first, int block) {
    outline_.statements.push_back({kind, {first, first}, block});
    outline_.blocks[block].statements.push_back(static_cast<int>(outline_.statements.size()) - 1);
    return outline_.blocks[block].statements.back();
  }

  int begin_block(int owner, int first, bool is_list, bool is_function = false, bool runs = true) {
    Statement& statement = outline_.statements[owner];
    statement.has_blocks = true;
    const Block& outer = outline_.block_of(statement);
    const int loop = statement.kind == Kind::loop ? owner : outer.loop;
    outline_.blocks.push_back({owner,
                               is_function ? kNone : loop,
                               is_function ? owner : outer.function,
                               runs,
                               is_list,
                               {first, first}});
    return static_cast<int>(outline_.blocks.size()) - 1;
  }

  Kind kind_of_simple(int first) const {
    if (tokens_.is(first, {"return", "break", "continue", "throw", "raise", "goto"}))
      return Kind::jump;
    const bool is_other = tokens_.is(first, {"import", "from", "package", "using", "typedef",
                                             "global", "nonlocal", "pass", "enum", ";"});
    return is_other && tokens_.is(first, Token::Kind::name) == false ? Kind::other : Kind::simple;
  }

  Outline& outline_;
  const Tokens& tokens_;
};

class BraceParser : Parser {
 public:
  explicit BraceParser(Outline& outline) : Parser(outline) {
    outline.blocks.front().runs = is_script_;
    parse_list(0, {0, tokens_.size() - 1});
  }

 private:
  void parse_list(int block, Range range) {
    outline_.blocks[block].range = range;
    for (int place = range.first; place <= range.last;) {
      const bool is_label = tokens_.is(place, {"case", "default"}) || tokens_.is(place + 1, {":"});
      place = is_label ? tokens_.find({place, range.last}, {":", "->"}) + 1
                       : parse_statement(place, range.last, block);
    }
  }

  // Each of these returns the place after what it has parsed.
  int parse_body(int first, int last, int owner) {
    const bool is_list = tokens_.is(first, {"{"}) && tokens_.opens(first);
    const int block = begin_block(owner, first, is_list);
    if (is_list) {
      parse_list(block, {first + 1, tokens_[first].partner - 1});
      return tokens_.after(first);
    }
    const int end = parse_statement(first, last, block);
    outline_.blocks[block].range.last = end - 1;
    return end;
  }

  int parse_statement(int first, int last, int block) {
    if (first > last) return first;
    const bool loops = tokens_.is(first, {"while", "for", "do"});
    const bool branches = tokens_.is(first, {"if", "switch", "try", "{"});
    const int self = begin_statement(
        loops ? Kind::loop : (branches ? Kind::branch : kind_of_simple(first)), first, block);
    const int end =
        loops || branches ? parse_compound(first, last, self) : parse_simple(first, last, self);
    outline_.statements[self].range.last = end - 1;
    return end;
  }

  int parse_compound(int first, int last, int self) {
    if (tokens_.is(first, {"{"})) return parse_body(first, last, self);
    int place = first + 1;
    bool is_counted = false;
    if (tokens_.is(place, {"("}) && !tokens_.is(first, {"do"})) {
      Range condition{place + 1, tokens_[place].partner - 1};
      if (tokens_.is(first, {"for"})) {
        const std::vector<Range> parts = tokens_.split(condition, {";"});
        condition = parts.size() >= 2 ? parts[1] : Range{0, -1};
        is_counted = parts.size() == 1 || (parts.size() == 3 && condition.first <= condition.last &&
                                           tokens_.is(condition.first + 1, {"<", "<=", ">", ">="}));
      }
      if (condition.first <= condition.last && !tokens_.is(first, {"try", "switch"}))
        outline_.conditions.push_back({condition, self});
      place = tokens_.after(place);
    }
    if (outline_.statements[self].kind == Kind::loop && !is_counted && tokens_.is(place, {"{"})) {
      outline_.guards.push_back({tokens_[place].end, tokens_.line_at(tokens_[first].begin)});
    }
    place = parse_body(place, last, self);
    if (tokens_.is(first, {"if"}) && tokens_.is(place, {"else"}))
      return parse_body(place + 1, last, self);
    while (tokens_.is(first, {"try"}) && tokens_.is(place, {"catch", "finally"})) {
      place = parse_body(tokens_.find({place, last}, {"{"}), last, self);
    }
    if (!tokens_.is(first, {"do"}) || !tokens_.opens(place + 1)) return place;
    outline_.conditions.push_back({{place + 2, tokens_[place + 1].partner - 1}, self});
    place = tokens_.after(place + 1);
    return tokens_.is(place, {";"}) ? place + 1 : place;
  }

  int parse_simple(int first, int last, int self) {
    if (outline_.statements[self].kind == Kind::simple && declares(first))
      outline_.statements[self].kind = Kind::declaration;
    bool is_type = false;
    bool is_expression = false;
    for (int place = first, closed = first; place <= last; ++place) {
      const bool is_outermost = place >= closed;
      if (is_outermost && (tokens_.is(place, {";"}))) return place + 1;
      if (is_outermost && place > first && ends_without_semicolon(place)) return place;
      is_type |= is_outermost &&
                 tokens_.is(place, {"class", "struct", "interface", "namespace", "record"});
      is_expression |= is_outermost && tokens_.is(place, {"=", "return"});
      const bool is_function = tokens_.is(place - 1, {")", "=>", "->", "const"}) ||
                               tokens_.is(place - 2, {"throws"}) ||
                               (tokens_.is(place - 1, {"static"}) ||
                                (is_outermost && tokens_.find({first, place}, {"throws"}) < place));
      if (tokens_.is(place, {"{"}) && tokens_.opens(place) &&
          (is_function || (is_type && !is_expression)) &&
          !(is_script_ && tokens_.is(place - 1, {"const"}))) {
        parse_list(begin_block(self, place, true, true, is_function),
                   {place + 1, tokens_[place].partner - 1});
        place = tokens_[place].partner;
        if (!is_outermost || is_expression) continue;
        outline_.statements[self].kind = Kind::definition;
        return place + 1;
      }
      closed = std::max(closed, tokens_.after(place));
    }
    return last + 1;
  }

  bool ends_without_semicolon(int next) const {
    const bool may_end = !tokens_.is(next - 1, Token::Kind::sign) ||
                         tokens_.is(next - 1, {")", "]", "}", "++", "--"});
    return is_script_ && may_end && tokens_.starts_line(next) &&
           (!tokens_.is(next, Token::Kind::sign) || tokens_.is(next, {"++", "--"}));
  }

  // A type, and then a name.
  bool declares(int place) const {
    if (is_script_) return tokens_.is(place, {"let", "const", "var"});
    if (tokens_.is(place, Token::Kind::keyword))
      return !tokens_.is(place, {"this", "super", "new", "delete"});
    if (!tokens_.is(place, Token::Kind::name)) return false;
    while (tokens_.is(place + 1, {"::", "."})) place += 2;
    while (tokens_.is(place + 1, {"*", "&"}) || tokens_[place + 1].partner == place + 2) {
      if (tokens_.is(place + 1, {"("})) return false;
      place = tokens_.after(place + 1) - 1;
    }
    return !tokens_.is(place + 1, Token::Kind::sign);
  }

  const bool is_script_ = tokens_.is_in({"javascript"});
};

class IndentParser : Parser {
 public:
  explicit IndentParser(Outline& outline) : Parser(outline) { parse_list(0, 0); }

 private:
  int end_of_line(int place) const {
    const auto is_continued = [&](int next) {
      return tokens_.text().compare(tokens_.start_of_line(tokens_[next].begin) - 2, 1, "\\") == 0;
    };
    do {
      place = tokens_.after(place);
    } while (place < tokens_.size() && (!tokens_.starts_line(place) || is_continued(place)));
    return place;
  }

  // Each of these returns the place after what it has parsed.
  int parse_list(int block, int first) {
    const std::size_t depth = tokens_.indent_of(first).size();
    int place = first;
    while (place < tokens_.size() && tokens_.indent_of(place).size() >= depth) {
      const bool is_compound =
          tokens_.is(place, {"if", "while", "for", "def", "class", "try", "with"});
      place = is_compound ? parse_compound(place, block) : parse_line(place, block);
    }
    outline_.blocks[block].range = {first, place - 1};
    return place;
  }

  int parse_line(int first, int block) {
    const int end = end_of_line(first);
    for (const Range part : tokens_.split({first, end - 1}, {";"})) {
      outline_.statements[begin_statement(kind_of_simple(part.first), part.first, block)].range =
          part;
    }
    return end;
  }

  int parse_compound(int first, int block) {
    const bool defines = tokens_.is(first, {"def", "class"});
    const int self =
        begin_statement(defines ? Kind::definition
                                : (tokens_.is(first, {"while", "for"}) ? Kind::loop : Kind::branch),
                        first, block);
    if (tokens_.is(first, {"while"}))
      outline_.guards.push_back({tokens_[first].end, tokens_.line_at(tokens_[first].begin)});
    int place = first;
    do {
      const int colon = tokens_.find({place, tokens_.size() - 1}, {":"});
      if (tokens_.is(place, {"if", "elif", "while"}))
        outline_.conditions.push_back({{place + 1, colon - 1}, self});
      const bool is_list = tokens_.starts_line(colon + 1);
      const int body =
          begin_block(self, colon + 1, is_list, defines, !tokens_.is(first, {"class"}));
      place = is_list ? parse_list(body, colon + 1) : parse_line(colon + 1, body);
      outline_.blocks[body].range.last = place - 1;
    } while (tokens_.is(place, {"elif", "else", "except", "finally"}) &&
             tokens_.indent_of(place) == tokens_.indent_of(first));
    outline_.statements[self].range.last = place - 1;
    return place;
  }
};

}  // namespace

Outline::Outline(Tokens lexed) : tokens(std::move(lexed)), blocks(1) {
  if (tokens.is_in({"python"})) {
    const IndentParser parser(*this);
  } else {
    const BraceParser parser(*this);
  }
  innermost.assign(tokens.size(), kNone);
  for (int number = 0; number < std::ssize(statements); ++number) {
    const Range range = statements[number].range;
    for (int token = range.first; token <= range.last && token < tokens.size(); ++token)
      innermost[token] = number;
  }
}

const Statement* Outline::statement_at(int token) const {
  const bool has_one = token >= 0 && token < std::ssize(innermost) && innermost[token] != kNone;
  return has_one ? &statements[innermost[token]] : nullptr;
}

void Outline::leave_alone(Range range) {
  for (Statement& statement : statements) {
    if (range.holds(statement.range.first)) statement.kind = Kind::other;
  }
  for (Block& block : blocks)
    block.runs = block.runs && !(block.owner != kNone && range.holds(block.range.first));
  std::erase_if(conditions, [&](const Condition& one) { return range.holds(one.range.first); });
}

}  // namespace snakecheck::code
