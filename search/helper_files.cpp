#include "search/helper_files.h"

#include <algorithm>
#include <map>

#include <re2/re2.h>

#include "common/encoding.h"
#include "os/errors.h"

namespace snakecheck::search {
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

}  // namespace

std::set<os::Path> helpers_among(const std::vector<os::Path>& files, bool have_one_author) {
  static const RE2 reads_input(R"(\binput\b|stdin|readline|readFileSync|open\s*\(\s*0)",
                               RE2::Latin1);
  static const RE2 prints(R"(\bprint\s*\(|stdout|console\.log)", RE2::Latin1);
  std::map<os::Path, std::string> texts;
  std::set<std::string> imported;
  for (const os::Path& file : files) {
    try {
      texts[file] = plain_text(os::read_file(file, kMostReadOfAFile));
      if (is_script(file)) add_imported(texts[file], file.stem(), imported);
    } catch (
        const InputError&) {  // It counts as a solution, whose row will say why it cannot be read.
    }
  }
  std::set<os::Path> helpers;
  for (const auto& [file, text] : texts) {
    const std::string name = file.stem();
    if (is_script(file)) {
      const bool is_whole = RE2::PartialMatch(text, reads_input) && RE2::PartialMatch(text, prints);
      if (imported.contains(name) && !is_whole) helpers.insert(file);
    } else if (!has_entry_point(file, text)) {
      const RE2 mention("\\b" + RE2::QuoteMeta(name) + "\\b", RE2::Latin1);
      const auto uses_it = [&](const auto& other) {
        return has_entry_point(other.first, other.second) &&
               (have_one_author || RE2::PartialMatch(other.second, mention));
      };
      if (std::ranges::any_of(texts, uses_it)) helpers.insert(file);
    }
  }
  return helpers;
}

}  // namespace snakecheck::search
