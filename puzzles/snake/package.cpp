#include "puzzles/snake/package.h"

#include <fmt/format.h>

#include "core/text.h"
#include "generators/suite.h"
#include "oracle/oracle.h"
#include "os/embedded.h"
#include "os/own_files.h"
#include "runner/build.h"

namespace snakecheck {

os::EmbeddedFiles embedded_package();

int write_kattis_package(const os::Path& folder) {
  Files files;
  for (const os::EmbeddedFile& file : embedded_package())
    files[os::Path(file.name).lexically_relative("kattis")] = file.text;
  for (const auto& [language, name] :
       {std::pair{"cpp", "snake.cpp"}, {"python", "snake.py"}, {"java", "Main.java"}}) {
    const std::string extension = os::Path(name).extension();
    files[fmt::format("submissions/accepted/{}", name)] =
        language_file(fmt::format("{}/testdata/right{}", language, extension));
    files[fmt::format("submissions/wrong_answer/{}", name)] =
        language_file(fmt::format("{}/testdata/wrong{}", language, extension));
  }
  int tests = 0;
  const auto add_test = [&](const std::string& name, const Case& game) {
    files["data/" + name + ".in"] = write_case(game);
    files["data/" + name + ".ans"] = fmt::format("{}\n", oracle::play(game).end_time);
    ++tests;
  };
  add_test("sample/1", read_case("5 2 1 3 4 4 2 3 D 6 D"));
  add_test("sample/2", read_case("7 4 1 2 1 3 1 4 2 4 3 3 D 4 D 5 D"));
  for (const NamedCase& test : suite()) add_test("secret/" + test.name, test.game);

  os::write_own_files(folder, files);
  return tests;
}

}  // namespace snakecheck
