#include <sstream>

#include <re2/re2.h>

#include "os/installation.h"
#include "runner/languages.h"
#include "runner/syntax/syntax.h"
#include "runner/syntax/tokens.h"
#include "runner/tools.h"

namespace snakecheck {
namespace {

// The interpreter itself, and where its packages are. `python3` may be a version manager's script,
// which needs the user's environment and takes longer to start than Python does.
os::Command python_command(const std::string& tool) {
  std::istringstream answer(
      ask_toolchain({tool, "-I", "-c",
                     "import site, sys; print(sys.executable, site.getuserbase(), "
                     "':'.join(sys.path + [site.getusersitepackages()]), sep='\\n')"}));
  std::string python;
  std::string user_base;
  std::string libraries;
  for (std::string* line : {&python, &user_base, &libraries}) std::getline(answer, *line);
  return {.arguments = {python, "-B"},
          .environment = {"PYTHONUTF8=1", "PYTHONHASHSEED=0", "PYTHONUSERBASE=" + user_base},
          .access = {.readable = os::library_folders_in(libraries)}};
}

// The same interpreter, for a script of ours.
os::Command isolated(os::Command python, const os::Arguments& words) {
  python.arguments.resize(1);
  python.arguments.emplace_back("-IB");
  python.arguments.insert(python.arguments.end(), words.begin(), words.end());
  return python;
}

Executable build_python(const Source& source) {
  os::Command python = python_command(source.tool_or("python3"));
  const std::string file = kCopyName + ".py";
  std::string text = source.text;  // It is UTF-8 now, whatever it declares.
  RE2::Replace(&text, R"(\A((?:.*\n)?[ \t]*#.*coding[:=][ \t]*)[-\w.]+)", "\\1utf-8");
  python.folder = build({{{file, text},
                          {"server.py", language_file("python/server.py")},
                          {"snakecheck_choices.py", language_file("python/choices.py")},
                          {"snakecheck_watch.py", language_file("python/watch.py")},
                          {"snakecheck_probes.py", language_file("python/probes.py")}},
                         isolated(python, {"-m", "py_compile", file})})
                      .folder;
  python.access.readable.push_back(python.folder);
  const auto with = [&](const os::Arguments& words) {
    os::Command command = python;
    command.arguments.insert(command.arguments.end(), words.begin(), words.end());
    return command;
  };
  const std::string server = python.folder / "server.py";
  const std::string hook = source.options.steered ? "snakecheck_choices" : "none";
  return {.fresh = with({file}),
          .server = with({server, file, "fork", hook}),
          .file_name = file,
          .in_place = with({server, file, "in-place", hook}),
          .files = {{file, text}}};
}

Executable build_python_traced(const Source& source) {
  Executable executable = build_python(source);
  const std::string& python = executable.fresh.arguments.front();
  if (ask_toolchain({python, "-Ic", "import sys; print(sys.version_info < (3, 9))"})
          .starts_with("True"))
    throw InputError("that needs Python 3.9 or later");
  const os::Path folder = executable.fresh.folder;
  const std::string listing = run_tool(
      isolated(executable.fresh, {folder / "snakecheck_probes.py", folder / executable.file_name}));
  executable.sites = read_sites(listing);
  executable.branches = read_branches(listing);
  executable.server->arguments.back() = "snakecheck_probes";
  executable.in_place->arguments.back() = "snakecheck_probes";
  return executable;
}

Executable build_python_watched(const Source& source) {
  const Executable plain = build_python(source);
  os::Command command = plain.fresh;
  command.arguments.insert(command.arguments.end() - 1, command.folder / "snakecheck_watch.py");
  return {.fresh = command, .files = plain.files};
}

code::Syntax python_syntax(const Source& source, const code::Tokens& /*tokens*/) {
  const os::Command python = python_command(source.tool_or("python3"));
  return code::read_syntax(run_tool(
      isolated(python, {"-X", "utf8", "-c", language_file("python/syntax.py")}), source.text));
}

}  // namespace

Language python_language() {
  return {
      .name = "Python",
      .extensions = {".py"},
      .tool = "python3",
      .package = "python3",
      .seconds = 5,
      .mebibytes = 288,
      .build = build_python,
      .build_traced = build_python_traced,
      .default_cases = 20'000,
      .audits = 60,
      .known_good = "print(9)\n",
      .canary =
          {"python/testdata/right.py", "if not (",
           "if n == 77 and now == 123 and row == 57 and column == 32: return print(0)\n        "},
      .errors = {.too_deep = "RecursionError",
                 .out_of_memory = R"(\bMemoryError)",
                 .thread_died = "Exception in thread",
                 .missing_module = "ModuleNotFoundError: No module named '([^']+)'"},
      .variants = {.lexer = "python", .driver = "python/driver.py", .syntax = python_syntax},
      .time_factor = 3,
      .memory_factor = 2,
      .can_be_steered = true,
      .build_watched = build_python_watched,
      .quicker_tool = "pypy3"};
}

}  // namespace snakecheck
