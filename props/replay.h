// Replays the corpus that is compiled in.
#pragma once

#include <string_view>
#include <vector>

#include "core/case.h"
#include "props/minimize.h"

namespace snakecheck {

struct CorpusCase {
  std::string_view name;  // "samples/1.in".
  Case game;
};

// Throws if an input is not strict, or an answer file differs from the oracle's answer.
std::vector<CorpusCase> corpus_cases();

Result replay_corpus(const Contender& contender, const Crew& crew);

}  // namespace snakecheck
