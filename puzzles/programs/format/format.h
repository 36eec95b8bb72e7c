// The input section of a statement, as --format gives it. docs/cases.md has the language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakecheck::programs {

inline constexpr char kLengthMark = '\x01';

struct Expression {
  // A number is "", a name "name", and "sum" and "len" take a name too. The rest are signs, such as
  // "<=",
  // "()" for brackets, and the functions "min", "max" and "abs".
  std::string operation{};
  std::int64_t value = 0;  // The number, or the index of the name.
  std::vector<Expression> operands{};
};

struct Item {
  enum class Kind : std::uint8_t { number, word, literal, group, line_end };

  // What must hold of a list or a group.
  struct Rules {
    bool distinct = false;
    bool sorted = false;
    bool simple = false;  // The first two numbers of each row are an edge: no loop, and none twice.
    bool connected = false;
    bool tree = false;
    bool dag = false;

    bool is_graph() const { return simple || connected || tree || dag; }
  };

  Kind kind = Kind::line_end;
  std::size_t place = 0;              // In the format's text.
  int name = -1;                      // Its index, for a number or a word.
  std::optional<Expression> count{};  // Of a list or a group.

  Expression low{};
  Expression high{};
  int decimals = 0;  // The bounds of a real number count its last digit.

  // A literal, or a pattern in which each kLengthMark stands for the next of `lengths`.
  std::string text{};
  std::vector<Expression> lengths{};

  std::vector<std::vector<Item>> alternatives{};  // Of a group's rows.
  int first_name = 0;  // It holds the names from this one up to `end_name`.
  int end_name = 0;

  Rules rules{};
  std::vector<Expression> conditions{};        // Of each value or row,
  std::vector<Expression> whole_conditions{};  // and of all together, which have a sum in them.
};

struct Format {
  struct Name {
    std::string text;
    int depth = 0;  // How many lists and groups it is in.
    bool is_integer = true;
    bool is_word = false;
    bool is_size = false;  // A count depends on it, or the bounds of a list's values do.
  };

  std::string text;
  std::vector<Item> items{};
  std::vector<Name> names{};

  // The cause, with the line of the format and a mark at the place.
  std::string complaint(std::size_t place, const std::string& cause) const;
};

inline constexpr std::size_t kLongestFormat = 10'000;
inline constexpr int kDeepestFormat = 16;

// Throws InputError with the place and the cause of a mistake.
Format parse_format(std::string text);

}  // namespace snakecheck::programs
