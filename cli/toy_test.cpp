// The general commands take a puzzle's record and nothing else. testdata/toy.cpp links no Snake.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class Toy : public CommandLine {
 protected:
  Toy() {
    os::write_file(at("class/right.py"), "print(max(map(int, input().split())))\n");
    os::write_file(at("class/wrong.py"), "print(max(0, *map(int, input().split())))\n");
  }

  Printed toy(const std::string& words) const {
    const bool needs_flag = !words.starts_with("gen") && os::lacks_confinement(os::Author::anybody);
    return finish(
        command(os::split_command(words + (needs_flag ? " --no-sandbox" : "")), SNAKECHECK_TOY));
  }
};

TEST_F(Toy, HoldsNoCodeOfSnake) {
  const auto has_symbol = [&](const char* name) {
    const char* script = R"(nm -C "$0" | grep -qF "$1")";
    return finish(command({"-c", script, SNAKECHECK_TOY, name}, "sh")).code == 0;
  };
  EXPECT_TRUE(has_symbol("snakecheck::search::check("));
  for (const char* name : {"snakecheck::snake::", "snakecheck::Case ", "snakecheck::oracle::"}) {
    EXPECT_FALSE(has_symbol(name)) << name;
  }
}

TEST_F(Toy, IsSearchedByPropertiesAndByFuzzing) {
  EXPECT_EQ(toy("props class/right.py --seed 1 --cases 200").code, 0);
  for (const char* words : {"props class/wrong.py --seed 1 --json",
                            "fuzz class/wrong.py --seed 1 --stop-on-first --json"}) {
    const Printed printed = toy(words);
    EXPECT_EQ(query(printed.out,
                    "j['problem'], j['counterexample']['size'], j['counterexample']['actual']"),
              "largest 1 0")
        << printed.err;
  }
}

TEST_F(Toy, HasItsTestsWrittenAndGraded) {
  EXPECT_EQ(toy("gen --count 1 --seed 2 --out tests").code, 0);
  os::write_file(at("weak/1.in"), "1 2\n");
  EXPECT_THAT(toy("grade tests --against class/right.py").out, HasSubstr("sound: 1 input"));
  EXPECT_EQ(toy("grade weak --against class/wrong.py --out weak").code, 1);
  EXPECT_EQ(toy("grade weak --against class/wrong.py").code, 0);
}

TEST_F(Toy, HasAClassWithEveryReport) {
  const Printed printed =
      toy("check class --runs 200 --csv a.csv --html a.html --markdown a.md --junit a.xml");
  EXPECT_EQ(printed.code, 1) << printed.err;
  for (const char* file : {"a.csv", "a.html", "a.md", "a.xml"}) {
    EXPECT_THAT(os::read_file(at(file)), HasSubstr("wrong.py")) << file;
  }
}

}  // namespace
}  // namespace snakecheck
