// Stands in for the randomness of a C or C++ generator. runner/steering.h has the protocol. The
// linker sends rand(), random() and time() here, and choices.inc does the same for <random>.
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum { kSide = 5, kSurelySmall = 256, kRecent = 8, kTooManyDraws = 97 };
static const int64_t kLargestFraction = (1LL << 53) - 1;

typedef struct {
  int64_t seed, most_draws, most_recorded;
  int64_t leading_small, reach, fraction_reach;
  int64_t small_percent, repeating_percent, ends_percent, strength_percent;
  int64_t given[];
} Steering;

typedef struct {
  int64_t value, least, most;
} Draw;

static Steering unsteered = {.most_draws = INT64_MAX};
static Steering* steering = &unsteered;
static int64_t given_count;
static uint64_t state;

static Draw* recorded;
static int64_t count;
static int64_t recent[kRecent];
static int64_t last_bits = -1;  // The place of the last draw that was only random bits.

static uint64_t mix(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

static uint64_t next(void) { return mix(state += 0x9E3779B97F4A7C15); }

static int64_t between(int64_t least, int64_t most) {
  const uint64_t values = (uint64_t)most - (uint64_t)least + 1;
  return (int64_t)((uint64_t)least + (values == 0 ? next() : next() % values));
}

static int64_t clamp(__int128 value, int64_t least, int64_t most) {
  return value < least ? least : value > most ? most : (int64_t)value;
}

static int64_t choose(int64_t place, int64_t least, int64_t most) {
  if (place < given_count) return clamp(steering->given[place], least, most);
  const int role = (int)(mix(mix(steering->seed + (uint64_t)least) + (uint64_t)most) % 100);
  const int keeps_to_role = between(0, 99) < steering->strength_percent;
  if (place < steering->leading_small || role < steering->small_percent) {
    if (place >= kSurelySmall && !keeps_to_role) return between(least, most);
    const __int128 simplest = clamp(0, least, most);
    const int64_t reach = most == kLargestFraction ? steering->fraction_reach : steering->reach;
    return between(clamp(simplest - reach, least, most), clamp(simplest + reach, least, most));
  }
  if (keeps_to_role && role >= 100 - steering->ends_percent) {
    return role % 4 == 0 || (role % 4 == 1 && next() % 2 == 0) ? least : most;
  }
  if (keeps_to_role && place > 0 && role < steering->small_percent + steering->repeating_percent) {
    const int64_t earlier = recent[between(0, (place < kRecent ? place : kRecent) - 1)];
    if (least <= earlier && earlier <= most) return earlier;
  }
  return between(least, most);
}

static int64_t draw_at(int64_t place, int64_t least, int64_t most) {
  const int64_t value = choose(place, least, most);
  recent[place % kRecent] = value;
  if (place < steering->most_recorded) recorded[place] = (Draw){value, least, most};
  return value;
}

long long snakecheck_draw(long long least, long long most) {
  if (count == steering->most_draws) _exit(kTooManyDraws);
  const int is_full = (count & (count - 1)) == 0 && count < steering->most_recorded;
  if (is_full) recorded = realloc(recorded, 2 * (count + 1) * sizeof(Draw));
  return draw_at(count++, least, most);
}

double snakecheck_draw_fraction(void) {
  return (double)snakecheck_draw(0, kLargestFraction) / (double)(kLargestFraction + 1);
}

long long snakecheck_draw_bits(long long least, long long most) {
  last_bits = count;
  return snakecheck_draw(least, most);
}

// In `rand() % n` the true range is known only after the draw. If `bits` are those just drawn, this
// gives their place, and the next function draws there again.
long long snakecheck_place_of_bits(long long bits) {
  const int is_last = count > 0 && last_bits == count - 1 && recent[last_bits % kRecent] == bits;
  const int64_t place = is_last ? last_bits : -1;
  last_bits = -1;
  return place;
}

long long snakecheck_draw_again(long long place, long long most) { return draw_at(place, 0, most); }

int __wrap_rand(void) { return (int)snakecheck_draw_bits(0, RAND_MAX); }
long __wrap_random(void) { return (long)snakecheck_draw_bits(0, RAND_MAX); }

// For a generator with arithmetic of its own that seeds itself from the clock.
time_t __wrap_time(time_t* now) {
  if (now != NULL) *now = steering->seed;
  return steering->seed;
}

static void reply(void) {
  const int64_t head[] = {-1, count};
  const int64_t kept = count < steering->most_recorded ? count : steering->most_recorded;
  syscall(SYS_ftruncate, kSide, sizeof head);
  syscall(SYS_pwrite64, kSide, head, sizeof head, 0L);
  syscall(SYS_pwrite64, kSide, recorded, kept * sizeof(Draw), sizeof head);
}

// After the server's, so once for each run. A fresh process has only its argument.
__attribute__((constructor(102))) static void start(int argument_count, char** arguments) {
  static char seed[24];
  const long bytes = syscall(SYS_lseek, kSide, 0L, SEEK_END);
  if (bytes < (long)sizeof(Steering)) {
    state = unsteered.seed = argument_count > 1 ? atoll(arguments[1]) : 0;
    return;
  }
  steering = malloc(bytes);
  syscall(SYS_pread64, kSide, steering, bytes, 0L);
  given_count = (bytes - (long)sizeof(Steering)) / (long)sizeof(int64_t);
  state = mix(steering->seed);
  snprintf(seed, sizeof seed, "%lld", (long long)steering->seed);
  if (argument_count > 1) arguments[1] = seed;
  atexit(reply);
}
