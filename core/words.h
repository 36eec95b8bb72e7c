// Splits text into the words that the reader looks at.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakecheck {

struct Word {
  std::string_view text;
  int line;  // From 1.
};

// Blanks of any kind and commas part words, and `#` starts a comment. Lines end with LF.
std::vector<Word> split_words(std::string_view text);

// The start of some text in quotes, for an error message. What is neither printable ASCII nor a
// letter in UTF-8 is spelled out as \xNN.
std::string quoted(std::string_view text);

}  // namespace snakecheck
