// Snake's pictures, and what is learnt by watching a solution's variables.
#pragma once

#include "search/explainer.h"

namespace snakecheck::snake {

class Explainer : public search::Explainer {
 public:
  search::Illustration illustrate(const search::Trial& trial) const override;
  std::string walkthrough(const search::Input& input) const override;
  search::Inspection inspect(const search::Puzzle& puzzle, Runner& runner,
                             const search::Input& input, const search::Trial& trial,
                             int jobs) const override;
  search::Inspection inspect(std::string_view mistake, const search::Input& input) const override;
  std::string note_on_stranger(const Source& solution) const override;
  std::string player_html(const std::string& film, const std::string& input,
                          const std::string& answer) const override;
  std::string player_script() const override;
};

}  // namespace snakecheck::snake
