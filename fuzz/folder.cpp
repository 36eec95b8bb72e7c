#include "fuzz/folder.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <tuple>

#include <re2/re2.h>

#include "fuzz/counterexample.h"
#include "os/errors.h"

namespace snakecheck::fuzz {
namespace {

namespace fs = std::filesystem;

const std::string kInboxName =
    R"((differential|reader|solution)\.([\w-]*)\.(mismatch|crash|leak|oom|timeout)-\w+)";

// libFuzzer names a file by the SHA-1 of its content, and does not write it atomically.
bool is_torn(const os::Path& file, const std::string& bytes) {
  static const RE2 hashed(R"((?:\w+\.[\w-]*\.[a-z]+-)?([0-9a-f]{40}))");
  std::string hash;
  return RE2::FullMatch(file.filename().string(), hashed, &hash) && hash != os::sha1(bytes);
}

std::optional<std::string> read_unless_torn(const os::Path& file) {
  std::optional<std::string> bytes = os::try_read_file(file);
  return bytes && is_torn(file, *bytes) ? std::nullopt : bytes;
}

// A corpus may be laid out before the first start, and scripts/spread gathers results here.
void require_campaign_or_new(const os::Path& folder) {
  if (fs::exists(folder / "summary.json")) return;
  for (const os::Path& entry : os::readable_entries_of(folder)) {
    const std::string name = entry.filename();
    if (name == "corpus" || name == "reader-corpus" || name.starts_with("spread-")) continue;
    throw InputError(folder.string() + " is not a campaign, and has other files, such as " + name +
                     ": give a new or an empty folder");
  }
}

}  // namespace

os::Descriptor Folder::claim() const {
  os::make_folder(path_);
  os::Descriptor lock(open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC),
                      "cannot open " + path_.string());
  if (flock(lock.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) throw_errno("cannot lock " + path_.string());
    throw InputError(path_.string() + " is in use by another campaign that is still running");
  }
  require_campaign_or_new(path_);
  return lock;
}

os::Path Folder::corpus(const Target& target) const {
  return path_ / (target.is_reader() ? "reader-corpus" : "corpus");
}

os::Path Folder::input_file(const Finding& finding) const {
  return path_ / "findings" / finding.id / "input.txt";
}

std::string Folder::inbox_prefix(const Target& target) const {
  return inbox() / (target.kind + "." + target.fault + ".");
}

Summary Folder::read_summary() const {
  Summary summary{.default_puzzle = default_puzzle_};
  if (fs::exists(summary_file())) {
    summary = read_summary_json(os::read_file(summary_file()), summary_file(), default_puzzle_);
  }
  summary.findings = read_findings();
  return summary;
}

void Folder::write_summary(const Summary& summary) const {
  os::write_file(summary_file(), summary_json(summary), os::Durable::yes);
}

std::vector<Finding> Folder::read_findings() const {
  std::vector<Finding> findings;
  for (const os::Path& folder : os::readable_entries_of(path_ / "findings")) {
    if (fs::is_directory(folder)) os::readable_entries_of(folder);
    const os::Path record = folder / "finding.json";
    if (!fs::exists(record)) continue;
    Finding& finding =
        findings.emplace_back(read_finding_json(os::read_file(record), record, *default_puzzle_));
    finding.input = os::read_file(folder / "input.txt");
    finding.original = os::try_read_file(folder / "original.txt").value_or(finding.input);
    finding.log = os::try_read_file(folder / "log.txt").value_or("");
  }
  return findings;
}

// A new finding appears whole, by one rename. In an old one the record, which says whether the
// input is minimized, changes last.
void Folder::write_finding(const Finding& finding) const {
  const os::Path home = input_file(finding).parent_path();
  os::make_folder(home.parent_path());
  const os::ScratchFolder scratch(path_);
  const os::Path folder = fs::exists(home) ? home : scratch.path() / "finding";
  os::write_file(folder / "original.txt", finding.original, os::Durable::yes);
  os::write_file(folder / "input.txt", finding.input, os::Durable::yes);
  os::write_file(folder / "log.txt", finding.log, os::Durable::yes);
  os::write_file(folder / "finding.json", finding_json(finding), os::Durable::yes);
  if (folder != home) fs::rename(folder, home);
}

std::vector<FailingInput> Folder::arrivals() const {
  static const RE2 name(kInboxName);
  std::vector<FailingInput> all;
  for (const os::Path& file : os::readable_entries_of(inbox())) {
    FailingInput arrival{file, {}, "", ""};
    if (!RE2::FullMatch(file.filename().string(), name, &arrival.target.kind, &arrival.target.fault,
                        &arrival.kind)) {
      continue;
    }
    if (std::optional<std::string> bytes = read_unless_torn(file)) {
      arrival.bytes = std::move(*bytes);
      all.push_back(std::move(arrival));
    }
  }
  return all;
}

std::vector<std::string> Folder::read_corpus(const Target& target) const {
  std::vector<std::string> inputs;
  for (const os::Path& file : os::entries_of(corpus(target))) {
    if (auto bytes = read_unless_torn(file)) inputs.push_back(std::move(*bytes));
  }
  return inputs;
}

void Folder::add_to_corpus(const Target& target, std::string_view bytes) const {
  const os::Path file = corpus(target) / os::sha1(bytes);
  if (!fs::exists(file)) os::write_file(file, bytes);
}

void Folder::add_to_inbox(const Target& target, std::string_view bytes) const {
  os::write_file(inbox_prefix(target) + "mismatch-" + os::sha1(bytes), bytes, os::Durable::yes);
}

void Folder::tidy() const {
  static const RE2 scratch(R"(\.draft-\d+|\.snakecheck-\w{6})");
  static const RE2 leftover(kInboxName + R"(\.(?:draft|log))");
  const auto is_litter = [&](const os::Path& folder, const os::Path& file) {
    const std::string name = file.filename();
    if (RE2::FullMatch(name, scratch)) return true;
    if (folder == inbox() && RE2::FullMatch(name, leftover)) {
      return file.extension() == ".draft" || !fs::exists(folder / file.stem());
    }
    const std::optional<std::string> bytes =
        folder == path_ ? std::nullopt : os::try_read_file(file);
    return bytes && is_torn(file, *bytes);
  };
  std::vector<os::Path> litter;
  for (const os::Path& folder : {path_, corpus({}), corpus({"reader"}), inbox()}) {
    if (!fs::is_directory(folder)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      if (is_litter(folder, entry)) litter.push_back(entry);
    }
  }
  for (const os::Path& path : litter) fs::remove_all(path);
}

bool is_own_corpus_file(const os::Path& file, std::string_view bytes) {
  return file.filename() == os::sha1(bytes) && !fs::is_symlink(file);
}

bool is_better(const Finding& candidate, const Finding& holder,
               const search::Puzzle& default_puzzle) {
  const auto rank = [&](const Finding& finding) {
    const auto found = counterexample_of(finding, default_puzzle);
    return std::tuple(finding.fixed, !finding.minimized, found ? found->size : 0,
                      finding.input.size(), finding.input);
  };
  return rank(candidate) < rank(holder);
}

}  // namespace snakecheck::fuzz
