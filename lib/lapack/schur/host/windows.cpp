#include "lapack/schur/windows.hpp"

#include <vector>

namespace hyla {
namespace {

// c = c U, or c conj(U). BLAS would not do, since its rounding depends on the number of rows.
template <class N>
void multiply_rows(Strided<N> c, Strided<N> u, bool conjugates) {
  std::vector<N> memory(Index(c.rows) * (c.cols + 1));
  const Strided<N> old{memory.data(), c.rows, c.cols, 1, c.rows};
  N* const sums = &old(0, c.cols);
  for (int k = 0; k < c.cols; k++) {
    for (int i = 0; i < c.rows; i++) old(i, k) = c(i, k);
  }
  for (int j = 0; j < c.cols; j++) {
    std::fill_n(sums, c.rows, N(0));
    for (int k = 0; k < c.cols; k++) {
      const N weight = conjugate_if(conjugates, u(k, j));
      for (int i = 0; i < c.rows; i++) sums[i] = sums[i] + old(i, k) * weight;
    }
    for (int i = 0; i < c.rows; i++) c(i, j) = sums[i];
  }
}

}  // namespace

template <Scalar T>
void ApplyWindows<T>::on_cpu() const {
  for (Index i = 0; i < windows.count; i++) {
    const Range own{windows.span(i).begin, windows.span(i).end};
    const Matrix<T> u{windows.matrix(i), own.size(), own.size(), windows.room};
    for (const WindowTarget<T>& target : targets) {
      const Range vectors = reached(target.reach, windows.span(i), target.vectors);
      if (vectors.empty()) continue;
      const bool left = target.side == Side::left;
      multiply_rows(strided(transposed_if(left, as_view(target.a)).block(vectors, own)), strided(u), left);
    }
  }
}
HYLA_INSTANTIATE_ON_CPU(ApplyWindows);

}  // namespace hyla
