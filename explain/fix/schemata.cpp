#include "explain/fix/schemata.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/code/names.h"
#include "runner/excerpt.h"

namespace snakecheck::fix {
namespace {

using code::Range;
using code::Statement;

constexpr std::size_t kMostSlots = 4000;  // The languages' arrays hold a few more.

// Java refuses a variable that some variant might leave without a value.
void add_initial_values(const code::Tokens& tokens, Range range, std::vector<Edit>& edits) {
  const bool is_array = tokens.is(range.first + 1, {"["});
  const bool is_number = tokens.is(range.first, {"int", "long", "char", "short", "byte", "double"});
  for (const Range part : tokens.split({range.first, range.last - 1}, {","})) {
    if (tokens.find(part, {"=", "final"}) <= part.last) continue;
    const bool is_plain = !is_array && !tokens.is(part.last, {"]"});
    const char* value =
        is_plain && is_number
            ? "=0"
            : (is_plain && tokens.is(range.first, {"boolean"}) ? "=false" : "=null");
    edits.push_back({tokens[part.last].end, tokens[part.last].end, value});
  }
}

}  // namespace

std::vector<Edit> guard_edits(const code::Outline& outline, const Variants& language) {
  std::vector<Edit> edits;
  for (const code::Guard guard : outline.guards) {
    // A loop with no braces ticks in its condition.
    const char* ending = outline.tokens.text()[guard.offset - 1] == '(' ? "," : ";";
    if (outline.tokens.is_in({"python"})) ending = " and ";
    edits.push_back(
        {guard.offset, guard.offset, fmt::format(" {}({}){}", language.tick, guard.line, ending)});
  }
  // An edit can make even a counting loop endless.
  for (const auto& [range, statement] : outline.conditions) {
    if (!outline.tokens.is(range.first - 1, {";"}) || outline.tokens.is_in({"python"}) ||
        outline.tokens.find(range, {"="}) <= range.last)
      continue;
    const int begin = outline.tokens[range.first].begin;
    edits.push_back(
        {begin, begin, fmt::format("{}({}) && ", language.tick, outline.tokens.line_at(begin))});
  }
  return edits;
}

std::vector<Edit> with_ticks(std::vector<Edit> edits, const Variants& language) {
  static const RE2 loop(R"((\n\s*while \(?))");
  const char* joint = language.lexer == "python" ? "and" : "&&";
  for (Edit& edit : edits)
    RE2::GlobalReplace(&edit.text, loop, fmt::format(R"(\1{}(0) {} )", language.tick, joint));
  return edits;
}

Schemata::Schemata(const code::Outline& outline, const Variants& language)
    : outline_(outline), language_(language), fixed_edits_(guard_edits(outline, language)) {
  const code::Tokens& tokens = outline.tokens;
  const auto add = [&](Range range, Slot::Kind kind) {
    slot_at(tokens[range.first].begin, tokens[range.last].end, kind);
  };
  for (const code::Condition& condition : outline.conditions) {
    add(condition.range, Slot::Kind::expression);
    const int header = outline.statements[condition.statement].range.first + 1;
    const Range step{condition.range.last + 2, tokens[header].partner - 1};
    if (tokens.is(header - 1, {"for"}) && step.first <= step.last && tokens.is_in({"c", "cpp"}))
      add(step, Slot::Kind::expression);
  }
  for (const Statement& statement : outline.statements) {
    const bool runs = outline.block_of(statement).runs;
    const Range range = statement.range;
    if (statement.kind == Statement::Kind::other) continue;
    ++editable_count_;
    if (const Range start = code::start_of_for(tokens, statement); start.first <= start.last)
      add_values({tokens.find(start, {"="}) + 1, start.last});
    if (statement.has_blocks) continue;
    if (runs &&
        (statement.kind == Statement::Kind::simple || statement.kind == Statement::Kind::jump))
      add(range, Slot::Kind::statement);
    if (statement.kind != Statement::Kind::declaration) continue;
    if (runs && tokens.is_in({"java"})) add_initial_values(tokens, range, fixed_edits_);
    const bool is_static = !runs || tokens.is(range.first, {"static"});
    if ((is_static && tokens.is_in({"c"})) || tokens.find(range, {"constexpr"}) <= range.last)
      continue;
    const bool is_constant = is_static && tokens.find(range, {"const", "final"}) <= range.last;
    for (const Range part : tokens.split({range.first, range.last - 1}, {","})) {
      const Range value{std::min(tokens.find(part, {"="}) + 1, tokens.find(part, {"{", "("})),
                        part.last};
      if (!is_constant || tokens.is(part.last, {"}"})) add_values(value);
    }
  }
}

// A list's items are values each, and so are a constructor's arguments.
void Schemata::add_values(Range range) {
  const code::Tokens& tokens = outline_.tokens;
  if (range.first > range.last) return;
  const int open = tokens[range.last].partner;
  if (tokens.is(range.last, {"}"}) ||
      (open == range.first && tokens.is(open - 1, code::Token::Kind::name))) {
    for (const Range item : tokens.split({open + 1, range.last - 1}, {","})) add_values(item);
  } else {
    slot_at(tokens[range.first].begin, tokens[range.last].end, Slot::Kind::expression);
  }
}

int Schemata::slot_at(int begin, int end, Slot::Kind kind) {
  const auto found = std::ranges::find_if(
      slots_, [&](const Slot& slot) { return slot.begin == begin && slot.kind == kind; });
  const auto number = static_cast<int>(found - slots_.begin());
  if (found == slots_.end()) slots_.push_back({begin, end, kind});
  return number;
}

std::optional<int> Schemata::slot_around(const Edit& edit) const {
  const auto found = std::ranges::find_if(slots_, [&](const Slot& slot) {
    return slot.begin <= edit.begin && edit.end <= slot.end && slot.begin < slot.end;
  });
  return found == slots_.end() ? std::nullopt : std::optional<int>(found - slots_.begin());
}

int Schemata::slot_for(const Edit& edit) {
  if (edit.kind == Edit::Kind::insert_statement) {
    const bool is_else = trimmed(edit.text).starts_with("else ");
    return slot_at(edit.begin, edit.begin, is_else ? Slot::Kind::otherwise : Slot::Kind::gap);
  }
  if (edit.kind == Edit::Kind::replace) return slot_around(edit).value();
  const Statement& statement = outline_.statements[edit.statement];
  const int begin = outline_.tokens[statement.range.first].begin;
  const int end = outline_.tokens[statement.range.last].end;
  return statement.has_blocks ? slot_at(begin, begin, Slot::Kind::skip)
                              : slot_at(begin, end, Slot::Kind::statement);
}

bool Schemata::can_hold(const Candidate& candidate) const {
  // Each statement that may be edited may get a gap on either side, and a skip.
  if (slots_.size() + 3 * editable_count_ > kMostSlots) return candidate.edits.empty();
  return std::ranges::all_of(candidate.edits, [&](const Edit& edit) {
    return edit.kind == Edit::Kind::replace ? slot_around(edit).has_value()
                                            : edit.kind != Edit::Kind::other;
  });
}

Schemata::Setting Schemata::add(const Candidate& candidate) {
  std::map<int, std::vector<Edit>> by_slot;
  for (const Edit& edit : with_ticks(candidate.edits, language_)) {
    const int number = slot_for(edit);
    const Slot& slot = slots_[number];
    const bool removes = edit.kind == Edit::Kind::remove_statement;
    by_slot[number].push_back(
        removes ? Edit{0, slot.end - slot.begin, ""}
                : Edit{edit.begin - slot.begin, edit.end - slot.begin, edit.text});
  }
  Setting setting;
  for (const auto& [number, edits] : by_slot) {
    Slot& slot = slots_[number];
    std::string text =
        edited(outline_.tokens.text().substr(slot.begin, slot.end - slot.begin), edits);
    if (slot.kind == Slot::Kind::otherwise) RE2::Replace(&text, "else", "");
    const auto found = std::ranges::find(slot.variants, text);
    setting.emplace_back(number, found - slot.variants.begin());
    if (found != slot.variants.end()) continue;
    slot.variants.push_back(text);
    ++variant_count_;
  }
  return setting;
}

// Each line that starts with a mark belongs to that slot and variant, up to the next mark.
std::string Schemata::text_of(int number) const {
  const Slot& slot = slots_[number];
  const std::string chosen = fmt::format("{}[{}]", language_.choice, number + 1);
  const std::string original = outline_.tokens.text().substr(slot.begin, slot.end - slot.begin);
  if (slot.kind == Slot::Kind::skip)
    return fmt::format("\n/*@{} -1*/if ({} != 0) {{}} else\n/*@-1 -1*/", number, chosen);
  const bool is_value = slot.kind == Slot::Kind::expression;
  const auto option = [&](int variant, const std::string& text) {
    return is_value ? fmt::format("{} == {} ? ({}) :", chosen, variant + 1, text)
                    : fmt::format("if ({} == {}) {{ {} }} else", chosen, variant + 1, text);
  };
  std::string text =
      fmt::format("\n/*@{} -1*/{}{}{}", number, slot.kind == Slot::Kind::otherwise ? "else " : "",
                  is_value ? '(' : '{', option(-1, original));
  for (int variant = 0; variant < std::ssize(slot.variants); ++variant) {
    if (!slot.dropped.contains(variant))
      text +=
          fmt::format("\n/*@{} {}*/{}", number, variant, option(variant, slot.variants[variant]));
  }
  return text + fmt::format("\n/*@{} -1*/{}\n/*@-1 -1*/", number,
                            is_value ? "(" + original + "))" : "{ " + original + " }}");
}

std::string Schemata::text() {
  std::vector<int> used;
  for (int number = 0; number < std::ssize(slots_); ++number) {
    if (slots_[number].dropped.size() < slots_[number].variants.size()) used.push_back(number);
  }
  std::ranges::stable_sort(used, {}, [&](int number) { return slots_[number].kind; });
  std::vector<Edit> edits = fixed_edits_;
  for (const int number : used)
    edits.push_back({slots_[number].begin, slots_[number].end, text_of(number)});
  return last_text_ = framed(edits);
}

std::string Schemata::text_with(const Candidate& candidate) const {
  std::vector<Edit> edits = guard_edits(outline_, language_);
  edits.insert(edits.end(), candidate.edits.begin(), candidate.edits.end());
  return framed(edits);
}

std::string Schemata::framed(const std::vector<Edit>& edits) const {
  const auto file = [](std::string_view name) {
    return name.empty() ? "" : language_file(std::string(name));
  };
  return file(language_.before) + edited(outline_.tokens.text(), edits) + "\n" +
         file(language_.after);
}

bool Schemata::drop_errors(const std::string& log) {
  static const RE2 error(kCopyName + R"(\.\w+:(\d+):(?:\d+:)? +(?:error|required from here))",
                         RE2::Latin1);
  static const RE2 mark(R"(^/\*@(-?\d+) (-?\d+)\*/)", RE2::Latin1);
  std::set<int> lines;
  re2::StringPiece rest(log);
  for (int line = 0; RE2::FindAndConsume(&rest, error, &line);) lines.insert(line);
  std::map<int, std::set<int>> blamed;
  std::istringstream text(last_text_);
  int number = -1;
  int variant = -1;
  int line = 0;
  for (std::string row; std::getline(text, row);) {
    RE2::PartialMatch(row, mark, &number, &variant);
    if (lines.contains(++line) && number >= 0) blamed[number].insert(variant);
  }
  for (auto& [slot, variants] : blamed) {
    // The frame of a slot is wrong only if none of its variants is.
    const bool is_frame = variants.erase(-1) != 0 && variants.empty();
    for (int i = 0; is_frame && i < std::ssize(slots_[slot].variants); ++i) variants.insert(i);
    slots_[slot].dropped.merge(variants);
  }
  return drop_undeclared(log) || !blamed.empty();
}

// GCC objects to such a name only once in a function, and would take a round for each use. The
// linker names no line at all.
bool Schemata::drop_undeclared(const std::string& log) {
  static const RE2 undeclared(R"((\w+)[^\w ]+ (?:undeclared|was not declared))", RE2::Latin1);
  std::set<std::string> names;
  re2::StringPiece rest(log);
  for (std::string name; RE2::FindAndConsume(&rest, undeclared, &name);) names.insert(name);
  static const RE2 undefined(R"(undefined reference to \W+(\w+))", RE2::Latin1);
  rest = log;
  // The linker gives no second warning, so its names count as seen before.
  for (std::string name; RE2::FindAndConsume(&rest, undefined, &name); undeclared_.insert(name))
    names.insert(name);
  bool has_dropped = false;
  for (const std::string& name : names) {
    if (undeclared_.insert(name).second) continue;
    const RE2 use("\\b" + name + "\\b", RE2::Latin1);
    for (Slot& slot : slots_) {
      if (RE2::PartialMatch(outline_.tokens.text().substr(slot.begin, slot.end - slot.begin), use))
        continue;
      for (int i = 0; i < std::ssize(slot.variants); ++i) {
        if (RE2::PartialMatch(slot.variants[i], use)) has_dropped |= slot.dropped.insert(i).second;
      }
    }
  }
  return has_dropped;
}

bool Schemata::has(const Setting& setting) const {
  return std::ranges::none_of(
      setting, [&](const auto& one) { return slots_[one.first].dropped.contains(one.second); });
}

std::string Schemata::choice(const Setting& setting, int fuel) const {
  std::vector<std::int32_t> numbers(1 + std::min(slots_.size(), kMostSlots));
  numbers[0] = fuel;
  for (const auto& [slot, variant] : setting) numbers[slot + 1] = variant + 1;
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof numbers[0]};
}

}  // namespace snakecheck::fix
