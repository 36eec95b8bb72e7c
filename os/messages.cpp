#include "os/messages.h"

namespace snakecheck {
namespace {

std::function<std::string(const std::string&)> current_translator;

}  // namespace

void set_translator(std::function<std::string(const std::string&)> translator) {
  current_translator = std::move(translator);
}

std::string translated(std::string_view message) {
  return current_translator && !message.empty() ? current_translator(std::string(message))
                                                : std::string(message);
}

}  // namespace snakecheck
