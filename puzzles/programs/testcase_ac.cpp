// The layout of github.com/testcase-ac/testcase-ac: one folder, in which a file's name gives its
// job.
#include "puzzles/programs/definition.h"
#include "puzzles/programs/yaml.h"
#include "runner/languages.h"

namespace snakecheck::programs {
namespace {

search::TestFile test_at(const os::Path& input) {
  std::string name = input.filename();
  const std::size_t mark = name.find(".in");
  if (mark == std::string::npos) return {input};
  const os::Path answer = input.parent_path() / name.replace(mark, 3, ".out");
  return {input, std::filesystem::exists(answer) ? std::optional(answer) : std::nullopt};
}

void add_program(Definition& definition, const os::Path& file) {
  const std::string stem = file.stem();
  if (stem.starts_with("correct")) definition.references.push_back(read_source(file));
  if (stem.starts_with("generator")) definition.generators.push_back({read_source(file)});
  if (stem.starts_with("singlegen")) definition.fixed_generators.push_back(read_source(file));
  if (stem.starts_with("correct"))
    definition.solutions.push_back({file, "correct", {Verdict::pass}});
  if (stem.starts_with("rejected")) definition.solutions.push_back({file, "rejected"});
  if (stem == "validator") definition.validators.push_back(read_source(file));
  if (stem == "checker")
    definition.checkers = {{read_source(file), CheckerProgram::Convention::testcase_ac}};
}

void apply_metadata(Definition& definition, YAML::Node metadata, const os::Path& folder) {
  // The judge takes a limit of 0 for its default.
  if (const auto limit = metadata["timeLimitMs"] ? metadata["timeLimitMs"].as<double>() : 0;
      limit > 0)
    definition.limits.seconds = limit / 1000;
  if (metadata["memoryLimitMb"]) {
    const int limit = metadata["memoryLimitMb"].as<int>();
    definition.limits.mebibytes = limit > 0 ? limit : 1024;
  }
  definition.needs_checker = metadata["isSpecialJudge"].as<bool>(false);
  if (metadata["outputOnly"].as<bool>(false)) {
    throw InputError(folder.string() +
                     " is a problem with no input, so there is nothing to search");
  }
  for (Source* source : definition.programs()) {
    const bool wants_pypy =
        metadata["codes"][source->path.filename().string()].as<std::string>("") == "pypy3";
    if (wants_pypy && os::find_program("pypy3")) source->options.tool = "pypy3";
  }
}

}  // namespace

Definition read_testcase_ac_folder(const os::Path& folder) {
  Definition definition{.leniency = {.layout = search::Layout::baekjoon},
                        .limits = {.seconds = 2, .mebibytes = 256, .output_mebibytes = 80}};
  for (const os::Path& file : os::readable_entries_of(folder)) {
    if (!std::filesystem::is_regular_file(file)) continue;
    const std::string name = file.filename();
    const bool is_test = name.starts_with("testcase") || name.find(".in") != std::string::npos;
    if (find_language(file) != nullptr) {
      add_program(definition, file);
    } else if (is_test && name.find(".out") == std::string::npos) {
      definition.tests.push_back(test_at(file));
    }
  }
  read_yaml(folder / "metadata.yaml",
            [&](const YAML::Node& metadata) { apply_metadata(definition, metadata, folder); });
  return definition;
}

}  // namespace snakecheck::programs
