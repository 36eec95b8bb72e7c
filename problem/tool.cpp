#include "problem/tool.h"

#include <fmt/format.h>

#include "subjects/excerpt.h"

namespace snakecheck::problem {
namespace {

constexpr std::size_t kShownInput = 1000;  // Of each end.

std::shared_ptr<Runner> open_tool(const Tool::Setup& setup) {
  const ProgramOptions options{.seconds = setup.seconds,
                               .output_bytes = kMostBytes,
                               .sanitize = false,
                               .tool = setup.source.options.tool};
  try {
    return open_file(setup.source, options, setup.task);
  } catch (const search::PuzzleError&) {  // Of the generator that its sample comes from.
    throw;
  } catch (const InputError& error) {
    const std::string message = error.what();
    const bool lacks_testlib =
        setup.source.options.testlib.empty() && message.find("testlib.h") != std::string::npos;
    throw search::PuzzleError(fmt::format(
        "the {}: {}{}", setup.job, message,
        lacks_testlib ? "\nPut testlib.h beside or above it, or give --testlib FILE." : ""));
  }
}

// A long input is of no use in a terminal, so it is kept whole in a file.
std::string shown_input(std::string_view input) {
  if (input.size() <= 2 * kShownInput) return std::string(input);
  const os::Path file =
      os::cache_folder() / "counterexamples" / (os::sha1(input).substr(0, 8) + ".in");
  os::write_file(file, input);
  return fmt::format("{}\n(the whole of it is in {})", abridged(input, kShownInput), file.string());
}

}  // namespace

Tool::Tool(Setup setup)
    : job_(setup.job),
      path_(setup.source.path),
      runner_(std::async(setup.building, open_tool, setup)) {}

RunResult Tool::run(const Request& request, Mode mode) const {
  Runner& built = runner();
  try {
    return built.run(request, mode);
  } catch (const InputError& error) {
    throw search::PuzzleError(fmt::format("the {} {}: {}", job_, path_.string(), error.what()));
  }
}

RunResult Tool::run_reliably(const Request& request,
                             const std::function<bool(const RunResult&)>& is_fine) const {
  RunResult served = run(request);
  if (is_fine(served) || served.origin.start == Start::fresh) return served;
  RunResult fresh = run(request, {.start = Start::fresh});
  if (is_fine(fresh)) runner().give_up(Build::plain, served.origin.start);
  return fresh;
}

void Tool::blame(const std::string& what, const std::string& message,
                 std::string_view input) const {
  std::string story =
      fmt::format("the {} {} {}, so there is no verdict", job_, path_.string(), what);
  if (!message.empty()) story += ":\n" + message;
  if (!input.empty()) story += "\nThe input:\n" + shown_input(input);
  throw search::PuzzleError(story);
}

}  // namespace snakecheck::problem
