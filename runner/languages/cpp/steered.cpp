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

// The names that the text declares as engines of <random>, each with a bar before it.
std::string engines_in(const std::string& text) {
  static const RE2 declaration(
      R"(\b(?:mt19937\w*|default_random_engine|minstd_rand0?|knuth_b|ranlux\d+|random_device)[\s&]+(\w+))");
  std::string names;
  re2::StringPiece rest(text);
  for (std::string name; RE2::FindAndConsume(&rest, declaration, &name);) names += "|" + name;
  return names;
}

// Replaces each match of `call` that is in no string and no comment, and is no member's.
std::string with_calls_replaced(const std::string& text, const std::string& call,
                                const std::function<std::string(const std::string&)>& replacement) {
  const RE2 next_part(
      R"re((?s)(.*?)(?:("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//[^\n]*|/\*.*?\*/|(?:\.|->)\w+)|)re" +
      call + ")");
  std::string marked;
  re2::StringPiece rest(text);
  for (std::string before, kept, part; RE2::Consume(&rest, next_part, &before, &kept, &part);) {
    marked += before + (kept.empty() ? replacement(part) : kept);
  }
  return marked + std::string(rest);
}

// So that `rand() % n` and `engine() % n` draw in the range of the remainder.
std::string with_moduli_marked(const std::string& text) {
  const std::string call = R"((?:\bstd::|\b)((?:rand)" + engines_in(text) + R"()\(\) *%))";
  return with_calls_replaced(text, call, [](const std::string& part) {
    const std::string name = part.substr(0, part.find('('));
    return fmt::format("snakecheck_bits({}) %", name == "rand" ? "snakecheck_rand" : name);
  });
}

// C has no operators to overload. So the divisor is written twice, where that changes nothing, and
// only where no other operator takes the call first.
std::string with_moduli_marked_in_c(const std::string& text) {
  const std::string call =
      R"re(((?:[=(,+?:\[]|\breturn) *rand\(\) *% *(?:\w+|\((?:[\w *]|[-+] *\w)+\)) *(?:[;),*\]]|[-+] *\w)))re";
  return with_calls_replaced(text, call, [](std::string part) {
    static const RE2 divisor(R"(rand\(\) *% *(\w+|\([^()]*\)))");
    RE2::Replace(&part, divisor,
                 R"(({ int snakecheck_rand_below(long long); snakecheck_rand_below(\1); }) % \1)");
    return part;
  });
}

}  // namespace

os::Arguments steering_flags(const std::string& compiler) {
  const Recipe recipe{{{"choices.c", language_file("cpp/choices.c")}},
                      {{compiler, "-x", "c", "-O2", "-fPIE", "-c", "choices.c"}}};
  return {build(recipe).folder / "choices.o",
          "-Wl,--wrap=rand,--wrap=random,--wrap=srand,--wrap=srandom,--wrap=time"};
}

std::string steering_preamble(const Source& source) {
  static const RE2 engines(
      "mt19937|random_engine|minstd_rand|knuth_b|ranlux|random_device|_distribution");
  const bool has_engines = RE2::PartialMatch(source.text, engines);
  return (has_engines ? "#define SNAKECHECK_ENGINES\n" : "") + language_file("cpp/choices.inc");
}

Source with_draws_marked(Source source, bool is_c) {
  source.text = is_c ? with_moduli_marked_in_c(source.text) : with_moduli_marked(source.text);
  if (!source.options.testlib.empty()) {
    source.options.testlib = steered_testlib(source.options.testlib);
  }
  return source;
}

}  // namespace snakecheck
