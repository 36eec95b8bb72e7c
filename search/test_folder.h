// Folders of tests: NAME.in, with its answer beside it.
#pragma once

#include <string>
#include <vector>

#include "core/case.h"
#include "os/files.h"

namespace snakecheck {

struct TestFolder {
  std::vector<Case> cases;                 // Those that are valid, or would be once tidied.
  std::vector<std::string> invalid;        // "FILE:LINE: what is wrong", each.
  std::vector<std::string> untidy;         // Readable, but not in the strict format. Likewise.
  std::vector<std::string> wrong_answers;  // "FILE: what is wrong", each.
  int inputs = 0;
  int answers = 0;
};

// Takes NAME.in with NAME.out or NAME.ans, from sub-folders too. Where there is no .in file, takes
// .txt files and files with no extension. Throws InputError if there are no inputs.
TestFolder read_test_folder(const os::Path& folder);

// The inputs of such a folder, to try on a subject. Throws InputError, naming the file, if one is
// invalid or the oracle disputes its answer.
std::vector<Case> read_tests(const os::Path& folder);

// Writes NAME.in and, with the oracle's answer, NAME.out.
void write_test(const os::Path& folder, const std::string& name, const Case& game);

}  // namespace snakecheck
