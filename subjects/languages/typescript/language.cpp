#include <re2/re2.h>

#include "subjects/languages.h"
#include "subjects/languages/javascript/node.h"

namespace snakecheck {
namespace {

// Only errors of syntax count. Those of types mostly say that Node's declarations are missing.
bool has_no_syntax_error(const std::string& log) {
  return RE2::PartialMatch(log, R"(error TS\d+)") && !RE2::PartialMatch(log, R"(error TS1\d{3}\b)");
}

Executable build_typescript(const Source& source) {
  const std::string file = kCopyName + ".ts";
  const Built built = build(
      {.files = {{file, source.text}},
       .command = {{source.tool_or("tsc"), "--target", "es2020", "--module", "commonjs",
                    "--esModuleInterop", "--skipLibCheck", "--noResolve", "--lib", "es5", file}},
       .tolerates = has_no_syntax_error});
  return node_executable("node", os::read_file(built.folder / (kCopyName + ".js")), false,
                         source.options.steered);
}

}  // namespace

Language typescript_language() {
  return {.name = "TypeScript",
          .extensions = {".ts"},
          .tool = "tsc",
          .package = "node-typescript",
          .seconds = 5,
          .mebibytes = 256,
          .build = build_typescript,
          .default_cases = 60'000,
          .audits = 32,
          .known_good = "console.log(9 as number);\n",
          .canary = {"typescript/testdata/wrong.ts"},
          .time_factor = 3,
          .memory_factor = 2,
          .can_be_steered = true};
}

}  // namespace snakecheck
