#include "lapack/symmetric_pivoting/factorizer.hpp"

#include "blas/product.hpp"
#include "blas/swap.hpp"
#include "lapack/symmetric_pivoting/steps.hpp"

namespace hyla {
namespace {

// In entries, so that the products' factors and results start on 16 bytes.
constexpr Index alignment = 4;

template <Scalar T>
Index deepest_panel(const Tuning& tuning, Index order) {
  // Four matrices of this depth may together take three times the tuned size.
  const Index fitting = 3 * tuning.workspace_bytes / (4 * std::max<Index>(order, 1) * Index(sizeof(T)));
  return std::max<Index>(2, std::min({tuning.symmetric_panel, fitting / alignment * alignment, order + 1}));
}

}  // namespace

template <Scalar T>
SymmetricFactorizer<T>::SymmetricFactorizer(Executor& executor, PivotRule rule, Index largest_order)
    : executor_(executor),
      rule_(rule),
      deepest_(deepest_panel<T>(executor.tuning(), largest_order)),
      work_(executor.main(),
            round_up(largest_order, alignment) *
                round_up(deepest_ + SymmetricPanel<T>::spare_columns, alignment),
            rule == PivotRule::bunch_kaufman ? 4 : 2),
      sources_and_positions_(executor.main(), largest_order, 2),
      ends_(executor.main(), largest_order + 1),
      swaps_(executor.main(), rule == PivotRule::bunch_kaufman ? 0 : largest_order),
      threshold_(executor.main(), 1) {}

template <Scalar T>
View<T> SymmetricFactorizer<T>::workspace(int which, Index rows, Index cols, Orientation orientation) const {
  if (orientation.transposed) std::swap(rows, cols);
  return {{&work_.view()(0, which), rows, cols, round_up(rows, alignment)}, orientation};
}

template <Scalar T>
void SymmetricFactorizer<T>::run(View<T> a, Symmetry symmetry, double tolerance, Int* pivots, Int* info,
                                 const std::function<bool(Range, const Int*)>& after) {
  Stream& stream = executor_.main();
  const bool indefinite = rule_ == PivotRule::bunch_kaufman;
  const Index order = a.rows();
  const Tuning& tuning = executor_.tuning();
  const Index block_rows = tuning.symmetric_block_rows;
  Int* ends = ends_.data();
  stream.store(0, info);
  stream.store(0, ends);
  for (Index first = 0; first < order; ends++) {
    const Index rows = order - first;
    // Each column of a panel costs more the deeper that is, and only a large update wins it back.
    const Index wanted = rows >= tuning.symmetric_deep_from ? deepest_ : std::min(deepest_, kernel_order / 2);
    const Index deepest = SymmetricPanel<T>::depth_for(stream, rows, wanted, block_rows);
    // The host does not learn whether a 2 x 2 pivot crosses a panel's edge, so it leaves room for that.
    const Index room = indefinite ? deepest - 1 : deepest;
    const Index width = rows <= room ? rows : (room < alignment ? room : room / alignment * alignment);
    const Index depth = std::min(rows, indefinite ? width + 1 : width);
    const View<T> trailing = a.block({first, order}, {first, order});
    const View<T> l = workspace(1, rows, depth, a.orientation);
    const View<T> ld = indefinite ? workspace(2, rows, depth, a.orientation) : l;
    const SymmetricPanel<T> panel{
        .rule = rule_,
        .symmetry = symmetry,
        .a = strided(trailing),
        .first = int(first),
        .width = int(width),
        .ends = ends,
        .l = strided(l),
        .ld = strided(ld),
        .stored = strided(indefinite ? workspace(3, rows, depth, {}) : l),
        .sources = sources_and_positions_.data(),
        .positions = &sources_and_positions_.view()(0, 1),
        .slabs = strided(workspace(0, rows, depth + SymmetricPanel<T>::spare_columns, {})),
        .pivots = pivots,
        .info = info,
        .reversed = a.orientation.reversed,
        .tolerance = tolerance,
        .threshold = threshold_.data(),
        .fewest_block_rows = block_rows};
    stream.enqueue(panel);
    for_each_index(stream, steps::MoveDisplacedRows<T>{panel});
    const Range rest{width, rows};
    multiply_into_triangle<T>(stream, Hermitian::result, -1, {l.row_block(rest)}, {ld.row_block(rest)}, 1,
                              {trailing.block(rest, rest), Uplo::lower, symmetry});
    // After the update, which spoils a column that the panel took from the next one.
    for_each_index(stream, steps::StorePanel<T>{panel});
    if (!after({first, first + width}, ends + 1)) return;
    first += width;
  }
}

template <Scalar T>
void SymmetricFactorizer<T>::factor_indefinite(Uplo uplo, Symmetry symmetry, Matrix<T> a, Int* ipiv,
                                               Int* info) {
  run(as_indefinite_lower(uplo, a), symmetry, 0, ipiv, info,
      [](Range /*panel*/, const Int* /*end*/) { return true; });
}

template <Scalar T>
const Int* SymmetricFactorizer<T>::factor_semidefinite(Uplo uplo, Matrix<T> a, double tolerance, Int* piv,
                                                       Int* info) {
  const View<T> lower = seen_as(Uplo::lower, uplo, a);
  const Int* rank = ends_.data();
  // Unlike sytrf, pstrf also swaps the rows of its finished columns. No later panel needs those.
  Fork fork(executor_.streams());
  Stream& background = *executor_.streams().background;
  run(lower, Symmetry::hermitian, tolerance, swaps_.data(), info, [&](Range panel, const Int* end) {
    const Matrix<T> finished = lower.block({panel.begin, a.rows}, {0, panel.begin}).stored;
    const ConstPivots pivots = swaps(a.rows).part(panel);
    background.wait(executor_.main().record());
    lower.transposed() ? swap_columns(background, finished, pivots, Direction::forward)
                       : swap_rows(background, finished, pivots);
    rank = end;
    return true;
  });
  for_each_index(executor_.main(), steps::TraceSwaps{swaps(a.rows), piv});
  fork.join();
  return rank;
}

template <Scalar T>
void SymmetricFactorizer<T>::find_pivots(Matrix<T> a, double tolerance, Int* info, const Question& go_on) {
  run({a}, Symmetry::hermitian, tolerance, swaps_.data(), info,
      [&](Range panel, const Int* end) { return go_on(panel.end, end); });
}

#define INSTANTIATE(letter, T) template class SymmetricFactorizer<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
