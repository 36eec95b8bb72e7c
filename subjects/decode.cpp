#include "subjects/decode.h"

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
  const bool korean = decoded.encoding == "EUC-KR";
  icu::UnicodeString(bytes.data(), size, korean ? "windows-949" : decoded.encoding.c_str())
      .toUTF8String(decoded.text);
  if (korean) decoded.encoding = "CP949";
  return decoded;
}

}  // namespace snakecheck
