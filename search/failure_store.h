// Keeps a subject's failures on disk from the moment that they are seen, and for its next search.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/case.h"
#include "os/files.h"

namespace snakecheck {

// What a saved case is called. It comes of the content and the subject, so that one folder can take
// any number of both.
std::string saved_name(const Case& game, const std::string& subject);

// Nothing here throws for a folder that cannot be written: the report still has the failure.
class FailureStore {
 public:
  // `subject` tells it from all others, such as a file's whole path; if it is empty, nothing is
  // remembered. `out` is a folder of the user's that gets each failure too.
  FailureStore(const std::string& subject, std::optional<os::Path> out);

  // The latest few, the smallest first.
  std::vector<Case> remembered() const;

  const std::string& subject() const { return subject_; }

  void record(const Case& game);

  // Undoes `record` for a case that has turned out not to fail.
  void retract(const Case& game);

  // Takes what `record` has written out of the user's folder, but for the case that is reported.
  void keep_only(const Case& game);

 private:
  void remove_written(const std::function<bool(const os::Path&)>& is_unwanted);

  std::string subject_;
  os::Path memory_;
  std::optional<os::Path> out_;
  std::set<os::Path> written_;
};

}  // namespace snakecheck
