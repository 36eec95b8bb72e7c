// The one way to run a subject: text goes in, and its streams, its trouble and its trace come out.
// A runner knows no puzzle and no oracle.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/verdict.h"
#include "runner/source.h"
#include "runner/trace.h"

namespace snakecheck {

enum class Build : std::uint8_t { plain, sanitized, traced, watched };
inline constexpr std::size_t kBuildCount = 4;

// How a run starts, from the quickest to the most faithful.
enum class Start : std::uint8_t {
  in_place,  // In the process of the run before, which is reset.
  warm,      // In a new copy of a waiting process, class loader or context.
  fresh,     // As at a judge.
};

enum class TimeLimit : std::uint8_t {
  full,
  shortened,  // For candidates of a shrinker or a patch, of which many may hang.
};

struct Mode {
  Build build = Build::plain;
  Start start = Start::in_place;  // Or a slower one, if the runner lacks this or has given it up.
  TimeLimit time_limit = TimeLimit::full;
};

struct NamedText {
  const char* name;
  std::string_view text;
};

struct Request {
  std::string_view input{};
  std::string_view side_input{};   // For our own code inside a server, on descriptor 5,
  bool wants_side_output = false;  // where that code may leave a reply.
  std::string_view seed{};  // In place of kSeedMark in the task's arguments, in a fresh process.
  std::span<const NamedText> files{};  // They are put into the folder that it runs in.
};

// Where a run took place.
struct Origin {
  Start start = Start::fresh;
  std::int64_t age = 1;  // How many runs its server had been asked for, this one included.
};

// Either is 0 where it was too little to measure.
struct ResourceUse {
  double processor_seconds = 0;
  std::int64_t peak_bytes = 0;
};

struct RunResult {
  Verdict trouble = Verdict::pass;  // A crash or a broken limit.
  // What all trouble of this kind has in common, such as an exception's name. It is never
  // translated, since campaigns store it and tell their findings apart by it.
  std::string cause{};
  std::string detail{};  // The trouble in words, for a reader.
  std::string output{};
  std::string errors{};
  Trace trace{};  // From a traced build that has reached its end in a server.
  Origin origin{};
  std::optional<int> exit_code{};  // Unless a signal or a limit has ended it.
  std::string side_output{};
  ResourceUse usage{};
  bool is_out_of_time = false;  // Also where the trouble is that it was still printing.
  std::string doubt{};  // Why a timeout may be none at the judge, and what would settle that.
};

// Every function may be called from several threads at once.
class Runner {
 public:
  enum class Kind : std::uint8_t {
    program,      // It runs in processes of its own.
    compiled_in,  // It runs in the calling process, which it may crash or hang.
    harmless,     // It is compiled in, takes microseconds, never varies, and cannot crash or hang.
  };

  // How much a search does by default.
  struct Effort {
    std::int64_t cases = 100'000;  // About ten seconds' worth on two cores, or less.
    int audits = 0;                // The fresh runs that it can afford besides.
  };

  Runner(std::string name, Kind kind, Effort effort)
      : name_(std::move(name)), kind_(kind), effort_(effort) {}
  virtual ~Runner() = default;

  const std::string& name() const { return name_; }
  Kind kind() const { return kind_; }
  const Effort& effort() const { return effort_; }

  // Throws where the trouble is ours or the machine's.
  virtual RunResult run(const Request& request, Mode mode) = 0;

  // Whether there is such a build. It may wait for a compiler, and leaves a note if that fails.
  virtual bool offers(Build build) { return build == Build::plain; }

  // Of the traced build, if it is offered.
  virtual Sites sites() { return {}; }
  virtual std::vector<Branch> branches() { return {}; }

  // What a run may use. It is 0 for compiled-in code.
  virtual ResourceUse limits() const { return {}; }

  // The text that runs. Null unless it is a file.
  virtual const Source* source() const { return nullptr; }

  // The same program with another text, among the same files and within the same limits. A `draft`
  // is built quickly, under sanitizers only on demand, and is not cached. Throws BuildError.
  virtual std::shared_ptr<Runner> with_text(std::string /*text*/, bool /*draft*/) const {
    return nullptr;
  }

  // What the sandbox refuses it on this input, such as "use the network". Empty if nothing.
  virtual std::string refusal_on(std::string_view /*input*/) { return ""; }

  // Throws InputError if there is such a thing. No failure becomes a verdict before this is asked.
  void require_no_refusal(std::string_view input);

  // The quickest start that is in use.
  Start quickest(Build build) const { return quickest_[static_cast<int>(build)]; }

  // The three ways to act on a doubt about servers. search/trust.h decides when.
  virtual void replace_servers() {}
  virtual void retire_servers_after(std::int64_t /*runs*/) {}
  void give_up(Build build, Start start);

  // Help that a judge would not give, and checks that had to be skipped; one sentence each.
  std::vector<std::string> notes() const;
  void add_note(const std::string& note);

 protected:
  void set_quickest(Build build, Start start) { quickest_[static_cast<int>(build)] = start; }

 private:
  std::string name_;
  Kind kind_;
  Effort effort_;
  std::array<std::atomic<Start>, kBuildCount> quickest_{Start::fresh, Start::fresh, Start::fresh,
                                                        Start::fresh};
  mutable std::mutex mutex_;
  std::vector<std::string> notes_;
};

}  // namespace snakecheck
