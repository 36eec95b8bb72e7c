#include "problem/generator.h"

#include <fmt/format.h>

#include "subjects/excerpt.h"

namespace snakecheck::problem {
namespace {

bool has_written(const RunResult& run) {
  return run.trouble == Verdict::pass && !trimmed(run.output).empty();
}

Tool::Setup setup_of(Source source) {
  source.options.steered = true;
  const auto sample = [] { return Sample{"", has_written}; };
  return {
      .job = "generator",
      .source = std::move(source),
      .task = {
          .sample = sample, .limits = kToolLimits, .arguments = {"1"}, .needs_whole_output = true}};
}

}  // namespace

search::Input input_of(std::string text, GeneratedCase::Provenance provenance) {
  const auto form = std::make_shared<GeneratedCase>();
  form->bytes = std::move(text);
  form->provenance = provenance;
  return search::Input(form);
}

Generator::Generator(const Source& source)
    : tool_(setup_of(source)),
      traits_(std::async(std::launch::deferred, [this] { return find_traits(); })) {}

RunResult Generator::run(const Steering& steering, Mode mode) const {
  const std::string request = request_for(steering);
  const std::string seed = std::to_string(steering.seed);
  return tool_.run({.side_input = request, .wants_side_output = true, .last_argument = seed}, mode);
}

RunResult Generator::run_plain(const Steering& steering) const {
  RunResult served = run(steering, {});
  if (served.trouble == Verdict::pass) return served;
  // It is the generator's own fault only if a clean copy of the process does the same.
  RunResult warm =
      served.origin.start == Start::in_place ? run(steering, {.start = Start::warm}) : served;
  if (warm.trouble == Verdict::pass) {
    tool_.runner().give_up(Build::plain, Start::in_place);
    return warm;
  }
  const std::string what = warm.trouble == Verdict::output_limit
                               ? fmt::format("has written over {} MiB", kMostBytes >> 20)
                               : fmt::format("has failed with the seed {}", steering.seed);
  tool_.blame(what, warm.detail, "");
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

std::optional<search::Input> Generator::write(const Steering& steering) const {
  using enum GeneratedCase::Provenance;
  const auto form = std::make_shared<GeneratedCase>();
  form->generator = this;
  form->steering = is_steerable() ? steering : Steering{.seed = steering.seed};
  const bool is_plain =
      form->steering.distribution == Distribution{} && form->steering.given.empty();
  form->provenance = !is_steerable() ? unsteered : (is_plain ? plain : steered);

  RunResult result = is_plain ? run_plain(form->steering)
                              : run(form->steering, {.time_limit = TimeLimit::shortened});
  if (!has_written(result)) {
    if (is_plain)
      tool_.blame(fmt::format("has written nothing with the seed {}", steering.seed), "", "");
    return std::nullopt;
  }
  form->bytes = std::move(result.output);
  form->draws = draws_in(result.side_output).value_or(Draws{});
  return search::Input(form);
}

}  // namespace snakecheck::problem
