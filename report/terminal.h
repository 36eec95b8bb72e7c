// All printing. Results go to standard output; progress and notices to standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "report/words.h"
#include "runner/escaping.h"

namespace snakecheck {

// Thrown when nobody reads standard output any more.
struct ReaderGone {};

enum class Tone { plain, good, bad };

// Colour needs a terminal, and no NO_COLOR.
void print(std::string_view text, Tone tone = Tone::plain);
void print_line(std::string_view text = "");
void print_error_line(std::string_view text);

bool is_github_action();

// A line for the runner of GitHub Actions, on standard error. No other text can pass for one.
void print_workflow_command(std::string_view command);

// One line that rewrites itself on a terminal. Elsewhere, a plain line every few seconds.
void show_status(std::string_view text);
void show_progress(std::string_view stage, std::int64_t done, std::int64_t total);

}  // namespace snakecheck
