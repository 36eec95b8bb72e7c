#include "search/test_folder.h"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "core/encoding.h"
#include "core/text.h"
#include "core/words.h"
#include "oracle/oracle.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "search/pairing.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

void check_answers(const std::vector<os::Path>& files, const Case& game, TestFolder& tests) {
  const std::string right = std::to_string(oracle::play(game).end_time);
  for (const os::Path& file : files) {
    ++tests.answers;
    const std::string text = plain_text(os::read_file(file, kMaxInputBytes));
    const std::vector<Word> words = split_words(text);
    if (words.size() == 1 && words.front().text == right) continue;
    tests.wrong_answers.push_back(fmt::format(
        "{}: found {}, but the answer is {}", file.string(),
        quoted(words.size() == 1 ? words.front().text : std::string_view(text)), right));
  }
}

void read_test(const os::Path& folder, PairedTest test, TestFolder& tests) {
  const os::Path input = folder / test.input;
  for (os::Path& answer : test.answers) answer = folder / answer;
  const std::string bytes = os::read_file(input, kMaxInputBytes + 1);
  std::vector<std::string>* complaints = &tests.invalid;
  try {
    tests.cases.push_back(read_case(bytes));
    tests.names.push_back(test.input);
    check_answers(test.answers, tests.cases.back(), tests);
    complaints = &tests.untidy;
    read_strict_case(bytes);
  } catch (const ReadError& error) {
    complaints->push_back(fmt::format("{}:{}: {}", input.string(), error.line(), error.what()));
  }
}

}  // namespace

TestFolder read_test_folder(const os::Path& folder) {
  if (!fs::is_directory(folder)) throw InputError(folder.string() + " is not a folder");
  TestFolder tests;
  std::vector<os::Path> files = os::files_below(folder);
  for (os::Path& file : files) file = file.lexically_relative(folder);
  const Pairing pairing = pair_files(files);
  const bool has_answers = std::ranges::any_of(
      pairing.tests, [](const PairedTest& test) { return !test.answers.empty(); });
  for (const PairedTest& test : pairing.tests) {
    os::throw_if_interrupted();
    ++tests.inputs;
    read_test(folder, test, tests);
    if (has_answers && test.answers.empty()) tests.unpaired.push_back(folder / test.input);
  }
  for (const os::Path& file : pairing.left_over) tests.unpaired.push_back(folder / file);
  if (tests.inputs == 0) throw InputError(folder.string() + " holds no test inputs (NAME.in)");
  return tests;
}

std::vector<Case> read_tests(const os::Path& folder) {
  TestFolder tests = read_test_folder(folder);
  if (!tests.invalid.empty()) throw InputError(tests.invalid.front());
  if (!tests.wrong_answers.empty()) throw InputError(tests.wrong_answers.front());
  return std::move(tests.cases);
}

void write_test(const os::Path& folder, const std::string& name, const Case& game) {
  // The answer first, so that no input is ever without one.
  os::write_file(folder / (name + ".out"), fmt::format("{}\n", oracle::play(game).end_time));
  os::write_file(folder / (name + ".in"), write_case(game));
}

}  // namespace snakecheck
