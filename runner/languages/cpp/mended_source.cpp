#include "runner/languages/cpp/mended_source.h"

#include <array>
#include <utility>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "runner/languages.h"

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

const RE2& include_line() {
  static const RE2 line(R"((?m)^\s*#\s*include\s*(<[^>]+>|"[^"]+"))");
  return line;
}

// A header is looked for beside the file that includes it, and then beside the solution. A macro
// may hold its name. Outside the solution's folder, only code counts, and only by a relative path.
std::set<os::Path> own_headers_of(const Source& source) {
  static const RE2 quoted(R"re(#\s*(?:include|define\s+\w+)\s*"([^"\n]+)")re", RE2::Latin1);
  static const RE2 code(R"((?i)\.([ch](pp|xx|\+\+)?|cc|hh|inc|inl|[it]pp|tcc|def))", RE2::Latin1);
  const os::Path home = folder_of(source);
  return imported_files(source, [&](const std::string& text, const os::Path& folder) {
    std::vector<os::Path> headers;
    re2::StringPiece rest(text);
    for (std::string name; RE2::FindAndConsume(&rest, quoted, &name);) {
      for (const os::Path& header : {folder / name, home / name}) {
        const bool is_inside = os::lies_within(header.lexically_normal(), home);
        const bool is_code = RE2::FullMatch(header.extension().string(), code);
        if (is_inside ? is_code || !header.has_extension() : is_code && !name.starts_with('/')) {
          headers.push_back(header);
        }
      }
    }
    return headers;
  });
}

}  // namespace

MendedSource::MendedSource(const Source& source, std::string preamble)
    : is_c_(find_language(source.path)->name == "C"),
      has_variants_(source.options.draft),
      compiler_(source.tool_or(is_c_ ? "gcc" : "g++")),
      home_(folder_of(source)),
      own_headers_(own_headers_of(source)),
      text_(source.text),
      standard_(is_c_ ? "gnu11" : "gnu++17"),
      prelude_(is_c_ ? "" : std::move(preamble)) {
  if (!source.options.testlib.empty()) headers_["testlib.h"] = source.options.testlib;
  mend_visual_names();
  if (is_c_) mend_void_main();  // C compiles it, and exits with whatever is in a register.
}

bool MendedSource::may_include_neighbours() const {
  static const RE2 not_angled(R"(#\s*include\s*[^<\s])");
  return RE2::PartialMatch(text_, not_angled);
}

Files MendedSource::files() const {
  Files files = headers_;
  files[file()] = text_;
  files["snakecheck_prelude.h"] = prelude_;
  return files;
}

bool MendedSource::mend(const std::string& log) {
  // A text with variants is expected to have errors, and a further try costs a second.
  const bool may_be_newer = !is_c_ && (!has_variants_ || log.find("++20") != std::string::npos);
  return mend_header_encoding(log) || mend_missing_header(log) || mend_clash(log) ||
         mend_missing_include(log) || mend_void_main() || (may_be_newer && try_newer_standard(log));
}

bool MendedSource::try_newer_standard(const std::string& log) {
  static const RE2 asks_for_it(R"(\+\+2[3b]|is not a member of|has no member)", RE2::Latin1);
  if (standard_ == "gnu++17") {
    standard_ = "gnu++20";
    return true;
  }
  if (has_variants_ || standard_ == "gnu++2b" || !RE2::PartialMatch(log, asks_for_it)) return false;
  standard_ = "gnu++2b";
  notices_.emplace_back(tr("It builds only as C++23. Choose that language at the judge."));
  return true;
}

// The text without its comments.
std::string MendedSource::code() const {
  static const RE2 comment(R"((?s)//[^\n]*|/\*.*?\*/)");
  std::string code = text_;
  RE2::GlobalReplace(&code, comment, " ");
  return code;
}

void MendedSource::mend_visual_names() {
  const std::string code = this->code();
  for (const auto& [name, stand_in] : kVisualNames) {
    const RE2 use(fmt::format(R"(\b{}\b)", name));
    const RE2 definition(
        fmt::format(R"((define|typedef.*)\s+{}\b[^\w\n]*(;|\w*scanf|long))", name));
    if (!RE2::PartialMatch(code, use) || RE2::PartialMatch(code, definition)) continue;
    RE2::GlobalReplace(&text_, use, stand_in);
    if (!prelude_.ends_with(kVisualMacros)) prelude_ += kVisualMacros;
    notices_.push_back(
        tr("{} is Visual C++ only. A stand-in was used; a judge's g++ has none.", name));
  }
}

// If the compiler objects to a header beside the file, all that are not UTF-8 get a copy that is.
// The others are copied too, since a header looks for its own includes beside itself first.
bool MendedSource::mend_header_encoding(const std::string& log) {
  if (log.find(home_ + "/") == std::string::npos) return false;
  bool converted = false;
  Files copies;
  for (const os::Path& file : own_headers_) {
    if (file.parent_path() != home_ || !file.extension().string().starts_with(".h") ||
        headers_.contains(file.filename()) || log.find(file) == std::string::npos) {
      continue;
    }
    const Source header = read_source(file);
    converted = converted || !header.notices.empty();
    copies[file.filename()] = header.text;
  }
  if (!converted) return false;
  for (const auto& [name, text] : copies) {
    headers_[name] = text;
    notices_.push_back(tr("It includes {} from its folder. A judge takes one file only.", name));
  }
  return true;
}

bool MendedSource::mend_missing_header(const std::string& log) {
  static const RE2 missing(
      R"(fatal error: '?((?i:pch|stdafx|windows|conio|tchar|crtdbg|intrin)\.h)[:'])", RE2::Latin1);
  std::string name;
  if (!RE2::PartialMatch(log, missing, &name) || headers_.contains(name)) return false;
  // A precompiled header usually brings the standard ones.
  headers_[name] = is_c_ ? "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n"
                         : "#include <bits/stdc++.h>\n";
  notices_.push_back(
      tr("{} is Visual C++ only. A stand-in was used; remove it for a judge.", name));
  return true;
}

// Which standard headers include which others changes from one compiler to the next.
bool MendedSource::mend_missing_include(const std::string& log) {
  static const RE2 advice(R"((?:did you forget to|fixable by adding) \S*#include (<[\w.]+>))",
                          RE2::Latin1);
  std::string header;
  if (!RE2::PartialMatch(log, advice, &header)) return false;
  const std::string line = "#include " + header + "\n";
  if (prelude_.find(line) != std::string::npos) return false;
  prelude_ += line;
  notices_.push_back(tr(
      "It needs #include {} with this compiler. That was added; a judge may need it too.", header));
  return true;
}

// Renames a global such as `time`, once the library has declared its own.
bool MendedSource::mend_clash(const std::string& log) {
  static const RE2 clash(R"((\w+)(?: ?\[[^’']*)?[’'] redeclared as different kind|)"
                         R"(reference to [‘'](\w+)[’'] is ambiguous|)"
                         R"(redefinition of '(\w+)' as different kind)");
  std::array<std::string, 3> names;
  if (!RE2::PartialMatch(log, clash, &names[0], &names[1], &names[2])) return false;
  const std::string name = names[0] + names[1] + names[2];
  const std::string renaming = fmt::format("#define {0} {0}_of_solution\n", name);
  if (prelude_.find(renaming) != std::string::npos) return false;
  re2::StringPiece rest(text_);
  for (std::string header; RE2::FindAndConsume(&rest, include_line(), &header);) {
    if (header.front() == '"' && !RE2::PartialMatch(header, "(?i)pch|stdafx") &&
        std::filesystem::exists(os::Path(home_) / header.substr(1, header.size() - 2))) {
      continue;  // Its own headers need the new name too.
    }
    prelude_ += fmt::format("#if __has_include({0})\n#include {0}\n#endif\n", header);
  }
  prelude_ += renaming;
  notices_.push_back(
      tr("The global `{}` clashes with the standard library's. It was renamed; rename "
         "it for a judge.",
         name));
  return true;
}

bool MendedSource::mend_void_main() {
  static const RE2 void_main(R"(\bvoid(\s+)main\s*\([^)\n]*\))");
  if (!RE2::PartialMatch(code(), void_main)) return false;
  RE2::GlobalReplace(&text_, void_main,
                     "void void_main(); int main() { void_main(); } void\\1void_main()");
  notices_.emplace_back(tr("`void main` is Visual C++ only. A judge needs `int main`."));
  return true;
}

}  // namespace snakecheck
