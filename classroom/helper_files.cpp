#include "classroom/helper_files.h"

#include <algorithm>
#include <map>

#include <re2/re2.h>

#include "common/encoding.h"
#include "os/errors.h"

namespace snakecheck::classroom {
namespace {

constexpr std::size_t kMostReadOfAFile = 1 << 20;

bool is_script(const os::Path& file) {
  static const RE2 extensions(R"((?i)\.(py|[cm]?js|ts))", RE2::Latin1);
  return RE2::FullMatch(file.extension().string(), extensions);
}

// C# may do without a `Main`, but not without reading its input.
bool has_entry_point(const os::Path& file, const std::string& text) {
  static const RE2 main(R"(\b_?t?[mM]ain\s*\()", RE2::Latin1);
  return RE2::PartialMatch(text, main) ||
         (file.extension() == ".cs" && text.find("Console.") != std::string::npos);
}

// The words of its import lines: the names of modules, among others.
void add_imported(const std::string& text, const std::string& own_name,
                  std::set<std::string>& names) {
  static const RE2 import(
      R"re((?m)(^\s*(?:import|from)\s[^\n#]*|require\s*\([^)\n]*|from\s+['"][^\n]*))re",
      RE2::Latin1);
  static const RE2 word(R"(([-\w\x80-\xFF]+))", RE2::Latin1);
  re2::StringPiece rest(text);
  for (std::string line; RE2::FindAndConsume(&rest, import, &line);) {
    re2::StringPiece words(line);
    for (std::string name; RE2::FindAndConsume(&words, word, &name);) {
      if (name != own_name) names.insert(name);
    }
  }
}

bool reads_input(const std::string& script) {
  static const RE2 reads(R"(\binput\b|stdin|readline|readFileSync|open\s*\(\s*0)", RE2::Latin1);
  return RE2::PartialMatch(script, reads);
}

// Unit tests of a solution. A solution may have some of its own, but it also reads its input.
bool holds_only_tests(const os::Path& file, const std::string& script) {
  static const RE2 imports_a_framework(R"((?m)^(import|from) (unittest|pytest)\b)", RE2::Latin1);
  static const RE2 name_of_tests(R"(tests?|test_.*|.*_test)", RE2::Latin1);
  return RE2::PartialMatch(script, imports_a_framework) &&
         (!reads_input(script) || RE2::FullMatch(file.stem().string(), name_of_tests));
}

bool runs_by_itself(const std::string& script) {
  static const RE2 guard(R"(__main__|require\.main)", RE2::Latin1);
  static const RE2 prints(R"(\bprint\s*\(|stdout|console\.log)", RE2::Latin1);
  static const RE2 acts_at_the_top(R"((?m)^((for|while|if|try|with)\b|[\w.]+\(|\w[\w ,]*=.*\())",
                                   RE2::Latin1);
  return RE2::PartialMatch(script, guard) ||
         (reads_input(script) && RE2::PartialMatch(script, prints) &&
          RE2::PartialMatch(script, acts_at_the_top));
}

void add_used_files(const os::Path& file, std::set<os::Path>& used) {
  static const RE2 include(R"re(#\s*include\s*"([^"\n]+)")re", RE2::Latin1);
  const std::string text = os::try_read_file(file).value_or("");
  std::set<std::string> modules;
  if (is_script(file)) add_imported(text, file.stem(), modules);
  std::vector<os::Path> named;
  re2::StringPiece rest(text);
  for (std::string header; RE2::FindAndConsume(&rest, include, &header);)
    named.push_back(file.parent_path() / header);
  for (const os::Path& entry : os::entries_of(file.parent_path())) {
    const bool is_class = file.extension() == ".java" && entry.extension() == ".java" &&
                          text.find(entry.stem().string()) != std::string::npos;
    if (!is_class && !modules.contains(entry.stem())) continue;
    named.push_back(entry);
    std::ranges::copy(os::entries_of(entry), std::back_inserter(named));  // If it is a package.
  }
  for (const os::Path& other : named) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(other, ignored) &&
        used.insert(std::filesystem::canonical(other, ignored)).second)
      add_used_files(other, used);
  }
}

}  // namespace

std::string digest_of_files_used_by(const os::Path& file) {
  std::set<os::Path> used;
  add_used_files(std::filesystem::absolute(file), used);
  std::string digests;
  for (const os::Path& other : used) digests += os::sha1(os::try_read_file(other).value_or(""));
  return digests;
}

std::set<os::Path> helpers_among(const std::vector<os::Path>& files, bool have_one_author) {
  std::map<os::Path, std::string> texts;
  std::set<std::string> imported;
  for (const os::Path& file : files) {
    try {
      texts[file] = plain_text(os::read_file(file, kMostReadOfAFile));
      if (is_script(file) && !holds_only_tests(file, texts[file]))
        add_imported(texts[file], file.stem(), imported);
    } catch (const InputError&) {
      // It counts as a solution, whose row will say why it cannot be read.
    }
  }
  std::set<os::Path> helpers;
  for (const auto& [file, text] : texts) {
    const std::string name = file.stem();
    if (is_script(file)) {
      if ((imported.contains(name) && !runs_by_itself(text)) ||
          (have_one_author && holds_only_tests(file, text)))
        helpers.insert(file);
    } else if (!has_entry_point(file, text)) {
      // C and C++ name a file, and the others a class or a module.
      const bool is_included =
          file.extension().string().starts_with(".c") && file.extension() != ".cs";
      const RE2 mention(
          "\\b" + RE2::QuoteMeta(is_included ? file.filename().string() : name) + "\\b",
          RE2::Latin1);
      const auto uses_it = [&](const auto& other) {
        return has_entry_point(other.first, other.second) &&
               (have_one_author || RE2::PartialMatch(other.second, mention));
      };
      if (std::ranges::any_of(texts, uses_it)) helpers.insert(file);
    }
  }
  // Files that are all parts of each other are still somebody's work, and get their verdicts.
  if (helpers.size() == files.size()) helpers.clear();
  return helpers;
}

}  // namespace snakecheck::classroom
