// A reference solution, with a memory of its recent answers.
#pragma once

#include <atomic>
#include <mutex>
#include <unordered_map>

#include "puzzles/programs/definition.h"
#include "puzzles/programs/tool.h"
#include "search/input.h"

namespace snakecheck::programs {

// Every function may be called from several threads at once.
class Oracle {
 public:
  struct Output {
    enum class Kind { given, too_much, crashed };

    Kind kind = Kind::given;
    std::string text{};     // For a crash, its story.
    bool is_fresh = false;  // It comes of a fresh process.
  };

  // `sample` gives an ordinary input.
  Oracle(const Source& source, const Definition& definition,
         const std::function<std::string()>& sample, std::launch building);

  // After a few timeouts, most inputs that are larger than any that it has answered, and no smaller
  // than one that it ran out of time on, are too much for it without a run.
  Output quick_output(const search::Input& input) const;

  // From a fresh process, as a verdict needs it.
  Output fresh_output(const search::Input& input) const;

  // The same, but never from memory.
  Output run_again(const search::Input& input) const { return run(input.text(), Start::fresh); }

  // Throws PuzzleError if the sandbox has refused it something. It looks only once.
  void require_unhindered(const search::Input& input) const;

  // What the sanitizers say of its run, if anything. They are built when first needed.
  std::string undefined_behavior_on(const search::Input& input) const;

  // Whether there are any, once they are built.
  bool has_sanitizers() const;

  const Tool& tool() const { return tool_; }

 private:
  Output run(const std::string& input, Start start) const;
  bool is_likely_too_much(std::size_t bytes) const;
  std::optional<Output> recall(const search::Input& input) const;
  void remember(const search::Input& input, const Output& output) const;

  Tool tool_;
  Tool sanitized_;
  mutable std::once_flag traced_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::size_t, Output> recent_;  // By the input's hash.
  mutable std::size_t recent_bytes_ = 0;
  mutable std::size_t largest_answered_ = 0;
  mutable std::size_t smallest_too_much_ = SIZE_MAX;
  mutable int likely_too_much_ = 0;
  mutable std::atomic<int> timeouts_ = 0;
};

}  // namespace snakecheck::programs
