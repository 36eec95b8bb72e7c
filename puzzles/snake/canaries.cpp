#include "puzzles/snake/canaries.h"

#include "os/shell_words.h"
#include "runner/build.h"
#include "runner/languages.h"

namespace snakecheck::snake {
namespace {

// It forgets the tail's second of grace, in a language that every machine has.
constexpr const char* kCanaryScript =
    "NR == 1 { n = $1 } NF == 2 { if ($2 ~ /[LD]/) turn[$1] = $2; else apple[$1, $2] = 1 }"
    "END { r = c = size = b = 1; seen[1, 1] = 1; for (t = 1; ; ++t) { r += a; c += b;"
    "if (r < 1 || c < 1 || r > n || c > n || seen[r, c] && t + 1 - seen[r, c] < size) break;"
    "if (!seen[r, c]) size += apple[r, c]; seen[r, c] = t + 1;"
    "if (t in turn) { s = turn[t] == \"D\" ? 1 : -1; u = a; a = s * b; b = -s * u } } print t }";

}  // namespace

std::vector<search::CanarySolution> canaries_like(const Source* solution) {
  if (solution == nullptr) return {{.command = os::join_command({"awk", kCanaryScript})}};
  const Canary& canary = find_language(solution->path)->canary;
  const os::Path file(canary.file);
  std::string text = language_file(file);
  const Source trapped{"/" / file, text.insert(text.find(canary.place), canary.trap), {}};
  if (canary.trap.empty()) return {{trapped}};
  // Only tracing leads into the trap, so a machine that cannot trace gets a plain mistake.
  const os::Path wrong = (file.parent_path() / "wrong").replace_extension(file.extension());
  return {{trapped}, {{"/" / wrong, language_file(wrong), {}}}};
}

}  // namespace snakecheck::snake
