#include "puzzles/programs/constants.h"

#include <set>

#include <re2/re2.h>

namespace snakecheck::programs {

search::Constants constants_in(const std::vector<Source>& programs) {
  static const RE2 number(R"(\b(\d{1,10})\b)");
  static const RE2 letter(R"(['"]([A-Za-z])['"])");
  static const RE2 comment(R"((?s)/\*.*?\*/)");
  std::set<std::int64_t> numbers;
  search::Constants constants;
  for (const Source& source : programs) {
    std::string code = source.text;
    RE2::GlobalReplace(&code, comment, " ");  // It may hold the statement, with its samples.
    re2::StringPiece rest(code);
    for (std::int64_t one = 0; RE2::FindAndConsume(&rest, number, &one);) numbers.insert(one);
    rest = code;
    for (char one = 0; RE2::FindAndConsume(&rest, letter, &one) && constants.letters.size() < 8;) {
      if (constants.letters.find(one) == std::string::npos) constants.letters += one;
    }
  }
  constexpr std::size_t kMostOfAKind = 5;
  for (auto one = numbers.rbegin(); one != numbers.rend() && *one >= 10; ++one) {
    if (*one >= INT32_MAX - 2) continue;
    const int limit = static_cast<int>(*one);
    if (constants.limits.size() < 2 * kMostOfAKind)
      constants.limits.insert(constants.limits.end(), {limit, limit + 2});
    if (limit <= 10'000'000 && constants.loop_bounds.size() < 2)
      constants.loop_bounds.push_back(limit + 1);
    const bool is_modulus = limit > 1000 && limit % 2 == 1 && limit % 10 != 1 && limit % 5 != 0;
    if (is_modulus && constants.moduli.size() < 2) constants.moduli.push_back(limit);
  }
  return constants;
}

}  // namespace snakecheck::programs
