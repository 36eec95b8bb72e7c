// The sites of a validator that runs backwards: each writes what it is asked to read. habit.h has the
// protocol. pattern.h, shapes.h and habit.h come before this file, and testlib.inc after it.
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <optional>

extern "C" long long snakecheck_draw(long long least, long long most);

namespace snakecheck {

using Number = std::int64_t;

inline Number draw(Number least, Number most) { return least >= most ? most : snakecheck_draw(least, most); }
inline std::size_t pick(std::size_t count) { return draw(0, count - 1); }

// What a site keeps from one item of a list to the next.
struct List {
  Number visits = 0;
  Number last = 0;
  std::size_t first_width = 0;
  DistinctValues distinct;
  std::optional<Edges> edges;
  std::unordered_set<Number> pairs;
};

struct Site {
  unsigned key = 0;
  int habit = static_cast<int>(NumberHabit::small);
  bool is_size = false;
  bool is_known = false;  // To the program that steers us.
  std::vector<std::string> words;
  std::string letters;

  std::string name;
  bool is_word = false;
  int rank = -1;  // Among the sizes.
  Number low = INT64_MAX, high = INT64_MIN, least = INT64_MAX, most = INT64_MIN;
  Number visits = 0, visited_at = -1, visited_before_at = -1;  // By the count of all reads.
  List list;
};

class Sites {
 public:
  void begin() {
    char buffer[1 << 16];
    for (std::size_t got; (got = fread(buffer, 1, sizeof buffer, stdin)) > 0;) input_.append(buffer, got);
    int mode = 0;
    sscanf(read_line().c_str(), "%d %ld %ld %d %d %ld", &mode, &scale_, &small_, &held_, &shape_, &most_reads_);
    mode_ = static_cast<ValidatorMode>(mode);
    for (std::string line; !(line = read_line()).empty() && line != "input";) {
      char* rest = nullptr;
      Site& site = site_with(strtoul(line.c_str() + 5, &rest, 10));
      if (line[0] == 'w') {
        site.words.emplace_back(rest + 1);
        for (const char letter : site.words.back()) {
          if (site.letters.find(letter) == std::string::npos) site.letters += letter;
        }
      } else {
        site.habit = strtol(rest, &rest, 10);
        site.is_size = strtol(rest, &rest, 10) != 0;
        site.is_known = true;
      }
    }
  }

  void end() {
    for (const Site* site : visited_) {
      fprintf(stderr, "site %u %d %ld %ld %ld %ld %ld %s\n", site->key, site->is_word, site->visits, site->low, site->high,
              site->least, site->most, site->name.c_str());
    }
    fprintf(stderr, "failures %d\n", failures_);
    if (failures_ == 0 || mode_ != ValidatorMode::strict) fwrite(output_.data(), 1, output_.size(), stdout);
  }

  // A condition of the validator does not hold.
  void fail() {
    if (++failures_ > 300 || mode_ == ValidatorMode::strict) exit(0);
  }

  void put(char blank) {
    if (mode_ != ValidatorMode::reading) output_ += blank;
    if (mode_ == ValidatorMode::reading && position_ < input_.size()) ++position_;
  }

  // Whether a loop that reads up to the end of the input, or of a line, stops here.
  bool is_at_end(bool of_line) {
    if (mode_ == ValidatorMode::reading) return position_ == input_.size() || (of_line && input_[position_] == '\n');
    if (decided_at_ != output_.size()) is_at_end_ = reads_ > 0 && draw(0, small_ + 1) == 0;
    decided_at_ = output_.size();
    return is_at_end_;
  }

  Number number(int line, const std::string& name, Number low, Number high) {
    Site& site = visit(line, name);
    if (low > high) give_up();
    Number value = 0;
    if (mode_ == ValidatorMode::reading) {
      value = atoll(read_word().c_str());
    } else {
      value = std::clamp(partner_ ? *std::exchange(partner_, std::nullopt) : choose(site, low, high), low, high);
      output_ += std::to_string(value);
    }
    note(site, low, high, value);
    before_previous_ = previous_;
    return site.list.last = previous_ = value;
  }

  // With `digits` digits after the point.
  double real(int line, const std::string& name, double low, double high, int digits) {
    if (mode_ == ValidatorMode::reading) return atof(read_word().c_str());
    const double unit = std::pow(10.0, digits);
    const std::size_t start = output_.size();
    const auto steps = [&](double value) { return static_cast<Number>(std::clamp(value, -9e15, 9e15)); };
    const double value = number(line, name, steps(std::ceil(low * unit)), steps(std::floor(high * unit))) / unit;
    char text[400];
    snprintf(text, sizeof text, "%.*f", digits, value);
    output_.replace(start, std::string::npos, text);
    return value;
  }

