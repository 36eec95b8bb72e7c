#include "runner/other_files.h"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/messages.h"
#include "os/system_calls.h"
#include "os/walk.h"
#include "runner/excerpt.h"
#include "runner/refusals.h"
#include "runner/trouble.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

constexpr int kMostChanges = 12;
constexpr int kMostCandidates = 4;

struct OpenedFile {
  std::string path;  // As the program gave it.
  bool writes;
  bool missing;
  bool refused;  // By the sandbox.

  friend bool operator==(const OpenedFile&, const OpenedFile&) = default;
};

// What `require` and `import` may mean by a relative path.
std::vector<os::Path> scripts_required(const std::string& text, const os::Path& folder) {
  static const RE2 required(R"((?:from|import|require)\s*\(?\s*['"`](\.[^'"`]*))", RE2::Latin1);
  std::vector<os::Path> files;
  re2::StringPiece rest(text);
  for (std::string name; RE2::FindAndConsume(&rest, required, &name);) {
    for (const char* ending : {"", ".js", ".cjs", ".json", "/index.js"}) {
      const os::Path file = folder / (name + ending);
      if (find_language(file) != nullptr || file.extension() == ".json") files.push_back(file);
    }
  }
  return files;
}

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
bool may_be_data(const OpenedFile& file, const std::string& text) {
  const bool is_unusual = (file.missing && !file.refused) || file.writes;
  if (!file.path.starts_with('/')) return is_unusual;
  const bool is_named = text.find(os::Path(file.path).filename().string()) != std::string::npos;
  return (is_unusual || is_named) && with_relative(text, file.path);
}

class Supplier {
 public:
  Supplier(const Language& language, const Sample& sample, os::Limits limits)
      : language_(language), sample_(sample), limits_(limits) {}

  Arrangement supply(Arrangement arrangement) {
    best_ = attempt(std::move(arrangement));
    for (int changes = 0; changes < kMostChanges; ++changes) {
      if (sample_.is_answered_by(best_.run)) break;
      if (!(best_.module.empty() ? supply_named_file() : supply_module())) break;
    }
    // A file that the sandbox keeps from it was the case only if it now comes to an answer.
    return before_refused_file_ && !has_answered(best_.run) ? *before_refused_file_
                                                            : best_.arrangement;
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
    const WorkFolder folder(scratch_.path(), arrangement.executable.files, arrangement.environment);
    os::Execution execution =
        os::execute(folder.settle(arrangement.executable.fresh), input, limits_);
    execution.errors = folder.without_path(execution.errors);
    const RunResult run = run_of(execution, limits_);
    const bool crashed = run.trouble == Verdict::crash;
    return {arrangement, run, crashed ? missing_module(execution.errors) : ""};
  }

  // The last first, and with paths relative where they lead into the folder.
  std::vector<OpenedFile> opened_by(const Executable& executable) const {
    const WorkFolder folder(scratch_.path(), executable.files, best_.arrangement.environment);
    const os::Command command = folder.settle(executable.fresh);
    std::vector<OpenedFile> files;
    for (const os::SystemCall& call : os::system_calls_of(command, sample_.input, limits_)) {
      using enum os::SystemCall::Kind;
      if (call.kind != read && call.kind != write) continue;
      const std::string inside = folder.relative(call.path);
      files.push_back({inside.empty() ? call.path : inside, call.kind == write,
                       call.error == ENOENT, is_refused(call, command.folder)});
    }
    std::reverse(files.begin(), files.end());
    return files;
  }

  // The files beside the solution that a module's name may stand for: one, or a package's.
  std::vector<os::Path> files_of_module(std::string name) const {
    if (!name.starts_with('.')) std::ranges::replace(name, '.', '/');  // Python's a.b.
    const os::Path wanted = os::Path(name).lexically_normal();
    if (wanted.is_absolute()) return {};
    std::vector<os::Path> files;
    const os::Path folder = folder_of(best_.arrangement.source) / wanted.parent_path();
    for (const os::Path& entry : os::entries_of(folder.lexically_normal())) {
      if (entry.filename() == wanted.filename() && fs::is_directory(entry)) {
        std::ranges::copy(os::walk(entry).files, std::back_inserter(files));
      } else if (entry.stem() == wanted.filename() || entry.filename() == wanted.filename()) {
        files.push_back(entry);
      }
    }
    std::erase_if(files, [&](const os::Path& file) {
      return find_language(file) != &language_ && file.extension() != ".json";
    });
    return files;
  }

