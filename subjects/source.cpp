#include "subjects/source.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <sstream>

#include <re2/re2.h>

#include "core/encoding.h"
#include "os/errors.h"

namespace snakecheck {
namespace {

constexpr std::size_t kMaxSourceBytes = std::size_t{8} << 20;

std::optional<std::string> decoded(std::string bytes, const char* encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left != 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace

Source read_source(const os::Path& path) {
  const std::string bytes = os::read_file(path, kMaxSourceBytes + 1);
  if (bytes.size() > kMaxSourceBytes) {
    throw InputError(path.string() + " is over 8 MiB, which is too large for a solution's source");
  }
  Source source{path, plain_text(bytes), {}};
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    source.notices.emplace_back("The file is UTF-16. It was converted; a judge expects UTF-8.");
  }
  if (bytes.starts_with("\xEF\xBB\xBF") && path.extension() == ".java") {
    source.notices.emplace_back("The file starts with a BOM, which javac rejects. It was dropped.");
  }
  if (decoded(source.text, "UTF-8")) return source;
  for (const char* encoding : {"CP949", "ISO-8859-1"}) {
    if (const std::optional<std::string> text = decoded(source.text, encoding)) {
      source.text = *text;
      source.notices.push_back(std::string("The file is not UTF-8, and was read as ") + encoding +
                               ". A judge expects UTF-8.");
      break;
    }
  }
  return source;
}

std::optional<Source> with_standard_streams(Source source) {
  // A string that ends like a data file or is a usual name for one, with any folder put before it.
  static const RE2 file_name(
      R"re((__dirname\s*\+\s*|__dirname,\s*)?)re"
      R"re((["'`])([^"'`\n]*\.(?i:txt|in|inp|dat|out)|(?:[^"'`\n]*/)?input\d*)["'`])re");
  static const RE2 for_output(R"((?i)out[^/\\]*$)");
  std::string text;
  std::string input_name;
  std::string output_name;
  re2::StringPiece rest(source.text);
  std::array<re2::StringPiece, 4> parts;
  while (file_name.Match(rest, 0, rest.size(), RE2::UNANCHORED, parts.data(), parts.size())) {
    const bool output = RE2::PartialMatch(parts[3], for_output);
    std::string& name = output ? output_name : input_name;
    if (name.empty()) name = std::string(parts[3]);
    text.append(rest.data(), parts[0].data());
    text += std::string(parts[2]) + (output ? "/dev/stdout" : "/dev/stdin") + std::string(parts[2]);
    rest.remove_prefix(parts[0].data() + parts[0].size() - rest.data());
  }
  if (input_name.empty() && output_name.empty()) return std::nullopt;
  source.text = text + std::string(rest);
  if (!input_name.empty()) {
    source.notices.push_back(
        "It reads the file " + input_name +
        ", so it was given each case there. A judge gives standard input only.");
  }
  if (!output_name.empty()) {
    source.notices.push_back("What it writes to the file " + output_name +
                             " was taken as its answer. A judge reads standard output only.");
  }
  return source;
}

std::string line_of(const Source& source, int number) {
  std::istringstream lines(source.text);
  std::string line;
  for (int i = 0; i < number; ++i) {
    if (!std::getline(lines, line)) return "";
  }
  return line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 200);
}

}  // namespace snakecheck
