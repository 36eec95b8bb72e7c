#include "os/own_files.h"

#include <algorithm>
#include <array>
#include <limits>

#include <re2/re2.h>

#include "os/errors.h"

namespace snakecheck::os {
namespace {

constexpr std::size_t kDigits = 16;

const RE2& seal_pattern() {
  static const RE2 pattern("snakecheck_seal_[0-9a-f]{16}", RE2::Latin1);
  return pattern;
}

std::string seal_for(std::string text) {
  RE2::GlobalReplace(&text, seal_pattern(), "");
  return std::string(kBlankSeal.substr(0, kBlankSeal.size() - kDigits)) +
         sha1(text).substr(0, kDigits);
}

// A report with no seal: one of release 56cc1d9 or earlier, or an lcov file. It is known by how it
// starts, and only a report of its own kind replaces it.
struct UnsealedReport {
  const char* pattern;
  std::string_view successors_start;
};

constexpr std::array<UnsealedReport, 4> kUnsealedReports{{
    {R"(\A<!DOCTYPE html>\n<html lang="\w+">\n<meta charset="utf-8">\n<meta name="viewport".*\n)"
     R"(<title>[^<]*</title>\n<style>\n:root \{ color-scheme: light; font: 15px/1.5 system-ui)",
     "<!DOCTYPE html>"},
    {R"(\A<\?xml version="1.0"\?>\n<testsuites name=.*\n  <testsuite .*\n    <properties>\n)"
     R"(      <property name="seed" value="\d+" />\n    </properties>\n)"
     R"(    <testcase classname="(props|check))",
     "<?xml"},
    {R"(\A# snakecheck: `.*`\n\n\d)", "# snakecheck"},
    {R"(\ATN:\nSF:)", "TN:\nSF:"},
}};

bool is_ours(const std::string& old, std::string_view bytes) {
  if (old.empty() || old == bytes) return true;
  if (RE2::PartialMatch(old, seal_pattern())) return old.find(seal_for(old)) != std::string::npos;
  return std::ranges::any_of(kUnsealedReports, [&](const UnsealedReport& kind) {
    return bytes.starts_with(kind.successors_start) &&
           RE2::PartialMatch(old, RE2(kind.pattern, RE2::Latin1));
  });
}

}  // namespace

std::string sealed(std::string text) {
  RE2::GlobalReplace(&text, RE2(std::string(kBlankSeal), RE2::Latin1), seal_for(text));
  return text;
}

void require_replaceable(const Path& path, std::string_view bytes) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  if (is_ours(read_file(path, std::numeric_limits<std::size_t>::max()), bytes)) return;
  throw InputError(path.string() +
                   " is there already, and is not as snakecheck wrote it: remove it, or choose "
                   "another name");
}

void write_own_file(const Path& path, std::string_view bytes) {
  require_replaceable(path, bytes);
  write_file(path, bytes);
}

void write_own_files(const Path& folder, const std::map<std::string, std::string>& files) {
  for (const auto& [name, bytes] : files) require_replaceable(folder / name, bytes);
  // Backwards, so that NAME.out is there before NAME.in.
  for (auto file = files.rbegin(); file != files.rend(); ++file) {
    write_file(folder / file->first, file->second);
  }
}

}  // namespace snakecheck::os
