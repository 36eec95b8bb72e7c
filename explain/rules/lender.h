// Parts of the reference, put into the solution's own names and language.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

class Lender {
 public:
  using Renaming = std::map<std::string, std::string, std::less<>>;

  // The borrower must have a model among its lessons.
  explicit Lender(const Program& borrower);

  const Program& reference() const { return reference_; }

  // A few ways to write the parts at a token of the solution, each with one text for each part. A
  // variable becomes what `given` says, or else its counterpart. One that has none becomes what it
  // was computed from, or else any variable that is free.
  std::vector<std::vector<std::string>> texts_of(const std::vector<Range>& parts, int place,
                                                 const Renaming& given) const;

 private:
  bool speaks_the_same_language() const;
  std::vector<std::string> counterparts_at(std::string_view name, int place) const;
  const Range* definition_in_place_of(int token, int place) const;
  bool collect_names(Range part, int place, int depth, std::vector<int>& names) const;
  std::vector<std::string> choices_for(int token, int place) const;
  std::string text_of(Range part, int place, int depth, const Renaming& renaming) const;

  const Program& borrower_;
  const Model& model_;
  Program reference_;
  // Of variables that are first given a computed value, outside any loop.
  std::map<std::string, Range, std::less<>> definitions_;
  std::vector<std::string> its_functions_;
  std::vector<std::string> own_functions_;  // The borrower's.
};

}  // namespace snakecheck::fix
