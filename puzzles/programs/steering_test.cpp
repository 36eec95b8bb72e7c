// Unedited generators in each language, and the sizes that their failures shrink to.
#include <numeric>
#include <sstream>

#include <gmock/gmock.h>

#include "puzzles/programs/puzzle.h"

namespace snakecheck::programs {
namespace {

using Numbers = std::vector<std::int64_t>;

Numbers numbers_in(const search::Input& input) {
  std::istringstream words(input.text());
  return {std::istream_iterator<std::int64_t>(words), {}};
}

// The cases of one generator.
class Drawn {
 public:
  Drawn(const std::string& file, const std::string& text, const os::Arguments& arguments = {})
      : cases_(cases_of(
            {.name = "test", .identity = "", .generators = {{{file, text, {}}, arguments}}})) {}

  const search::GeneratedCases& inputs() const { return *cases_; }

  // It starts from the first failure among the cases that the generator would write by itself.
  search::Input shrunk(const search::Reducer::Predicate& fails) const {
    search::Input best;
    for (int seed = 0; !best.is_set() || !fails(best); ++seed)
      best = cases_->write(0, {.seed = seed});
    const auto keeps_best = [&](const search::Input& input) {
      if (!fails(input)) return false;
      if (cases_->improves_on(input, best)) best = input;
      return true;
    };
    cases_->reducer(best, keeps_best, [](const auto&) {})->descend(3000);
    return best;
  }

