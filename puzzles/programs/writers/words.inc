// How a site of a validator that runs backwards composes a word, by its WordHabit.
namespace snakecheck {

class WordChoice {
 public:
  WordChoice(Run& run, Site& site) : run_(run), site_(site), habit_(static_cast<WordHabit>(site.plan.habit)) {}

  std::string choose() {
    if (habit_ >= WordHabit::letters_in_place && !site_.known_words.empty()) return from_known_words();
    std::string word;
    const auto length = [this](Number least, Number most) { return repeats_of_a_part(least, most); };
    const bool is_numeral = habit_ == WordHabit::numeral;
    site_.pattern->write(word, length, pick, is_numeral ? "0123456789" : site_.plan.letters);
    if (is_numeral && word.size() > 1 && word[0] == '0') word[0] = '1';
    if (habit_ == WordHabit::symmetric) mirror(word);
    if (!site_.plan.once.empty() || !site_.plan.wall.empty()) furnish(word);
    return word;
  }

  // The bounds of the length of the word that it has chosen.
  Number shortest() const { return shortest_; }
  Number longest() const { return longest_; }

 private:
  Number repeats_of_a_part(Number least, Number most) {
    if (most == Pattern::kUnbounded && site_.plan.longest > 0) most = std::max<Number>(least, site_.plan.longest);
    if (most > 1) shortest_ += least, longest_ += most;
    Number wanted = wanted_repeats(least, most);
    if (habit_ == WordHabit::of_even_length && least < most) wanted += wanted % 2 == 0 ? 0 : (wanted < most ? 1 : -1);
    // A run that has read too much ends at its next read.
    run_.reads += wanted;
    return run_.reads > run_.most_reads ? 0 : wanted;
  }

  Number wanted_repeats(Number least, Number most) const {
    const Number previous = run_.previous_of(site_);
    const bool follows_previous = habit_ == WordHabit::as_wide_as_previous || habit_ == WordHabit::symmetric;
    if (follows_previous && previous > 0) return std::clamp(previous, least, most);
    if (habit_ == WordHabit::as_wide_as_first_word && site_.list.visits > 0) {
      return std::clamp<Number>(site_.list.first_width, least, most);
    }
    if (run_.scale > 0 && most > 1 && most != Pattern::kUnbounded) return size_at_scale(least, most, run_.scale);
    return draw(least, std::min(most, least + run_.room()));
  }

  std::string from_known_words() {
    const std::vector<std::string>& known = site_.known_words;
    std::string word = known[pick(known.size())];
    longest_ = Pattern::kUnbounded;
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (habit_ == WordHabit::known_word_shuffled) {
        std::swap(word[i], word[i + pick(word.size() - i)]);
      } else if (habit_ == WordHabit::like_a_known_word) {
        if (draw(0, 2) > 0) word[i] = letter_like(word[i]);
      } else if (habit_ == WordHabit::letters_in_place) {
        const std::string& other = known[pick(known.size())];
        if (other.size() == word.size()) word[i] = other[i];
      }
    }
    return word;
  }

  static char letter_like(char letter) {
    for (const char* range : {"09", "az", "AZ"}) {
      if (letter >= range[0] && letter <= range[1]) return range[0] + draw(0, range[1] - range[0]);
    }
    return letter;
  }

  // The diagonal of a matrix of neighbours says no: it has a 0, or an N before a Y.
  void mirror(std::string& word) {
    std::vector<std::string>& rows = site_.list.rows;
    const std::size_t row = rows.size();
    if (row >= word.size()) return;
    for (std::size_t column = 0; column < row; ++column) {
      if (row < rows[column].size()) word[column] = rows[column][row];
    }
    const std::string letters = site_.plan.letters.empty() ? site_.pattern->alphabet() : site_.plan.letters;
    word[row] = *std::min_element(letters.begin(), letters.end());
    rows.push_back(word);
  }

  // Of the last two sizes, one is taken to be the width, and the other the height.
  Number height_of_grid(Number width) const {
    if (site_.plan.is_single) return 1;
    if (run_.sizes[0] != width) return run_.sizes[0];
    return run_.sizes[1] > 0 ? run_.sizes[1] : width;
  }

  // Puts in the wall, and inside it the letters that come once.
  void furnish(std::string& word) {
    const SitePlan& plan = site_.plan;
    const Number width = word.size();
    const Number height = height_of_grid(width);
    const Number row = site_.list.visits;
    const Number margin = plan.wall.size();
    const Number inner_width = std::max<Number>(width - 2 * margin, 1);
    for (Number column = 0; column < width && margin > 0; ++column) {
      if (row == 0 || row == height - 1 || column == 0 || column == width - 1) word[column] = plan.wall[0];
    }
    if (row == 0) site_.place_once(inner_width * std::min<Number>(height - 2 * margin, 1'000'000));
    for (std::size_t i = 0; i < site_.list.places_of_once.size(); ++i) {
      const Number place = site_.list.places_of_once[i];
      const Number column = margin + place % inner_width;
      if (margin + place / inner_width == row && column < width) word[column] = plan.once[i];
    }
  }

  Run& run_;
  Site& site_;
  const WordHabit habit_;
  Number shortest_ = 0, longest_ = 0;
};

}  // namespace snakecheck
