#include "runner/languages/cpp/sites.h"

#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>

#include "runner/tools.h"

namespace snakecheck {

os::Path native_probes(const std::string& compiler) {
  const Recipe recipe{{{"probes.c", language_file("cpp/probes.c")}},
                      {{compiler, "-x", "c", "-O2", "-fPIE", "-c", "probes.c"}}};
  return build(recipe).folder / "probes.o";
}

Sites native_sites(const os::Path& program) {
  static const RE2 own_line(kCopyName + R"(\.\w+:([1-9]\d*).*)", RE2::Latin1);
  std::vector<std::uint32_t> calls;
  std::string addresses;
  const os::Access access{.readable = {program}};
  std::istringstream relocations(
      run_tool({.arguments = {"readelf", "--relocs", "--wide", program}, .access = access}));
  for (std::string row; std::getline(relocations, row);) {
    if (row.find(" __sanitizer_cov_trace_") == std::string::npos) continue;
    calls.push_back(std::stoul(row, nullptr, 16));
    addresses += fmt::format("{:x}\n", calls.back());
  }
  Sites sites;
  std::istringstream places(run_tool(
      {.arguments = {"addr2line", "--basenames", "-e", program}, .access = access}, addresses));
  std::string place;
  for (auto call = calls.begin(); call != calls.end() && std::getline(places, place); ++call) {
    // On x86-64 and on Arm, what is relocated is the last four bytes of the call.
    if (int line = 0; RE2::FullMatch(place, own_line, &line)) sites.emplace(*call + 4, line);
  }
  return sites;
}

}  // namespace snakecheck
