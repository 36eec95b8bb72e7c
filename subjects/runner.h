// The one way to run a subject, whatever it is: a solution, a command or compiled-in code. A runner
// says what happened, and what it can do. It knows no oracle.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "oracle/subject.h"
#include "subjects/source.h"
#include "subjects/trace.h"

namespace snakecheck {

enum class Build : std::uint8_t { plain, sanitized, traced };

// How a run starts, from the quickest to the most faithful.
enum class Start : std::uint8_t {
  in_place,  // In the process of the run before, which is reset.
  warm,      // In a new copy of a waiting process, class loader or context.
  fresh,     // As at a judge.
};

struct Mode {
  Build build = Build::plain;
  Start start = Start::in_place;  // Or a later one, if the runner lacks or distrusts this.
  bool hurried = false;           // With a fraction of the time limit.
  bool expendable = false;        // The calling process may crash or hang with the subject.
  std::string_view choice{};      // What a program that stands for many finds on descriptor 5.
};

struct RunResult : Response {
  std::string printed{};  // Standard output and error, or excerpts of them.
  std::string errors{};
  Trace trace{};  // From a traced build that has reached its end in a server.
};

// How far a claim held in a batch.
struct BatchJudgement {
  std::size_t passed = 0;
  Judgement failure{};  // Of the case after those, if there is one.
};

struct Abilities {
  bool states = false;      // It shows whole outcomes and states, not only answers.
  bool in_process = false;  // It is quickest by far when called from expendable processes.
  bool harmless = false;    // It takes microseconds, never varies, and cannot crash or hang.
  std::int64_t default_cases = 100'000;  // About ten seconds' worth on two cores, or less.
  int audits = 0;                        // How many fresh runs it can afford beside a search.
};

// Every function may be called from several threads at once.
class Runner {
 public:
  Runner(std::string name, Abilities abilities) : name_(std::move(name)), can_(abilities) {}
  virtual ~Runner() = default;

  const std::string& name() const { return name_; }
  const Abilities& can() const { return can_; }

  // Whether there is such a build. It may wait for a compiler, and leaves a note if that fails.
  virtual bool offers(Build build) { return build == Build::plain; }

  // Of the traced build, if it is offered.
  virtual Sites sites() { return {}; }

  // The text that runs. Null unless it is a solution file.
  virtual const Source* source() const { return nullptr; }

  // The same solution with another text, among the same files and within the same limits. A `draft`
  // is built quickly, and only plain. Throws BuildError.
  virtual std::shared_ptr<Runner> with_text(std::string /*text*/, bool /*draft*/) const {
    return nullptr;
  }

  // A result for each case, up to the first that has trouble. Throws where the trouble is ours or
  // the machine's.
  virtual std::vector<RunResult> run(std::span<const Case> cases, Mode mode) = 0;
  RunResult run_one(const Case& game, Mode mode) { return run({&game, 1}, mode).front(); }

  // Puts a claim to the cases, up to the first failure.
  virtual BatchJudgement judge(const Claim& claim, std::span<const Case> cases, Mode mode);
  Judgement judge_one(const Claim& claim, const Case& game, Mode mode) {
    return judge(claim, {&game, 1}, mode).failure;
  }

  // The quickest start that is in use.
  Start quickest(Build build) const { return quickest_[static_cast<int>(build)]; }

  // Gives up a start that has differed from a fresh one.
  void distrust(Build build, Start start);

  // Ends the waiting processes, which may be worn.
  virtual void renew() {}

  // Help that a judge would not give, and checks that had to be skipped; one sentence each.
  std::vector<std::string> notes() const;
  void add_note(const std::string& note);

 protected:
  void set_quickest(Build build, Start start) { quickest_[static_cast<int>(build)] = start; }

 private:
  std::string name_;
  Abilities can_;
  std::array<std::atomic<Start>, 3> quickest_{Start::fresh, Start::fresh, Start::fresh};
  mutable std::mutex mutex_;
  std::vector<std::string> notes_;
};

}  // namespace snakecheck
