// Turns the failing inputs in a campaign's inbox into confirmed, grouped, minimized findings.
// An input leaves the inbox only once its finding is stored, so a kill at any moment loses none.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "fuzz/folder.h"
#include "search/effort.h"

namespace snakecheck::fuzz {

class Retrial;

class Triage {
 public:
  // `with_subject` false leaves all but planted faults' findings alone, since the programs may be
  // of another subject than the folder. `effort` is for shrinking.
  Triage(Programs programs, Folder folder, bool with_subject = true,
         MinimizeOptions effort = {.seconds = 15});

  // Tries the stored findings again, and marks those that now pass as fixed.
  void recheck();

  // Files all that has arrived, then minimizes one finding that needs it. False if there was
  // nothing to do.
  bool step();

  // From any thread: how far the fuzzing has come, for the record of a new finding.
  void note_executions(std::int64_t executions) { executions_ = executions; }

  // From any thread: makes the work in progress throw Interrupted.
  void cancel() { cancelled_ = true; }

 private:
  void throw_if_cancelled() const;
  Retrial& retrial_for(const Target& target, bool finds_leaks);
  Retrial& retrial_for(const Finding& finding);
  bool passes_now(Finding& finding);
  bool can_run(const Target& target) const;
  bool can_show(const Finding& finding);
  void file(const FailingInput& arrival);

  Programs programs_;
  std::string text_ = programs_.text();
  Folder folder_;
  bool with_subject_;
  MinimizeOptions effort_;
  std::map<std::string, Finding> findings_;  // By id.
  std::map<std::string, std::shared_ptr<Retrial>> retrials_;
  std::atomic<std::int64_t> executions_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace snakecheck::fuzz
