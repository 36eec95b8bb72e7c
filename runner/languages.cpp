#include "runner/languages.h"

#include <algorithm>
#include <cctype>
#include <sstream>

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

std::optional<os::Path> current_tool_of(const Language& language) {
  if (language.outdated_folder.empty() || std::getenv("PATH") == nullptr) return std::nullopt;
  std::istringstream folders(std::getenv("PATH"));
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::optional<os::Path> tool = os::find_program(os::Path(folder) / language.tool);
    if (tool && !std::filesystem::canonical(*tool).string().starts_with(language.outdated_folder))
      return tool;
  }
  return std::nullopt;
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
  if (const std::optional<os::Path> current = current_tool_of(*language)) return *current;
  for (const std::string_view name : {language->tool, language->other_tool}) {
    if (const std::optional<os::Path> tool = os::find_program(std::string(name))) return *tool;
  }
  const std::string remedy = language->conda_package.empty()
                                 ? fmt::format("install the package {}", language->package)
                                 : how_to_install(*language);
  throw InputError(fmt::format("{} is {}, which needs {}: {}", file.string(), language->name,
                               language->tool, remedy));
}

std::string how_to_install(const Language& language) {
  return fmt::format(
      "run `micromamba create -y -p ~/{0} -c conda-forge {0} && export PATH=~/{0}/{1}:$PATH`",
      language.conda_package, language.tool == "dotnet" ? "lib/dotnet" : "bin");
}

const Language& language_of(const os::Path& file) {
  tool_for(file);
  return *find_language(file);
}

}  // namespace snakecheck
