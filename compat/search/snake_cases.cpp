// The released calls on folders of tests and on planted faults, which take and give Snake cases.
#include "search/exposure.h"
#include "search/test_folder.h"
#include "search/tests.h"
#include "snake/exposure.h"
#include "snake/input.h"
#include "snake/puzzle.h"

namespace snakecheck {

TestFolder read_test_folder(const os::Path& folder) {
  const search::TestFolder tests = search::read_test_folder(*snake::puzzle_by_oracle(), folder);
  return {.cases = snake::games_of(tests.cases),
          .invalid = tests.invalid,
          .untidy = tests.untidy,
          .wrong_answers = tests.wrong_answers,
          .inputs = tests.inputs,
          .answers = tests.answers,
          .names = tests.names,
          .unpaired = tests.unpaired};
}

std::vector<Case> read_tests(const os::Path& folder) {
  return snake::games_of(search::read_tests(*snake::puzzle_by_oracle(), folder));
}

void write_test(const os::Path& folder, const std::string& name, const Case& game) {
  os::write_file(folder / (name + ".out"), std::to_string(oracle::play(game).end_time) + "\n");
  os::write_file(folder / (name + ".in"), write_case(game));
}

Found first_failure(const Fault& fault, const std::function<Case(std::int64_t)>& case_at,
                    std::int64_t runs) {
  const std::optional<snake::Exposure> exposure = snake::first_exposure(fault, case_at, runs);
  return exposure ? Found{exposure->runs, exposure->game} : Found{runs};
}

int minimized_size(const Fault& fault, const Case& failing) {
  return snake::shrunk_size(fault, failing);
}

std::optional<int> true_minimum(const Fault& fault, int limit, const Workers& workers) {
  return snake::smallest_size(fault, limit, workers);
}

}  // namespace snakecheck
