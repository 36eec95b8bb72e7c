#include "runner/tools.h"

#include <unistd.h>

#include <map>
#include <mutex>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/errors.h"
#include "os/execution.h"

namespace snakecheck {
namespace {

std::string output_of(const os::Command& command, std::string_view input) {
  const os::Execution execution =
      os::execute(as_tool(command), input, {.seconds = 30, .keeps_whole_output = true});
  if (execution.succeeded()) return execution.output;
  throw InputError(fmt::format("{} does not start, and ends with {}:\n{}{}",
                               command.arguments.front(), execution.exit.describe(),
                               execution.output, execution.errors));
}

}  // namespace

os::Command as_tool(os::Command command) {
  static const RE2 unwanted(
      "^(_?JAVA_OPTIONS|JAVA_TOOL_OPTIONS|JDK_JAVAC?_OPTIONS|JAVA_OPTS|CLASSPATH|NODE_OPTIONS|"
      "FORCE_COLOR|LD_PRELOAD|GOFLAGS|GOOS|GOARCH|MONO_ENV_OPTIONS|LANGUAGE|PYTHON\\w*)=",
      RE2::Latin1);
  static const RE2 essential("^(PATH|(LD_)?LIBRARY_PATH)=", RE2::Latin1);
  std::vector<std::string> settings;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const bool is_kept = command.own_environment ? RE2::PartialMatch(*entry, essential)
                                                 : !RE2::PartialMatch(*entry, unwanted);
    if (is_kept) settings.emplace_back(*entry);
  }
  // ccache may stand in for a compiler, and could not reach its own cache.
  settings.insert(settings.end(), {"LC_ALL=C.UTF-8", "CCACHE_DISABLE=1"});
  command.environment.insert(command.environment.begin(), settings.begin(), settings.end());
  command.own_environment = true;
  return command;
}

std::string run_tool(os::Command command, std::string_view input) {
  const os::ScratchFolder scratch;
  command.folder = scratch.path();
  command.environment.push_back("TMPDIR=" + scratch.path().string());
  command.access.writable.push_back(scratch.path());
  return output_of(command, input);
}

std::string ask_toolchain(const os::Arguments& arguments, const os::Path& folder) {
  static std::mutex mutex;
  static std::map<os::Arguments, std::string> answers;
  const std::scoped_lock lock(mutex);
  std::string& answer = answers[arguments];
  if (answer.empty()) {
    answer = output_of({.arguments = arguments, .folder = folder, .author = os::Author::us}, "");
  }
  return answer;
}

}  // namespace snakecheck
