#include "os/launch.h"

#include <linux/capability.h>
#include <linux/securebits.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstring>

#include "os/bubblewrap.h"
#include "os/errors.h"
#include "os/installation.h"
#include "os/landlock.h"
#include "os/system_call_filter.h"
#include "os/usage.h"

namespace snakecheck::os {
namespace {

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Of two settings of one name, the later counts.
std::vector<std::string> environment_of(const Command& command) {
  std::vector<std::string> settings;
  const auto add = [&](const char* entry) {
    const std::string_view name(entry, std::strcspn(entry, "=") + 1);
    std::erase_if(settings, [&](const std::string& setting) { return setting.starts_with(name); });
    settings.emplace_back(entry);
  };
  for (char** entry = environ; *entry != nullptr && !command.own_environment; ++entry) {
    settings.emplace_back(*entry);
  }
  for (const std::string& setting : command.environment) add(setting.c_str());
  return settings;
}

Path program_named(const std::string& name) {
  const std::optional<Path> program = find_program(name);
  if (!program) throw InputError("cannot run " + name + ": there is no such executable program");
  return *program;
}

// A process has one way of confining for all its life, so the filters are made once.
const std::string& filter_for(Confinement confinement, bool is_debugger) {
  const auto lacks = [&](int version) {
    return confinement == Confinement::landlock && landlock_version() < version;
  };
  const bool truncation = lacks(kLandlockWithTruncation);
  const bool signals = lacks(kLandlockWithSignals);
  if (is_debugger) {
    static const std::string looser =
        system_call_filter({.truncation = truncation, .signals_to_groups = signals});
    return looser;
  }
  static const std::string usual =
      system_call_filter({.truncation = truncation, .signals = signals});
  return usual;
}

// Root keeps only its right to pass over files' modes, which Landlock overrules.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> sets{};
  if (syscall(SYS_capget, &header, sets.data()) != 0) return false;
  if (sets[0].permitted == 0 && sets[1].permitted == 0) return true;
  // Otherwise exec would try to give root all the others back, and turn on address randomization.
  prctl(PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NOROOT_LOCKED, 0, 0, 0);
  const std::uint32_t kept = sets[0].permitted & CAP_TO_MASK(CAP_DAC_OVERRIDE);
  sets = {{{.effective = kept, .permitted = kept, .inheritable = kept}}};
  if (syscall(SYS_capset, &header, sets.data()) != 0) return false;
  prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_DAC_OVERRIDE, 0, 0);
  return true;
}

}  // namespace

Launch::Launch(const Command& command, std::vector<int> streams)
    : command_(command),
      confinement_(confinement_of(command.author)),
      program_(program_named(command.arguments.front())),
      arguments_(command.arguments),
      environment_(environment_of(command)),
      streams_(std::move(streams)) {
  if (confinement_ != Confinement::none) prepare_sandbox();
  argument_pointers_ = c_strings(arguments_);
  environment_pointers_ = c_strings(environment_);
}

void Launch::prepare_sandbox() {
  Access access = command_.access;
  access.allow_reading(system_access().readable);
  access.allow_reading(installation_of(program_));
  for (const Path& device : system_access().writable) access.writable.push_back(device);

  const std::string& filter = filter_for(confinement_, command_.is_debugger);
  if (confinement_ == Confinement::landlock) {
    ruleset_ = landlock_ruleset(access);
    filter_ = &filter;
    return;
  }
  filter_file_.emplace().reset(filter);
  const Arguments prefix =
      bubblewrap_prefix(access, command_.folder, static_cast<int>(streams_.size()));
  streams_.push_back(filter_file_->get());
  arguments_.front() = program_;
  arguments_.insert(arguments_.begin(), prefix.begin(), prefix.end());
  program_ = program_named(prefix.front());
}

bool Launch::enter_sandbox() const {
  if (confinement_ != Confinement::landlock) return true;
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && drop_capabilities() &&
         enforce_ruleset(ruleset_) && enforce_filter(*filter_);
}

void Launch::execute() const {
  if (command_.stack_bytes > 0) set_soft_limit(0, RLIMIT_STACK, command_.stack_bytes);
  if (command_.cpu_seconds > 0) limit_processor_time(0, command_.cpu_seconds);
  if (command_.fixed_addresses) personality(personality(0xFFFFFFFF) | ADDR_NO_RANDOMIZE);
  if (command_.traced) ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
  if (command_.folder.empty() || chdir(command_.folder.c_str()) == 0) {
    execve(program_.c_str(), argument_pointers_.data(), environment_pointers_.data());
  }
}

}  // namespace snakecheck::os
