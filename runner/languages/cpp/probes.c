// SanitizerCoverage's hooks, linked into traced C, C++ and Rust programs. A site is the address
// that a hook returns to. runner/trace.h has the protocol.
#include <stdint.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { kTrace = 5, kMostProbes = 4096, kSlots = 2 * kMostProbes };

typedef struct {
  uint32_t site;
  uint32_t hits;
  int32_t second;
  int32_t left;
  int32_t right;
} Probe;

static Probe probes[kMostProbes];  // The first is never written out: it stands for none.
static uint16_t slots[kSlots];
static int count = 1;
static uint32_t clock_site;
static uint32_t clock_hits;

static int64_t distance(int32_t left, int32_t right) { return llabs((int64_t)left - right); }

static void note(const void* address, int32_t left, int32_t right) {
  const uint32_t site = (uint32_t)(uintptr_t)address;
  uint32_t slot = site * 0x9E3779B1U >> 19;
  while (slots[slot] != 0 && probes[slots[slot]].site != site) slot = (slot + 1) % kSlots;
  if (slots[slot] == 0 && count < kMostProbes) slots[slot] = count++;
  Probe* probe = &probes[slots[slot]];
  clock_hits += site == clock_site;
  if (probe->hits++ > 0 && distance(left, right) > distance(probe->left, probe->right)) return;
  probe->site = site;
  probe->second = (int32_t)clock_hits;
  probe->left = left;
  probe->right = right;
}

static void write_probes(void) {
  syscall(SYS_pwrite64, kTrace, probes + 1, (count - 1) * sizeof(Probe), 0L);
}

// After the server's, so once for each run.
__attribute__((constructor(102))) static void start(void) {
  syscall(SYS_pread64, kTrace, &clock_site, sizeof clock_site, 0L);
  atexit(write_probes);
}

// A constant comes first in its hook, and last in a probe.
#define HOOKS(bytes, Type)                                             \
  void __sanitizer_cov_trace_cmp##bytes(Type left, Type right) {       \
    note(__builtin_return_address(0), (int32_t)left, (int32_t)right);  \
  }                                                                    \
  void __sanitizer_cov_trace_const_cmp##bytes(Type right, Type left) { \
    note(__builtin_return_address(0), (int32_t)left, (int32_t)right);  \
  }

HOOKS(1, uint8_t)
HOOKS(2, uint16_t)
HOOKS(4, uint32_t)
HOOKS(8, uint64_t)
HOOKS(f, float)
HOOKS(d, double)

void __sanitizer_cov_trace_pc(void) { note(__builtin_return_address(0), 0, 0); }

// Each of its cases is a site already.
void __sanitizer_cov_trace_switch(uint64_t value, const void* cases) {
  (void)cases;
  note(__builtin_return_address(0), (int32_t)value, (int32_t)value);
}
