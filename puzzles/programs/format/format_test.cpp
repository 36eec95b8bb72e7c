#include "puzzles/programs/format/format.h"

#include <set>

#include <gmock/gmock.h>

#include "os/errors.h"
#include "puzzles/programs/format/inference.h"
#include "puzzles/programs/format/reader.h"
#include "puzzles/programs/format/writer.h"
#include "search/choices/distributions.h"

namespace snakecheck::programs {
namespace {

using testing::HasSubstr;

const std::vector<std::string> kFormats{
    "n:1..200000 k:1..n; a[n]:-1e9..1e9",
    "h:1..1000 w:1..1000; h * (row:[.#]{w})",
    "n:2..1e5; n-1 * (u:1..n v:1..n cost:1..1e4) tree",
    "t:1..10; t * (n:1..100; a[n]:1..n distinct)",
    "q:1..1e5; q * (op:(push|pop) x:0.00..9.99)",
    "n:1..1e5 q:1..1e5\nq * (1 x:1..n | 2 l:1..n r:l..n | pop)",
    "t:1..1e4; t * (n:1..2e5; a[n]:0..9 sorted) where sum(n) <= 2e5",
    "n:2..500 m:n-1..n*(n-1)/2; m * (u:1..n v:1..n) connected simple",
    "n:2..1000 m:0..n; m * (u:1..n v:1..n) dag",
    "n:2..1000 where n % 2 == 0; n * (x:1..2000 y:1..2000) distinct where x != y",
    "n:0..1000; a[n]:1..10^18 increasing; s:[a-z]{1,1e5}"};

std::string error_of(const std::string& text) {
  try {
    const FormatWriter writer(parse_format(text), false);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string misfit(const std::string& format, const std::string& input) {
  return misfit_of(parse_format(format), input).value_or("fits");
}

TEST(Format, ReadsWhatItWritesAndWritesItAgainFromTheSameChoices) {
  for (const std::string& text : kFormats) {
    const Format format = parse_format(text);
    const FormatWriter writer(format, false);
    std::set<std::string> distinct;
    for (int i = 0; i < 300; ++i) {
      Random random(i);
      const auto input =
          writer.write({.seed = i, .distribution = search::distribution_for(10 * i, random)});
      if (!input) continue;
      ASSERT_EQ(misfit_of(format, input->text()), std::nullopt) << text << "\n" << input->text();
      ASSERT_EQ(writer.write(search::generated(*input).steering), input) << text;
      distinct.insert(input->text());
    }
    EXPECT_GT(distinct.size(), 150) << text;
  }
}

TEST(Format, ReachesEveryLimitAtOnce) {
  for (const std::string& text : kFormats) {
    const Format format = parse_format(text);
    const FormatWriter writer(format, false);
    const search::Input input = writer.write({.given = {100}}).value();
    EXPECT_EQ(misfit_of(format, input.text()), std::nullopt) << text;
    for (const search::Reach& reach : search::generated(input).reach) {
      const bool is_size =
          std::set<std::string>{"n", "m", "h", "w", "q", "k", "|s|"}.contains(reach.name);
      EXPECT_TRUE(!is_size || reach.most == reach.high) << reach.name << " of " << text;
    }
  }
}

TEST(Format, RejectsEachKindOfMisfit) {
  for (const auto& [format, input, cause] : std::vector<std::array<std::string, 3>>{
           {"n:1..5; a[n]:1..9", "2\n1 10\n", "line 2: a is 10, which is not in 1..9"},
           {"n:1..5; a[n]:1..9", "2\n1\n2\n", "line 2: a is missing"},
           {"n:1..5", "2 2\n", "more values"},
           {"n:1..5", "2\n2\n", "the format ends before it"},
           {"n:1..5", "02\n", "not in 1..5"},
           {"s:[ab]{2}", "abb\n", "does not fit its pattern"},
           {"a[2]:1..9 distinct", "3 3\n", "not distinct"},
           {"a[2]:1..9 sorted", "3 2\n", "not sorted"},
           {"a[2]:1..9 where sum(a) < 5", "3 2\n", "does not hold"},
           {"3 * (u:1..4 v:1..4) tree", "1 2\n2 3\n3 1\n", "not connected"},
           {"2 * (u:1..4 v:1..4) simple", "1 2\n2 1\n", "comes twice"},
           {"2 * (u:1..4 v:1..4) dag", "1 2\n2 1\n", "has a cycle"},
           {"n:0..5; a[n]:1..9; x:0.0..1.0", "0\r\n0.5", "fits"}}) {
    EXPECT_THAT(misfit(format, input), HasSubstr(cause)) << format;
  }
}

TEST(Format, AMistakeHasItsPlaceAndCause) {
  std::string deep = "x:1..2";
  for (int i = 0; i <= kDeepestFormat; ++i) deep = "1 * (" + deep + ")";
  for (const auto& [format, complaint] : std::vector<std::array<std::string, 2>>{
           {"n:1..9; a[m]:1..9", "line 1, column 11: m is not an earlier name"},
           {"n:1..9\nm * (x:1..9)", "line 2, column 1: m is not an earlier name"},
           {"n:1..9; x:m..9", "column 11: m is not an earlier name"},
           {"n:1-9", "`..` is missing"},
           {"n", "n has no bounds"},
           {"", "an item, such as n:1..100, is missing"},
           {"n:1..9; n * (x:1..9", "`)` is missing"},
           {"s:[a-z{3}", "a [ has no ]"},
           {"n:1..1e30", "over 63 bits"},
           {"n:1..9 tree", "tree must follow a list or a group"},
           {"n:1..9 where 1 < n < 5", "cannot be chained"},
           {"n:5..1", "column 1: no number is in 5..1"},
           {"a[5]:1..3 distinct", "no value was found"},
           {"n:1..9 where n > 9", "no value was found"},
           {"a[1e12]:1..3", "over 10000000 numbers"},
           {"1e6 * (1e6 * (1e6 * (x:1..2)))", "over 10000000 numbers"},
           {deep, "nested more than 16 deep"},
           {std::string(kLongestFormat + 1, ' '), "over 10000 bytes"}}) {
    EXPECT_THAT(error_of(format), HasSubstr(complaint)) << format;
  }
}

// Any text is a clear mistake, or a format that reads what it writes.
TEST(Format, SurvivesDamage) {
  const std::string signs = "()[]{}|*;:.-+^/,\\ \"019ne";
  Random random(1);
  int parsed = 0;
  for (int i = 0; i < 1500; ++i) {
    std::string text = random.pick(kFormats);
    for (int edits = random.between(1, 3); edits > 0; --edits) {
      text.replace(random.below(text.size()), random.below(3), random.below(2),
                   signs[random.below(signs.size())]);
    }
    try {
      const Format format = parse_format(text);
      const FormatWriter writer(format, false);
      const std::string input = writer.write({.seed = i}).value().text();
      ASSERT_EQ(misfit_of(format, input), std::nullopt) << text << "\n" << input;
      ++parsed;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), testing::StartsWith("--format, line ")) << text;
    }
  }
  EXPECT_GT(parsed, 50);
}

TEST(Inference, FindsCountsGridsEdgesQueriesAndManyCases) {
  using Tests = std::vector<std::string>;
  for (const auto& [tests, format] : std::vector<std::pair<Tests, std::string>>{
           {{"3\n5 -20 7\n", "1\n4\n"}, "n:1..10; a[n]:-100..10"},
           {{"2 3\n.#.\n###\n", "1 4\n#..#\n"}, "n:1..10 a:1..10; n * (b:[#.]{a})"},
           {{"4\n1 2\n2 3\n2 4\n", "2\n1 2\n"}, "n:1..10; n-1 * (a:1..n b:1..n)"},
           {{"4\npush 5\npop\npush 70\npop\n"}, R"(n:1..10; n * ("pop" | "push" a:1..100))"},
           {{"2\n3\n7 8 9\n1\n50\n", "1\n2\n6 6\n"}, "n:1..10; n * (m:1..10; a[m]:1..100)"},
           {{"1.5 2.25\n"}, "a:1.0..10.0 b:1.00..10.00"},
           {{"5\n7\n0\n", "8\n9\n9\n4\n0\n"}, "none"}}) {
    EXPECT_EQ(infer_format(tests).value_or("none"), format);
  }
}

}  // namespace
}  // namespace snakecheck::programs
