#include <re2/re2.h>

#include "os/messages.h"
#include "subjects/languages.h"
#include "subjects/languages/javascript/node.h"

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

// The files at or below `home` that a text in its sub-folder `folder` imports, and theirs.
void add_imported_files(const std::string& text, const os::Path& home, const os::Path& folder,
                        Files& files) {
  static const RE2 import(R"((?:from|require\s*\()\s*['"](\.[^'"]*?)(?:\.js)?['"])");
  re2::StringPiece rest(text);
  for (std::string module; RE2::FindAndConsume(&rest, import, &module);) {
    const os::Path file = (folder / (module + ".ts")).lexically_normal();
    if (*file.begin() == ".." || files.contains(file) || !std::filesystem::exists(home / file))
      continue;
    files[file] = read_source(home / file).text;
    add_imported_files(files[file], home, file.parent_path(), files);
  }
}

Executable build_typescript(const Source& source) {
  Files imported;
  add_imported_files(source.text, std::filesystem::absolute(source.path).parent_path(), "",
                     imported);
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
