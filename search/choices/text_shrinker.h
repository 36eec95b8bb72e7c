// Shrinks an input as lines of tokens, with no knowledge of its format. Most of its candidates are
// invalid, so it is of use only with a validator.
#pragma once

#include <functional>
#include <string>

namespace snakecheck::search {

enum class TextTrial { passes, fails, stop };

// `trial` is asked about ever smaller texts than the last that failed.
void shrink_text(const std::string& failing,
                 const std::function<TextTrial(const std::string&)>& trial);

}  // namespace snakecheck::search