 private:
  std::shared_ptr<const search::GeneratedCases> cases_;
};

struct ListGenerator {
  const char* file;
  const char* text;
};

// Each writes a count up to 50, and that many numbers up to 1000.
class Lists : public testing::TestWithParam<ListGenerator> {};

TEST_P(Lists, RepeatForASeedAndShrinkToTheTwoItemsThatMatter) {
  const Drawn drawn(GetParam().file, GetParam().text);
  EXPECT_EQ(drawn.inputs().draw(7, 300).text(), drawn.inputs().draw(7, 300).text());
  EXPECT_NE(drawn.inputs().write(0, {.seed = 1}).text(),
            drawn.inputs().write(0, {.seed = 2}).text());

  const auto has_large_before_odd = [](const search::Input& input) {
    const Numbers numbers = numbers_in(input);
    EXPECT_EQ(numbers.at(0) + 1, std::ssize(numbers));
    const auto large =
        std::find_if(numbers.begin() + 1, numbers.end(), [](auto one) { return one > 900; });
    return large != numbers.end() &&
           std::any_of(large + 1, numbers.end(), [](auto one) { return one % 2 == 1; });
  };
  EXPECT_EQ(numbers_in(drawn.shrunk(has_large_before_odd)).size(), 3);
}

INSTANTIATE_TEST_SUITE_P(
    InEachLanguage, Lists,
    testing::Values(ListGenerator{"clock.py",
                                  "from random import randint\nn = randint(1, 50)\n"
                                  "print(n, *(randint(1, 1000) for _ in range(n)))\n"},
                    ListGenerator{"rand.c", R"(#include <stdio.h>
          #include <stdlib.h>
          #include <time.h>
          int main() { srand(time(0)); int n = rand() % 50 + 1; printf("%d", n);
            while (n--) printf(" %d", rand() % 1000 + 1); })"},
                    ListGenerator{"engine.cpp", R"(#include <cstdio>
          #include <random>
          int main() { std::mt19937 engine(std::random_device{}());
            int n = std::uniform_int_distribution<int>(1, 50)(engine); printf("%d", n);
            while (n--) printf(" %d", int(engine() % 1000 + 1)); })"},
                    ListGenerator{"Main.java", R"(class Main { public static void main(String[] a) {
          java.util.Random random = new java.util.Random(); int n = 1 + random.nextInt(50);
          System.out.print(n); while (n-- > 0) System.out.print(" " + (1 + (int) (Math.random() * 1000))); } })"},
                    ListGenerator{"math.js",
                                  R"(const upTo = (most) => 1 + Math.floor(Math.random() * most);
          const n = upTo(50); console.log(n, ...Array.from({length: n}, () => upTo(1000)));)"}),
    [](const auto& info) { return os::Path(info.param.file).stem().string(); });

TEST(Shrinking, LeavesOnlyTheTriangleOfAGraph) {
  const Drawn drawn("graph.py", R"(import random
n = random.randint(2, 30)
m = random.randint(1, min(60, n * (n - 1) // 2))
edges = set()
while len(edges) < m:
    a, b = random.randint(1, n), random.randint(1, n)
    if a < b:
        edges.add((a, b))
print(n, m)
for edge in sorted(edges):
    print(*edge)
)");
  const auto has_triangle = [](const search::Input& input) {
    const Numbers numbers = numbers_in(input);
    std::set<std::pair<std::int64_t, std::int64_t>> edges;
    for (std::size_t i = 2; i < numbers.size(); i += 2) edges.emplace(numbers[i], numbers[i + 1]);
    for (const auto& [a, b] : edges) {
      for (const auto& [c, d] : edges) {
        if (b == c && edges.contains({a, d})) return true;
      }
    }
    return false;
  };
  EXPECT_EQ(numbers_in(drawn.shrunk(has_triangle)).size(), 8);
}

TEST(Shrinking, LeavesOnlyTheSquareOfAGrid) {
  const Drawn drawn("grid.py", R"(import random
rows, columns = random.randint(1, 12), random.randint(1, 12)
print(rows, columns)
for _ in range(rows):
    print(*(random.randint(0, 2) for _ in range(columns)))
)");
  const auto has_square_of_twos = [](const search::Input& input) {
    const Numbers numbers = numbers_in(input);
    const auto is_two = [&](int row, int column) {
      return numbers[2 + row * numbers[1] + column] == 2;
    };
    for (int row = 1; row < numbers[0]; ++row) {
      for (int column = 1; column < numbers[1]; ++column) {
        if (is_two(row, column) && is_two(row - 1, column) && is_two(row, column - 1) &&
            is_two(row - 1, column - 1))
          return true;
      }
    }
    return false;
  };
  EXPECT_THAT(numbers_in(drawn.shrunk(has_square_of_twos)), testing::ElementsAre(2, 2, 2, 2, 2, 2));
}

TEST(Search, ReachesEndsAndRepeatsThatTheGeneratorAloneWouldNot) {
  const Drawn drawn("wide.py",
                    "import random\nprint(*(random.randint(1, 10**9) for _ in range(6)))\n");
  bool has_largest = false;
  bool has_large_repeat = false;
  for (int i = 0; i < 500; ++i) {
    const Numbers numbers = numbers_in(drawn.inputs().draw(1, i));
    has_largest |= numbers[5] == 1'000'000'000;
    has_large_repeat |= numbers[4] == numbers[5] && numbers[5] > 1000 && numbers[5] < 1'000'000'000;
  }
  EXPECT_TRUE(has_largest);
  EXPECT_TRUE(has_large_repeat);
}

// The texts of a generator's first cases, each once.
std::set<std::string> texts_of(const Drawn& drawn) {
  std::set<std::string> texts;
  for (int i = 0; i < 600; ++i) texts.insert(drawn.inputs().draw(1, i).text());
  return texts;
}

TEST(Steering, OneSeedIsOneStream) {
  for (const auto& [file, text] : std::vector<ListGenerator>{
           {"a.py",
            "from random import Random\nfor s in 5, 5, 6: print(Random(s).randint(1, 99))\n"},
           {"a.c", R"(#include <stdio.h>
              #include <stdlib.h>
              int main() { for (int i = 0; i < 3; ++i) { srand(i / 2); printf("%d ", rand() % 99); } })"},
           {"a.cpp", R"(#include <iostream>
              #include <random>
              int main() { for (int s : {5, 5, 6}) { std::mt19937 g(s); std::cout << g() % 99 << ' '; } })"},
           {"Main.java",
            R"(class Main { public static void main(String[] a) { for (int s : new int[] {5, 5, 6})
              System.out.println(new java.util.Random(s).nextInt(99)); } })"}}) {
    const Drawn drawn(file, text);
    bool has_other_stream = false;
    for (int i = 0; i < 100; ++i) {
      const Numbers numbers = numbers_in(drawn.inputs().draw(1, i));
      ASSERT_EQ(numbers.at(0), numbers.at(1)) << file;
      has_other_stream |= numbers.at(2) != numbers.at(0);
    }
    EXPECT_TRUE(has_other_stream) << file;
  }
}

TEST(Steering, GivesOnlyValuesThatTheRealFunctionCould) {
  const Drawn native("a.cpp", R"(#include <cstdio>
    #include <random>
    #include <string>
    int main() { std::mt19937 g; std::minstd_rand m; std::ranlux24 l; std::string two = "ab";
      printf("%d", std::uniform_real_distribution<float>(0, 1)(g) < 1 && m() > 0 && l() >> 24 == 0 &&
                   2LL * rand() % 10 % 2 == 0 && rand() >= 0 && two.size() % 2 == 0 &&
                   g() % 1000000000000LL >> 32 == 0); })");
  EXPECT_THAT(texts_of(native), testing::ElementsAre("1"));
  const Drawn java("Main.java", R"(class Main { public static void main(String[] a) {
      System.out.print(java.util.concurrent.ThreadLocalRandom.current().nextDouble(5, 10) < 10); } })");
  EXPECT_THAT(texts_of(java), testing::ElementsAre("true"));
}

