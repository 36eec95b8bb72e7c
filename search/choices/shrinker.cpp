#include "search/choices/shrinker.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <unordered_set>

#include "search/choices/distributions.h"
#include "search/choices/passes.h"
#include "search/choices/text_shrinker.h"
#include "search/tokens.h"

namespace snakecheck::search {
namespace {

// A case with more draws than this is shrunk as one that has none.
constexpr std::int64_t kMostShrunkDraws = 3'000'000;

// A generator's run costs a third of a whole trial, or less, and many of them lead to none.
constexpr std::int64_t kReplaysForEachRun = 4;

// Drawing shorter cases stops after this many runs without a gain.
constexpr std::int64_t kFruitlessRuns = 2500;

// From so many other failures the descent is made again.
constexpr int kRestarts = 4;

// Runs the solution at most once on each text, and keeps the count.
class Trials {
 public:
  Trials(Reducer::Predicate fails, Reducer::Preview preview)
      : fails_(std::move(fails)), preview_(std::move(preview)) {}

  void allow(std::int64_t runs) { left_ = runs * kReplaysForEachRun; }
  std::int64_t runs_left() const { return left_ / kReplaysForEachRun; }
  bool is_spent() const { return left_ <= 0; }

  bool fails(const Input& input) {
    const auto [known, is_new] = results_.try_emplace(input.hash());
    if (!is_new) return known->second;
    left_ -= kReplaysForEachRun - 1;
    return known->second = fails_(input);
  }

  // Lets the caller's time limit end a long stretch without a run too.
  void count_replay() {
    --left_;
    preview_({});
  }

 private:
  Reducer::Predicate fails_;
  Reducer::Preview preview_;
  std::unordered_map<std::size_t, bool> results_;
  std::int64_t left_ = 0;
};

bool has_simpler_draws(const GeneratedCase& a, const GeneratedCase& b) {
  if (a.draws.count != b.draws.count) return a.draws.count < b.draws.count;
  const auto distance = [](const Draw& draw) {
    return std::abs(static_cast<long double>(draw.value) - draw.simplest());
  };
  return std::ranges::lexicographical_compare(a.draws.recorded, b.draws.recorded, {}, distance,
                                              distance);
}

class ChoiceDescent : public Descent {
 public:
  // `failing` has all its draws.
  ChoiceDescent(Input failing, Trials& trials)
      : current_(std::move(failing)), tokens_(token_count(current().text())), trials_(trials) {}

  const Input& input() const { return current_; }
  const GeneratedCase& current() const override { return generated(current_); }
  bool is_spent() const override { return trials_.is_spent(); }

  // Draws beyond the given ones are the simplest, until the generator seems to wait for another.
  std::optional<Input> replay(const Values& values) override {
    if (is_spent()) return std::nullopt;
    if (last_replay_ && generated(*last_replay_).steering.given == values) return last_replay_;
    trials_.count_replay();
    const std::int64_t most_draws = 2 * current().draws.count + 2000;
    last_replay_ =
        current().writer->write({.seed = current().steering.seed,
                                 .most_draws = most_draws,
                                 .most_recorded = most_draws,
                                 .distribution = {.leading_small = std::ssize(values) + 24},
                                 .given = values});
    return last_replay_;
  }

  bool attempt(const Values& values) override {
    const std::string_view bytes(reinterpret_cast<const char*>(values.data()),
                                 values.size() * sizeof values[0]);
    if (!attempted_.insert(std::hash<std::string_view>()(bytes)).second) return false;
    const std::optional<Input> candidate = replay(values);
    if (!candidate) return false;
    const std::int64_t tokens = token_count(generated(*candidate).text());
    const bool is_simpler =
        tokens != tokens_ ? tokens < tokens_ : has_simpler_draws(generated(*candidate), current());
    if (!is_simpler) return false;
    if (generated(*candidate).text() != current().text() && !trials_.fails(*candidate))
      return false;
    current_ = *candidate;
    tokens_ = tokens;
    return true;
  }

  // Whenever a pass has removed something, the first ones get another chance.
  void run() {
    const std::span<const ChoicePass> passes = choice_passes();
    for (Input start; !start.is_copy_of(current_) && !is_spent();) {
      start = current_;
      for (const ChoicePass pass : passes) {
        const std::int64_t before = tokens_;
        pass(*this);
        if (tokens_ < before && pass != passes.front()) break;
      }
    }
  }

 private:
  Input current_;
  std::int64_t tokens_;
  Trials& trials_;
  std::optional<Input> last_replay_;
  std::unordered_set<std::size_t> attempted_;
};

// The same case with all its draws, if its generator still writes it so.
std::optional<Input> with_all_draws(const Input& input) {
  const GeneratedCase& known = generated(input);
  if (!known.has_choices()) return std::nullopt;
  Steering steering = known.steering;
  steering.most_recorded = kMostShrunkDraws;
  const std::optional<Input> again = known.writer->write(steering);
  const bool is_whole =
      again && *again == input && generated(*again).draws.count <= kMostShrunkDraws;
  return is_whole ? again : std::nullopt;
}

bool is_scaled(const Input& input) { return generated(input).scale() > 0; }

class CaseShrinker : public Reducer {
 public:
  CaseShrinker(Input failing, const Writers& writers, const Validator* validator, Predicate fails,
               Preview preview)
      : best_(std::move(failing)),
        writers_(writers),
        validator_(validator),
        trials_(
            [this, fails = std::move(fails)](const Input& input) {
              const bool has_failed = fails(input);
              if (has_failed && !is_shorter(best_, input)) best_ = input;
              return has_failed;
            },
            std::move(preview)) {}

