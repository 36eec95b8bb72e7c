// What release 56cc1d9 added: the calls that its docs offer, and what its new headers declare.
#include <filesystem>

#include "every_header.h"
#include "expect.h"

using namespace snakecheck;

Subject snakecheck::default_subject() { return bitset_simulator(); }

namespace {

Case bite() { return read_case("2 3 1 2 2 1 2 2 3 1 D 2 D 3 D"); }
const Fault& fault() { return *find_fault("start-unmarked"); }

void documented() {
  try {
    read_case("2\n0\n1\n1 R\n");
    EXPECT(false);
  } catch (const ReadError& error) {
    EXPECT(error.line() == 4);
  }
  EXPECT(is_valid(bite()) && !try_read_case("1") && plain_text("a\r\n") == "a\n");
  EXPECT(!compare(bitset_simulator(), bite(), StateSampling::every_second).judgement.failed());
  EXPECT(compare(fault().subject(), bite()).judgement.expected->end_time == 4);
  EXPECT(verdict_named(name_of(Verdict::flaky)) == Verdict::flaky);
  int visited = 0;
  enumerate({2, 0, 1}, Part{}, [&](const Case&) { return ++visited > 0; });
  EXPECT(visited == 4);
  EXPECT(rc::check([](const Case& game) { return is_valid(game); }));
}

void solutions() {
  const os::ScratchFolder scratch;
  const os::Path file = scratch.path() / "a.py";
  os::write_file(file, "print(int(open('input.txt').read().split()[0]) + 3)\n");
  const ProgramOptions options{.seconds = 5, .sanitize = false, .tool = "python3"};
  const std::shared_ptr<Runner> runner = open_solution(read_source(file), options);
  const Property& first = properties().front();
  EXPECT(reason_to_skip(first, *runner).empty());
  const SearchOptions search{.workers = {1}, .minimize = {.seconds = 0}, .tests = {bite()}};
  const PropertyResult result = run_property(first, *runner, 1, 10, search);
  EXPECT(result.verdict() == Verdict::wrong_answer && result.counterexample->game == bite());
  EXPECT(result.counterexample->judgement.answer == 5);
  EXPECT(result.counterexample->judgement.expected->end_time == 4);
  EXPECT(run_property(first, *open_command("echo 1", {}), 1, 10, search).failed());
  EXPECT(find_language(file)->name == "Python" && !languages().empty() && !tool_for(file).empty());
  EXPECT(!language_file("python/server.py").empty() && read_sites("7 3\n").size() == 1);
  EXPECT(trouble_of({.breach = os::Breach::time}, {}).trouble == Verdict::timeout);
  EXPECT(is_too_deep("RecursionError") && sanitizer_complaint("").empty());
  EXPECT(missing_module("ModuleNotFoundError: No module named 'a'") == "a");
}

void test_folders() {
  const os::ScratchFolder scratch;
  write_test(scratch.path(), "bite", bite());
  EXPECT(read_tests(scratch.path()) == std::vector{bite()});
  EXPECT(read_test_folder(scratch.path()).names.front() == "bite.in");
  EXPECT(corpus_games().size() == corpus_cases().size());
  const Grade graded = grade(corpus_games(), {});
  EXPECT(graded.reached != 0 && graded.holes.size() < faults().size());
  const Coverage coverage{.source = {"a.py", "", {}}, .cases = 1, .hits = {{1, {1}}, {2, {0}}}};
  EXPECT(coverage.lines(Coverage::Reach::none) == std::vector{2});
  EXPECT(coverage.lcov().find("DA:2,0") != std::string::npos);
}

void campaigns() {
  const os::ScratchFolder scratch;
  const fuzz::Folder folder(scratch.path() / "night");
  folder.write_finding({.id = "wrong-answer-1",
                        .verdict = Verdict::wrong_answer,
                        .actual = "5",
                        .minimized = true,
                        .input = write_case(bite()),
                        .diagnosis = Diagnosis{&fault(), 9, 8}});
  fuzz::Summary summary{.subject = {"simulator", "mine"}};
  summary.stints["a"] = fuzz::FuzzRun{.executions = 5};
  folder.write_summary(summary);
  const fuzz::Summary merged = fuzz::merge({folder.path()}, scratch.path() / "all", {}, {});
  const fuzz::Finding& finding = *merged.leading_finding();
  EXPECT(merged.executions() == 5 && merged.verdict() == Verdict::wrong_answer);
  EXPECT(finding.game() == bite() && finding.diagnosis->fault == &fault());
  EXPECT(finding.counterexample()->judgement.expected->end_time == 4);
  EXPECT(cli::campaign_page(merged).find("wrong-answer-1") != std::string::npos);
  const fuzz::CampaignOptions options{
      .programs = {"false", {}}, .folder = scratch.path() / "new", .tests = {bite()}};
  EXPECT(fuzz::WorkerPool(options.programs, folder, 1, "state", Random(1)).executions() == 0);
  EXPECT(fuzz::kind_of_wrong_answer(5, oracle::play(bite())) == "lives past the bite");
}

void command_line() {
  const cli::Arguments arguments({"mine", "mine"}, cli::check_command(),
                                 {"--fault", "start-unmarked", "--jobs", "1", "--seed", "7"});
  EXPECT(cli::fault_of(arguments) == &fault() && cli::workers_of(arguments).jobs == 1);
  EXPECT(cli::seed_of(arguments) == 7 && cli::subject_words(arguments, {}).size() == 2);
  EXPECT(cli::minimize_options_of(arguments).seconds > 0 && cli::shard_of(arguments).count == 1);
  EXPECT(cli::draw(oracle::start(bite()), 2).find('>') != std::string::npos);
  EXPECT(cli::replay_page(bite(), "<", 0).find("&#60;") != std::string::npos);
  EXPECT(cli::page("", cli::replay_widget(bite(), 0)).find("canvas") != std::string::npos);
  EXPECT(cli::printable("\x1B") == "\\x1B" && cli::counted(1000, "case") == "1,000 cases");
  EXPECT(cli::grouped(1000) == "1,000" && cli::indented("a") == "  a\n" && !cli::kLegend.empty());
  EXPECT(cli::duration_text(1) == "1.0 s" && cli::html_text("<") == "&#60;");
}

}  // namespace

int main() {
  int failures = 0;
  for (const auto test : {documented, solutions, test_folders, campaigns, command_line}) {
    failures += outcome_of_test(test);
  }
  return failures;
}
