#include "subjects/other_files.h"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "os/opened_files.h"
#include "subjects/excerpt.h"
#include "subjects/trouble.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

constexpr int kMostChanges = 12;
constexpr int kMostCandidates = 4;

bool alike(const RunResult& a, const RunResult& b) {
  return std::tie(a.trouble, a.output, a.detail) == std::tie(b.trouble, b.output, b.detail);
}

bool has_answered(const RunResult& run) {
  return run.trouble == Verdict::pass && !trimmed(run.output).empty();
}

// The source with an absolute path of its author's machine made relative, if a string starts it.
std::optional<std::string> with_relative(std::string text, const os::Path& path) {
  static const RE2 system("/(dev|proc|sys)/.*");
  if (RE2::FullMatch(path.string(), system)) return std::nullopt;
  const std::string first = RE2::QuoteMeta(path.relative_path().begin()->string());
  const RE2 start("([\"'`])/(" + first + "[/\"'`])");
  return RE2::GlobalReplace(&text, start, "\\1\\2") > 0 ? std::optional(text) : std::nullopt;
}

// The runtime may read its own files from the same top folder as a path in the text, such as /home.
bool may_be_data(const os::OpenedFile& file, const std::string& text) {
  const bool is_unusual = file.missing || file.writes;
  if (!file.path.starts_with('/')) return is_unusual;
  const bool is_named = text.find(os::Path(file.path).filename().string()) != std::string::npos;
  return (is_unusual || is_named) && with_relative(text, file.path);
}

class Supplier {
 public:
  Supplier(const Language& language, const Sample& sample, const Executable& known_good,
           os::Limits limits)
      : language_(language), sample_(sample), known_good_(known_good), limits_(limits) {}

  Arrangement supply(Arrangement arrangement) {
    best_ = attempt(std::move(arrangement));
    for (int changes = 0; changes < kMostChanges; ++changes) {
      if (sample_.is_answered_by(best_.run)) break;
      if (!(best_.module.empty() ? supply_named_file() : supply_module())) break;
    }
    return best_.arrangement;
  }

 private:
  struct Attempt {
    Arrangement arrangement;
    RunResult run;
    std::string module;  // The one that it missed.
  };

  Attempt attempt(Arrangement arrangement) const {
    return attempt(std::move(arrangement), sample_.input);
  }

  Attempt attempt(Arrangement arrangement, const std::string& input) const {
    const WorkFolder folder(scratch_.path(), arrangement.executable.files,
                            arrangement.surroundings);
    os::Execution execution =
        os::execute(folder.settle(arrangement.executable.fresh), input, limits_);
    execution.errors = folder.without_path(execution.errors);
    const RunResult run = run_of(execution, limits_);
    const bool crashed = run.trouble == Verdict::crash;
    return {arrangement, run, crashed ? missing_module(execution.errors) : ""};
  }

  // The last first, and with paths relative where they lead into the folder.
  std::vector<os::OpenedFile> opened_by(const Executable& executable) const {
    const WorkFolder folder(scratch_.path(), executable.files, best_.arrangement.surroundings);
    std::vector<os::OpenedFile> files =
        os::files_opened_by(folder.settle(executable.fresh), sample_.input, limits_);
    for (os::OpenedFile& file : files) {
      if (std::string inside = folder.relative(file.path); !inside.empty()) file.path = inside;
    }
    std::reverse(files.begin(), files.end());
    return files;
  }

  bool supply_module() {
    std::string name = best_.module;
    if (!name.starts_with('.')) std::ranges::replace(name, '.', '/');  // Python's a.b.
    const os::Path wanted = os::Path(name).lexically_normal();
    const os::Path home = fs::absolute(best_.arrangement.source.path).parent_path();
    if (wanted.is_absolute()) return false;
    Arrangement next = best_.arrangement;
    const auto link = [&](const os::Path& entry) {
      if (!next.surroundings.links.emplace(entry.lexically_normal(), home / entry).second) return;
      next.source.notices.push_back(
          tr("It uses {} from its folder. A judge takes one file only.", entry.string()));
    };
    for (const os::Path& entry : os::entries_of(home / wanted.parent_path())) {
      const bool is_module = entry.stem() == wanted.filename() &&
                             (find_language(entry) == &language_ || entry.extension() == ".json");
      if (is_module || entry.filename() == wanted.filename()) {
        link(wanted.parent_path() / entry.filename());
      }
    }
    if (fs::exists(home / "node_modules" / best_.module)) link("node_modules");
    return next.surroundings.links != best_.arrangement.surroundings.links &&
           keep(std::move(next), false);
  }

