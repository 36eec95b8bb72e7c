#include "fuzz/solution.h"

#include <unistd.h>

#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "search/trust.h"
#include "snake/puzzle.h"
#include "subjects/languages.h"

namespace snakecheck::fuzz {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

// It forgets the tail's second of grace, in a language that every machine has.
constexpr const char* kCanaryScript =
    "NR == 1 { n = $1 } NF == 2 { if ($2 ~ /[LD]/) turn[$1] = $2; else apple[$1, $2] = 1 }"
    "END { r = c = size = b = 1; seen[1, 1] = 1; for (t = 1; ; ++t) { r += a; c += b;"
    "if (r < 1 || c < 1 || r > n || c > n || seen[r, c] && t + 1 - seen[r, c] < size) break;"
    "if (!seen[r, c]) size += apple[r, c]; seen[r, c] = t + 1;"
    "if (t in turn) { s = turn[t] == \"D\" ? 1 : -1; u = a; a = s * b; b = -s * u } } print t }";

std::string text_of_command(const std::string& command) {
  os::Arguments words = os::split_command(command);
  words.front() = os::find_program(words.front()).value_or("");
  std::string digests;
  for (const std::string& word : words) {
    std::error_code ignored;
    if (fs::is_regular_file(word, ignored))
      digests += os::sha1(os::try_read_file(word).value_or(""));
  }
  return os::sha1(digests);
}

}  // namespace

Solution::Solution(std::shared_ptr<const search::Puzzle> puzzle, Source source, std::string command,
                   ProgramOptions options)
    : source_(std::move(source)),
      command_(std::move(command)),
      options_(std::move(options)),
      subject_(std::make_shared<search::Subject>(
          puzzle, command_.empty() ? open_file(source_, options_, puzzle->task())
                                   : open_command(command_, options_, puzzle->task()))),
      text_(command_.empty() ? os::sha1(source_.text) : text_of_command(command_)) {
  // CBOR, since a path need not be UTF-8. A zero stands for a limit that is not set.
  const std::vector<std::uint8_t> bytes =
      Json::to_cbor({source_.path.string(), source_.text, command_, options_.seconds.value_or(0),
                     options_.memory_bytes.value_or(0), options_.output_bytes.value_or(0),
                     options_.sandbox, options_.tool});
  os::write_file(handover_file(), std::string(bytes.begin(), bytes.end()));
}

Solution Solution::handed_over(const os::Path& file) {
  const Json json = Json::from_cbor(os::read_file(file));
  const auto limit = [](auto value) { return value > 0 ? std::optional(value) : std::nullopt; };
  Solution solution(snake::screened_puzzle(), {json[0].get<std::string>(), json[1], {}}, json[2],
                    {limit(json[3].get<double>()), limit(json[4].get<std::int64_t>()),
                     limit(json[5].get<std::int64_t>()), false, json[6], json[7]});
  solution.shared_ = file.parent_path();
  return solution;
}

void Solution::add_witness(const search::Input& input) const {
  const std::string text = input.text();
  os::write_file(shared_ / "witnesses" / os::sha1(text), text);
}

std::vector<search::Input> Solution::witnesses() const {
  std::vector<search::Input> cases;
  for (const os::Path& file : os::entries_of(shared_ / "witnesses"))
    cases.push_back(subject_->puzzle().read(os::read_file(file)));
  return cases;
}

void Solution::share_notes() const {
  std::string lines;
  for (const std::string& note : subject_->trust().notes()) lines += note + "\n";
  os::write_file(shared_ / "notes" / std::to_string(getpid()), lines);
}

std::vector<std::string> Solution::shared_notes() const {
  std::vector<std::string> notes;
  for (const os::Path& file : os::entries_of(shared_ / "notes")) {
    std::istringstream lines(os::read_file(file));
    for (std::string line; std::getline(lines, line);) notes.push_back("In a worker: " + line);
  }
  return notes;
}

bool Solution::has_been_edited() const {
  if (!command_.empty()) return text_of_command(command_) != text_;
  return os::try_read_file(source_.path) != source_.bytes;
}

Solution Solution::canary() const {
  const std::shared_ptr<const search::Puzzle> puzzle = snake::screened_puzzle();
  const ProgramOptions options{
      .sanitize = false, .sandbox = options_.sandbox, .tool = options_.tool};
  if (!command_.empty()) return {puzzle, {}, os::join_command({"awk", kCanaryScript}), options};
  const Canary& canary = find_language(source_.path)->canary;
  const os::Path file(canary.file);
  std::string text = language_file(file);
  Solution trapped(puzzle, {"/" / file, text.insert(text.find(canary.place), canary.trap), {}}, "",
                   options);
  if (canary.trap.empty() || trapped.runner().offers(Build::traced)) return trapped;
  // This machine cannot trace it, which the real campaign will say.
  const os::Path wrong = (file.parent_path() / "wrong").replace_extension(file.extension());
  return {puzzle, {"/" / wrong, language_file(wrong), {}}, "", options};
}

SubjectRecord Solution::record(const os::Path& folder) const {
  if (!command_.empty()) return {"command", command_};
  const os::Path path = fs::weakly_canonical(fs::absolute(source_.path));
  return {"solution",
          path.filename(),
          path,
          path.lexically_relative(fs::weakly_canonical(fs::absolute(folder))),
          {text_}};
}

}  // namespace snakecheck::fuzz
