#include "puzzles/programs/puzzle.h"

#include "classroom/helper_files.h"
#include "os/messages.h"
#include "os/packing.h"
#include "props/rapid_sources.h"
#include "puzzles/programs/checker.h"
#include "puzzles/programs/constants.h"
#include "puzzles/programs/format/writer.h"
#include "puzzles/programs/generator.h"
#include "puzzles/programs/properties.h"
#include "puzzles/programs/reference.h"
#include "puzzles/programs/validators.h"
#include "puzzles/programs/writers/backwards.h"
#include "runner/packing.h"

namespace cereal {

void serialize(auto& archive, snakecheck::programs::CheckerProgram& checker) {
  archive(checker.source, checker.convention);
}

void serialize(auto& archive, snakecheck::programs::GeneratorProgram& generator) {
  archive(generator.source, generator.arguments);
}

void serialize(auto& archive, snakecheck::search::TestFile& test) {
  archive(test.input, test.answer, test.flags);
}

void serialize(auto& archive, snakecheck::programs::Definition& one) {
  archive(one.name, one.identity, one.references, one.references_are_accepted, one.format,
          one.is_format_guessed, one.generators, one.fixed_generators, one.checkers,
          one.checker_flags, one.objective, one.validators, one.validator_flags, one.tests,
          one.leniency.absolute, one.leniency.relative, one.leniency.ignores_case,
          one.leniency.integers_are_exact, one.leniency.layout, one.limits.seconds,
          one.limits.mebibytes, one.limits.has_allowances, one.limits.output_mebibytes,
          one.limits.is_guessed, one.oracle_seconds, one.validates_every_case);
}

}  // namespace cereal

