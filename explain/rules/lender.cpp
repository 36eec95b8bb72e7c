#include "explain/rules/lender.h"

#include <algorithm>

#include "explain/rules/dialect.h"
#include "explain/rules/parts.h"

namespace snakecheck::fix {
namespace {

// A longer part, or a third of the reference, is its work and no longer a hint.
constexpr int kMostTokens = 45;
constexpr std::size_t kMostRenamings = 6;

std::vector<std::string> functions_of(const Program& program) {
  std::vector<std::string> names;
  for (const Statement& statement : program.outline.statements) {
    const int open = program.tokens.find(statement.range, {"("});
    const bool is_function =
        statement.kind == Statement::Kind::definition && open <= statement.range.last;
    if (is_function && !program.tokens.is(open - 1, {"main"}))
      names.emplace_back(program.tokens.word(open - 1));
  }
  return names;
}

// A word of Python, as C++ has it.
std::string_view neutral_word(std::string_view word) {
  static const std::map<std::string_view, std::string_view> words{
      {"and", "&&"}, {"or", "||"}, {"not", "!"}, {"//", "/"}, {"True", "true"}, {"False", "false"}};
  return words.contains(word) ? words.at(word) : word;
}

}  // namespace

Lender::Lender(const Program& borrower)
    : borrower_(borrower),
      model_(*borrower.lessons.model),
      reference_(model_.outline, borrower.constants),
      its_functions_(functions_of(reference_)),
      own_functions_(functions_of(borrower)) {
  for (const auto& [target, value] : assignments_of(reference_)) {
    const Statement& statement = *reference_.outline.statement_at(target.last);
    const bool is_in_loop =
        statement.has_blocks || reference_.outline.block_of(statement).loop != code::kNone;
    if (reference_.tokens.is(target.last + 1, {"="}) && !is_in_loop &&
        is_computed(reference_.tokens, value))
      definitions_.emplace(reference_.tokens.word(target.last), value);
  }
}

bool Lender::speaks_the_same_language() const {
  const auto both = [&](code::Words names) {
    return reference_.tokens.is_in(names) && borrower_.tokens.is_in(names);
  };
  return both({"c", "cpp"}) || both({"python"}) || both({"java"}) || both({"javascript"});
}

std::vector<std::string> Lender::counterparts_at(std::string_view name, int place) const {
  const auto found = model_.counterparts.find(name);
  std::vector<std::string> names =
      found == model_.counterparts.end() ? std::vector<std::string>() : found->second;
  std::erase_if(names,
                [&](const std::string& one) { return !borrower_.names.is_visible(one, place); });
  return names;
}

// Null if the token is no variable, has a counterpart, or has no definition before it.
const Range* Lender::definition_in_place_of(int token, int place) const {
  const std::string_view name = reference_.tokens.word(token);
  const auto found = definitions_.find(name);
  const bool is_used = found != definitions_.end() && reference_.names.is_variable(token) &&
                       found->second.last < token && !reference_.tokens.is(token + 1, {"="});
  return is_used && counterparts_at(name, place).empty() ? &found->second : nullptr;
}

// Adds a token for each variable and own function of the part. False if it cannot be lent.
bool Lender::collect_names(Range part, int place, int depth, std::vector<int>& names) const {
  const code::Tokens& tokens = reference_.tokens;
  const bool is_statement = tokens.is(part.last, {";", "}"}) ||
                            reference_.outline.statement_at(part.first)->range == part;
  if (part.last - part.first >= std::min(kMostTokens, tokens.size() / 3) ||
      (is_statement && !speaks_the_same_language()))
    return false;
  for (int token = part.first; token <= part.last; ++token) {
    const bool is_own_function = std::ranges::count(its_functions_, tokens.word(token)) > 0;
    const auto is_the_same = [&](int other) { return tokens.word(other) == tokens.word(token); };
    if (const Range* definition = depth == 0 ? definition_in_place_of(token, place) : nullptr) {
      if (!collect_names(*definition, place, depth + 1, names)) return false;
    } else if (reference_.names.is_variable(token) || is_own_function) {
      if (std::ranges::none_of(names, is_the_same)) names.push_back(token);
    } else if (!speaks_the_same_language() &&
               (tokens.is(token, code::Token::Kind::name) || tokens.is(token, {"?", "++", "--"})) &&
               !tokens.is(token, {"abs", "min", "max"})) {
      return false;
    }
  }
  return true;
}

std::vector<std::string> Lender::choices_for(int token, int place) const {
  if (!reference_.names.is_variable(token)) return own_functions_;
  const std::string_view name = reference_.tokens.word(token);
  const std::vector<std::string> counterparts = counterparts_at(name, place);
  if (!counterparts.empty()) return counterparts;
  const char* kind = reference_.names.is_scalar(name) ? "variable" : "list";
  return texts_of_kind(borrower_, kind, {place, place}, place);
}

std::string Lender::text_of(Range part, int place, int depth, const Renaming& renaming) const {
  const code::Tokens& tokens = reference_.tokens;
  const bool is_translated = !speaks_the_same_language();
  std::string text;
  for (int token = part.first; token <= part.last; ++token) {
    if (token > part.first && tokens.starts_line(token) && reference_.is_python()) {
      const std::string indent = tokens.indent_of(token);
      text += "\n" + indent.substr(std::min(indent.size(), tokens.indent_of(part.first).size()));
    } else if (token > part.first && tokens[token - 1].end < tokens[token].begin) {
      text += ' ';
    }
    const std::string_view word = tokens.word(token);
    const auto renamed = tokens.selects_member(token - 1) ? renaming.end() : renaming.find(word);
    if (const Range* definition = depth == 0 ? definition_in_place_of(token, place) : nullptr) {
      const std::string value = text_of(*definition, place, depth + 1, renaming);
      const bool is_bare =
          part.first == part.last || precedence_within(value) == precedence_of("operand");
      text += is_bare ? value : "(" + value + ")";
    } else if (renamed != renaming.end()) {
      text += renamed->second;
    } else if (is_translated && borrower_.is_python() && word == "/") {
      text += "//";
    } else {
      text += is_translated ? neutral_word(word) : word;
    }
  }
  return is_translated ? in_language(text, borrower_.tokens.lexer()) : text;
}

std::vector<std::vector<std::string>> Lender::texts_of(const std::vector<Range>& parts, int place,
                                                       const Renaming& given) const {
  std::vector<int> names;
  if (!std::ranges::all_of(parts, [&](Range part) { return collect_names(part, place, 0, names); }))
    return {};
  std::vector<std::pair<std::string, std::vector<std::string>>> choices;
  for (const int token : names) {
    if (!given.contains(reference_.tokens.word(token)))
      choices.emplace_back(reference_.tokens.word(token), choices_for(token, place));
  }
  // No two names become one, so those with few choices choose first.
  std::ranges::stable_sort(choices, {}, [](const auto& one) { return one.second.size(); });
  std::vector<Renaming> renamings{given};
  for (const auto& [name, others] : choices) {
    std::vector<Renaming> longer;
    for (const Renaming& renaming : renamings) {
      for (const std::string& other : others) {
        const bool is_taken =
            std::ranges::any_of(renaming, [&](const auto& one) { return one.second == other; });
        if (!is_taken && longer.size() < kMostRenamings)
          longer.emplace_back(renaming).emplace(name, other);
      }
    }
    renamings = std::move(longer);
  }
  std::vector<std::vector<std::string>> all;
  for (const Renaming& renaming : renamings) {
    std::vector<std::string>& texts = all.emplace_back();
    for (const Range part : parts) texts.push_back(text_of(part, place, 0, renaming));
  }
  return all;
}

}  // namespace snakecheck::fix
