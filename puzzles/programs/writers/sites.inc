// The sites of a validator that runs backwards: each writes what it is asked to read. habit.h has the
// protocol.
namespace snakecheck {

class Sites {
 public:
  void begin() {
    char buffer[1 << 16];
    for (std::size_t got; (got = fread(buffer, 1, sizeof buffer, stdin)) > 0;) input_.append(buffer, got);
    int mode = 0;
    sscanf(read_line().c_str(), "%d %ld %ld %d %d %ld %d", &mode, &run_.scale, &run_.small, &run_.held, &run_.shape,
           &run_.most_reads, &most_failures_);
    mode_ = static_cast<ValidatorMode>(mode);
    for (std::string line; !(line = read_line()).empty() && line != "input";) take_field(line);
  }

  void end() {
    for (const Site* site : visited_) {
      fprintf(stderr, "site %u %d %ld %d %ld %ld %ld %ld %s\n%s\n", site->key, site->is_word, site->visits, site->blame,
              site->low, site->high, site->least, site->most, site->name.c_str(),
              mode_ == ValidatorMode::counting && site->pattern ? site->pattern->alphabet().c_str() : "");
    }
    fprintf(stderr, "end %d %ld %d\n", failures_, run_.reads, is_finished_);
    if (is_finished_) fwrite(output_.data(), 1, output_.size(), stdout);
  }

  // A condition of the validator does not hold.
  void fail() {
    if (last_site_ != nullptr) ++last_site_->blame;
    if (++failures_ >= most_failures_) stop();
  }

  void put(char blank) {
    if (mode_ != ValidatorMode::reading) output_ += blank;
    if (mode_ == ValidatorMode::reading && position_ < input_.size()) ++position_;
  }

  // Whether a loop that reads up to the end of the input, or of a line, stops here.
  bool is_at_end(bool of_line) {
    if (decided_at_ == output_.size()) return is_at_end_;
    if (mode_ == ValidatorMode::reading) {
      is_at_end_ = position_ == input_.size() || (of_line && input_[position_] == '\n');
      record(kEndKey, is_at_end_ ? "1" : "0");
    } else if (const std::optional<std::string> item = next_item_of(site_with(kEndKey))) {
      is_at_end_ = *item == "1";
    } else {
      is_at_end_ = run_.reads > 0 && (run_.held > 0 || draw(0, run_.small + 1) == 0);
    }
    decided_at_ = output_.size();
    return is_at_end_;
  }

  // `unit` is how many steps of a real number make 1.
  Number number(int line, const std::string& name, Number low, Number high, double unit = 1) {
    Site& site = visit(line, name);
    if (low > high) {
      fail();
      high = low;
    }
    Number value = 0;
    if (mode_ == ValidatorMode::reading) {
      const std::string word = read_word();
      value = unit == 1 ? atoll(word.c_str()) : std::llround(atof(word.c_str()) * unit);
      record(site.key, std::to_string(value));
    } else {
      value = std::clamp(choose_number(site, low, high), low, high);
      output_ += std::to_string(value);
    }
    note(site, low, high, value);
    std::copy_backward(run_.recent.begin(), run_.recent.end() - 1, run_.recent.end());
    if (site.plan.is_size) run_.sizes = {value, run_.sizes[0]};
    return site.list.last = run_.recent[0] = value;
  }

  // With `digits` digits after the point.
  double real(int line, const std::string& name, double low, double high, int digits) {
    const double unit = std::pow(10.0, digits);
    const std::size_t start = output_.size();
    const auto steps = [&](double value) { return static_cast<Number>(std::clamp(value, -9e15, 9e15)); };
    const double value = number(line, name, steps(std::ceil(low * unit)), steps(std::floor(high * unit)), unit) / unit;
    char text[400];
    snprintf(text, sizeof text, "%.*f", digits, value);
    if (mode_ != ValidatorMode::reading) output_.replace(start, std::string::npos, text);
    return value;
  }

  std::string word(int line, const std::string& name, const Pattern& pattern, bool is_line) {
    Site& site = visit(line, name);
    site.is_word = true;
    site.pattern = &pattern;
    if (mode_ == ValidatorMode::reading) {
      const std::string word = is_line ? read_line() : read_word();
      record(site.key, word);
      note(site, pattern.lengths().first, pattern.lengths().second, word.size());
      return word;
    }
    WordChoice choice(run_, site);
    std::optional<std::string> word = next_item_of(site);
    if (!word || !pattern.matches(*word)) word = closes_the_input(site) ? site.plan.ending : choice.choose();
    if (run_.reads > run_.most_reads) cut_short();
    const bool fits = is_line || (!word->empty() && word->find(' ') == std::string::npos);
    if (!fits || !pattern.matches(*word)) fail();
    if (site.list.visits == 0) site.list.first_width = word->size();
    note(site, choice.shortest(), choice.longest(), word->size());
    output_ += *word;
    if (is_line) output_ += '\n';
    return *word;
  }

