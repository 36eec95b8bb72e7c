#pragma once

#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>

#define EXPECT(holds) ((holds) ? void() : throw std::logic_error("failed: " #holds))

// The exit code of a test program.
inline int outcome_of_test(void (*test)()) {
  try {
    test();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
