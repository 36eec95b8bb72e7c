// Goes before a C++ generator, and sends its randomness to choices.c. The part on <random> is left
// out unless SNAKECHECK_ENGINES is defined, since that header is slow to compile.
#include <type_traits>

extern "C" {
long long snakecheck_draw(long long least, long long most);
double snakecheck_draw_fraction();
long long snakecheck_draw_bits(long long least, long long most);
long long snakecheck_place_of_bits(long long bits);
long long snakecheck_draw_again(long long place, long long most);
}

// `f() % n` is built as `f() % SnakecheckModulo() % n`, which tells us the range of the draw.
struct SnakecheckModulo {};

template <class Bits>
struct SnakecheckDividend {
  Bits bits;
  long long place;

  template <class Divisor>
  constexpr auto operator%(const Divisor& divisor) const -> decltype(bits % divisor) {
    if constexpr (std::is_integral<Divisor>::value) {
      const bool is_narrower = divisor > 0 && (sizeof(Bits) == 8 || divisor <= 0x7FFFFFFF) &&
                               static_cast<long long>(divisor) > 0;
      if (place >= 0 && is_narrower) return snakecheck_draw_again(place, divisor - 1);
    }
    return bits % divisor;
  }
};

template <class Value>
constexpr auto operator%(Value value, SnakecheckModulo) {
  if constexpr (std::is_integral<Value>::value) {
    const long long place = __builtin_is_constant_evaluated() ? -1 : snakecheck_place_of_bits(value);
    return SnakecheckDividend<Value>{value, place};
  } else {
    return value;
  }
}

#ifdef SNAKECHECK_ENGINES
#include <algorithm>
#include <climits>
#include <cstdint>
#include <random>

namespace std {

template <class Number, Number kMost>
struct snakecheck_engine {
  using result_type = Number;
  static constexpr Number default_seed = 1;
  static constexpr Number min() { return 0; }
  static constexpr Number max() { return kMost; }

  template <class... Seeds>
  snakecheck_engine(Seeds&&...) {}
  template <class... Seeds>
  void seed(Seeds&&...) {}
  void discard(unsigned long long) {}
  double entropy() const { return 0; }

  Number operator()() {
    if (kMost > LLONG_MAX) return snakecheck_draw_bits(LLONG_MIN, LLONG_MAX);
    return snakecheck_draw_bits(0, kMost);
  }
};

using snakecheck_31_bits = snakecheck_engine<uint_fast32_t, 0x7FFFFFFE>;
using snakecheck_32_bits = snakecheck_engine<uint_fast32_t, 0xFFFFFFFF>;
using snakecheck_64_bits = snakecheck_engine<uint_fast64_t, ~uint_fast64_t{0}>;
using snakecheck_device = snakecheck_engine<unsigned, 0xFFFFFFFF>;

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
    return static_cast<Number>(snakecheck_draw(range.a(), range.b()));
  }
};

template <class Number>
snakecheck_whole_numbers(Number, Number) -> snakecheck_whole_numbers<Number>;

template <class Number = double>
struct snakecheck_reals : uniform_real_distribution<Number> {
  using uniform_real_distribution<Number>::uniform_real_distribution;
  using uniform_real_distribution<Number>::operator();

  template <class Engine>
  Number operator()(Engine&) {
    return static_cast<Number>(this->a() + (this->b() - this->a()) * snakecheck_draw_fraction());
  }
};

template <class Number>
snakecheck_reals(Number, Number) -> snakecheck_reals<Number>;

struct snakecheck_coin : bernoulli_distribution {
  using bernoulli_distribution::bernoulli_distribution;
  using bernoulli_distribution::operator();

  template <class Engine>
  bool operator()(Engine&) { return 1 - snakecheck_draw_fraction() <= p(); }
};

// The simplest draws leave the items in their order.
template <class Iterator, class Number, Number kMost>
void shuffle(Iterator first, Iterator last, snakecheck_engine<Number, kMost>&) {
  for (; last - first > 1; ++first) iter_swap(first, first + snakecheck_draw(0, last - first - 1));
}

}  // namespace std

#define mt19937 snakecheck_32_bits
#define mt19937_64 snakecheck_64_bits
#define default_random_engine snakecheck_31_bits
#define minstd_rand snakecheck_31_bits
#define minstd_rand0 snakecheck_31_bits
#define knuth_b snakecheck_31_bits
#define ranlux24 snakecheck_31_bits
#define ranlux48 snakecheck_64_bits
#define random_device snakecheck_device
#define uniform_int_distribution snakecheck_whole_numbers
#define uniform_real_distribution snakecheck_reals
#define bernoulli_distribution snakecheck_coin
#endif
