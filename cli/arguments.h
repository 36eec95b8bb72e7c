// A command's arguments. Every getter throws InputError, naming the flag, for a bad value.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"

namespace snakecheck::cli {

// The running program.
struct Program {
  std::string name;     // "snakecheck", or the name of a user's simulator.
  std::string path;     // As it was typed, for replay commands.
  std::string tests{};  // The folder of its own simulator's tests, if it has one.
};

class Arguments {
 public:
  Arguments(Program program, const Command& command, const std::vector<std::string>& words);

  const Program& program() const { return program_; }
  std::string_view command() const { return command_; }
  const std::vector<std::string>& operands() const { return operands_; }

  bool has(const std::string& flag) const { return values_.contains(flag); }
  std::optional<std::string> text(const std::string& flag) const;

  // The values of an option that may be repeated.
  std::vector<std::string> all(const std::string& flag) const;

  // The first choice is the default.
  std::string choice(const std::string& flag,
                     std::initializer_list<std::string_view> choices) const;

  std::optional<std::uint64_t> unsigned_number(const std::string& flag, std::uint64_t least,
                                               std::uint64_t most) const;
  std::optional<std::int64_t> count(const std::string& flag, std::int64_t least = 1,
                                    std::int64_t most = std::int64_t{1} << 50) const;

  // "500ms", "90s", "1.5h", "1h30m", "2d", or plain seconds.
  std::optional<double> seconds(const std::string& flag) const;

  // "64K", "256M", "1G" (with or without "B" or "iB"), or plain mebibytes.
  std::optional<std::int64_t> bytes(const std::string& flag) const;

  [[noreturn]] void refuse(const std::string& flag, std::string_view wanted) const;

 private:
  Program program_;
  std::string_view command_;
  std::map<std::string, std::string> values_;  // The first of each option.
  std::multimap<std::string, std::string> all_values_;
  std::vector<std::string> operands_;
};

}  // namespace snakecheck::cli
