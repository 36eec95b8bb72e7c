// Turns the failing inputs in a campaign's inbox into confirmed, grouped, minimized findings.
// An input leaves the inbox only once its finding is stored, so a kill at any moment loses none.
#pragma once

#include <atomic>
#include <map>
#include <string>

#include "fuzz/folder.h"
#include "fuzz/probe.h"

namespace snakecheck::fuzz {

class Triage {
 public:
  Triage(Programs programs, Folder folder);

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
  Probe& probe_for(const Target& target, bool finds_leaks);
  Probe& probe_for(const Finding& finding);
  bool can_run(const Target& target) const;
  void file(const Arrival& arrival);
  void minimize(Finding& finding);

  Programs programs_;
  Folder folder_;
  std::map<std::string, Finding> findings_;  // By id.
  std::map<std::string, Probe> probes_;
  std::atomic<std::int64_t> executions_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace snakecheck::fuzz
