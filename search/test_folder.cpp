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

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

std::string lower(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::vector<os::Path> inputs_among(std::vector<os::Path> files) {
  const auto is_in = [](const os::Path& file) { return lower(file.extension()) == ".in"; };
  const bool conventional = std::ranges::any_of(files, is_in);
  std::erase_if(files, [&](const os::Path& file) {
    if (conventional) return !is_in(file);
    const std::string name = lower(file.filename());
    return (file.has_extension() && !name.ends_with(".txt")) || name.starts_with("out") ||
           name.starts_with("ans") || name.starts_with("readme");
  });
  return files;
}

void check_answers(const os::Path& input, const Case& game, TestFolder& tests) {
  const std::string right = std::to_string(oracle::play(game).end_time);
  for (const char* extension : {".out", ".ans", ".OUT", ".ANS"}) {
    const os::Path file = os::Path(input).replace_extension(extension);
    if (!fs::is_regular_file(file)) continue;
    ++tests.answers;
    const std::string text = plain_text(os::read_file(file, kMaxInputBytes));
    const std::vector<Word> words = split_words(text);
    if (words.size() == 1 && words.front().text == right) continue;
    tests.wrong_answers.push_back(fmt::format(
        "{}: found {}, but the answer is {}", file.string(),
        quoted(words.size() == 1 ? words.front().text : std::string_view(text)), right));
  }
}

void read_test(const os::Path& input, TestFolder& tests) {
  const std::string bytes = os::read_file(input, kMaxInputBytes + 1);
  std::vector<std::string>* complaints = &tests.invalid;
  try {
    tests.cases.push_back(read_case(bytes));
    check_answers(input, tests.cases.back(), tests);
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
  for (const os::Path& input : inputs_among(os::files_below(folder))) {
    os::throw_if_interrupted();
    ++tests.inputs;
    read_test(input, tests);
  }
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
