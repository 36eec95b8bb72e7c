#include "search/isolation.h"

#include "os/execution.h"
#include "os/packing.h"
#include "runner/trouble.h"

namespace snakecheck::search {
namespace {

// Shared memory, since the copy keeps no descriptor but its streams. It is set in the copy only.
char* announcement = nullptr;
constexpr std::size_t kLongestAnnouncement = 1 << 16;

// What the copy sends back.
struct Reply {
  Trial trial{};
  std::string other_case{};  // The text of the trial's case, unless that is the one given.
  std::optional<std::string> harness_error{};

  void serialize(auto& archive) {
    archive(trial.verdict, trial.expected, trial.actual, trial.cause, trial.detail, other_case,
            harness_error);
  }
};

// It tells a reply from what a subject has printed before it called exit().
constexpr std::string_view kReplyMark = "snakecheck: reply";

Reply reply_of(const std::function<Trial()>& judge, const Input& input) {
  try {
    const Trial trial = judge();
    const bool is_other_case = trial.input.is_set() && trial.input != input;
    return {trial, is_other_case ? trial.input.text() : ""};
  } catch (const HarnessError& error) {
    return {.harness_error = error.what()};
  }
}

}  // namespace

Trial judge_isolated(const std::function<Trial()>& judge, const Puzzle& puzzle, const Input& input,
                     double seconds) {
  const std::shared_ptr<void> announced =
      os::map_shared(os::MemoryFile().get(), kLongestAnnouncement + 1);
  const os::Limits limits{.seconds = seconds};
  const os::Execution execution = os::execute_forked(
      [&] {
        announcement = static_cast<char*>(announced.get());
        return std::string(kReplyMark) + os::pack(reply_of(judge, input));
      },
      limits);
  const auto case_in = [&](const std::string& text) {
    return text.empty() ? input : puzzle.cases->read(text);
  };
  if (execution.succeeded() && execution.output.starts_with(kReplyMark)) {
    auto reply = os::unpack<Reply>(execution.output.substr(kReplyMark.size()));
    if (reply.harness_error) throw HarnessError(*reply.harness_error);
    reply.trial.input = case_in(reply.other_case);
    return reply.trial;
  }
  RunResult run = run_of(execution, limits);
  if (run.trouble == Verdict::pass) {
    run = {.trouble = Verdict::crash, .cause = "it called exit()", .detail = "it called exit()"};
  }
  return judge_trouble(case_in(static_cast<const char*>(announced.get())), run);
}

void announce_case(const std::function<std::string()>& text) {
  if (announcement == nullptr) return;
  const std::string next = text();
  // A longer one is not announced, and the case that was given stands for it.
  announcement[next.size() > kLongestAnnouncement ? 0 : next.copy(announcement, next.size())] =
      '\0';
}

}  // namespace snakecheck::search
