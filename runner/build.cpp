#include "runner/build.h"

#include <unistd.h>

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <sstream>

#include <fmt/format.h>

#include "os/cache.h"
#include "os/embedded.h"
#include "os/execution.h"
#include "os/server.h"
#include "runner/tools.h"

namespace snakecheck {

os::EmbeddedFiles embedded_languages();

namespace {

namespace fs = std::filesystem;

constexpr const char* kLog = "build.log";
constexpr const char* kDigest = ".digest";  // Hidden, so that it is no part of what it sums up.

std::string key_of(const Recipe& recipe) {
  std::string all = os::join_command(recipe.command.arguments);
  if (const std::optional<os::Path> tool = os::find_program(recipe.command.arguments.front())) {
    all += os::stamp_of(fs::canonical(*tool));
  }
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"}) {
    if (const char* value = std::getenv(variable)) all.append(variable).append(value);
  }
  for (const auto& [name, text] : recipe.files) all.append(name).append(os::sha1(text));
  // A build that could read more must not serve one that may read less.
  for (const os::Path& path : recipe.command.access.readable) all.append(path).push_back('\0');
  static std::atomic<std::int64_t> drafts = 0;
  if (recipe.is_draft) all += fmt::format("draft {} {}", getpid(), ++drafts);
  return os::sha1(all);
}

// The cache keeps a list of inputs for each recipe, and a folder for each state of those inputs.
os::Path folder_for(const os::Path& list, const std::vector<os::Path>& inputs) {
  std::string stamps = list.filename();
  for (const os::Path& input : inputs) stamps += os::stamp_of(input);
  return list.parent_path() / os::sha1(stamps);
}

std::vector<os::Path> read_list(const os::Path& list) {
  std::istringstream text(os::try_read_file(list).value_or(""));
  std::vector<os::Path> inputs;
  for (std::string input; std::getline(text, input, '\0');) inputs.emplace_back(input);
  return inputs;
}

std::string digest_of(const os::Path& folder) {
  std::string all;
  for (const os::Path& file : os::files_below(folder)) {
    all += file.filename().string() + os::sha1(os::try_read_file(file).value_or(""));
  }
  return os::sha1(all);
}

bool is_whole(const os::Path& folder) {
  return os::try_read_file(folder / kDigest) == digest_of(folder);
}

// Several threads often want the same build at once. The later ones wait, and find it in the cache.
std::shared_ptr<std::mutex> mutex_for(const os::Path& list) {
  static std::mutex mutex;
  static std::map<os::Path, std::weak_ptr<std::mutex>> in_use;
  const std::scoped_lock lock(mutex);
  std::erase_if(in_use, [](const auto& one) { return one.second.expired(); });
  std::shared_ptr<std::mutex> shared = in_use[list].lock();
  if (!shared) in_use[list] = shared = std::make_shared<std::mutex>();
  return shared;
}

void prune_now_and_then() {
  constexpr int kBuildsBetween = 50;
  static std::atomic<int> builds = 0;
  if (builds++ % kBuildsBetween == 0) os::prune_cache();
}

os::Command in_scratch(os::Command command, const os::Path& scratch) {
  command.environment.push_back("TMPDIR=" + scratch.string());
  command.access.writable.push_back(scratch);
  return as_tool(command);
}

// It is confined once, so it has one folder to write in, and each build is moved there for it.
class CompileServer {
 public:
  explicit CompileServer(os::Command command)
      : scratch_(os::cache_folder() / "builds"), server_([&] {
          command.folder = scratch_.path();
          return in_scratch(command, scratch_.path());
        }()) {
    if (!is_fit()) throw std::runtime_error("the compiler does not start: " + server_.errors());
  }

  bool is_fit() const { return server_.is_fit(); }

  os::Execution compile(const os::Path& staging, const os::Limits& limits) {
    const os::Path inside = scratch_.path() / staging.filename();
    fs::rename(staging, inside);
    os::Execution execution = server_.execute(inside.string(), limits);
    fs::rename(inside, staging);
    return execution;
  }

