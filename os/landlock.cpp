#include "os/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>

#include "os/errors.h"

namespace snakecheck::os {
namespace {

// Debian 12's headers end at version 2 of Landlock, and Ubuntu 22.04's at version 1.
struct RulesetAttributes {
  std::uint64_t handled_access_fs;
  std::uint64_t handled_access_net;
  std::uint64_t scoped;
};
constexpr std::uint64_t kRightsOfVersion1 = (1U << 13) - 1;
constexpr std::uint64_t kRefer = 1U << 13;
constexpr std::uint64_t kTruncate = 1U << 14;
constexpr std::uint64_t kScopeSignals = 1U << 1;

constexpr std::uint64_t kReading =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kMakingDevices =
    LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK;
// The kernel refuses a rule that gives a file the rights of a folder.
constexpr std::uint64_t kRightsOfAFile = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                         LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

void allow(const Descriptor& ruleset, const Path& path, std::uint64_t rights) {
  const int opened = open(path.c_str(), O_PATH | O_CLOEXEC);
  if (opened < 0 && errno != EMFILE && errno != ENFILE) return;
  const Descriptor file(opened, "cannot confine a process");
  struct stat status {};
  fstat(file.get(), &status);
  const landlock_path_beneath_attr rule{S_ISDIR(status.st_mode) ? rights : rights & kRightsOfAFile,
                                        file.get()};
  if (syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
    throw_errno("cannot let a confined process use " + path.string());
  }
}

}  // namespace

int landlock_version() {
  static const long version =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  return static_cast<int>(std::max(version, 0L));
}

Descriptor landlock_ruleset(const Access& access) {
  const int version = landlock_version();
  const std::uint64_t all = kRightsOfVersion1 | (version >= 2 ? kRefer : 0) |
                            (version >= kLandlockWithTruncation ? kTruncate : 0);
  const RulesetAttributes attributes{all, 0, version >= kLandlockWithSignals ? kScopeSignals : 0};
  Descriptor ruleset(syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0),
                     "cannot confine a process");
  for (const Path& path : access.readable) allow(ruleset, path, kReading);
  for (const Path& path : access.writable) allow(ruleset, path, all & ~kMakingDevices);
  return ruleset;
}

bool enforce_ruleset(const Descriptor& ruleset) {
  return syscall(SYS_landlock_restrict_self, ruleset.get(), 0) == 0;
}

}  // namespace snakecheck::os
