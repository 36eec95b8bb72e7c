#include "cli/json.h"

#include <nlohmann/json.hpp>

namespace snakecheck::cli {

struct Json::Value {
  nlohmann::ordered_json json = nlohmann::ordered_json::value_t::null;
};

Json::Json() : value_(std::make_shared<Value>()) {}
Json::Json(bool value) : Json() { value_->json = value; }
Json::Json(std::int64_t value) : Json() { value_->json = value; }
Json::Json(std::uint64_t value) : Json() { value_->json = value; }
Json::Json(double value) : Json() { value_->json = value; }
Json::Json(std::string_view value) : Json() { value_->json = value; }

Json Json::array() {
  Json made;
  made.value_->json = nlohmann::ordered_json::array();
  return made;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json made;
  for (const auto& [key, value] : members) made.set(key, value);
  return made;
}

Json& Json::set(std::string_view key, const Json& value) {
  value_->json[std::string(key)] = value.value_->json;
  return *this;
}

void Json::push(const Json& value) { value_->json.push_back(value.value_->json); }

std::string Json::text() const {
  return value_->json.dump(-1, ' ', true, nlohmann::ordered_json::error_handler_t::replace);
}

}  // namespace snakecheck::cli
