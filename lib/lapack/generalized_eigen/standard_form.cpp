// Both reductions go by blocks, and keep the matrix Hermitian as LAPACK's do: half of a block's share comes
// before the update of the rest, and half after it. An upper triangle is the lower one of the conjugate.
#include "blas/elementwise.hpp"
#include "blas/solve.hpp"
#include "blas/triangular_product.hpp"
#include "lapack/generalized_eigen/generalized.hpp"

namespace hyla {
namespace {

template <Scalar T>
Triangle<T> triangle_of(View<const T> l, Range range, Op op = Op::none) {
  return {l.block(range, range).stored, Uplo::lower, Diagonal::stored, op};
}

// Equal blocks, in whole tiles.
Index block_order(const Tuning& tuning, Index order) {
  const Index blocks = std::max<Index>(1, divide_up(order, tuning.generalized_block));
  return std::min({order, tuning.generalized_block, round_up(divide_up(order, blocks), tuning.solve_block)});
}

}  // namespace

template <Scalar T>
StandardForm<T>::StandardForm(Executor& executor, Index order)
    : stream_(executor.main()),
      square_(stream_, block_order(executor.tuning(), order), block_order(executor.tuning(), order)) {}

template <Scalar T>
void StandardForm<T>::reduce(Pencil pencil, Uplo uplo, Matrix<T> a, ConstMatrix<T> factor) const {
  const View<T> lower = seen_as(Uplo::lower, uplo, a);
  const View<const T> l{factor, lower.orientation};
  pencil == Pencil::a_x_is_b_x ? divide_by_factor(lower, l) : multiply_by_factor(lower, l);
}

template <Scalar T>
View<T> StandardForm<T>::whole_copy(View<T> block) const {
  const View<T> whole{square_.view().block({0, block.rows()}, {0, block.rows()}), block.orientation};
  copy(stream_, Part::lower, block, whole);
  mirror(stream_, whole.orientation.stored(Uplo::lower), whole.stored);
  return whole;
}

template <Scalar T>
void StandardForm<T>::divide_by_factor(View<T> a, View<const T> l) const {
  for_each_piece({0, a.rows()}, square_.view().rows, [&](Range block) {
    const Range rest{block.end, a.rows()};
    const View<T> square = whole_copy(a.block(block, block));
    solve_triangular(stream_, Side::left, triangle_of(l, block), square);
    solve_triangular(stream_, Side::right, triangle_of(l, block, Op::adjoint), square);
    mirror(stream_, square.orientation.stored(Uplo::lower), square.stored);
    copy(stream_, Part::lower, square, a.block(block, block));
    if (rest.empty()) return;
    const View<T> below = a.block(rest, block);
    const auto subtract_half = [&] { multiply(stream_, -0.5, {l.block(rest, block)}, {square}, 1, below); };
    solve_triangular(stream_, Side::right, triangle_of(l, block, Op::adjoint), below);
    subtract_half();
    multiply_into_triangle<T>(stream_, Hermitian::doubled_result, -1, {below}, {l.block(rest, block)}, 1,
                              {a.block(rest, rest)});
    subtract_half();
    solve_triangular(stream_, Side::left, triangle_of(l, rest), below);
  });
}

template <Scalar T>
void StandardForm<T>::multiply_by_factor(View<T> a, View<const T> l) const {
  for_each_piece({0, a.rows()}, square_.view().rows, [&](Range block) {
    const Range done{0, block.begin};
    const View<T> square = whole_copy(a.block(block, block));
    if (!done.empty()) {
      const View<T> beside = a.block(block, done);
      const auto add_half = [&] { multiply(stream_, 0.5, {square}, {l.block(block, done)}, 1, beside); };
      multiply_triangular(stream_, Side::right, triangle_of(l, done), beside);
      add_half();
      multiply_into_triangle<T>(stream_, Hermitian::doubled_result, 1, adjoint(beside),
                                adjoint(l.block(block, done)), 1, {a.block(done, done)});
      add_half();
      multiply_triangular(stream_, Side::left, triangle_of(l, block, Op::adjoint), beside);
    }
    multiply_triangular(stream_, Side::right, triangle_of(l, block), square);
    multiply_triangular(stream_, Side::left, triangle_of(l, block, Op::adjoint), square);
    mirror(stream_, square.orientation.stored(Uplo::lower), square.stored);
    copy(stream_, Part::lower, square, a.block(block, block));
  });
}

#define INSTANTIATE(letter, T) template class StandardForm<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
