// Kattis's problem package, in the legacy format and in that of 2025-09.
#include <algorithm>
#include <set>
#include <sstream>

#include <re2/re2.h>

#include "os/messages.h"
#include "os/walk.h"
#include "puzzles/programs/definition.h"
#include "puzzles/programs/yaml.h"
#include "runner/languages.h"

namespace snakecheck::programs {
namespace {

bool is_runnable(const os::Path& file) {
  const Language* language = find_language(file);
  return language != nullptr && (os::find_program(std::string(language->tool)) ||
                                 os::find_program(std::string(language->other_tool)));
}

// A program is a file, or a folder. Of a folder's files, we start the one with `main` in it.
std::optional<os::Path> main_file_of(const os::Path& program) {
  std::vector<os::Path> files =
      std::filesystem::is_directory(program) ? os::files_below(program) : std::vector{program};
  std::erase_if(files, [](const os::Path& file) { return !is_runnable(file); });
  if (files.empty()) return std::nullopt;
  const auto main = std::ranges::find_if(files, [](const os::Path& file) {
    return RE2::PartialMatch(read_source(file).text, R"(\bmain\s*\(|__main__)");
  });
  return main == files.end() ? files.front() : *main;
}

std::vector<os::Path> programs_in(const os::Path& folder) {
  std::vector<os::Path> files;
  for (const os::Path& entry : os::readable_entries_of(folder)) {
    if (const std::optional<os::Path> file = main_file_of(entry)) files.push_back(*file);
  }
  return files;
}

void add_programs(Definition& definition, const os::Path& folder) {
  std::vector<os::Path> accepted = programs_in(folder / "submissions/accepted");
  // The quickest language first, since the oracle runs on every case.
  std::ranges::stable_sort(accepted, {},
                           [](const os::Path& file) { return find_language(file)->seconds; });
  if (!accepted.empty()) definition.oracle = read_source(accepted.front());
  for (const char* kind : {"wrong_answer", "run_time_error", "time_limit_exceeded", "rejected"}) {
    std::ranges::move(programs_in(folder / "submissions" / kind),
                      std::back_inserter(definition.wrong_solutions));
  }
  for (const char* name : {"input_validators", "input_format_validators"}) {
    const std::vector<os::Path> validators = programs_in(folder / name);
    for (const os::Path& file : validators) definition.validators.push_back(read_source(file));
    if (validators.size() == os::entries_of(folder / name).size()) continue;
    definition.notes.push_back(
        tr("Some input validators of the package are in no language that runs here, and were "
           "skipped."));
  }
}

std::vector<os::Path> files_in(const os::Path& folder) {
  const os::Walk walk = os::walk(folder);
  if (!walk.unreadable.empty())
    throw InputError(walk.unreadable.front().string() + " cannot be read");
  return walk.files;
}

void add_tests(Definition& definition, const os::Path& folder) {
  for (const char* group : {"data/sample", "data/secret"}) {
    for (const os::Path& file : files_in(folder / group)) {
      if (file.extension() != ".in") continue;
      const os::Path answer = os::Path(file).replace_extension(".ans");
      definition.tests.push_back(
          {file, std::filesystem::exists(answer) ? std::optional(answer) : std::nullopt});
    }
  }
}

// A string of words in the legacy format, and a list in the newer one.
void add_words(os::Arguments& words, const YAML::Node& node) {
  if (!node || node.IsNull()) return;
  if (node.IsSequence()) {
    for (const YAML::Node& word : node) words.push_back(word.as<std::string>());
    return;
  }
  std::istringstream text(node.as<std::string>());
  for (std::string word; text >> word;) words.push_back(word);
}

void add_flags_of_groups(Definition& definition, const os::Path& data, os::Arguments& flags) {
  std::set<os::Arguments> different;
  for (const os::Path& file : files_in(data)) {
    if (file.filename() != "testdata.yaml" && file.filename() != "test_group.yaml") continue;
    os::Arguments own;
    read_yaml(file, [&](YAML::Node settings) {
      add_words(own, settings["output_validator_flags"]);
      add_words(own, settings["output_validator_args"]);
    });
    if (!own.empty() && different.insert(own).second)
      flags.insert(flags.end(), own.begin(), own.end());
  }
  if (different.size() > 1)
    definition.notes.push_back(
        tr("Its test groups have output flags of their own, which were applied to all tests."));
}

// The flags of Kattis's default output validator.
search::Leniency leniency_of(const os::Arguments& flags) {
  search::Leniency leniency{.ignores_case = std::ranges::count(flags, "case_sensitive") == 0};
  for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
    const double value = std::atof(flags[i + 1].c_str());
    const bool is_both = flags[i] == "float_tolerance";
    if (is_both || flags[i] == "float_absolute_tolerance") leniency.absolute = value;
    if (is_both || flags[i] == "float_relative_tolerance") leniency.relative = value;
  }
  return leniency;
}

void add_checker(Definition& definition, const os::Path& folder, const os::Arguments& flags) {
  for (const os::Path& place : {folder / "output_validator", folder / "output_validators"}) {
    if (os::entries_of(place).empty()) continue;
    const std::optional<os::Path> file = main_file_of(place);
    if (!file) throw InputError(place.string() + " holds no program that can run here");
    definition.checker =
        CheckerProgram{read_source(*file), CheckerProgram::Convention::kattis, flags};
  }
}

// The legacy format has no time limit of its own, so each judge keeps it in a file.
std::optional<double> time_limit_beside(const os::Path& folder) {
  double seconds = 0;
  const auto has = [&](const char* name, const char* pattern) {
    return RE2::PartialMatch(os::try_read_file(folder / name).value_or(""), pattern, &seconds);
  };
  const bool is_found = has(".timelimit", R"(([\d.]+))") ||
                        has("domjudge-problem.ini", R"(timelimit\s*=\s*['"]?([\d.]+))");
  return is_found ? std::optional(seconds) : std::nullopt;
}

}  // namespace

Definition read_kattis_package(const os::Path& folder) {
  Definition definition{};
  definition.limits = {.seconds = time_limit_beside(folder).value_or(definition.limits.seconds),
                       .mebibytes = 2048,
                       .has_allowances = false};
  os::Arguments flags;
  os::Arguments kinds;
  read_yaml(folder / "problem.yaml", [&](YAML::Node settings) {
    YAML::Node limits = settings["limits"];
    if (limits["time_limit"]) definition.limits.seconds = limits["time_limit"].as<double>();
    if (limits["memory"]) definition.limits.mebibytes = limits["memory"].as<int>();
    add_words(flags, settings["validator_flags"]);
    add_words(kinds, settings["validation"]);
    add_words(kinds, settings["type"]);
  });
  add_flags_of_groups(definition, folder / "data", flags);
  for (const std::string& kind : kinds) {
    if (kind != "interactive" && kind != "multi-pass") continue;
    throw InputError(folder.string() + " is " + kind +
                     ", and only a problem that is run once on a file can be checked");
  }
  definition.leniency = leniency_of(flags);
  add_programs(definition, folder);
  add_tests(definition, folder);
  add_checker(definition, folder, flags);
  return definition;
}

}  // namespace snakecheck::programs