  bool supply_module() {
    Arrangement next = best_.arrangement;
    const os::Path home = folder_of(next.source);
    const auto add_notice = [&](const os::Path& name) {
      next.source.notices.push_back(
          tr("It uses {} from its folder. A judge takes one file only.", name.string()));
    };
    const std::vector<os::Path> named = files_of_module(best_.module);
    std::set<os::Path> files = imported_files(next.source, scripts_required);
    std::ranges::copy_if(named, std::inserter(files, files.end()),
                         [&](const os::Path& file) { return may_use(next.source, file); });
    if (!named.empty() && files.empty()) {
      throw InputError(fmt::format(
          "{} imports {}, which is not its author's own. The sandbox keeps other students' files "
          "and the puzzle's from a solution, so there is no verdict",
          next.source.path.string(), best_.module));
    }
    std::set<os::Path> used;  // A package is named once.
    for (const os::Path& file : files) {
      const os::Path name = file.lexically_relative(home);
      if (!next.environment.modules.emplace(name, os::read_file(file)).second) continue;
      used.insert(*name.begin() == ".." ? name : *name.begin());
    }
    if (const os::Path packages = home / "node_modules";
        fs::exists(packages / best_.module) && may_use(next.source, packages) &&
        next.environment.links.emplace("node_modules", packages).second) {
      next.environment.readable.push_back(packages);
      used.insert("node_modules");
    }
    std::ranges::for_each(used, add_notice);
    return !used.empty() && keep(std::move(next), false);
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
    std::vector<OpenedFile> opened;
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
    std::optional<std::vector<OpenedFile>> usual;
    for (const OpenedFile& file : opened) {
      if (!may_be_data(file, best_.arrangement.source.text)) continue;
      if (!usual) usual = opened_by(best_.arrangement.known_good);
      if (std::ranges::count(*usual, file) != 0 || file.path.empty()) continue;
      if (best_.arrangement.environment.links.contains(file.path)) continue;
      if (supply(file)) return true;
      if (++candidates == kMostCandidates) break;
    }
    return false;
  }

  bool supply(const OpenedFile& file) {
    Arrangement next = best_.arrangement;
    const std::string name = os::Path(file.path).relative_path();
    if (name != file.path) {
      next.source.text = with_relative(next.source.text, file.path).value();
      next.executable = language_.build(next.source);
    }
    const auto linked = [&](const char* target, const std::string& notice) {
      Arrangement with = next;
      with.environment.links[name] = target;
      with.source.notices.push_back(notice);
      return with;
    };
    if (!file.writes) {
      if (file.refused && needs_standard_input(next, name)) return false;
      if (file.refused && !before_refused_file_) before_refused_file_ = best_.arrangement;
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
           ((file.missing || file.refused) &&
            keep(linked("", tr("It writes the file {}, whose folder was "
                               "made for it. A judge has no such folder.",
                               file.path)),
                 false));
  }

  // If so, the file of this name holds something other than the case, such as a table.
  bool needs_standard_input(Arrangement arrangement, const std::string& name) const {
    arrangement.environment.modules[name] = sample_.input;
    return !alike(attempt(arrangement, "").run, attempt(arrangement).run);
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
  os::Limits limits_;
  os::ScratchFolder scratch_;
  Attempt best_;
  std::optional<Arrangement> before_refused_file_;
};

}  // namespace

Arrangement supply_other_files(Arrangement arrangement, const Language& language,
                               const Sample& sample, os::Limits limits) {
  limits.seconds = std::min(limits.seconds, 1.0);  // A hang need not be waited out here.
  return Supplier(language, sample, limits).supply(std::move(arrangement));
}

}  // namespace snakecheck