 private:
  os::ScratchFolder scratch_;
  os::Server server_;
};

// Servers are kept for the life of this process, one for each build that runs at the same time.
os::Execution ask_server(const os::Command& command, const os::Path& staging,
                         const os::Limits& limits) {
  static std::mutex mutex;
  static std::multimap<os::Arguments, std::unique_ptr<CompileServer>> idle;
  std::unique_lock lock(mutex);
  auto kept = idle.extract(command.arguments);
  lock.unlock();
  auto server = kept ? std::move(kept.mapped()) : std::make_unique<CompileServer>(command);
  os::Execution execution = server->compile(staging, limits);
  lock.lock();
  if (server->is_fit()) idle.emplace(command.arguments, std::move(server));
  return execution;
}

std::string follow(const Recipe& recipe, const os::Path& staging) {
  for (const auto& [name, text] : recipe.files) os::write_file(staging / name, text);
  os::Command command = in_scratch(recipe.command, staging.parent_path());
  command.folder = staging;
  const os::Limits limits{
      .seconds = 300, .memory_bytes = 4096 * os::kMebibyte, .keeps_whole_output = recipe.is_draft};
  const os::Execution execution = recipe.server ? ask_server(*recipe.server, staging, limits)
                                                : os::execute(command, "", limits);
  std::string log = execution.output + execution.errors;
  if (!fs::exists(staging)) throw std::runtime_error("the cache was deleted during a build");
  if (log.find("No space left on device") != std::string::npos) throw std::runtime_error(log);
  if (execution.breach != os::Breach::none) {
    throw BuildError(log + "the compiler ran out of time or memory");
  }
  if (!execution.exit.clean() && !(recipe.tolerates && recipe.tolerates(log))) {
    throw BuildError(log.empty() ? "the compiler ended with " + execution.exit.describe() : log);
  }
  if (!recipe.program.empty()) {
    fs::permissions(staging / recipe.program, fs::perms::owner_exec, fs::perm_options::add);
  }
  return log;
}

}  // namespace

Built build(const Recipe& recipe) {
  const os::Path list = os::cache_folder() / "builds" / (key_of(recipe) + ".inputs");
  const std::shared_ptr<std::mutex> turn = mutex_for(list);
  const std::scoped_lock lock(*turn);
  os::use_cache_entry(list);
  Built built{"", "", read_list(list)};
  built.folder = folder_for(list, built.inputs);
  os::use_cache_entry(built.folder);
  if (is_whole(built.folder)) {
    built.log = os::read_file(built.folder / kLog);
    return built;
  }
  os::make_folder(list.parent_path());
  const os::ScratchFolder scratch(list.parent_path());
  const os::Path staging = scratch.path() / "staging";
  built.log = follow(recipe, staging);
  built.inputs = recipe.inputs ? recipe.inputs(staging) : std::vector<os::Path>();
  built.folder = folder_for(list, built.inputs);
  os::write_file(staging / kLog, built.log);
  os::write_file(staging / kDigest, digest_of(staging));
  std::error_code error;
  if (fs::exists(built.folder) && !is_whole(built.folder)) fs::remove_all(built.folder, error);
  fs::rename(staging, built.folder, error);
  // Another process may have been quicker, with the same result.
  if (error && !is_whole(built.folder)) throw std::system_error(error, "cannot store a build");
  std::string names;
  for (const os::Path& input : built.inputs) names += input.string() + '\0';
  if (!names.empty() && !recipe.is_draft) os::write_file(list, names);
  if (!recipe.is_draft) prune_now_and_then();
  return built;
}

void require_whole(const os::Path& built) {
  if (is_whole(built)) return;
  throw std::runtime_error("the cache was deleted or damaged during the run (" + built.string() +
                           "): run the command again");
}

std::string language_file(const std::string& name) {
  return os::embedded_text(embedded_languages(), "languages/" + name);
}

}  // namespace snakecheck
