// A puzzle's validator programs, and its format. An input is legal if all of them accept it.
#pragma once

#include <list>

#include "puzzles/programs/definition.h"
#include "puzzles/programs/format/format.h"
#include "puzzles/programs/tool.h"
#include "search/choices/validator.h"

namespace snakecheck::programs {

class Validators : public search::Validator {
 public:
  explicit Validators(const Definition& definition);

  std::optional<search::Rejection> rejection_of(std::string_view input) const override;
  bool seems_to_accept(std::string_view input) const override;

 private:
  std::optional<Format> format_;
  std::list<Tool> tools_;
};

}  // namespace snakecheck::programs
