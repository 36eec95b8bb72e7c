#include "explain/rules/candidates.h"

#include <algorithm>
#include <optional>
#include <unordered_set>

#include <re2/re2.h>

#include "explain/rules/dialect.h"
#include "explain/rules/table.h"

namespace snakecheck::fix {
namespace {

constexpr int kCostOfRepeating = 4;

// Such as `a[i] = a[i]`, which only removes the statement in a way that nobody would write.
bool assigns_to_itself(const std::string& text, const Edit& edit) {
  static const RE2 assignment(R"((?:^|[\n;{):]) *([^=\n;{:]+?) *= *([^=\n;]+?)[;\n])", RE2::Latin1);
  const std::size_t start = text.rfind('\n', edit.begin) + 1;
  std::string target;
  std::string value;
  return RE2::PartialMatch(text.substr(start, text.find('\n', edit.begin) + 1 - start), assignment,
                           &target, &value) &&
         target == value;
}

// The words that an edit takes away, and those that it puts in their place.
std::pair<std::string, std::string> difference_of(const std::string& text, const Edit& edit) {
  Words old = words_of(text.substr(edit.begin, edit.end - edit.begin));
  Words now = words_of(edit.text);
  for (int end = 0; end < 2; ++end) {
    for (; !old.empty() && !now.empty() && old.back().text == now.back().text; now.pop_back())
      old.pop_back();
    std::ranges::reverse(old);
    std::ranges::reverse(now);
  }
  std::pair<std::string, std::string> difference;
  for (const Word& word : old) difference.first += word.text;
  for (const Word& word : now) difference.second += word.text;
  return difference;
}

// The edits together: on each line, on each two lines that follow each other, and everywhere.
void add_together(const code::Tokens& tokens, Candidate group, std::vector<Candidate>& all) {
  std::ranges::sort(group.edits);
  std::map<std::pair<int, int>, Change> by_lines;
  for (const Edit& edit : group.edits) {
    const int line = tokens.line_at(edit.begin);
    for (const std::pair<int, int>& lines :
         {std::pair(line, line), {line - 1, line}, {line, line + 1}, {0, INT_MAX}}) {
      Change& change = by_lines[lines];
      if (change.empty() || change.back().end <= edit.begin) change.push_back(edit);
    }
  }
  for (auto& [lines, change] : by_lines) {
    if (change.size() > 1) all.push_back({std::move(change), group.cost, group.rule});
  }
}

// Edits that make the same difference, also together with those that make the opposite one. That
// swaps two names, letters or operators.
void add_repeated_edits(const code::Tokens& tokens, std::vector<Candidate>& all) {
  std::map<std::pair<std::string, std::string>, Candidate> groups;
  for (const auto& [edits, cost, rule] : all) {
    if (cost >= kLongShot || edits.size() != 1 || edits[0].kind != Edit::Kind::replace) continue;
    Candidate& group = groups
                           .try_emplace(difference_of(tokens.text(), edits[0]),
                                        Candidate{{}, cost + kCostOfRepeating, rule})
                           .first->second;
    if (group.rule == rule) group.edits.push_back(edits[0]);
  }
  for (const auto& [difference, group] : groups) {
    add_together(tokens, group, all);
    const auto opposite = groups.find({difference.second, difference.first});
    if (opposite == groups.end() || difference.first.empty() || difference >= opposite->first)
      continue;
    Candidate swap = group;
    std::ranges::copy(opposite->second.edits, std::back_inserter(swap.edits));
    add_together(tokens, swap, all);
  }
}

// Sorts them by cost, and keeps the first of those that give the same text.
void keep_distinct(const std::string& text, std::vector<Candidate>& all) {
  const std::hash<std::string> hash;
  std::unordered_set<std::size_t> seen{hash(text)};
  std::ranges::stable_sort(all, {}, &Candidate::cost);
  std::erase_if(all, [&](const Candidate& one) {
    const std::string result = edited(text, one.edits);
    return !seen.insert(hash(result)).second || assigns_to_itself(result, one.edits.front());
  });
}

}  // namespace

std::vector<Candidate> candidates_for(const code::Outline& outline,
                                      const search::Constants& constants, const Lessons& lessons,
                                      const std::function<bool()>& has_time) {
  const Program program(outline, constants, lessons);
  std::optional<Lender> lender;
  if (lessons.model) lender.emplace(program);
  std::vector<Candidate> all;
  for (const Rule& rule : rules()) {
    for (const auto& [cost, languages, rewrite, function] : rule.clauses) {
      if (std::ranges::count(languages, outline.tokens.lexer()) == 0 || !has_time()) continue;
      for (Change& change : function != nullptr
                                ? function(program)
                                : rewritten(program, rewrite, lender ? &*lender : nullptr))
        all.push_back({std::move(change), cost, rule.name});
    }
  }
  keep_distinct(outline.tokens.text(), all);
  add_repeated_edits(outline.tokens, all);
  keep_distinct(outline.tokens.text(), all);
  return all;
}

}  // namespace snakecheck::fix
