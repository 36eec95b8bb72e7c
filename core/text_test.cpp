#include "core/text.h"

#include <clocale>

#include <gtest/gtest.h>

#include "common/encoding.h"
#include "core/testing.h"
#include "core/words.h"

namespace snakecheck {
namespace {

using namespace std::string_literals;

const Case kSmall{3, {{2, 3}}, {{1, Side::right}, {12, Side::left}}};

std::string error_of(const std::string& text, Case (*read)(std::string_view) = read_case) {
  try {
    read(text);
  } catch (const ReadError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) bytes += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return bytes;
}

TEST(Case, EveryItemCountsInAComparison) {
  for (const char* other :
       {"4/1/1 2/1/1 D", "3/1/2 2/1/1 D", "3/1/1 3/1/1 D", "3/1/1 2/1/2 D", "3/1/1 2/1/1 L"}) {
    EXPECT_NE(case_of(other), case_of("3/1/1 2/1/1 D")) << other;
  }
}

TEST(Text, WritesTheStrictFormat) {
  EXPECT_EQ(write_case(kSmall), "3\n1\n2 3\n2\n1 D\n12 L\n");
  EXPECT_EQ(read_strict_case("3\n1\n2 3\n2\n1 D\n12 L\n"), kSmall);
}

TEST(Text, WritesAnyNumbersOfAnInvalidCase) {
  constexpr int kLongest = -2'000'000'000;
  EXPECT_EQ(write_case({1, std::vector(10, Cell{kLongest, kLongest}), {}}).size(), 7 + 10 * 24);
  EXPECT_EQ(write_case({1, {}, std::vector(10, Turn{kLongest, Side::left})}).size(), 7 + 10 * 14);
}

TEST(Text, ReadsWhatPeopleSaveOrType) {
  const std::string clean = write_case(kSmall);
  for (const std::string& text :
       {"3\r\n1\r\n2 3\r\n2\r\n1 D\r\n12 L\r\n"s, "3\r1\r2 3\r2\r1 D\r12 L"s, "3 1 2 3 2 1 d 12 l"s,
        "\n\n 3 \n\n1\n2,\t3\n2\n1\xC2\xA0"
        "D\n12\xA0L\n\n"s,
        "3\xE2\x80\xAF"
        "1\xE3\x80\x80"
        "2 3 2 1 D 12 L"s,
        "# 9 9\n3# side\n1\n2 3\n2\n1 D\n12 L # end"s, "\xEF\xBB\xBF" + clean,
        "\xFF\xFE" + utf16(clean, false), "\xFE\xFF" + utf16(clean, true)}) {
    const Reading reading = read_titled_case(text);
    EXPECT_EQ(reading.game, kSmall) << text;
    EXPECT_EQ(reading.title_line, 0) << text;
    EXPECT_NE(error_of(text, read_strict_case), "accepted") << text;
  }
}

TEST(Text, SkipsATitleButNotAMistypedNumber) {
  for (const char* title : {"Example 1", "3190 Snake", "예제 입력 1", "A", "1 of"}) {
    const Reading reading = read_titled_case("\n"s + title + "\n" + write_case(kSmall));
    EXPECT_EQ(reading.game, kSmall);
    EXPECT_EQ(reading.title_line, 2);
  }
  EXPECT_EQ(read_case("3 1 2 3 2 1 D\n12 L"), kSmall);
  EXPECT_EQ(error_of("3x\n" + write_case(kSmall)),
            "1: found '3x', but the board side N must be a whole number from 2 to 100");
  EXPECT_EQ(error_of("one\ntwo\n"),
            "2: found 'two', but the board side N must be a whole number from 2 to 100 (line 1, "
            "'one', was skipped as a title)");
}

TEST(Text, NamesTheLineWhatWasFoundAndTheRule) {
  const std::string whole = " must be a whole number from ";
  for (const auto& [text, error] : std::initializer_list<std::pair<std::string, std::string>>{
           {"", "1: found the end of the input, but the board side N must follow"},
           {"1", "1: found '1', but the board side N" + whole + "2 to 100"},
           {"101", "1: found '101', but the board side N" + whole + "2 to 100"},
           {"2/-1", "2: found '-1', but the number of apples K" + whole + "0 to 100"},
           {"2/4294967296",
            "2: found '4294967296', but the number of apples K" + whole + "0 to 100"},
           {"2/1/3 1", "3: found '3', but the row of apple 1 of 1" + whole + "1 to 2"},
           {"2/2/1 0", "3: found '0', but the column of apple 1 of 2" + whole + "1 to 2"},
           {"2/1/1 1", "3: found an apple at row 1, column 1, but the snake starts there"},
           {"2/2/1 2/1 2",
            "4: found a second apple at row 1, column 2, but apples must be distinct"},
           {"2/0/0", "3: found '0', but the number of turns L" + whole + "1 to 100"},
           {"2/0/1/10001 D",
            "4: found '10001', but the time X of turn 1 of 1" + whole + "1 to 10000"},
           {"2/0/2/5 D/5 D", "5: found '5', but turn times must increase, and the one before is 5"},
           {"2/0/1/1 R", "4: found 'R', but a right turn is written D"},
           {"2/0/1/1 r", "4: found 'r', but a right turn is written D"},
           {"2/0/1/1 U", "4: found 'U', but the side of turn 1 of 1 must be L (left) or D (right)"},
           {"2/0/2/1 D",
            "4: found the end of the input, but the time X of turn 2 of 2 must follow"},
           {"2/0/1/1 D/2 D",
            "5: found '2', but the input must end after the last turn, and L is 1"}}) {
    EXPECT_EQ(error_of(lines(text)), error);
    EXPECT_FALSE(try_read_case(lines(text)));
  }
}

TEST(Text, RefusesMoreThanAMebibyte) {
  std::string text = write_case(kSmall);
  text.resize(1 << 20, ' ');
  EXPECT_EQ(try_read_case(text), kSmall);
  EXPECT_EQ(error_of(text + " "),
            "1: found more than 1 MiB of input, but a case is far smaller than that");
}

TEST(Text, TheStrictReaderNamesTheFirstLooseLine) {
  const auto strict = [](const std::string& text) { return error_of(text, read_strict_case); };
  EXPECT_EQ(strict("2\n0\n1\n1 D"),
            "4: found no final newline, but the strict format ends with one");
  EXPECT_EQ(strict("2\n0\n1\n1 D\n\n"), "5: found a blank line, but the strict format has none");
  EXPECT_EQ(strict("2\n0\n1\n1 D\n#"), "5: found '#', but the strict format ends here");
  EXPECT_EQ(strict("예제\n2\n0\n1\n1 D\n"),
            "1: found a title, but the strict format starts with N");
  EXPECT_EQ(strict("2\n00\n1\n1 D\n"), "2: found '00', but the strict format has '0' here");
  EXPECT_EQ(strict("2\n0\n1\n1 d"), "4: found '1 d', but the strict format has '1 D' here");
  EXPECT_EQ(strict("2\r\n0\n1\n1 D\n"),
            "1: found a carriage return (CR), but the strict format ends lines with LF alone");
}

TEST(Text, QuotesStayShortAndPrintable) {
  EXPECT_EQ(quoted(" ~\x1B\x7F\xEA"), "' ~\\x1B\\x7F\\xEA'");
  EXPECT_EQ(quoted("왼쪽\xEF\xBB\xBF\xC2\x9Bé"), "'왼쪽\\xEF\\xBB\\xBF\\xC2\\x9Bé'");
  EXPECT_EQ(quoted(std::string_view(std::string(24, 'a'))), "'" + std::string(24, 'a') + "'");
  EXPECT_EQ(quoted(std::string_view(std::string(25, 'a'))), "'" + std::string(24, 'a') + "...'");
  EXPECT_EQ(uselocale(nullptr), LC_GLOBAL_LOCALE);
}

TEST(Text, WordsKeepCharactersThatOnlyStartLikeABlank) {
  const std::vector<Word> words = split_words("\xC2\xB5\nb");
  ASSERT_EQ(words.size(), 2U);
  EXPECT_EQ(words[0].text, "\xC2\xB5");
  EXPECT_EQ(words[1].line, 2);
}

TEST(Encoding, ConvertsUtf16AndLineEnds) {
  EXPECT_EQ(plain_text("\xFF\xFE\x40\xBC\x40\xBC\x40\xBC\x40\xBC"), "뱀뱀뱀뱀");
  EXPECT_EQ(plain_text("\xFE\xFF\x00\x7F\x00\x80\x07\xFF\x08\x00\xBC\x40"s),
            "\x7F\u0080\u07FF\u0800뱀");
  EXPECT_EQ(plain_text("\xFF\xFE\x3D\xD8\x0D\xDC\x41"s), "\U0001F40D\uFFFD");
  EXPECT_EQ(plain_text("\xFF\xFE\x3D\xD8\x41\x00"s), "\uFFFD");
  EXPECT_EQ(plain_text("\na\r\n\nb\r\rc"), "\na\n\nb\n\nc");
}

TEST(Case, IsValidOnlyWithinEveryLimit) {
  const Turn turn{1, Side::left};
  Case largest{100, {}, {}};
  for (int i = 1; i <= 100; ++i) {
    largest.apples.push_back({i, 100});
    largest.turns.push_back({9900 + i, Side::left});
  }
  EXPECT_TRUE(is_valid(largest));
  EXPECT_EQ(size_of(largest), 300);
  EXPECT_TRUE(is_valid({2, {{1, 2}, {2, 1}, {2, 2}}, {turn}}));
  Case apples = largest;
  apples.apples.push_back({2, 2});
  Case turns = largest;
  turns.turns.insert(turns.turns.begin(), turn);
  for (const Case& game :
       {apples, turns, Case{1, {}, {turn}}, Case{101, {}, {turn}}, Case{2, {}, {}},
        Case{2, {}, {turn, turn}}, Case{2, {}, {{0, Side::left}}},
        Case{2, {}, {{10001, Side::left}}}, Case{2, {{1, 1}}, {turn}},
        Case{2, {{1, 2}, {1, 2}}, {turn}}, Case{2, {{0, 1}}, {turn}}, Case{2, {{3, 1}}, {turn}},
        Case{2, {{1, 0}}, {turn}}, Case{2, {{1, 3}}, {turn}}}) {
    EXPECT_FALSE(is_valid(game)) << write_case(game);
  }
}

}  // namespace
}  // namespace snakecheck
