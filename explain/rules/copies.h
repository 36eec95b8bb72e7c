// A statement again, with other operands from the program's own text.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

struct Copy {
  std::string text;
  std::vector<Range> uses;  // The tokens whose variables it needs.
  bool is_constant;         // Its operands are.
  bool is_opposite;         // It stores another value, or takes away what the original adds.
};

class Copier {
 public:
  explicit Copier(const Program& program);

  std::vector<Copy> copies_of(const Statement& statement) const;

 private:
  // One or two operands: the indexes of a table, or the first items of a call or a tuple.
  struct Operands {
    std::vector<std::string> texts;
    std::vector<Range> ranges{};
  };

  bool varies(Range range) const;
  Operands operands(std::vector<Range> ranges) const;
  std::optional<Operands> pair_at(int open) const;
  std::vector<Operands> operands_in(Range range) const;
  std::vector<Operands> others(std::size_t count) const;
  void add_single(Range value, std::vector<Operands>& all) const;
  std::string text_with(Range range, std::vector<Edit> edits) const;
  void add_values(const Statement& statement, Copy copy, const std::vector<Edit>& edits,
                  std::vector<Copy>& copies) const;
  Range value_of(const Statement& statement) const;

  const Program& program_;
  const code::Tokens& tokens_;
  const code::Names& names_;
  std::vector<Operands> singles_;
  std::vector<Operands> pairs_;
};

}  // namespace snakecheck::fix
