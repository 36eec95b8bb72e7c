// A writer that knows which values are sizes, and so can write small cases and cases at the limits.
#pragma once

#include <mutex>

#include "search/choices/writer.h"

namespace snakecheck::programs {

// The first three choices of a case.
struct Outline {
  // 0 for a small case. Otherwise sizes lie this many percent of the way to their limits; see
  // size_at_scale.
  std::int64_t scale = 0;
  std::int64_t variant = 0;  // One of the constants below, or else a mix; see search::any_mix.
  // At scale 0, how far a size may lie above its least. Otherwise how many of the first sizes stay
  // at their least, as the number of test cases must where the limits cannot all be reached at
  // once.
  std::int64_t room = 0;

  static constexpr std::int64_t kUsual = 0;
  static constexpr std::int64_t kFree = 1;
  static constexpr std::int64_t kHighest = 2;
  static constexpr std::int64_t kLowest = 3;
  static constexpr std::int64_t kVaried = 4;  // A small edit of a case that is known to be valid.

  // A case with more numbers and letters than this is given up.
  std::int64_t most_items() const { return scale == 0 ? 20'000 : 10'000'000; }
};

class ScaledWriter : public search::Writer {
 public:
  // If the outline is given, it makes one attempt. Otherwise it tries until a case is valid.
  std::optional<search::Input> write(const Steering& steering) const final;

  bool can_scale() const final { return true; }

  // Whether it has found a valid case.
  bool is_usable() const override;

 protected:
  struct Attempt {
    std::optional<std::string> text{};  // If it is valid.
    Draws draws{};
    std::vector<search::Reach> reach{};
  };

  // `steering` has the choices after the outline.
  virtual Attempt attempt(const Outline& outline, const Steering& steering) const = 0;

  // Whether it knows the variant kVaried.
  virtual bool can_vary() const { return false; }

 private:
  search::Input case_of(const Outline& outline, Steering steering, Attempt made) const;
  // Adds the draws of its failed attempts to `draws`.
  std::optional<search::Input> small_case(Steering steering, std::int64_t& draws) const;
  std::optional<search::Input> large_case(Outline outline, const Steering& steering) const;

  mutable std::once_flag tried_;
  mutable std::optional<search::Input> known_good_;
  mutable std::once_flag fitted_;
  mutable Outline largest_;  // That has given a valid case.
};

}  // namespace snakecheck::programs
