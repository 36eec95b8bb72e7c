#include "search/token_checker.h"

#include "os/messages.h"

namespace snakecheck::search {
namespace {

Marked marked(std::string_view text, std::string_view token) {
  const std::size_t begin = token.data() - text.data();
  return {std::string(text.substr(0, begin)), std::string(token),
          std::string(text.substr(begin + token.size()))};
}

}  // namespace

std::optional<Objection> TokenChecker::objection(const Input& /*input*/, const RunResult& run,
                                                 const std::string& answer) const {
  const std::optional<TokenPair> tokens = first_difference(answer, run.output, leniency_);
  if (!tokens) return std::nullopt;
  const bool is_in_layout = token_count(tokens->expected) + token_count(tokens->actual) == 0;
  return Objection{
      .cause = "its output is not the oracle's",
      .detail = is_in_layout ? tr("only the white space differs, which counts here") : ""};
}

std::optional<Difference> TokenChecker::difference(const Input& /*input*/,
                                                   const std::string& answer,
                                                   const std::string& output) const {
  const std::optional<TokenPair> tokens = first_difference(answer, output, leniency_);
  if (!tokens) return std::nullopt;
  return Difference{marked(answer, tokens->expected), marked(output, tokens->actual)};
}

}  // namespace snakecheck::search
