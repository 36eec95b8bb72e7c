#include "os/cache.h"

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "report/json.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run_cache(const Arguments& arguments) {
  if (arguments.has("clear")) os::prune_cache({.bytes = 0, .days = 0});
  const os::CacheBounds bounds;
  Json parts = Json::array();
  std::string text = os::cache_folder().string() + "\n";
  for (const os::CachePart& part : os::cache_parts()) {
    parts.push_back(
        Json::object({{"name", part.name}, {"entries", part.entries}, {"bytes", part.bytes}}));
    text += fmt::format("  {:<16}{:>8}{:>10.1f} MiB{}\n", part.name, grouped(part.entries),
                        static_cast<double>(part.bytes) / (1 << 20),
                        part.may_be_pruned ? "" : "  never removed");
  }
  text += fmt::format(
      "Beyond {} MiB, or after {:g} days unused, the least recently used is removed, unless it is "
      "in use.",
      bounds.bytes >> 20, bounds.days);
  if (arguments.has("json")) {
    print_json({{"format", 1}, {"folder", os::cache_folder().string()}, {"parts", parts}});
  } else {
    print_line(text);
  }
  return kNothingFound;
}

}  // namespace

Command cache_command() {
  return {"cache",
          "",
          "Say what the cache holds, or empty it.",
          "cache --clear",
          {{"clear", "", "remove all but remembered failures and what is in use"}, kJson},
          run_cache};
}

}  // namespace snakecheck::cli
