#include "blas/triangular_product.hpp"

#include "blas/solve.hpp"

namespace hyla {

// It undoes a solve, so it takes a solve's three steps backwards.
template <Scalar T>
void multiply_triangular(Stream& stream, Side side, Triangle<T> t, Matrix<T> b) {
  if (b.empty()) return;
  HYLA_ASSERT(t.matrix.cols == t.order() && t.order() == (side == Side::left ? b.rows : b.cols));
  const Index block = stream.tuning().triangular_product_block;
  if (t.order() <= block) return stream.enqueue(MultiplyByTriangle<T>{side, t, b});
  const Halves<T> halves(side, t, b, block);
  multiply_triangular(stream, side, halves.second, halves.rest);
  multiply(stream, 1, halves.left_factor(), halves.right_factor(), 1, halves.rest);
  multiply_triangular(stream, side, halves.first, halves.solved);
}

#define INSTANTIATE(letter, T) template void multiply_triangular(Stream&, Side, Triangle<T>, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
