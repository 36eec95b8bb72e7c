#include "subjects/program.h"

#include <algorithm>
#include <future>
#include <utility>

#include <fmt/core.h>
#include <re2/re2.h>

#include "core/text.h"
#include "oracle/judge.h"
#include "os/server_pool.h"
#include "subjects/languages.h"
#include "subjects/response.h"

namespace snakecheck {
namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// Makes a message speak of the user's file, not of the copy in the cache.
std::string about_source(std::string text, const Source& source) {
  static const RE2 copy(R"((?:/[^\s"'(]*/)?\bsolution\.(?:cpp|cjs|mjs|py|rs|c)\b)", RE2::Latin1);
  static const RE2 javac_place(R"((?m)^[^\s/:]+\.java(:\d+: ))", RE2::Latin1);
  const std::string name = replaced(source.path.filename(), "\\", "\\\\");
  RE2::GlobalReplace(&text, copy, name);
  RE2::GlobalReplace(&text, javac_place, name + "\\1");
  return text;
}

// Runs one executable. The trials that are made of it share it, and keep it alive.
class Runner {
 public:
  Runner(Executable executable, Source source, bool sandbox, bool sanitized)
      : source_(std::move(source)), file_name_(executable.file_name), sanitized_(sanitized) {
    fresh_ = settled(std::move(executable.fresh), sandbox);
    if (executable.server) pool_.emplace(settled(*executable.server, sandbox));
    if (sandbox) {
      const os::Execution probe = os::execute(settled({{"true"}}, true), "", {.seconds = 10});
      if (!probe.succeeded()) throw InputError("the sandbox does not start: " + probe.errors);
    }
  }

  bool has_server() const { return pool_.has_value(); }

  Response run(const Case& game, const os::Limits& limits, bool warm) {
    const std::string input = write_case(game);
    std::optional<os::Execution> execution;
    if (warm && pool_) execution = pool_->execute(input, limits);
    if (!execution) execution = os::execute(fresh_, input, limits);
    Response response = sanitized_ ? complaint_of(*execution) : response_of(*execution, limits);
    if (!source_.path.empty())
      response.detail = about_source(replaced(response.detail, "(" + file_name_ + ":",
                                              "(" + source_.path.filename().string() + ":"),
                                     source_);
    return response;
  }

 private:
  os::Command settled(os::Command command, bool sandbox) const {
    const std::string scratch = scratch_.path();
    // A command may name files relative to where it was typed.
    command.folder = source_.path.empty() ? std::filesystem::current_path() : scratch_.path();
    command.environment.push_back("TMPDIR=" + scratch);
    if (!sandbox) return command;
    if (!os::find_program("bwrap")) {
      throw InputError("--sandbox needs bwrap: install the package bubblewrap");
    }
    // An empty /run hides the sockets of the machine's services.
    command.arguments.insert(command.arguments.begin(), {"bwrap",
                                                         "--ro-bind",
                                                         "/",
                                                         "/",
                                                         "--dev",
                                                         "/dev",
                                                         "--proc",
                                                         "/proc",
                                                         "--tmpfs",
                                                         "/run",
                                                         "--bind",
                                                         scratch,
                                                         scratch,
                                                         "--remount-ro",
                                                         "/run",
                                                         "--remount-ro",
                                                         "/dev",
                                                         "--unshare-all",
                                                         "--die-with-parent",
                                                         "--new-session",
                                                         "--cap-drop",
                                                         "ALL",
                                                         "--"});
    return command;
  }

  Response complaint_of(const os::Execution& execution) const {
    const std::string complaint = sanitizer_complaint(execution.errors);
    if (complaint.empty() || complaint.ends_with("ABRT")) return {};  // abort() is defined.
    Response response{.trouble = Verdict::undefined_behavior, .detail = complaint};
    int line = 0;
    if (RE2::PartialMatch(execution.errors, RE2(RE2::QuoteMeta(file_name_) + R"(:(\d+))"), &line)) {
      response.detail =
          fmt::format("{}:{}: {}\n    {}", file_name_, line, complaint, line_of(source_, line));
    }
    return response;
  }

  Source source_;
  std::string file_name_;
  bool sanitized_;
  os::ScratchFolder scratch_;
  os::Command fresh_;
  std::optional<os::ServerPool> pool_;
};

Trial answer_trial(const Subject& subject) {
  return [subject](const Case& game) {
    auto [judgement, expected] = compare(subject, game);
    const std::string& output = judgement.actual;
    if (judgement.verdict == Verdict::bad_output &&
        output.substr(output.find_last_of(" \t\n") + 1) == std::to_string(expected.end_time)) {
      judgement.detail += "; the last token is the right answer, so remove the debug prints";
    }
    return judgement;
  };
}

Trial sanitizer_trial(const Subject& subject) {
  return [subject](const Case& game) {
    const Response response = subject.run(game);
    return Judgement{response.trouble, "", response.detail};
  };
}

Contender contender_of(const std::string& name, const std::shared_ptr<Runner>& runner,
                       const os::Limits& limits, Trial (*judged)(const Subject&)) {
  const auto trial = [&](double seconds, bool warm) {
    os::Limits own = limits;
    own.seconds = seconds;
    return judged({name, [=](const Case& game) { return runner->run(game, own, warm); }});
  };
  const auto part = [&](double share) { return std::min(limits.seconds, share); };
  const Trial fresh = trial(limits.seconds, false);
  Contender cold{name, fresh, trial(part(std::max(0.25, limits.seconds / 4)), false), fresh};
  if (!runner->has_server()) return cold;
  return {.name = name,
          .quick = trial(limits.seconds, true),
          .hurried = trial(part(std::max(0.1, limits.seconds / 15)), true),
          .fresh = fresh,
          .cold = std::make_shared<Contender>(cold)};
}

os::Limits limits_of(const ProgramOptions& options, double seconds, int mebibytes) {
  return {options.seconds.value_or(seconds),
          options.memory_bytes.value_or(mebibytes * os::kMebibyte),
          options.output_bytes.value_or(os::Limits{}.output_bytes)};
}

Contender build_contender(const Source& source, const Language& language,
                          const ProgramOptions& options) {
  std::future<Executable> sanitized;
  if (options.sanitize && language.build_sanitized != nullptr) {
    sanitized = std::async(std::launch::async, language.build_sanitized, source);
  }
  const Executable executable = language.build(source);
  const os::Limits limits = limits_of(options, language.seconds, language.mebibytes);
  Contender contender = contender_of(
      source.path, std::make_shared<Runner>(executable, source, options.sandbox, false), limits,
      answer_trial);
  contender.notices = source.notices;
  contender.notices.insert(contender.notices.end(), executable.notices.begin(),
                           executable.notices.end());
  if (!sanitized.valid()) return contender;
  try {
    const auto runner = std::make_shared<Runner>(sanitized.get(), source, options.sandbox, true);
    contender.sanitized = std::make_shared<Contender>(contender_of(
        source.path, runner, {10 * limits.seconds, 8 * limits.memory_bytes}, sanitizer_trial));
  } catch (const BuildError&) {
    contender.notices.emplace_back("It does not build under sanitizers: that check was skipped.");
  }
  return contender;
}

}  // namespace

Contender program_contender(const os::Path& file, const ProgramOptions& options) {
  const Source source = read_source(file);
  const Language& language = language_of(file);
  try {
    Contender plain = build_contender(source, language, options);
    // A file name in the source may well be unused, so it is replaced only where that helps.
    const std::optional<Source> redirected = with_standard_streams(source);
    if (!redirected) return plain;
    const Case probe{6, {{3, 4}, {2, 5}, {5, 3}}, {{3, Side::right}, {15, Side::left}}};
    const Judgement before = plain.fresh(probe);
    if (!before.failed()) return plain;
    Contender helped = build_contender(*redirected, language, options);
    const Judgement after = helped.fresh(probe);
    return after.verdict == before.verdict && after.actual == before.actual ? plain : helped;
  } catch (const BuildError& error) {
    throw InputError(
        fmt::format("{} does not build:\n{}", file.string(), about_source(error.what(), source)));
  }
}

Contender command_contender(const std::string& command, const ProgramOptions& options) {
  const Executable executable{{os::split_command(command)}};
  const std::string& program = executable.fresh.arguments.front();
  if (!os::find_program(program)) {
    throw InputError("cannot run " + program + ": there is no such executable program");
  }
  return contender_of(command,
                      std::make_shared<Runner>(executable, Source{}, options.sandbox, false),
                      limits_of(options, 5, 512), answer_trial);
}

}  // namespace snakecheck
