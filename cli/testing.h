// For tests only: runs the built program as a user would.
#pragma once

#include <map>
#include <string>

#include <gmock/gmock.h>

#include "core/testing.h"
#include "os/execution.h"
#include "os/sandbox.h"

namespace snakecheck {

using testing::HasSubstr;
using testing::Not;

struct Printed {
  int code;
  std::string out;
  std::string err;
};

class CommandLine : public testing::Test {
 protected:
  os::Path at(const std::string& name) const { return scratch_.path() / name; }

  void write_files(const std::map<std::string, std::string>& files) const {
    for (const auto& [name, text] : files) os::write_file(at(name), text);
  }

  os::Command command(os::Arguments words, const std::string& program = SNAKECHECK_PROGRAM) const {
    if (program == SNAKECHECK_PROGRAM && !words.empty() && needs_no_sandbox(words.front())) {
      words.insert(words.begin() + 1, "--no-sandbox");
    }
    words.insert(words.begin(), program);
    os::make_folder(at("tmp"));
    return {words,
            {"TMPDIR=" + at("tmp").string(), "LANGUAGE=en", "GITHUB_ACTIONS="},
            scratch_.path(),
            os::Author::us};
  }

  static Printed finish(const os::Command& command, const std::string& input = "") {
    const os::Execution execution = os::execute(command, input, {200, 8192 * os::kMebibyte});
    const int status = execution.exit.status;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, execution.output, execution.errors};
  }

  // The words are split as by a shell.
  Printed run(const std::string& words, const std::string& input = "") const {
    return finish(command(os::split_command(words)), input);
  }

  // The same, after a line of shell such as `ulimit -s 8192` or `export A=1`.
  Printed run_after(const std::string& line, const std::string& words) const {
    const std::string name = words.substr(0, words.find(' '));
    const std::string start = name + (needs_no_sandbox(name) ? " --no-sandbox" : "");
    return finish(command(
        {"-c", line + "; " SNAKECHECK_PROGRAM " " + start + words.substr(name.size())}, "bash"));
  }

  // A Python expression over `j`, the parsed text. Python's parser also shows that it is JSON.
  std::string query(const std::string& json, const std::string& expression) const {
    const std::string script =
        "import json, sys; j = json.load(sys.stdin); print(" + expression + ", end='')";
    const Printed printed = finish(command({"-c", script}, "python3"), json);
    return printed.out + printed.err;
  }

  // A snap cannot read the temporary folder.
  static bool has_browser() {
    return !os::find_program("chromium").value_or("/snap/").string().starts_with("/snap/");
  }

  // The page's DOM once headless Chromium has run it, and then `script`.
  std::string browse(const std::string& page, const std::string& script) const {
    os::write_file(at("probe.html"), os::read_file(at(page)) + "<script>" + script + "</script>");
    os::Arguments words{"--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--user-data-dir=" + at("profile").string(),
                        "--dump-dom",
                        "file://" + at("probe.html").string()};
    if (geteuid() == 0) words.emplace_back("--no-sandbox");
    return finish(command(words, "chromium")).out;
  }

 private:
  // On a machine with no sandbox these commands would refuse the tests' own classes, and --fix.
  static bool needs_no_sandbox(const std::string& name) {
    return (name == "check" || name == "grade") && os::lacks_confinement(os::Author::anybody);
  }

  os::ScratchFolder scratch_;
};

}  // namespace snakecheck
