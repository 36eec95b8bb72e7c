// Files of the source tree that are compiled in, so that a program needs nothing beside it.
// snakecheck_embed, in cmake/targets.cmake, makes the tables.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace snakecheck::os {

struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

using EmbeddedFiles = std::span<const EmbeddedFile>;

inline std::string embedded_text(EmbeddedFiles files, std::string_view name) {
  for (const EmbeddedFile& file : files) {
    if (file.name == name) return std::string(file.text);
  }
  throw std::logic_error("no embedded file " + std::string(name));
}

}  // namespace snakecheck::os
