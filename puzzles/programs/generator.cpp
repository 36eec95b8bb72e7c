#include "puzzles/programs/generator.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "runner/excerpt.h"
#include "search/choices/generated_cases.h"

namespace snakecheck::programs {
namespace {

bool has_ended_well(const RunResult& run) { return run.trouble == Verdict::pass; }

bool has_written(const RunResult& run) {
  return run.trouble == Verdict::pass && !trimmed(run.output).empty();
}

os::Arguments with_seed(os::Arguments arguments, std::string_view seed) {
  bool is_placed = false;
  for (std::string& word : arguments)
    is_placed |= RE2::Replace(&word, R"(\{seed\})", std::string(seed));
  if (!is_placed) arguments.emplace_back(seed);
  return arguments;
}

Tool::Setup setup_of(Source source, const os::Arguments& arguments) {
  source.options.steered = true;
  const auto sample = [] { return Sample{"", has_written}; };
  return {.job = "generator",
          .source = std::move(source),
          .task = {.sample = sample,
                   .limits = kToolLimits,
                   .arguments = with_seed(arguments, kSeedMark),
                   .needs_whole_output = true}};
}

}  // namespace

Generator::Generator(const GeneratorProgram& program)
    : name_(program.source.path.filename().string() +
            (program.arguments.empty() ? "" : " " + os::join_command(program.arguments))),
      arguments_(program.arguments),
      tool_(setup_of(program.source, program.arguments)),
      traits_(std::async(std::launch::deferred, [this] { return find_traits(); })) {}

// Its trouble is its own fault only if a clean copy of the process has it too.
RunResult Generator::run(const Steering& steering, Mode mode,
                         const std::function<bool(const RunResult&)>& is_fine) const {
  const std::string request = request_for(steering);
  const std::string seed = std::to_string(steering.seed);
  return tool_.run_trusted({.side_input = request, .wants_side_output = true, .seed = seed}, mode,
                           Start::warm, is_fine);
}

RunResult Generator::run_plain(const Steering& steering) const {
  RunResult result = run(steering, {}, has_ended_well);
  if (has_ended_well(result)) return result;
  if (result.trouble == Verdict::output_limit) {
    blame(fmt::format("has written over {} MiB", search::kMostBytes >> 20), steering, "");
  }
  if (result.exit_code == kTooManyDraws) {
    blame(fmt::format("has drawn over {} random numbers", steering.most_draws), steering, "");
  }
  blame("has failed", steering, result.detail);
}

void Generator::blame(const std::string& what, const Steering& steering,
                      const std::string& message) const {
  const std::string seed = std::to_string(steering.seed);
  tool_.blame(what + " with the seed " + seed,
              fmt::format("{}{}Its arguments were `{}`. The seed is one of them: the last, unless "
                          "{{seed}} places it, as in --generator '{} {{seed}} 10'.",
                          message, message.empty() ? "" : "\n",
                          os::join_command(with_seed(arguments_, seed)), tool_.path().string()),
              "");
}

Generator::Traits Generator::find_traits() const {
  // Small draws keep this quick, but may never reach what is not steered. So plain ones are tried
  // too.
  Traits traits{.is_steerable = false, .is_repeatable = true};
  for (const std::int64_t seed : {1, 2, 3}) {
    const RunResult first = run_plain({.seed = seed});
    traits.is_repeatable = traits.is_repeatable && run_plain({.seed = seed}).output == first.output;
    traits.is_steerable =
        traits.is_steerable || draws_in(first.side_output).value_or(Draws{}).count > 0;
    if (first.output.size() > 100'000) break;
  }
  traits.is_steerable = traits.is_steerable && traits.is_repeatable;
  return traits;
}

bool Generator::is_steerable() const { return traits_.get().is_steerable; }
bool Generator::is_repeatable() const { return traits_.get().is_repeatable; }

std::optional<search::Input> Generator::write(const Steering& wanted) const {
  using enum search::GeneratedCase::Provenance;
  const Steering steering = is_steerable() ? wanted : Steering{.seed = wanted.seed};
  const bool is_plain = steering.distribution == Distribution{} && steering.given.empty();
  RunResult result = is_plain ? run_plain(steering)
                              : run(steering, {.time_limit = TimeLimit::shortened},
                                    [](const RunResult&) { return true; });
  if (!has_written(result)) {
    if (is_plain) blame("has written nothing", steering, "");
    return std::nullopt;
  }
  const auto form = std::make_shared<search::GeneratedCase>(
      std::move(result.output), !is_steerable() ? unsteered : (is_plain ? plain : steered));
  form->writer = this;
  form->steering = steering;
  form->draws = draws_in(result.side_output).value_or(Draws{});
  return search::Input(form);
}

std::function<std::string()> fixed_generator(const Source& source) {
  const auto tool = std::make_shared<const Tool>(
      Tool::Setup{.job = "generator",
                  .source = source,
                  .task = {.limits = kToolLimits, .needs_whole_output = true},
                  .building = std::launch::deferred});
  return [tool] {
    RunResult run = tool->run({}, {.start = Start::fresh});
    if (!has_ended_well(run)) tool->blame("has failed", run.detail, "");
    return std::move(run.output);
  };
}

}  // namespace snakecheck::programs
