// Property results as JUnit XML.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "props/run_properties.h"

namespace snakecheck::cli {

// `account` tells a failure's story.
std::string junit_xml(const std::vector<PropertyResult>& results, const std::string& subject,
                      std::uint64_t seed,
                      const std::function<std::string(const PropertyResult&)>& account);

}  // namespace snakecheck::cli
