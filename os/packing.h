// Turns a value into bytes and back, for another process of the same build. A type takes part
// through a function `serialize(archive, value)` in namespace cereal.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>
#include <string>

#include "os/files.h"

namespace cereal {

// A string converts to a path, and must not match these.
template <class Archive, std::same_as<std::filesystem::path> Path>
void save(Archive& archive, const Path& path) {
  archive(path.string());
}

template <class Archive, std::same_as<std::filesystem::path> Path>
void load(Archive& archive, Path& path) {
  std::string text;
  archive(text);
  path = text;
}

}  // namespace cereal

namespace snakecheck::os {

template <class Value>
std::string pack(const Value& value) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(value);
  return bytes.str();
}

// Throws a std::exception for damaged bytes.
template <class Value>
Value unpack(const std::string& bytes) {
  std::istringstream stream(bytes);
  Value value{};
  cereal::BinaryInputArchive{stream}(value);
  return value;
}

}  // namespace snakecheck::os
