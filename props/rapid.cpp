#include "props/rapid.h"

#include <set>
#include <sstream>

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#include <rapidcheck/state.h>

#include "core/line_grid.h"
#include "core/word_grid.h"
#include "generators/profiles.h"

namespace snakecheck {
namespace {

// Explicit parameters, so that RC_PARAMS cannot change what a seed means.
template <class Testable>
std::string failure_of(std::uint64_t seed, int count, bool shrinks, const Testable& testable) {
  rc::detail::TestParams parameters;
  parameters.seed = seed;
  parameters.maxSuccess = count;
  parameters.disableShrinking = !shrinks;
  rc::detail::TestListenerAdapter quiet;
  const auto result =
      rc::detail::checkTestable(testable, rc::detail::TestMetadata{}, parameters, quiet);
  if (result.template is<rc::detail::SuccessResult>()) return "";
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  return message.str();
}

// Swarm cases; while RapidCheck's size is still small, tiny ones.
rc::Gen<Case> any_case() {
  return [](rc::Random source, int size) {
    Random random(source.next());
    return rc::shrinkable::just((size < 5 ? *find_profile("tiny") : swarm()).draw(random));
  };
}

struct Model {
  int board_side;
  std::set<Cell> cells;

  std::vector<Cell> within(Span span) const {
    std::vector<Cell> found;
    for (int place = std::min(span.from, span.to); place <= std::max(span.from, span.to); ++place) {
      const Cell cell = cell_at(span.axis, span.line, place);
      if (cells.contains(cell)) found.push_back(cell);
    }
    return found;
  }
};

// Any grid, so that the commands are compiled once.
struct AnyGrid {
  std::function<void(Cell)> add;
  std::function<int(Span)> count;
  std::function<int(Span)> take;
};

using Command = rc::state::Command<Model, AnyGrid>;

// inRange leans to its lower end unless the size is at its greatest.
int any_below(int count) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count)); }

struct Add : Command {
  explicit Add(const Model& model)
      : cell{any_below(model.board_side) + 1, any_below(model.board_side) + 1} {}
  void checkPreconditions(const Model& model) const override {
    RC_PRE(!model.cells.contains(cell));
  }
  void apply(Model& model) const override { model.cells.insert(cell); }
  void run(const Model& /*model*/, AnyGrid& grid) const override { grid.add(cell); }
  void show(std::ostream& out) const override { out << "add " << cell.row << ' ' << cell.column; }

  Cell cell;
};

// Counts or takes a span, mostly on the line of some cell of the set.
struct Look : Command {
  explicit Look(const Model& model) : takes(any_below(2) == 1) {
    const int n = model.board_side;
    span = {static_cast<Axis>(any_below(2)), any_below(n), any_below(n), any_below(n)};
    const int chosen = any_below(static_cast<int>(model.cells.size()) + 1);
    if (chosen == 0) return;
    const Cell cell = *std::next(model.cells.begin(), chosen - 1);
    span.line = (span.axis == kAlongRow ? cell.row : cell.column) - 1;
  }
  void apply(Model& model) const override {
    if (!takes) return;
    for (const Cell cell : model.within(span)) model.cells.erase(cell);
  }
  void run(const Model& model, AnyGrid& grid) const override {
    const int found = takes ? grid.take(span) : grid.count(span);
    RC_ASSERT(found == static_cast<int>(model.within(span).size()));
  }
  void show(std::ostream& out) const override {
    out << (takes ? "take" : "count") << (span.axis == kAlongRow ? " row " : " column ")
        << span.line + 1 << " from " << span.from + 1 << " to " << span.to + 1;
  }

  bool takes;
  Span span{};
};

void check_commands(int board_side, AnyGrid grid) {
  rc::state::check(Model{board_side, {}}, grid, rc::state::gen::execOneOfWithArgs<Add, Look>());
}

template <class Grid>
void behaves_like_a_set() {
  const int board_side = Grid::kSide - any_below(Grid::kSide - 1);
  Grid grid(board_side);
  check_commands(board_side,
                 {[&](Cell cell) { grid.add(cell); }, [&](Span span) { return grid.count(span); },
                  [&](Span span) { return grid.take(span); }});
}

}  // namespace

// RapidCheck prints a failing value with this.
void showValue(const Case& game, std::ostream& out) { out << "a case of size " << size_of(game); }

void for_all_cases(std::uint64_t seed, int count, const Visitor& holds) {
  const rc::Gen<Case> cases = any_case();
  bool stopped = false;
  // RapidCheck would take an exception for a failure of its own, so it is carried past.
  std::exception_ptr error;
  const std::string failure = failure_of(seed, count, false, [&] {
    try {
      stopped = stopped || !holds(*cases);
    } catch (...) {
      error = std::current_exception();
      stopped = true;
    }
    return !stopped;
  });
  if (error) std::rethrow_exception(error);
  if (!failure.empty() && !stopped) throw std::runtime_error("RapidCheck: " + failure);
}

std::string check_grid_model(std::uint64_t seed, int count) {
  for (void (*model)() : {behaves_like_a_set<WordGrid>, behaves_like_a_set<LineGrid<1>>,
                          behaves_like_a_set<LineGrid<2>>, behaves_like_a_set<LineGrid<8, 2>>}) {
    std::string failure = failure_of(seed, count, true, [model] { model(); });
    if (!failure.empty()) return failure;
  }
  return "";
}

}  // namespace snakecheck
