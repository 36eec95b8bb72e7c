// What a worker needs to open the campaign's solution and puzzle again, with the texts that the
// campaign began with.
#pragma once

#include <optional>
#include <string>

#include "os/sandbox.h"
#include "problem/definition.h"
#include "subjects/solution.h"

namespace snakecheck::fuzz {

struct Handover {
  Source source;  // One of these two is empty.
  std::string command;
  ProgramOptions options;
  std::optional<problem::Definition> problem{};  // Unless it is Snake.
  bool is_spoiled = false;                       // See Solution::canary.
  os::SandboxPolicy sandbox = os::sandbox_policy();
};

// Only the same build reads it.
std::string write_handover(const Handover& handover);
Handover read_handover(const std::string& bytes);

}  // namespace snakecheck::fuzz
