#include "fuzz/target/case_bytes.h"

#include <cstring>

#include "os/files.h"

namespace snakecheck::fuzz {

bool is_short(const std::string& text) { return text.size() < 16'384; }

std::optional<search::Input> CaseBytes::restore(std::string_view bytes) const {
  try {
    return inputs_.restore(bytes);
  } catch (const search::UnreadableInput&) {
    return std::nullopt;
  }
}

std::optional<search::Input> CaseBytes::case_in(std::string_view bytes) {
  if (bytes != last_bytes_) {
    last_bytes_ = bytes;
    last_case_ = restore(bytes);
  }
  return last_case_;
}

search::Input CaseBytes::parent_in(std::string_view bytes, Random& random) {
  std::optional<search::Input> parent;
  if (bytes == last_bytes_) {
    parent = last_case_;
  } else if (const auto known = corpus_.find(bytes); known != corpus_.end()) {
    parent = known->second;
  } else {
    parent = restore(bytes);
    if (!parent || is_short(parent->text())) corpus_.emplace(bytes, parent);
  }
  return parent ? *parent : inputs_.invent(random);
}

std::size_t CaseBytes::put(const search::Input& input, std::span<std::uint8_t> room) {
  last_case_ = input;
  last_bytes_ = inputs_.recipe_of(input);
  // A case that does not fit is run all the same. Its stub, if kept, is never read as a case.
  if (last_bytes_.size() > room.size()) {
    last_bytes_ = last_bytes_.substr(0, last_bytes_.find('\n') + 1) + os::sha1(last_bytes_);
  }
  if (last_bytes_.size() > room.size()) return 0;
  std::memcpy(room.data(), last_bytes_.data(), last_bytes_.size());
  return last_bytes_.size();
}

}  // namespace snakecheck::fuzz
