// A textbook solution, grid and deque, cut into steps so that a planted fault can get one wrong.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "core/case.h"
#include "generators/compass.h"
#include "oracle/subject.h"

namespace snakecheck {

class Textbook {
 public:
  // Thrown by a step where the real mistake would crash a program.
  struct Crash {
    const char* cause;
  };

  virtual ~Textbook() = default;

  Response play(const Case& input);

  // The body at the start, and after each second, of the game that `run` plays on this thread.
  static std::vector<std::vector<Cell>> bodies_in(const std::function<void()>& run);

 protected:
  virtual void read(Case& /*input*/) {}
  virtual void start();
  virtual bool gives_up() { return false; }

  // One second. Returns how the game ended, if it did.
  virtual std::optional<Ending> tick();
  virtual void move_head() { head = moved(head, direction); }
  virtual bool hits_wall() { return !on_board(head, game.board_side); }
  virtual bool hits_body() { return is_body(head) != 0; }
  virtual void grow();
  virtual bool eat();
  virtual void move_tail();
  virtual void steer();
  virtual void turn(Side side) { direction = direction.turned(side); }
  virtual int answer() { return now; }

  // Which entry of the grid a cell has.
  virtual Cell key(Cell cell) { return cell; }

  char& is_body(Cell cell) { return square(cell).body; }
  char& is_apple(Cell cell) { return square(cell).apple; }
  int length() const { return static_cast<int>(body.size()); }

  Case game;
  std::deque<Cell> body;  // From the head to the tail.
  Cell head = kStart;
  Direction direction;
  int now = 0;
  int next_turn = 0;

 private:
  struct Square {
    char body;
    char apple;
  };

  Square& square(Cell cell);

  std::vector<Square> grid_;
};

}  // namespace snakecheck
