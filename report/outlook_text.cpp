#include "report/outlook_text.h"

#include <cmath>

#include <fmt/ranges.h>

#include "fuzz/outlook.h"
#include "os/messages.h"
#include "report/terminal.h"

namespace snakecheck {
namespace {

std::string percentage(double chance) {
  if (chance > 0.99) return tr("over 99%");
  return fmt::format("{}%", std::max(1L, std::lround(100 * chance)));
}

std::string chance_text(const fuzz::Outlook& outlook) {
  const double chance = outlook.chance_in_an_hour();
  std::string text =
      tr("The estimated chance that another hour reaches more is {}.", percentage(chance));
  if (outlook.late_discoveries == 0 && chance > 0.5)
    text += " " + tr("It is high only because the campaign was short.");
  return text;
}

std::string never_ran_text(const fuzz::Summary& summary) {
  std::vector<std::string> parts;
  if (summary.coverage) {
    const std::vector<int> lines = summary.coverage->lines(Coverage::Reach::none);
    parts.push_back(lines.empty() ? tr("Every line ran.")
                                  : tr("Lines {}.", fmt::format("{}", fmt::join(lines, ", "))));
  } else {
    parts.push_back(tr("Lines were not measured."));
  }
  const auto missed = std::ssize(summary.kind_names()) - std::ssize(summary.landmarks);
  if (missed > 0) parts.push_back(tr("Limits and endings not reached: {}.", missed));
  return fmt::format("{}", fmt::join(parts, " "));
}

}  // namespace

std::vector<std::pair<std::string, std::string>> outlook_facts(const fuzz::Summary& summary) {
  std::vector<std::pair<std::string, std::string>> facts;
  if (const std::optional<fuzz::Outlook> outlook = fuzz::outlook_of(summary)) {
    const std::string all = duration_text(outlook->seconds);
    facts.emplace_back(tr("last new"), outlook->last_discovery
                                           ? tr("Something new was last reached after {}, of {}.",
                                                duration_text(*outlook->last_discovery), all)
                                           : tr("Nothing new was reached in {}.", all));
    facts.emplace_back(tr("one hour"), chance_text(*outlook));
  }
  facts.emplace_back(tr("never ran"), never_ran_text(summary));
  return facts;
}

std::string outlook_method() {
  return tr(
      "The estimate counts the seconds in which the corpus grew during the second half of the time "
      "spent on the present text, and takes that rate to go on. Rates mostly fall, so it errs "
      "high. It is the chance of new behaviour, not of a bug, and says nothing of inputs that the "
      "generators cannot write.");
}

}  // namespace snakecheck
