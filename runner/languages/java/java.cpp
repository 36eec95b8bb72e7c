#include "runner/languages/java/java.h"

#include <sstream>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/execution.h"
#include "os/messages.h"
#include "runner/syntax/syntax.h"
#include "runner/syntax/tokens.h"
#include "runner/tools.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

constexpr const char* kOwnAsm = "jdk.internal.org.objectweb.asm";

// The start of a command for the `java` that belongs to this `javac`.
os::Arguments java_of(const std::string& javac) {
  const std::optional<os::Path> found = os::find_program(javac);
  if (!found) throw InputError("this needs javac: install the package default-jdk-headless");
  const os::Path java = fs::canonical(*found).replace_filename("java");
  return {fs::exists(java) ? java.string() : "java", "-XX:+UseSerialGC", "-XX:-UsePerfData"};
}

Built compile_own(const std::string& javac, const Files& files, const os::Arguments& flags) {
  Recipe recipe{files,
                {{javac, "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-proc:none", "-nowarn",
                  "-XDstringConcat=inline", "-d", "."}}};
  os::Arguments& words = recipe.command.arguments;
  words.insert(words.end(), flags.begin(), flags.end());
  for (const auto& file : files) words.push_back(file.first);
  return build(recipe);
}

Files own_files(std::initializer_list<const char*> names) {
  Files files;
  for (const std::string name : names) files[name] = language_file("java/" + name);
  return files;
}

os::Path compiler_classes(const std::string& javac) {
  return compile_own(javac, own_files({"Compile.java", "CompileServer.java", "Mains.java"}), {})
      .folder;
}

// The flags that put these classes on the class path, or none if there is no ASM: the JDK has a
// copy of that library up to version 23, and Debian one in libasm-java.
os::Arguments flags_with_asm(const std::string& javac, const Files& files) {
  Files inside = files;
  for (auto& file : inside) RE2::GlobalReplace(&file.second, R"(org\.objectweb\.asm)", kOwnAsm);
  const std::string exports = fmt::format("--add-exports=java.base/{}=ALL-UNNAMED", kOwnAsm);
  try {
    return {exports, "-cp", compile_own(javac, inside, {exports}).folder};
  } catch (const BuildError&) {
    const std::string jar = "/usr/share/java/asm.jar";
    if (!fs::exists(jar)) return {};
    return {"-cp", compile_own(javac, files, {"-cp", jar}).folder.string() + ":" + jar};
  }
}

std::vector<os::Path> neighbours_read(const os::Path& folder) {
  std::istringstream lines(os::read_file(folder / "neighbours.txt"));
  std::vector<os::Path> files;
  for (std::string line; std::getline(lines, line);) files.emplace_back(line);
  return files;
}

// A command of the JVM that may read its class path.
os::Command jvm_command(const os::Arguments& words) {
  os::Command command{words};
  std::istringstream class_path(*(std::ranges::find(words, "-cp") + 1));
  for (std::string entry; std::getline(class_path, entry, ':');) {
    command.access.readable.emplace_back(entry);
  }
  return command;
}

// The files that each name in a text would stand for, if it were a class's. Compile.java takes
// those of them that the compiler misses.
std::set<os::Path> classes_nearby(const Source& source) {
  static const RE2 qualified_name(R"(([\w$\x80-\xFF]+(?:\.[\w$\x80-\xFF]+)*))", RE2::Latin1);
  const os::Path home = folder_of(source);
  return imported_files(source, [&](const std::string& text, const os::Path& /*folder*/) {
    std::set<os::Path> files;
    re2::StringPiece rest(text);
    for (std::string name; RE2::FindAndConsume(&rest, qualified_name, &name);) {
      std::ranges::replace(name, '.', '/');
      for (os::Path start = name; !start.empty(); start = start.parent_path()) {
        const os::Path file = start.string() + ".java";
        for (os::Path root = home; files.insert(root / file).second; root = root.parent_path()) {
          if (!start.has_parent_path()) break;
        }
      }
    }
    files.erase(home / source.path.filename());
    return std::vector<os::Path>(files.begin(), files.end());
  });
}

os::Arguments joined(os::Arguments words, const os::Arguments& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

// Java's build has the name already. Other compilers' classes are looked through now.
std::string main_class(const std::string& javac, const Built& built, const std::string& libraries) {
  if (auto name = os::try_read_file(built.folder / "main.txt")) return *name;
  const os::Arguments words{"-cp", compiler_classes(javac).string() + libraries, "snakecheck.Mains",
                            built.folder / "classes"};
  os::Command command = jvm_command(joined(java_of(javac), words));
  command.access.readable.push_back(built.folder);
  return os::read_file(build({{{"empty", ""}}, command}).folder / "main.txt");
}

}  // namespace

