// One site of a validator that runs backwards, and what all sites can see of the run. CMakeLists.txt
// has the order in which these files are joined.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <optional>

extern "C" long long snakecheck_draw(long long least, long long most);

namespace snakecheck {

using Number = std::int64_t;

inline Number draw(Number least, Number most) { return least >= most ? most : snakecheck_draw(least, most); }
inline std::size_t pick(std::size_t count) { return draw(0, count - 1); }

// What a site keeps from one item of a list to the next.
struct List {
  Number visits = 0;
  Number last = 0;
  std::size_t first_width = 0;
  DistinctValues distinct;
  std::optional<Edges> edges;
  std::unordered_set<Number> pairs;
  std::vector<Number> matrix;
  std::vector<std::string> rows;
  std::vector<Number> places_of_once;
};

struct Site {
  unsigned key = 0;
  SitePlan plan;
  bool is_planned = false;  // Otherwise its numbers are small.
  std::vector<std::string> known_words;
  std::deque<std::string> script;

  std::string name;
  bool is_word = false;
  const Pattern* pattern = nullptr;  // Its last.
  int rank = -1;                     // Among the sizes.
  int blame = 0;                     // The failures that came right after a read here.
  Number low = INT64_MAX, high = INT64_MIN, least = INT64_MAX, most = INT64_MIN;
  Number visits = 0, visited_at = -1, visited_before_at = -1;  // By the count of all reads.
  List list;

  // Draws a different one of `places` places for each letter that comes once.
  void place_once(Number places) {
    DistinctValues free_places;
    for (std::size_t i = 0; i < plan.once.size(); ++i) {
      list.places_of_once.push_back(free_places.take(0, std::max<Number>(places, 1) - 1, draw));
    }
  }
};

struct Run {
  Number scale = 0;
  Number small = 0;  // How far a size of a small case may lie above its least.
  int held = 0;      // How many of the first sizes stay low.
  int shape = 0;
  Number reads = 0;  // Letters count too.
  Number most_reads = 0;

  std::array<Number, kMostDistance> recent{};  // The last number first.
  std::array<Number, 2> sizes{};               // Likewise.
  std::optional<Number> partner;               // The other end of an edge, for the next read.

  Number previous_of(const Site& site) const { return recent[site.plan.distance - 1]; }
  Number room() const { return std::max<Number>(small, 3); }
};

}  // namespace snakecheck
