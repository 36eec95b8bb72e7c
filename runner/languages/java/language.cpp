#include "runner/languages.h"
#include "runner/languages/java/java.h"

namespace snakecheck {

Language java_language() {
  return {
      .name = "Java",
      .extensions = {".java"},
      .tool = "javac",
      .package = "default-jdk-headless",
      .seconds = 3,
      .mebibytes = 272,
      .build = build_java,
      .build_traced = [](const Source& source) { return jvm_traced(build_java(source)); },
      .runtime_mebibytes = 256,
      .default_cases = 50'000,
      .audits = 20,
      .known_good = "class Main { public static void main(String[] a) { System.out.println(9); } }",
      .canary = {"java/testdata/right.java", "body.addFirst",
                 "if (n == 77 && now == 123 && head / 128 == 57 && head % 128 == 32) now += 9;"},
      .errors = {.too_deep = "StackOverflowError",
                 .out_of_memory = "OutOfMemoryError",
                 .thread_died = "Exception in thread"},
      .variants = {.lexer = "java",
                   .after = "java/SnakecheckChoice.java",
                   .choice = "SnakecheckChoice.OF",
                   .tick = "SnakecheckChoice.tick",
                   .syntax = java_syntax},
      .time_factor = 2,
      .memory_factor = 2,
      .can_be_steered = true,
      .build_watched = build_java_watched};
}

}  // namespace snakecheck
