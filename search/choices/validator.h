// Says whether a text is a legal input.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace snakecheck::search {

struct Rejection {
  std::string validator;  // Such as "the validator v.py".
  std::string message;
};

// Every function may be called from several threads at once.
class Validator {
 public:
  virtual ~Validator() = default;

  virtual std::optional<Rejection> rejection_of(std::string_view input) const = 0;

  // The same in a quicker way, which may reject a legal input. It will do for throwing a candidate
  // away.
  virtual bool seems_to_accept(std::string_view input) const { return !rejection_of(input); }
};

}  // namespace snakecheck::search
