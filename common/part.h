#pragma once

namespace snakecheck {

// One of `count` disjoint parts of some work, from 0.
struct Part {
  int index = 0;
  int count = 1;
};

}  // namespace snakecheck
