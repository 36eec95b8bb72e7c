// What is under test: a runner, the puzzle that it should solve, and how far it is trusted.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "search/judgement.h"
#include "search/puzzle.h"
#include "subjects/runner.h"

namespace snakecheck::search {

class Subject;
class Trust;

// What must hold of a subject on a case: agreement with the oracle, or a law. It runs the subject
// in the given mode, and depends on nothing else, so that a failure can be shrunk and replayed.
using Claim = std::function<Judgement(Subject&, const Input&, Mode)>;

class Subject {
 public:
  Subject(std::shared_ptr<const Puzzle> puzzle, std::shared_ptr<Runner> runner);
  Subject(const Subject&) = delete;
  Subject& operator=(const Subject&) = delete;
  ~Subject();

  const Puzzle& puzzle() const { return *puzzle_; }
  const std::shared_ptr<const Puzzle>& shared_puzzle() const { return puzzle_; }
  Runner& runner() const { return *runner_; }
  Trust& trust() const { return *trust_; }

  // Puts a claim to one case. Compiled-in code that could take this process down with it runs in a
  // copy of the process.
  Judgement judge(const Claim& claim, const Input& input, Mode mode);

  // The puzzle's notes, the runner's, and those on how far it was trusted.
  std::vector<std::string> notes() const;

 private:
  std::shared_ptr<const Puzzle> puzzle_;
  std::shared_ptr<Runner> runner_;
  std::unique_ptr<Trust> trust_;
};

}  // namespace snakecheck::search
