// --help.
#pragma once

#include <string>
#include <string_view>

#include "cli/command.h"

namespace snakecheck::cli {

inline constexpr std::string_view kPurpose =
    "finds the smallest input that a solution gets wrong, for Snake (Baekjoon 3190) or any other "
    "puzzle";

inline constexpr std::string_view kExitCodes =
    "0 nothing found; 1 a finding; 2 bad usage, bad input or a solution that does not build;\n"
    "3 the harness itself failed; 4 a difference that is unconfirmed; 130 interrupted.";

std::string_view version();

// "--for TIME".
std::string usage_of(const Option& option);

std::string general_help(const std::string& program);
std::string command_help(const std::string& program, const Command& command);

}  // namespace snakecheck::cli
