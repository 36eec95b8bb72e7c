#include "search/isolation.h"

#include <sstream>

#include "os/execution.h"
#include "subjects/trouble.h"

namespace snakecheck::search {
namespace {

// Shared memory, since the copy keeps no descriptor but its streams. It is set in the copy only.
char* announcement = nullptr;
constexpr std::size_t kLongestAnnouncement = 1 << 16;

// The copy's reply is a list of fields, each of which ends with a zero byte.
enum Field { kStatus, kVerdict, kInput, kExpected, kActual, kCause, kDetail, kFieldCount };
constexpr const char* kJudged = "judged";
constexpr const char* kHarnessError = "error";

std::string reply_of(const std::function<Trial()>& judge, const Input& input) {
  std::array<std::string, kFieldCount> fields{kJudged};
  try {
    const Trial trial = judge();
    const bool is_other_case = trial.input.is_set() && trial.input != input;
    fields = {kJudged,
              std::string(name_of(trial.verdict)),
              is_other_case ? trial.input.text() : "",
              trial.expected,
              trial.actual,
              trial.cause,
              trial.detail};
  } catch (const HarnessError& error) {
    fields[kStatus] = kHarnessError;
    fields[kDetail] = error.what();
  }
  std::string reply;
  for (const std::string& field : fields) reply += field + '\0';
  return reply;
}

std::array<std::string, kFieldCount> fields_of(const std::string& reply) {
  std::array<std::string, kFieldCount> fields;
  std::istringstream stream(reply);
  for (std::string& field : fields) std::getline(stream, field, '\0');
  return fields;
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
        return reply_of(judge, input);
      },
      limits);
  const auto case_in = [&](const std::string& text) {
    return text.empty() ? input : puzzle.read(text);
  };
  const std::array<std::string, kFieldCount> fields = fields_of(execution.output);
  if (fields[kStatus] == kHarnessError) throw HarnessError(fields[kDetail]);
  if (fields[kStatus] == kJudged) {
    return {.verdict = verdict_named(fields[kVerdict]).value(),
            .input = case_in(fields[kInput]),
            .expected = fields[kExpected],
            .actual = fields[kActual],
            .cause = fields[kCause],
            .detail = fields[kDetail]};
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
