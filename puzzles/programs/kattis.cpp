// Kattis's problem package, in the legacy format and in that of 2025-09.
#include <algorithm>
#include <sstream>

#include <boost/algorithm/string/replace.hpp>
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
    return file.filename() == "__main__.py" ||
           RE2::PartialMatch(read_source(file).text, R"(\bmain\s*\(|__main__)");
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
  for (const os::Path& file : accepted) definition.references.push_back(read_source(file));
  using enum Verdict;
  const std::vector<search::FiledSolution> kinds{
      {{}, "accepted", {pass}},
      {{}, "wrong_answer", {wrong_answer, bad_output}},
      {{}, "run_time_error", {crash, memory_limit, undefined_behavior}},
      {{}, "time_limit_exceeded", {timeout}},
      {{}, "rejected"}};
  for (const search::FiledSolution& kind : kinds) {
    for (const os::Path& file : programs_in(folder / "submissions" / kind.filed_under))
      definition.solutions.emplace_back(kind).file = file;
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

[[noreturn]] void refuse(const os::Path& place, const std::string& feature) {
  throw InputError(place.string() + " " + feature + ", which snakecheck does not support");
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

// A test has those of the nearest group above it that gives them, unless it has its own.
struct Flags {
  os::Arguments output{};
  os::Arguments input{};

  friend bool operator==(const Flags&, const Flags&) = default;
};

void apply_settings(const os::Path& file, Flags& flags) {
  read_yaml(file, [&](YAML::Node settings) {
    if (settings["args"] && settings["args"].size() > 0) refuse(file, "gives a solution `args`");
    for (const auto& [kind, words] :
         {std::pair{"output", &flags.output}, {"input", &flags.input}}) {
      for (const char* ending : {"_validator_flags", "_validator_args"}) {
        const YAML::Node given = settings[kind + std::string(ending)];
        if (!given) continue;
        if (given.IsMap()) refuse(file, "has flags for each input validator");
        words->clear();
        add_words(*words, given);
      }
    }
  });
}

Flags flags_of_group(const os::Path& group, const os::Path& data) {
  Flags flags = group == data ? Flags{} : flags_of_group(group.parent_path(), data);
  for (const char* name : {"testdata.yaml", "test_group.yaml"}) apply_settings(group / name, flags);
  return flags;
}

// `common` are the flags that problem.yaml gives every output validator.
void add_tests(Definition& definition, const os::Path& data, const os::Arguments& common) {
  std::vector<Flags> all;
  for (const char* group : {"sample", "secret"}) {
    for (const os::Path& file : files_in(data / group)) {
      if (file.extension() != ".in") continue;
      const auto beside = [&](const char* ending) {
        return os::Path(file).replace_extension(ending);
      };
      if (std::filesystem::exists(beside(".files"))) refuse(file, "comes with `.files`");
      Flags& flags = all.emplace_back(flags_of_group(file.parent_path(), data));
      apply_settings(beside(".yaml"), flags);
      flags.output.insert(flags.output.begin(), common.begin(), common.end());
      definition.tests.push_back({file, beside(".ans"), flags.output});
      if (!std::filesystem::exists(beside(".ans"))) definition.tests.back().answer.reset();
    }
  }
  definition.checker_flags = all.empty() ? common : all.back().output;
  definition.validator_flags = all.empty() ? os::Arguments() : all.back().input;
  // An edited test belongs to no group, so nobody could say which flags it has.
  if (std::ranges::adjacent_find(all, std::not_equal_to()) != all.end())
    definition.validators.clear();
}

void add_checkers(Definition& definition, const os::Path& folder) {
  std::vector<os::Path> places = os::entries_of(folder / "output_validators");
  if (!os::entries_of(folder / "output_validator").empty()) places = {folder / "output_validator"};
  for (const os::Path& place : places) {
    const std::optional<os::Path> file = main_file_of(place);
    if (file)
      definition.checkers.push_back({read_source(*file), CheckerProgram::Convention::kattis});
    // A header may lie beside the programs.
    if (!file && (place.extension() != ".h" || places.size() == 1)) {
      throw InputError(place.string() + " holds no program that can run here");
    }
  }
}

void put_constants(Definition& definition, const YAML::Node& constants) {
  const auto put = [&](const std::string& name, const YAML::Node& value) {
    for (Source* source : definition.programs()) {
      boost::replace_all(source->text, "{{" + name + "}}", value.as<std::string>());
    }
  };
  for (const auto& constant : constants) {
    const auto name = constant.first.as<std::string>();
    const YAML::Node value = constant.second.IsMap() ? constant.second["value"] : constant.second;
    put(name, value);
    put(name + ".value", value);
    if (!constant.second.IsMap()) continue;
    for (const auto& variant : constant.second)
      put(name + "." + variant.first.as<std::string>(), variant.second);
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

void set_limits(Definition& definition, const os::Path& folder, YAML::Node settings) {
  YAML::Node limits = settings["limits"];
  const auto number = [](const YAML::Node& node, double otherwise) {
    return node ? node.as<double>() : otherwise;
  };
  definition.limits = {
      .seconds = number(limits["time_limit"], time_limit_beside(folder).value_or(0)),
      .mebibytes = static_cast<int>(number(limits["memory"], 2048)),
      .has_allowances = false,
      .output_mebibytes = static_cast<int>(number(limits["output"], 8))};
  if (definition.limits.seconds > 0) return;
  const bool is_legacy =
      settings["problem_format_version"].as<std::string>("legacy").starts_with("legacy");
  definition.derived_limit = {is_legacy ? number(limits["time_multiplier"], 5)
                                        : number(limits["time_multipliers"]["ac_to_time_limit"], 2),
                              number(limits["time_resolution"], 1)};
}

void require_supported(const os::Path& folder, YAML::Node settings) {
  os::Arguments kinds;
  add_words(kinds, settings["validation"]);
  add_words(kinds, settings["type"]);
  for (const std::string& kind : kinds) {
    if (kind == "interactive" || kind == "multi-pass" || kind == "submit-answer")
      refuse(folder, "is " + kind);
  }
  if (!os::files_below(folder / "include").empty())
    refuse(folder, "adds the files of include/ to a solution");
  if (std::filesystem::exists(folder / "generators/generators.yaml") &&
      os::files_below(folder / "data/secret").empty()) {
    refuse(folder, "has tests that are yet to be made from generators/generators.yaml");
  }
}

}  // namespace

search::Leniency kattis_leniency(const os::Arguments& flags) {
  const auto has = [&](const char* flag) { return std::ranges::count(flags, flag) > 0; };
  search::Leniency leniency{
      .ignores_case = !has("case_sensitive"),
      .layout = has("space_change_sensitive") ? search::Layout::exact : search::Layout::ignored};
  for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
    const double value = std::atof(flags[i + 1].c_str());
    const bool is_both = flags[i] == "float_tolerance";
    if (is_both || flags[i] == "float_absolute_tolerance") leniency.absolute = value;
    if (is_both || flags[i] == "float_relative_tolerance") leniency.relative = value;
  }
  return leniency;
}

Definition read_kattis_package(const os::Path& folder) {
  Definition definition{};
  read_yaml(folder / "problem.yaml", [&](YAML::Node settings) {
    require_supported(folder, settings);
    set_limits(definition, folder, settings);
    os::Arguments flags;
    add_words(flags, settings["validator_flags"]);
    os::Arguments types;
    add_words(types, settings["type"]);
    if (std::ranges::count(types, "scoring") > 0) definition.objective = Objective::maximum;
    for (const char* name : {"scoring", "grading"}) {
      if (settings[name]["objective"].as<std::string>("") == "min")
        definition.objective = Objective::minimum;
    }
    add_programs(definition, folder);
    add_tests(definition, folder / "data", flags);
    add_checkers(definition, folder);
    put_constants(definition, settings["constants"]);
  });
  return definition;
}

}  // namespace snakecheck::programs
