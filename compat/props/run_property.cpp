#include "props/run_property.h"

#include "props/property_search.h"
#include "search/typed.h"
#include "snake/code_runner.h"
#include "snake/puzzle.h"

namespace snakecheck {
namespace {

PropertyResult typed(const PropertyRun& run) {
  return {released::result_of(run.result), run.name, run.skipped, run.model_failure, run.seconds};
}

}  // namespace

std::string reason_to_skip(const Property& property, const Runner& runner) {
  return why_skipped(property, runner);
}

PropertyResult run_property(const Property& property, Runner& runner, std::uint64_t seed,
                            std::int64_t cases, const SearchOptions& options) {
  const std::shared_ptr<Runner> borrowed(&runner, [](Runner*) {});
  search::Subject subject(snake::screened_puzzle(), borrowed);
  return typed(search_property(property, subject, seed, cases, released::untyped(options)));
}

PropertyResult run_property(const Property& property, const Subject& subject,
                            const PropertyOptions& options, const Workers& workers) {
  search::Subject code = snake::subject_of(
      subject, options.trusted ? Runner::Kind::harmless : Runner::Kind::compiled_in);
  return typed(search_property(property, code, options.seed, options.cases, {workers}));
}

}  // namespace snakecheck
