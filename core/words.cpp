#include "core/words.h"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstddef>
#include <cwchar>
#include <cwctype>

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

// The length in bytes of the character that `rest` starts with, if it can be shown as it is: ASCII
// that is no control, or a letter of any script. Other signs may be invisible, or steer a terminal.
std::size_t showable_length(std::string_view rest) {
  if (rest.front() >= ' ' && rest.front() <= '~') return 1;
  static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  const locale_t usual = uselocale(utf8);
  wchar_t character = 0;
  std::mbstate_t state{};
  const std::size_t length = std::mbrtowc(&character, rest.data(), rest.size(), &state);
  const bool is_letter = std::iswalpha(character) != 0;
  uselocale(usual);
  return is_letter ? length : 0;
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
  for (std::size_t count = 0; count < kShown && !text.empty(); ++count) {
    const std::size_t length = showable_length(text);
    const auto byte = static_cast<unsigned char>(text.front());
    shown += length > 0 ? std::string(text.substr(0, length))
                        : std::string{'\\', 'x', kHex[byte / 16], kHex[byte % 16]};
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return shown + (text.empty() ? "'" : "...'");
}

}  // namespace snakecheck
