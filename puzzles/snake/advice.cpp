#include "puzzles/snake/advice.h"

#include <algorithm>
#include <vector>

#include "os/messages.h"

namespace snakecheck::snake {
namespace {

struct Advice {
  std::vector<std::string_view> faults;
  std::string_view text;
};

const std::vector<Advice> kAdvice{
    {{"start-unmarked"},
     to_translate("A snake that comes back to its first cell then passes through itself. Mark that "
                  "cell as body before the loop.")},
    {{"start-never-freed"},
     to_translate("The snake then dies on a cell that its tail has left. Put the first cell into "
                  "the body's queue, so that it is freed like any other.")},
    {{"starts-two-long"},
     to_translate("It then bites itself in loops that the true snake survives. Start with the one "
                  "cell (1,1).")},
    {{"starts-down"},
     to_translate(
         "Every later cell is then mirrored. Start with the step that adds one to the column.")},
    {{"apple-stays"},
     to_translate("The snake grows again each time that it crosses that cell. Remove an apple in "
                  "the second in which it is eaten.")},
    {{"apples-transposed"},
     to_translate("The snake then eats on the wrong cells. The input gives the row first, so index "
                  "in that order everywhere.")},
    {{"apples-one-based"},
     to_translate("Each apple then lies one row and one column too far. Subtract 1 from both as "
                  "you read them.")},
    {{"apples-in-order"},
     to_translate("The input lists apples in no special order. Look the head's cell up among all "
                  "that are left.")},
    {{"tail-moves-first", "tail-free-after-meal"},
     to_translate("The head moves first, so it hits a tail that has not left yet. Test for a bite "
                  "against the whole body, and only then move the tail.")},
    {{"no-self-collision"},
     to_translate("The game ends at the body as well as at a wall. Test the new head against every "
                  "cell of the body.")},
    {{"tail-turns-late", "tail-follows-heading"},
     to_translate("The tail must retrace the head's path, with a delay that grows at each meal. "
                  "Keep the body's cells in a queue, and take the tail from its old end.")},
    {{"tail-by-neighbours"},
     to_translate("Where the snake lies beside itself, the tail has several neighbours that are "
                  "body, and the wrong one is taken. Keep the body's cells in a queue, and take "
                  "the tail from its old end.")},
    {{"time-as-duration"},
     to_translate("Every turn but the first then comes too late. Compare X with the seconds since "
                  "the start.")},
    {{"turn-before-move", "turns-a-second-late"},
     to_translate("A turn at X comes at the end of second X, and here it is a second off. Count "
                  "the second, move, and then look for a turn.")},
    {{"no-turn-while-eating"},
     to_translate("A meal and a turn can fall in the same second. Look for a turn after both "
                  "branches, not in one of them.")},
    {{"stops-at-last-turn"},
     to_translate("The snake goes straight on after its last turn. Loop until it hits something, "
                  "and only look turns up inside that loop.")},
    {{"heading-never-wraps", "negative-remainder"},
     to_translate("Left turns then take the heading out of the range 0 to 3. Turn left by (heading "
                  "+ 3) % 4.")},
    {{"wall-one-far"},
     to_translate("The snake then lives a second too long at those walls. Rows and columns run "
                  "from 1 to N, or from 0 to N - 1.")},
    {{"negative-index-wraps"},
     to_translate("In Python an index of -1 is the other end of the list. Test all four walls "
                  "before you index the board.")},
    {{"bite-not-counted", "last-second-not-counted", "second-counted-first"},
     to_translate("The answer is the number of moves, the fatal one included. Start the clock at "
                  "0, and add 1 just before each move.")},
    {{"sides-swapped"},
     to_translate("D is a turn to the snake's right, and rows grow downwards. From heading right, "
                  "D must lead down and L up.")},
    {{"never-grows"},
     to_translate("A snake of one cell can never bite itself. Leave the tail where it is in a "
                  "second with a meal.")},
    {{"cells-compared-by-identity"},
     to_translate("Two objects with the same numbers are still different objects. Compare rows and "
                  "columns, or use a table.")},
    {{"gives-up-at-area", "gives-up-at-1000", "gives-up-at-9999"},
     to_translate("A snake can circle until its last turn, at second 10000, and go on from there. "
                  "Loop until it hits something.")},
    {{"recursion-overflows"},
     to_translate("A game can last 10000 seconds. Use a loop instead of a call for each second.")},
    {{"turn-table-too-small", "grid-too-small", "hundredth-turn-lost", "hundredth-apple-lost"},
     to_translate("The limits include their ends: N, K and L may be 100, and X 10000. Give each "
                  "table and loop room for that last value.")},
    {{"body-ring-of-64", "body-ring-of-101"},
     to_translate("The snake can be 101 cells long, and holds one more while its head moves. Give "
                  "the buffer at least 102 places, or use a queue that grows.")},
    {{"turn-time-in-byte", "stamps-in-byte"},
     to_translate("Seconds go up to 10000, and a byte wraps at 256. Keep them in an int.")},
    {{"turns-sorted-as-text"},
     to_translate("Later turns are then passed over. Make the times numbers as you read them; they "
                  "are in order already.")},
    {{"apple-key-times-ten", "keys-joined-as-text"},
     to_translate("Cells such as (1,11) and (2,1), or (1,11) and (11,1), then get one key. Use a "
                  "pair as the key, or row * 128 + column.")},
    {{"shift-wraps-at-32", "shift-wraps-at-64", "mask-stops-at-word", "top-bit-lost"},
     to_translate("A row has up to 100 cells, so some of its bits lie beyond one word or shift. "
                  "Use two unsigned 64-bit words, and test runs that cross between them.")},
    {{"rows-run-together"},
     to_translate("In a packed board, the next bit after a row's end is a real cell. Test the "
                  "column against the wall before you shift.")},
    {{"stale-cross-line"},
     to_translate("The apple can then be eaten again from the other direction. Clear it in both "
                  "copies of the board.")},
    {{"tail-trimmed-after-run", "grows-after-run"},
     to_translate("The body changes during a run, and a bite depends on where it is in that very "
                  "second. Work out the tail's place for the second of each possible bite.")},
};

}  // namespace

std::string_view advice_on(std::string_view fault) {
  for (const Advice& advice : kAdvice) {
    if (std::ranges::count(advice.faults, fault) != 0) return advice.text;
  }
  return "";
}

}  // namespace snakecheck::snake
