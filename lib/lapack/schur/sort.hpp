// trsen's reordering of a Schur form. In each round, disjoint windows sort themselves side by side (Kressner,
// 2006).
#pragma once

#include <span>

#include "lapack/schur/form.hpp"
#include "lapack/schur/windows.hpp"

namespace hyla {

template <Scalar T>
class SchurSorter {
 public:
  SchurSorter(Executor& executor, Index order);

  // Brings the rows that are `chosen` to the top, and writes the eigenvalues in their new order. A pair's two
  // rows must agree. z may be empty. Returns false, with the form valid but not sorted, if two blocks are too
  // close to be swapped. The host waits.
  bool sort(Matrix<T> t, Matrix<T> z, std::span<const Int> chosen, Eigenvalues<T> values) const;

 private:
  bool sort_in_rounds(Matrix<T> t, Matrix<T> z, std::vector<Int> chosen) const;

  Stream& stream_;
  Index room_;
  WindowStore<T> store_;
  Buffer<Int> chosen_;
  Buffer<Int> failed_;
  NormReader<T> norm_;
};

}  // namespace hyla
