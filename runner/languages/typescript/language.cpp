#include <re2/re2.h>

#include "os/messages.h"
#include "runner/languages.h"
#include "runner/languages/javascript/node.h"

namespace snakecheck {
namespace {

// Only errors of syntax count. Those of types mostly say that Node's declarations are missing.
bool has_no_syntax_error(const std::string& log) {
  return RE2::PartialMatch(log, R"(error TS\d+)") && !RE2::PartialMatch(log, R"(error TS1\d{3}\b)");
}

// With a project file of our own, the compiler looks for no other in the folders above.
constexpr const char* kProject =
    R"({"compilerOptions": {"target": "es2020", "module": "commonjs", "esModuleInterop": true,
        "skipLibCheck": true, "noResolve": true, "lib": ["es5"], "types": [], "rootDir": "."}})";

// The files at or below its own folder that a program imports.
Files imported_modules(const Source& source) {
  static const RE2 import(R"((?:from|require\s*\()\s*['"](\.[^'"]*?)(?:\.js)?['"])", RE2::Latin1);
  const os::Path home = folder_of(source);
  const auto imports_of = [&](const std::string& text, const os::Path& folder) {
    std::vector<os::Path> files;
    re2::StringPiece rest(text);
    for (std::string module; RE2::FindAndConsume(&rest, import, &module);) {
      const os::Path file = (folder / (module + ".ts")).lexically_normal();
      if (os::lies_within(file, home)) files.push_back(file);
    }
    return files;
  };
  Files modules;
  for (const os::Path& file : imported_files(source, imports_of)) {
    modules[file.lexically_relative(home)] = read_source(file).text;
  }
  return modules;
}

Executable build_typescript(const Source& source) {
  const Files imported = imported_modules(source);
  Recipe recipe{.files = imported,
                .command = {{source.tool_or("tsc"), "--project", "."}},
                .tolerates = has_no_syntax_error};
  recipe.files.insert({{kCopyName + ".ts", source.text}, {"tsconfig.json", kProject}});
  const Built built = build(recipe);
  Executable executable = node_executable("node", os::read_file(built.folder / (kCopyName + ".js")),
                                          false, source.options.steered);
  for (const auto& file : imported) {
    const std::string script = os::Path(file.first).replace_extension(".js");
    executable.files[script] = os::read_file(built.folder / script);
    executable.notices.push_back(
        tr("It uses {} from its folder. A judge takes one file only.", file.first));
  }
  return executable;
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
