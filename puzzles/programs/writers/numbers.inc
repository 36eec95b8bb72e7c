// How a site of a validator that runs backwards chooses a number, by its NumberHabit.
namespace snakecheck {

inline Number add(Number a, Number b) {
  Number sum = 0;
  return __builtin_add_overflow(a, b, &sum) ? a : sum;
}

class NumberChoice {
 public:
  NumberChoice(Run& run, Site& site, Number low, Number high)
      : run_(run), site_(site), list_(site.list), low_(low), high_(high), simplest_(std::clamp<Number>(0, low, high)) {}

  // The caller moves it into its bounds.
  Number choose() {
    const SitePlan& plan = site_.plan;
    const auto habit = site_.is_planned ? static_cast<NumberHabit>(plan.habit) : NumberHabit::small;
    if (run_.scale > 0 && plan.is_size && site_.rank < run_.held) return 1;
    // So few values are kinds of query, and no size.
    const bool has_few_values = add(low_, 9) >= high_;
    is_at_top_ = run_.scale > 0 && plan.is_size && (plan.is_single || !has_few_values);
    if (is_at_top_ || (run_.scale > 0 && plan.is_single)) high_ = size_at_scale(simplest_, high_, run_.scale);
    if ((plan.is_size && run_.scale == 0) || habit == NumberHabit::small) {
      high_ = std::min(high_, add(simplest_, run_.room()));
      low_ = std::max(low_, add(simplest_, -run_.room()));
    }
    return habit == NumberHabit::free && !plan.letters.empty() ? among_letters() : by(habit);
  }

 private:
  Number by(NumberHabit habit) {
    const Number previous = run_.previous_of(site_);
    const Number step = std::max<Number>(1, (high_ / 2 - low_ / 2) / (run_.scale > 0 ? 500'000 : 4 * run_.small + 4));
    switch (habit) {
      case NumberHabit::not_previous: return other_than(previous);
      case NumberHabit::not_zero: return other_than(0);
      case NumberHabit::from_previous: return within(previous, high_);
      case NumberHabit::above_previous: return within(add(previous, 1), high_);
      case NumberHabit::up_to_previous: return within(low_, previous);
      case NumberHabit::below_previous: return within(low_, add(previous, -1));
      case NumberHabit::below_top: return within(low_, add(high_, -1));
      case NumberHabit::above_bottom: return within(add(low_, 2), high_);
      case NumberHabit::rest:
        return std::accumulate(run_.recent.begin(), run_.recent.begin() + site_.plan.distance - 1, previous,
                               [](Number left, Number taken) { return add(left, -taken); });
      case NumberHabit::distinct: return list_.distinct.take(low_, high_, draw);
      case NumberHabit::mixed_edge:
      case NumberHabit::edge: return begin_edge(habit == NumberHabit::mixed_edge);
      case NumberHabit::new_pair: return complete_pair(previous);
      case NumberHabit::rising: return add(list_.visits == 0 ? low_ : list_.last, draw(0, step));
      case NumberHabit::strictly_rising: return list_.visits == 0 ? low_ : add(list_.last, draw(1, step));
      case NumberHabit::falling: return list_.visits == 0 ? high_ : add(list_.last, -draw(1, step));
      case NumberHabit::counting: return add(low_, list_.visits);
      case NumberHabit::counting_from_second: return add(low_, list_.visits + 1);
      case NumberHabit::up_to_count: return within(low_, add(low_, list_.visits));
      case NumberHabit::even: return with_parity(0);
      case NumberHabit::odd: return with_parity(1);
      case NumberHabit::zero_diagonal:
      case NumberHabit::symmetric: return matrix_entry(habit == NumberHabit::symmetric);
      case NumberHabit::previous: return previous;
      case NumberHabit::lowest: return low_;
      case NumberHabit::highest: return high_;
      case NumberHabit::middling: return add(simplest_, 5);
      case NumberHabit::half: return high_ / 2;
      default: return within(low_, high_);
    }
  }

  Number within(Number least, Number most) const {
    most = std::clamp(most, low_, high_);
    return is_at_top_ ? most : draw(std::clamp(least, low_, high_), most);
  }

  Number other_than(Number unwanted) const {
    const Number value = within(low_, high_);
    return value != unwanted || low_ == high_ ? value : (value < high_ ? value + 1 : value - 1);
  }

  Number with_parity(int parity) const {
    const Number value = within(low_, high_);
    return (value & 1) == parity ? value : (value > low_ ? value - 1 : value + 1);
  }

  // How long the list will be is unknown, so what comes once comes in its first row.
  Number among_letters() {
    const SitePlan& plan = site_.plan;
    if (list_.visits == 0) site_.place_once(std::max<Number>(run_.sizes[0], plan.once.size()));
    for (std::size_t i = 0; i < list_.places_of_once.size(); ++i) {
      if (list_.places_of_once[i] == list_.visits) return plan.once[i] - '0';
    }
    return plan.letters[pick(plan.letters.size())] - '0';
  }

  Number begin_edge(bool is_mixed) {
    if (!list_.edges) list_.edges.emplace(static_cast<Edges::Shape>(run_.shape), is_mixed);
    const Edges::Edge edge = list_.edges->take(std::max<Number>(low_, -(1LL << 60)), std::min<Number>(high_, 1LL << 60), draw);
    run_.partner = edge.second;
    return edge.first;
  }

  Number complete_pair(Number first) {
    Number value = draw(low_, high_);
    const auto is_new = [&] { return list_.pairs.insert(first * 2'000'000'011ULL + value).second; };
    for (int tries = 0; tries < 2000 && !is_new(); ++tries) value = value < high_ ? value + 1 : low_;
    return value;
  }

  Number matrix_entry(bool is_symmetric) {
    const Number side = std::max<Number>(run_.sizes[0], 1);
    const Number row = list_.matrix.size() / side;
    const Number column = list_.matrix.size() % side;
    const bool is_mirrored = is_symmetric && column < row && row < side;
    // With only 0 and 1, it says which vertices are joined.
    const auto off_diagonal = [&] { return high_ > 1 ? other_than(0) : within(low_, high_); };
    list_.matrix.push_back(row == column ? 0 : (is_mirrored ? list_.matrix[column * side + row] : off_diagonal()));
    return list_.matrix.back();
  }

  Run& run_;
  Site& site_;
  List& list_;
  Number low_, high_;
  const Number simplest_;
  bool is_at_top_ = false;
};

}  // namespace snakecheck
