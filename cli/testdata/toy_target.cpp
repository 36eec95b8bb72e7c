// The solution target of toy.cpp.
#include "fuzz/target/puzzles.h"
#include "search/testing.h"

namespace snakecheck::fuzz {

search::SharedPuzzle reopen_puzzle(const std::string& /*description*/) {
  return search::largest_number();
}

bool feed_back_state(const search::Puzzle& /*puzzle*/, const search::Input& /*input*/) {
  return false;
}

}  // namespace snakecheck::fuzz
