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
  std::vector<std::string> names{};     // Of `cases`, within the folder.
  std::vector<std::string> unpaired{};  // Files that are no part of a test, and inputs that lack
                                        // the answer that others have.
};

// Takes the layouts of search/pairing.h, from sub-folders too. Throws InputError if there are no
// inputs.
TestFolder read_test_folder(const os::Path& folder);

// The inputs of such a folder, to try on a subject. Throws InputError, naming the file, if one is
// invalid or the oracle disputes its answer.
std::vector<Case> read_tests(const os::Path& folder);

// Writes NAME.in and, with the oracle's answer, NAME.out.
void write_test(const os::Path& folder, const std::string& name, const Case& game);

}  // namespace snakecheck
