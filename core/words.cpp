#include "core/words.h"

#include <algorithm>
#include <array>
#include <cstddef>

namespace snakecheck {
namespace {

// The no-break space in UTF-8 and in Latin-1, the narrow one, and the ideographic space.
constexpr std::array<std::string_view, 4> kWideBlanks{"\xC2\xA0", "\xA0", "\xE2\x80\xAF",
                                                      "\xE3\x80\x80"};

// The length in bytes of the separator that `rest` starts with, or 0. A comment is one separator.
std::size_t separator_length(std::string_view rest) {
  const char first = rest.front();
  if (first == ' ' || first == '\n' || first == '\t' || first == ',') return 1;
  if (first == '#') return std::min(rest.find('\n'), rest.size());
  for (const std::string_view blank : kWideBlanks) {
    if (first == blank.front() && rest.starts_with(blank)) return blank.size();
  }
  return 0;
}

}  // namespace

std::vector<Word> split_words(std::string_view text) {
  std::vector<Word> words;
  words.reserve(text.size() / 2);
  int line = 1;
  while (!text.empty()) {
    std::size_t length = separator_length(text);
    if (length == 0) {
      while (length < text.size() && separator_length(text.substr(length)) == 0) ++length;
      words.push_back({text.substr(0, length), line});
    }
    if (text.front() == '\n') ++line;
    text.remove_prefix(length);
  }
  return words;
}

std::string quoted(std::string_view text) {
  constexpr std::size_t kShown = 24;
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string shown = "'";
  for (const char character : text.substr(0, kShown)) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte >= ' ' && byte <= '~') {
      shown += character;
    } else {
      shown += {'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    }
  }
  return shown + (text.size() > kShown ? "...'" : "'");
}

}  // namespace snakecheck
