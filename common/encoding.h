// Text as editors save it.
#pragma once

#include <string>
#include <string_view>

namespace snakecheck {

inline constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

// By its byte-order mark.
inline bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

// Drops a byte-order mark, turns UTF-16 into UTF-8, and ends every line with LF. Other bytes stay
// as they are.
std::string plain_text(std::string_view bytes);

}  // namespace snakecheck
