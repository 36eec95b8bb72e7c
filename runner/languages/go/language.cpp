#include <re2/re2.h>

#include "os/cache.h"
#include "os/messages.h"
#include "runner/excerpt.h"
#include "runner/languages.h"
#include "runner/tools.h"

namespace snakecheck {
namespace {

// A Go program starts within a millisecond or two, and has no server.
Executable build_go(const Source& source) {
  const std::string file = kCopyName + ".go";
  std::string text = source.text;
  RE2::Replace(&text, R"((?m)^package\s+\w+)", "package main");
  Notices notices;
  if (text != source.text)
    notices.push_back(tr("It was built as package main, which a judge needs."));
  const os::Path cache = os::cache_folder() / "go";
  os::use_cache_entry(cache);
  os::make_folder(cache);
  // In the root folder, no go.mod of somebody's chooses the toolchain.
  const os::Path home = trimmed(ask_toolchain({source.tool_or("go"), "env", "GOROOT"}, "/"));
  const os::Command command{
      .arguments = {home / "bin/go", "build", "-trimpath", "-o", "solution", file},
      .environment = {"GOCACHE=" + cache.string(), "GO111MODULE=off", "GOTOOLCHAIN=local",
                      "CGO_ENABLED=0"},
      .access = {.readable = {home}, .writable = {cache}}};
  const Built built = build({.files = {{file, text}}, .command = command, .program = "solution"});
  return {.fresh = {{built.folder / "solution"}},
          .file_name = file,
          .notices = notices,
          .builds = {built.folder}};
}

}  // namespace

Language go_language() {
  return {
      .name = "Go",
      .extensions = {".go"},
      .tool = "go",
      .package = "golang-go",
      .seconds = 3,
      .mebibytes = 640,
      .build = build_go,
      .default_cases = 4000,
      .known_good = "package main\nimport \"fmt\"\nfunc main() { fmt.Println(9) }\n",
      .canary = {"go/testdata/wrong.go"},
      .errors = {.too_deep = "goroutine stack exceeds", .out_of_memory = "runtime: out of memory"}};
}

}  // namespace snakecheck
