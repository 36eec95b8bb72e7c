#include "report/junit.h"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "os/own_files.h"
#include "report/groups.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck {
namespace {

// pugixml passes on control characters and broken UTF-8, which XML forbids.
void set(pugi::xml_node node, const char* attribute, std::string_view value) {
  node.append_attribute(attribute) = printable(value).c_str();
}

void set_time(pugi::xml_node node, double seconds) {
  set(node, "time", fmt::format("{:.3f}", seconds));
}

}  // namespace

std::string junit_of(const Report& report, const std::string& command,
                     const std::function<std::string(const Report&)>& account) {
  using enum Report::Status;
  // One solution is a suite of one, and so is a campaign with no finding.
  const bool is_one = report.parts.empty() && report.parts_key != "properties";
  const auto parts = is_one ? std::span(&report, 1) : std::span(report.parts);
  const auto count = [&](Report::Status status) {
    return std::to_string(std::ranges::count(parts, status, &Report::status));
  };
  pugi::xml_document document;
  document.append_child(pugi::node_comment).set_value(std::string(os::kBlankSeal).c_str());
  pugi::xml_node all = document.append_child("testsuites");
  pugi::xml_node suite = all.append_child("testsuite");
  for (const pugi::xml_node node : {all, suite}) {
    set(node, "name", report.subject);
    set(node, "tests", std::to_string(parts.size()));
    set(node, "failures", count(failed));
    set(node, "errors", count(no_verdict));
    set_time(node, report.seconds);
  }
  set(suite, "skipped", std::to_string(std::ranges::count_if(parts, [](const Report& part) {
        return part.status() == skipped || part.status() == unconfirmed;
      })));
  const pugi::xml_node property = suite.append_child("properties").append_child("property");
  set(property, "name", "seed");
  set(property, "value", std::to_string(report.seed.value_or(0)));
  // Some viewers know a row only by its class and its name, so a property's class has its subject.
  for (const Report& part : parts) {
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "classname",
        command == "check" && part.explanation.diagnosis
            ? fmt::format("check.{}", part.explanation.diagnosis->mistakes.front().name)
            : (report.parts_key == "properties" ? command + "." + report.subject : command));
    set(test, "name", title_of(part));
    set_time(test, part.seconds);
    if (part.status() == skipped)
      set(test.append_child("skipped"), "message", part.completion.detail);
    if (part.status() == unconfirmed) {
      const pugi::xml_node skip = test.append_child("skipped");
      set(skip, "message", "unconfirmed");
      skip.text() = printable(account(part)).c_str();
    }
    if (part.status() == no_verdict) {
      const pugi::xml_node error = test.append_child("error");
      set(error, "message", part.completion.detail.substr(0, part.completion.detail.find('\n')));
      error.text() = printable(part.completion.detail).c_str();
    }
    if (part.status() != failed) continue;
    const pugi::xml_node failure = test.append_child("failure");
    set(failure, "message", part.result.counterexample ? verdict_word(part) : "falsified");
    failure.text() = printable(account(part)).c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return os::sealed(text.str());
}

}  // namespace snakecheck
