// Bytes as text, by ICU.
#pragma once

#include <string>
#include <string_view>

namespace snakecheck {

struct Decoded {
  std::string text;      // UTF-8.
  std::string encoding;  // "UTF-8", "CP949" or "ISO-8859-1".
};

Decoded decode(std::string_view bytes);

// What `from` cannot mean, or `to` cannot say, becomes a stand-in.
std::string convert(std::string_view bytes, const std::string& from, const std::string& to);

}  // namespace snakecheck
