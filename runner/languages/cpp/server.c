// Linked into C, C++ and Rust programs, and valid C and C++. With SNAKECHECK_SERVE set, it serves
// requests before any static initializer can read the input. The protocol is in os/server.h.
//
// It forks for each request. If the variable is "in-place", the child takes a snapshot of its
// memory, and at each exit() puts it back and serves the next request itself. A child that has
// started a thread, grown large or ended in any other way really exits, and the parent answers.
//
// It goes through syscall(), since a solution may have globals named `read` or `kill`, and copies
// by itself, since a sanitizer would object to a memcpy of its red zones.
#include <malloc.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kRequests = 3, kReplies = 4, kSpareStreams = 6, kFirstOwnDescriptor = 9 };
enum { kPage = 4096, kCheapToClear = 256 * 1024, kMostKibibytes = 96 * 1024 };
enum { kUsedStack = 8 * 1024 };

extern char __data_start[], _end[], *__libc_stack_end;
extern void (*__fini_array_end[])(void) __attribute__((visibility("hidden")));
extern char __libc_single_threaded __attribute__((weak));
extern void classic_locale(void) __asm__("_ZNSt6locale7classicEv") __attribute__((weak));

extern void* cout_object __asm__("_ZSt4cout") __attribute__((weak));
extern void flush_stream(void* stream) __asm__("_ZNSo5flushEv") __attribute__((weak));

typedef struct {
  uintptr_t start;
  uintptr_t end;
  uintptr_t copy;
  char* is_zero;  // For each page.
} Region;

// It lies outside the regions, so that it is not put back itself.
typedef struct {
  jmp_buf start;
  Region data;
  Region heap;  // Only of a static program: otherwise the heap is the C library's own affair.
  uintptr_t stack;
  uintptr_t stack_end;
  uintptr_t stack_copy;
  uintptr_t stack_room;
  uintptr_t in_use;  // How much of the stack, and of the heap, runs mostly touch.
  long faults;
  int faulting_runs;  // In a row.
} Snapshot;

static void reply(int status, long peak_kibibytes) {
  char line[48];
  const int length = snprintf(line, sizeof line, "%d %ld\n", status, peak_kibibytes);
  syscall(SYS_write, kReplies, line, length);
}

static int next_request(void) {
  char request = 0;
  return syscall(SYS_read, kRequests, &request, 1) == 1;
}

static uintptr_t map_memory(uintptr_t bytes) {
  const long address = syscall(SYS_mmap, 0L, bytes, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1L, 0L);
  if (address == -1) _exit(1);
  return (uintptr_t)address;
}

static uintptr_t page_below(uintptr_t address) { return address & -(uintptr_t)getpagesize(); }
static uintptr_t page_above(uintptr_t address) { return page_below(address + getpagesize() - 1); }

// For the functions that must leave the stack as it is.
#define NO_CALL __attribute__((always_inline)) static inline

#ifdef __x86_64__
NO_CALL uintptr_t stack_pointer(void) {
  uintptr_t address = 0;
  __asm__ volatile("mov %%rsp, %0" : "=r"(address));
  return address;
}

NO_CALL void copy_words(uintptr_t to, uintptr_t from, uintptr_t bytes) {
  __asm__ volatile("rep movsb" : "+D"(to), "+S"(from), "+c"(bytes) : : "memory");
}

static void fill_zero(uintptr_t start, uintptr_t end) {
  uintptr_t bytes = end - start;
  __asm__ volatile("rep stosb" : "+D"(start), "+c"(bytes) : "a"(0) : "memory");
}
#else
NO_CALL uintptr_t stack_pointer(void) {
  uintptr_t address = 0;
  __asm__ volatile("mov %0, sp" : "=r"(address));
  return address;
}

NO_CALL void copy_words(uintptr_t to, uintptr_t from, uintptr_t bytes) {
  for (uintptr_t i = 0; i < bytes / 8; ++i)
    ((volatile uint64_t*)to)[i] = ((const uint64_t*)from)[i];
}

static void fill_zero(uintptr_t start, uintptr_t end) {
  for (uint64_t* word = (uint64_t*)start; word < (uint64_t*)end; ++word) *word = 0;
}
#endif

