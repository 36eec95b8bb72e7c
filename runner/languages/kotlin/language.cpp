#include <cstdlib>

#include "os/installation.h"
#include "runner/languages.h"
#include "runner/languages/java/java.h"

namespace snakecheck {
namespace {

// Every distribution keeps it in lib/, beside the compiler's bin/ or below libexec/.
std::string standard_library(const std::string& kotlinc) {
  const os::Path home = std::filesystem::canonical(os::find_program(kotlinc).value_or(kotlinc))
                            .parent_path()
                            .parent_path();
  for (const char* below : {"lib", "libexec/kotlin/lib", "libexec/lib", "share/kotlin/lib"}) {
    const os::Path jar = home / below / "kotlin-stdlib.jar";
    if (std::filesystem::exists(jar)) return jar;
  }
  throw InputError("there is no kotlin-stdlib.jar below " + home.string());
}

Executable build_kotlin(const Source& source) {
  const std::string kotlinc = source.tool_or("kotlinc");
  const std::string file = kCopyName + ".kt";
  // The launcher of conda-forge finds the compiler by this variable, which only activation sets.
  const std::string conda_prefix =
      "CONDA_PREFIX=" + os::Path(kotlinc).parent_path().parent_path().string();
  os::Command command{
      {kotlinc, "-J-XX:TieredStopAtLevel=1", "-J-Xmx1g", "-nowarn", "-d", "classes", file},
      {conda_prefix}};
  // It is a script, which starts one of these two.
  command.access.allow_reading(os::installation_of("java"));
  if (const char* jdk = std::getenv("JAVA_HOME")) {
    command.access.allow_reading(os::installation_of(os::Path(jdk) / "bin/java"));
  }
  const Built built = build({{{file, source.text}}, command});
  Executable executable = jvm_executable("javac", built, source, standard_library(kotlinc));
  executable.file_name = file;
  return executable;
}

}  // namespace

Language kotlin_language() {
  return {.name = "Kotlin",
          .extensions = {".kt"},
          .tool = "kotlinc",
          .package = "kotlin",
          .seconds = 3,
          .mebibytes = 272,
          .build = build_kotlin,
          .build_traced = [](const Source& source) { return jvm_traced(build_kotlin(source)); },
          .runtime_mebibytes = 256,
          .default_cases = 50'000,
          .audits = 20,
          .known_good = "fun main() = println(9)\n",
          .canary = {"kotlin/testdata/wrong.kt"},
          .time_factor = 2,
          .memory_factor = 2,
          .can_be_steered = true,
          .conda_package = "kotlin",
          .outdated_folder = "/usr/share/kotlin"};
}

}  // namespace snakecheck
