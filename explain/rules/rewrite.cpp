#include "explain/rules/rewrite.h"

#include <algorithm>
#include <span>

#include <re2/re2.h>

#include "explain/rules/gaps.h"
#include "explain/rules/parts.h"
#include "explain/rules/pattern.h"

namespace snakecheck::fix {
namespace {

// The matches of a pattern share these. Where that is too few, holes get only the nearest parts.
constexpr std::size_t kMostChanges = 1200;
constexpr std::size_t kLeastChangesInAPlace = 6;

// A match keeps the range of its content among its holes.
constexpr const char* kContent = "content";

// The text for each hole.
using Filling = std::map<std::string, std::string, std::less<>>;

// `4 + 1` is `5`, `n - 1 + 1` is `n`, `!!a` is `a`, and `!(a == b)` is `a != b`.
std::string simplified(std::string text) {
  static const RE2 sum(R"((-?\d{1,17}) ([-+*]) (\d\d?))");
  static const RE2 cancelling(R"( ?(?:- ?1 \+|\+ ?1 -) 1($|[^.\w]))");
  static const RE2 twice_negated("^(?:!!|not not )");
  static const RE2 unequal(R"((?:!|not )\(([^()&|=! ]+ ?)==(=? ?[^()&|! ]+)\))");
  if (text.find_first_of("\"`") != std::string::npos) return text;
  std::int64_t left = 0;
  char sign = 0;
  if (int right = 0; RE2::FullMatch(text, sum, &left, &sign, &right))
    return std::to_string(sign == '*' ? left * right : left + (sign == '+' ? right : -right));
  RE2::GlobalReplace(&text, cancelling, R"(\1)");
  RE2::Replace(&text, twice_negated, "");
  RE2::GlobalReplace(&text, unequal, R"(\1!=\2)");
  return text;
}

// A hole's text gets brackets where an operator beside it binds more tightly.
std::string filled(std::span<const Word> words, const Filling& filling) {
  const auto text_of = [&](std::size_t i) -> std::string_view {
    if (i >= words.size()) return "";
    const auto found = filling.find(words[i].text);
    return found == filling.end() ? words[i].text : found->second;
  };
  const auto binding_of = [&](std::size_t i) {
    const int precedence = precedence_of(text_of(i));
    return precedence == precedence_of("operand") ? 0 : precedence;
  };
  std::string text;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string own(text_of(i));
    const bool is_subtracted = text_of(i - 1) == "-" || binding_of(i - 1) == precedence_of("/");
    const int binding = std::max(binding_of(i - 1) + (is_subtracted ? 1 : 0), binding_of(i + 1));
    const bool is_part = filling.contains(words[i].text) && !words[i].text.starts_with("${");
    const bool needs_brackets = is_part && binding > 0 && precedence_within(own) < binding;
    text += (i == 0 ? "" : words[i].blanks) + (needs_brackets ? "(" + own + ")" : own);
  }
  return simplified(text);
}

class Rewriter {
 public:
  Rewriter(const Program& program, const Rewrite& rewrite, const Lender* lender)
      : program_(program),
        rewrite_(rewrite),
        lender_(lender),
        before_(words_of(in_language(rewrite.before, program.tokens.lexer()))),
        after_(words_of(in_language(rewrite.after, program.tokens.lexer()))) {
    const auto count = [](const Words& words, const char* text) {
      return std::ranges::count(words, text, &Word::text);
    };
    goes_by_statement_ =
        rewrite.gap.empty() && count(before_, ";") == count(after_, ";") && count(after_, "{") == 0;
    if (!goes_by_statement_ && program.is_python())
      after_ = with_indents(after_, indent_step(program));
    for (const Word& word : after_) {
      if (word.text[0] == '@') borrowed_.push_back("$" + word.text.substr(1));
    }
    if (borrowed_.empty() || lender == nullptr) return;
    const bool is_in_before = count(before_, borrowed_.front().c_str()) > 0;
    offers_ = matches_of(lender->reference(), is_in_before ? before_ : Words{{borrowed_.front()}});
  }

