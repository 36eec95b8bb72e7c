// Folders of tests: NAME.in, with its answer beside it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "os/files.h"
#include "search/puzzle.h"

namespace snakecheck::search {

struct TestFolder {
  std::vector<Input> cases;                // Those that are valid, or would be once tidied.
  std::vector<std::string> names;          // Of those, within the folder.
  std::vector<std::string> invalid;        // "FILE:LINE: what is wrong", each.
  std::vector<std::string> not_strict;     // Readable, but not in the strict format. Likewise.
  std::vector<std::string> wrong_answers;  // "FILE: what is wrong", each.
  // Files that are no part of a test, and inputs that lack the answer that others have.
  std::vector<std::string> unpaired;
  int inputs = 0;
  int answers = 0;
};

// Takes the layouts of search/pairing.h, from sub-folders too. Throws InputError if there are no
// inputs.
TestFolder read_test_folder(const Puzzle& puzzle, const os::Path& folder);

// Its tests, unread.
std::vector<TestFile> test_files_in(const os::Path& folder);

// The inputs of such a folder, to try on a subject. Throws InputError, naming the file, if one is
// invalid or the oracle disputes its answer.
std::vector<Input> read_tests(const Puzzle& puzzle, const os::Path& folder);

// Writes NAME.in and, with the oracle's answer, NAME.out for each case. Throws InputError, having
// written nothing, if that would replace a file with other content.
void write_tests(const Puzzle& puzzle, const os::Path& folder,
                 const std::map<std::string, Input>& cases);

}  // namespace snakecheck::search
