// Turns a value into bytes and back, for another process of the same build.
//
// A type takes part through a function `fields(each, value)` in namespace `packing`, which lists
// its fields once for both directions. The bytes are CBOR, since a text need not be UTF-8.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "os/files.h"

namespace snakecheck::packing {

template <class Value>
inline constexpr bool kIsPlain = std::is_scalar_v<Value> || std::is_same_v<Value, std::string>;

// All values go into one flat list. A count comes before the items of a container or an optional.
struct Writer {
  nlohmann::json values = nlohmann::json::array();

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
  nlohmann::json values;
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

template <class Value>
std::string pack(Value value) {
  Writer writer;
  writer(value);
  const std::vector<std::uint8_t> bytes = nlohmann::json::to_cbor(writer.values);
  return {bytes.begin(), bytes.end()};
}

// Throws nlohmann::json::exception for damaged bytes.
template <class Value>
Value unpack(const std::string& bytes) {
  Value value{};
  Reader{nlohmann::json::from_cbor(bytes)}(value);
  return value;
}

}  // namespace snakecheck::packing
