#include "runner/languages/cpp/steered.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "runner/build.h"

namespace snakecheck {
namespace {

// Every other function of testlib's `rnd` calls one of these.
std::string steered_testlib(std::string header) {
  const std::string whole = "(?:int|long long|long)";
  const auto begin_with = [&](const std::string& parameters, const std::string& type,
                              const std::string& statement) {
    const RE2 function(
        fmt::format(R"((?m)^[ \t]*{}\s+next\s*\(\s*{}\s*\)\s*\{{)", type, parameters));
    RE2::GlobalReplace(&header, function, R"(\0 )" + statement);
  };
  begin_with(whole + R"(\s+(\w+))", whole, R"(if (\1 > 0) return snakecheck_draw(0, \1 - 1);)");
  begin_with(fmt::format(R"({0}\s+(\w+)\s*,\s*{0}\s+(\w+))", whole), whole,
             R"(if (\1 <= \2) return snakecheck_draw(\1, \2);)");
  begin_with("", "double", "return snakecheck_draw_fraction();");
  return header;
}

// Marks each `f() % n` that is in no string and no comment.
std::string with_moduli_marked(const std::string& text) {
  static const RE2 next_part(
      R"re((?s)(.*?)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//[^\n]*|/\*.*?\*/|\(\s*\)\s*%[^=]))re");
  std::string marked;
  re2::StringPiece rest(text);
  for (std::string before, part; RE2::Consume(&rest, next_part, &before, &part);) {
    if (part.starts_with('(')) part.insert(part.find('%'), "% SnakecheckModulo() ");
    marked += before + part;
  }
  return marked + std::string(rest);
}

}  // namespace

os::Arguments steering_flags(const std::string& compiler) {
  const Recipe recipe{{{"choices.c", language_file("cpp/choices.c")}},
                      {{compiler, "-x", "c", "-O2", "-fPIE", "-c", "choices.c"}}};
  return {build(recipe).folder / "choices.o", "-Wl,--wrap=rand,--wrap=random,--wrap=time"};
}

std::string steering_preamble(const Source& source) {
  static const RE2 engines(
      "mt19937|random_engine|minstd_rand|knuth_b|ranlux|random_device|_distribution");
  const bool has_engines = RE2::PartialMatch(source.text, engines);
  return (has_engines ? "#define SNAKECHECK_ENGINES\n" : "") + language_file("cpp/choices.inc");
}

Source with_draws_marked(Source source) {
  source.text = with_moduli_marked(source.text);
  if (!source.options.testlib.empty()) {
    source.options.testlib = steered_testlib(source.options.testlib);
  }
  return source;
}

}  // namespace snakecheck
