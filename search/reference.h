// Where a puzzle's right answers come from.
#pragma once

#include <cstdint>
#include <string>

#include "search/input.h"

namespace snakecheck::search {

struct Answer {
  enum class Kind : std::uint8_t {
    known,
    unneeded,  // There is no reference, and the checker judges without one.
    unknown,   // The case is too much for the reference.
    invalid,   // The reference has failed on it, and it is no legal input.
    disputed,  // A class stands in for the reference, and has no clear majority.
  };

  Kind kind = Kind::known;
  std::string text{};
  std::string doubt{};  // Of a confirmed answer that may be wrong all the same, or of an unknown
                        // one that casts doubt on the
  // case itself. See Trial::doubt.
};

// Every function may be called from several threads at once, and may throw PuzzleError.
class Reference {
 public:
  virtual ~Reference() = default;

  // In the quickest way. That is enough for a pass.
  virtual Answer answer(const Input& input) const = 0;

  // Hears that an output differs, so that it may start to build what `confirmed_answer` needs.
  virtual void prepare_to_confirm() const {}

  // For a failure that may become a verdict. The reference makes sure of itself first.
  virtual Answer confirmed_answer(const Input& input) const { return answer(input); }
};

}  // namespace snakecheck::search
