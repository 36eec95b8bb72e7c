#include "search/failure_store.h"

#include <algorithm>
#include <utility>

#include "core/text.h"
#include "generators/order.h"
#include "oracle/oracle.h"

namespace snakecheck {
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

std::string saved_name(const Case& game, const std::string& subject) {
  return os::sha1(write_case(game) + subject).substr(0, 8);
}

FailureStore::FailureStore(const std::string& subject, std::optional<os::Path> out)
    : subject_(subject),
      memory_(subject.empty() ? "" : os::cache_folder() / "remembered" / os::sha1(subject)),
      out_(std::move(out)) {}

std::vector<Case> FailureStore::remembered() const {
  std::vector<Case> cases;
  for (const os::Path& file : by_age(memory_)) {
    const std::optional<Case> game = try_read_case(os::try_read_file(file).value_or(""));
    if (game && cases.size() < kMostRemembered) cases.push_back(*game);
  }
  std::ranges::sort(cases, {}, rank_of);
  return cases;
}

void FailureStore::record(const Case& game) {
  const auto write = [&](const os::Path& file, const std::string& text) {
    try {
      const bool is_new = !fs::exists(file);
      if (is_new || file.parent_path() == memory_) os::write_file(file, text);
      if (is_new) written_.insert(file);
    } catch (const std::runtime_error&) {  // The final save says why.
    }
  };
  const std::string name = saved_name(game, subject_);
  if (out_) {
    write(*out_ / (name + ".out"), std::to_string(oracle::play(game).end_time) + "\n");
    write(*out_ / (name + ".in"), write_case(game));
  }
  if (memory_.empty()) return;
  write(memory_ / (name + ".in"), write_case(game));
  const std::vector<os::Path> files = by_age(memory_);
  std::error_code ignored;
  for (std::size_t i = 2 * kMostRemembered; i < files.size(); ++i) fs::remove(files[i], ignored);
}

void FailureStore::retract(const Case& game) {
  remove_written([&](const os::Path& file) { return file.stem() == saved_name(game, subject_); });
}

void FailureStore::keep_only(const Case& game) {
  remove_written([&](const os::Path& file) {
    return file.parent_path() != memory_ && file.stem() != saved_name(game, subject_);
  });
  written_.clear();
}

void FailureStore::remove_written(const std::function<bool(const os::Path&)>& is_unwanted) {
  std::error_code ignored;
  std::erase_if(written_, [&](const os::Path& file) {
    return is_unwanted(file) && fs::remove(file, ignored);
  });
}

}  // namespace snakecheck
