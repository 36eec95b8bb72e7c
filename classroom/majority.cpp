#include "classroom/majority.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <unordered_map>

#include "common/random.h"
#include "os/files.h"
#include "os/messages.h"
#include "runner/excerpt.h"
#include "search/puzzle_error.h"

namespace snakecheck::classroom {
namespace {

using search::Answer;
using search::Input;
using Voters = std::vector<std::shared_ptr<Runner>>;

// Each case is run by most of them, so they are few.
constexpr std::size_t kMostVoters = 9;
constexpr std::size_t kMostRememberedBytes = std::size_t{128} << 20;

// One solution of each student has a vote. They are taken from all over the list, since neighbours
// may have worked together.
std::vector<std::string> candidates_among(const SolutionFiles& solutions) {
  std::vector<std::string> files;
  for (const Student& student : solutions.students) {
    if (!student.solutions.empty()) files.push_back(student.solutions.front());
  }
  if (files.size() < kFewestVoters) files = solutions.files;
  Random(0).shuffle(files);
  return files;
}

Voters open_voters(const search::SharedPuzzle& puzzle, const SolutionFiles& solutions,
                   ProgramOptions options) {
  options.sanitize = false;
  Voters voters;
  for (const std::string& file : candidates_among(solutions)) {
    try {
      if (voters.size() < kMostVoters)
        voters.push_back(search::solution_in_file(file, solutions.neighbourhood_of(file))
                             .open(*puzzle, options));
    } catch (const search::PuzzleError&) {
      throw;
    } catch (const InputError&) {  // Its own report will say why.
      continue;
    }
  }
  if (voters.size() < kFewestVoters) {
    throw search::PuzzleError(
        "there is no oracle, and too few solutions build for a majority: give --oracle FILE");
  }
  return voters;
}

class Majority : public search::Reference {
 public:
  Majority(search::SharedPuzzle puzzle, std::shared_future<Voters> voters)
      : puzzle_(std::move(puzzle)), voters_(std::move(voters)) {}

  Answer answer(const Input& input) const override {
    if (Answer filed = puzzle_->reference->answer(input); filed.kind != Answer::Kind::unneeded)
      return filed;
    std::unique_lock lock(mutex_);
    if (const auto known = answers_.find(input.hash()); known != answers_.end())
      return known->second;
    lock.unlock();
    Answer answer = vote(input, {.time_limit = TimeLimit::shortened});
    lock.lock();
    bytes_ += sizeof answer + answer.text.size() + answer.doubt.size();
    if (bytes_ < kMostRememberedBytes) answers_.emplace(input.hash(), answer);
    return answer;
  }

  Answer confirmed_answer(const Input& input) const override {
    const Answer filed = puzzle_->reference->confirmed_answer(input);
    return filed.kind != Answer::Kind::unneeded ? filed : vote(input, {.start = Start::fresh});
  }

 private:
  struct Party {
    std::string answer;
    std::size_t votes = 0;
  };

  // A clear majority is three fifths of the voters. It stops once there is one, or can be none.
  Answer vote(const Input& input, Mode mode) const {
    const Voters& voters = voters_.get();
    const std::size_t needed = (3 * voters.size() + 4) / 5;
    std::vector<Party> parties;
    std::size_t most = 0;
    for (std::size_t asked = 0; asked < voters.size() && most + voters.size() - asked >= needed;
         ++asked) {
      const RunResult run = voters[asked]->run({input.text()}, mode);
      if (run.trouble != Verdict::pass || trimmed(run.output).empty()) continue;
      auto party = std::ranges::find_if(parties, [&](const Party& one) {
        return !puzzle_->checker->objection(input, run, one.answer);
      });
      if (party == parties.end()) party = parties.insert(party, {run.output});
      most = std::max(most, ++party->votes);
      if (most < needed) continue;
      return {.text = party->answer,
              .doubt = tr("There is no reference. At least {} of {} solutions of the class give "
                          "the expected answer; --oracle would settle it.",
                          needed, voters.size())};
    }
    return {Answer::Kind::disputed};
  }

  search::SharedPuzzle puzzle_;
  std::shared_future<Voters> voters_;
  mutable std::mutex mutex_;
  mutable std::unordered_map<std::size_t, Answer> answers_;  // By the input's hash.
  mutable std::size_t bytes_ = 0;
};

}  // namespace

search::SharedPuzzle with_majority(const search::SharedPuzzle& puzzle,
                                   const SolutionFiles& solutions, const ProgramOptions& options) {
  const std::shared_future<Voters> voters =
      std::async(std::launch::deferred, open_voters, puzzle, solutions, options);
  search::Puzzle judged = *puzzle;
  judged.reference = std::make_shared<Majority>(puzzle, voters);
  judged.traits.judges_outputs = true;
  judged.await_builds = [puzzle, voters] {
    puzzle->await_builds();
    voters.get();
  };
  judged.notes = [puzzle] {
    std::vector<std::string> notes = puzzle->notes();
    notes.push_back(tr("There is no reference, so the answer of the class's majority stands in."));
    return notes;
  };
  // An earlier result rests on the others' files too.
  for (const std::string& file : solutions.files)
    judged.identity.version += os::try_read_file(file).value_or("");
  judged.identity.version = os::sha1(judged.identity.version);
  return std::make_shared<const search::Puzzle>(std::move(judged));
}

}  // namespace snakecheck::classroom
