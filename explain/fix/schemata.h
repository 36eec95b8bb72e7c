// Mutant schemata: many candidates in one text for a compiler. Each statement, condition, initial
// value or gap that they change becomes a slot, which picks one of its variants at run time.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "explain/fix/edit.h"
#include "runner/languages.h"

namespace snakecheck::fix {

class Schemata {
 public:
  // A variant for each slot that it changes, by their numbers.
  using Setting = std::vector<std::pair<int, int>>;

  Schemata(const code::Outline& outline, const Variants& language);

  // Not if it changes what must be known at compile time, such as the size of an array.
  bool can_hold(const Candidate& candidate) const;

  Setting add(const Candidate& candidate);

  int variant_count() const { return variant_count_; }

  // The program, with the variants that are not dropped.
  std::string text();

  // The program with one candidate and no switch, whose loops use up fuel all the same.
  std::string text_with(const Candidate& candidate) const;

  // Drops the variants on the lines of the last text that a compiler objects to. False if none is.
  bool drop_errors(const std::string& log);

  bool has(const Setting& setting) const;

  // What makes the program run a setting.
  std::string choice(const Setting& setting, int fuel) const;

 private:
  struct Slot {
    // A gap has no text of its own. A skip comes before a compound statement, to pass it over.
    // An `otherwise` is the gap after an `if` that gets an `else`.
    enum class Kind { otherwise, gap, skip, statement, expression };

    int begin;
    int end;
    Kind kind;
    std::vector<std::string> variants{};
    std::set<int> dropped{};
  };

  void add_values(code::Range range);
  bool drop_undeclared(const std::string& log);
  int slot_at(int begin, int end, Slot::Kind kind);
  std::optional<int> slot_around(const Edit& edit) const;
  int slot_for(const Edit& edit);
  std::string text_of(int slot) const;
  std::string framed(const std::vector<Edit>& edits) const;

  const code::Outline& outline_;
  const Variants& language_;
  std::vector<Slot> slots_;
  std::vector<Edit> fixed_edits_;
  std::string last_text_;
  std::set<std::string> undeclared_;
  std::size_t editable_count_ = 0;  // Of the statements.
  int variant_count_ = 0;
};

// Edits that make each loop that might not end call the language's `tick`.
std::vector<Edit> guard_edits(const code::Outline& outline, const Variants& language);

// The loops that the edits add call it too.
std::vector<Edit> with_ticks(std::vector<Edit> edits, const Variants& language);

}  // namespace snakecheck::fix
