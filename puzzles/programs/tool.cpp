#include "puzzles/programs/tool.h"

#include <fmt/format.h>

#include "runner/excerpt.h"
#include "search/choices/generated_cases.h"
#include "search/puzzle_error.h"
#include "search/trust.h"

namespace snakecheck::programs {
namespace {

std::shared_ptr<Runner> open_tool(const Tool::Setup& setup) {
  const ProgramOptions options{.seconds = setup.seconds,
                               .output_bytes = search::kMostBytes,
                               .sanitize = setup.sanitize,
                               .tool = setup.source.options.tool};
  try {
    Source source = setup.source;
    source.options.is_puzzles = true;
    return open_file(source, options, setup.task);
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

}  // namespace

Tool::Tool(Setup setup)
    : job_(setup.job),
      path_(setup.source.path),
      runner_(std::async(setup.building, open_tool, setup)) {}

RunResult Tool::run(const Request& request, Mode mode) const {
  return run_trusted(request, mode, Start::fresh, [](const RunResult&) { return true; });
}

RunResult Tool::run_trusted(const Request& request, Mode mode, Start safer,
                            const std::function<bool(const RunResult&)>& is_fine) const {
  Runner& built = runner();
  try {
    return search::run_trusted(built, request, mode, safer, is_fine);
  } catch (const InputError& error) {
    throw search::PuzzleError(title() + ": " + error.what());
  }
}

void Tool::blame(const std::string& what, const std::string& message,
                 std::string_view input) const {
  search::blame_puzzle(title(), what, message, input);
}

std::string words_of(const RunResult& run) {
  if (!run.exit_code) return run.detail;
  const std::string words = abridged(run.errors + run.output, 500);
  return words.empty() ? run.detail : words;
}

}  // namespace snakecheck::programs
