// The corpus that is compiled in.
#pragma once

#include <string_view>
#include <vector>

#include "core/case.h"

namespace snakecheck {

struct CorpusCase {
  std::string_view name;  // "samples/1.in".
  Case game;
};

// Throws if an input is not strict, or an answer file differs from the oracle's answer.
std::vector<CorpusCase> corpus_cases();

// Those cases alone.
std::vector<Case> corpus_games();

}  // namespace snakecheck
