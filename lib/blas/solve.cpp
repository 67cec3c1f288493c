#include "blas/solve.hpp"

#include "blas/substitution.hpp"
#include "blas/swap.hpp"

namespace hyla {

template <Scalar T>
void solve_triangular(Stream& stream, Side side, Triangle<T> t, Matrix<T> b, Accuracy accuracy) {
  if (b.empty()) return;
  HYLA_ASSERT(t.matrix.cols == t.order() && t.order() == (side == Side::left ? b.rows : b.cols));
  const Tuning& tuning = stream.tuning();
  if (solves_in_one_launch(tuning, t.order(), side == Side::left ? b.cols : b.rows))
    return stream.enqueue(Substitute<T>{side, t, b, {}, tuning.solve_wide_from});
  HYLA_ASSERT(t.failed == nullptr);
  const Halves<T> halves(side, t, b, tuning.solve_block);
  solve_triangular(stream, side, halves.first, halves.solved, accuracy);
  subtract_product(stream, halves.left_factor(), halves.right_factor(), halves.rest, accuracy);
  solve_triangular(stream, side, halves.second, halves.rest, accuracy);
}

template <Scalar T>
void swap_and_solve(Stream& stream, ConstPivots pivots, ConstMatrix<T> l, Matrix<T> b, Accuracy accuracy) {
  if (b.empty()) return;
  HYLA_ASSERT(l.rows == pivots.count && l.cols == pivots.count && b.rows >= pivots.count);
  const Tuning& tuning = stream.tuning();
  if (pivots.count <= tuning.solve_block)
    return stream.enqueue(Substitute<T>{Side::left, unit_lower(l), b, pivots, tuning.solve_wide_from});
  swap_rows(stream, b, pivots);
  solve_triangular(stream, Side::left, unit_lower(l), b.row_block({0, pivots.count}), accuracy);
}

#define INSTANTIATE(letter, T)                                                     \
  template void solve_triangular(Stream&, Side, Triangle<T>, Matrix<T>, Accuracy); \
  template void swap_and_solve(Stream&, ConstPivots, ConstMatrix<T>, Matrix<T>, Accuracy);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
