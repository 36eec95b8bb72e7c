// Goes between libFuzzer's bytes and the cases of any puzzle. The bytes are a case's recipe.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "search/cases.h"

namespace snakecheck::fuzz {

class CaseBytes {
 public:
  explicit CaseBytes(const search::Cases& inputs) : inputs_(inputs) {}

  // Nothing if the bytes are no case.
  std::optional<search::Input> case_in(std::string_view bytes);

  // The same for bytes that come round again and again, with a new case for those that are none.
  search::Input parent_in(std::string_view bytes, Random& random);

  // Returns how many bytes it has written.
  std::size_t put(const search::Input& input, std::span<std::uint8_t> room);

 private:
  std::optional<search::Input> restore(std::string_view bytes) const;

  const search::Cases& inputs_;
  // libFuzzer runs what the mutator has written, and then mostly hands it back to be mutated again.
  std::string last_bytes_;
  std::optional<search::Input> last_case_;
  std::map<std::string, std::optional<search::Input>, std::less<>> corpus_;
};

// Whether a case is short enough to keep in memory for a whole night.
bool is_short(const std::string& text);

}  // namespace snakecheck::fuzz
