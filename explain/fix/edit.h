// Changes to a program's text, and the patches that are made of them.
#pragma once

#include <string>
#include <vector>

#include "explain/code/outline.h"
#include "search/puzzle.h"

namespace snakecheck::fix {

// Puts `text` in place of the bytes from `begin` to `end`.
struct Edit {
  enum class Kind { replace, insert_statement, remove_statement };

  int begin;
  int end;
  std::string text;
  Kind kind = Kind::replace;
  int statement = code::kNone;  // The one that is removed.

  friend auto operator<=>(const Edit&, const Edit&) = default;
};

// The lower its cost, the smaller and likelier a patch. Its edits do not overlap.
struct Candidate {
  std::vector<Edit> edits;
  int cost;
  std::string_view rule{};
};

// The costs of single changes, by how far they stray from what the author wrote.
inline constexpr int kSlip = 10;
inline constexpr int kOversight = 20;
inline constexpr int kGuess = 30;
inline constexpr int kLongShot = 40;

Edit replacing(const code::Tokens& tokens, code::Range range, std::string text);

// An edit that lies inside another is left out.
std::string edited(const std::string& text, std::vector<Edit> edits);

// Pairs of slips that are near each other, for a mistake that no single edit lessens.
std::vector<Candidate> pairs_of(const std::vector<Candidate>& singles,
                                const code::Outline& outline);

// Whether a token is in a statement that an edit may touch.
bool is_editable(const code::Outline& outline, int place);

}  // namespace snakecheck::fix
