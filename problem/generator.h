// A user's generator, and the cases that it writes.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>

#include "problem/tool.h"
#include "search/input.h"
#include "subjects/steering.h"

namespace snakecheck::problem {

class Generator;

// A case of a user's puzzle, with how it came about.
struct GeneratedCase : search::Input::Form {
  enum class Provenance {
    given,      // A file of the user's or the problem's.
    plain,      // Drawn as the generator would draw it alone.
    steered,    // GeneratedCase by the generator, from draws that we chose.
    unsteered,  // GeneratedCase by a generator whose randomness we do not reach.
    edited,     // By us, as text, and accepted by the validators.
  };

  std::string bytes;
  Provenance provenance = Provenance::given;
  const Generator* generator = nullptr;
  Steering steering{};
  Draws draws{};

  std::string text() const override { return bytes; }

  // Whether other draws make another case.
  bool has_choices() const {
    return provenance == Provenance::plain || provenance == Provenance::steered;
  }
};

inline const GeneratedCase& generated(const search::Input& input) {
  return input.as<GeneratedCase>();
}

search::Input input_of(std::string text, GeneratedCase::Provenance provenance);

// Every function may be called from several threads at once.
class Generator {
 public:
  explicit Generator(const Source& source);

  std::string name() const { return tool_.path().filename(); }

  // Nothing if it fails on draws that we chose. Throws PuzzleError if it fails on plain ones.
  std::optional<search::Input> write(const Steering& steering) const;

  // Whether it draws from our stand-in, and from nothing else that varies.
  bool is_steerable() const;

  // Whether the same seed makes the same case.
  bool is_repeatable() const;

 private:
  struct Traits {
    bool is_steerable;
    bool is_repeatable;
  };

  RunResult run(const Steering& steering, Mode mode) const;
  RunResult run_plain(const Steering& steering) const;
  Traits find_traits() const;

  Tool tool_;
  std::shared_future<Traits> traits_;
};

}  // namespace snakecheck::problem
