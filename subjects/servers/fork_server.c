// Linked into C and C++ programs, and valid in both languages. With SNAKECHECK_SERVE set, it forks
// the program for each request, before any static initializer can read the input. The protocol is
// in os/server_pool.h.
//
// It goes through syscall(), since a solution may have globals named `read` or `kill`.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kRequests = 3, kReplies = 4 };

static void snakecheck_reply(int status, long peak_kibibytes) {
  char line[48];
  const int length = snprintf(line, sizeof line, "%d %ld\n", status, peak_kibibytes);
  syscall(SYS_write, kReplies, line, length);
}

__attribute__((constructor(101))) static void snakecheck_serve(void) {
  if (!getenv("SNAKECHECK_SERVE")) return;
  unsetenv("SNAKECHECK_SERVE");
  snakecheck_reply(0, 0);
  for (char request = 0; syscall(SYS_read, kRequests, &request, 1) == 1;) {
    const pid_t child = fork();
    if (child < 0) break;
    if (child == 0) {
      syscall(SYS_setpgid, 0, 0);
      syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
      syscall(SYS_close, kRequests);
      syscall(SYS_close, kReplies);
      return;
    }
    int status = 0;
    struct rusage usage;
    if (syscall(SYS_wait4, child, &status, 0, &usage) < 0) break;
    syscall(SYS_kill, -child, SIGKILL);
    snakecheck_reply(status, usage.ru_maxrss);
  }
  _exit(0);
}
