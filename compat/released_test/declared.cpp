// Includes every header of the first release, and calls what they declare beyond the docs.
#include "every_header.h"
#include "expect.h"

using namespace snakecheck;

Subject snakecheck::default_subject() { return bitset_simulator(); }

namespace {

Case bite() { return read_case("2 3 1 2 2 1 2 2 3 1 D 2 D 3 D"); }
const Fault& fault() { return *find_fault("start-unmarked"); }

void subjects() {
  const os::ScratchFolder scratch;
  const os::Path file = scratch.path() / "a.py";
  os::write_file(file, "print(4)  # 'input.txt'\n");
  const Contender program = program_contender(file, {});
  EXPECT(!program.quick(bite()).failed() && !program.cold->fresh(bite()).failed());
  EXPECT(program.hurried(read_case("2 0 1 1 L")).actual == "4");
  EXPECT(command_contender("echo 5", {}).fresh(bite()).verdict == Verdict::wrong_answer);
  const Source source = read_source(file);
  EXPECT(line_of(*with_standard_streams(source), 1).find("/dev/stdin") != std::string::npos);
  const Executable executable = language_of(file).build(source);
  EXPECT(response_of(os::execute(executable.fresh, "", {5}), {}).answer == 4);
  EXPECT(os::ServerPool(*executable.server).execute("", {5})->output == "4\n");
  EXPECT(!server_source("fork_server.c").empty());
  const Source native{"a.c", "int main() { return 7; }", {}};
  EXPECT(os::execute(build_native(native).fresh, "", {}).exit.describe() == "exit code 7");
  const Trial aborts = [](const Case&) -> Judgement { std::abort(); };
  EXPECT(isolated(aborts, kHangSeconds)(bite()).verdict == Verdict::crash);
  EXPECT(guarded_contender("", aborts).fresh(bite()).verdict == Verdict::crash);
  EXPECT(play_as<Textbook>(bite()).answer == solve_with_deque(bite()));
}

void searches() {
  const Contender wrong = trusted_contender("wrong", against_oracle(fault().subject()));
  const auto case_at = [](std::int64_t i) { return search_case(1, i); };
  const Swept swept = sweep(
      {"", 60, [&](std::int64_t i, const Visitor& visit) { visit(case_at(i)); }, wrong.quick}, {2});
  const Found found = first_failure(fault(), case_at, 60);
  EXPECT(swept.failure->unit + 1 == found.runs && swept.failure->game == found.failure);
  Result result =
      investigate(wrong, [&](const Contender&) { return found; }, {.budget = kProgramBudget}, {});
  EXPECT(result.counterexample->game == bite());
  EXPECT(diagnose(wrong, result, case_at, 100)->fault == &fault());
  EXPECT(check_one(wrong, bite(), {}, {}).verdict() == Verdict::wrong_answer);
  EXPECT(replay_corpus(contender_of(default_subject()), {}).runs == std::ssize(corpus_cases()));
  EXPECT(minimized_size(fault(), bite()) == 8 && !true_minimum(fault(), 6, {}));
  int drawn = 0;
  for_all_cases(1, 5, [&](const Case&) { return ++drawn > 0; });
  EXPECT(drawn == 5 && check_grid_model(1, 1).empty());
}

void campaigns() {
  const os::ScratchFolder scratch;
  const fuzz::Folder folder(scratch.path());
  fuzz::Summary summary;
  summary.stints["a"] = fuzz::Stint{.subject = "mine", .executions = 5};
  folder.write_summary(summary);
  folder.require_subject("mine");
  const std::vector<fuzz::Arrival> arrivals = folder.arrivals();
  EXPECT(arrivals.empty() && cli::result_of(folder.read_summary(), 5).runs == 5);
  const fuzz::Programs programs{"false", {}};
  const fuzz::Symptom symptom = fuzz::Probe(programs, {}, false).fresh("");
  EXPECT(symptom.verdict == Verdict::crash);
  EXPECT(fuzz::Squad(programs, folder, 1, "state", Random(1)).executions() == 0);
  EXPECT(!fuzz::Triage(programs, folder).step());
  EXPECT(cli::campaign_page(summary).find("mine") != std::string::npos);
}

void command_line() {
  const os::ScratchFolder scratch;
  const cli::Arguments arguments({"mine", "mine"}, cli::check_command(),
                                 {"--fault", "start-unmarked", "--out", scratch.path()});
  const Contender contender = cli::contender_of(arguments, cli::only_operand(arguments));
  const cli::Report report(arguments, {}, contender,
                           check_one(contender, bite(), {}, cli::crew_of(arguments)));
  EXPECT(report.exit_code() == cli::kFinding);
  EXPECT(read_case(os::read_file(report.saved_file())) == bite());
  EXPECT(report.json(1).text().find("\"expected\":4") != std::string::npos);
  EXPECT(cli::result_json(report.result(), 1).text().find("wrong-answer") != std::string::npos);
  EXPECT(cli::counterexample_text(*report.result().counterexample).starts_with("Input of size 8"));
  const PropertyResult failed{report.result(), "law"};
  const std::string xml = cli::junit_xml({failed}, "mine", 1, [](const auto&) { return "told"; });
  EXPECT(xml.find(">told</failure>") != std::string::npos);
}

}  // namespace

int main() {
  return outcome_of_test(subjects) + outcome_of_test(searches) + outcome_of_test(campaigns) +
         outcome_of_test(command_line);
}
