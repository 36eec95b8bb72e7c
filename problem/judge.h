// A problem's oracle, checker and validators.
#pragma once

#include <atomic>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "problem/definition.h"
#include "problem/tool.h"

namespace snakecheck::problem {

class Validators {
 public:
  explicit Validators(const Definition& definition);

  bool exist() const { return !tools_.empty(); }

  struct Rejection {
    const Tool& validator;
    std::string message;

    [[noreturn]] void blame(const std::string& whose, std::string_view input) const;
  };

  // Nothing if all accept the input, or if there are none.
  std::optional<Rejection> reject(std::string_view input) const;

  // The same, by a server's word alone. It will do for throwing a candidate away.
  bool seem_to_accept(std::string_view input) const;

 private:
  std::list<Tool> tools_;
};

// What the oracle makes of an input.
struct Answer {
  enum class Kind { given, too_much, crashed };

  Kind kind = Kind::given;
  std::string text{};         // For a crash, its story.
  bool is_confirmed = false;  // It comes of a fresh process, or of a file.
};

// Every function may be called from several threads at once.
class Judge {
 public:
  // `sample` gives an ordinary input.
  Judge(const Definition& definition, const std::function<std::string()>& sample);

  void await_builds() const;

  // Recent answers are remembered. After a few timeouts, most inputs that are larger than any that
  // it has answered, and no smaller than one that it ran out of time on, are too much for it
  // without a run.
  Answer answer(const std::string& input) const;

  // The same from a fresh process, as a verdict needs it.
  Answer confirmed_answer(const std::string& input) const;

  // Why the output is wrong, if it is. That is empty unless a checker says more.
  std::optional<std::string> objection(const std::string& input, const std::string& output,
                                       const std::string& answer, Start start) const;

  // Both throw PuzzleError: if a fresh run of the oracle disputes its last answer, and if the
  // checker rejects that answer.
  void require_unhindered_oracle(const std::string& input) const;  // By the sandbox.
  void require_repeatable_answer(const std::string& input) const;
  void require_accepted_answer(const std::string& input) const;

  // Makes a file's text the answer to an input. Throws PuzzleError if the oracle disputes it.
  void add_known_answer(const std::string& input, const os::Path& file) const;

  [[noreturn]] void blame_oracle(const std::string& message, const std::string& input) const;

  bool has_oracle() const { return oracle_.has_value(); }
  bool has_checker() const { return checker_.has_value(); }
  const Leniency& leniency() const { return leniency_; }

 private:
  [[noreturn]] void blame_checker(const std::string& message, const std::string& input) const;
  bool is_likely_too_much(std::size_t bytes) const;
  Answer ask_oracle(const std::string& input, Start start) const;
  std::optional<std::string> ask_checker(const std::string& input, const std::string& output,
                                         const std::string& answer, Start start) const;
  std::optional<Answer> recall(std::size_t key) const;
  void remember(std::size_t key, const Answer& answer) const;

  Leniency leniency_;
  Checker::Convention convention_ = Checker::Convention::testlib;
  std::optional<Tool> oracle_;
  std::optional<Tool> checker_;

  mutable std::once_flag oracle_traced_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::size_t, Answer> recent_;  // By the input's hash.
  mutable std::size_t recent_bytes_ = 0;
  mutable std::map<std::size_t, os::Path> answer_files_;
  mutable std::size_t largest_answered_ = 0;
  mutable std::size_t smallest_too_much_ = SIZE_MAX;
  mutable int likely_too_much_ = 0;
  mutable std::atomic<int> timeouts_ = 0;
};

}  // namespace snakecheck::problem
