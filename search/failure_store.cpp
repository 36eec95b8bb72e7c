#include "search/failure_store.h"

#include <algorithm>
#include <utility>

namespace snakecheck::search {
namespace fs = std::filesystem;

std::string saved_name(const Input& input, const std::string& subject) {
  return os::sha1(input.text() + subject).substr(0, 8);
}

std::string identity_of_file(const os::Path& file) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(file), ignored);
}

os::Path memory_of(const Puzzle& puzzle, const std::string& subject) {
  return os::cache_folder() / "remembered" / os::sha1(subject + puzzle.identity.place);
}

FailureStore::FailureStore(const Puzzle& puzzle, const std::string& subject,
                           std::optional<os::Path> out)
    : puzzle_(puzzle),
      subject_(subject + puzzle.identity.version),
      memory_(subject.empty() ? "" : memory_of(puzzle, subject)),
      out_(std::move(out)) {}

std::vector<Input> FailureStore::remembered() const {
  std::vector<Input> cases;
  for (const os::Path& file : os::entries_of(memory_)) {
    const std::optional<std::string> text = os::try_read_file(file);
    try {
      if (!text) continue;
      const bool by_present_programs = file.stem() == saved_name(plain_input(*text), subject_);
      cases.push_back(puzzle_.cases->recall(*text, by_present_programs));
    } catch (const UnreadableInput&) {  // It is damaged, and the others are still of use.
    }
  }
  std::ranges::stable_sort(cases, {},
                           [&](const Input& input) { return puzzle_.cases->size_of(input); });
  return cases;
}

void FailureStore::record(const Input& input) {
  const auto write = [&](const os::Path& file, const std::string& text) {
    try {
      if (fs::exists(file)) return;
      os::write_file(file, text);
      written_.insert(file);
    } catch (const std::runtime_error&) {  // The final save says why.
    }
  };
  const std::string name = saved_name(input, subject_);
  if (out_) {
    write(*out_ / (name + ".out"), answer_to(puzzle_, input) + "\n");
    write(*out_ / (name + ".in"), input.text());
  }
  if (!memory_.empty()) write(memory_ / (name + ".in"), input.text());
}

void FailureStore::retract(const Input& input) {
  remove_written([&](const os::Path& file) { return file.stem() == saved_name(input, subject_); });
}

void FailureStore::retract_all() {
  remove_written([](const os::Path&) { return true; });
}

void FailureStore::keep_only(const Input& input) {
  remove_written([&](const os::Path& file) {
    return file.parent_path() != memory_ && file.stem() != saved_name(input, subject_);
  });
  written_.clear();
}

void FailureStore::remove_written(const std::function<bool(const os::Path&)>& is_unwanted) {
  std::error_code ignored;
  std::erase_if(written_, [&](const os::Path& file) {
    return is_unwanted(file) && fs::remove(file, ignored);
  });
}

}  // namespace snakecheck::search
