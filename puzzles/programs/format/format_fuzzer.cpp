// Any text is a format or a clear mistake, and any input fits it or has a line that does not. A
// zero byte parts the two.
#include <cstdlib>

#include "os/errors.h"
#include "puzzles/programs/format/reader.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const std::string_view all(bytes, size);
  const std::string_view text = all.substr(0, all.find('\0'));
  try {
    const auto format = snakecheck::programs::parse_format(std::string(text));
    const auto misfit = misfit_of(format, all.substr(std::min(text.size() + 1, size)));
    if (misfit && !misfit->starts_with("line ")) std::abort();
  } catch (const snakecheck::InputError& error) {
    if (!std::string_view(error.what()).starts_with("--format, line ")) std::abort();
  }
  return 0;
}
