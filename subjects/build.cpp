#include "subjects/build.h"

#include "os/embedded.h"
#include "os/execution.h"

namespace snakecheck {

os::EmbeddedFiles embedded_servers();

namespace {

namespace fs = std::filesystem;

constexpr const char* kLog = "build.log";

std::string key_of(const Recipe& recipe) {
  std::string all = os::join_command(recipe.command.arguments);
  if (const std::optional<os::Path> tool = os::find_program(recipe.command.arguments.front())) {
    all += fs::canonical(*tool).string();
    all += std::to_string(fs::last_write_time(*tool).time_since_epoch().count());
  }
  for (const auto& [name, text] : recipe.files) all.append(name).append(os::sha1(text));
  return os::sha1(all);
}

}  // namespace

Built build(const Recipe& recipe) {
  const os::Path builds = os::cache_folder() / "builds";
  const os::Path folder = builds / key_of(recipe);
  if (const std::optional<std::string> log = os::try_read_file(folder / kLog)) {
    return {folder, *log};
  }
  os::make_folder(builds);
  const os::ScratchFolder scratch(builds);
  const os::Path draft = scratch.path() / "draft";
  for (const auto& [name, text] : recipe.files) os::write_file(draft / name, text);
  os::Command command = recipe.command;
  command.folder = draft;
  command.environment.insert(command.environment.end(),
                             {"LC_ALL=C.UTF-8", "TMPDIR=" + scratch.path().string()});
  const os::Execution execution =
      os::execute(command, "", {.seconds = 120, .memory_bytes = 4096 * os::kMebibyte});
  const std::string log = execution.output + execution.errors;
  if (execution.breach != os::Breach::none) {
    throw BuildError(log + "the compiler ran out of time or memory");
  }
  if (!execution.exit.clean()) throw BuildError(log);
  os::write_file(draft / kLog, log);
  std::error_code error;
  if (!fs::exists(folder / kLog)) fs::remove_all(folder, error);  // A half-deleted entry.
  fs::rename(draft, folder, error);
  // Another process may have been quicker, with the same result.
  if (!fs::exists(folder / kLog)) throw std::system_error(error, "cannot store a build");
  return {folder, log};
}

std::string server_source(const std::string& name) {
  return os::embedded_text(embedded_servers(), "servers/" + name);
}

}  // namespace snakecheck
