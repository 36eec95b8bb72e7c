// A format as a writer.
#pragma once

#include "puzzles/programs/format/format.h"
#include "puzzles/programs/format/reader.h"
#include "puzzles/programs/writers/scaled_writer.h"

namespace snakecheck::programs {

class FormatWriter : public ScaledWriter {
 public:
  // Throws InputError, with the place, if it finds no input that fits, or only ones that are too
  // large.
  FormatWriter(Format format, bool is_guessed);

  std::string name() const override { return "--format"; }
  std::string kind() const override { return is_guessed_ ? "guessed format" : "format"; }
  search::Legality legality() const override {
    return is_guessed_ ? search::Legality::guessed : search::Legality::validated;
  }

  std::vector<search::Reach> reach_in(const std::string& text) const override {
    return programs::reach_in(format_, text);
  }

 private:
  Attempt attempt(const Outline& outline, const Steering& steering) const override;

  Format format_;
  bool is_guessed_;
  std::int64_t fewest_items_ = 0;
};

}  // namespace snakecheck::programs
