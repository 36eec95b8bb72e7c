#include "puzzles/programs/format/format.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "os/errors.h"
#include "puzzles/programs/format/scanner.h"
#include "puzzles/programs/writers/pattern.h"

namespace snakecheck::programs {
namespace {

bool has_sum(const Expression& expression) {
  return expression.operation == "sum" || std::ranges::any_of(expression.operands, has_sum);
}

class FormatParser {
 public:
  explicit FormatParser(Format& format) : format_(format), scanner_(format) {}

  void parse() {
    format_.items = lines();
    if (!scanner_.rest().empty()) scanner_.fail("this stands outside any group");
  }

 private:
  // Up to the end of the format, of a group, or of an alternative.
  std::vector<Item> lines() {
    std::vector<Item> items;
    const auto end_line = [&] {
      if (!items.empty() && items.back().kind < Item::Kind::group) items.push_back({});
    };
    while (scanner_.place() < format_.text.size() && scanner_.rest()[0] != ')' &&
           scanner_.rest()[0] != '|') {
      if (scanner_.take(";") || scanner_.take("\n")) {
        end_line();
        continue;
      }
      Item next = item();
      if (next.kind == Item::Kind::group) end_line();
      items.push_back(std::move(next));
    }
    if (items.empty()) scanner_.fail("an item, such as n:1..100, is missing here");
    end_line();
    return items;
  }

  Item item() {
    static const RE2 named(R"(([A-Za-z_]\w*)[ \t]*[:\[])");
    static const RE2 literal(R"re(("[^"\s]+"|\w+))re");
    Item next{.place = scanner_.place(), .first_name = static_cast<int>(format_.names.size())};
    if (std::string name; scanner_.take_match(named, &name)) {
      value(next, name);
    } else if (std::optional<Expression> count = scanner_.try_arithmetic();
               count && scanner_.take("*")) {
      group(next, *count);
    } else {
      scanner_.go_to(next.place);
      require_no_group();
      if (!scanner_.take_match(literal, &next.text))
        scanner_.fail("an item, such as n:1..100, is missing here");
      if (depth_ == 0 && std::isalpha(static_cast<unsigned char>(next.text[0])) != 0) {
        throw FormatMistake{
            next.place,
            fmt::format("{0} has no bounds, as in {0}:1..100. A fixed word is written \"{0}\"",
                        next.text)};
      }
      next.kind = Item::Kind::literal;
      std::erase(next.text, '"');
    }
    next.end_name = static_cast<int>(format_.names.size());
    rules(next);
    return next;
  }

  // If a count with a mistake in it comes next, this throws that mistake.
  void require_no_group() {
    static const RE2 count(R"(([-+*/%^\w (),]+\*[ \t]*\())");
    const std::size_t start = scanner_.place();
    const bool is_count = scanner_.take_match(count);
    scanner_.go_to(start);
    if (is_count) scanner_.arithmetic();
    scanner_.go_to(start);
  }

  void mark_sizes(const Expression& expression, int above_depth) {
    if (expression.operation == "name" && format_.names[expression.value].depth < above_depth) {
      format_.names[expression.value].is_size = true;
    }
    for (const Expression& operand : expression.operands) mark_sizes(operand, above_depth);
  }

  Expression size(Expression expression) {
    mark_sizes(expression, INT32_MAX);
    return expression;
  }

  void group(Item& next, const Expression& count) {
    if (++depth_ > kDeepestFormat)
      scanner_.fail(fmt::format("it is nested more than {} deep", kDeepestFormat));
    next.kind = Item::Kind::group;
    next.count = size(count);
    scanner_.expect("(");
    next.alternatives.push_back(lines());
    while (scanner_.take("|")) {
      scanner_.hide(next.first_name, static_cast<int>(format_.names.size()));
      next.alternatives.push_back(lines());
    }
    if (next.alternatives.size() > 1)
      scanner_.hide(next.first_name, static_cast<int>(format_.names.size()));
    scanner_.expect(")");
    --depth_;
  }

  void value(Item& next, const std::string& name) {
    if (scanner_.take("[")) {
      next.count = size(scanner_.arithmetic());
      scanner_.expect("]");
    }
    scanner_.expect(":");
    const int depth = depth_ + (next.count ? 1 : 0);
    next.kind = Item::Kind::number;
    if (!real_bounds(next) && !whole_bounds(next, depth)) pattern(next);
    const bool is_word = next.kind == Item::Kind::word;
    next.name = static_cast<int>(format_.names.size());
    format_.names.push_back({name, depth, !is_word && next.decimals == 0, is_word});
  }

  bool real_bounds(Item& next) {
    static const RE2 bounds(R"((-?\d+\.\d+\.\.-?\d+(?:\.\d+)?|-?\d+\.\.-?\d+\.\d+)(?:[^e\d]|$))");
    std::string text;
    if (!scanner_.take_match(bounds, &text)) return false;
    const std::string low = text.substr(0, text.find(".."));
    const std::string high = text.substr(low.size() + 2);
    const auto decimals = [](const std::string& one) {
      return one.find('.') == std::string::npos ? 0
                                                : static_cast<int>(one.size() - one.find('.') - 1);
    };
    next.decimals = std::max(decimals(low), decimals(high));
    for (const auto& [digits, bound] : {std::pair{low, &next.low}, {high, &next.high}}) {
      const long double steps =
          std::strtold(digits.c_str(), nullptr) * std::pow(10.0L, next.decimals);
      if (next.decimals > 17 || std::abs(steps) >= 1e18L)
        throw FormatMistake{next.place, "a real number has over 18 digits"};
      bound->value = std::llround(steps);
    }
    return true;
  }

