#include "cli/language.h"

#include <cstdlib>
#include <vector>

#include <boost/locale/gnu_gettext.hpp>
#include <boost/locale/message.hpp>

#include "os/messages.h"

namespace snakecheck::cli {

std::vector<char> korean_catalogue();

namespace {

// In the order in which gettext reads them.
bool locale_is_korean() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == 0) continue;
    const std::string_view locale = value;
    return locale.substr(0, locale.find_first_of("_.:@")) == "ko";
  }
  return false;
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
