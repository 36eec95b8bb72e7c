#include "runner/source.h"

#include <algorithm>
#include <sstream>

#include <re2/re2.h>

#include "common/encoding.h"
#include "os/errors.h"
#include "os/messages.h"
#include "runner/decode.h"

namespace snakecheck {

Source read_source(const os::Path& path) {
  constexpr std::size_t kMostBytes = std::size_t{8} << 20;
  const std::string bytes = os::read_file(path, kMostBytes + 1);
  if (bytes.size() > kMostBytes) {
    throw InputError(path.string() + " is over 8 MiB, which is too large for a solution's source");
  }
  if (plain_text(bytes).find('\0') < 4096)
    throw InputError(path.string() + " is a binary file, not source code");
  const Decoded decoded = decode(plain_text(bytes));
  Source source{path, decoded.text, {}, {}, bytes};
  if (is_utf16(bytes)) {
    source.notices.emplace_back(tr("The file is UTF-16. It was converted; a judge expects UTF-8."));
  }
  if (bytes.starts_with(kUtf8Mark) && path.extension() == ".java") {
    source.notices.emplace_back(
        tr("The file starts with a BOM, which javac rejects. It was dropped."));
  }
  if (decoded.encoding != "UTF-8") {
    source.notices.push_back(
        tr("The file is not UTF-8, and was read as {}. A judge expects UTF-8.", decoded.encoding));
  }
  return source;
}

std::string about_source(std::string text, const Source& source) {
  static const RE2 copy(R"((?:[^\s"'(]*/)?\b)" + kCopyName + R"(\.\w+)", RE2::Latin1);
  std::string name = source.path.filename();
  RE2::GlobalReplace(&name, RE2(R"(\\)", RE2::Latin1), R"(\\\\)");
  RE2::GlobalReplace(&text, copy, name);
  return text;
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
