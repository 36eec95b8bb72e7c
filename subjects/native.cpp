#include "subjects/native.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>
#include <re2/re2.h>

namespace snakecheck {
namespace {

// Visual C++'s names, and what stands in for them.
constexpr auto kVisualNames = std::to_array<std::pair<const char*, const char*>>({
    {"scanf_s", "scanf"},
    {"sscanf_s", "sscanf"},
    {"fscanf_s", "fscanf"},
    {"printf_s", "printf"},
    {"freopen_s", "snakecheck_reopen"},
    {"__int64", "long long"},
    {"_countof", "snakecheck_count"},
    {"_getch", "getchar"},
});

constexpr const char* kVisualMacros =
    "#define snakecheck_reopen(result, ...) (!(*(result) = freopen(__VA_ARGS__)))\n"
    "#define snakecheck_count(array) (sizeof(array) / sizeof((array)[0]))\n";

// `cin >> table[x]` would write from inside the ready-built library, where ASan sees nothing.
constexpr const char* kOwnTemplates =
    "#include <bits/c++config.h>\n"
    "#undef _GLIBCXX_EXTERN_TEMPLATE\n"
    "#define _GLIBCXX_EXTERN_TEMPLATE 0\n";

// A solution on its way to compiling. Each `mend` returns whether it changed anything.
class Draft {
 public:
  explicit Draft(const Source& source)
      : is_c_(source.path.extension() == ".c"),
        file_(is_c_ ? "solution.c" : "solution.cpp"),
        text_(source.text),
        standard_(is_c_ ? "gnu11" : "gnu++17") {
    adopt_headers(text_, source.path.parent_path());
    mend_visual_names();
    if (is_c_) mend_void_main();  // C compiles it, and exits with whatever is in a register.
  }

  Executable compile(const os::Arguments& flags, const std::string& preamble = "") {
    if (!is_c_) prelude_.insert(0, preamble);
    // If mending does not help, the words about the file as it is are the ones to show.
    std::optional<std::string> first_log;
    while (true) {
      try {
        return executable_of(build(recipe(flags)));
      } catch (const BuildError& error) {
        const std::string log = error.what();
        if (!first_log) first_log = log;
        if (!mend_missing_header(log) && !mend_clash(log) && !mend_void_main() &&
            !mend_standard()) {
          throw BuildError(*first_log);
        }
      }
    }
  }

 private:
  Recipe recipe(const os::Arguments& flags) const {
    Recipe recipe{headers_,
                  {{is_c_ ? "gcc" : "g++", "-std=" + standard_, "-DONLINE_JUDGE", "-I."}}};
    recipe.files[file_] = text_;
    recipe.files["prelude.h"] = prelude_;
    recipe.files["server.c"] = server_source("fork_server.c");
    os::Arguments& arguments = recipe.command.arguments;
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    arguments.insert(arguments.end(), {"-Wreturn-type", "-include", "prelude.h", "-pthread", "-o",
                                       "solution", file_, "server.c", "-lm"});
    return recipe;
  }

  Executable executable_of(const Built& built) const {
    const os::Command fresh{.arguments = {built.folder / "solution"},
                            .stack_bytes = kJudgeStackBytes};
    Executable executable{fresh, fresh, file_, notices_};
    executable.server->environment = {"SNAKECHECK_SERVE=1"};
    int line = 0;
    if (!is_c_ && RE2::PartialMatch(built.log, R"(solution\.cpp:(\d+):.*Wreturn-type)", &line)) {
      executable.notices.push_back(fmt::format(
          "Line {}: a function can end without a return. At a judge's -O2 that may crash or "
          "hang; return a value, or make it void.",
          line));
    }
    return executable;
  }

  // Copies the headers that lie beside the file.
  void adopt_headers(const std::string& text, const os::Path& folder) {
    static const RE2 include(R"re((?m)^\s*#\s*include\s*"([\w][\w.-]*)")re");
    re2::StringPiece rest(text);
    for (std::string name; RE2::FindAndConsume(&rest, include, &name);) {
      if (headers_.contains(name) || !std::filesystem::is_regular_file(folder / name)) continue;
      headers_[name] = read_source(folder / name).text;
      notices_.push_back("It includes " + name + " from its folder. A judge takes one file only.");
      adopt_headers(headers_[name], folder);
    }
  }

