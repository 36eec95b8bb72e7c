#include "props/rapid.h"

#include "props/arbitrary.h"
#include "props/checking.h"

namespace snakecheck {

void for_all_cases(std::uint64_t seed, int count, const Visitor& holds) {
  const rc::Gen<Case> cases = rc::gen::arbitrary<Case>();
  bool stopped = false;
  // RapidCheck would take an exception for a failure of its own, so it is carried past.
  std::exception_ptr error;
  const std::string failure = failure_of(seed, count, false, [&] {
    try {
      stopped = stopped || !holds(*cases);
    } catch (...) {
      error = std::current_exception();
      stopped = true;
    }
    return !stopped;
  });
  if (error) std::rethrow_exception(error);
  if (!failure.empty() && !stopped) throw std::runtime_error("RapidCheck: " + failure);
}

}  // namespace snakecheck