  Changes changes() {
    const std::vector<Match> matches = matches_with_content();
    most_of_a_match_ = std::max(kLeastChangesInAPlace, kMostChanges / (matches.size() + 1));
    for (const Match& match : matches) {
      if (rewrite_.gap.empty()) {
        replace(match);
      } else {
        add_near(match);
      }
    }
    return std::move(changes_);
  }

 private:
  std::vector<Match> matches_with_content() const {
    std::vector<Match> outer = matches_of(program_, before_);
    if (rewrite_.content.empty()) return outer;
    const Words content = words_of(in_language(rewrite_.content, program_.tokens.lexer()));
    std::vector<Match> both;
    for (const Match& match : outer) {
      for (Match& inner : matches_of(program_, content, match.whole())) {
        inner.holes[kContent] = inner.whole();
        both.emplace_back(match).holes.merge(inner.holes);
      }
    }
    return both;
  }

  // A hole that is one variable in both programs stands for the same variable.
  Lender::Renaming renaming_between(const Match& offer, const Match& own) const {
    const Program& reference = lender_->reference();
    Lender::Renaming renaming;
    for (const auto& [hole, theirs] : offer.holes) {
      if (std::ranges::count(borrowed_, hole) > 0) continue;
      const Range ours = own.holes.at(hole);
      if (theirs.first == theirs.last && ours.first == ours.last &&
          reference.names.is_variable(theirs.first))
        renaming.emplace(reference.tokens.text(theirs), program_.tokens.text(ours));
    }
    return renaming;
  }

  std::vector<Filling> with_borrowed_parts(const Filling& own, const Match& match,
                                           int place) const {
    std::vector<Filling> fillings;
    for (const Match& offer : offers_) {
      std::vector<Range> parts;
      for (const std::string& hole : borrowed_) parts.push_back(offer.holes.at(hole));
      for (const auto& texts : lender_->texts_of(parts, place, renaming_between(offer, match))) {
        Filling& filling = fillings.emplace_back(own);
        for (std::size_t i = 0; i < texts.size(); ++i)
          filling["@" + borrowed_[i].substr(1)] = texts[i];
      }
    }
    return fillings;
  }

  // A hole that the match does not have is filled in every way that fits at the token `place`.
  std::vector<Filling> fillings_of(const Match& match, int place, std::size_t most) const {
    Filling own;
    for (const auto& [hole, range] : match.holes) {
      if (hole != kContent) own[hole] = program_.tokens.text(range);
    }
    std::vector<Filling> fillings =
        borrowed_.empty() ? std::vector{own} : with_borrowed_parts(own, match, place);
    for (const auto& [hole, blanks] : after_) {
      if (hole[0] != '$' || fillings.empty() || fillings.front().contains(hole)) continue;
      const bool is_choice = hole[1] == '{';
      std::vector<Filling> longer;
      for (const std::string& text :
           is_choice ? choices_of_hole(hole)
                     : texts_of_kind(program_, kind_of_hole(hole), match.whole(), place)) {
        const auto has_text = [&](const auto& other) {
          return other.second == text && !other.first.starts_with("${");
        };
        for (const Filling& filling : fillings) {
          if (longer.size() < most && (is_choice || std::ranges::none_of(filling, has_text)))
            longer.emplace_back(filling).emplace(hole, text);
        }
      }
      fillings = std::move(longer);
    }
    fillings.resize(std::min(fillings.size(), most));
    return fillings;
  }

