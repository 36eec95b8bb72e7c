#include "search/tests.h"

#include <algorithm>

#include <fmt/format.h>

#include "common/encoding.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "os/own_files.h"
#include "os/walk.h"
#include "runner/excerpt.h"
#include "runner/languages.h"
#include "search/pairing.h"

namespace snakecheck::search {
namespace {

std::string complaint_about(const os::Path& file, const UnreadableInput& error) {
  return error.place_in(file) + ": " + error.what();
}

// A Kattis package keeps its tests in data/, beside examples of what its validators must refuse.
bool is_no_test_of_package(const os::Path& folder, const os::Path& entry) {
  const os::Path name = entry.filename();
  if (name == "invalid_input" || name == "invalid_output" || name == "valid_output") return true;
  const bool is_package =
      std::filesystem::exists(folder / "problem.yaml") && std::filesystem::exists(folder / "data");
  return is_package &&
         (*entry.lexically_relative(folder).begin() != "data" || name.extension() == ".yaml");
}

// A testcase.ac folder keeps its programs and its settings beside the tests.
bool describes_the_problem(const os::Path& file) {
  return find_language(file) != nullptr || file == "metadata.yaml";
}

void check_answer(const Puzzle& puzzle, const Input& input, const os::Path& file,
                  TestFolder& tests) {
  ++tests.answers;
  if (puzzle.reference->answer(input).kind == Answer::Kind::unneeded) return;
  const Trial trial = judge_run(puzzle, input, {.output = plain_text(os::read_file(file))});
  if (!trial.failed()) return;
  tests.wrong_answers.push_back(fmt::format("{}: found '{:.40}', but the answer is {:.40}",
                                            file.string(), first_line(trial.actual),
                                            first_line(trial.expected)));
}

void read_test(const Puzzle& puzzle, const os::Path& folder, const PairedTest& test,
               TestFolder& tests) {
  const os::Path file = folder / test.input;
  const std::string bytes = os::read_file(file);
  try {
    tests.cases.push_back(puzzle.cases->read(bytes));
  } catch (const UnreadableInput& error) {
    return tests.invalid.push_back(complaint_about(file, error));
  }
  tests.names.push_back(test.input);
  const std::size_t disputed = tests.wrong_answers.size();
  for (const os::Path& answer : test.answers) {
    check_answer(puzzle, tests.cases.back(), folder / answer, tests);
  }
  // Its file judges it even where the reference is too slow.
  if (tests.cases.back().test() == nullptr) {
    TestFile own{file};
    if (!test.answers.empty() && tests.wrong_answers.size() == disputed)
      own.answer = folder / test.answers.front();
    tests.cases.back() = tests.cases.back().from_test(own);
  }
  if (const auto flaw = puzzle.cases->format_error(bytes)) {
    tests.not_strict.push_back(complaint_about(file, *flaw));
  }
}

}  // namespace

TestFolder read_test_folder(const Puzzle& puzzle, const os::Path& folder) {
  if (!std::filesystem::is_directory(folder)) {
    throw InputError(folder.string() + " is not a folder");
  }
  TestFolder tests;
  os::Walk walk =
      os::walk(folder, [&](const os::Path& entry) { return is_no_test_of_package(folder, entry); });
  for (const os::Path& entry : walk.unreadable)
    tests.invalid.push_back(entry.string() +
                            ": it cannot be read, or is a link that leads nowhere");
  std::vector<os::Path>& files = walk.files;
  for (os::Path& file : files) file = file.lexically_relative(folder);
  const Pairing pairing = pair_files(files);
  const bool has_answers = std::ranges::any_of(
      pairing.tests, [](const PairedTest& test) { return !test.answers.empty(); });
  for (const PairedTest& test : pairing.tests) {
    os::throw_if_interrupted();
    ++tests.inputs;
    read_test(puzzle, folder, test, tests);
    if (has_answers && test.answers.empty()) tests.unpaired.push_back(folder / test.input);
  }
  for (const os::Path& file : pairing.left_over) {
    if (!describes_the_problem(file)) tests.unpaired.push_back(folder / file);
  }
  if (tests.inputs == 0) throw InputError(folder.string() + " holds no test inputs (NAME.in)");
  return tests;
}

std::vector<TestFile> test_files_in(const os::Path& folder) {
  if (!std::filesystem::is_directory(folder))
    throw InputError(folder.string() + " is not a folder");
  std::vector<os::Path> files = os::walk(folder, [&](const os::Path& entry) {
                                  return is_no_test_of_package(folder, entry);
                                }).files;
  for (os::Path& file : files) file = file.lexically_relative(folder);
  std::vector<TestFile> tests;
  for (const PairedTest& test : pair_files(files).tests) {
    tests.push_back({folder / test.input});
    if (!test.answers.empty()) tests.back().answer = folder / test.answers.front();
  }
  if (tests.empty()) throw InputError(folder.string() + " holds no test inputs (NAME.in)");
  return tests;
}

std::vector<Input> read_tests(const Puzzle& puzzle, const os::Path& folder) {
  TestFolder tests = read_test_folder(puzzle, folder);
  if (!tests.invalid.empty()) throw InputError(tests.invalid.front());
  if (!tests.wrong_answers.empty()) throw InputError(tests.wrong_answers.front());
  std::stable_partition(tests.cases.begin(), tests.cases.end(),
                        [](const Input& one) { return one.test()->is_sample(); });
  return std::move(tests.cases);
}

void write_tests(const Puzzle& puzzle, const os::Path& folder,
                 const std::map<std::string, Input>& cases) {
  std::map<std::string, std::string> files;
  for (const auto& [name, input] : cases) {
    files[name + ".in"] = input.text();
    files[name + ".out"] = answer_to(puzzle, input) + "\n";
  }
  os::write_own_files(folder, files);
}

}  // namespace snakecheck::search
