// Patterns of words, as in testlib and in --format: classes such as [a-z] and [^ab], groups with |,
// and the counts ?, *, +, {n} and {n,m}. It is also compiled into a validator that runs backwards,
// so it needs only the standard library.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace snakecheck {

class Pattern {
 public:
  static constexpr std::int64_t kUnbounded = 1'000'000'000;

  // Throws std::invalid_argument.
  explicit Pattern(std::string_view text) {
    root_.branches = read_branches(text, 0);
    if (!text.empty()) throw std::invalid_argument("a ) has no (");
  }

  bool matches(std::string_view word) const {
    const Places ends = ends_of(root_, word, {0});
    return !ends.empty() && ends.back() == word.size();
  }

  // `length(least, most)` says how often a part is repeated, and `pick(count)` gives a number below
  // `count`. Where a class has some of the `preferred` characters, only those are used.
  template <class Length, class Pick>
  void write(std::string& word, const Length& length, const Pick& pick,
             std::string_view preferred = "") const {
    write(root_, word, length, pick, preferred);
  }

  // Of its shortest and its longest word. The second is at most kUnbounded.
  std::pair<std::int64_t, std::int64_t> lengths() const { return lengths_of(root_); }

  // Every letter that it may write.
  std::string alphabet() const {
    std::string letters;
    add_letters(root_, letters);
    return letters;
  }

 private:
  struct Part {
    std::bitset<256> members{};
    std::string
        letters{};  // The members that may be written: the printable ones, plain ones first.
    std::vector<std::vector<Part>> branches{};  // If it is a group.
    std::int64_t least = 1;
    std::int64_t most = 1;
  };

  using Places = std::vector<std::size_t>;  // Ascending.

  static std::pair<std::int64_t, std::int64_t> lengths_of(const Part& part) {
    std::int64_t shortest = part.branches.empty() ? 1 : kUnbounded;
    std::int64_t longest = part.branches.empty() ? 1 : 0;
    for (const std::vector<Part>& branch : part.branches) {
      std::int64_t least = 0;
      std::int64_t most = 0;
      for (const Part& inner : branch) {
        const auto lengths = lengths_of(inner);
        least += lengths.first;
        most += lengths.second;
      }
      shortest = std::min(shortest, least);
      longest = std::max(longest, std::min(most, kUnbounded));
    }
    return {std::min(shortest * part.least, kUnbounded), std::min(longest * part.most, kUnbounded)};
  }

  static void add_letters(const Part& part, std::string& letters) {
    for (const char letter : part.letters) {
      if (letters.find(letter) == std::string::npos) letters += letter;
    }
    for (const std::vector<Part>& branch : part.branches) {
      for (const Part& inner : branch) add_letters(inner, letters);
    }
  }

  static bool skip(std::string_view& text, char wanted) {
    if (text.empty() || text.front() != wanted) return false;
    text.remove_prefix(1);
    return true;
  }

  static unsigned char read_letter(std::string_view& text) {
    skip(text, '\\');
    if (text.empty()) throw std::invalid_argument("it ends too soon");
    const char letter = text.front();
    text.remove_prefix(1);
    return letter;
  }

  static std::bitset<256> read_class(std::string_view& text) {
    std::bitset<256> members;
    const bool is_negated = skip(text, '^');
    while (!skip(text, ']')) {
      const int first = read_letter(text);
      const bool is_range = text.size() > 1 && text[1] != ']' && skip(text, '-');
      const int last = is_range ? read_letter(text) : first;
      for (int letter = first; letter <= last; ++letter) members.set(letter);
    }
    return is_negated ? ~members : members;
  }

