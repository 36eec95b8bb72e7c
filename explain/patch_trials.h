// Real builds of edited texts: the whole check that a patch must pass, and the quick looks on the
// way.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/fix/edit_chain.h"
#include "explain/repair.h"

namespace snakecheck {

class PatchTrials {
 public:
  PatchTrials(search::SystemUnderTest& subject, const RepairOptions& options)
      : subject_(subject), options_(options) {}

  // Null if it does not build. A draft is quick, and has no sanitizers.
  std::unique_ptr<search::SystemUnderTest> subject_with(const std::string& text,
                                                        bool is_draft) const;

  // A whole default check, with `tests` first. Its notes are those that the original lacks.
  search::Result whole_check(search::SystemUnderTest& patched, std::vector<search::Input> tests,
                             bool is_rare) const;

  // A small failing case, found within a few seconds. `tests` come first.
  search::Result quick_check(search::SystemUnderTest& patched,
                             std::vector<search::Input> tests) const;

  // What a patch does to the variables that held a part of the true state.
  enum class State {
    all_true,     // Each is now right in every second.
    still_false,  // One is still wrong, so the patch may only make up for a mistake.
    spoiled,      // One that was always right no longer is, as after adding a phantom cell.
  };
  State state_of(search::SystemUnderTest& patched, const search::Input& input) const;

  // Whether a further line after the input changes its output, and not the original's. Such an edit
  // makes up an item, such as a last turn.
  bool reads_past_its_input(search::SystemUnderTest& patched,
                            const std::vector<search::Input>& cases) const;

  // Whether more of its lines never run than of the original's, on `tests` and on small cases.
  bool leaves_dead_code(search::SystemUnderTest& patched, std::vector<search::Input> tests) const;

  // Each link, with a counterexample and a name of its own. For that, the others are kept.
  std::vector<Hunk> hunks_of(const fix::EditChain& chain, bool is_partial) const;

  // Without the links that later ones have made needless, as far as a quick check can tell.
  fix::EditChain without_needless_links(fix::EditChain chain) const;

 private:
  search::SystemUnderTest& subject_;
  const RepairOptions& options_;
};

}  // namespace snakecheck
