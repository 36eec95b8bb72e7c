// Stands in for the randomness of a C or C++ generator. runner/steering.h has the protocol. The
// linker sends rand(), random() and time() here, and choices.inc does the same for <random>.
#define _GNU_SOURCE
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

enum {
  kSide = 5,
  kSurelySmall = 256,
  kRecent = 8,
  kTooManyDraws = 97,
  kStreams = 64,
  kLongestStream = 1 << 22
};
static const char kSeedMark[] = "0000000001";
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

// A place in the stream of one seed. choices.inc has the same struct.
typedef struct {
  long long seed, position;
} Cursor;

// What has been drawn from a seed. Seeds share places by their hash, and the later one wins.
typedef struct {
  int64_t seed, length;
  Draw* draws;
} Stream;

static Stream streams[kStreams];
static Cursor of_rand = {1, 0};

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

// Makes room for one more, where `length` draws are held.
static Draw* grown(Draw* draws, int64_t length) {
  return (length & (length - 1)) == 0 ? realloc(draws, 2 * (length + 1) * sizeof(Draw)) : draws;
}

long long snakecheck_draw(long long least, long long most) {
  if (count == steering->most_draws) _exit(kTooManyDraws);
  const int64_t value = choose(count, least, most);
  recent[count % kRecent] = value;
  if (count < steering->most_recorded) {
    recorded = grown(recorded, count);
    recorded[count] = (Draw){value, least, most};
  }
  ++count;
  return value;
}

long long snakecheck_draw_from(Cursor* cursor, long long least, long long most) {
  Stream* stream = &streams[mix(cursor->seed) % kStreams];
  if (stream->seed != cursor->seed) *stream = (Stream){cursor->seed, 0, stream->draws};
  const int64_t position = cursor->position++;
  if (position < stream->length) {
    const Draw earlier = stream->draws[position];
    if (earlier.least == least && earlier.most == most) return earlier.value;
  }
  const int64_t value = snakecheck_draw(least, most);
  if (position == stream->length && position < kLongestStream) {
    stream->draws = grown(stream->draws, stream->length);
    stream->draws[stream->length++] = (Draw){value, least, most};
  }
  return value;
}

double snakecheck_draw_fraction(void) {
  return (double)snakecheck_draw(0, kLargestFraction) / (double)(kLargestFraction + 1);
}

// For seeds. No two are forced to be equal.
long long snakecheck_noise(void) {
  static uint64_t calls;
  return (long long)(mix(mix(steering->seed) + ++calls) >> 1);
}

// A number whose remainder by `divisor` is drawn. It stands in for the call in `rand() % divisor`.
int snakecheck_rand_below(long long divisor) {
  const int is_narrower = divisor > 0 && divisor <= RAND_MAX;
  return (int)snakecheck_draw_from(&of_rand, 0, is_narrower ? divisor - 1 : RAND_MAX);
}

int __wrap_rand(void) { return snakecheck_rand_below(0); }
long __wrap_random(void) { return snakecheck_rand_below(0); }
void __wrap_srand(unsigned seed) { of_rand = (Cursor){seed, 0}; }
void __wrap_srandom(unsigned seed) { of_rand = (Cursor){seed, 0}; }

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

// An earlier run may have changed the pointers. The words themselves still lie one after another.
static void place_seed(int argument_count, char** arguments) {
  const char* word = arguments[0];
  for (int i = 1; i < argument_count; ++i) {
    word += strlen(word) + 1;
    const char* mark = strstr(word, kSeedMark);
    if (mark == NULL) continue;
    const int written = asprintf(&arguments[i], "%.*s%lld%s", (int)(mark - word), word,
                                 (long long)steering->seed, mark + strlen(kSeedMark));
    if (written < 0) abort();
  }
}

// After the server's, so once for each run. A fresh process has only its arguments.
__attribute__((constructor(102))) static void start(int argument_count, char** arguments) {
  const long bytes = syscall(SYS_lseek, kSide, 0L, SEEK_END);
  if (bytes < (long)sizeof(Steering)) {
    for (int i = 1; i < argument_count; ++i) state = mix(state) + atoll(arguments[i]);
    unsteered.seed = (int64_t)(state % INT32_MAX);
    return;
  }
  steering = malloc(bytes);
  syscall(SYS_pread64, kSide, steering, bytes, 0L);
  given_count = (bytes - (long)sizeof(Steering)) / (long)sizeof(int64_t);
  state = mix(steering->seed);
  place_seed(argument_count, arguments);
  atexit(reply);
}
