#include "cli/commands/options.h"

#include <array>
#include <random>

#include <re2/re2.h>

#include "cli/puzzles.h"
#include "os/errors.h"
#include "os/sandbox.h"
#include "os/usage.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

constexpr auto kSubjectOptions = std::to_array<Option>({
    {"cmd", "COMMAND", "test a command, which is split into words and run without a shell"},
    kFault,
    {"using", "PROGRAM", "the compiler or interpreter for a solution file, such as pypy3"},
    {"time-limit", "TIME", "processor time for one case (default: the judge's, by language)"},
    {"memory-limit", "SIZE", "memory for one case (default: the judge's, by language)"},
    {"output-limit", "SIZE", "output for one case (default: 64M)"},
    {"no-sanitize", "", "do not also run C and C++ under sanitizers"},
    kSandbox,
    kNoSandbox,
});

}  // namespace

Options with_puzzle_options(Options own) {
  own.insert(own.end(), puzzle_options().begin(), puzzle_options().end());
  return own;
}

Options with_subject_choice(Options own) {
  own.insert(own.end(), kSubjectOptions.begin(), kSubjectOptions.end());
  return with_puzzle_options(own);
}

Options with_subject_options(Options own) {
  own = with_subject_choice(own);
  own.insert(own.end(), {{"shrink-for", "TIME",
                          "stop shrinking after this long (default: 30s, or 3s for a hang)"},
                         {"out", "DIR", "save the counterexample here (default: in the cache)"},
                         kJobs,
                         kJson});
  return own;
}

Options without_puzzle_choice(Options own) {
  own = with_subject_options(own);
  std::erase_if(own, [](const Option& option) {
    return std::ranges::count(puzzle_options(), option.name, &Option::name) != 0;
  });
  return own;
}

std::uint64_t seed_of(const Arguments& arguments) {
  return arguments.unsigned_number("seed", 0, UINT64_MAX)
      .value_or(std::random_device()() % 1'000'000'000);
}

Part shard_of(const Arguments& arguments) {
  int index = 0;
  int count = 0;
  if (!RE2::FullMatch(arguments.text("shard").value_or("1/1"), R"((\d{1,6})/(\d{1,6}))", &index,
                      &count) ||
      count == 0 || index > count) {
    arguments.refuse("shard", "I/N with I at most N, such as 1/4");
  }
  return {(index + count - 1) % count, count};  // So 0/N is N/N.
}

MinimizeOptions minimize_options_of(const Arguments& arguments) {
  const std::optional<double> seconds = arguments.seconds("shrink-for");
  return seconds ? MinimizeOptions{*seconds, *seconds} : MinimizeOptions{};
}

Workers workers_of(const Arguments& arguments) {
  return {static_cast<int>(arguments.count("jobs", 1, 1024).value_or(os::core_count())),
          show_progress};
}

const search::WrongSolution* fault_of(const Arguments& arguments, const search::Puzzle& puzzle) {
  if (!arguments.has("fault")) return nullptr;
  const search::WrongSolution* fault =
      search::find_wrong_solution(puzzle, *arguments.text("fault"));
  if (fault == nullptr) arguments.refuse("fault", "a name that `faults` lists");
  return fault;
}

ProgramOptions program_options_of(const Arguments& arguments,
                                  const std::optional<std::string>& file) {
  if ((file ? 1 : 0) + (arguments.has("cmd") ? 1 : 0) + (arguments.has("fault") ? 1 : 0) > 1) {
    throw InputError("give one subject: a solution file, --cmd 'THE WHOLE COMMAND' or --fault");
  }
  if (arguments.has("using") && !file) throw InputError("--using needs a solution file");
  return {arguments.seconds("time-limit"), arguments.bytes("memory-limit"),
          arguments.bytes("output-limit"), !arguments.has("no-sanitize"),
          arguments.text("using").value_or("")};
}

void choose_sandbox(const Arguments& arguments) {
  if (arguments.has("sandbox") && arguments.has("no-sandbox")) {
    throw InputError("give --sandbox or --no-sandbox, not both");
  }
  using enum os::SandboxPolicy;
  os::set_sandbox_policy(arguments.has("no-sandbox") ? off : by_default);
  if (!arguments.has("sandbox")) return;
  os::set_sandbox_policy(everything);
  os::require_confinement("--sandbox");
}

std::optional<std::string> only_operand(const Arguments& arguments) {
  if (arguments.operands().empty()) return std::nullopt;
  return arguments.operands().front();
}

os::Arguments subject_words(const Arguments& arguments, const std::optional<std::string>& file) {
  os::Arguments words;
  if (file) words.push_back(file->starts_with('-') ? "./" + *file : *file);
  for (const Option& option : with_subject_choice({})) {
    for (const std::string& value : arguments.all(std::string(option.name))) {
      words.push_back("--" + std::string(option.name));
      if (!option.value.empty()) words.push_back(value);
    }
  }
  return words;
}

}  // namespace snakecheck::cli
