#include "search/trust.h"

#include "os/clock.h"
#include "os/messages.h"
#include "runner/excerpt.h"

namespace snakecheck::search {
namespace {

constexpr int kFreshTries = 3;

// A failure that comes again this often is not flaky.
constexpr int kRepeats = 5;

// A server that lasts this many runs is worth keeping, and replacing in good time.
constexpr std::int64_t kUsefulLife = 500;

constexpr double kReplaySeconds = 10;

}  // namespace

RunResult run_trusted(Runner& runner, const Request& request, Mode mode, Start safer,
                      const std::function<bool(const RunResult&)>& is_fine) {
  RunResult served = runner.run(request, mode);
  if (served.origin.start >= safer || is_fine(served)) return served;
  RunResult again = runner.run(request, {.build = mode.build, .start = safer});
  if (is_fine(again)) runner.give_up(mode.build, served.origin.start);
  return again;
}

void distrust_server(Runner& runner) {
  runner.give_up(Build::plain, runner.quickest(Build::plain));
}

Trial flaky(Trial failure) {
  if (failure.verdict == Verdict::flaky) return failure;
  const std::string story =
      failure.failed()
          ? tr("this input gives {} on one run and passes on another", name_of(failure.verdict))
          : tr("this input fails on one run and passes on another");
  failure.detail = story + (failure.detail.empty() ? "" : "\n") + failure.detail;
  failure.verdict = Verdict::flaky;
  failure.cause.clear();
  return failure;
}

Decision Trust::decide_on(const Claim& claim, const Input& input, Mode mode) {
  mode.start = std::max(mode.start, subject_.runner().quickest(mode.build));
  const Trial seen = subject_.judge(claim, input, mode);
  return seen.failed() ? weigh(claim, input, seen, mode) : Decision{Status::passed};
}

Decision Trust::weigh(const Claim& claim, const Input& input, const Trial& seen, Mode mode) {
  if (takes_long(seen) && mode.time_limit == TimeLimit::shortened) {
    // That is no failure yet, since the subject has not had its time.
    return decide_on(claim, input, {.build = mode.build, .start = Start::fresh});
  }
  if (mode.start == Start::fresh) return {Status::failed, seen};
  if (std::optional<Trial> fresh = reproduce(claim, input, mode.build)) {
    return {Status::failed, *fresh};
  }
  const bool is_servers_fault = blame_server(claim, input, seen, mode);
  std::unique_lock lock(mutex_);
  if (is_servers_fault) {
    ++blamed_on_server_;
    return {Status::did_not_repeat};
  }
  if (++unexplained_ == 1) {  // Once, it may have been the machine.
    first_unexplained_ = seen;
    return {Status::did_not_repeat};
  }
  // A warm run starts from a clean copy, so nothing that we have left behind can explain it.
  if (mode.start == Start::warm) return {Status::failed, flaky(seen)};
  lock.unlock();
  give_up(mode.build, mode.start);
  return {Status::did_not_repeat};
}

std::optional<Trial> Trust::reproduce(const Claim& claim, const Input& input, Build build) {
  for (int tries = 0; tries < kFreshTries; ++tries) {
    Trial trial = subject_.judge(claim, input, {.build = build, .start = Start::fresh});
    if (trial.failed()) return trial;
  }
  return std::nullopt;
}

// After how many runs of this one case a new server fails it, if within `most`.
std::optional<std::int64_t> Trust::age_at_failure(const Claim& claim, const Input& input, Mode mode,
                                                  std::int64_t most) {
  subject_.runner().replace_servers();
  const os::Stopwatch watch;
  for (std::int64_t age = 1; age <= most && watch.seconds() < kReplaySeconds; ++age) {
    if (subject_.judge(claim, input, mode).failed()) return age;
  }
  return std::nullopt;
}

// There are two kinds of evidence: an old server has run out of memory, or new ones fail the case
// twice at the very same age. With either, this acts so that it does not happen again.
bool Trust::blame_server(const Claim& claim, const Input& input, const Trial& seen, Mode mode) {
  std::optional<std::int64_t> life;
  if (seen.verdict == Verdict::memory_limit && seen.origin.age > 1) {
    life = seen.origin.age;
  } else {
    life = age_at_failure(claim, input, mode, seen.origin.age + 1);
    if (life && age_at_failure(claim, input, mode, *life) != life) life.reset();
  }
  subject_.runner().replace_servers();
  if (!life) return false;
  if (*life >= kUsefulLife) {
    subject_.runner().retire_servers_after(*life / 2);
  } else {
    give_up(mode.build, mode.start);
  }
  return true;
}

bool Trust::is_steady(const Claim& claim, const Trial& failure, Build build, std::int64_t& runs) {
  if (subject_.runner().kind() == Runner::Kind::harmless) return true;
  while (true) {
    const Start start = subject_.runner().quickest(build);
    const bool is_fresh = start == Start::fresh;
    const Mode mode{build, start, is_fresh ? TimeLimit::full : TimeLimit::shortened};
    int wanted = kRepeats;
    if (takes_long(failure)) wanted = is_fresh ? 0 : 1;
    int repeats = 0;
    for (; repeats < wanted; ++repeats) {
      ++runs;
      if (!subject_.judge(claim, failure.input, mode).failed()) break;
    }
    if (repeats == wanted) return true;
    if (is_fresh) return false;
    give_up(build, start);
  }
}

bool Trust::hear_of_false_failures(Build build) {
  const Start start = subject_.runner().quickest(build);
  give_up(build, start);
  return start != Start::fresh;
}

void Trust::give_up(Build build, Start start) {
  subject_.runner().give_up(build, start);
  const std::scoped_lock lock(mutex_);
  if (build == Build::plain && start == Start::warm) has_only_fresh_runs_ = true;
}

std::int64_t Trust::unrepeated_failures() const {
  const std::scoped_lock lock(mutex_);
  return blamed_on_server_ + unexplained_;
}

std::vector<std::string> Trust::notes() const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> notes;
  if (unexplained_ > 0) {
    const std::string what = first_line(first_unexplained_.detail);
    notes.push_back(
        tr("Failures in a reused process that did not repeat, and have no known cause: {}. The "
           "first was {}.",
           unexplained_,
           std::string(name_of(first_unexplained_.verdict)) + (what.empty() ? "" : ": " + what)));
  }
  if (blamed_on_server_ > 0) {
    notes.push_back(
        tr("Failures that came of reusing a process, and did not repeat in a fresh one: {}. They "
           "do not count against it.",
           blamed_on_server_));
  }
  if (has_only_fresh_runs_) {
    notes.push_back(
        tr("It behaves differently when a process is reused, so each run had a new one, which is "
           "slower."));
  }
  return notes;
}

}  // namespace snakecheck::search
