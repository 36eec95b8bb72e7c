// Whether and how processes are confined. docs/sandbox.md says what that stops.
#pragma once

#include <cstdint>
#include <string>

#include "os/command.h"

namespace snakecheck::os {

// What the user has asked for. It holds for the whole process.
enum class SandboxPolicy : std::uint8_t {
  by_default,  // Anybody's code is confined, where this machine can.
  everything,  // The user's own command is confined too.
  off,
};

// Call it before any process is started.
void set_sandbox_policy(SandboxPolicy policy);
SandboxPolicy sandbox_policy();

enum class Confinement : std::uint8_t { none, landlock, bubblewrap };

// How the launcher confines this author's code.
Confinement confinement_of(Author author);

// Whether the policy wants this author's code confined, and this machine has no way to do it.
bool lacks_confinement(Author author);

// Throws InputError, with the remedy, if that is so. `what` is the subject of its sentence.
void require_confinement(const std::string& what);

}  // namespace snakecheck::os
