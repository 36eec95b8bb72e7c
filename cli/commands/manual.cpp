#include <fmt/format.h>
#include <re2/re2.h>

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/puzzles.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped(text);
  RE2::GlobalReplace(&escaped, R"(\\)", R"(\\e)");
  RE2::GlobalReplace(&escaped, "-", R"(\\-)");
  RE2::GlobalReplace(&escaped, "\n", "\n.br\n");
  return escaped;
}

std::string man_page(const std::string& name) {
  std::string page = fmt::format(
      ".TH SNAKECHECK 1 \"\" \"{0} {1}\"\n.SH NAME\n{0} \\- {2}\n.SH SYNOPSIS\n.B {0}\n"
      "COMMAND [OPTIONS]\n.SH COMMANDS\n",
      name, version(), roff(kPurpose));
  for (const Command& command : commands()) {
    page += fmt::format(".SS {} {}\n{}\n", command.name, command.operands, roff(command.summary));
    for (const Option& option : command.options) {
      page += fmt::format(".TP\n.B {}\n{}\n", roff(usage_of(option)), roff(option.help));
    }
    page += fmt::format(".PP\nExample:\n.B {} {}\n", name, roff(command.example));
  }
  return page + fmt::format(
                    ".SH EXIT STATUS\n{}\n.SH ENVIRONMENT\n.TP\n.B NO_COLOR\nturns colour off\n"
                    ".TP\n.B XDG_CACHE_HOME\nwhere builds and counterexamples are kept\n",
                    roff(kExitCodes));
}

std::string bash_completion(const std::string& name) {
  std::string names;
  std::string cases;
  for (const Command& command : commands()) {
    names += fmt::format("{} ", command.name);
    cases += fmt::format("      {}) words='--help", command.name);
    for (const Option& option : command.options) cases += fmt::format(" --{}", option.name);
    cases += "' ;;\n";
  }
  std::string fault_names;
  for (const search::WrongSolution& fault : default_puzzle()->wrong_solutions) {
    fault_names += fault.mistake.name + " ";
  }
  return fmt::format(R"(# Completion for {0}, made by `{0} manual --format bash`.
_snakecheck() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{1}--help --version'
  elif [[ ${{COMP_WORDS[COMP_CWORD - 1]}} == --fault ]]; then
    words='{2}'
  elif [[ $current == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{3}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _snakecheck {0}
)",
                     name, names, fault_names, cases);
}

ExitCode run_manual(const Arguments& arguments) {
  const std::string& name = arguments.program().name;
  print(arguments.choice("format", {"man", "bash"}) == "man" ? man_page(name)
                                                             : bash_completion(name));
  return kNothingFound;
}

}  // namespace

Command manual_command() {
  return {"manual",
          "",
          "Print the man page or the bash completion script.",
          "manual --format bash",
          {{"format", "KIND", "man (the default) or bash"}},
          run_manual};
}

}  // namespace snakecheck::cli
