// A class by its students. Everybody has a row, also with nothing that runs.
#pragma once

#include <string>
#include <vector>

#include "report/report.h"

namespace snakecheck {

struct RosterRow {
  std::string student;
  std::string file{};
  std::string verdict{};  // In English, as in JSON.
  std::string mistake{};
  std::string for_a_judge{};
  std::string change{};          // Since the run before.
  const Report* part = nullptr;  // Null if nothing was checked.
};

// One for each solution, one for each file that could not be run or read, and one for a student
// with neither.
std::vector<RosterRow> roster_of(const Report& whole);

// The titles of a table's columns, and a row's cells, both translated.
std::vector<std::string> roster_titles();
std::vector<std::string> cells_of(const RosterRow& row);

// How many students pass, and how many files were checked anew.
std::string roster_summary(const Report& whole);

std::string roster_text(const Report& whole);
std::string csv_of(const Report& whole);
Json roster_json(const Report& whole);

// With line breaks as escapes.
std::string in_one_line(const std::string& text);

inline constexpr const char* kCsvStart = "\xEF\xBB\xBFstudent,";

}  // namespace snakecheck
