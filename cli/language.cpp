#include "cli/language.h"

#include <cstdlib>
#include <vector>

#include <boost/locale/gnu_gettext.hpp>
#include <boost/locale/message.hpp>

#include "os/messages.h"

namespace snakecheck::cli {

std::vector<char> korean_catalogue();

namespace {

std::string_view first_set(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != 0) return value;
  }
  return "";
}

// As gettext reads them: LANGUAGE comes first, unless the locale is C.
bool locale_is_korean() {
  const std::string_view locale = first_set({"LC_ALL", "LC_MESSAGES", "LANG"});
  if (locale == "C" || locale == "POSIX") return false;
  const std::string_view language = first_set({"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"});
  return language.substr(0, language.find_first_of("_.:@")) == "ko";
}

}  // namespace

// The C library's gettext would need a Korean locale to be installed, and a file beside us.
void choose_language(const Arguments& arguments) {
  const bool is_korean =
      arguments.has("lang") ? arguments.choice("lang", {"ko", "en"}) == "ko" : locale_is_korean();
  if (!is_korean || arguments.has("json")) return;
  namespace gettext = boost::locale::gnu_gettext;
  gettext::messages_info catalogue;
  catalogue.language = "ko";
  catalogue.encoding = "UTF-8";
  catalogue.domains.emplace_back("snakecheck");
  catalogue.paths.emplace_back("");
  catalogue.callback = [](const std::string&, const std::string&) { return korean_catalogue(); };
  const std::locale korean(std::locale::classic(), gettext::create_messages_facet<char>(catalogue));
  set_translator([korean](const std::string& message) {
    return boost::locale::gettext(message.c_str(), korean);
  });
}

}  // namespace snakecheck::cli
