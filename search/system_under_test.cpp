#include "search/system_under_test.h"

#include "os/messages.h"
#include "search/isolation.h"
#include "search/trust.h"

namespace snakecheck::search {

SystemUnderTest::SystemUnderTest(std::shared_ptr<const Puzzle> puzzle,
                                 std::shared_ptr<Runner> runner)
    : puzzle_(std::move(puzzle)),
      runner_(std::move(runner)),
      trust_(std::make_unique<Trust>(*this)) {}

SystemUnderTest::~SystemUnderTest() = default;

Trial SystemUnderTest::judge(const Claim& claim, const Input& input, Mode mode) {
  if (runner_->kind() != Runner::Kind::compiled_in) return claim(*this, input, mode);
  const double seconds = hang_seconds(mode.time_limit);
  return judge_isolated([&] { return claim(*this, input, mode); }, *puzzle_, input, seconds);
}

std::vector<std::string> SystemUnderTest::notes() const {
  std::vector<std::string> notes = puzzle_->notes();
  if (!puzzle_->traits.judges_outputs && puzzle_->cases->count() == kEndless) {
    notes.push_back(tr(
        "There is no oracle and no checker, so only crashes and broken limits were looked for."));
  }
  for (const std::string& note : runner_->notes()) notes.push_back(note);
  for (const std::string& note : trust_->notes()) notes.push_back(note);
  return notes;
}

}  // namespace snakecheck::search
