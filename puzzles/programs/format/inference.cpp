#include "puzzles/programs/format/inference.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "os/errors.h"
#include "puzzles/programs/format/reader.h"
#include "puzzles/programs/format/skeleton.h"

namespace snakecheck::programs {
namespace {

Lines lines_of_tokens(const std::string& input) {
  Lines lines;
  std::istringstream text(input);
  for (std::string line; std::getline(text, line);) {
    std::istringstream words(line);
    const Tokens tokens{std::istream_iterator<std::string>(words), {}};
    if (!tokens.empty()) lines.push_back(tokens);
  }
  return lines;
}

// Lower is likelier: few fields, and plain counts.
int cost_of(const Skeleton& skeleton) {
  int cost = 0;
  for (const Bone& bone : skeleton) {
    const bool counts = bone.has_list || bone.kind == Bone::Kind::group;
    cost += 2 * bone.scalars + (bone.kind == Bone::Kind::queries ? 9 : 0) + cost_of(bone.inner);
    if (counts) cost += bone.count.offset == 0 && bone.count.factor == 1 ? 1 : 4;
  }
  return cost;
}

std::int64_t power_of_ten_from(long double number) {
  std::int64_t power = 10;
  while (power < number && power < 1'000'000'000'000'000'000) power *= 10;
  return power < number ? INT64_MAX : power;
}

std::string escaped_for_pattern(const std::string& text) {
  std::string safe;
  for (const char c : text)
    safe += (std::string_view("()[]{}|?*+\\^-;").find(c) == std::string_view::npos ? "" : "\\") +
            std::string(1, c);
  return safe;
}

// Writes a skeleton as a format.
class Speller {
 public:
  explicit Speller(const Sightings& sightings) : sightings_(sightings) {}

  std::string spell(const Skeleton& skeleton) {
    mark_counts(skeleton);
    std::vector<std::string> parts;
    for (const Bone& bone : skeleton) parts.push_back(spell(bone));
    return fmt::format("{}", fmt::join(parts, "; "));
  }

 private:
  void mark_counts(const Skeleton& skeleton) {
    for (const Bone& bone : skeleton) {
      if (bone.has_list || bone.kind == Bone::Kind::group) counts_.insert(bone.count.field);
      mark_counts(bone.inner);
    }
  }

  std::string new_name(bool is_count) {
    const std::string_view letters = is_count ? "nmkq" : "abcdefgh";
    const std::size_t number = (is_count ? counts_named_ : others_named_)++;
    return letters[number % letters.size()] +
           (number < letters.size() ? "" : std::to_string(number / letters.size() + 1));
  }

  std::string spell(const Count& count) const {
    if (count.field < 0) return std::to_string(count.offset);
    const std::string name = (count.factor == 1 ? "" : "2*") + names_.at(count.field);
    return count.offset == 0 ? name : fmt::format("{}{:+}", name, count.offset);
  }

  // An earlier field that is `related` to every token.
  template <class Relation>
  std::optional<std::string> size_that(const std::vector<Sighting>& all, Relation related) const {
    for (const auto& [field, value] : all.front().sizes) {
      const auto holds = [&, field = field](const Sighting& one) {
        return one.sizes.contains(field) && related(one.token, one.sizes.at(field));
      };
      if (field < first_of_row_ && std::ranges::all_of(all, holds)) return names_.at(field);
    }
    return std::nullopt;
  }

  std::string bounds_of(const std::vector<Sighting>& all, bool may_be_vertex) const {
    long double least = INFINITY;
    long double most = -INFINITY;
    std::size_t decimals = 0;
    for (const Sighting& one : all) {
      least = std::min(least, std::stold(one.token));
      most = std::max(most, std::stold(one.token));
      decimals = std::max(
          decimals, one.token.size() - std::min(one.token.find('.'), one.token.size() - 1) - 1);
    }
    const std::int64_t low = least < 0 ? -power_of_ten_from(-least) : (least < 1 ? 0 : 1);
    const std::int64_t high =
        most == 1 && least == 0 && all.size() > 8 ? 1 : power_of_ten_from(most);
    if (decimals > 0) return fmt::format("{0}.{2}..{1}.{2}", low, high, std::string(decimals, '0'));
    const auto is_within = [](const std::string& token, std::int64_t size) {
      return std::stoll(token) <= size;
    };
    const std::optional<std::string> size =
        may_be_vertex && low == 1 && all.size() > 2 ? size_that(all, is_within) : std::nullopt;
    return fmt::format("{}..{}", low, size.value_or(std::to_string(high)));
  }

