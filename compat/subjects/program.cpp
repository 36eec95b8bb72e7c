#include "subjects/program.h"

#include <array>

#include <re2/re2.h>

#include "core/text.h"
#include "oracle/judge.h"
#include "snake/answers.h"
#include "snake/puzzle.h"
#include "subjects/build.h"
#include "subjects/opening.h"
#include "subjects/runner.h"

namespace snakecheck {
namespace {

Judgement right_answer(const Subject& subject, const Case& game) {
  return compare(subject, game).judgement;
}

Judgement defined_behavior(const Subject& subject, const Case& game) {
  const Response response = subject.run(game);
  if (response.trouble != Verdict::undefined_behavior) return {};
  return {response.trouble, "", response.detail};
}

Contender contender_of(const std::shared_ptr<Runner>& runner, Build build) {
  const auto trial = [&](Start start, bool hurried) -> Trial {
    const Claim claim = build == Build::plain ? right_answer : defined_behavior;
    return [=](const Case& game) {
      const Mode mode{build, start, hurried ? TimeLimit::shortened : TimeLimit::full};
      const auto run = [&](const Case& asked) {
        return snake::response_to(runner->run({write_case(asked)}, mode));
      };
      return claim({runner->name(), run}, game);
    };
  };
  const Trial fresh = trial(Start::fresh, false);
  Contender contender{runner->name(), fresh, trial(Start::fresh, true), fresh};
  if (runner->quickest(build) != Start::fresh) {
    contender.cold = std::make_shared<Contender>(contender);
    contender.quick = trial(Start::warm, false);
    contender.hurried = trial(Start::warm, true);
  }
  if (build != Build::plain) return contender;
  if (runner->offers(Build::sanitized)) {
    contender.sanitized = std::make_shared<Contender>(contender_of(runner, Build::sanitized));
  }
  contender.notices = runner->notes();
  return contender;
}

}  // namespace

std::shared_ptr<Runner> open_solution(Source source, const ProgramOptions& options) {
  return open_file(std::move(source), options, snake::screened_puzzle()->task());
}

std::shared_ptr<Runner> open_command(const std::string& command, const ProgramOptions& options) {
  return open_command(command, options, snake::screened_puzzle()->task());
}

Contender program_contender(const os::Path& file, const ProgramOptions& options) {
  return contender_of(open_solution(read_source(file), options), Build::plain);
}

Contender command_contender(const std::string& command, const ProgramOptions& options) {
  return contender_of(open_command(command, options), Build::plain);
}

std::string server_source(const std::string& name) {
  const Files moved{{"fork_server.c", "cpp/server.c"},
                    {"fork_server.py", "python/server.py"},
                    {"LoaderServer.java", "java/Server.java"},
                    {"context_server.js", "javascript/server.js"}};
  return language_file(moved.contains(name) ? moved.at(name) : name);
}

std::optional<Source> with_standard_streams(Source source) {
  // A string that ends like a data file or is a usual name for one, with any folder put before it.
  static const RE2 file_name(
      R"re((__dirname\s*\+\s*|__dirname,\s*)?)re"
      R"re((["'`])([^"'`\n]*\.(?i:txt|in|inp|dat|out)|(?:[^"'`\n]*/)?input\d*)["'`])re");
  static const RE2 for_output(R"((?i)out[^/\\]*$)");
  std::string text;
  re2::StringPiece rest(source.text);
  std::array<re2::StringPiece, 4> parts;
  while (file_name.Match(rest, 0, rest.size(), RE2::UNANCHORED, parts.data(), parts.size())) {
    const std::string stream =
        RE2::PartialMatch(parts[3], for_output) ? "/dev/stdout" : "/dev/stdin";
    source.notices.push_back("The file " + std::string(parts[3]) + " became " + stream + ".");
    text.append(rest.data(), parts[0].data());
    text += std::string(parts[2]) + stream + std::string(parts[2]);
    rest.remove_prefix(parts[0].data() + parts[0].size() - rest.data());
  }
  if (text.empty()) return std::nullopt;
  source.text = text + std::string(rest);
  return source;
}

}  // namespace snakecheck
