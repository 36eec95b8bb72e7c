// The planted faults, as the mistakes that a report can name.
#pragma once

#include <optional>
#include <vector>

#include "explain/mistakes.h"
#include "snake/diagnosis.h"
#include "snake/puzzle.h"

namespace snakecheck::snake {

std::vector<search::KnownMistake> planted_mistakes(const Puzzle& puzzle);

// A likeness as campaigns and the library hold it, and back.
std::optional<Diagnosis> diagnosis_of(const std::optional<Likeness>& likeness);
std::optional<Likeness> likeness_of(const std::optional<Diagnosis>& diagnosis);

}  // namespace snakecheck::snake
