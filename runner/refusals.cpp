#include "runner/refusals.h"

#include <algorithm>

#include <re2/re2.h>

#include "os/sandbox.h"

namespace snakecheck {
namespace {

using CallKind = os::SystemCall::Kind;

std::string in_words(const os::SystemCall& call) {
  switch (call.kind) {
    case CallKind::read:
    case CallKind::list:
      return "read " + call.path;
    case CallKind::write:
      return "write " + call.path;
    case CallKind::change:
      return "change " + call.path;
    case CallKind::execute:
      return "run " + call.path;
    case CallKind::network:
      return call.path.empty() ? "use the network" : "connect to " + call.path;
    default:
      return "signal another process";
  }
}

// Libraries look for the machine's settings and services unasked, and do without them. So does an
// interpreter that lists the folder of the script in a command.
bool may_be_incidental(const os::SystemCall& call, bool is_users_command) {
  static const RE2 settings("/(etc|run|var/run|var/lib)/.*|/dev/tty", RE2::Latin1);
  if (call.kind == CallKind::list && is_users_command) return true;
  const bool only_looks = call.kind != CallKind::write && call.kind != CallKind::change;
  std::error_code ignored;  // Many of the files in /usr are links to /etc.
  return only_looks &&
         RE2::FullMatch(std::filesystem::weakly_canonical(call.path, ignored).string(), settings);
}

// Temporary files have the number of their process in their names.
std::string without_digits(std::string text) {
  std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
  return text;
}

class RefusalFinder {
 public:
  RefusalFinder(const RefusalSearch& search, std::string_view input)
      : search_(search), input_(input) {}

  std::string find() const {
    std::vector<os::SystemCall> refused;
    try {
      refused = refused_to(search_.program);
    } catch (const InputError&) {  // There is no ptrace, so its own words must do.
      return complains_of("Permission denied|Operation not permitted|Read-only file system")
                 ? "do something"
                 : "";
    }
    if (refused.empty()) return "";
    std::vector<std::string> usual;
    if (search_.known_good) {
      for (const os::SystemCall& call : refused_to(*search_.known_good)) {
        usual.push_back(without_digits(in_words(call)));
      }
    }
    for (const os::SystemCall& call : refused) {
      if (std::ranges::count(usual, without_digits(in_words(call))) != 0) continue;
      const bool is_incidental = may_be_incidental(call, search_.environment.users_own) &&
                                 !complains_of(RE2::QuoteMeta(call.path + "'") + "|" +
                                               RE2::QuoteMeta(call.path) + R"((\s|:|$))");
      if (!is_incidental) return in_words(call);
    }
    return "";
  }

 private:
  std::vector<os::SystemCall> refused_to(const Executable& executable) const {
    const WorkFolder folder(scratch_.path(), executable.files, search_.environment);
    const os::Command command = folder.settle(executable.fresh);
    std::vector<os::SystemCall> calls = os::system_calls_of(command, input_, search_.limits);
    std::erase_if(calls, [&](const os::SystemCall& call) {
      const bool is_inside = !search_.environment.users_own && !call.path.empty() &&
                             !folder.relative(call.path).empty();
      return is_inside || !is_refused(call, command.folder);
    });
    return calls;
  }

  bool complains_of(const std::string& pattern) const {
    const WorkFolder folder(scratch_.path(), search_.program.files, search_.environment);
    const os::Execution run =
        os::execute(folder.settle(search_.program.fresh), input_, search_.limits);
    return !run.succeeded() && RE2::PartialMatch(run.errors, RE2(pattern, RE2::Latin1));
  }

  const RefusalSearch& search_;
  std::string_view input_;
  os::ScratchFolder scratch_;
};

}  // namespace

bool is_refused(const os::SystemCall& call, const os::Path& folder) {
  if (call.error == EACCES || call.error == EPERM || call.error == EROFS || call.error == EXDEV) {
    return true;
  }
  if (os::confinement_of(os::Author::anybody) != os::Confinement::bubblewrap) return false;
  // Under bubblewrap, what a process may not use is not there.
  const os::Path path = folder / call.path;
  if (call.error != ENOENT || os::lies_within(path, "/proc")) return false;
  std::error_code ignored;
  return std::filesystem::exists(call.kind == CallKind::write ? path.parent_path() : path, ignored);
}

std::string first_refusal(const RefusalSearch& search, std::string_view input) {
  if (os::confinement_of(search.program.fresh.author) == os::Confinement::none) return "";
  return RefusalFinder(search, input).find();
}

}  // namespace snakecheck
