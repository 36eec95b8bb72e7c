// Tells the inputs of a folder of tests from their answers, by the names that judges give them.
#pragma once

#include <vector>

#include "os/files.h"

namespace snakecheck::search {

struct PairedTest {
  os::Path input;
  std::vector<os::Path> answers{};
};

struct Pairing {
  std::vector<PairedTest> tests;
  std::vector<os::Path> left_over;  // Answers without an input, and files that are neither.
};

// The last word of a path that means input or answer says which it is, and the rest of the path
// says which test: 1.in and 1.ans, 01 and 01.a, input/input1.txt and output/output1.txt, a.in.1 and
// a.out.1. `files` are relative to the folder.
Pairing pair_files(const std::vector<os::Path>& files);

}  // namespace snakecheck::search
