#include "puzzles/snake/engines.h"

snakecheck::Subject snakecheck::default_subject() { return bitset_simulator(); }
