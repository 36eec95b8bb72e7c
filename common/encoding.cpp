#include "common/encoding.h"

#include <iconv.h>

#include <algorithm>
#include <cstddef>

namespace snakecheck {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

// As much as can be converted, which is taken off `bytes`.
std::string_view convert(std::string_view& bytes, const char* encoding, std::string& buffer) {
  char* in = const_cast<char*>(bytes.data());
  char* out = buffer.data();
  std::size_t left = bytes.size();
  std::size_t room = buffer.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  iconv(converter, &in, &left, &out, &room);
  iconv_close(converter);
  bytes.remove_prefix(bytes.size() - left);
  return {buffer.data(), out};
}

// UTF-16 shows by its mark, or by the zero byte of its first character.
std::string to_utf8(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes.find('\0') == 0;
  if (!big_endian && !bytes.starts_with("\xFF\xFE") && bytes.find('\0') != 1) {
    return std::string(bytes);
  }
  std::string text;
  for (std::string buffer(2 * bytes.size(), '\0');;) {
    text += convert(bytes, big_endian ? "UTF-16BE" : "UTF-16LE", buffer);
    if (bytes.empty()) return text;
    text += "\uFFFD";
    bytes.remove_prefix(std::min<std::size_t>(bytes.size(), 2));
  }
}

}  // namespace

std::string plain_text(std::string_view bytes) {
  std::string text = to_utf8(bytes);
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
