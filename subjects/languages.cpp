#include "subjects/languages.h"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>
#include <re2/re2.h>

#include "os/execution.h"
#include "subjects/java.h"
#include "subjects/native.h"

namespace snakecheck {
namespace {

// `python3` may be a version manager's script, which takes longer to start than Python does.
std::string python_interpreter() {
  const os::Execution execution = os::execute(
      {{"python3", "-I", "-c", "import sys; print(sys.executable, end='')"}}, "", {.seconds = 20});
  if (!execution.succeeded()) throw InputError("python3 does not start: " + execution.errors);
  return execution.output;
}

Executable build_python(const Source& source) {
  static const std::string python = python_interpreter();
  std::string text = source.text;  // It is UTF-8 now, whatever it declares.
  RE2::Replace(&text, R"(\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+)", "\\1utf-8");
  const os::Path folder =
      build({{{"solution.py", text}, {"server.py", server_source("fork_server.py")}},
             {{python, "-I", "-m", "py_compile", "solution.py"}}})
          .folder;
  const std::vector<std::string> environment{"PYTHONUTF8=1", "PYTHONHASHSEED=0"};
  return {{{python, "-B", folder / "solution.py"}, environment},
          {{{python, "-B", folder / "server.py", folder / "solution.py"}, environment}},
          "solution.py"};
}

Executable build_javascript(const Source& source) {
  // The server cannot load an ES module, so one runs in fresh processes only.
  const bool module = source.path.extension() == ".mjs" ||
                      RE2::PartialMatch(source.text, R"((?m)^import\s+[\w{*"'])");
  const std::string file = module ? "solution.mjs" : "solution.cjs";
  const os::Path folder =
      build({{{file, source.text}, {"server.cjs", server_source("context_server.js")}},
             {{"node", "--check", file}}})
          .folder;
  Executable executable{{{"node", folder / file}}, std::nullopt, file};
  if (!module) executable.server = {{"node", folder / "server.cjs", folder / file}};
  return executable;
}

Executable build_rust(const Source& source) {
  const Built built = build({{{"solution.rs", source.text}},
                             {{"rustc", "--edition=2021", "-O", "-o", "solution", "solution.rs"}}});
  return {{.arguments = {built.folder / "solution"}, .stack_bytes = kJudgeStackBytes},
          std::nullopt,
          "solution.rs"};
}

const std::vector<Language>& languages() {
  static const std::vector<Language> table{
      {"C", {".c"}, "gcc", "gcc", 1, 128, build_native, build_native_sanitized},
      {"C++",
       {".cpp", ".cc", ".cxx", ".c++"},
       "g++",
       "g++",
       1,
       128,
       build_native,
       build_native_sanitized},
      {"Python", {".py"}, "python3", "python3", 5, 512, build_python},
      {"Java", {".java"}, "javac", "default-jdk-headless", 3, 512, build_java},
      {"JavaScript", {".js", ".cjs", ".mjs"}, "node", "nodejs", 5, 512, build_javascript},
      {"Rust", {".rs"}, "rustc", "rustc", 1, 128, build_rust},
  };
  return table;
}

}  // namespace

const Language& language_of(const os::Path& file) {
  std::string extension = file.extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  std::string known;
  for (const Language& language : languages()) {
    known += fmt::format("{} ", language.extensions.front());
    if (std::ranges::count(language.extensions, extension) == 0) continue;
    if (!os::find_program(std::string(language.tool))) {
      throw InputError(fmt::format("{} is {}, which needs {}: install the package {}",
                                   file.string(), language.name, language.tool, language.package));
    }
    return language;
  }
  throw InputError(fmt::format("{} has none of the extensions {}: run anything else with --cmd",
                               file.string(), known.substr(0, known.size() - 1)));
}

}  // namespace snakecheck
