#include "core/encoding.h"

#include <cstddef>

namespace snakecheck {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
constexpr unsigned kReplacement = 0xFFFD;

void append_utf8(std::string& text, unsigned unit) {
  if (unit < 0x80) {
    text += static_cast<char>(unit);
    return;
  }
  if (unit < 0x800) {
    text += static_cast<char>(0xC0 | unit >> 6);
  } else {
    text += static_cast<char>(0xE0 | unit >> 12);
    text += static_cast<char>(0x80 | (unit >> 6 & 0x3F));
  }
  text += static_cast<char>(0x80 | (unit & 0x3F));
}

// Surrogate pairs, which can only stand in a comment or a title, become replacement characters.
std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const unsigned first = static_cast<unsigned char>(bytes[at]);
    const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
    const unsigned unit = big_endian ? first << 8 | second : second << 8 | first;
    append_utf8(text, (unit & 0xF800) == 0xD800 ? kReplacement : unit);
  }
  if (bytes.size() % 2 != 0) append_utf8(text, kReplacement);
  return text;
}

// Without a mark, UTF-16 shows by the zero byte of its first character.
std::string to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF") || bytes.find('\0') == 0) return from_utf16(bytes, true);
  if (bytes.starts_with("\xFF\xFE") || bytes.find('\0') == 1) return from_utf16(bytes, false);
  return std::string(bytes);
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
  std::size_t kept = 0;
  char previous = '\n';
  for (std::size_t at = text.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0; at < text.size();
       ++at) {
    const char byte = text[at];
    if (byte != '\n' || previous != '\r') text[kept++] = byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  text.resize(kept);
  return text;
}

}  // namespace snakecheck
