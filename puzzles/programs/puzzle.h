// Makes a puzzle of a user's programs.
#pragma once

#include <memory>

#include "puzzles/programs/definition.h"
#include "search/choices/generated_cases.h"
#include "search/puzzle.h"

namespace snakecheck::programs {

// It starts to build the programs. `borrowed` has the cases, if the definition has none.
search::SharedPuzzle open_puzzle(const Definition& definition, const search::Puzzle* borrowed);

// The cases alone.
std::shared_ptr<const search::GeneratedCases> cases_of(const Definition& definition);

// The definition that Fuzzing::description holds.
Definition described_definition(const std::string& description);

}  // namespace snakecheck::programs
