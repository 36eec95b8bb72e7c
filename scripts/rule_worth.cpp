// Counts what each rule of --fix is worth, without running anything.
//
// Usage: rule_worth WRONG RIGHT [WRONG RIGHT]...
//
// Each pair is a program before and after its author's fix. A rule mends a pair if one of its
// candidates is that fix, apart from white space. So the rules that need a run or a reference, and
// any other right fix, do not count.

#include <algorithm>
#include <cctype>
#include <map>
#include <mutex>
#include <thread>

#include <fmt/format.h>

#include "explain/rules/candidates.h"
#include "explain/rules/table.h"
#include "os/parallel.h"

namespace snakecheck::fix {
namespace {

struct Worth {
  int mended = 0;
  std::int64_t candidates = 0;
};

std::string without_blanks(std::string text) {
  std::erase_if(text, [](unsigned char character) { return std::isspace(character) != 0; });
  return text;
}

std::map<std::string_view, Worth> worth_on(const char* wrong, const char* right) {
  const Source source = read_source(wrong);
  const std::string wanted = without_blanks(read_source(right).text);
  std::map<std::string_view, Worth> by_rule;
  bool is_mended = false;
  for (const Candidate& one : candidates_for(code::Outline(source), {})) {
    ++by_rule[one.rule].candidates;
    if (is_mended || without_blanks(edited(source.text, one.edits)) != wanted) continue;
    is_mended = true;
    ++by_rule[one.rule].mended;
  }
  if (!is_mended) fmt::print(stderr, "not mended: {}\n", wrong);
  return by_rule;
}

void print_worth(char** files, int pair_count) {
  std::map<std::string_view, Worth> total;
  int read = 0;
  std::mutex mutex;
  os::in_parallel(pair_count, static_cast<int>(std::thread::hardware_concurrency()),
                  [&](std::int64_t pair) {
                    try {
                      const auto by_rule = worth_on(files[2 * pair], files[2 * pair + 1]);
                      const std::scoped_lock lock(mutex);
                      ++read;
                      for (const auto& [rule, worth] : by_rule) {
                        total[rule].mended += worth.mended;
                        total[rule].candidates += worth.candidates;
                      }
                    } catch (const std::runtime_error& error) {
                      fmt::print(stderr, "skipped: {}: {:.100}\n", files[2 * pair], error.what());
                    }
                    return true;
                  });
  fmt::print("rule\tmended of {}\tcandidates for each file\n", read);
  for (const Rule& rule : rules()) {
    const Worth& worth = total[rule.name];
    fmt::print("{}\t{}\t{:.1f}\n", rule.name, worth.mended,
               static_cast<double>(worth.candidates) / std::max(read, 1));
  }
}

}  // namespace
}  // namespace snakecheck::fix

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int argc, char** argv) { snakecheck::fix::print_worth(argv + 1, (argc - 1) / 2); }
