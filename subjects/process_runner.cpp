#include "subjects/process_runner.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <re2/re2.h>

#include "core/text.h"
#include "os/server.h"
#include "subjects/machine.h"
#include "subjects/response.h"

namespace snakecheck {
namespace {

// What a sanitizer or a library assertion holds against the solution, with its line.
std::string undefined_behavior_in(const std::string& errors, const Source& source) {
  // abort() is defined, and the rest is the sanitizer's own trouble.
  static const RE2 innocent(
      "Sanitizer: (ABRT|CHECK|out|allocat|requested|hard|failed|stack-overflow).*", RE2::Latin1);
  static const RE2 place(kCopyName + R"(\.\w+:(\d+))", RE2::Latin1);
  std::string complaint = sanitizer_complaint(errors);
  if (complaint.empty() || RE2::PartialMatch(complaint, innocent)) return "";
  int line = 0;
  if (!RE2::PartialMatch(errors, place, &line)) return complaint;
  return fmt::format("{}:{}: {}\n    {}", source.path.filename().string(), line, complaint,
                     line_of(source, line));
}

const std::optional<os::Command>& server_of(const Executable& executable, Start start) {
  return start == Start::in_place ? executable.in_place : executable.server;
}

}  // namespace

struct ProcessRunner::Worker {
  Worker(const ProcessRunner& runner, const Executable& executable, Start start)
      : start(start),
        folder(runner.scratch_.path(), executable.files, runner.setup_.surroundings),
        server(folder.settle(server_of(executable, start).value()), {side.get()}) {}

  Start start;
  WorkFolder folder;
  os::MemoryFile side;  // Descriptor 5.
  os::Server server;
};

ProcessRunner::ProcessRunner(Setup setup)
    : Runner(setup.name, setup.abilities), setup_(std::move(setup)) {
  for (const std::string& notice : setup_.source.notices) add_note(notice);
  const Executable& plain = setup_.builds.front().get();
  for (const std::string& notice : plain.notices) add_note(about_source(notice, setup_.source));
  if (const std::string note = stack_shortage(plain.fresh); !note.empty()) add_note(note);
  ProcessRunner::offers(Build::plain);
}

ProcessRunner::~ProcessRunner() = default;

bool ProcessRunner::offers(Build build) {
  Variant& variant = variants_[static_cast<int>(build)];
  std::call_once(variant.awaited, [&] {
    const std::shared_future<Executable>& future = setup_.builds[static_cast<int>(build)];
    if (!future.valid()) return;
    try {
      const Executable& built = variant.executable.emplace(future.get());
      set_quickest(build,
                   built.in_place ? Start::in_place : (built.server ? Start::warm : Start::fresh));
    } catch (const InputError& error) {
      add_note(error.what());
    }
  });
  return variant.executable.has_value();
}

Sites ProcessRunner::sites() {
  return offers(Build::traced) ? variants_[static_cast<int>(Build::traced)].executable->sites
                               : Sites{};
}

void ProcessRunner::renew() {
  for (Variant& variant : variants_) {
    for (os::IdlePool<Worker>& pool : variant.idle) pool.clear();
  }
}

os::Limits ProcessRunner::limits_for(Mode mode) const {
  os::Limits limits = setup_.limits;
  if (mode.build != Build::plain) {
    limits.seconds *= 10;
    limits.memory_bytes *= 8;
  }
  const double hurried = mode.start == Start::fresh ? std::max(0.25, limits.seconds / 4)
                                                    : std::max(0.1, limits.seconds / 15);
  if (mode.hurried) limits.seconds = std::min(limits.seconds, hurried);
  return limits;
}

// Null where the runs must be fresh.
std::unique_ptr<ProcessRunner::Worker> ProcessRunner::take_worker(Build build, Start wanted) {
  Variant& variant = variants_[static_cast<int>(build)];
  for (Start start; (start = std::max(wanted, quickest(build))) != Start::fresh;) {
    std::unique_ptr<Worker> worker = variant.idle[static_cast<int>(start)].take();
    try {
      if (!worker) worker = std::make_unique<Worker>(*this, *variant.executable, start);
      if (worker->server.is_fit()) return worker;
    } catch (const InputError&) {  // A fresh run will name the cause.
    }
    distrust(build, start);
  }
  return nullptr;
}

std::vector<RunResult> ProcessRunner::run(std::span<const Case> cases, Mode mode) {
  if (!offers(mode.build)) throw std::logic_error(name() + " has no such build");
  std::vector<RunResult> results;
  results.reserve(cases.size());
  std::unique_ptr<Worker> worker;
  for (const Case& game : cases) {
    if (!worker) worker = take_worker(mode.build, mode.start);
    if (worker) {
      results.push_back(run_served(*worker, game, mode));
      if (!worker->server.is_fit()) worker.reset();
    } else {
      results.push_back(run_fresh(game, {mode.build, Start::fresh, mode.hurried}));
    }
    if (results.back().trouble != Verdict::pass) break;
  }
  if (worker) {
    os::IdlePool<Worker>& pool =
        variants_[static_cast<int>(mode.build)].idle[static_cast<int>(worker->start)];
    pool.give_back(std::move(worker));
  }
  return results;
}

RunResult ProcessRunner::run_served(Worker& worker, const Case& game, Mode mode) {
  const bool traced = mode.build == Build::traced;
  const std::uint32_t clock = clock_;
  if (traced) worker.side.reset({reinterpret_cast<const char*>(&clock), sizeof clock});
  if (!mode.choice.empty()) worker.side.reset(mode.choice);
  RunResult result =
      result_of(worker.server.execute(write_case(game), limits_for(mode)), worker.folder, mode);
  if (!traced) return result;
  const Sites& sites = variants_[static_cast<int>(mode.build)].executable->sites;
  result.trace = read_trace(worker.side.content(), sites);
  clock_ = clock_after(result.trace, result.answer, sites, clock);
  return result;
}

RunResult ProcessRunner::run_fresh(const Case& game, Mode mode) {
  const Executable& executable = *variants_[static_cast<int>(mode.build)].executable;
  const auto require_builds = [&] { std::ranges::for_each(executable.builds, require_whole); };
  const WorkFolder folder(scratch_.path(), executable.files, setup_.surroundings);
  os::Execution execution;
  try {
    execution = os::execute(folder.settle(executable.fresh), write_case(game), limits_for(mode));
  } catch (const InputError&) {
    require_builds();
    throw;
  }
  RunResult result = result_of(execution, folder, mode);
  if (result.trouble == Verdict::pass) return result;
  require_builds();
  if (mode.build == Build::plain) blame_machine(executable.fresh, execution, result);
  return result;
}

RunResult ProcessRunner::result_of(os::Execution execution, const WorkFolder& folder,
                                   Mode mode) const {
  if (!execution.errors.empty()) execution.errors = folder.without_path(execution.errors);
  // A sanitizer's report ends the run. Without that, the words are the program's own.
  const std::string complaint = mode.build == Build::sanitized && !execution.succeeded()
                                    ? undefined_behavior_in(execution.errors, setup_.source)
                                    : "";
  if (!execution.errors.empty() && !setup_.surroundings.users_own) {
    execution.errors = about_source(execution.errors, setup_.source);
  }
  return {complaint.empty() ? response_of(execution, limits_for(mode))
                            : Response{.trouble = Verdict::undefined_behavior, .detail = complaint},
          std::move(execution.output), std::move(execution.errors)};
}

}  // namespace snakecheck
