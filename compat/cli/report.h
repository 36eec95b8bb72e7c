// The one report of a counterexample, as text and as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "cli/json.h"
#include "props/check.h"

namespace snakecheck::cli {

// The input, both outcomes and the picture.
std::string counterexample_text(const Counterexample& found);

Json counterexample_json(const std::optional<Counterexample>& found);

// The keys that every search's JSON starts with.
Json result_json(const Result& result, std::optional<std::uint64_t> seed);

// What `check`, `minimize` and `exhaust` have to say about one subject.
class Report {
 public:
  // Saves the counterexample, if there is one.
  Report(const Arguments& arguments, const std::optional<std::string>& file,
         const Contender& contender, CheckResult result);

  const CheckResult& result() const { return result_; }
  const std::string& saved_file() const { return saved_; }
  const std::vector<std::string>& notes() const { return notes_; }
  ExitCode exit_code() const { return result_.counterexample ? kFinding : kNothingFound; }

  Json json(std::optional<std::uint64_t> seed) const;

  // `how` completes the first line; `on_pass` says what a pass means.
  void print(const std::string& how, const std::string& on_pass) const;

 private:
  std::string subject_;
  CheckResult result_;
  std::vector<std::string> notes_;
  std::string saved_;
  std::string replay_;
};

}  // namespace snakecheck::cli
