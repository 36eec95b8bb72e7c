#include "os/shell_words.h"

#include <algorithm>
#include <cctype>

#include "os/errors.h"

namespace snakecheck::os {
namespace {

bool is_one_of(char character, std::string_view set) {
  return set.find(character) != std::string_view::npos;
}

std::string quoted_word(const std::string& word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || is_one_of(static_cast<char>(c), "_-+=.,/:@%");
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + "'";
}

}  // namespace

Arguments split_command(std::string_view command) {
  Arguments words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    if (quote == 0 && is_one_of(c, " \t\n")) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes = c == '\\' && at + 1 < command.size() &&
                         (quote == 0 || (quote == '"' && is_one_of(command[at + 1], "\"\\$`")));
    if (escapes) {
      words.back() += command[++at];
    } else if (quote == 0 ? is_one_of(c, "'\"") : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && is_one_of(c, "|&;<>")) {
      throw InputError(std::string("the command has a '") + c +
                       "', but no shell runs it: quote that, or write sh -c '...'");
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw InputError(std::string("the command has an unclosed ") + quote);
  if (words.empty()) throw InputError("the command is empty");
  return words;
}

std::string join_command(const Arguments& arguments) {
  std::string command;
  for (const std::string& word : arguments) {
    command += (command.empty() ? "" : " ") + quoted_word(word);
  }
  return command;
}

}  // namespace snakecheck::os