namespace snakecheck::programs {
namespace {

search::Identity identity_of(const Definition& definition) {
  std::string texts = definition.format;
  for (const Source& source : definition.programs()) {
    texts += os::sha1(source.text) + classroom::digest_of_files_used_by(source.path);
  }
  for (const GeneratorProgram& generator : definition.generators) {
    texts += os::join_command(generator.arguments);
  }
  return {definition.identity, os::sha1(texts)};
}

std::vector<std::string> notes_on(const search::GeneratedCases& cases, bool searches,
                                  std::vector<std::string> notes) {
  if (cases.writers().empty() && searches) {
    notes.push_back(
        tr("The problem has no generator, so only its fixed tests are run. --generator or --format "
           "adds more."));
  }
  for (const auto& writer : cases.all_writers()) {
    if (!writer->is_usable()) {
      notes.push_back(tr("No valid case could be written from {}.", writer->name()));
    } else if (!writer->is_repeatable()) {
      notes.push_back(tr(
          "{} seeds itself in a way that cannot be steered, so --seed does not repeat its cases.",
          writer->name()));
    }
  }
  return notes;
}

// Returns its writers.
search::Writers add_own_cases(const Definition& definition, search::Puzzle& puzzle) {
  const std::shared_ptr<const search::GeneratedCases> cases = cases_of(definition);
  puzzle.cases = cases;
  puzzle.legality_of = [cases](const search::Input& input) { return cases->legality_of(input); };
  puzzle.task.limits = definition.limits;
  puzzle.fuzzing.stores_recipes = true;
  puzzle.traits.can_validate = definition.can_validate();
  puzzle.notes = [cases, notes = definition.notes, searches = !definition.is_without_cases] {
    return notes_on(*cases, searches, notes);
  };
  puzzle.traits.rapid_cases = [cases](const search::Property& property, std::uint64_t seed,
                                      std::int64_t count) {
    if (!cases->writers().empty()) return rapid_inputs(*cases, seed, count);
    // The search for agreement runs the fixed tests in any case.
    return search::drawn(*cases, seed, property.name == search::kAgreement ? 0 : cases->count());
  };
  return cases->all_writers();
}

// A validator may narrow them to what other rules allow.
void borrow_cases(const Definition& definition, const search::Puzzle& lender,
                  search::Puzzle& puzzle) {
  puzzle.cases = lender.cases;
  puzzle.traits.rapid_cases = lender.traits.rapid_cases;
  puzzle.fuzzing.seeds = lender.fuzzing.seeds;
  puzzle.remark_on = lender.remark_on;
  puzzle.legality_of = [validators =
                            std::make_shared<Validators>(definition)](const search::Input& input) {
    return validators->rejection_of(input.text()) ? search::Legality::invalid
                                                  : search::Legality::generated;
  };
}

void add_judges(const Definition& definition, const search::Writers& writers,
                search::Puzzle& puzzle) {
  const auto checker = std::make_shared<const PuzzleChecker>(definition);
  if (!writers.empty()) {
    puzzle.may_be_loose = [](const search::Input& input) {
      const search::Writer* writer = search::generated(input).writer;
      return writer != nullptr &&
             (writer->kind() == "validator" || writer->legality() == search::Legality::guessed);
    };
  }
  ProgramReference::Parts parts{nullptr,
                                {},
                                checker,
                                puzzle.legality_of,
                                definition.references_are_accepted,
                                puzzle.may_be_loose,
                                definition.backwards_validator() != nullptr};
  const auto sample = [cases = puzzle.cases] { return cases->ordinary_cases().front().text(); };
  for (const Source& source : definition.references) {
    if (parts.oracle) {
      parts.others.push_back(
          std::make_shared<Oracle>(source, definition, sample, std::launch::deferred));
    } else {
      parts.oracle = std::make_shared<Oracle>(source, definition, sample, std::launch::async);
    }
  }
  const auto reference = std::make_shared<const ProgramReference>(parts);
  puzzle.checker = checker;
  puzzle.reference = reference;
  puzzle.properties = properties_of(definition, reference, writers);
  puzzle.await_builds = [oracle = parts.oracle, checker, writers] {
    if (oracle) oracle->tool().runner();
    checker->await_builds();
    for (const auto& writer : writers) writer->is_repeatable();
  };
}

}  // namespace

std::shared_ptr<const search::GeneratedCases> cases_of(const Definition& definition) {
  search::GeneratedCases::Sources sources{.tests = definition.tests};
  for (const GeneratorProgram& program : definition.generators) {
    sources.writers.push_back(std::make_shared<Generator>(program));
  }
  if (!definition.format.empty()) {
    sources.writers.push_back(std::make_shared<FormatWriter>(parse_format(definition.format),
                                                             definition.is_format_guessed));
  }
  if (const Source* validator = definition.backwards_validator()) {
    sources.writers.push_back(std::make_shared<BackwardsValidator>(*validator, definition));
  }
  for (const Source& source : definition.fixed_generators) {
    search::TestFile test{source.path, source.path.string() + ".out"};
    if (!std::filesystem::exists(*test.answer)) test.answer.reset();
    sources.fixed_generators.push_back({fixed_generator(source), test});
  }
  if (definition.can_validate()) {
    sources.validator = std::make_shared<Validators>(definition);
    sources.validates_every_case = definition.validates_every_case;
  }
  return std::make_shared<search::GeneratedCases>(std::move(sources));
}

search::SharedPuzzle open_puzzle(const Definition& definition, const search::Puzzle* borrowed) {
  search::Puzzle puzzle{
      .name = definition.name,
      .identity = identity_of(definition),
      .task = {.doubts_timeouts = true,
               .needs_whole_output = true,
               .puzzles_files = {definition.identity}},
      .traits = {.runs_for_a_case = 3,
                 .default_seconds = 14,
                 .cases_may_repeat = true,
                 .judges_outputs = !definition.references.empty() || !definition.checkers.empty()},
      .fuzzing = {.description = os::pack(definition)},
      .repair = {.constants = constants_in(definition.programs())}};
  for (const Source& program : definition.programs()) {
    puzzle.task.puzzles_files.push_back(program.path);
  }
  puzzle.filed_solutions = definition.solutions;
  for (const search::FiledSolution& solution : definition.solutions) {
    if (!solution.is_accepted())
      puzzle.wrong_solutions.push_back(search::solution_in_file(solution.file));
  }
  if (!definition.references.empty()) puzzle.reference_source = definition.references.front();
  search::Writers writers;
  if (definition.has_own_cases()) {
    writers = add_own_cases(definition, puzzle);
  } else {
    borrow_cases(definition, *borrowed, puzzle);
  }
  add_judges(definition, writers, puzzle);
  return std::make_shared<const search::Puzzle>(std::move(puzzle));
}

Definition described_definition(const std::string& description) {
  return os::unpack<Definition>(description);
}

}  // namespace snakecheck::programs
