#include "runner/process_runner.h"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "os/sandbox.h"
#include "os/server.h"
#include "runner/excerpt.h"
#include "runner/machine.h"
#include "runner/refusals.h"
#include "runner/steering.h"
#include "runner/trouble.h"

namespace snakecheck {
namespace {

// A debugger's time is not the solution's. What it has seen by then is still of use.
constexpr os::Limits kWatchLimits{
    .seconds = 8, .memory_bytes = 4096 * os::kMebibyte, .keeps_whole_output = true};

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

const os::Command& server_command(const Executable& executable, Start start) {
  return (start == Start::in_place ? executable.in_place : executable.server).value();
}

bool is_judged(Mode mode) {
  return mode.build == Build::plain && mode.time_limit == TimeLimit::full;
}

Start quickest_start_of(const Executable& executable) {
  if (executable.in_place) return Start::in_place;
  return executable.server ? Start::warm : Start::fresh;
}

}  // namespace

struct ProcessRunner::Server {
  Server(const ProcessRunner& runner, Build build, Start start)
      : build(build),
        start(start),
        folder(runner.scratch_.path(), runner.executable(build).files, runner.setup_.environment),
        process(folder.settle(server_command(runner.executable(build), start)), {side.get()}) {}

  Build build;
  Start start;
  WorkFolder folder;
  os::MemoryFile side;  // Descriptor 5.
  os::Server process;
  std::int64_t age = 0;
};

ProcessRunner::ProcessRunner(Setup setup)
    : Runner(setup.name, Kind::program, setup.effort), setup_(std::move(setup)) {
  for (const std::string& notice : setup_.source.notices) add_note(notice);
  const Executable& plain = setup_.builds.front().get();
  for (const std::string& notice : plain.notices) add_note(about_source(notice, setup_.source));
  if (const std::string note = stack_shortage(plain.fresh); !note.empty()) add_note(note);
  if (os::lacks_confinement(plain.fresh.author)) {
    add_note(tr("It ran with your rights: this machine has neither Landlock nor bubblewrap."));
  }
  ProcessRunner::offers(Build::plain);
}

ProcessRunner::~ProcessRunner() = default;

bool ProcessRunner::offers(Build build) {
  BuildSlot& slot = builds_[static_cast<int>(build)];
  std::call_once(slot.awaited, [&] {
    const std::shared_future<Executable>& future = setup_.builds[static_cast<int>(build)];
    if (!future.valid()) return;
    try {
      set_quickest(build, quickest_start_of(slot.executable.emplace(future.get())));
    } catch (const InputError& error) {
      add_note(error.what());
    }
  });
  return slot.executable.has_value();
}

const Executable& ProcessRunner::executable(Build build) const {
  return builds_[static_cast<int>(build)].executable.value();
}

Sites ProcessRunner::sites() {
  return offers(Build::traced) ? executable(Build::traced).sites : Sites{};
}

std::vector<Branch> ProcessRunner::branches() {
  return offers(Build::traced) ? executable(Build::traced).branches : std::vector<Branch>{};
}

std::string ProcessRunner::refusal_on(std::string_view input) {
  os::Limits limits = setup_.limits;
  limits.seconds = std::min(limits.seconds, 1.0);  // A hang need not be waited out again.
  return first_refusal({executable(Build::plain), setup_.known_good, setup_.environment, limits},
                       input);
}

void ProcessRunner::replace_servers() { idle_servers_.clear(); }

os::Limits ProcessRunner::limits_for(Mode mode) const {
  os::Limits limits = setup_.limits;
  if (mode.build != Build::plain) {
    limits.seconds *= 10;
    limits.memory_bytes *= 8;
  }
  if (mode.build == Build::watched) return kWatchLimits;
  if (mode.time_limit == TimeLimit::shortened) {
    const double shortened = mode.start == Start::fresh ? std::max(0.25, limits.seconds / 4)
                                                        : std::max(0.1, limits.seconds / 15);
    limits.seconds = std::min(limits.seconds, std::max(shortened, 4 * least_seconds_.load()));
  }
  return limits;
}

// Null where the run must be fresh.
std::unique_ptr<ProcessRunner::Server> ProcessRunner::take_server(Build build, Start wanted) {
  for (Start start; (start = std::max(wanted, quickest(build))) != Start::fresh;) {
    std::unique_ptr<Server> server = idle_servers_.take(
        [&](const Server& idle) { return idle.build == build && idle.start == start; });
    std::string cause;
    try {
      if (!server) server = std::make_unique<Server>(*this, build, start);
      if (server->process.is_fit()) return server;
      cause = server->process.errors();
    } catch (const InputError& error) {
      cause = error.what();
    }
    give_up(build, start);
    if (build == Build::plain && start == Start::warm) {
      add_note(tr("Our server for its language does not start here, so each run had a new "
                  "process, which is slower.") +
               and_errors(cause));
    }
  }
  return nullptr;
}

RunResult ProcessRunner::run(const Request& request, Mode mode) {
  if (!offers(mode.build)) throw std::logic_error(name() + " has no such build");
  std::unique_ptr<Server> server = take_server(mode.build, mode.start);
  if (!server) mode.start = Start::fresh;
  const auto fresh = [&] { return run_fresh(request, mode); };
  RunResult run = server            ? run_served(*server, request, mode)
                  : is_judged(mode) ? setup_.timeouts.with_second_opinion(setup_.limits.seconds,
                                                                          request.input, fresh)
                                    : fresh();
  note_cost(run, mode);
  if (server && server->process.is_fit() && server->age < retiring_age_) {
    idle_servers_.give_back(std::move(server));
  }
  return run;
}

RunResult ProcessRunner::run_served(Server& server, const Request& request, Mode mode) {
  const bool traced = mode.build == Build::traced;
  const std::uint32_t clock = clock_;
  if (traced) server.side.reset({reinterpret_cast<const char*>(&clock), sizeof clock});
  if (!request.side_input.empty()) server.side.reset(request.side_input);
  for (const NamedText& file : request.files) server.folder.put(file.name, file.text);
  RunResult run =
      interpret(server.process.execute(request.input, limits_for(mode)), server.folder, mode);
  run.origin = {server.start, ++server.age};
  if (request.wants_side_output) run.side_output = server.side.content();
  if (!traced) return run;
  const Sites& sites = executable(mode.build).sites;
  run.trace = read_trace(server.side.content(), sites);
  clock_ = clock_after(run.trace, std::atoi(run.output.c_str()), sites, clock);
  return run;
}

std::unique_ptr<WorkFolder> ProcessRunner::take_folder(const Files& files) {
  if (std::unique_ptr<WorkFolder> used = idle_folders_.take()) {
    try {
      used->reset(files);
      return used;
    } catch (const std::filesystem::filesystem_error&) {  // The program has locked a part of it.
    }
  }
  return std::make_unique<WorkFolder>(scratch_.path(), files, setup_.environment);
}

RunResult ProcessRunner::run_fresh(const Request& request, Mode mode) {
  const Executable& built = executable(mode.build);
  const auto require_builds = [&] { std::ranges::for_each(built.builds, require_whole); };
  std::unique_ptr<WorkFolder> folder = take_folder(built.files);
  for (const NamedText& file : request.files) folder->put(file.name, file.text);
  os::Command command = folder->settle(built.fresh);
  for (std::string& word : command.arguments) {
    const std::size_t mark = request.seed.empty() ? std::string::npos : word.find(kSeedMark);
    if (mark != std::string::npos) word.replace(mark, kSeedMark.size(), request.seed);
  }

  os::Limits limits = limits_for(mode);
  if (is_judged(mode)) limits.seconds = setup_.timeouts.patience(limits.seconds);
  os::Execution execution;
  try {
    execution = os::execute(command, request.input, limits);
  } catch (const InputError&) {
    require_builds();
    throw;
  }
  const os::Execution ending{.breach = execution.breach, .exit = execution.exit};
  RunResult run = interpret(std::move(execution), *folder, mode);
  idle_folders_.give_back(std::move(folder));
  if (is_judged(mode)) setup_.timeouts.apply(setup_.limits.seconds, request.input.size(), run);
  if (run.trouble == Verdict::pass) return run;
  require_builds();
  if (mode.build == Build::plain) blame_machine(built.fresh, ending, run);
  return run;
}

void ProcessRunner::note_cost(const RunResult& run, Mode mode) {
  if (run.trouble != Verdict::pass || mode.build != Build::plain) return;
  const double seconds = run.usage.processor_seconds;
  if (const double least = least_seconds_; least < 0 || seconds < least) least_seconds_ = seconds;
}

RunResult ProcessRunner::interpret(os::Execution execution, const WorkFolder& folder,
                                   Mode mode) const {
  if (execution.errors.empty()) return run_of(std::move(execution), limits_for(mode));
  execution.errors = folder.without_path(execution.errors);
  // A sanitizer's report ends the run. Without that, the words are the program's own.
  const std::string complaint = mode.build == Build::sanitized && !execution.succeeded()
                                    ? undefined_behavior_in(execution.errors, setup_.source)
                                    : "";
  if (!setup_.environment.users_own) {
    execution.errors = about_source(execution.errors, setup_.source);
  }
  RunResult run = run_of(std::move(execution), limits_for(mode));
  if (!complaint.empty()) {
    run.trouble = Verdict::undefined_behavior;
    run.cause = without_numbers(complaint.substr(0, complaint.find_first_of(";\n")));
    run.detail = complaint;
  }
  return run;
}

}  // namespace snakecheck
