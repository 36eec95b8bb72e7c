// What is under test: a runner, the puzzle that it should solve, and how far it is trusted.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "runner/runner.h"
#include "search/puzzle.h"
#include "search/trial.h"

namespace snakecheck::search {

class Trust;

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
