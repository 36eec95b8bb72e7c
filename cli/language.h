// The language of reports.
#pragma once

#include "cli/arguments.h"

namespace snakecheck::cli {

inline constexpr Option kLang{"lang", "ko|en",
                              "the language of the report (default: the locale's)"};

// By --lang, or else the locale. JSON is always English.
void choose_language(const Arguments& arguments);

}  // namespace snakecheck::cli
