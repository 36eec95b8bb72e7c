// What is under test: a runner, the puzzle that it should solve, and how far it is trusted.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "search/puzzle.h"
#include "search/trial.h"
#include "subjects/runner.h"

namespace snakecheck::search {

class SystemUnderTest;
class Trust;

// What must hold of a subject on a case: agreement with the oracle, or a law. It runs the subject
// in the given mode, and depends on nothing else, so that a failure can be shrunk and replayed.
using Claim = std::function<Trial(SystemUnderTest&, const Input&, Mode)>;

class SystemUnderTest {
 public:
  SystemUnderTest(std::shared_ptr<const Puzzle> puzzle, std::shared_ptr<Runner> runner);
  SystemUnderTest(const SystemUnderTest&) = delete;
  SystemUnderTest& operator=(const SystemUnderTest&) = delete;
  ~SystemUnderTest();

  const Puzzle& puzzle() const { return *puzzle_; }
  const std::shared_ptr<const Puzzle>& shared_puzzle() const { return puzzle_; }
  Runner& runner() const { return *runner_; }
  Trust& trust() const { return *trust_; }

  // Puts a claim to one case. Compiled-in code that could take this process down with it runs in a
  // copy of the process.
  Trial judge(const Claim& claim, const Input& input, Mode mode);

  // The puzzle's notes, the runner's, and those on how far it was trusted.
  std::vector<std::string> notes() const;

 private:
  std::shared_ptr<const Puzzle> puzzle_;
  std::shared_ptr<Runner> runner_;
  std::unique_ptr<Trust> trust_;
};

}  // namespace snakecheck::search
