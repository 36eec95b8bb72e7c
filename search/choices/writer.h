// Choices in, a case out. One shrinker and one mutator serve every writer.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/random.h"
#include "runner/steering.h"
#include "search/cases.h"
#include "search/input.h"
#include "search/trial.h"

namespace snakecheck::search {

// A writer that can scale begins each case with so many choices of its own.
inline constexpr std::int64_t kOutlineChoices = 3;

// The second choice of a writer that can scale. The first few have names, and the others are mixes:
// each group of four bits picks the shape of some of the input's values, so that a change to one
// group leaves most of a case as it was.
inline constexpr int kShapeGroups = 8;
inline constexpr std::int64_t kLargestVariant = (std::int64_t{1} << 4 * kShapeGroups) - 1;

inline std::int64_t any_mix(Random& random) {
  return static_cast<std::int64_t>(random.next() & kLargestVariant);
}

// The lowest group is left for the named variants, and for the shape of a graph.
inline Random shape_picker(std::int64_t variant, std::size_t value) {
  return {static_cast<std::uint64_t>(variant >> 4 * (1 + value % (kShapeGroups - 1)) & 15), value};
}

// Every function may be called from several threads at once.
class Writer {
 public:
  virtual ~Writer() = default;

  // Campaigns store it.
  virtual std::string name() const = 0;

  // A GeneratedCase, or nothing if these choices make none. Throws PuzzleError if it cannot write
  // a case from plain draws.
  virtual std::optional<Input> write(const Steering& steering) const = 0;

  // For a report, such as "generator".
  virtual std::string kind() const = 0;

  // Whether it can write any case at all. It may wait for a build.
  virtual bool is_usable() const { return true; }

  // Whether its first choice says how large a case is, from 0 to 100 for all limits at once, and
  // its second which shapes it has.
  virtual bool can_scale() const { return false; }

  // How far the named values of any valid text reach, if it knows their bounds.
  virtual std::vector<Reach> reach_in(const std::string& /*text*/) const { return {}; }

  // What its word for a case of plain draws is worth.
  virtual Legality legality() const { return Legality::generated; }

  // Whether the same seed makes the same case.
  virtual bool is_repeatable() const { return true; }
};

using Writers = std::vector<std::shared_ptr<const Writer>>;

// A case of a puzzle that has writers, with how it came about.
struct GeneratedCase : Input::Form {
  enum class Provenance {
    given,      // A file of the user's or the problem's.
    plain,      // Drawn as the writer would draw it alone.
    steered,    // Written from draws that we chose.
    unsteered,  // Written by a generator whose randomness we do not reach.
    edited,     // By us, as text, and accepted by the validator.
    recalled,   // An earlier counterexample, found with the present programs.
    stale,      // One that was found with other programs.
  };

  GeneratedCase(std::string text, Provenance provenance)
      : Form(std::move(text)), provenance(provenance) {}

  Provenance provenance;
  const Writer* writer = nullptr;
  Steering steering{};
  Draws draws{};
  std::vector<Reach> reach{};

  // See Cases::scale_of.
  int scale() const {
    return writer != nullptr && writer->can_scale() ? static_cast<int>(steering.given.at(0)) : 0;
  }

  // Whether other draws make another case.
  bool has_choices() const {
    return provenance == Provenance::plain || provenance == Provenance::steered;
  }
};

inline const GeneratedCase& generated(const Input& input) { return input.as<GeneratedCase>(); }

inline Input input_of(std::string text, GeneratedCase::Provenance provenance) {
  return Input(std::make_shared<const GeneratedCase>(std::move(text), provenance));
}

}  // namespace snakecheck::search
