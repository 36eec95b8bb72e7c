#include "explain/fix/edit.h"

#include <algorithm>

namespace snakecheck::fix {

std::string edited(const std::string& text, std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {},
                           [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
  std::string result;
  int done = 0;
  for (const Edit& edit : edits) {
    if (edit.begin < done) continue;
    result.append(text, done, edit.begin - done).append(edit.text);
    done = edit.end;
  }
  return result.append(text, done);
}

}  // namespace snakecheck::fix
