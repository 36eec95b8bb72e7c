#include <re2/re2.h>

#include "os/cache.h"
#include "os/messages.h"
#include "subjects/languages.h"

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
  os::use_cache_entry(os::cache_folder() / "go");
  const Built built = build({{{file, text}},
                             {{source.tool_or("go"), "build", "-trimpath", "-o", "solution", file},
                              {"GOCACHE=" + (os::cache_folder() / "go").string(), "GO111MODULE=off",
                               "GOTOOLCHAIN=local", "CGO_ENABLED=0"}}});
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