// What lies beyond the first `in_use` bytes is mostly untouched, and is handed back to the kernel.
static void clear(uintptr_t start, uintptr_t end, uintptr_t in_use) {
  const uintptr_t unused = page_above(start + in_use);
  if (unused < page_below(end)) {
    syscall(SYS_madvise, unused, page_below(end) - unused, MADV_DONTNEED);
    fill_zero(start, unused);
    start = page_below(end);
  }
  fill_zero(start, end);
}

static void save(Region* region, uintptr_t start, uintptr_t end) {
  region->start = start & -(uintptr_t)kPage;
  region->end = (end + kPage - 1) & -(uintptr_t)kPage;
  const uintptr_t bytes = region->end - region->start;
  region->copy = map_memory(bytes);
  region->is_zero = (char*)map_memory(bytes / kPage);
  for (uintptr_t at = 0; at < bytes; at += kPage) {
    uint64_t bits = 0;
    for (int i = 0; i < kPage / 8; ++i) bits |= ((const uint64_t*)(region->start + at))[i];
    region->is_zero[at / kPage] = bits == 0;
    if (bits != 0) copy_words(region->copy + at, region->start + at, kPage);
  }
}

static void restore(const Region* region, uintptr_t in_use) {
  const uintptr_t bytes = region->end - region->start;
  for (uintptr_t at = 0; at < bytes; at += kPage) {
    const uintptr_t first = at;
    while (at < bytes && region->is_zero[at / kPage]) at += kPage;
    clear(region->start + first, region->start + at, in_use);
    if (at < bytes) copy_words(region->start + at, region->copy + at, kPage);
  }
}

// Field 47 of /proc/self/stat. The C library keeps thread-local variables there, before the heap.
static uintptr_t start_of_break(void) {
  char text[1024] = {0};
  const long file = syscall(SYS_openat, -100, "/proc/self/stat", 0);
  const char* at = text + syscall(SYS_read, file, text, sizeof text - 1);
  syscall(SYS_close, file);
  while (at > text && *at != ')') --at;
  for (int field = 2; *at != 0 && field < 47; ++at) field += *at == ' ';
  return strtoul(at, NULL, 10);
}

// Runs below the part of the stack that it puts back.
__attribute__((noinline, noreturn)) static void go_back(Snapshot* snapshot) {
  if (snapshot->heap.start != 0) {
    const uintptr_t end = page_above(syscall(SYS_brk, 0L));
    if (end > snapshot->heap.end) clear(snapshot->heap.end, end, kCheapToClear);
    restore(&snapshot->heap, snapshot->in_use);
  }
  restore(&snapshot->data, kCheapToClear);
  copy_words(snapshot->stack, snapshot->stack_copy, snapshot->stack_end - snapshot->stack);
  _longjmp(snapshot->start, 1);
}

// A page that was handed back costs a fault when it is touched again, which is worth many
// clearings.
static void learn_use(Snapshot* snapshot, long faults) {
  snapshot->faulting_runs = faults > snapshot->faults ? snapshot->faulting_runs + 1 : 0;
  snapshot->faults = faults;
  if (snapshot->faulting_runs % 8 == 7 && snapshot->in_use < kCheapToClear) snapshot->in_use *= 2;
}

// Marks a place in the list of destructors. Those after it are the program's, and those before it
// a sanitizer's.
__attribute__((destructor(101))) static void last_destructor(void) {
  __asm__ volatile("");  // An empty one would be left out of the list.
}

// exit() would run them only after `at_the_end`, which does not return.
static void run_destructors(void) {
  for (void (**next)(void) = __fini_array_end - 1; *next != last_destructor; --next) (*next)();
}

// The first to be registered, so the last to run.
static void at_the_end(int code, void* snapshot) {
  struct rusage usage;
  syscall(SYS_getrusage, RUSAGE_SELF, &usage);
  if (!__libc_single_threaded || usage.ru_maxrss > kMostKibibytes) return;
  run_destructors();
  // From GCC 13 on, the C++ library flushes cout only after this function. A cout that has never
  // been constructed is all zeros.
  if (flush_stream && &cout_object != NULL && cout_object != NULL) flush_stream(&cout_object);
  fflush(NULL);
  reply((code & 0xFF) << 8, usage.ru_maxrss);
  learn_use((Snapshot*)snapshot, usage.ru_minflt);
  volatile char* room = (volatile char*)__builtin_alloca(4 * kPage);
  room[0] = 0;
  go_back((Snapshot*)snapshot);
}