 private:
  [[noreturn]] void stop() {
    is_finished_ = false;
    exit(0);
  }

  [[noreturn]] void give_up() {
    failures_ = most_failures_;
    run_.reads = std::min<Number>(run_.reads, 1);  // It has come no nearer to a valid case by reading much.
    stop();
  }

  // The start of a large case is enough to count on. A small one that goes on so long has failed.
  [[noreturn]] void cut_short() {
    if (mode_ == ValidatorMode::counting && run_.scale > 0) stop();
    give_up();
  }

  void take_field(const std::string& line) {
    const std::string field = line.substr(0, line.find(' '));
    char* text = nullptr;
    Site& site = site_with(strtoul(line.c_str() + field.size(), &text, 10));
    ++text;
    SitePlan& plan = site.plan;
    if (field == "known") site.known_words.emplace_back(text);
    if (field == "next") site.script.emplace_back(text);
    if (field == "letters") plan.letters = text;
    if (field == "once") plan.once = text;
    if (field == "wall") plan.wall = text;
    if (field == "ending") plan.ending = text;
    if (field != "plan") return;
    site.is_planned = true;
    plan.habit = strtol(text, &text, 10);
    plan.distance = strtol(text, &text, 10);
    plan.is_size = strtol(text, &text, 10) != 0;
    plan.is_single = strtol(text, &text, 10) != 0;
    plan.longest = strtol(text, &text, 10);
  }

  void record(unsigned key, const std::string& item) { output_ += std::to_string(key) + " " + item + "\n"; }

  static std::optional<std::string> next_item_of(Site& site) {
    if (site.script.empty()) return std::nullopt;
    std::string item = std::move(site.script.front());
    site.script.pop_front();
    return item;
  }

  // How many cases a judge's input has is seldom stated, so a large input has just one.
  bool closes_the_input(const Site& site) {
    if (site.plan.ending.empty()) return false;
    if (site.visits == 0) cases_ = run_.scale > 0 ? 1 : draw(1, 1 + run_.small / 2);
    return site.visits >= cases_;
  }

  Number choose_number(Site& site, Number low, Number high) {
    const std::optional<Number> partner = std::exchange(run_.partner, std::nullopt);
    if (const std::optional<std::string> item = next_item_of(site)) return atoll(item->c_str());
    // The other numbers of the last line are the same.
    if (closes_the_input(site)) closing_number_ = atoll(site.plan.ending.c_str());
    if (closing_number_) return *closing_number_;
    return partner ? *partner : NumberChoice(run_, site, low, high).choose();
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
    if (++run_.reads > run_.most_reads || output_.size() > (60 << 20)) cut_short();
    unsigned key = line;
    for (const char letter : name) key = isdigit(letter) ? key : key * 31 + letter;
    Site& site = site_with(key);
    if (site.visited_at < 0) {
      visited_.push_back(&site);
      site.name = name.empty() ? "line " + std::to_string(line) : name.substr(0, name.find_first_of("[\n"));
      if (site.plan.is_size) site.rank = sizes_++;
    }
    // A later site that has been visited twice since this one is in an inner loop, which now starts anew.
    for (auto later = visited_.rbegin(); *later != &site; ++later) {
      if ((*later)->visited_before_at > site.visited_at) (*later)->list = {};
    }
    site.visited_before_at = std::exchange(site.visited_at, run_.reads);
    last_site_ = &site;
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

  ValidatorMode mode_ = ValidatorMode::strict;
  Run run_;
  std::string input_, output_;
  std::size_t position_ = 0;
  std::deque<Site> sites_;
  std::vector<Site*> visited_;  // In the order of their first visits.
  Site* last_site_ = nullptr;
  int failures_ = 0, most_failures_ = 1, sizes_ = 0;
  bool is_finished_ = true;
  Number cases_ = 0;  // Before the input is closed.
  std::optional<Number> closing_number_;
  std::size_t decided_at_ = -1;
  bool is_at_end_ = false;
};

inline Sites sites;

}  // namespace snakecheck
