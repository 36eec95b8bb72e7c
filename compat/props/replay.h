// Replays the corpus that is compiled in.
#pragma once

#include <string_view>
#include <vector>

#include "core/case.h"
#include "props/minimize.h"
#include "snake/corpus.h"

namespace snakecheck {

Result replay_corpus(const Contender& contender, const Crew& crew);

}  // namespace snakecheck
