// Goes before a C++ generator, and sends its randomness to choices.c. The part on <random> is left
// out unless SNAKECHECK_ENGINES is defined, since that header is slow to compile.
#include <type_traits>

struct SnakecheckCursor {
  long long seed, position;
};

extern "C" {
long long snakecheck_draw(long long least, long long most);
long long snakecheck_draw_from(SnakecheckCursor* cursor, long long least, long long most);
double snakecheck_draw_fraction();
long long snakecheck_noise();
int snakecheck_rand_below(long long divisor);
}

// `source() % n` is built as `SnakecheckBits<...>{source} % n`, which draws in the range of the
// remainder. If another operator comes first, as in `2 * rand() % n`, the conversion draws all bits.
template <class Source>
struct SnakecheckBits {
  Source& source;
  using Number = typename Source::result_type;

  operator Number() const { return source.below(0); }

  template <class Divisor, class = typename std::enable_if<std::is_integral<Divisor>::value>::type>
  auto operator%(Divisor divisor) const -> decltype(Number() % divisor) {
    return source.below(static_cast<long long>(divisor)) % divisor;
  }
};

template <class Source>
SnakecheckBits<Source> snakecheck_bits(Source& source) {
  return {source};
}

static struct SnakecheckRand {
  using result_type = int;
  int below(long long divisor) { return snakecheck_rand_below(divisor); }
} snakecheck_rand;

#ifdef SNAKECHECK_ENGINES
#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdint>
#include <random>

namespace std {

template <class Number, Number kLeast, Number kMost>
struct snakecheck_engine {
  using result_type = Number;
  static constexpr Number default_seed = 1;
  static constexpr Number min() { return kLeast; }
  static constexpr Number max() { return kMost; }

  snakecheck_engine(Number value = default_seed) { seed(value); }
  snakecheck_engine(seed_seq& sequence) { seed(sequence); }

  // Engines of two kinds are two streams.
  void seed(Number value = default_seed) { cursor = {static_cast<long long>(value * 31ULL + kMost), 0}; }
  void seed(seed_seq& sequence) {
    uint32_t value = 0;
    sequence.generate(&value, &value + 1);
    seed(value);
  }
  void discard(unsigned long long count) { cursor.position += count; }

  long long draw(long long least, long long most) { return snakecheck_draw_from(&cursor, least, most); }

  // A number whose remainder by `divisor` is drawn. With 0, all its bits are.
  Number below(long long divisor) {
    if (divisor > 0 && static_cast<unsigned long long>(divisor) <= kMost) return draw(0, divisor - 1);
    return kMost > LLONG_MAX ? draw(LLONG_MIN, LLONG_MAX) : draw(kLeast, kMost);
  }

  Number operator()() { return below(0); }

  SnakecheckCursor cursor;
};

using snakecheck_24_bits = snakecheck_engine<uint_fast32_t, 0, 0xFFFFFF>;
using snakecheck_31_bits = snakecheck_engine<uint_fast32_t, 1, 0x7FFFFFFE>;
using snakecheck_32_bits = snakecheck_engine<uint_fast32_t, 0, 0xFFFFFFFF>;
using snakecheck_48_bits = snakecheck_engine<uint_fast64_t, 0, 0xFFFFFFFFFFFF>;
using snakecheck_64_bits = snakecheck_engine<uint_fast64_t, 0, ~uint_fast64_t{0}>;

// What it gives by itself is mostly a seed, and is not steered.
struct snakecheck_device : snakecheck_engine<unsigned, 0, 0xFFFFFFFF> {
  template <class... Token>
  explicit snakecheck_device(const Token&...) { cursor = {snakecheck_noise(), 0}; }
  double entropy() const { return 0; }
  unsigned operator()() { return static_cast<unsigned>(snakecheck_noise()); }
};

// An engine of the program's own has no stream.
template <class Engine>
auto snakecheck_draw_with(Engine& engine, long long least, long long most, int)
    -> decltype(engine.cursor, 0LL) {
  return engine.draw(least, most);
}

template <class Engine>
long long snakecheck_draw_with(Engine&, long long least, long long most, long) {
  return snakecheck_draw(least, most);
}

template <class Engine>
double snakecheck_fraction_with(Engine& engine) {
  return snakecheck_draw_with(engine, 0, (1LL << 53) - 1, 0) / static_cast<double>(1LL << 53);
}

template <class Number = int>
struct snakecheck_whole_numbers : uniform_int_distribution<Number> {
  using uniform_int_distribution<Number>::uniform_int_distribution;
  using Range = typename uniform_int_distribution<Number>::param_type;

  template <class Engine>
  Number operator()(Engine& engine) { return (*this)(engine, this->param()); }

  template <class Engine>
  Number operator()(Engine& engine, const Range& range) {
    const bool fits = is_signed<Number>::value || static_cast<long long>(range.b()) >= 0;
    if (!fits) return uniform_int_distribution<Number>::operator()(engine, range);
    return static_cast<Number>(snakecheck_draw_with(engine, range.a(), range.b(), 0));
  }
};

template <class Number>
snakecheck_whole_numbers(Number, Number) -> snakecheck_whole_numbers<Number>;

template <class Number = double>
struct snakecheck_reals : uniform_real_distribution<Number> {
  using uniform_real_distribution<Number>::uniform_real_distribution;
  using uniform_real_distribution<Number>::operator();

  // Rounding must not reach the upper end.
  template <class Engine>
  Number operator()(Engine& engine) {
    const Number value = this->a() + (this->b() - this->a()) * snakecheck_fraction_with(engine);
    return value < this->b() ? value : nextafter(this->b(), this->a());
  }
};

template <class Number>
snakecheck_reals(Number, Number) -> snakecheck_reals<Number>;

struct snakecheck_coin : bernoulli_distribution {
  using bernoulli_distribution::bernoulli_distribution;
  using bernoulli_distribution::operator();

  template <class Engine>
  bool operator()(Engine& engine) { return 1 - snakecheck_fraction_with(engine) <= p(); }
};

// The simplest draws leave the items in their order.
template <class Iterator, class Number, Number kLeast, Number kMost>
void shuffle(Iterator first, Iterator last, snakecheck_engine<Number, kLeast, kMost>& engine) {
  for (; last - first > 1; ++first) iter_swap(first, first + engine.draw(0, last - first - 1));
}

}  // namespace std

#define mt19937 snakecheck_32_bits
#define mt19937_64 snakecheck_64_bits
#define default_random_engine snakecheck_31_bits
#define minstd_rand snakecheck_31_bits
#define minstd_rand0 snakecheck_31_bits
#define knuth_b snakecheck_31_bits
#define ranlux24 snakecheck_24_bits
#define ranlux48 snakecheck_48_bits
#define random_device snakecheck_device
#define uniform_int_distribution snakecheck_whole_numbers
#define uniform_real_distribution snakecheck_reals
#define bernoulli_distribution snakecheck_coin
#endif
