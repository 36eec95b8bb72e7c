#include "runner/decode.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace snakecheck {

// ICU ranks the encodings that the bytes could be in, and the best of the two that solutions come
// in is taken. Its very best guess for a program with a few Korean words is English, in Latin-1.
Decoded decode(std::string_view bytes) {
  const auto size = static_cast<int>(bytes.size());
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), size, &status);
  int count = 0;
  const UCharsetMatch** ranked = ucsdet_detectAll(detector.getAlias(), &count, &status);
  Decoded decoded{"", "ISO-8859-1"};
  while (count-- > 0) {
    const std::string_view name = ucsdet_getName(ranked[count], &status);
    if (name == "UTF-8" || name == "EUC-KR") decoded.encoding = name;
  }
  if (decoded.encoding == "EUC-KR") decoded.encoding = "CP949";
  decoded.text = convert(bytes, decoded.encoding, "UTF-8");
  return decoded;
}

std::string convert(std::string_view bytes, const std::string& from, const std::string& to) {
  // To ICU, CP949 is a code page of IBM's.
  const auto name = [](const std::string& encoding) {
    return encoding == "CP949" ? "windows-949" : encoding.c_str();
  };
  const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), name(from));
  std::string converted(4 * text.length() + 4, '\0');
  converted.resize(text.extract(0, text.length(), converted.data(), converted.size(), name(to)));
  return converted;
}

}  // namespace snakecheck
