// The canary of a user's puzzle, for which we have no wrong solution of our own.
#pragma once

#include <memory>

#include "runner/runner.h"

namespace snakecheck::fuzz {

// It runs the real solution, and then gives an output that is surely wrong.
class SpoiledRunner : public Runner {
 public:
  explicit SpoiledRunner(std::shared_ptr<Runner> real)
      : Runner(real->name(), Kind::program, {}), real_(std::move(real)) {
    set_quickest(Build::plain, real_->quickest(Build::plain));
  }

  RunResult run(const Request& request, Mode mode) override {
    mode.time_limit = TimeLimit::shortened;
    const RunResult run = real_->run(request, mode);
    return {.output = run.output + "\ncanary\n", .origin = run.origin};
  }

 private:
  std::shared_ptr<Runner> real_;
};

}  // namespace snakecheck::fuzz
