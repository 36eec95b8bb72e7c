#include "cli/arguments.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "os/errors.h"

namespace snakecheck::cli {
namespace {

namespace po = boost::program_options;

// Values stay text here, since Program_options would read -1 as a huge unsigned number.
std::vector<po::option> parse(const Command& command, const std::vector<std::string>& words) {
  po::options_description description;
  description.add_options()("help,h", "");
  for (const Option& option : command.options) {
    const std::string name(option.name);
    if (option.value.empty()) {
      description.add_options()(name.c_str(), "");
    } else {
      description.add_options()(name.c_str(), po::value<std::string>(), "");
    }
  }
  try {
    // No guessing: an abbreviation would change its meaning when a flag is added.
    const int style =
        po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    return po::command_line_parser(words).options(description).style(style).run().options;
  } catch (const po::error& error) {
    throw InputError(fmt::format("{} (see `{} --help`)", error.what(), command.name));
  }
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
  const std::size_t most = command.operands.empty() ? 0 : 1;
  if (operands.size() > most && command.operands.find("...") == std::string_view::npos) {
    throw InputError(fmt::format("unexpected argument '{}' (an example: `{}`)", operands[most],
                                 command.example));
  }
  if (operands.empty() && most > 0 && !command.operands.starts_with('[')) {
    throw InputError(
        fmt::format("{0} needs {1} (see `{0} --help`)", command.name, command.operands));
  }
}

bool may_repeat(const Command& command, std::string_view flag) {
  const auto option = std::ranges::find(command.options, flag, &Option::name);
  return option != command.options.end() && option->may_repeat;
}

}  // namespace

Arguments::Arguments(Program program, const Command& command, const std::vector<std::string>& words)
    : program_(std::move(program)), command_(command.name) {
  for (const po::option& option : parse(command, words)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.position_key >= 0) {
      operands_.push_back(value);
    } else if (!option.value.empty() && (value.empty() || value.starts_with("--"))) {
      throw InputError("--" + option.string_key + " needs a value");
    } else if (!values_.emplace(option.string_key, value).second &&
               !may_repeat(command, option.string_key)) {
      throw InputError("--" + option.string_key + " is given twice");
    } else {
      all_values_.emplace(option.string_key, value);
    }
  }
  if (!has("help")) check_operands(command, operands_);
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
  return has(flag) ? std::optional(values_.at(flag)) : std::nullopt;
}

std::vector<std::string> Arguments::all(const std::string& flag) const {
  std::vector<std::string> values;
  const auto [first, end] = all_values_.equal_range(flag);
  for (auto entry = first; entry != end; ++entry) values.push_back(entry->second);
  return values;
}

void Arguments::refuse(const std::string& flag, std::string_view wanted) const {
  throw InputError(fmt::format("--{} must be {}, not '{}'", flag, wanted, values_.at(flag)));
}

std::string Arguments::choice(const std::string& flag,
                              std::initializer_list<std::string_view> choices) const {
  std::string value = text(flag).value_or(std::string(*choices.begin()));
  if (std::ranges::count(choices, value) != 0) return value;
  refuse(flag, fmt::format("one of {}", fmt::join(choices.begin(), choices.end(), ", ")));
}

std::optional<std::uint64_t> Arguments::unsigned_number(const std::string& flag,
                                                        std::uint64_t least,
                                                        std::uint64_t most) const {
  if (!has(flag)) return std::nullopt;
  const std::string& value = values_.at(flag);
  std::uint64_t number = 0;
  const auto result = std::from_chars(value.data(), value.data() + value.size(), number);
  if (result.ec != std::errc{} || *result.ptr != '\0' || number < least || number > most) {
    refuse(flag, fmt::format("a whole number from {} to {}", least, most));
  }
  return number;
}

std::optional<std::int64_t> Arguments::count(const std::string& flag, std::int64_t least,
                                             std::int64_t most) const {
  return unsigned_number(flag, least, most);
}

std::optional<double> Arguments::seconds(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  static const RE2 part(R"((\d{1,9}(?:\.\d+)?)(ms|s|m|h|d|$))");
  static const std::map<std::string, double> units{{"ms", 0.001}, {"", 1},     {"s", 1},
                                                   {"m", 60},     {"h", 3600}, {"d", 86400}};
  re2::StringPiece rest(values_.at(flag));
  double total = 0;
  double amount = 0;
  for (std::string unit; RE2::Consume(&rest, part, &amount, &unit);)
    total += amount * units.at(unit);
  if (!rest.empty() || total <= 0) refuse(flag, "a positive time such as 500ms, 90s, 10m or 8h");
  return total;
}

std::optional<std::int64_t> Arguments::bytes(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  std::int64_t amount = 0;
  std::string unit;
  if (!RE2::FullMatch(values_.at(flag), R"((?i)([1-9]\d{0,7})(?:([kmg])(?:i?b)?)?)", &amount,
                      &unit)) {
    refuse(flag, "a size such as 64K, 256M or 1G");
  }
  if (unit == "k" || unit == "K") return amount << 10;
  return unit == "g" || unit == "G" ? amount << 30 : amount << 20;
}

}  // namespace snakecheck::cli
