#include "cli/junit.h"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "cli/terminal.h"

namespace snakecheck::cli {
namespace {

// pugixml passes on control characters and broken UTF-8, which XML forbids.
void set(pugi::xml_node node, const char* attribute, std::string_view value) {
  node.append_attribute(attribute) = printable(value).c_str();
}

}  // namespace

std::string junit_xml(const std::vector<PropertyResult>& results, const std::string& subject,
                      std::uint64_t seed,
                      const std::function<std::string(const PropertyResult&)>& account) {
  const auto is_skipped = [](const PropertyResult& result) { return !result.skipped.empty(); };
  pugi::xml_document document;
  pugi::xml_node all = document.append_child("testsuites");
  pugi::xml_node suite = all.append_child("testsuite");
  for (const pugi::xml_node node : {all, suite}) {
    set(node, "name", subject);
    set(node, "tests", std::to_string(results.size()));
    set(node, "failures", std::to_string(std::ranges::count_if(results, &PropertyResult::failed)));
    set(node, "errors", "0");
  }
  set(suite, "skipped", std::to_string(std::ranges::count_if(results, is_skipped)));
  const pugi::xml_node property = suite.append_child("properties").append_child("property");
  set(property, "name", "seed");
  set(property, "value", std::to_string(seed));
  for (const PropertyResult& result : results) {
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "classname", "props");
    set(test, "name", result.name);
    set(test, "time", fmt::format("{:.3f}", result.seconds));
    if (is_skipped(result)) set(test.append_child("skipped"), "message", result.skipped);
    if (!result.failed()) continue;
    const pugi::xml_node failure = test.append_child("failure");
    set(failure, "message", result.counterexample ? name_of(result.verdict()) : "falsified");
    failure.text() = printable(account(result)).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace snakecheck::cli
