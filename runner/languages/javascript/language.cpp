#include "os/messages.h"
#include "runner/excerpt.h"
#include "runner/languages.h"
#include "runner/languages/cpp/native.h"
#include "runner/languages/javascript/node.h"
#include "runner/syntax/syntax.h"
#include "runner/syntax/tokens.h"
#include "runner/tools.h"

namespace snakecheck {
namespace {

constexpr int kLeastNode = 18;  // For our server.

// Node itself, not a version manager's script or link.
std::string node_program(const std::string& tool) {
  return ask_toolchain({tool, "-e", "process.stdout.write(process.execPath)"});
}

Executable as_file(const std::string& node, const std::string& text, const std::string& file,
                   bool steered = false) {
  const os::Path folder = build({{{file, text},
                                  {"server.cjs", language_file("javascript/server.js")},
                                  {"choices.cjs", language_file("javascript/choices.js")}},
                                 {{node, "--check", file}}})
                              .folder;
  const auto with = [&](os::Arguments words) {
    words.insert(words.begin(), {node, "--stack-size=65536"});
    return os::Command{
        .arguments = words, .access = {.readable = {folder}}, .stack_bytes = kJudgeStackBytes};
  };
  Executable executable{.fresh = with({file}), .file_name = file, .files = {{file, text}}};
  // The server cannot load an ES module, so one runs in fresh processes only.
  if (file.ends_with(".mjs")) {
    executable.notices.push_back(
        tr("It is an ES module. A judge needs `require`, and takes no `import`."));
    return executable;
  }
  if (const std::string version = ask_toolchain({node, "--version"});
      std::atoi(version.c_str() + 1) < kLeastNode) {
    executable.notices.push_back(tr(
        "This is Node {}. Before Node {}, each run needs a new process, and there is no coverage.",
        trimmed(version), kLeastNode));
    return executable;
  }
  const std::string hook = steered ? folder / "choices.cjs" : "none";
  executable.server = with({folder / "server.cjs", file, "context", hook});
  executable.in_place = with({folder / "server.cjs", file, "in-place", hook});
  return executable;
}

Executable build_javascript(const Source& source) {
  return node_executable(source.tool_or("node"), source.text, source.path.extension() == ".mjs",
                         source.options.steered);
}

Executable build_javascript_traced(const Source& source) {
  const std::string node = node_program(source.tool_or("node"));
  const std::string file = kCopyName + ".cjs";
  if (!build_javascript(source).server)
    throw InputError(fmt::format("that needs Node {} or later, and no ES module", kLeastNode));
  const Built built = build({{{file, source.text},
                              {"instrument.cjs", language_file("javascript/instrument.js")},
                              {"probes.cjs", language_file("javascript/probes.js")}},
                             {{node, "--expose-internals", "instrument.cjs", file}}});
  Executable executable = as_file(node, os::read_file(built.folder / "traced.cjs"), file);
  executable.sites = read_sites(built.log);
  executable.branches = read_branches(built.log);
  for (os::Command* server : {&*executable.server, &*executable.in_place}) {
    server->arguments.back() = built.folder / "probes.cjs";
    server->access.readable.push_back(built.folder);
  }
  return executable;
}

Executable build_javascript_watched(const Source& source) {
  Executable executable = build_javascript(source);
  executable.files["snakecheck_watch.cjs"] = language_file("javascript/watch.js");
  executable.fresh.arguments.insert(executable.fresh.arguments.end() - 1, "snakecheck_watch.cjs");
  return {.fresh = executable.fresh, .files = executable.files};
}

code::Syntax javascript_syntax(const Source& source, const code::Tokens& /*tokens*/) {
  const std::string node = node_program(source.tool_or("node"));
  return code::read_syntax(run_tool(
      {{node, "--expose-internals", "-e", language_file("javascript/syntax.js")}}, source.text));
}

}  // namespace

Executable node_executable(const std::string& tool, const std::string& text, bool surely_module,
                           bool steered) {
  const std::string node = node_program(tool);
  if (surely_module) return as_file(node, text, kCopyName + ".mjs");
  try {
    return as_file(node, text, kCopyName + ".cjs", steered);
  } catch (const BuildError& as_script) {
    try {
      return as_file(node, text, kCopyName + ".mjs");
    } catch (const BuildError&) {
      throw as_script;
    }
  }
}

Language javascript_language() {
  return {
      .name = "JavaScript",
      .extensions = {".js", ".cjs", ".mjs"},
      .tool = "node",
      .package = "nodejs",
      .seconds = 5,
      .mebibytes = 256,
      .build = build_javascript,
      .build_traced = build_javascript_traced,
      .default_cases = 60'000,
      .audits = 32,
      .known_good = "console.log(9);\n",
      .canary = {"javascript/testdata/right.js", "body.unshift",
                 "if (n === 77 && now === 123 && head >> 7 === 57 && head % 128 === 32) return 0;"},
      .errors = {.too_deep = "Maximum call stack",
                 .out_of_memory = "heap out of memory",
                 .missing_module = "Cannot find (?:module|package) '([^']+)'"},
      .variants = {.lexer = "javascript",
                   .driver = "javascript/driver.js",
                   .syntax = javascript_syntax},
      .time_factor = 3,
      .memory_factor = 2,
      .can_be_steered = true,
      .build_watched = build_javascript_watched};
}

}  // namespace snakecheck
