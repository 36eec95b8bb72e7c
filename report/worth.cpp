#include "report/worth.h"

#include <cmath>

#include <fmt/ranges.h>

#include "os/messages.h"
#include "report/words.h"

namespace snakecheck {
namespace {

std::string source_text(const std::string& source) {
  if (source == "tests") return tr("the tests");
  if (source == "generator") return tr("the generator");
  if (source == "validator") return tr("the validator");
  return source == "format" ? tr("the format") : tr("a guessed format");
}

std::string reach_text(const std::vector<search::Reach>& all) {
  constexpr std::size_t kMostShown = 8;
  std::string text;
  for (std::size_t i = 0; i < std::min(all.size(), kMostShown); ++i) {
    const search::Reach& one = all[i];
    text += fmt::format("\n  {}: {}..{}", one.name, one.least, one.most);
    text +=
        " " + (one.least == one.low && one.most == one.high ? tr("(both bounds)")
                                                            : tr("(of {}..{})", one.low, one.high));
  }
  return text.empty() ? "" : "\n" + tr("The values reached:") + text;
}

// With two digits that count, since it is an estimate.
std::string about(double seconds) {
  constexpr double kDay = 86'400;
  if (seconds > 2 * kDay) return tr("days");
  const double unit = std::pow(10, std::floor(std::log10(seconds)) - 1);
  const double rounded = std::round(seconds / unit) * unit;
  return tr("about {} s",
            rounded < 10 ? fmt::format("{:g}", rounded) : grouped(std::llround(rounded)));
}

std::string growth_text(const search::Growth& growth) {
  const std::string power =
      growth.exponent == 1 ? growth.of : fmt::format("{}^{:g}", growth.of, growth.exponent);
  std::string text =
      growth.is_of_work ? tr("Its work grows as {}.", power) : tr("Its time grows as {}.", power);
  if (growth.line != 0) text += " " + tr("Nearly all of it is on or near line {}.", growth.line);
  return text + " " +
         tr("{} = {} would take {}.", growth.of, grouped(growth.size), about(growth.seconds));
}

}  // namespace

std::string cost_text(const search::Counterexample& found) {
  if (found.growth) return growth_text(*found.growth);
  if (!found.threshold) return "";
  const auto& [of, fails, passes] = *found.threshold;
  const std::string text = tr("It fails from {} = {}.", of, grouped(fails));
  return passes == 0
             ? text
             : text + " " + tr("A case of this shape with {} = {} passes.", of, grouped(passes));
}

std::string worth_text(const search::Evidence& evidence) {
  std::vector<std::string> sources;
  for (const std::string& source : evidence.sources) sources.push_back(source_text(source));
  std::string text = tr("It rests on {}.",
                        counted(evidence.counts.value().distinct, to_translate("distinct input")));
  if (!sources.empty())
    text += " " + tr("They come from {}.", fmt::format("{}", fmt::join(sources, ", ")));
  const bool knows_limits =
      evidence.large_runs > 0 && std::ranges::count(evidence.sources, "guessed format") == 0;
  text += "\n" + (knows_limits ? tr("Large cases, as near to the limits as could be: {}.",
                                    evidence.large_runs)
                               : tr("No case was written at the limits, so it may be too slow or "
                                    "too large there. --format gives them."));
  text += reach_text(evidence.reach);
  if (evidence.most_used.peak_bytes == 0) return text;
  return text + "\n" +
         tr("Its slowest run took {:.2f} s of {:g} s, and its largest {} MiB of {} MiB.",
            evidence.most_used.processor_seconds, evidence.limits.processor_seconds,
            evidence.most_used.peak_bytes >> 20, evidence.limits.peak_bytes >> 20);
}

}  // namespace snakecheck
