#include "fuzz/folder.h"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <tuple>

#include <re2/re2.h>

#include "os/errors.h"
#include "subjects/faults.h"

namespace snakecheck::fuzz {
namespace {

namespace fs = std::filesystem;

// libFuzzer names a file by the SHA-1 of its content, and does not write it atomically.
std::optional<std::string> read_unless_torn(const os::Path& file) {
  static const RE2 hashed("(?:^|-)([0-9a-f]{40})$");
  std::optional<std::string> bytes = os::try_read_file(file);
  std::string hash;
  if (bytes && RE2::PartialMatch(file.filename().string(), hashed, &hash) &&
      hash != os::sha1(*bytes)) {
    return std::nullopt;
  }
  return bytes;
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
  return lock;
}

void Folder::require_subject(const std::string& subject) const {
  for (const auto& [name, stint] : read_summary().stints) {
    if (stint.subject == subject || find_fault(stint.subject) != nullptr) continue;
    throw InputError(path_.string() + " is a campaign of " + stint.subject + ", not of " + subject +
                     ": use that program, or another folder");
  }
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
  Summary summary;
  if (fs::exists(summary_file())) {
    summary = read_summary_json(os::read_file(summary_file()), summary_file());
  }
  summary.findings = read_findings();
  return summary;
}

void Folder::write_summary(const Summary& summary) const {
  os::write_file(summary_file(), summary_json(summary), os::Durable::yes);
}

std::vector<Finding> Folder::read_findings() const {
  std::vector<Finding> findings;
  for (const os::Path& folder : os::entries_of(path_ / "findings")) {
    const os::Path record = folder / "finding.json";
    if (!fs::exists(record)) continue;
    Finding& finding = findings.emplace_back(read_finding_json(os::read_file(record), record));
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

std::vector<Arrival> Folder::arrivals() const {
  static const RE2 name(
      R"((differential|reader)\.([\w-]*)\.(mismatch|crash|leak|oom|timeout)-\w+)");
  std::vector<Arrival> all;
  for (const os::Path& file : os::entries_of(inbox())) {
    Arrival arrival{file, {}, "", ""};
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

void Folder::tidy() const {
  std::vector<os::Path> litter;
  for (const os::Path& folder : {path_, corpus({}), corpus({"reader"}), inbox()}) {
    if (!fs::is_directory(folder)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const std::string name = entry.path().filename();
      const bool stale = folder == inbox() &&
                         (name.ends_with(".draft") ||
                          (name.ends_with(".log") && !fs::exists(folder / entry.path().stem())));
      const bool torn = folder != path_ && entry.is_regular_file() && !read_unless_torn(entry);
      if (stale || torn || name.starts_with(".draft-") || name.starts_with(".snakecheck-")) {
        litter.push_back(entry);
      }
    }
  }
  for (const os::Path& path : litter) fs::remove_all(path);
}

bool is_better(const Finding& candidate, const Finding& holder) {
  const auto rank = [](const Finding& finding) {
    const std::optional<Case> game = finding.game();
    return std::tuple(finding.fixed, !finding.minimized, game ? size_of(*game) : 0,
                      finding.input.size(), finding.input);
  };
  return rank(candidate) < rank(holder);
}

}  // namespace snakecheck::fuzz
