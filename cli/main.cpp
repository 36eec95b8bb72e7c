#include "cli/dispatch.h"

int main(int count, char** words) { return snakecheck::cli::dispatch("snakecheck", count, words); }
