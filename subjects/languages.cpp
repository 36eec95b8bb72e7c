#include "subjects/languages.h"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

namespace snakecheck {
namespace {

std::string extension_of(const os::Path& file) {
  std::string extension = file.extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension;
}

std::string way_forward(const os::Path& file) {
  const std::string extension = extension_of(file);
  const std::string name = os::join_command({file});
  if (extension == ".swift") {
    return fmt::format(
        "is Swift, which is not built for you: run `swiftc -O {} -o solution`, then give "
        "--cmd ./solution instead of the file",
        name);
  }
  if (extension == ".md" || extension == ".markdown") {
    return "is Markdown: copy the code block of one attempt into a file with its language's "
           "extension, such as solution.py, and give that file";
  }
  if (extension == ".ipynb") {
    return fmt::format(
        "is a notebook: run `jupyter nbconvert --to python {}`, keep one attempt in the .py file "
        "that it writes, and give that file",
        name);
  }
  std::string known;
  for (const Language& language : languages()) known += fmt::format(" {}", language.extensions[0]);
  return fmt::format("has none of the extensions{}: run anything else with --cmd", known);
}

}  // namespace

const Language* find_language(const os::Path& file) {
  for (const Language& language : languages()) {
    if (std::ranges::count(language.extensions, extension_of(file)) != 0) return &language;
  }
  return nullptr;
}

std::string tool_for(const os::Path& file, const std::string& chosen) {
  const Language* language = find_language(file);
  if (language == nullptr) throw InputError(file.string() + " " + way_forward(file));
  if (!chosen.empty()) {
    if (const std::optional<os::Path> tool = os::find_program(chosen)) return *tool;
    throw InputError("cannot use " + chosen + ": there is no such executable program");
  }
  for (const std::string_view name : {language->tool, language->other_tool}) {
    if (const std::optional<os::Path> tool = os::find_program(std::string(name))) return *tool;
  }
  throw InputError(fmt::format("{} is {}, which needs {}: install the package {}", file.string(),
                               language->name, language->tool, language->package));
}

const Language& language_of(const os::Path& file) {
  tool_for(file);
  return *find_language(file);
}

}  // namespace snakecheck
