// RapidCheck's `check`, with parameters that RC_PARAMS cannot change and that prints nothing.
#pragma once

#include <cstdint>
#include <sstream>
#include <string>

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace snakecheck {

// RapidCheck's account of a failure, or nothing.
template <class Testable>
std::string failure_of(std::uint64_t seed, int count, bool shrinks, const Testable& testable) {
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = count;
  parameters.disableShrinking = !shrinks;
  rc::detail::TestListenerAdapter quiet;
  const auto result = rc::detail::checkProperty(rc::detail::toProperty(testable),
                                                rc::detail::TestMetadata{}, parameters, quiet, {});
  if (result.template is<rc::detail::SuccessResult>()) return "";
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  return message.str();
}

}  // namespace snakecheck
