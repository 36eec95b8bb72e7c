#include "search/failure_store.h"

#include <algorithm>
#include <utility>

namespace snakecheck::search {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostRemembered = 12;

// The latest first.
std::vector<os::Path> by_age(const os::Path& folder) {
  std::vector<std::pair<fs::file_time_type, os::Path>> dated;
  std::error_code ignored;
  for (const os::Path& file : os::entries_of(folder)) {
    dated.emplace_back(fs::last_write_time(file, ignored), file);
  }
  std::sort(dated.rbegin(), dated.rend());
  std::vector<os::Path> files;
  for (const auto& entry : dated) files.push_back(entry.second);
  return files;
}

}  // namespace

std::string saved_name(const Input& input, const std::string& subject) {
  return os::sha1(input.text() + subject).substr(0, 8);
}

std::string identity_of_file(const os::Path& file) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(file), ignored);
}

os::Path memory_of(const Puzzle& puzzle, const std::string& subject) {
  return os::cache_folder() / "remembered" / os::sha1(subject + puzzle.identity().place);
}

FailureStore::FailureStore(const Puzzle& puzzle, const std::string& subject,
                           std::optional<os::Path> out)
    : puzzle_(puzzle),
      subject_(subject + puzzle.identity().version),
      memory_(subject.empty() ? "" : memory_of(puzzle, subject)),
      out_(std::move(out)) {}

std::vector<Input> FailureStore::remembered() const {
  std::vector<Input> cases;
  for (const os::Path& file : by_age(memory_)) {
    const std::optional<std::string> text = os::try_read_file(file);
    try {
      if (text && cases.size() < kMostRemembered) cases.push_back(puzzle_.read(*text));
    } catch (const UnreadableInput&) {  // It is damaged, and the others are still of use.
    }
  }
  std::ranges::stable_sort(cases, {}, [&](const Input& input) { return puzzle_.size_of(input); });
  return cases;
}

void FailureStore::record(const Input& input) {
  const auto write = [&](const os::Path& file, const std::string& text) {
    try {
      const bool is_new = !fs::exists(file);
      if (is_new || file.parent_path() == memory_) os::write_file(file, text);
      if (is_new) written_.insert(file);
    } catch (const std::runtime_error&) {  // The final save says why.
    }
  };
  const std::string name = saved_name(input, subject_);
  if (out_) {
    write(*out_ / (name + ".out"), puzzle_.answer(input) + "\n");
    write(*out_ / (name + ".in"), input.text());
  }
  if (memory_.empty()) return;
  write(memory_ / (name + ".in"), input.text());
  const std::vector<os::Path> files = by_age(memory_);
  std::error_code ignored;
  for (std::size_t i = 2 * kMostRemembered; i < files.size(); ++i) fs::remove(files[i], ignored);
}

void FailureStore::retract(const Input& input) {
  remove_written([&](const os::Path& file) { return file.stem() == saved_name(input, subject_); });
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
