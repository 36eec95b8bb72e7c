#include "problem/judge.h"

#include <algorithm>

#include <fmt/format.h>
#include <re2/re2.h>

#include "common/encoding.h"
#include "subjects/excerpt.h"

namespace snakecheck::problem {
namespace {

constexpr std::size_t kMostRecentBytes = std::size_t{16} << 20;

// After this many timeouts the oracle gets a shortened limit, or they would use up the search.
constexpr int kPatientTimeouts = 3;

// Kattis's exit codes for right and wrong.
constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

std::size_t key_of(const std::string& input) { return std::hash<std::string>()(input); }

bool accepts_input(const RunResult& run) {
  return run.trouble == Verdict::pass || run.exit_code == kKattisAccepts;
}

std::string words_of(const RunResult& run) {
  if (!run.exit_code) return run.detail;
  const std::string words = abridged(run.errors + run.output, 500);
  return words.empty() ? run.detail : words;
}

// An uncaught exception has the exit code 1 too.
bool has_thrown(const RunResult& run) {
  static const RE2 trace(R"(Traceback \(most recent|Exception in thread|Unhandled [eE]xception|)"
                         R"(\n    at .*:\d+|(?m)^goroutine \d+)",
                         RE2::Latin1);
  return RE2::PartialMatch(run.errors, trace);
}

// Nothing if the checker itself has failed.
std::optional<bool> is_accepted(const RunResult& run, Checker::Convention convention) {
  if (!run.exit_code) return std::nullopt;
  const int code = *run.exit_code;
  if (convention == Checker::Convention::kattis) {
    if (code != kKattisAccepts && code != kKattisRejects) return std::nullopt;
    return code == kKattisAccepts;
  }
  // Besides its 1 and 2, testlib has 4 for output left over, and 8 for too little.
  const bool rejects = code == 1 || code == 2 || code == 4 || code == 8;
  if (code != 0 && (!rejects || has_thrown(run))) return std::nullopt;
  return code == 0;
}

Task checkers_task(const Checker& checker) {
  Task task{.limits = kToolLimits, .arguments = {"input.txt", "output.txt", "answer.txt"}};
  if (checker.convention == Checker::Convention::kattis) {
    task.arguments = {"input.txt", "answer.txt", "./"};
    task.arguments.insert(task.arguments.end(), checker.flags.begin(), checker.flags.end());
    task.links = {{"judgemessage.txt", "/dev/stderr"}};
  }
  return task;
}

}  // namespace

Validators::Validators(const Definition& definition) {
  for (const Source& source : definition.validators) {
    tools_.emplace_back(Tool::Setup{
        .job = "validator",
        .source = source,
        .task = {.limits = kToolLimits},
        .building = definition.validates_every_case ? std::launch::async : std::launch::deferred});
  }
}

void Validators::Rejection::blame(const std::string& whose, std::string_view input) const {
  validator.blame("rejects " + whose, message, input);
}

std::optional<Validators::Rejection> Validators::reject(std::string_view input) const {
  for (const Tool& tool : tools_) {
    const RunResult run = tool.run_reliably({input}, accepts_input);
    if (!accepts_input(run)) return Rejection{tool, words_of(run)};
  }
  return std::nullopt;
}

bool Validators::seem_to_accept(std::string_view input) const {
  return std::ranges::all_of(tools_,
                             [&](const Tool& tool) { return accepts_input(tool.run({input})); });
}

Judge::Judge(const Definition& definition, const std::function<std::string()>& sample)
    : leniency_(definition.leniency) {
  if (definition.oracle) {
    JudgesLimits limits = definition.limits;
    limits.seconds *= 2;
    limits.mebibytes = std::max(limits.mebibytes, kToolLimits.mebibytes);
    // Nobody knows the right answer yet, so any sample may be one that it has not read.
    const auto unanswered = [sample] {
      return Sample{sample(), [](const RunResult&) { return false; }};
    };
    oracle_.emplace(
        Tool::Setup{.job = "oracle",
                    .source = *definition.oracle,
                    .task = {.sample = unanswered, .limits = limits, .needs_whole_output = true},
                    .seconds = definition.oracle_seconds});
  }
  if (definition.checker) {
    convention_ = definition.checker->convention;
    checker_.emplace(Tool::Setup{.job = "checker",
                                 .source = definition.checker->source,
                                 .task = checkers_task(*definition.checker)});
  }
}

void Judge::await_builds() const {
  if (oracle_) oracle_->runner();
  if (checker_) checker_->runner();
}

std::optional<Answer> Judge::recall(std::size_t key) const {
  const std::scoped_lock lock(mutex_);
  if (const auto file = answer_files_.find(key); file != answer_files_.end()) {
    return Answer{.text = plain_text(os::read_file(file->second)), .is_confirmed = true};
  }
  const auto found = recent_.find(key);
  return found == recent_.end() ? std::nullopt : std::optional(found->second);
}

void Judge::remember(std::size_t key, const Answer& answer) const {
  const std::scoped_lock lock(mutex_);
  constexpr std::size_t kOverhead = 128;
  recent_bytes_ += answer.text.size() + kOverhead;
  if (recent_bytes_ > kMostRecentBytes) {
    recent_.clear();
    recent_bytes_ = answer.text.size();
  }
  recent_[key] = answer;
}

bool Judge::is_likely_too_much(std::size_t bytes) const {
  const std::scoped_lock lock(mutex_);
  // A few bytes can be too much as well, so the oracle is still asked about some.
  constexpr int kAskedOneIn = 8;
  const bool is_likely =
      timeouts_ >= kPatientTimeouts && bytes > largest_answered_ && bytes >= smallest_too_much_;
  return is_likely && ++likely_too_much_ % kAskedOneIn != 0;
}

Answer Judge::ask_oracle(const std::string& input, Start start) const {
  if (!oracle_) return {Answer::Kind::too_much};
  const bool is_patient = start == Start::fresh || timeouts_ < kPatientTimeouts;
  RunResult run = oracle_->run(
      {input}, {.start = start, .time_limit = is_patient ? TimeLimit::full : TimeLimit::shortened});
  if (run.trouble == Verdict::crash && run.origin.start != Start::fresh) {
    const Answer fresh = ask_oracle(input, Start::fresh);
    if (fresh.kind == Answer::Kind::given)
      oracle_->runner().give_up(Build::plain, run.origin.start);
    return fresh;
  }
  if (run.trouble == Verdict::crash) return {Answer::Kind::crashed, run.detail, true};

  const std::scoped_lock lock(mutex_);
  if (run.trouble != Verdict::pass) {
    if (run.trouble == Verdict::timeout) ++timeouts_;
    if (is_patient) smallest_too_much_ = std::min(smallest_too_much_, input.size());
    return {Answer::Kind::too_much, run.detail};
  }
  largest_answered_ = std::max(largest_answered_, input.size());
  return {Answer::Kind::given, std::move(run.output), run.origin.start == Start::fresh};
}

Answer Judge::answer(const std::string& input) const {
  const std::size_t key = key_of(input);
  if (std::optional<Answer> known = recall(key)) return *known;
  if (is_likely_too_much(input.size())) return {Answer::Kind::too_much};
  const Answer answer = ask_oracle(input, Start::in_place);
  remember(key, answer);
  return answer;
}

Answer Judge::confirmed_answer(const std::string& input) const {
  const std::size_t key = key_of(input);
  const std::optional<Answer> known = recall(key);
  if (known && known->is_confirmed) return *known;
  Answer fresh = ask_oracle(input, Start::fresh);
  fresh.is_confirmed = true;
  const bool was_misled = known && known->kind == Answer::Kind::given &&
                          fresh.kind == Answer::Kind::given && known->text != fresh.text;
  if (was_misled) {
    oracle_->runner().give_up(Build::plain, oracle_->runner().quickest(Build::plain));
    const std::scoped_lock lock(mutex_);
    recent_.clear();
  }
  remember(key, fresh);
  return fresh;
}

std::optional<std::string> Judge::objection(const std::string& input, const std::string& output,
                                            const std::string& answer, Start start) const {
  if (!checker_) {
    return first_difference(answer, output, leniency_) ? std::optional("") : std::nullopt;
  }
  const std::optional<std::string> rejection = ask_checker(input, output, answer, start);
  // Some checkers want the output to end at its last token. White space there is no mistake.
  const std::string bare = output.substr(0, output.find_last_not_of(kBlanks) + 1);
  return rejection && bare != output && !ask_checker(input, bare, answer, start) ? std::nullopt
                                                                                 : rejection;
}

std::optional<std::string> Judge::ask_checker(const std::string& input, const std::string& output,
                                              const std::string& answer, Start start) const {
  const std::array<NamedText, 3> files{
      {{"input.txt", input}, {"output.txt", output}, {"answer.txt", answer}}};
  const Request request{.input = output, .files = files};
  const RunResult run = checker_->run_reliably(request, [&](const RunResult& served) {
    // A server's word is enough for a pass, and for a failure that will be confirmed anyway.
    const std::optional<bool> accepted = is_accepted(served, convention_);
    return accepted && (*accepted || start != Start::fresh);
  });
  const std::optional<bool> accepted = is_accepted(run, convention_);
  if (!accepted) {
    blame_checker(fmt::format("{}\nThe output:\n{}",
                              run.detail.empty() ? words_of(run) : run.detail, abridged(output)),
                  input);
  }
  return *accepted ? std::nullopt : std::optional(abridged(run.errors + run.output));
}

void Judge::require_repeatable_answer(const std::string& input) const {
  const Answer first = confirmed_answer(input);
  const Answer second = ask_oracle(input, Start::fresh);
  if (first.kind != Answer::Kind::given || second.kind != Answer::Kind::given) return;
  if (!objection(input, second.text, first.text, Start::fresh)) return;
  oracle_->blame("gives two answers to one input",
                 fmt::format("{}\nand then:\n{}", abridged(first.text), abridged(second.text)),
                 input);
}

void Judge::require_unhindered_oracle(const std::string& input) const {
  if (!oracle_) return;
  std::call_once(oracle_traced_, [&] {
    if (const std::string refusal = oracle_->runner().refusal_on(input); !refusal.empty()) {
      oracle_->blame("tried to " + refusal + ", which the sandbox does not allow",
                     "If you trust it, give --no-sandbox.", "");
    }
  });
}

void Judge::require_accepted_answer(const std::string& input) const {
  // An answer file need not be a whole output, so the oracle's own is taken.
  const Answer known = confirmed_answer(input);
  const Answer own = ask_oracle(input, Start::fresh);
  if (known.kind != Answer::Kind::given || own.kind != Answer::Kind::given) return;
  if (const auto rejection = objection(input, own.text, known.text, Start::fresh)) {
    blame_checker("it rejects the oracle's own answer: " + *rejection, input);
  }
}

void Judge::add_known_answer(const std::string& input, const os::Path& file) const {
  const std::size_t key = key_of(input);
  if (const std::scoped_lock lock(mutex_); answer_files_.contains(key)) return;
  const std::string known = plain_text(os::read_file(file));
  const auto is_disputed = [&](const Answer& own) {
    return own.kind == Answer::Kind::given && objection(input, own.text, known, Start::fresh);
  };
  if (is_disputed(answer(input)) && is_disputed(confirmed_answer(input))) {
    oracle_->blame("disputes " + file.string(),
                   fmt::format("It prints:\n{}\nThe file has:\n{}", abridged(answer(input).text),
                               abridged(known)),
                   input);
  }
  const std::scoped_lock lock(mutex_);
  answer_files_[key] = file;
}

void Judge::blame_oracle(const std::string& message, const std::string& input) const {
  require_unhindered_oracle(input);
  oracle_->blame("has failed", message, input);
}

void Judge::blame_checker(const std::string& message, const std::string& input) const {
  checker_->blame("has failed", message, input);
}

}  // namespace snakecheck::problem
