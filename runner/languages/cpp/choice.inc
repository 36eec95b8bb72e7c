// Goes before a C or C++ text with variants in it; see Variants in runner/languages.h. It includes
// no header, since the solution may use any name.
long snakecheck_pread(int, void*, unsigned long, long) __asm__("pread");
int snakecheck_print(int, const char*, ...) __asm__("dprintf");
void snakecheck_exit(int) __asm__("exit");

static int snakecheck_choice[4096];

__attribute__((constructor(102))) static void snakecheck_choose(void) {
  snakecheck_pread(5, snakecheck_choice, sizeof snakecheck_choice, 0);
}

static int snakecheck_tick(int line) {
  if (--snakecheck_choice[0] > 0) return 1;
  snakecheck_print(2, "snakecheck: out of fuel on line %d\n", line);
  snakecheck_exit(1);
  return 0;
}
