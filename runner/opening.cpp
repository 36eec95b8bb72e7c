#include "runner/opening.h"

#include <utility>

#include <fmt/format.h>

#include "os/messages.h"
#include "runner/excerpt.h"
#include "runner/languages.h"
#include "runner/machine.h"
#include "runner/other_files.h"
#include "runner/process_runner.h"
#include "runner/trouble.h"

namespace snakecheck {
namespace {

using Builder = Executable (*)(const Source&);

// A command may be in any language, so it gets the most that any does.
const Language kAnyLanguage{.name = {},
                            .extensions = {},
                            .tool = {},
                            .package = {},
                            .seconds = 5,
                            .mebibytes = 512,
                            .build = nullptr,
                            .time_factor = 3,
                            .memory_factor = 2};

os::Limits limits_of(const ProgramOptions& options, const Task& task, const Language& language) {
  JudgesLimits given = task.limits;
  if (given.has_allowances) {
    const JudgesLimits base;
    given.seconds = language.seconds + language.time_factor * (given.seconds - base.seconds);
    given.mebibytes =
        language.mebibytes + language.memory_factor * (given.mebibytes - base.mebibytes);
    // A runtime does not even start within the smallest limits, and judges do not hold it to them.
    given.mebibytes = std::max(given.mebibytes, language.mebibytes / 2);
  }
  return {options.seconds.value_or(given.seconds),
          options.memory_bytes.value_or(given.mebibytes * os::kMebibyte),
          options.output_bytes.value_or(given.output_mebibytes * os::kMebibyte),
          task.needs_whole_output};
}

TimeoutRules timeout_rules_of(const ProgramOptions& options, const Task& task,
                              const os::Limits& limits) {
  TimeoutRules rules{.allows_for_doubt = task.doubts_timeouts,
                     .is_limit_guessed = task.limits.is_guessed && !options.seconds};
  if (task.doubts_timeouts && !options.seconds && limits.seconds != task.limits.seconds) {
    rules.note = tr("That is the problem's {:g} s, with the judge's allowance for its language.",
                    task.limits.seconds);
  }
  return rules;
}

std::shared_future<Executable> ready(Executable executable) {
  std::promise<Executable> promise;
  promise.set_value(std::move(executable));
  return promise.get_future();
}

// Builds and runs a program that cannot be wrong. If it fails, throws InputError that says how.
Executable known_good(const Language& language, Builder builder, const BuildOptions& options,
                      const os::Limits& limits) {
  const Source source{std::string("known-good") + std::string(language.extensions.front()),
                      std::string(language.known_good),
                      {},
                      {options.tool, options.memory_bytes}};
  Executable executable = builder(source);
  const os::ScratchFolder scratch;
  const Environment environment;
  const WorkFolder folder(scratch.path(), executable.files, environment);
  const RunResult run = run_of(os::execute(folder.settle(executable.fresh), "", limits), limits);
  if (run.trouble == Verdict::pass && trimmed(run.output) == "9") return executable;
  throw InputError(fmt::format("{}\n{}", run.detail, abridged(run.output)));
}

// A failure becomes the note that the check was skipped.
Executable build_sanitized(const Language& language, const Source& source) {
  const char* stage =
      to_translate("Sanitizers do not work on this machine, so that check was skipped: {:.400}");
  try {
    known_good(language, language.build_sanitized, source.options, {.seconds = 5});
    stage = to_translate("It does not build under sanitizers, so that check was skipped: {:.400}");
    return language.build_sanitized(source);
  } catch (const InputError& error) {
    throw InputError(tr(stage, about_source(error.what(), source)));
  }
}

Executable build_traced(const Language& language, const Source& source) {
  try {
    return language.build_traced(source);
  } catch (const InputError& error) {
    throw InputError(
        tr("Its coverage cannot be measured: {:.400}", about_source(error.what(), source)));
  }
}

Executable build_watched(const Language& language, const Source& source) {
  try {
    return language.build_watched(source);
  } catch (const InputError& error) {
    throw InputError(
        tr("Its variables cannot be watched: {:.400}", about_source(error.what(), source)));
  }
}

std::string advice_on_tool(const Language& language, const os::Path& tool) {
  if (language.conda_package.empty()) return "";
  const bool is_outdated =
      tool.filename() == language.other_tool ||
      (!language.outdated_folder.empty() &&
       std::filesystem::canonical(tool).string().starts_with(language.outdated_folder));
  if (!is_outdated) return "";
  return fmt::format("\n{} knows only an old {}. For a current one, {}", tool.string(),
                     language.name, how_to_install(language));
}

// Builds the solution while the toolchain is being tried, since its failure comes first.
Arrangement arrange(const Source& source, const Language& language, const Task& task,
                    const os::Limits& limits) {
  std::future<Executable> built = std::async(std::launch::async, language.build, source);
  Executable good;
  try {
    good = known_good(language, language.build, source.options, limits);
  } catch (const InputError& error) {
    require_executable_cache();
    throw InputError(fmt::format(
        "{} does not work here, or not within these limits: even a program that only prints a "
        "number fails. That says nothing of {}.\n{}",
        source.options.tool, source.path.string(), error.what()));
  }
  try {
    Arrangement arranged{
        source, built.get(), {.links = task.links, .arguments = task.arguments}, good};
    if (task.sample) arranged = supply_other_files(arranged, language, task.sample(), limits);
    // Only a stand-in for its randomness can give each run in a server another seed.
    if (source.options.steered && !language.can_be_steered) {
      arranged.executable.server = arranged.executable.in_place = std::nullopt;
    }
    return arranged;
  } catch (const BuildError& error) {
    constexpr std::size_t kShownOfALog = 2500;  // Of each end.
    throw BuildError(fmt::format("{} does not build:\n{}{}", source.path.string(),
                                 abridged(about_source(error.what(), source), kShownOfALog),
                                 advice_on_tool(language, source.options.tool)));
  }
}

std::shared_future<Executable> start_sanitized(const Language& language, const Source& source,
                                               const ProgramOptions& options) {
  if (!options.sanitize || language.build_sanitized == nullptr) return {};
  return std::async(source.options.draft ? std::launch::deferred : std::launch::async,
                    build_sanitized, std::cref(language), source);
}

std::shared_ptr<Runner> runner_of(const Language& language, const Arrangement& arranged,
                                  const ProgramOptions& options, const os::Limits& limits,
                                  const TimeoutRules& timeouts,
                                  const std::shared_future<Executable>& sanitized) {
  std::shared_future<Executable> traced;
  if (language.build_traced != nullptr) {
    traced = std::async(std::launch::deferred, build_traced, std::cref(language), arranged.source);
  }
  std::shared_future<Executable> watched;
  if (language.build_watched != nullptr) {
    watched =
        std::async(std::launch::deferred, build_watched, std::cref(language), arranged.source);
  }
  const auto with_text = [&language, arranged, options, limits, timeouts](std::string text,
                                                                          bool draft) {
    Arrangement other = arranged;
    other.source.text = std::move(text);
    other.source.options.draft = draft;
    const std::shared_future<Executable> sanitized =
        start_sanitized(language, other.source, options);
    other.executable = language.build(other.source);
    TimeoutRules own_timeouts = timeouts;
    own_timeouts.run_quicker = nullptr;  // That would run the old text.
    std::shared_ptr<Runner> runner =
        runner_of(language, other, options, limits, own_timeouts, sanitized);
    if (!draft) return runner;
    // Drafts are many, and none is wanted again.
    return std::shared_ptr<Runner>(runner.get(),
                                   [runner, builds = other.executable.builds](Runner*) mutable {
                                     runner.reset();
                                     std::error_code ignored;
                                     for (const os::Path& folder : builds)
                                       std::filesystem::remove_all(folder, ignored);
                                   });
  };
  return std::make_shared<ProcessRunner>(
      ProcessRunner::Setup{.name = arranged.source.path,
                           .effort = {.cases = language.default_cases, .audits = language.audits},
                           .source = arranged.source,
                           .environment = arranged.environment,
                           .limits = limits,
                           .builds = {ready(arranged.executable), sanitized, traced, watched},
                           .with_text = with_text,
                           .known_good = arranged.known_good,
                           .timeouts = timeouts});
}

// Empty if the language has no quicker interpreter here. That is started only when it is first
// needed.
std::function<RunResult(std::string_view)> quicker_run(const Language& language,
                                                       Arrangement arranged,
                                                       const os::Limits& limits) {
  const std::optional<os::Path> tool = language.quicker_tool.empty()
                                           ? std::nullopt
                                           : os::find_program(std::string(language.quicker_tool));
  if (!tool) return {};
  arranged.source.options.tool = *tool;
  const std::shared_future<std::shared_ptr<Runner>> runner =
      std::async(std::launch::deferred, [&language, arranged, limits]() mutable {
        arranged.executable = language.build(arranged.source);
        return runner_of(language, arranged, {}, limits, {}, {});
      });
  return [runner](std::string_view input) {
    try {
      return runner.get()->run({input}, {.start = Start::fresh});
    } catch (const InputError&) {  // It lacks a module, or knows an older language.
      return RunResult{.trouble = Verdict::crash};
    }
  };
}

// A solution that is kept in the problem's own folder may use what lies beside it there.
Neighbourhood neighbourhood_of(const Source& source, const ProgramOptions& options,
                               const Task& task) {
  Neighbourhood neighbourhood = options.neighbourhood;
  std::error_code ignored;
  const os::Path own = std::filesystem::weakly_canonical(folder_of(source), ignored);
  for (const os::Path& path : task.puzzles_files) {
    const os::Path real = std::filesystem::canonical(path, ignored);
    if (!real.empty() && !os::lies_within(own, real)) neighbourhood.withheld.push_back(real);
  }
  return neighbourhood;
}

// Any word of a command may be the name of a file or a folder that it needs.
std::vector<os::Path> files_named_by(const os::Command& command) {
  std::vector<os::Path> files;
  for (const std::string& word : command.arguments) {
    if (!word.empty()) files.push_back(std::filesystem::absolute(word));
  }
  return files;
}

}  // namespace

std::shared_ptr<Runner> open_file(Source source, const ProgramOptions& options, const Task& task) {
  source.options.tool = tool_for(source.path, options.tool);
  const Language& language = *find_language(source.path);
  source.options.neighbourhood = neighbourhood_of(source, options, task);
  os::Limits limits = limits_of(options, task, language);
  source.options.memory_bytes = limits.memory_bytes;
  limits.memory_bytes += language.runtime_mebibytes * os::kMebibyte;

  std::shared_future<Executable> sanitized = start_sanitized(language, source, options);
  const Arrangement arranged = arrange(source, language, task, limits);
  if (arranged.source.text != source.text)
    sanitized = start_sanitized(language, arranged.source, options);
  TimeoutRules timeouts = timeout_rules_of(options, task, limits);
  if (task.doubts_timeouts && options.tool.empty())
    timeouts.run_quicker = quicker_run(language, arranged, limits);
  return runner_of(language, arranged, options, limits, timeouts, sanitized);
}

std::shared_ptr<Runner> open_command(const std::string& command, const ProgramOptions& options,
                                     const Task& task) {
  const Executable executable{
      {.arguments = os::split_command(command), .author = os::Author::user}};
  const std::string& program = executable.fresh.arguments.front();
  if (!os::find_program(program)) {
    throw InputError("cannot run " + program + ": there is no such executable program");
  }
  return std::make_shared<ProcessRunner>(ProcessRunner::Setup{
      .name = command,
      .effort = {.cases = 2500},
      .environment = {.users_own = true, .readable = files_named_by(executable.fresh)},
      .limits = limits_of(options, task, kAnyLanguage),
      .builds = {ready(executable)},
      .timeouts = timeout_rules_of(options, task, limits_of(options, task, kAnyLanguage))});
}

}  // namespace snakecheck
