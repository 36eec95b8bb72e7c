// What a traced build reports of a run.
//
// Before the run, descriptor 5 holds the site that is the program's clock: one that it passes once
// a second. At the end of the run the program writes its Probes there instead.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace snakecheck {

// One place in the code that a run has passed: a statement, a branch or a comparison.
struct Probe {
  std::uint32_t site;
  std::uint32_t hits;
  // The last time that the operands came nearest: the clock's hits by then, and the two. Outside a
  // comparison they are zero.
  std::int32_t second;
  std::int32_t left;
  std::int32_t right;
};

struct Trace {
  std::vector<Probe> probes;
};

// The lines of the user's file that each site stands for.
using Sites = std::multimap<std::uint32_t, int>;

inline constexpr std::uint32_t kNoClock = UINT32_MAX;

// A decision with two ways out. Each run that passes `before` and not `first_way` takes the second.
struct Branch {
  int line;
  std::uint32_t before;
  std::uint32_t first_way;
};

// From the lines "SITE LINE" of a text.
Sites read_sites(const std::string& text);

// From its lines "branch LINE BEFORE FIRST_WAY".
std::vector<Branch> read_branches(const std::string& text);

// Leaves out the sites of library code.
Trace read_trace(std::string_view bytes, const Sites& sites);

// The clock to go on with after a run that has answered `answer`: `clock`, if it has kept time.
std::uint32_t clock_after(const Trace& trace, int answer, const Sites& sites, std::uint32_t clock);

}  // namespace snakecheck