  // Words that a before and an after start or end with stay as the program has them.
  void add_edit(std::span<const Word> before, std::span<const Range> tokens,
                std::span<const Word> after, const Filling& filling, Change& change) const {
    if (std::ranges::equal(before, after, {}, &Word::text, &Word::text)) return;
    // A hole beside an operator is written anew, since it may need brackets.
    const auto stays = [](const Word& old, const Word& now, const Word& neighbour) {
      const bool is_part = old.text[0] == '$' && !old.text.starts_with("${");
      const bool is_operator =
          precedence_of(neighbour.text) < precedence_of("operand") || neighbour.text[0] == '$';
      return old.text == now.text && !(is_part && is_operator);
    };
    const auto can_shrink = [&] { return before.size() > 1 && after.size() > 1; };
    for (; can_shrink() && stays(before[0], after[0], after[1]); after = after.subspan(1)) {
      before = before.subspan(1);
      tokens = tokens.subspan(1);
    }
    for (; can_shrink() && stays(before.back(), after.back(), after[after.size() - 2]);
         after = after.first(after.size() - 1))
      before = before.first(before.size() - 1);
    const Range range{tokens.front().first, tokens[before.size() - 1].last};
    std::string text = filled(after, filling);
    if (program_.is_python())
      RE2::GlobalReplace(&text, "\n", "\n" + program_.tokens.indent_of(range.first));
    // Nobody writes `a + -1` or `a + 0`.
    if ((text.starts_with('-') || text == "0") && program_.tokens.is(range.first - 1, {"+", "-"}))
      return;
    change.push_back(program_.replacing(range, std::move(text)));
  }

  // Each statement gets an edit of its own, so that the change can share a build with others.
  void replace(const Match& match) {
    const auto end_of_statement = [&](const Words& words, Words::const_iterator start) {
      return goes_by_statement_ ? std::ranges::find(start, words.end(), ";", &Word::text)
                                : words.end();
    };
    for (const Filling& filling : fillings_of(match, match.whole().first, most_of_a_match_)) {
      Change& change = changes_.emplace_back();
      for (auto old = before_.cbegin(), now = after_.cbegin();; ++old, ++now) {
        const auto old_end = end_of_statement(before_, old);
        const auto now_end = end_of_statement(after_, now);
        add_edit({old, old_end}, std::span(match.words).subspan(old - before_.begin()),
                 {now, now_end}, filling, change);
        old = old_end;
        now = now_end;
        if (old == before_.end()) break;
      }
    }
  }

  void add_near(const Match& match) {
    const Statement& statement = *program_.outline.statement_at(match.whole().first);
    const Range whole = match.whole();
    std::vector<Range> used;
    for (const Word& word : after_) {
      if (match.holes.contains(word.text)) used.push_back(match.holes.at(word.text));
    }
    const Range content = rewrite_.copies ? match.holes.at(kContent) : whole;
    used.insert(used.end(), {{whole.first, content.first - 1}, {content.last + 1, whole.last}});
    const code::Tokens& tokens = program_.tokens;
    const auto between = [&](int begin, int end) {
      return tokens.text().substr(begin, end - begin);
    };
    const std::string start = between(tokens[whole.first].begin, tokens[content.first].begin);
    const std::string end = between(tokens[content.last].end, tokens[whole.last].end);
    const std::vector<Gap> gaps = gaps_named(program_, rewrite_.gap, statement);
    for (const Gap gap : gaps) {
      const auto fits = [&](Range range) { return program_.names.fit(range, gap.next()); };
      if (!std::ranges::all_of(used, fits)) continue;
      const std::size_t most = std::max(kLeastChangesInAPlace, most_of_a_match_ / gaps.size());
      for (const Filling& filling : fillings_of(match, gap.next(), most)) {
        if (const auto edit = addition(program_, gap, start + filled(after_, filling) + end))
          changes_.push_back({*edit});
      }
    }
  }

  const Program& program_;
  const Rewrite& rewrite_;
  const Lender* lender_;
  Words before_;
  Words after_;
  bool goes_by_statement_;             // Both have as many semicolons.
  std::vector<std::string> borrowed_;  // The holes that are filled from the reference,
  std::vector<Match> offers_;          // and their matches there.
  std::size_t most_of_a_match_ = 0;
  Changes changes_;
};

}  // namespace

Changes rewritten(const Program& program, const Rewrite& rewrite, const Lender* lender) {
  return Rewriter(program, rewrite, lender).changes();
}

}  // namespace snakecheck::fix
