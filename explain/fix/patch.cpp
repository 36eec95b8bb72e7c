#include "explain/fix/patch.h"

#include <deque>
#include <map>

#include <re2/re2.h>

#include "common/encoding.h"
#include "os/execution.h"
#include "runner/decode.h"

namespace snakecheck::fix {
namespace {

// With their ends, whichever those are.
std::vector<std::string> lines_of(const std::string& text) {
  static const RE2 line("([^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+)", RE2::Latin1);
  std::vector<std::string> lines;
  re2::StringPiece rest(text);
  for (std::string one; RE2::Consume(&rest, line, &one);) lines.push_back(one);
  return lines;
}

std::string patched(const std::string& bytes, const std::string& before, const std::string& after) {
  const bool is_wide = is_utf16(bytes);
  const std::string wide = bytes.starts_with('\xFF') ? "UTF-16LE" : "UTF-16BE";
  std::string narrow = is_wide ? convert(bytes, wide, "UTF-8") : bytes;
  std::string result = std::string(narrow.starts_with(kUtf8Mark) ? kUtf8Mark : "");
  const std::vector<std::string> raw = lines_of(narrow.substr(result.size()));
  const std::vector<std::string> old = lines_of(before);
  std::map<std::string, std::deque<std::string>> kept;
  for (std::size_t i = 0; i < std::min(raw.size(), old.size()); ++i) kept[old[i]].push_back(raw[i]);
  const std::string encoding = decode(plain_text(bytes)).encoding;
  for (std::string line : lines_of(after)) {
    if (std::deque<std::string>& same = kept[line]; !same.empty()) {
      result += same.front();
      same.pop_front();
      continue;
    }
    if (raw.front().ends_with("\r\n") && line.ends_with('\n')) line.insert(line.size() - 1, "\r");
    result += convert(line, "UTF-8", encoding);
  }
  return is_wide ? convert(result, "UTF-8", wide) : result;
}

std::string diff_of(const std::string& before, const std::string& after, std::string name,
                    int context) {
  const os::ScratchFolder scratch;
  os::write_file(scratch.path() / "a", before);
  os::write_file(scratch.path() / "b", after);
  // `patch` takes a name with blanks only if a tab ends it.
  if (name.find(' ') != std::string::npos) name += '\t';
  const os::Command command{.arguments = {"diff", "--text", "-U" + std::to_string(context),
                                          "--label", name, "--label", name, "a", "b"},
                            .environment = {"LC_ALL=C"},
                            .folder = scratch.path(),
                            .access = {.readable = {scratch.path()}}};
  const os::Execution execution = os::execute(command, "", {.seconds = 30});
  if (execution.output.empty()) throw std::runtime_error("diff has failed: " + execution.errors);
  return execution.output;
}

}  // namespace

Patch patch_for(const Source& source, const std::string& text) {
  Patch patch{patched(source.bytes, source.text, text), "", {}};
  // Context that is not UTF-8 would not survive JSON or a terminal.
  const bool is_utf8 = convert(source.bytes, "UTF-8", "UTF-8") == source.bytes;
  patch.diff = diff_of(source.bytes, patch.bytes, source.path.filename(), is_utf8 ? 3 : 0);
  static const RE2 hunk(R"((?m)^@@ -(\d+)(,\d+)? )", RE2::Latin1);
  const std::string bare = diff_of(source.text, text, "text", 0);
  re2::StringPiece rest(bare);
  std::string length;
  for (int line = 0; RE2::FindAndConsume(&rest, hunk, &line, &length);) {
    const int count = length.empty() ? 1 : std::stoi(length.substr(1));
    for (int i = count == 0 ? 1 : 0; i < std::max(count, count == 0 ? 2 : 1); ++i)
      patch.lines.push_back(line + i);
  }
  patch.shown = diff_of(source.text, text, source.path.filename(), 3);
  return patch;
}

std::size_t changed_lines(const std::string& before, const std::string& after) {
  std::size_t changed = 0;
  std::size_t to_be_replaced = 0;
  for (const std::string& line : lines_of(before == after ? "" : bare_diff(before, after))) {
    if (line.find_first_not_of("+-{} \t\n") == std::string::npos || line.starts_with("+#include"))
      continue;
    if (line[0] == '@') to_be_replaced = 0;
    if (line[0] == '-') ++to_be_replaced;
    if (line[0] == '+' && to_be_replaced > 0) {
      --to_be_replaced;
    } else if (line[0] == '+' || line[0] == '-') {
      ++changed;
    }
  }
  return changed;
}

std::string bare_diff(const std::string& before, const std::string& after) {
  const std::string diff = diff_of(before, after, "text", 0);
  return diff.substr(diff.find("@@"));
}

}  // namespace snakecheck::fix
