#include "explain/rules/lender.h"

#include <algorithm>
#include <array>

#include "explain/rules/expressions.h"
#include "runner/excerpt.h"

namespace snakecheck::fix {
namespace {

// A longer part is the reference's work, and no longer a hint.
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

std::string translated_word(std::string_view word, const Program& from, const Program& into) {
  static constexpr auto kWords =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"&&", " and "},
                                                                    {"||", " or "},
                                                                    {"!", "not "},
                                                                    {"/", "//"},
                                                                    {"true", "True"},
                                                                    {"false", "False"}});
  for (const auto& [in_c, in_python] : kWords) {
    if (into.is_python() && !from.is_python() && word == in_c) return std::string(in_python);
    if (from.is_python() && !into.is_python() && word == trimmed(in_python))
      return std::string(in_c);
  }
  const bool is_in_math =
      into.tokens.is_in({"java", "javascript"}) && !from.tokens.is_in({"java", "javascript"});
  return (is_in_math && (word == "abs" || word == "min" || word == "max") ? "Math." : "") +
         std::string(word);
}

}  // namespace

Lender::Lender(const Program& borrower)
    : borrower_(borrower),
      model_(*borrower.lessons.model),
      reference_(model_.outline, borrower.constants),
      its_functions_(functions_of(reference_)),
      own_functions_(functions_of(borrower)) {
  for (const auto& [whole, target, sign, value] : assignments_of(reference_)) {
    const bool is_in_loop =
        reference_.outline.statement_at(sign)->has_blocks ||
        reference_.outline.block_of(*reference_.outline.statement_at(sign)).loop != code::kNone;
    if (reference_.tokens.is(sign, {"="}) && !is_in_loop && is_computed(reference_.tokens, value))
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
  if (part.last - part.first >= kMostTokens) return false;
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
  const std::string name(reference_.tokens.word(token));
  std::vector<std::string> choices = counterparts_at(name, place);
  if (!choices.empty()) return choices;
  if (!reference_.names.is_scalar(name))
    return borrower_.names.is_visible(name, place) ? std::vector{name} : choices;
  // Those that the statement uses come first.
  const Range statement = borrower_.outline.statement_at(place)->range;
  choices = borrower_.names.scalars_at(place);
  const auto first_use = [&](const std::string& one) {
    int use = statement.first;
    while (use <= statement.last && borrower_.tokens.word(use) != one) ++use;
    return use;
  };
  std::ranges::stable_sort(choices, {}, first_use);
  return choices;
}

std::string Lender::text_of(Range part, int place, int depth, const Renaming& renaming) const {
  const code::Tokens& tokens = reference_.tokens;
  std::string text;
  for (int token = part.first; token <= part.last; ++token) {
    const std::string_view word = tokens.word(token);
    const auto renamed = tokens.selects_member(token - 1) ? renaming.end() : renaming.find(word);
    std::string next =
        renamed == renaming.end() ? translated_word(word, reference_, borrower_) : renamed->second;
    if (const Range* definition = depth == 0 ? definition_in_place_of(token, place) : nullptr) {
      next = text_of(*definition, place, depth + 1, renaming);
      if (!reference_.is_operand(*definition) && part.first < part.last) next = "(" + next + ")";
    }
    const bool has_blank = token > part.first && tokens[token - 1].end < tokens[token].begin;
    text += (has_blank && !text.ends_with(' ') ? " " : "") +
            (next.starts_with(' ') && has_blank ? next.substr(1) : next);
  }
  return text;
}

std::vector<std::vector<std::string>> Lender::texts_of(const std::vector<Range>& parts,
                                                       int place) const {
  std::vector<int> names;
  if (!std::ranges::all_of(parts, [&](Range part) { return collect_names(part, place, 0, names); }))
    return {};
  std::vector<std::pair<std::string, std::vector<std::string>>> choices;
  for (const int token : names)
    choices.emplace_back(reference_.tokens.word(token), choices_for(token, place));
  // No two names become one, so those with few choices choose first.
  std::ranges::stable_sort(choices, {}, [](const auto& one) { return one.second.size(); });
  std::vector<Renaming> renamings(1);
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
