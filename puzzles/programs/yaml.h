// The settings file of a problem's folder.
#pragma once

#include <yaml-cpp/yaml.h>

#include "common/encoding.h"
#include "os/errors.h"
#include "os/files.h"

namespace snakecheck::programs {

// Calls `read` with the file's top node, which is empty if there is no file. Throws InputError,
// naming the file, for a mistake in it.
template <class Read>
void read_yaml(const os::Path& file, Read read) {
  try {
    read(YAML::Load(std::filesystem::exists(file) ? plain_text(os::read_file(file)) : ""));
  } catch (const YAML::Exception& error) {
    throw InputError(file.string() + ": " + error.what());
  }
}

}  // namespace snakecheck::programs
