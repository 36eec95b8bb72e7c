#include "runner/timeouts.h"

#include <future>

#include "os/messages.h"

namespace snakecheck {

void TimeoutRules::apply(double limit, std::size_t input_bytes, RunResult& run) const {
  constexpr std::size_t kLargeInput = 2000;
  if (!allows_for_doubt) return;
  if (run.trouble == Verdict::pass && run.usage.processor_seconds > limit) {
    run.trouble = Verdict::timeout;
    run.detail = tr("it used {:.2f} s of processor time, and the limit is {:g} s",
                    run.usage.processor_seconds, limit);
    run.doubt =
        tr("It is within 1.5 times the limit, and the judge's machine may be that much quicker.");
  }
  if (run.trouble != Verdict::timeout) return;
  if (!note.empty()) run.detail += "\n" + note;
  if (is_limit_guessed && input_bytes > kLargeInput) {
    run.doubt =
        tr("The input is large, and the time limit is only a guess. --time-limit would settle it.");
  }
}

RunResult TimeoutRules::with_second_opinion(double limit, std::string_view input,
                                            const std::function<RunResult()>& run) const {
  if (!run_quicker) return run();
  std::future<RunResult> running = std::async(std::launch::async, run);
  std::optional<RunResult> quicker;
  if (running.wait_for(std::chrono::duration<double>(limit / 2)) != std::future_status::ready)
    quicker = run_quicker(input);
  RunResult own = running.get();
  if (own.trouble != Verdict::timeout || !quicker || quicker->trouble != Verdict::pass) return own;
  own.doubt =
      tr("PyPy ends this run in {:.2f} s, and a judge may offer it. --using python3 or --using "
         "pypy3 would settle it.",
         quicker->usage.processor_seconds);
  return own;
}

}  // namespace snakecheck
