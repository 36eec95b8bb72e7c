// Values that must differ, and the edges of graphs, each in constant time. `draw(least, most)`
// makes a choice. Like pattern.h, it needs only the standard library.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace snakecheck {

// The size at `scale` percent of the way from `least` to `most`, on a logarithmic scale.
inline std::int64_t size_at_scale(std::int64_t least, std::int64_t most, std::int64_t scale) {
  if (scale >= 100) return most;
  const double values = static_cast<double>(most) - static_cast<double>(least) + 1;
  return least + static_cast<std::int64_t>(std::pow(values, static_cast<double>(scale) / 100)) - 1;
}

// A shuffle of a range that holds only the places that it has touched. Once the range is used up,
// it starts again.
class DistinctValues {
 public:
  template <class Draw>
  std::int64_t take(std::int64_t least, std::int64_t most, const Draw& draw) {
    if (least + taken_ > most) *this = {};
    const std::int64_t first = least + taken_++;
    const std::int64_t place = draw(first, most);
    const std::int64_t value = at(place);
    moved_[place] = at(first);
    return value;
  }

 private:
  std::int64_t at(std::int64_t place) const {
    const auto found = moved_.find(place);
    return found == moved_.end() ? place : found->second;
  }

  std::int64_t taken_ = 0;
  std::unordered_map<std::int64_t, std::int64_t> moved_;
};

// The edges of a simple graph. With a `Shape`, the first ones make a tree that spans it.
class Edges {
 public:
  enum class Shape { random_tree, path, star, binary_tree, none };
  using Edge = std::pair<std::int64_t, std::int64_t>;

  // An edge that `is_mixed` may run either way, between vertices that are numbered anew. Otherwise
  // it runs from the smaller to the larger.
  Edges(Shape shape, bool is_mixed) : shape_(shape), is_mixed_(is_mixed) {}

  // When there is no new edge left, it gives a loop.
  template <class Draw>
  Edge take(std::int64_t least, std::int64_t most, const Draw& draw) {
    const std::int64_t vertices =
        std::min<std::int64_t>(most - std::max(least, most - kMostVertices) + 1, kMostVertices);
    if (seen_.empty() && is_mixed_ && vertices > 1) {
      step_ = draw(1, vertices - 1);
      while (std::gcd(step_, vertices) != 1) ++step_;
      offset_ = draw(0, vertices - 1);
    }
    const auto count = static_cast<std::int64_t>(seen_.size());
    Edge edge = shape_ != Shape::none && count + 1 < vertices
                    ? Edge{parent_of(count + 1, draw), count + 1}
                    : any_new(vertices, draw);
    seen_.insert(key_of(edge));
    if (is_mixed_ && draw(0, 1) == 1) std::swap(edge.first, edge.second);
    const auto label = [&](std::int64_t vertex) {
      return least + (vertex * step_ + offset_) % vertices;
    };
    return {label(edge.first), label(edge.second)};
  }

 private:
  static constexpr std::int64_t kMostVertices = 2'000'000'000;

  static std::int64_t key_of(Edge edge) { return edge.first * kMostVertices + edge.second; }

  template <class Draw>
  std::int64_t parent_of(std::int64_t child, const Draw& draw) const {
    if (shape_ == Shape::random_tree) return draw(0, child - 1);
    if (shape_ == Shape::star) return 0;
    return shape_ == Shape::path ? child - 1 : (child - 1) / 2;
  }

  // In a dense graph the draws miss, and the pairs are gone through in order.
  template <class Draw>
  Edge any_new(std::int64_t vertices, const Draw& draw) {
    for (int tries = 0; tries < 2 && vertices > 1; ++tries) {
      const std::int64_t larger = draw(1, vertices - 1);
      const Edge edge{draw(0, larger - 1), larger};
      if (seen_.count(key_of(edge)) == 0) return edge;
    }
    while (scanned_.second < vertices && seen_.count(key_of(scanned_)) != 0) {
      if (++scanned_.first == scanned_.second) scanned_ = {0, scanned_.second + 1};
    }
    return scanned_.second < vertices ? scanned_ : Edge{0, 0};
  }

  Shape shape_;
  bool is_mixed_;
  std::int64_t step_ = 1;
  std::int64_t offset_ = 0;
  std::unordered_set<std::int64_t> seen_;
  Edge scanned_{0, 1};
};

}  // namespace snakecheck
