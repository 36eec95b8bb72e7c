// Runs a command as on a machine that lacks Landlock, or that lacks namespaces for bubblewrap too.
// Usage: withhold landlock|both COMMAND...
#include <sched.h>
#include <seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string_view>

int main(int count, char** words) {
  if (count < 3) return 2;
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SYS_landlock_create_ruleset, 0);
  if (std::string_view(words[1]) == "both") {
    const scmp_arg_cmp makes_namespace{0, SCMP_CMP_MASKED_EQ, CLONE_NEWNS, CLONE_NEWNS};
    for (const int call : {SYS_clone, SYS_unshare}) {
      seccomp_rule_add_array(filter, SCMP_ACT_ERRNO(EPERM), call, 1, &makes_namespace);
    }
  }
  if (seccomp_load(filter) == 0) execvp(words[2], words + 2);
  std::perror("withhold");
  return 127;
}