Executable jvm_executable(const std::string& javac, const Built& built, const Source& source,
                          const std::string& libraries) {
  const std::string jars = libraries.empty() ? "" : ":" + libraries;
  const std::string main = main_class(javac, built, jars);
  if (main.empty()) throw BuildError("there is no `main` method to start");
  const std::string classes = built.folder / "classes";
  const os::Arguments java =
      joined(java_of(javac),
             {fmt::format("-Xmx{}k", source.options.memory_bytes / 1024), "-Xss512m",
              "-XX:MaxMetaspaceSize=128m", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=1", "-DBOJ=1"});
  const auto running = [&](const os::Arguments& words) {
    os::Command command = jvm_command(joined(java, words));
    command.access.readable.emplace_back(classes);
    return command;
  };
  Executable executable{.fresh = running({"-cp", classes + jars, main}), .builds = {built.folder}};
  os::Arguments flags = flags_with_asm(
      javac,
      own_files({"Server.java", "Rewriter.java", "Instrumenter.java", "Probes.java", "Mains.java",
                 "Choices.java", "Streams.java", "SteeredRandom.java", "Steerer.java"}));
  if (flags.empty()) {
    executable.notices.emplace_back(tr(
        "Each run started a new JVM, which is slow. Install the package libasm-java to avoid it."));
    return executable;
  }
  flags.back() += jars;
  flags.insert(flags.end(), {"snakecheck.Server", classes, main});
  const std::string hook = source.options.steered ? "steered" : "none";
  // With a new class loader for each run, the optimizing compiler's work would be thrown away.
  executable.server = running(joined(joined({"-XX:TieredStopAtLevel=1"}, flags), {"loader", hook}));
  executable.in_place = running(joined(flags, {"in-place", hook}));
  return executable;
}

Executable jvm_traced(Executable executable) {
  if (!executable.server) throw InputError("that needs the package libasm-java");
  executable.server->arguments.back() = "sites";
  const std::string listing = run_tool(*executable.server);
  executable.sites = read_sites(listing);
  executable.branches = read_branches(listing);
  executable.server->arguments.back() = executable.in_place->arguments.back() = "traced";
  return executable;
}

Executable build_java_watched(const Source& source) {
  const std::string javac = source.tool_or("javac");
  const Executable plain = build_java(source);
  const os::Arguments flags =
      flags_with_asm(javac, own_files({"Watcher.java", "LineReporter.java", "Watched.java",
                                       "Rewriter.java", "Mains.java"}));
  if (flags.empty()) throw InputError("that needs the package libasm-java");
  // A plain command ends with -cp, its classes and its main class.
  os::Command watched = plain.fresh;
  os::Arguments& words = watched.arguments;
  *(words.end() - 3) = "snakecheck.Watcher";
  words.insert(words.end() - 3, flags.begin(), flags.end());
  watched.access.allow_reading(jvm_command(words).access.readable);
  return {.fresh = watched, .builds = plain.builds};
}

code::Syntax java_syntax(const Source& source, const code::Tokens& /*tokens*/) {
  const std::string javac = source.tool_or("javac");
  const std::string own = compile_own(javac, own_files({"Syntax.java"}), {}).folder;
  const os::Arguments words{"-XX:TieredStopAtLevel=1", "-Xss64m", "-cp", own, "snakecheck.Syntax"};
  return code::read_syntax(run_tool(jvm_command(joined(java_of(javac), words)), source.text));
}

Executable build_java(const Source& source) {
  const std::string javac = source.tool_or("javac");
  const std::string file = kCopyName + ".java";
  const os::Path home = folder_of(source);
  const std::set<os::Path> nearby = classes_nearby(source);
  const auto command_for = [&](const char* main) {
    os::Arguments words{"-XX:TieredStopAtLevel=1", "-Xss64m", "-cp",
                        compiler_classes(javac),   main,      file,
                        fs::absolute(source.path)};
    words.emplace_back(source.options.draft ? "draft" : "final");
    words.insert(words.end(), nearby.begin(), nearby.end());
    os::Command command = jvm_command(joined(java_of(javac), words));
    command.access.allow_reading({nearby.begin(), nearby.end()});
    return command;
  };
  Recipe recipe{.files = {{file, source.text}},
                .command = command_for("snakecheck.Compile"),
                .inputs = neighbours_read,
                .is_draft = source.options.draft};
  if (source.options.draft) recipe.server = command_for("snakecheck.CompileServer");
  const Built built = build(recipe);
  Executable executable = jvm_executable(javac, built, source, "");
  executable.file_name = file;
  if (const std::string& main = executable.fresh.arguments.back(); main != "Main") {
    executable.notices.push_back(
        tr("It was started as {}. A judge needs a class named Main, with no package line.", main));
  }
  if (fs::exists(built.folder / "too-new.txt")) {
    executable.notices.emplace_back(
        tr("It needs a newer Java than 11, which a judge may not have."));
  }
  for (const os::Path& input : built.inputs) {
    executable.notices.push_back(tr("It uses {} from its folder. A judge takes one file only.",
                                    input.lexically_relative(home).string()));
  }
  return executable;
}

}  // namespace snakecheck
