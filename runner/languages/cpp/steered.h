// Sends the randomness of a C or C++ generator to choices.c. Only our copies of its files change.
#pragma once

#include <string>

#include "os/shell_words.h"
#include "runner/source.h"

namespace snakecheck {

// For the linker. They are enough for rand().
os::Arguments steering_flags(const std::string& compiler);

// For C++: what must come before the text, and the text and testlib.h with their draws marked.
std::string steering_preamble(const Source& source);
Source with_draws_marked(Source source, bool is_c);

}  // namespace snakecheck
