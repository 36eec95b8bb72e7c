#include "search/pairing.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>

#include <re2/re2.h>

namespace snakecheck::search {
namespace {

enum class Role { unnamed, input, answer, other };

struct Name {
  os::Path file;
  Role role = Role::unnamed;
  std::array<std::string, 2> keys{};  // Without the word that gives its role, and without all such.
};

Role role_of(const std::string& word, bool is_extension) {
  static const RE2 input("in|inp|inputs?");
  static const RE2 answer("out|outputs?|ans|answers?|expected|sol|ok");
  if (RE2::FullMatch(word, input)) return Role::input;
  return RE2::FullMatch(word, answer) || (is_extension && word == "a") ? Role::answer
                                                                       : Role::unnamed;
}

Name name_of(const os::Path& file) {
  static const RE2 word(R"([-_. ]*([a-z]+|[0-9]+|[^-_. ]))", RE2::Latin1);
  static const RE2 neutral(R"((\.txt|\.dat|\.[0-9].*)?)");
  std::string path = file;
  for (char& c : path) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  const std::string extension = os::Path(path).extension();
  const bool is_neutral = RE2::FullMatch(extension, neutral);
  if ((!is_neutral && role_of(extension.substr(1), true) == Role::unnamed) ||
      os::Path(path).stem() == "readme")
    return {file, Role::other};
  if (extension == ".txt" || extension == ".dat") path.resize(path.size() - extension.size());
  std::vector<std::string> words;
  re2::StringPiece rest(path);
  for (std::string one; RE2::Consume(&rest, word, &one);) words.push_back(one);
  Name name{file};
  for (auto one = words.rbegin(); one != words.rend(); ++one) {
    const Role role = role_of(*one, one == words.rbegin() && !is_neutral);
    if (role == Role::unnamed) name.keys[1] += *one + " ";
    if (role == Role::unnamed || name.role != Role::unnamed) name.keys[0] += *one + " ";
    if (name.role == Role::unnamed) name.role = role;
  }
  return name;
}

}  // namespace

Pairing pair_files(const std::vector<os::Path>& files) {
  std::vector<Name> names;
  std::ranges::transform(files, std::back_inserter(names), name_of);
  std::map<os::Path, PairedTest> tests;
  std::array<std::map<std::string, os::Path>, 2> inputs;
  for (const Role role : {Role::input, Role::unnamed}) {
    for (const Name& name : names) {
      for (int i = 0; i < 2 && name.role == role; ++i) inputs[i].emplace(name.keys[i], name.file);
    }
  }
  const bool names_inputs = std::ranges::count(names, Role::input, &Name::role) != 0;
  for (const Name& name : names) {
    if (name.role == (names_inputs ? Role::input : Role::unnamed))
      tests.try_emplace(name.file, PairedTest{name.file});
  }
  Pairing pairing;
  for (const Name& name : names) {
    const int i = inputs[0].contains(name.keys[0]) ? 0 : 1;
    if (name.role == Role::answer && inputs[i].contains(name.keys[i])) {
      const os::Path& input = inputs[i].at(name.keys[i]);
      tests.try_emplace(input, PairedTest{input}).first->second.answers.push_back(name.file);
    } else {
      pairing.left_over.push_back(name.file);
    }
  }
  std::erase_if(pairing.left_over, [&](const os::Path& file) { return tests.contains(file); });
  for (auto& entry : tests) pairing.tests.push_back(std::move(entry.second));
  return pairing;
}

}  // namespace snakecheck::search