  std::string pattern_of(const std::vector<Sighting>& all) const {
    std::set<std::string> words;
    std::set<char> letters;
    std::set<std::size_t> lengths;
    for (const Sighting& one : all) {
      words.insert(escaped_for_pattern(one.token));
      letters.insert(one.token.begin(), one.token.end());
      lengths.insert(one.token.size());
    }
    const auto size = size_that(
        all, [](const std::string& token, std::int64_t size) { return std::ssize(token) == size; });
    const bool is_keyword =
        !size && words.size() > 1 && words.size() <= 6 && all.size() >= 2 * words.size();
    if (is_keyword) return fmt::format("({})", fmt::join(words, "|"));
    std::string members;
    for (const std::string range : {"a-z", "A-Z", "0-9"}) {
      const auto first = letters.lower_bound(range.front());
      const auto end = letters.upper_bound(range.back());
      if (std::distance(first, end) < 5) continue;
      members += range;
      letters.erase(first, end);
    }
    members += escaped_for_pattern({letters.begin(), letters.end()});
    const bool is_fixed = lengths.size() == 1 && all.size() > 2;
    const std::string length = is_fixed ? std::to_string(*lengths.begin())
                                        : fmt::format("1,{}", power_of_ten_from(*lengths.rbegin()));
    return fmt::format("[{}]{{{}}}", members, size.value_or(length));
  }

  std::string spell(const std::vector<Sighting>& all, bool may_be_vertex) const {
    static const RE2 number(R"(-?0|-?[1-9]\d{0,17}|-?\d{1,9}\.\d{1,8})");
    if (all.empty()) return "1..10";
    const bool are_numbers = std::ranges::all_of(
        all, [](const Sighting& one) { return RE2::FullMatch(one.token, number); });
    return are_numbers ? bounds_of(all, may_be_vertex) : pattern_of(all);
  }

  std::string spell_queries(const Bone& bone) {
    std::vector<std::string> kinds;
    for (const auto& [first, places] : sightings_.by_query.at(bone.field)) {
      kinds.push_back("\"" + first + "\"");
      for (const std::vector<Sighting>& place : places)
        kinds.back() += " " + new_name(false) + ":" + spell(place, true);
    }
    return fmt::format("{}", fmt::join(kinds, " | "));
  }

  std::string spell(const Bone& bone) {
    if (bone.kind == Bone::Kind::group) {
      ++depth_;
      const std::string rows = fmt::format("{} * ({})", spell(bone.count), spell(bone.inner));
      --depth_;
      return rows;
    }
    first_of_row_ = bone.field;
    if (bone.kind == Bone::Kind::queries) return spell_queries(bone);
    std::vector<std::string> parts;
    for (int i = 0; i < bone.scalars + (bone.has_list ? 1 : 0); ++i) {
      const int field = bone.field + i;
      names_[field] = new_name(counts_.contains(field));
      const auto seen = sightings_.by_field.find(field);
      const bool may_be_vertex = depth_ > 0 && bone.scalars > 1 && !counts_.contains(field);
      parts.push_back(
          names_[field] + (i == bone.scalars ? "[" + spell(bone.count) + "]:" : ":") +
          spell(seen == sightings_.by_field.end() ? std::vector<Sighting>() : seen->second,
                may_be_vertex));
    }
    return fmt::format("{}", fmt::join(parts, " "));
  }

  const Sightings& sightings_;
  std::set<int> counts_;  // The fields that count something.
  std::map<int, std::string> names_;
  std::size_t counts_named_ = 0;
  std::size_t others_named_ = 0;
  int depth_ = 0;
  int first_of_row_ = 0;
};

bool reads_all(const std::string& text, const std::vector<std::string>& inputs) {
  try {
    const Format format = parse_format(text);
    return std::ranges::none_of(
        inputs, [&](const std::string& input) { return misfit_of(format, input).has_value(); });
  } catch (const InputError&) {  // A test has a letter that no format can spell.
    return false;
  }
}

}  // namespace

std::optional<std::string> infer_format(const std::vector<std::string>& inputs) {
  constexpr std::size_t kModels = 3;
  constexpr std::size_t kMostLinesOfAModel = 300;
  std::vector<Lines> all;
  for (const std::string& input : inputs) all.push_back(lines_of_tokens(input));
  std::ranges::stable_sort(all, {}, &Lines::size);
  std::multimap<int, Skeleton> candidates;
  std::size_t models = 0;
  // The longer a test, the fewer layouts it has by chance.
  for (auto model = all.rbegin(); model != all.rend() && models < kModels; ++model) {
    if (model->empty() || (model->size() > kMostLinesOfAModel && model + 1 != all.rend())) continue;
    ++models;
    for_each_skeleton(
        *model, [&](const Skeleton& skeleton) { candidates.emplace(cost_of(skeleton), skeleton); });
  }
  for (const auto& [cost, skeleton] : candidates) {
    Sightings sightings;
    const auto has_it = [&, &skeleton = skeleton](const Lines& lines) {
      return fits(skeleton, lines, sightings);
    };
    if (!std::ranges::all_of(all, has_it)) continue;
    if (std::string text = Speller(sightings).spell(skeleton); reads_all(text, inputs)) return text;
  }
  return std::nullopt;
}

}  // namespace snakecheck::programs
