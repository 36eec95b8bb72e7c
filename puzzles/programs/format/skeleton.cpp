#include "puzzles/programs/format/skeleton.h"

#include <charconv>
#include <optional>

namespace snakecheck::programs {
namespace {

using Sizes = std::map<int, std::int64_t>;  // The whole numbers so far, by their fields.

constexpr int kMostScalarsInARow = 12;
constexpr int kMostBones = 8;

void note_size(Sizes& sizes, int field, const std::string& token) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), value);
  sizes.erase(field);
  if (error == std::errc{} && end == token.data() + token.size() && value >= 0 && value < INT32_MAX)
    sizes[field] = value;
}

// Negative if it is unknown.
std::int64_t value_of(const Count& count, const Sizes& sizes) {
  if (count.field < 0) return count.offset;
  const auto size = sizes.find(count.field);
  return size == sizes.end() ? -1 : count.factor * size->second + count.offset;
}

// Reads an input by a skeleton.
struct Fitting {
  const Lines& lines;
  Sightings* sightings;  // May be null.
  std::size_t at = 0;
  Sizes sizes{};

  void see(std::vector<Sighting>& all, const std::string& token) const {
    all.push_back({token, sizes});
  }

  bool read_row(const Bone& bone) {
    // An empty list leaves no line.
    if (bone.scalars == 0 && value_of(bone.count, sizes) == 0) return true;
    if (at == lines.size() || std::ssize(lines[at]) < bone.scalars) return false;
    const Tokens& tokens = lines[at++];
    for (int i = 0; i < std::ssize(tokens); ++i) {
      if (sightings != nullptr)
        see(sightings->by_field[bone.field + std::min(i, bone.scalars)], tokens[i]);
      if (i < bone.scalars) note_size(sizes, bone.field + i, tokens[i]);
    }
    return std::ssize(tokens) - bone.scalars == (bone.has_list ? value_of(bone.count, sizes) : 0);
  }

  bool read_query(const Bone& bone) {
    constexpr std::size_t kMostKinds = 12;
    if (at == lines.size()) return false;
    const Tokens& tokens = lines[at++];
    if (sightings == nullptr) return true;
    auto& kinds = sightings->by_query[bone.field];
    auto& places = kinds.try_emplace(tokens.front(), tokens.size() - 1).first->second;
    if (places.size() != tokens.size() - 1 || kinds.size() > kMostKinds) return false;
    for (std::size_t i = 0; i < places.size(); ++i) see(places[i], tokens[i + 1]);
    return true;
  }

  bool read(const Bone& bone) {
    if (bone.kind != Bone::Kind::group)
      return bone.kind == Bone::Kind::row ? read_row(bone) : read_query(bone);
    const std::int64_t count = value_of(bone.count, sizes);
    if (count < 0 || count > std::ssize(lines)) return false;
    const Sizes outside = sizes;
    for (std::int64_t i = 0; i < count; ++i) {
      sizes = outside;
      for (const Bone& inner : bone.inner) {
        if (!read(inner)) return false;
      }
    }
    sizes = outside;
    return true;
  }
};

class SkeletonSearch {
 public:
  // Where a partial skeleton has come to.
  struct State {
    Skeleton bones{};
    std::size_t at = 0;
    Sizes sizes{};
    int next_field = 0;
  };
  using Visitor = std::function<void(const State&)>;

  explicit SkeletonSearch(const Lines& lines) : lines_(lines) {}

  // Visits every longer skeleton with at most `bones` further bones.
  void extend(const State& state, int bones, int depth, const Visitor& visit) {
    if (bones == 0 || state.at == lines_.size() || --steps_left_ < 0) return;
    const auto go_on = [&](Bone bone, int next_field) {
      Fitting fitting{lines_, nullptr, state.at, state.sizes};
      if (!fitting.read(bone) || fitting.at == state.at) return;
      State next{state.bones, fitting.at, fitting.sizes, next_field};
      next.bones.push_back(std::move(bone));
      visit(next);
      extend(next, bones - 1, depth, visit);
    };
    for (const Bone& row : rows_at(state))
      go_on(row, row.field + row.scalars + (row.has_list ? 1 : 0));
    if (depth == 2) return;
    for (const Count& count : counts_in(state.sizes)) {
      const std::int64_t rows = value_of(count, state.sizes);
      if (rows < 1 || rows > std::ssize(lines_) - static_cast<std::int64_t>(state.at)) continue;
      const auto as_group = [&](const State& body) {
        go_on({.kind = Bone::Kind::group, .count = count, .inner = body.bones}, body.next_field);
      };
      extend({{}, state.at, state.sizes, state.next_field}, depth == 0 && count.offset == 0 ? 3 : 1,
             depth + 1, as_group);
      as_group({{{.kind = Bone::Kind::queries, .field = state.next_field}},
                0,
                {},
                state.next_field + 1});
    }
  }

 private:
  static std::vector<Count> counts_in(const Sizes& sizes) {
    std::vector<Count> counts;
    for (const auto& [factor, offset] : {std::pair{1, 0}, {1, -1}, {1, 1}, {2, 0}}) {
      for (const auto& [field, value] : sizes) counts.push_back({field, factor, offset});
    }
    return counts;
  }

  std::vector<Bone> rows_at(const State& state) const {
    const Tokens& tokens = lines_[state.at];
    const auto width = static_cast<int>(tokens.size());
    std::vector<Bone> rows;
    Sizes sizes = state.sizes;
    for (int scalars = 0; scalars < std::min(width, 4); ++scalars) {
      for (const Count& count : counts_in(sizes)) {
        if (value_of(count, sizes) == width - scalars)
          rows.push_back({Bone::Kind::row, state.next_field, scalars, true, count});
      }
      note_size(sizes, state.next_field + scalars, tokens[scalars]);
    }
    const bool is_wide = width > kMostScalarsInARow;
    rows.push_back(
        {Bone::Kind::row, state.next_field, is_wide ? 0 : width, is_wide, {.offset = width}});
    return rows;
  }

  const Lines& lines_;
  int steps_left_ = 4000;
};

}  // namespace

bool fits(const Skeleton& skeleton, const Lines& input, Sightings& sightings) {
  Fitting fitting{input, &sightings};
  for (const Bone& bone : skeleton) {
    if (!fitting.read(bone)) return false;
  }
  return fitting.at == input.size();
}

void for_each_skeleton(const Lines& input, const std::function<void(const Skeleton&)>& offer) {
  // The shorter ones first, since the search is cut off.
  for (const int bones : {2, 4, kMostBones}) {
    SkeletonSearch(input).extend({}, bones, 0, [&](const SkeletonSearch::State& state) {
      if (state.at == input.size()) offer(state.bones);
    });
  }
  // So many lines of one kind, as in a board of a fixed size.
  const Bone row{.scalars = std::ssize(input.front()) <= kMostScalarsInARow
                                ? static_cast<int>(input.front().size())
                                : 0,
                 .has_list = std::ssize(input.front()) > kMostScalarsInARow,
                 .count = {.offset = static_cast<int>(input.front().size())}};
  if (input.size() > 4)
    offer({{.kind = Bone::Kind::group,
            .count = {.offset = static_cast<int>(input.size())},
            .inner = {row}}});
}

}  // namespace snakecheck::programs
