#include "explain/rules/table.h"

#include <sstream>

#include <boost/algorithm/string.hpp>
#include <re2/re2.h>

#include "explain/rules/functions.h"
#include "os/embedded.h"

namespace snakecheck {

os::EmbeddedFiles embedded_rules();

namespace fix {
namespace {

std::vector<std::string> parted(const std::string& text, const char* separator) {
  std::vector<std::string> parts;
  return boost::iter_split(parts, text, boost::first_finder(separator));
}

// Takes a prefix such as "cpp java: " or "not python: " off the line.
Languages take_languages(std::string& line) {
  static const RE2 prefix(R"((not )?((?:(?:c|cpp|java|javascript|python)\b ?)+): (.*))");
  Languages all{"c", "cpp", "java", "javascript", "python"};
  std::string negation;
  std::string names;
  if (!RE2::FullMatch(std::string(line), prefix, &negation, &names, &line)) return all;
  const Languages named = parted(names, " ");
  std::erase_if(all, [&](const std::string& one) {
    return (std::ranges::count(named, one) > 0) != negation.empty();
  });
  return all;
}

std::vector<Rewrite> rewrites_in(const std::string& line) {
  static const RE2 one_way(R"((.+?)(?: that has (.+?))? --> (?:(add|copy) ([a-z ]+): )?(.+))");
  std::vector<Rewrite> rewrites;
  std::string verb;
  if (Rewrite one;
      RE2::FullMatch(line, one_way, &one.before, &one.content, &verb, &one.gap, &one.after)) {
    one.copies = verb == "copy";
    for (const std::string& after : parted(one.after, " | "))
      rewrites.emplace_back(one).after = after;
    return rewrites;
  }
  const std::vector<std::string> forms = parted(line, " <-> ");
  if (forms.size() < 2) throw std::logic_error("a line of a rule has no arrow: " + line);
  for (const std::string& before : forms) {
    for (const std::string& after : forms) {
      if (before != after) rewrites.push_back({before, "", "", after});
    }
  }
  return rewrites;
}

void read_rules(std::string_view text, std::vector<Rule>& rules) {
  std::istringstream lines{std::string(text)};
  int cost = 0;
  for (std::string line, name; std::getline(lines >> std::ws, line);) {
    if (line.starts_with('#') || RE2::FullMatch(line, R"(cost (\d+))", &cost)) continue;
    if (RE2::FullMatch(line, R"(rule (\S+))", &name)) {
      rules.push_back({name});
      continue;
    }
    const bool is_example = RE2::Replace(&line, "^example ", "");
    const Languages languages = take_languages(line);
    if (is_example) {
      const std::vector<std::string> sides = parted(line, " --> ");
      rules.back().examples.push_back({languages, sides.at(0), sides.at(1)});
    } else if (RE2::FullMatch(line, R"(call (\w+))", &name)) {
      rules.back().clauses.push_back({cost, languages, {}, kFunctions.at(name)});
    } else {
      for (Rewrite& rewrite : rewrites_in(line))
        rules.back().clauses.push_back({cost, languages, std::move(rewrite)});
    }
  }
}

}  // namespace

const std::vector<Rule>& rules() {
  static const std::vector<Rule> all = [] {
    std::vector<Rule> read;
    for (const os::EmbeddedFile& file : embedded_rules()) read_rules(file.text, read);
    return read;
  }();
  return all;
}

}  // namespace fix
}  // namespace snakecheck
