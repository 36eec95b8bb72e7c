// What more fuzzing of the present text is likely to be worth.
#pragma once

#include <optional>
#include <vector>

#include "fuzz/records.h"

namespace snakecheck::fuzz {

// A discovery is a second in which the corpus grew. The starts are laid end to end.
struct Outlook {
  double seconds;                        // Of the starts that have recorded their discoveries.
  std::optional<double> last_discovery;  // Within those.
  int late_discoveries;                  // In the second half of that time.

  // That the next hour has a discovery. It takes the second half's rate to go on, and nothing to be
  // known of that rate beforehand. Rates mostly fall, so it is rather too high than too low.
  double chance_in_an_hour() const;
};

// Nothing if no start of the present text has recorded its discoveries.
std::optional<Outlook> outlook_of(const Summary& summary);

// The times, on the clock of Summary::history, at which a start had another text than the one
// before.
std::vector<double> edit_times(const Summary& summary);

}  // namespace snakecheck::fuzz
