// Keeps a subject's failures on disk from the moment that they are seen, and for its next search.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "os/files.h"
#include "search/puzzle.h"

namespace snakecheck::search {

// What a saved case is called. It comes of the content and the subject, so that one folder can take
// any number of both.
std::string saved_name(const Input& input, const std::string& subject);

// What tells a solution file from all others: its whole path, with links resolved.
std::string identity_of_file(const os::Path& file);

// The folder of a subject's remembered failures.
os::Path memory_of(const Puzzle& puzzle, const std::string& subject);

// Nothing here throws for a folder that cannot be written: the report still has the failure.
class FailureStore {
 public:
  // `subject` tells it from all others, such as a file's whole path; if it is empty, nothing is
  // remembered. `out` is a folder of the user's that gets each failure too.
  FailureStore(const Puzzle& puzzle, const std::string& subject, std::optional<os::Path> out);

  // All of them, the smallest first.
  std::vector<Input> remembered() const;

  // For saved_name. With another oracle, the same input has another name.
  const std::string& subject() const { return subject_; }

  void record(const Input& input);

  // Undoes `record` for a case that has turned out not to fail.
  void retract(const Input& input);
  void retract_all();

  // Takes what `record` has written out of the user's folder, but for the case that is reported.
  void keep_only(const Input& input);

 private:
  void remove_written(const std::function<bool(const os::Path&)>& is_unwanted);

  const Puzzle& puzzle_;
  std::string subject_;
  os::Path memory_;
  std::optional<os::Path> out_;
  std::set<os::Path> written_;
};

}  // namespace snakecheck::search
