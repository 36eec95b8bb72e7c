// A campaign's folder. Every file in it is whole at every moment, or can be told to be torn.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fuzz/records.h"
#include "os/descriptor.h"
#include "os/files.h"

namespace snakecheck::fuzz {

// A failing input that a worker has left in the inbox.
struct FailingInput {
  os::Path file;
  Target target;
  std::string kind;  // "mismatch", or libFuzzer's "crash", "leak", "oom" or "timeout".
  std::string bytes;
};

class Folder {
 public:
  // What a folder does not say of its puzzle, it takes from the program's default one.
  Folder(const os::Path& path, search::SharedPuzzle default_puzzle)
      : path_(std::filesystem::absolute(path)), default_puzzle_(std::move(default_puzzle)) {}

  // Makes the folder and holds it against other writers while the result lives. Throws InputError
  // if it has other things in it and is no campaign.
  os::Descriptor claim() const;

  const os::Path& path() const { return path_; }
  os::Path summary_file() const { return path_ / "summary.json"; }
  os::Path corpus(const Target& target) const;
  os::Path input_file(const Finding& finding) const;
  os::Path inbox() const { return path_ / "inbox"; }
  std::string inbox_prefix(const Target& target) const;

  // With the findings. An empty summary if there is none yet.
  Summary read_summary() const;
  void write_summary(const Summary& summary) const;

  std::vector<Finding> read_findings() const;
  void write_finding(const Finding& finding) const;

  // Those that are whole.
  std::vector<FailingInput> arrivals() const;
  std::vector<std::string> read_corpus(const Target& target) const;
  void add_to_corpus(const Target& target, std::string_view bytes) const;

  void add_to_inbox(const Target& target, std::string_view bytes) const;

  // Removes what a killed campaign left half written, and nothing else. No worker may be running.
  void tidy() const;

 private:
  os::Path path_;
  search::SharedPuzzle default_puzzle_;
};

// Whether a file of a corpus has the name that we would have given it. Any other is the user's.
bool is_own_corpus_file(const os::Path& file, std::string_view bytes);

// Whether `candidate` is a better example of its group than `holder`.
bool is_better(const Finding& candidate, const Finding& holder,
               const search::Puzzle& default_puzzle);

}  // namespace snakecheck::fuzz