  bool whole_bounds(Item& next, int depth) {
    static const RE2 is_range(R"(^[^\s;\[{]*(?:\([^;\[]*\))?[^\s;\[{]*\.\.)");
    static const RE2 is_pattern(R"(^(?:\[|\\|[^\s;]*[|\[]))");
    const std::string ahead(scanner_.rest().substr(0, 200));
    const std::size_t start = scanner_.place();
    std::optional<Expression> low = scanner_.try_arithmetic();
    if (!low || !scanner_.take("..")) {
      scanner_.go_to(start);
      if (!RE2::PartialMatch(ahead, is_range) && RE2::PartialMatch(ahead, is_pattern)) return false;
      scanner_.arithmetic();
      scanner_.fail(
          "`..` is missing here. A value has bounds, as in 1..100, or a pattern, as in [a-z]{1,9}");
    }
    next.low = *low;
    next.high = scanner_.arithmetic();
    mark_sizes(next.low, depth);
    mark_sizes(next.high, depth);
    return true;
  }

  // It ends at a blank, or where its group does.
  void pattern(Item& next) {
    static const RE2 part(R"(^(\[(?:\\.|[^\]\\\s])*\]|\\\S|[^\s;\[\\]))");
    next.kind = Item::Kind::word;
    const std::size_t start = scanner_.place();
    int open = 0;
    for (std::string text; RE2::PartialMatch(scanner_.rest().substr(0, 400), part, &text) &&
                           (text != ")" || open > 0);) {
      scanner_.take(text);
      open += (text == "(" ? 1 : 0) - (text == ")" ? 1 : 0);
      next.text += text;
      if (text != "{") continue;
      next.lengths.push_back(size(scanner_.arithmetic()));
      const bool has_two = scanner_.take(",") || scanner_.take("..");
      if (has_two) next.lengths.push_back(size(scanner_.arithmetic()));
      scanner_.expect("}");
      next.text +=
          has_two ? std::string{kLengthMark, ',', kLengthMark, '}'} : std::string{kLengthMark, '}'};
    }
    std::string trial = next.text;
    std::ranges::replace(trial, kLengthMark, '1');
    try {
      if (scanner_.rest().starts_with('['))
        throw std::invalid_argument("a [ has no ], or a blank inside");
      Pattern{trial};
    } catch (const std::invalid_argument& error) {
      throw FormatMistake{start, std::string("in this pattern, ") + error.what()};
    }
  }

  void rules(Item& next) {
    static const RE2 keyword(
        R"((distinct|sorted|increasing|tree|connected|simple|dag|where)(?:[^\w:\[]|$))");
    std::size_t start = scanner_.place();
    for (std::string word; scanner_.take_match(keyword, &word); start = scanner_.place()) {
      if (word == "where") {
        Expression condition = scanner_.condition();
        (next.count && has_sum(condition) ? next.whole_conditions : next.conditions)
            .push_back(std::move(condition));
        continue;
      }
      Item::Rules& rules = next.rules;
      rules.distinct |= word == "distinct" || word == "increasing";
      rules.sorted |= word == "sorted" || word == "increasing";
      rules.simple |= word == "simple" || word == "tree";
      rules.connected |= word == "connected" || word == "tree";
      rules.tree |= word == "tree";
      rules.dag |= word == "dag";
      if (!next.count) throw FormatMistake{start, word + " must follow a list or a group"};
      if (rules.sorted && next.kind != Item::Kind::number)
        throw FormatMistake{start, word + " must follow a list of numbers"};
      if (rules.is_graph() && !has_edges(next)) {
        throw FormatMistake{start, word +
                                       " must follow a group whose rows begin with two numbers, as "
                                       "in m * (u:1..n v:1..n)"};
      }
    }
  }

  static bool has_edges(const Item& group) {
    const auto is_vertex = [](const Item& one) {
      return one.kind == Item::Kind::number && !one.count && one.decimals == 0;
    };
    return group.alternatives.size() == 1 && group.alternatives[0].size() > 2 &&
           is_vertex(group.alternatives[0][0]) && is_vertex(group.alternatives[0][1]);
  }

  Format& format_;
  FormatScanner scanner_;
  int depth_ = 0;
};

}  // namespace

std::string Format::complaint(std::size_t place, const std::string& cause) const {
  constexpr std::size_t kAround = 60;
  const std::size_t line_start = place == 0 ? 0 : text.rfind('\n', place - 1) + 1;
  const std::size_t start = std::max(line_start, place - std::min(place, kAround));
  const std::size_t end = std::min({text.find('\n', place), text.size(), place + kAround});
  return fmt::format(
      "--format, line {}, column {}: {}\n  {}\n  {:>{}}",
      1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(place), '\n'),
      place - line_start + 1, cause, text.substr(start, end - start), "^", place - start + 1);
}

Format parse_format(std::string text) {
  Format format{std::move(text)};
  try {
    if (format.text.size() > kLongestFormat) {
      throw FormatMistake{kLongestFormat, fmt::format("it is over {} bytes long", kLongestFormat)};
    }
    const auto is_odd = [](unsigned char c) {
      return (c < ' ' && c != '\n' && c != '\t') || c > '~';
    };
    if (const auto odd = std::ranges::find_if(format.text, is_odd); odd != format.text.end()) {
      throw FormatMistake{static_cast<std::size_t>(odd - format.text.begin()),
                          "only printable ASCII may stand here"};
    }
    FormatParser(format).parse();
  } catch (const FormatMistake& mistake) {
    throw InputError(format.complaint(mistake.place, mistake.cause));
  }
  return format;
}

}  // namespace snakecheck::programs