  static std::int64_t read_count(std::string_view& text, std::int64_t otherwise) {
    if (text.empty() || text.front() < '0' || text.front() > '9') return otherwise;
    std::int64_t count = 0;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
      count = std::min(10 * count + text.front() - '0', kUnbounded);
    }
    return count;
  }

  static void read_counts(std::string_view& text, Part& part) {
    if (skip(text, '{')) {
      part.least = read_count(text, 0);
      part.most = skip(text, ',') ? read_count(text, kUnbounded) : part.least;
      if (!skip(text, '}') || part.least > part.most)
        throw std::invalid_argument("a count is neither {n} nor {least,most}");
    } else if (skip(text, '?')) {
      part.least = 0;
    } else if (skip(text, '*')) {
      part.least = 0;
      part.most = kUnbounded;
    } else if (skip(text, '+')) {
      part.most = kUnbounded;
    }
  }

  static Part read_part(std::string_view& text, int depth) {
    Part part;
    if (skip(text, '(')) {
      part.branches = read_branches(text, depth + 1);
      if (!skip(text, ')')) throw std::invalid_argument("a ( has no )");
    } else {
      part.members = skip(text, '[') ? read_class(text) : std::bitset<256>().set(read_letter(text));
      for (const char* range : {"az", "AZ", "09", "!/", ":@", "[`", "{~", "  "}) {
        for (int letter = static_cast<unsigned char>(range[0]); letter <= range[1]; ++letter) {
          if (part.members[letter]) part.letters += static_cast<char>(letter);
        }
      }
      if (part.members.none()) throw std::invalid_argument("a class is empty");
      // A byte of a character beyond ASCII stands for itself.
      for (int letter = 0; part.letters.empty(); ++letter) {
        if (part.members[letter]) part.letters += static_cast<char>(letter);
      }
    }
    read_counts(text, part);
    return part;
  }

  static std::vector<std::vector<Part>> read_branches(std::string_view& text, int depth) {
    if (depth > 16) throw std::invalid_argument("it is nested more than 16 deep");
    std::vector<std::vector<Part>> branches(1);
    while (!text.empty() && text.front() != ')') {
      if (skip(text, '|')) {
        branches.emplace_back();
      } else {
        branches.back().push_back(read_part(text, depth));
      }
    }
    return branches;
  }

  static void sort_out(Places& places) {
    std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
  }

  static Places ends_of_class(const Part& part, std::string_view word, const Places& starts) {
    Places ends;
    std::size_t run_end = 0;
    for (const std::size_t start : starts) {
      run_end = std::max(run_end, start);
      while (run_end < word.size() && part.members[static_cast<unsigned char>(word[run_end])])
        ++run_end;
      const std::size_t first =
          std::max<std::size_t>(start + part.least, ends.empty() ? 0 : ends.back() + 1);
      for (std::size_t end = first; end <= std::min<std::size_t>(run_end, start + part.most); ++end)
        ends.push_back(end);
    }
    return ends;
  }

  // Where the part can end, if it begins at one of the `starts`.
  static Places ends_of(const Part& part, std::string_view word, Places starts) {
    if (part.branches.empty()) return ends_of_class(part, word, starts);
    Places ends = part.least == 0 ? starts : Places();
    for (std::int64_t count = 1; count <= part.most && !starts.empty(); ++count) {
      Places reached;
      for (const std::vector<Part>& branch : part.branches) {
        Places places = starts;
        for (const Part& inner : branch) places = ends_of(inner, word, places);
        reached.insert(reached.end(), places.begin(), places.end());
      }
      sort_out(reached);
      const bool is_steady = reached == starts;
      if (count >= part.least || is_steady) ends.insert(ends.end(), reached.begin(), reached.end());
      starts = is_steady ? Places() : reached;
    }
    sort_out(ends);
    return ends;
  }

  template <class Length, class Pick>
  static void write(const Part& part, std::string& word, const Length& length, const Pick& pick,
                    std::string_view preferred) {
    std::string letters;
    for (const char letter : preferred) {
      if (part.members[static_cast<unsigned char>(letter)]) letters += letter;
    }
    if (letters.empty()) letters = part.letters;
    for (std::int64_t count = length(part.least, part.most); count > 0; --count) {
      if (part.branches.empty()) {
        word += letters[letters.size() == 1 ? 0 : pick(letters.size())];
        continue;
      }
      for (const Part& inner :
           part.branches[part.branches.size() == 1 ? 0 : pick(part.branches.size())]) {
        write(inner, word, length, pick, preferred);
      }
    }
  }

  Part root_;
};

}  // namespace snakecheck