  std::string word(int line, const std::string& name, const Pattern& pattern, bool is_line) {
    Site& site = visit(line, name);
    site.is_word = true;
    if (mode_ == ValidatorMode::reading) {
      const std::string word = is_line ? read_line() : read_word();
      output_ += "word " + std::to_string(site.key) + " " + word + "\n";
      return word;
    }
    Number low = 0;
    Number high = 0;
    const std::string word = compose(site, pattern, low, high);
    const bool fits = is_line || (!word.empty() && word.find(' ') == std::string::npos);
    if (!fits || !pattern.matches(word)) fail();
    if (site.list.visits == 0) site.list.first_width = word.size();
    note(site, low, high, word.size());
    output_ += word;
    if (is_line) output_ += '\n';
    return word;
  }

 private:
  [[noreturn]] void give_up() {
    failures_ += 300;
    exit(0);
  }

  // The start of a large case is enough to count on. A small one that goes on so long has failed.
  [[noreturn]] void cut_short() {
    if (mode_ == ValidatorMode::counting && scale_ > 0) exit(0);
    give_up();
  }

  std::string read_up_to(const char* ends) {
    const std::size_t end = std::min(input_.find_first_of(ends, position_), input_.size());
    const std::size_t start = std::exchange(position_, end);
    return input_.substr(start, end - start);
  }

  std::string read_word() { return read_up_to(" \n"); }

  std::string read_line() {
    const std::string line = read_up_to("\n");
    if (position_ < input_.size()) ++position_;
    return line;
  }

  Site& site_with(unsigned key) {
    for (Site& site : sites_) {
      if (site.key == key) return site;
    }
    sites_.emplace_back().key = key;
    return sites_.back();
  }

  Site& visit(int line, const std::string& name) {
    if (++reads_ > most_reads_ || output_.size() > (60 << 20)) cut_short();
    unsigned key = line;
    for (const char letter : name) key = isdigit(letter) ? key : key * 31 + letter;
    Site& site = site_with(key);
    if (site.visited_at < 0) {
      visited_.push_back(&site);
      site.name = name.empty() ? "line " + std::to_string(line) : name.substr(0, name.find_first_of("[\n"));
      if (site.is_size) site.rank = sizes_++;
    }
    // A later site that has been visited twice since this one is in an inner loop, which now starts anew.
    for (auto later = visited_.rbegin(); *later != &site; ++later) {
      if ((*later)->visited_before_at > site.visited_at) (*later)->list = {};
    }
    site.visited_before_at = std::exchange(site.visited_at, reads_);
    return site;
  }

  static void note(Site& site, Number low, Number high, Number value) {
    site.low = std::min(site.low, low);
    site.high = std::max(site.high, high);
    site.least = std::min(site.least, value);
    site.most = std::max(site.most, value);
    ++site.visits;
    ++site.list.visits;
  }

  static Number add(Number a, Number b) {
    Number sum = 0;
    return __builtin_add_overflow(a, b, &sum) ? a : sum;
  }

