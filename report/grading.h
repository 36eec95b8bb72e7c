// What a setter's tests do to wrong solutions.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classroom/rejections.h"
#include "report/report.h"
#include "search/tests.h"

namespace snakecheck {

struct Grading {
  search::TestFolder tests;
  std::vector<classroom::Rejections> solutions{};
  bool is_of_planted_faults = false;
  std::uint64_t seed = 0;
  std::vector<search::Reach> reach{};  // Of all the tests.
};

// It fails if a test is faulty, or the tests let a wrong solution through.
Report report_of(const Grading& grading, const std::string& folder,
                 const search::SharedPuzzle& puzzle);

void print_grading(const Grading& grading, const Report& report);

}  // namespace snakecheck
