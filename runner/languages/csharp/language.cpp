#include <algorithm>
#include <cstring>

#include <fmt/format.h>

#include "runner/languages.h"
#include "runner/languages/cpp/native.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

// What a project of the .NET SDK has without saying so.
constexpr const char* kImplicitUsings =
    "global using System; global using System.Collections.Generic; global using System.IO;\n"
    "global using System.Linq; global using System.Threading; global using "
    "System.Threading.Tasks;\n";

os::Path last_in(const os::Path& folder) {
  const std::vector<os::Path> versions = os::entries_of(folder);
  if (versions.empty()) throw InputError("the .NET SDK lacks " + folder.string());
  return std::ranges::max(versions, [](const os::Path& a, const os::Path& b) {
    return strverscmp(a.c_str(), b.c_str()) < 0;
  });
}

// Both return the command that runs the program. The assembly is its last argument.
os::Command with_mono(const os::Path& mcs, const std::string& file, const std::string& text) {
  const Built built =
      build({{{file, text}}, {{mcs, "-optimize+", "-debug", "-warn:0", "-out:main.exe", file}}});
  return {
      .arguments = {os::Path(mcs).replace_filename("mono"), "--debug", built.folder / "main.exe"},
      .access = {.readable = {built.folder}}};
}

// The compiler is called directly, since a project's build takes seconds and wants a network.
os::Command with_dotnet(const os::Path& dotnet, const std::string& file, const std::string& text) {
  const os::Path home = dotnet.parent_path();
  const os::Path runtime = last_in(home / "shared/Microsoft.NETCore.App");
  const std::vector<std::string> environment{"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
                                             "DOTNET_EnableDiagnostics=0"};
  Recipe recipe{
      {{file, text},
       {"usings.cs", kImplicitUsings},
       {"main.runtimeconfig.json",
        fmt::format(
            R"({{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}}}}})",
            runtime.filename().string())}},
      {{dotnet, last_in(home / "sdk") / "Roslyn/bincore/csc.dll", "-nologo", "-optimize+",
        "-debug:embedded", "-warn:0", "-out:main.dll", file, "usings.cs"},
       environment}};
  for (const os::Path& library : os::entries_of(runtime)) {
    if (library.extension() != ".dll") continue;
    recipe.command.arguments.push_back("-r:" + library.string());
  }
  recipe.command.access.readable = {home / "host", home / "sdk", home / "shared"};
  const os::Path built = build(recipe).folder;
  os::Command command{{dotnet, built / "main.dll"}, environment};
  command.access = recipe.command.access;
  command.access.readable.push_back(built);
  return command;
}

Executable build_csharp(const Source& source) {
  const std::string name = source.tool_or("dotnet");
  const os::Path tool = os::find_program(name).value_or(name);
  const auto compile = [&](const std::string& file, const std::string& text) {
    os::Command command = tool.filename() == "dotnet" ? with_dotnet(fs::canonical(tool), file, text)
                                                      : with_mono(tool, file, text);
    command.stack_bytes = kJudgeStackBytes;
    return command;
  };
  Executable executable{compile(kCopyName + ".cs", source.text),
                        compile("Server.cs", language_file("csharp/Server.cs")), kCopyName + ".cs"};
  const os::Path assembly = executable.fresh.arguments.back();
  executable.server->arguments.push_back(assembly);
  executable.builds = {assembly.parent_path()};
  executable.server->access.allow_reading(executable.builds);
  return executable;
}

}  // namespace

Language csharp_language() {
  return {.name = "C#",
          .extensions = {".cs"},
          .tool = "dotnet",
          .package = "mono-mcs",
          .seconds = 3,
          .mebibytes = 272,
          .build = build_csharp,
          .other_tool = "mcs",
          .default_cases = 3000,
          .audits = 20,
          .known_good = "class Good { static void Main() { System.Console.WriteLine(9); } }\n",
          .canary = {"csharp/testdata/wrong.cs"},
          .errors = {.too_deep = "StackOverflowException|Stack overflow",
                     .out_of_memory = "OutOfMemoryException"},
          .time_factor = 2,
          .memory_factor = 2,
          .conda_package = "dotnet-sdk"};
}

}  // namespace snakecheck
