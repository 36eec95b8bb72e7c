// The reports of properties and of campaigns.
#pragma once

#include <functional>

#include "cli/arguments.h"
#include "cli/report/report.h"
#include "fuzz/records.h"
#include "os/shell_words.h"
#include "props/run_property.h"

namespace snakecheck::cli {

// What to type to run the command `name` on a subject and an input file.
std::string command_on(const std::string& input, const char* name, const Program& program,
                       os::Arguments subject_words);

snakecheck::Report property_report(const std::string& subject, const PropertyResult& result);

// A part for each finding. `runs` are this command's own executions, and `subject_words` choose the
// campaign's subject in a replay command.
snakecheck::Report campaign_report(const Program& program, const os::Arguments& subject_words,
                                   const os::Path& folder, const fuzz::Summary& summary,
                                   std::optional<std::uint64_t> seed, std::int64_t runs);

}  // namespace snakecheck::cli