  Number choose(Site& site, Number low, Number high) {
    const NumberHabit habit = static_cast<NumberHabit>(site.habit);
    const Number simplest = std::clamp<Number>(0, low, high);
    // So few values are kinds of query, and no size.
    const bool is_scaled = site.is_size && scale_ > 0 && (add(low, 9) < high || site.rank < held_);
    if (is_scaled && site.rank < held_) return std::clamp<Number>(1, low, high);
    if (is_scaled) high = size_at_scale(simplest, high, scale_);
    if ((site.is_size && scale_ == 0) || habit == NumberHabit::small) {
      high = std::min(high, add(simplest, std::max<Number>(small_, 3)));
      low = std::max(low, add(simplest, -std::max<Number>(small_, 3)));
    }
    const auto within = [&](Number least, Number most) {
      most = std::clamp(most, low, high);
      return is_scaled ? most : draw(std::clamp(least, low, high), most);
    };
    List& list = site.list;
    const Number step = std::max<Number>(1, (high / 2 - low / 2) / (scale_ > 0 ? 500'000 : 4 * small_ + 4));
    switch (habit) {
      case NumberHabit::not_previous: return other_than(previous_, within(low, high), low, high);
      case NumberHabit::not_zero: return other_than(0, within(low, high), low, high);
      case NumberHabit::from_previous: return within(previous_, high);
      case NumberHabit::above_previous: return within(add(previous_, 1), high);
      case NumberHabit::up_to_previous: return within(low, previous_);
      case NumberHabit::below_previous: return within(low, add(previous_, -1));
      case NumberHabit::below_top: return within(low, add(high, -1));
      case NumberHabit::distinct: return list.distinct.take(low, high, draw);
      case NumberHabit::mixed_edge:
      case NumberHabit::edge: return begin_edge(list, habit == NumberHabit::mixed_edge, low, high);
      case NumberHabit::new_pair: return complete_pair(list, low, high);
      case NumberHabit::rising: return add(list.visits == 0 ? low : list.last, draw(0, step));
      case NumberHabit::strictly_rising: return list.visits == 0 ? low : add(list.last, draw(1, step));
      case NumberHabit::falling: return list.visits == 0 ? high : add(list.last, -draw(1, step));
      case NumberHabit::counting: return add(low, list.visits);
      case NumberHabit::counting_from_second: return add(low, list.visits + 1);
      case NumberHabit::up_to_count: return within(low, add(low, list.visits));
      case NumberHabit::even: return with_parity(0, within(low, high), low);
      case NumberHabit::odd: return with_parity(1, within(low, high), low);
      case NumberHabit::previous: return previous_;
      case NumberHabit::lowest: return low;
      case NumberHabit::highest: return high;
      case NumberHabit::middling: return add(simplest, 5);
      default: return within(low, high);
    }
  }

  static Number other_than(Number unwanted, Number value, Number low, Number high) {
    return value != unwanted || low == high ? value : (value < high ? value + 1 : value - 1);
  }

  static Number with_parity(int parity, Number value, Number low) {
    return (value & 1) == parity ? value : (value > low ? value - 1 : value + 1);
  }

  Number begin_edge(List& list, bool is_mixed, Number low, Number high) {
    if (!list.edges) list.edges.emplace(static_cast<Edges::Shape>(shape_), is_mixed);
    const Edges::Edge edge = list.edges->take(std::max<Number>(low, -(1LL << 60)), std::min<Number>(high, 1LL << 60), draw);
    partner_ = edge.second;
    return edge.first;
  }

  Number complete_pair(List& list, Number low, Number high) {
    Number value = draw(low, high);
    const auto is_new = [&] { return list.pairs.insert(previous_ * 2'000'000'011ULL + value).second; };
    for (int tries = 0; tries < 2000 && !is_new(); ++tries) value = value < high ? value + 1 : low;
    return value;
  }

  static std::string like(std::string word) {
    for (char& letter : word) {
      if (draw(0, 2) == 0) continue;
      for (const char* range : {"09", "az", "AZ"}) {
        if (letter >= range[0] && letter <= range[1]) letter = range[0] + draw(0, range[1] - range[0]);
      }
    }
    return word;
  }

  // `low` and `high` become the bounds of its length.
  std::string compose(Site& site, const Pattern& pattern, Number& low, Number& high) {
    const WordHabit habit = site.is_known ? static_cast<WordHabit>(site.habit) : WordHabit::known_letters;
    const bool copies = habit >= WordHabit::like_a_known_word && habit <= WordHabit::known_word;
    if (copies && !site.words.empty()) {
      std::string word = site.words[pick(site.words.size())];
      for (std::size_t i = 0; habit == WordHabit::known_word_shuffled && i + 1 < word.size(); ++i) {
        std::swap(word[i], word[i + pick(word.size() - i)]);
      }
      high = Pattern::kUnbounded;
      return habit == WordHabit::like_a_known_word ? like(word) : word;
    }
    const auto length = [&](Number least, Number most) {
      if (most > 1) low += least, high += most;
            // No word is as wide as a number that was never read.
      if (habit == WordHabit::as_wide_as_previous && previous_ > 0) return std::clamp(previous_, least, most);
      if (habit == WordHabit::as_wide_as_the_one_before && before_previous_ > 0) {
        return std::clamp(before_previous_, least, most);
      }
      if (habit == WordHabit::as_wide_as_first_word && site.list.visits > 0) {
        return std::clamp<Number>(site.list.first_width, least, most);
      }
      if (scale_ > 0 && most > 1 && most != Pattern::kUnbounded) return size_at_scale(least, most, scale_);
      return draw(least, std::min(most, least + std::max<Number>(small_, 3)));
    };
    const auto pick_letter = [&](std::size_t count) {
      if ((++reads_ & 1023) == 0 && reads_ > most_reads_) cut_short();
      return habit == WordHabit::one_letter ? 0 : pick(count);
    };
    std::string word;
    const std::string letters = habit == WordHabit::numeral ? "0123456789" : habit == WordHabit::free ? "" : site.letters;
    pattern.write(word, length, pick_letter, letters);
    if (habit == WordHabit::numeral && word.size() > 1 && word[0] == '0') word[0] = '1';
    return word;
  }

  ValidatorMode mode_ = ValidatorMode::strict;
  Number scale_ = 0, small_ = 0, most_reads_ = 0;
  int held_ = 0, shape_ = 0;
  std::string input_, output_;
  std::size_t position_ = 0;
  std::deque<Site> sites_;
  std::vector<Site*> visited_;  // In the order of their first visits.
  Number reads_ = 0, previous_ = 0, before_previous_ = 0;
  std::optional<Number> partner_;  // The other end of an edge, for the next read.
  int failures_ = 0, sizes_ = 0;
  std::size_t decided_at_ = -1;
  bool is_at_end_ = false;
};

inline Sites sites;

}  // namespace snakecheck