  // The text without its comments.
  std::string code() const {
    static const RE2 comment(R"((?s)//[^\n]*|/\*.*?\*/)");
    std::string code = text_;
    RE2::GlobalReplace(&code, comment, " ");
    return code;
  }

  void mend_visual_names() {
    const std::string code = this->code();
    for (const auto& [name, stand_in] : kVisualNames) {
      const RE2 use(fmt::format(R"(\b{}\b)", name));
      const RE2 definition(
          fmt::format(R"((define|typedef.*)\s+{}\b[^\w\n]*(;|\w*scanf|long))", name));
      if (!RE2::PartialMatch(code, use) || RE2::PartialMatch(code, definition)) continue;
      RE2::GlobalReplace(&text_, use, stand_in);
      prelude_ = kVisualMacros;
      notices_.push_back(
          fmt::format("{} is Visual C++ only. A stand-in was used; a judge's g++ has none.", name));
    }
  }

  bool mend_missing_header(const std::string& log) {
    static const RE2 missing(
        R"(fatal error: ((?i:pch|stdafx|windows|conio|tchar|crtdbg|intrin)\.h): No such file)");
    std::string name;
    if (!RE2::PartialMatch(log, missing, &name) || headers_.contains(name)) return false;
    // A precompiled header usually brings the standard ones.
    headers_[name] = is_c_ ? "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                           : "#include <bits/stdc++.h>\n";
    notices_.push_back(name + " is Visual C++ only. A stand-in was used; remove it for a judge.");
    return true;
  }

  // Renames a global such as `time`, once the library has declared its own.
  bool mend_clash(const std::string& log) {
    static const RE2 clash(R"((\w+)(?: ?\[[^’]*)?’ redeclared as different kind|)"
                           R"(reference to ‘(\w+)’ is ambiguous)");
    static const RE2 include(R"((?m)^\s*#\s*include\s*(<[^>]+>|"[^"]+"))");
    std::string redeclared;
    std::string ambiguous;
    if (!RE2::PartialMatch(log, clash, &redeclared, &ambiguous)) return false;
    const std::string name = redeclared + ambiguous;
    const std::string renaming = fmt::format("#define {0} {0}_of_solution\n", name);
    if (prelude_.find(renaming) != std::string::npos) return false;
    re2::StringPiece rest(text_);
    for (std::string header; RE2::FindAndConsume(&rest, include, &header);) {
      if (header.front() == '"' && headers_.contains(header.substr(1, header.size() - 2)) &&
          !RE2::PartialMatch(header, "(?i)pch|stdafx")) {
        continue;  // Its own headers need the new name too.
      }
      prelude_ += fmt::format("#if __has_include({0})\n#include {0}\n#endif\n", header);
    }
    prelude_ += renaming;
    notices_.push_back(
        fmt::format("The global `{}` clashes with the standard library's. It was renamed; rename "
                    "it for a judge.",
                    name));
    return true;
  }

  bool mend_void_main() {
    static const RE2 void_main(R"(\bvoid(\s+)main\s*\([^)\n]*\))");
    if (!RE2::PartialMatch(code(), void_main)) return false;
    RE2::GlobalReplace(&text_, void_main,
                       "void void_main(); int main() { void_main(); } void\\1void_main()");
    notices_.emplace_back("`void main` is Visual C++ only. A judge needs `int main`.");
    return true;
  }

  bool mend_standard() { return !is_c_ && std::exchange(standard_, "gnu++20") != "gnu++20"; }

  bool is_c_;
  std::string file_;
  std::string text_;
  std::string standard_;
  std::string prelude_;
  std::map<std::string, std::string> headers_;
  Notices notices_;
};

}  // namespace

Executable build_native(const Source& source) {
  return Draft(source).compile({"-O2", "-static-libgcc", "-static-libstdc++"});
}

Executable build_native_sanitized(const Source& source) {
  Executable executable =
      Draft(source).compile({"-O0", "-g", "-fsanitize=address,undefined,bounds-strict",
                             "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"},
                            kOwnTemplates);
  // Only the fresh runs, which confirm a failure, pay for source lines.
  const std::string options = "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:symbolize=";
  executable.fresh.environment = {options + "1", "UBSAN_OPTIONS=print_stacktrace=1"};
  executable.server->environment.push_back(options + "0");
  executable.fresh.stack_bytes = executable.server->stack_bytes = 4 * kJudgeStackBytes;
  return executable;
}

}  // namespace snakecheck
