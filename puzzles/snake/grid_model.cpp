#include "puzzles/snake/grid_model.h"

#include <set>

#include <rapidcheck/state.h>

#include "core/footprint.h"
#include "core/line_grid.h"
#include "core/word_grid.h"
#include "props/checking.h"
#include "puzzles/snake/rapid.h"

namespace snakecheck {
namespace {

struct Model {
  int board_side;
  bool is_footprint;
  std::set<Cell> cells;

  static std::vector<Cell> cells_of(Span span) {
    std::vector<Cell> all;
    for (int place = std::min(span.from, span.to); place <= std::max(span.from, span.to); ++place) {
      all.push_back(cell_at(span.axis, span.line, place));
    }
    return all;
  }

  int apples_within(Span span) const {
    int count = 0;
    for (const Cell cell : cells_of(span)) count += !is_footprint && cells.contains(cell) ? 1 : 0;
    return count;
  }
};

using Command = rc::state::Command<Model, AnyGrid>;

// inRange leans to its lower end unless the size is at its greatest.
int any_below(int count) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count)); }

struct Add : Command {
  explicit Add(const Model& model)
      : cell{any_below(model.board_side) + 1, any_below(model.board_side) + 1} {}
  void checkPreconditions(const Model& model) const override {
    RC_PRE(!model.is_footprint && !model.cells.contains(cell));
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
    for (const Cell cell : Model::cells_of(span)) {
      model.is_footprint ? void(model.cells.insert(cell)) : void(model.cells.erase(cell));
    }
  }
  void run(const Model& model, AnyGrid& grid) const override {
    const int found = takes ? grid.take(span) : grid.count(span);
    RC_ASSERT(found == model.apples_within(span));
  }
  void show(std::ostream& out) const override {
    out << (takes ? "take" : "count") << (span.axis == kAlongRow ? " row " : " column ")
        << span.line + 1 << " from " << span.from + 1 << " to " << span.to + 1;
  }

  bool takes;
  Span span{};
};

// Every cell of the board, by its row and by its column.
void compare_cells(const Model& model, const AnyGrid& grid) {
  for (int i = 0; i < model.board_side * model.board_side; ++i) {
    const int row = i / model.board_side;
    const int column = i % model.board_side;
    const int expected = model.cells.contains({row + 1, column + 1}) ? 1 : 0;
    const bool alike = grid.contains ? grid.contains({row + 1, column + 1}) == (expected == 1)
                                     : grid.count({kAlongRow, row, column, column}) == expected &&
                                           grid.count({kAlongColumn, column, row, row}) == expected;
    if (alike) continue;
    RC_FAIL("they differ at row " + std::to_string(row + 1) + ", column " +
            std::to_string(column + 1));
  }
}

template <class Print>
AnyGrid footprint(int board_side) {
  const auto print = std::make_shared<Print>(board_side);
  return {nullptr, Print::count, [print](Span span) { return print->take(span); },
          [print](Cell cell) { return print->covers(cell); }};
}

}  // namespace

std::string check_grid(const std::function<AnyGrid(int)>& make, int largest_side,
                       std::uint64_t seed, int count) {
  return failure_of(seed, count, true, [&] {
    const int board_side = largest_side - any_below(largest_side - 1);
    AnyGrid grid = make(board_side);
    Model model{board_side, !grid.add, {}};
    // A few spans cover much of a board, and would hide a stray bit.
    const auto commands = *rc::gen::scale(
        model.is_footprint ? 0.1 : 1.0,
        rc::state::gen::commands(model, rc::state::gen::execOneOfWithArgs<Add, Look>()));
    rc::state::runAll(commands, model, grid);
    rc::state::applyAll(commands, model);
    compare_cells(model, grid);
  });
}

std::string check_grid_model(std::uint64_t seed, int count) {
  using Maker = AnyGrid (*)(int);
  for (const auto& [make, side] : std::initializer_list<std::pair<Maker, int>>{
           {apple_grid<WordGrid>, WordGrid::kSide},
           {apple_grid<LineGrid<1>>, LineGrid<1>::kSide},
           {apple_grid<LineGrid<2>>, LineGrid<2>::kSide},
           {apple_grid<LineGrid<8, 2>>, LineGrid<8, 2>::kSide},
           {footprint<Footprint<2>>, LineGrid<2>::kSide},
           {footprint<Footprint<8, 2>>, LineGrid<8, 2>::kSide}}) {
    std::string failure = check_grid(make, side, seed, count);
    if (!failure.empty()) return failure;
  }
  return "";
}

}  // namespace snakecheck
