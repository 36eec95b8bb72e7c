#include "common/encoding.h"

#include <iconv.h>

#include <cstddef>

namespace snakecheck {
namespace {

// iconv takes the byte order from the mark, and stops where the text is damaged.
std::string from_utf16(std::string_view bytes) {
  std::string text(2 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  iconv(converter, &in, &left, &out, &room);
  iconv_close(converter);
  text.resize(text.size() - room);
  return left == 0 ? text : text + "\uFFFD";
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string text = is_utf16(bytes) ? from_utf16(bytes) : std::string(bytes);
  if (text.starts_with(kUtf8Mark)) text.erase(0, kUtf8Mark.size());
  if (text.find('\r') == std::string::npos) return text;
  std::size_t kept = 0;
  char previous = '\n';
  for (const char byte : text) {
    if (byte != '\n' || previous != '\r') text[kept++] = byte == '\r' ? '\n' : byte;
    previous = byte;
  }
  text.resize(kept);
  return text;
}

}  // namespace snakecheck
