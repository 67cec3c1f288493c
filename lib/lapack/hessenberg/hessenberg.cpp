#include "lapack/hessenberg/hessenberg.hpp"

#include "lapack/hessenberg/panel.hpp"

namespace hyla {
namespace {

// A narrow panel is quicker for each column, and a wide one has quicker products.
Index hessenberg_width(const Tuning& tuning, Index order) {
  return std::min({order, tuning.hessenberg_panel, round_up(divide_up(order, 128), 32)});
}

}  // namespace

template <Scalar T>
HessenbergReducer<T>::HessenbergReducer(Executor& executor, Index order)
    : stream_(executor.main()),
      width_(hessenberg_width(executor.tuning(), order)),
      v_(stream_, order, width_),
      y_(stream_, order, width_),
      t_(stream_, width_, width_),
      work_(stream_, order, std::max<Index>(width_, 2)) {}

template <Scalar T>
void HessenbergReducer<T>::reduce(Matrix<T> a, Range block, Matrix<T> tau) const {
  clear(stream_, tau);
  for_each_piece({block.begin, block.end - 1}, width_, [&](Range panel) {
    // The rows and columns that the panel's reflectors act on.
    const Range turned{panel.begin + 1, block.end};
    const Range own{0, panel.size()};
    const Matrix<T> v = v_.view().block(turned, own);
    const Matrix<T> y = y_.view().block(turned, own);
    const Matrix<T> t = t_.view().block(own, own);
    stream_.enqueue(HessenbergPanel<T>{a.block(turned, {panel.begin, block.end}), turned.begin, v, y, t,
                                       tau.data + panel.begin,
                                       work_.view().block({0, turned.size()}, {0, 2})});
    const Range rest{panel.end, block.end};
    subtract_product(stream_, {y}, adjoint(v_.view().block(rest, own)), a.block(turned, rest));

    // V T takes Y's place.
    multiply(stream_, 1, {v}, {t}, 0, y);
    const Matrix<T> above = a.block({0, turned.begin}, turned);
    const Matrix<T> of_above = work_.view().block({0, above.rows}, own);
    multiply(stream_, 1, {above}, {y}, 0, of_above);
    subtract_product(stream_, {of_above}, adjoint(v), above);
    const Matrix<T> after = a.block(turned, {panel.end, a.cols});
    const Matrix<T> of_after = packed(work_.data(), panel.size(), after.cols);
    multiply(stream_, 1, adjoint(y), {after}, 0, of_after);
    subtract_product(stream_, {v}, {of_after}, after);
  });
}

// Q is the identity but for one block, which is the Q of a QR factorization.
template <Scalar T>
void form_hessenberg_q(const QrWorkspace<T>& workspace, ConstMatrix<T> reduced, Range block,
                       ConstMatrix<T> tau, Matrix<T> q) {
  Stream& stream = workspace.executor().main();
  fill(stream, Part::all, 0, 1, q);
  if (block.size() < 2) return;
  const Range turned{block.begin + 1, block.end};
  const Range columns{block.begin, block.end - 1};
  copy(stream, Part::strictly_lower, reduced.block(turned, columns), q.block(turned, turned));
  form_q<T>(stream, workspace, form::qr, q.block(turned, turned), tau.row_block(columns));
}

#define INSTANTIATE(letter, T)         \
  template class HessenbergReducer<T>; \
  template void form_hessenberg_q<T>(const QrWorkspace<T>&, ConstMatrix<T>, Range, ConstMatrix<T>, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
