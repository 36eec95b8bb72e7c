// A JSON value to write. It hides nlohmann::json, which is slow to compile, from the commands.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace snakecheck::cli {

class Json {
 public:
  Json();  // null
  Json(bool value);
  Json(int value) : Json(std::int64_t{value}) {}
  Json(std::int64_t value);
  Json(std::uint64_t value);
  Json(double value);
  Json(std::string_view value);
  Json(const char* value) : Json(std::string_view(value)) {}
  Json(const std::string& value) : Json(std::string_view(value)) {}

  template <class T>
  Json(const std::vector<T>& items) : Json(array()) {
    for (const T& item : items) push(item);
  }

  static Json array();
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members);

  // Copies share one value.
  Json& set(std::string_view key, const Json& value);
  void push(const Json& value);

  // ASCII, on one line. Bytes that are not UTF-8 become U+FFFD.
  std::string text() const;

 private:
  struct Value;

  std::shared_ptr<Value> value_;
};

}  // namespace snakecheck::cli