  // The signs of it without a trace: standard input makes no difference, and a file is spoken of.
  bool seems_to_read_a_file() const {
    static const RE2 missing("No such file|ENOENT|FileNotFound|NoSuchFile", RE2::Latin1);
    static const RE2 opens(R"(\b(freopen(_s)?|fopen|ifstream|fstream)\b|File::open|os\.Open)");
    const bool speaks_of_a_file = RE2::PartialMatch(best_.run.errors, missing) ||
                                  RE2::PartialMatch(best_.arrangement.source.text, opens);
    return speaks_of_a_file && alike(attempt(best_.arrangement, "").run, best_.run);
  }

  bool supply_named_file() {
    std::vector<os::OpenedFile> opened;
    try {
      opened = opened_by(best_.arrangement.executable);
    } catch (const InputError& error) {
      if (!seems_to_read_a_file()) return false;
      throw InputError(fmt::format(
          "{} seems to read a named file, and we cannot learn which, since {}. Make it read "
          "standard input, or allow ptrace (in Docker: --cap-add SYS_PTRACE)",
          best_.arrangement.source.path.string(), error.what()));
    }
    int candidates = 0;
    std::optional<std::vector<os::OpenedFile>> usual;
    for (const os::OpenedFile& file : opened) {
      if (!may_be_data(file, best_.arrangement.source.text)) continue;
      if (!usual) usual = opened_by(known_good_);
      if (std::ranges::count(*usual, file) != 0 || file.path.empty()) continue;
      if (best_.arrangement.surroundings.links.contains(file.path)) continue;
      if (supply(file)) return true;
      if (++candidates == kMostCandidates) break;
    }
    return false;
  }

  bool supply(const os::OpenedFile& file) {
    Arrangement next = best_.arrangement;
    const std::string name = os::Path(file.path).relative_path();
    if (name != file.path) {
      next.source.text = with_relative(next.source.text, file.path).value();
      next.executable = language_.build(next.source);
    }
    const auto linked = [&](const char* target, const std::string& notice) {
      Arrangement with = next;
      with.surroundings.links[name] = target;
      with.source.notices.push_back(notice);
      return with;
    };
    if (!file.writes) {
      return keep(linked("/dev/stdin", tr("It reads the file {}, so it was given each "
                                          "case there. A judge gives standard input only.",
                                          file.path)),
                  false);
    }
    const bool silent = trimmed(best_.run.output).empty();
    return (silent &&
            keep(linked("/dev/stdout", tr("What it writes to the file {} was taken as its "
                                          "answer. A judge reads standard output only.",
                                          file.path)),
                 true)) ||
           (file.missing && keep(linked("", tr("It writes the file {}, whose folder was "
                                               "made for it. A judge has no such folder.",
                                               file.path)),
                                 false));
  }

  // Keeps an arrangement if it changes the response.
  bool keep(Arrangement next, bool must_answer) {
    Attempt tried = attempt(std::move(next));
    if (alike(tried.run, best_.run)) return false;
    if (must_answer && !has_answered(tried.run)) return false;
    best_ = std::move(tried);
    return true;
  }

  const Language& language_;
  const Sample& sample_;
  const Executable& known_good_;
  os::Limits limits_;
  os::ScratchFolder scratch_;
  Attempt best_;
};

}  // namespace

Arrangement supply_other_files(Arrangement arrangement, const Language& language,
                               const Sample& sample, const Executable& known_good,
                               os::Limits limits) {
  limits.seconds = std::min(limits.seconds, 1.0);  // A hang need not be waited out here.
  return Supplier(language, sample, known_good, limits).supply(std::move(arrangement));
}

}  // namespace snakecheck
