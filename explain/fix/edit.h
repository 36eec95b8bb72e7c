// Changes to a program's text, and the patches that are made of them.
#pragma once

#include <string>
#include <vector>

#include "explain/code/outline.h"

namespace snakecheck::fix {

// Puts `text` in place of the bytes from `begin` to `end`.
struct Edit {
  // What replaces stays within one statement or condition. Any `other` changes the program's shape.
  enum class Kind { replace, insert_statement, remove_statement, other };

  int begin;
  int end;
  std::string text;
  Kind kind = Kind::replace;
  int statement = code::kNone;  // The one that is removed.

  friend auto operator<=>(const Edit&, const Edit&) = default;
};

// Edits that are made together. They do not overlap.
using Change = std::vector<Edit>;

// The lower its cost, the smaller and likelier a patch.
struct Candidate {
  Change edits;
  int cost;
  std::string_view rule{};  // Its name.
};

// Costs come in four bands, by how far a change strays from what the author wrote. Slips cost less
// than all of these.
inline constexpr int kOversight = 20;
inline constexpr int kGuess = 30;
inline constexpr int kLongShot = 40;

// An edit that lies inside another is left out.
std::string edited(const std::string& text, std::vector<Edit> edits);

}  // namespace snakecheck::fix
