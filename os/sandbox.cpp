#include "os/sandbox.h"

#include <atomic>

#include "os/bubblewrap.h"
#include "os/errors.h"
#include "os/landlock.h"
#include "os/system_call_filter.h"

namespace snakecheck::os {
namespace {

std::atomic<SandboxPolicy> chosen_policy = SandboxPolicy::by_default;

Confinement best_confinement() {
  static const Confinement best = [] {
    if (!has_seccomp()) return Confinement::none;
    if (landlock_version() > 0) return Confinement::landlock;
    return bubblewrap_starts() ? Confinement::bubblewrap : Confinement::none;
  }();
  return best;
}

bool should_be_confined(Author author) {
  if (author == Author::us || chosen_policy == SandboxPolicy::off) return false;
  return author == Author::anybody || chosen_policy == SandboxPolicy::everything;
}

}  // namespace

void set_sandbox_policy(SandboxPolicy policy) { chosen_policy = policy; }
SandboxPolicy sandbox_policy() { return chosen_policy; }

Confinement confinement_of(Author author) {
  return should_be_confined(author) ? best_confinement() : Confinement::none;
}

bool lacks_confinement(Author author) {
  return should_be_confined(author) && best_confinement() == Confinement::none;
}

void require_confinement(const std::string& what) {
  if (!lacks_confinement(Author::anybody)) return;
  throw InputError(what +
                   " needs a sandbox, and this machine has neither Landlock nor a bubblewrap that "
                   "starts. Use Linux 5.13 or later with Landlock enabled, or install the package "
                   "bubblewrap. With --no-sandbox, the code runs with all your rights instead.");
}

}  // namespace snakecheck::os
