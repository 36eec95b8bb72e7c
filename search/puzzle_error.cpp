#include "search/puzzle_error.h"

#include <fmt/format.h>

#include "os/files.h"
#include "runner/excerpt.h"

namespace snakecheck::search {
namespace {

constexpr std::size_t kShownInput = 1000;  // Of each end.

// A long input is of no use in a terminal, so it is kept whole in a file.
std::string shown_input(std::string_view input) {
  if (input.size() <= 2 * kShownInput) return std::string(input);
  const os::Path file =
      os::cache_folder() / "counterexamples" / (os::sha1(input).substr(0, 8) + ".in");
  os::write_file(file, input);
  return fmt::format("{}\n(the whole of it is in {})", abridged(input, kShownInput), file.string());
}

}  // namespace

void blame_puzzle(const std::string& who, const std::string& what, const std::string& message,
                  std::string_view input) {
  std::string story = fmt::format("{} {}, so there is no verdict", who, what);
  if (!message.empty()) story += ":\n" + message;
  if (!input.empty()) story += "\nThe input:\n" + shown_input(input);
  throw PuzzleError(story);
}

}  // namespace snakecheck::search
