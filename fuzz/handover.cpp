#include "fuzz/handover.h"

#include <nlohmann/json.hpp>

namespace snakecheck::fuzz {
namespace {

using Json = nlohmann::json;

// Each function below lists the fields of a type once, for a Writer and a Reader alike.
void fields(auto& each, Source& source) {
  each(source.path, source.text, source.options.tool, source.options.testlib);
}

void fields(auto& each, ProgramOptions& options) {
  each(options.seconds, options.memory_bytes, options.output_bytes, options.sandbox, options.tool);
}

void fields(auto& each, problem::Checker& checker) {
  each(checker.source, checker.convention, checker.flags);
}

void fields(auto& each, problem::FixedTest& test) { each(test.input, test.answer); }

void fields(auto& each, problem::Definition& one) {
  each(one.name, one.identity, one.oracle, one.generators, one.fixed_generators, one.checker,
       one.validators, one.tests, one.leniency.absolute, one.leniency.relative,
       one.leniency.ignores_case, one.limits.seconds, one.limits.mebibytes,
       one.limits.has_allowances, one.oracle_seconds, one.validates_every_case, one.sandbox);
}

void fields(auto& each, Handover& handover) {
  each(handover.source, handover.command, handover.options, handover.problem, handover.is_spoiled);
}

template <class Value>
constexpr bool kIsPlain = std::is_scalar_v<Value> || std::is_same_v<Value, std::string>;

// All values go into one flat list. A count comes before the items of a vector or an optional.
struct Writer {
  Json values = Json::array();

  void operator()(auto&... all) { (write(all), ...); }

  void write(os::Path& path) { values.push_back(path.string()); }

  template <class Item>
  void write(std::optional<Item>& item) {
    values.push_back(item.has_value());
    if (item) write(*item);
  }

  template <class Item>
  void write(std::vector<Item>& items) {
    values.push_back(items.size());
    for (Item& item : items) write(item);
  }

  template <class Value>
  void write(Value& value) {
    if constexpr (kIsPlain<Value>) {
      values.push_back(value);
    } else {
      fields(*this, value);
    }
  }
};

struct Reader {
  Json values;
  std::size_t next = 0;

  void operator()(auto&... all) { (read(all), ...); }

  void read(os::Path& path) { path = values.at(next++).get<std::string>(); }

  template <class Item>
  void read(std::optional<Item>& item) {
    if (values.at(next++).get<bool>()) read(item.emplace());
  }

  template <class Item>
  void read(std::vector<Item>& items) {
    items.resize(values.at(next++).get<std::size_t>());
    for (Item& item : items) read(item);
  }

  template <class Value>
  void read(Value& value) {
    if constexpr (kIsPlain<Value>) {
      values.at(next++).get_to(value);
    } else {
      fields(*this, value);
    }
  }
};

}  // namespace

std::string write_handover(const Handover& handover) {
  Handover copy = handover;
  Writer writer;
  writer(copy);
  const std::vector<std::uint8_t> bytes = Json::to_cbor(writer.values);
  return {bytes.begin(), bytes.end()};
}

Handover read_handover(const std::string& bytes) {
  Handover handover;
  Reader{Json::from_cbor(bytes)}(handover);
  return handover;
}

}  // namespace snakecheck::fuzz
