#include "runner/languages/cpp/native.h"

#include <algorithm>
#include <map>
#include <mutex>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/installation.h"
#include "os/messages.h"
#include "runner/languages/cpp/mended_source.h"
#include "runner/languages/cpp/sites.h"
#include "runner/languages/cpp/steered.h"

namespace snakecheck {
namespace {

// `cin >> table[x]` would write from inside the ready-built library, where ASan sees nothing.
constexpr const char* kOwnTemplates =
    "#include <bits/c++config.h>\n"
    "#undef _GLIBCXX_EXTERN_TEMPLATE\n"
    "#define _GLIBCXX_EXTERN_TEMPLATE 0\n";

// The files of a rule that the compiler has written for make.
std::vector<os::Path> headers_read(const os::Path& folder) {
  static const RE2 word(R"(((?:\\[ #]|\\\\|[^\s\\]|\\[^\n])+))", RE2::Latin1);
  static const RE2 escape(R"(\\([ #])|\$(\$))", RE2::Latin1);
  const std::string rule = os::read_file(folder / "inputs.d");
  std::vector<os::Path> files;
  re2::StringPiece rest(rule);
  for (std::string file; RE2::FindAndConsume(&rest, word, &file);) {
    RE2::GlobalReplace(&file, escape, "\\1\\2");
    if (file.starts_with('/')) files.emplace_back(file);
  }
  return files;
}

// The start of a compiler's command, which may read the libraries that the user has installed.
os::Command compiler_command(const MendedSource& mended) {
  os::Command command{{mended.compiler(), "-std=" + mended.standard(), "-DONLINE_JUDGE", "-DBOJ"}};
  for (const char* variable : {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}) {
    command.access.allow_reading(os::library_folders_of(variable));
  }
  return command;
}

// A flag that is an absolute path is an object file or a header from a build of ours.
Recipe recipe_of(const MendedSource& mended, const os::Arguments& flags) {
  Recipe recipe{.files = mended.files(),
                .command = compiler_command(mended),
                .inputs = headers_read,
                .program = "solution"};
  const os::Path server = native_server(mended.compiler());
  os::Access& access = recipe.command.access;
  access.allow_reading(os::installation_of("ld"));
  access.allow_reading({mended.own_headers().begin(), mended.own_headers().end()});
  access.readable.push_back(server);
  for (const os::Path flag : flags) {
    if (flag.is_absolute()) access.readable.push_back(flag.parent_path());
  }
  os::Arguments& words = recipe.command.arguments;
  words.emplace_back("-I.");
  if (mended.may_include_neighbours()) words.insert(words.end(), {"-iquote", mended.home()});
  if (mended.is_c()) {
    // The judge's compiler only warns of these.
    words.insert(words.end(), {"-fpermissive", "-Wno-error=implicit-function-declaration",
                               "-Wno-error=implicit-int", "-Wno-error=int-conversion"});
  }
  words.insert(words.end(), flags.begin(), flags.end());
  words.insert(words.end(),
               {"-Wreturn-type", "-MD", "-MF", "inputs.d", "-include", "snakecheck_prelude.h",
                "-pthread", "-o", "solution", mended.file(), server, "-lm"});
  return recipe;
}

Notices notices_of(const MendedSource& mended, const Built& built) {
  static const RE2 no_return(kCopyName + R"(\.cpp:(\d+):.*Wreturn-type)", RE2::Latin1);
  Notices notices = mended.notices();
  for (const os::Path& input : built.inputs) {
    if (!mended.may_include_neighbours() || !input.string().starts_with(mended.home() + "/"))
      continue;
    notices.push_back(tr("It includes {} from its folder. A judge takes one file only.",
                         input.lexically_normal().lexically_relative(mended.home()).string()));
  }
  re2::StringPiece rest(built.log);
  for (int line = 0; RE2::FindAndConsume(&rest, no_return, &line);) {
    notices.push_back(
        tr("Line {}: a function can end without a return. At a judge's -O2 that may crash or "
           "hang; return a value, or make it void.",
           line));
  }
  return notices;
}

std::string for_the_author(std::string log, const MendedSource& mended, const Source& source) {
  static const RE2 about_our_flag(
      R"([^\n]*-fpermissive. is valid for[^\n]*\n|[^\n]*-fpermissive’ is valid for[^\n]*\n)");
  static const RE2 cpp(R"(using\s+namespace|std::|#\s*include\s*<(iostream|vector|bits/))");
  RE2::GlobalReplace(&log, about_our_flag, "");
  if (log.find("Permission denied") != std::string::npos) {
    log += "\n" + tr("The sandbox lets a compiler read only the author's own headers.");
  }
  if (!mended.is_c() || !RE2::PartialMatch(source.text, cpp)) return log;
  return log + "\n" + tr("It looks like C++. Give it the extension .cpp.");
}

Executable executable_of(const Built& built, const MendedSource& mended, const Source& source,
                         bool resettable) {
  Executable executable = native_executable(built, source, resettable);
  executable.file_name = mended.file();
  executable.notices = notices_of(mended, built);
  return executable;
}

// `inside` is the flag that links the libraries into the program. Not every machine has them.
Executable compile(const Source& source, os::Arguments flags, const char* inside,
                   const std::string& preamble = "") {
  static const RE2 link_failure("ld returned|linker command failed", RE2::Latin1);
  MendedSource mended(source, preamble);
  flags.emplace_back(inside);
  // If mending does not help, the words about the file as it is are the ones to show.
  std::optional<std::string> first_log;
  while (true) {
    try {
      Recipe recipe = recipe_of(mended, flags);
      recipe.is_draft = source.options.draft;
      return executable_of(build(recipe), mended, source, flags.back() == inside);
    } catch (const BuildError& error) {
      if (flags.back() == inside && RE2::PartialMatch(error.what(), link_failure)) {
        flags.pop_back();
        continue;
      }
      if (!first_log || source.options.draft) first_log = error.what();
      if (!mended.mend(error.what())) throw BuildError(for_the_author(*first_log, mended, source));
    }
  }
}

bool is_clang(const Source& source) {
  return source.options.tool.find("clang") != std::string::npos;
}

// For a build that need not be the judge's. Half the time of one goes on the parts of
// <bits/stdc++.h> that few programs use, so it is first tried without them.
Executable compile_quickly(const Source& source, os::Arguments flags, const char* inside,
                           const std::string& preamble = "") {
  static const RE2 rare_part(
      "chrono|mt19937|random_device|_distribution|complex|regex|valarray|optional");
  const MendedSource mended(source, preamble);
  if (mended.is_c() || source.text.find("bits/stdc++.h") == std::string::npos ||
      RE2::PartialMatch(source.text, rare_part)) {
    return compile(source, flags, inside, preamble);
  }
  try {
    os::Arguments linked = flags;
    linked.emplace_back(inside);
    Recipe recipe = recipe_of(mended, linked);
    recipe.files["bits/stdc++.h"] = language_file("cpp/usual_headers.inc");
    recipe.is_draft = source.options.draft;
    return executable_of(build(recipe), mended, source, true);
  } catch (const BuildError&) {
    return compile(source, flags, inside, preamble);
  }
}

// Most of testlib is never called. GCC drops that before it optimizes, if it knows that it may.
os::Arguments flags_for_testlib(const Source& source) {
  if (is_clang(source) || source.options.testlib.empty()) return {"-O1"};
  return {"-O1", "-fwhole-program"};
}

// A header with the library's headers that the source includes, compiled once for all its drafts.
// That saves each of them most of its time.
os::Path precompiled_headers(const MendedSource& mended) {
  static const RE2 include(R"((?m)^\s*#\s*include\s*(<[^>\n]+>))", RE2::Latin1);
  const std::string source = mended.files().at(mended.file());
  std::string text;
  re2::StringPiece rest(source);
  for (std::string header; RE2::FindAndConsume(&rest, include, &header);)
    text += fmt::format("#if __has_include({0})\n#include {0}\n#endif\n", header);

  static std::mutex mutex;
  static std::map<std::string, os::Path>
      folders;  // Finding a build reads all of it, and these are large.
  const std::scoped_lock lock(mutex);
  os::Path& folder = folders[mended.compiler() + text];
  if (folder.empty()) {
    os::Command command = compiler_command(mended);
    command.arguments.insert(command.arguments.end(), {"-pthread", "-O0", "-w", "-x", "c++-header",
                                                       "library.h", "-o", "library.h.gch"});
    // Without the compiled form, the header is read as text.
    folder = build({.files = {{"library.h", text}},
                    .command = command,
                    .tolerates = [](const std::string&) { return true; }})
                 .folder;
  }
  return folder / "library.h";
}

// Marking its draws changes the text, so it may no longer compile. Then rand() is still steered.
Executable build_steered(const Source& source) {
  os::Arguments flags = steering_flags(source.tool_or("gcc"));
  std::ranges::copy(flags_for_testlib(source), std::back_inserter(flags));
  const bool is_c = MendedSource(source, "").is_c();
  try {
    return compile_quickly(with_draws_marked(source, is_c), flags, "-static",
                           is_c ? "" : steering_preamble(source));
  } catch (const BuildError&) {
    return compile(source, flags, "-static");
  }
}

}  // namespace

os::Path native_server(const std::string& compiler) {
  return build({{{"server.c", language_file("cpp/server.c")}},
                {{compiler, "-x", "c", "-O3", "-fno-builtin", "-fPIE", "-U_FORTIFY_SOURCE",
                  "-fno-stack-protector", "-c", "server.c"}}})
             .folder /
         "server.o";
}

Executable native_executable(const Built& built, const Source& source, bool resettable) {
  const os::Command fresh{.arguments = {built.folder / "solution"},
                          .access = {os::installation_of(source.tool_or("cc"))},  // Its libraries.
                          .stack_bytes = std::max(kJudgeStackBytes, source.options.memory_bytes)};
  Executable executable{.fresh = fresh, .server = fresh, .builds = {built.folder}};
  executable.server->environment = {"SNAKECHECK_SERVE=fork"};
  if (resettable) executable.in_place.emplace(fresh).environment = {"SNAKECHECK_SERVE=in-place"};
  return executable;
}

Executable build_native(const Source& source) {
  if (source.options.steered) return build_steered(source);
  if (!source.options.testlib.empty())
    return compile_quickly(source, flags_for_testlib(source), "-static");
  if (source.options.is_puzzles) return compile_quickly(source, {"-O2"}, "-static");
  if (!source.options.draft) return compile(source, {"-O2"}, "-static");
  const char* brief = is_clang(source) ? "-ferror-limit=0" : "-fdiagnostics-plain-output";
  os::Arguments flags{"-O0", "-w", brief};
  if (const MendedSource mended(source, ""); !mended.is_c())
    flags.insert(flags.end(), {"-include", precompiled_headers(mended)});
  return compile(source, flags, "-static");
}

// Unoptimized, so that each branch and comparison of the source is there, on its own line.
Executable build_native_traced(const Source& source) {
  os::Arguments flags{"-O0",
                      "-g1",
                      "-gdwarf-4",
                      "-fsanitize-coverage=trace-pc,trace-cmp",
                      "-no-pie",
                      "-Wl,--emit-relocs",
                      native_probes(source.tool_or("gcc"))};
  if (is_clang(source)) flags.emplace_back("-fno-sanitize-link-runtime");
  Executable executable;
  try {
    // The code that cleans up after an exception would count as never run.
    os::Arguments plainer = flags;
    plainer.emplace_back("-fno-exceptions");
    executable = compile(source, plainer, "-static");
  } catch (const BuildError&) {
    executable = compile(source, flags, "-static");
  }
  executable.sites = native_sites(executable.fresh.arguments.front());
  return executable;
}

// GDB finds its printers of containers only beside the shared C++ library.
Executable build_native_watched(const Source& source) {
  const std::optional<os::Path> gdb = os::find_program("gdb");
  if (!gdb) throw InputError(tr("that needs a debugger: install the package gdb"));
  os::Arguments flags{"-O0", "-g", "-gdwarf-4", "-w", "-no-pie"};
  if (is_clang(source)) flags.emplace_back("-fstandalone-debug");
  const Executable plain = compile(source, flags, "-shared-libgcc");
  os::Command command = plain.fresh;
  command.access.allow_reading(plain.builds);
  command.is_debugger = true;
  command.arguments.insert(command.arguments.begin(),
                           {*gdb, "-batch", "-nx", "-x", "snakecheck_watch.py", "--args"});
  return {.fresh = command,
          .files = {{"snakecheck_watch.py", language_file("cpp/gdb_watch.py")}},
          .builds = plain.builds};
}

Executable build_native_sanitized(const Source& source) {
  const bool clang = is_clang(source);
  Executable executable = compile_quickly(
      source,
      {"-O0", "-g1",
       clang ? "-fsanitize=address,undefined" : "-fsanitize=address,undefined,bounds-strict",
       "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS", "-Wl,-z,now"},
      "-static-libstdc++", kOwnTemplates);
  // Clang puts the sanitizers' own state inside the program, where a reset would undo it.
  if (clang) executable.in_place.reset();
  const auto set_up = [](os::Command& command, const char* options) {
    command.environment.push_back(
        std::string("ASAN_OPTIONS=detect_leaks=0:handle_abort=1:quarantine_size_mb=8:") + options);
    command.stack_bytes *= 4;
    command.fixed_addresses = true;
  };
  // Only the fresh runs, which confirm a failure, pay for source lines.
  set_up(executable.fresh, "symbolize=1");
  executable.fresh.environment.emplace_back("UBSAN_OPTIONS=print_stacktrace=1");
  for (std::optional<os::Command>* server : {&executable.server, &executable.in_place}) {
    if (*server) set_up(**server, "symbolize=0:malloc_context_size=0");
  }
  return executable;
}

}  // namespace snakecheck