TEST(Steering, LearnsTheRangeOfARemainder) {
  for (const char* file : {"a.c", "a.cpp"}) {
    const Drawn drawn(file,
                      "#include <stdio.h>\n#include <stdlib.h>\n"
                      "int main() { printf(\"%d\", rand() % 1000000 + 1); }");
    EXPECT_THAT(texts_of(drawn), testing::IsSupersetOf({"1", "1000000"})) << file;
  }
}

TEST(Steering, PlacesTheSeedAmongTheArguments) {
  for (const auto& [file, text] : std::vector<ListGenerator>{
           {"a.py", "import sys\nprint(*sys.argv[1:], end='')\n"},
           {"a.js", "process.stdout.write(process.argv.slice(2).join(' '));"},
           {"a.c",
            "#include <stdio.h>\nint main(int n, char** a) { printf(\"%s %s\", a[1], a[2]); }"},
           {"Main.java", R"(class Main { public static void main(String[] a) {
              System.out.print(String.join(" ", a)); } })"}}) {
    const Drawn placed(file, text, {"--seed={seed}", "8"});
    EXPECT_EQ(placed.inputs().write(0, {.seed = 41}).text(), "--seed=41 8");
    EXPECT_EQ(placed.inputs().write(0, {.seed = 42}).text(), "--seed=42 8");
    EXPECT_EQ(Drawn(file, text, {"8"}).inputs().write(0, {.seed = 41}).text(), "8 41");
  }
}

TEST(Recipes, OutliveAnEditOfTheGenerator) {
  const Drawn before("gen.py", "import random\nprint(random.randint(1, 1000))\n");
  const Drawn after("gen.py", "print(0)\n");
  const search::Input input = before.inputs().draw(1, 100);
  EXPECT_EQ(before.inputs().restore(before.inputs().recipe_of(input)).text(), input.text());
  EXPECT_EQ(after.inputs().restore(before.inputs().recipe_with_text(input)).text(), input.text());
  EXPECT_THROW(before.inputs().restore("snakecheck choices\ngen.py\n12"), search::UnreadableInput);
}

}  // namespace
}  // namespace snakecheck::programs
