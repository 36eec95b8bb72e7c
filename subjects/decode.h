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

}  // namespace snakecheck
