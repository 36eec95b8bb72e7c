#include "puzzles/programs/definition.h"

#include <re2/re2.h>

#include "os/errors.h"

namespace snakecheck::programs {
namespace {

bool includes_testlib(const Source& source) {
  static const RE2 includes_it(R"(#\s*include\s*["<]testlib\.h[">])");
  return RE2::PartialMatch(source.text, includes_it);
}

std::optional<os::Path> testlib_near(const os::Path& program) {
  for (os::Path folder = std::filesystem::weakly_canonical(std::filesystem::absolute(program));
       folder != folder.root_path();) {
    folder = folder.parent_path();
    for (const char* below : {"", "testlib", "include", "third_party/testlib"}) {
      const os::Path header = folder / below / "testlib.h";
      std::error_code ignored;
      if (std::filesystem::is_regular_file(header, ignored)) return header;
    }
  }
  return std::nullopt;
}

}  // namespace

const Source* Definition::backwards_validator() const {
  const auto found = std::ranges::find_if(validators, includes_testlib);
  return found == validators.end() ? nullptr : &*found;
}

std::vector<Source*> Definition::programs() {
  std::vector<Source*> all;
  for (Source& reference : references) all.push_back(&reference);
  for (CheckerProgram& checker : checkers) all.push_back(&checker.source);
  for (GeneratorProgram& generator : generators) all.push_back(&generator.source);
  for (std::vector<Source>* group : {&fixed_generators, &validators}) {
    for (Source& source : *group) all.push_back(&source);
  }
  return all;
}

std::vector<Source> Definition::programs() const {
  Definition copy = *this;
  std::vector<Source> all;
  for (const Source* source : copy.programs()) all.push_back(*source);
  return all;
}

Definition read_problem_folder(const os::Path& folder) {
  namespace fs = std::filesystem;
  if (!fs::is_directory(folder)) throw InputError(folder.string() + " is not a folder");
  const bool is_kattis = fs::exists(folder / "problem.yaml") || fs::exists(folder / "data");
  Definition definition = is_kattis ? read_kattis_package(folder) : read_testcase_ac_folder(folder);
  definition.identity = fs::canonical(folder);
  definition.name = definition.identity.filename();
  definition.references_are_accepted = true;
  sort_tests(definition);
  return definition;
}

void sort_tests(Definition& definition) {
  std::ranges::stable_sort(definition.tests, {}, [](const search::TestFile& test) {
    return std::pair(!test.is_sample(), std::filesystem::file_size(test.input));
  });
}

void supply_testlib(Definition& definition, const std::optional<os::Path>& chosen) {
  for (Source* source : definition.programs()) {
    if (!includes_testlib(*source)) continue;
    std::optional<os::Path> header = chosen ? chosen : testlib_near(source->path);
    if (header && std::filesystem::is_directory(*header)) *header /= "testlib.h";
    if (header) source->options.testlib = read_source(*header).text;
  }
}

}  // namespace snakecheck::programs