  void descend(std::int64_t runs) override {
    trials_.allow(runs);
    if (is_scaled(best_)) lower_the_scale();
    if (is_left_large(best_)) return;
    descend_from(best_);
    // A small case of the generator's own is a better start for edits than a large one, so a case
    // with choices is edited only at the very end.
    if (!generated(best_).has_choices()) edit_text();
  }

  void start_over(std::int64_t runs) override {
    if (runs == 0 || is_left_large(best_)) return;
    trials_.allow(runs);
    draw_other_cases();
    trials_.allow(runs / 2);
    edit_text();
  }

 private:
  // By bisection.
  void lower_the_scale() {
    const Input start = best_;
    Steering steering = generated(start).steering;
    for (std::int64_t passing = 0, failing = steering.given.front(); failing - passing > 1;) {
      steering.given.front() = (passing + failing) / 2;
      const std::optional<Input> smaller = generated(start).writer->write(steering);
      (smaller && trials_.fails(*smaller) ? failing : passing) = steering.given.front();
    }
  }

  void descend_from(const Input& failing) {
    if (const std::optional<Input> whole = with_all_draws(failing))
      ChoiceDescent(*whole, trials_).run();
  }

  void edit_text() {
    if (validator_ == nullptr) return;
    shrink_text(best_.text(), [this](const std::string& text) {
      if (trials_.is_spent()) return TextTrial::stop;
      trials_.count_replay();
      const bool fails = validator_->seems_to_accept(text) &&
                         trials_.fails(input_of(text, GeneratedCase::Provenance::edited));
      return fails ? TextTrial::fails : TextTrial::passes;
    });
  }

  // The best case with a count lowered, and what follows it changed or drawn anew.
  Steering near_the_best(const GeneratedCase& best, const std::vector<LowerCount>& counts,
                         Random& random) const {
    const LowerCount lower = random.pick(counts);
    Steering steering{.seed = seed_from(random), .given = values_of(best.draws.recorded)};
    steering.distribution =
        random.chance(60) ? small_sizes(random) : all_small(random.between(1, 6), random);
    if (random.chance(50)) {
      steering.given.resize(counts.back().place + 1);
    } else {
      steering.given = mutated(best.draws.recorded, random);
      steering.given.resize(std::max<std::size_t>(steering.given.size(), lower.place + 1));
    }
    steering.given[lower.place] = lower.value;
    // Another count may have to grow for this one to fall.
    const int other = random.pick(counts).place;
    if (other != lower.place && other < std::ssize(steering.given) && random.chance(25)) {
      steering.given[other] += steering.given[other] < INT64_MAX ? 1 : 0;
    }
    return steering;
  }

  std::optional<Input> draw_candidate(const std::optional<Input>& best,
                                      const std::vector<LowerCount>& counts, Random& random) {
    trials_.count_replay();
    if (!counts.empty() && random.chance(50)) {
      Steering steering = near_the_best(generated(*best), counts, random);
      steering.most_draws = 4 * generated(*best).draws.count + 2000;
      return generated(*best).writer->write(steering);
    }
    const Writer& writer = *writers_[random.below(writers_.size())];
    // A case with far more draws than the best has bytes is of no use, so it is cut short.
    Steering steering{.seed = seed_from(random),
                      .most_draws = 2000 + 8 * std::ssize(generated(best_).text())};
    steering.distribution =
        random.chance(50) ? small_sizes(random) : all_small(random.spread(1, 30), random);
    return writer.write(steering);
  }

  void draw_other_cases() {
    Random random(0);
    int restarts = 0;
    while (!writers_.empty() && !trials_.is_spent()) {
      const Input start = best_;
      const std::int64_t tokens = token_count(generated(start).text());
      const std::optional<Input> whole = with_all_draws(start);
      std::vector<LowerCount> counts;
      if (whole) {
        ChoiceDescent descent(*whole, trials_);
        counts = counts_in(descent);
      }
      const std::int64_t stop = std::max<std::int64_t>(trials_.runs_left() - kFruitlessRuns, 0);
      while (trials_.runs_left() > stop && token_count(generated(best_).text()) == tokens) {
        const std::optional<Input> drawn = draw_candidate(whole, counts, random);
        if (!drawn) continue;
        const std::int64_t size = token_count(generated(*drawn).text());
        const bool is_restart = size >= tokens && restarts < kRestarts && size <= 4 * tokens + 20 &&
                                generated(*drawn).has_choices();
        const bool is_worth_a_run =
            is_restart || (is_shorter(*drawn, best_) && (size < tokens || !whole));
        if (!is_worth_a_run || !trials_.fails(*drawn)) continue;
        restarts += is_restart ? 1 : 0;
        descend_from(*drawn);
      }
      if (token_count(generated(best_).text()) == tokens) return;
    }
  }

  Input best_;
  const Writers& writers_;
  const Validator* validator_;
  Trials trials_;
};

}  // namespace

bool is_left_large(const Input& input) {
  constexpr std::size_t kMostEditedBytes = 10'000;
  return is_scaled(input) && input.text().size() > kMostEditedBytes;
}

bool is_shorter(const Input& a, const Input& b) {
  const auto length = [](const Input& input) {
    const std::string& bytes = generated(input).text();
    return std::tuple(token_count(bytes), bytes.size(), std::string_view(bytes));
  };
  return length(a) < length(b);
}

std::unique_ptr<Reducer> reducer_of(const Input& failing, const Writers& writers,
                                    const Validator* validator, Reducer::Predicate fails,
                                    Reducer::Preview preview) {
  return std::make_unique<CaseShrinker>(failing, writers, validator, std::move(fails),
                                        std::move(preview));
}

}  // namespace snakecheck::search