// Beyond what the C library has used on its way to main, a new process's stack is zero.
__attribute__((noinline)) static void clear_stack(const Snapshot* snapshot) {
  const uintptr_t near = (uintptr_t)__builtin_alloca(snapshot->in_use);
  const uintptr_t far = page_below(near) - getpagesize();
  syscall(SYS_madvise, far - snapshot->stack_room, snapshot->stack_room, MADV_DONTNEED);
  fill_zero(far, near + snapshot->in_use);
  __asm__ volatile("" : : "r"(near) : "memory");
}

__attribute__((noinline)) static void take(Snapshot* snapshot) {
  snapshot->stack = (uintptr_t)__builtin_frame_address(0) & -(uintptr_t)16;
  snapshot->stack_end = (uintptr_t)__libc_stack_end & -(uintptr_t)8;
  snapshot->stack_copy = map_memory(snapshot->stack_end - snapshot->stack);
  copy_words(snapshot->stack_copy, snapshot->stack, snapshot->stack_end - snapshot->stack);
  if (getauxval(AT_BASE) == 0) save(&snapshot->heap, start_of_break(), syscall(SYS_brk, 0L));
  save(&snapshot->data, (uintptr_t)__data_start, (uintptr_t)_end);
}

// Returns once for each request.
__attribute__((noinline)) static void serve_in_place(void) {
  Snapshot* const volatile snapshot = (Snapshot*)map_memory(sizeof(Snapshot));
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  snapshot->stack_room = page_below(stack.rlim_cur - 2 * kCheapToClear);
  snapshot->in_use = 8 * kPage;
  mallopt(M_MMAP_MAX, 0);                // All of the heap is then in one place,
  mallopt(M_TRIM_THRESHOLD, INT32_MAX);  // and never shrinks.
  for (int i = 0; i < 3; ++i) syscall(SYS_dup3, i, kSpareStreams + i, 0);
  if (classic_locale) classic_locale();  // Most of what <iostream> does before main.
  if (_setjmp(snapshot->start) == 0) {
    take(snapshot);
  } else {
    syscall(SYS_close_range, kFirstOwnDescriptor, ~0U, 0);
    for (int i = 0; i < 3; ++i) syscall(SYS_dup3, kSpareStreams + i, i, 0);
    __fpurge(stdin);
    clearerr(stdin);
    clear_stack(snapshot);
    if (!next_request()) _exit(0);
  }
  on_exit(at_the_end, snapshot);
}

// Returns once for each request, in a process that is ready to run the program.
__attribute__((noinline)) static void serve(const char* way) {
  const int in_place = way[0] == 'i' && &__libc_single_threaded != NULL;
  unsetenv("SNAKECHECK_SERVE");
  reply(0, 0);
  while (next_request()) {
    const pid_t child = fork();
    if (child < 0) break;
    if (child == 0) {
      syscall(SYS_setpgid, 0, 0);
      syscall(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
      if (in_place) {
        serve_in_place();
      } else {
        syscall(SYS_close_range, kRequests, kReplies, 0);
      }
      return;
    }
    int status = 0;
    struct rusage usage;
    if (syscall(SYS_wait4, child, &status, 0, &usage) < 0) break;
    syscall(SYS_kill, -child, SIGKILL);
    reply(status, usage.ru_maxrss);
  }
  _exit(0);
}

// A variable that is never set holds whatever the C library's start-up has left on the stack. So
// each run gets those very bytes back, as a fresh process would have them.
__attribute__((constructor(101))) static void snakecheck_serve(void) {
  static uint64_t used_stack[kUsedStack / 8];
  const char* way = getenv("SNAKECHECK_SERVE");
  if (!way) return;
  const uintptr_t end = stack_pointer();
  copy_words((uintptr_t)used_stack, end - kUsedStack, kUsedStack);
  serve(way);
  copy_words(end - kUsedStack, (uintptr_t)used_stack, kUsedStack);
}
