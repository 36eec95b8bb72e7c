#include "runner/escaping.h"

#include <unicode/utf8.h>

#include <fmt/format.h>

namespace snakecheck {
namespace {

// Not the controls, the direction overrides, or the two that XML forbids.
bool is_harmless(UChar32 c) {
  if (c < 0xA0) return c == '\t' || c == '\n' || (c >= ' ' && c <= '~');
  return (c < 0x202A || c > 0x202E) && (c < 0x2066 || c > 0x2069) && c != 0xFFFE && c != 0xFFFF;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    UChar32 character = 0;
    U8_NEXT(text.data(), at, text.size(), character);
    for (const char byte : text.substr(start, at - start)) {
      is_harmless(character) ? shown += byte
                             : shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(byte));
    }
  }
  return shown;
}

std::string html_text(std::string_view text) {
  std::string html;
  for (const char c : printable(text)) {
    const bool special = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    html += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return html;
}

}  // namespace snakecheck
