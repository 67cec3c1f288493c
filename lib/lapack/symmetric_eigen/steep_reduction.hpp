// A steeply graded Hermitian matrix (see two_stage/grading.hpp) keeps more digits if the system's LAPACK
// makes it tridiagonal. The device still solves that, which keeps the small values for every driver.
#pragma once

#include <vector>

#include "core/view.hpp"

namespace hyla {

// Whether a host matrix is steeply graded. Its entries may be Inf or NaN.
template <Scalar T>
bool is_steep(Uplo uplo, View<const T> a);

// False for most matrices that are not. The two rows hold the diagonal and the entries beside it.
template <Scalar T>
bool may_be_steep(Uplo uplo, ConstMatrix<T> diagonals);

// A = Q T Q^H, on a copy of the finite host matrix A.
template <Scalar T>
class SteepReduction {
 public:
  SteepReduction(Uplo uplo, View<const T> a);

  // T, as a dense matrix that is stored in the same triangle as A.
  View<const T> tridiagonal() const { return {packed(tridiagonal_.data(), order_, order_)}; }
  // Takes eigenvectors of T to those of A.
  void transform(View<T> vectors);

 private:
  Uplo uplo_;
  Int order_;
  std::vector<T> reflectors_;
  std::vector<T> tau_;
  std::vector<T> tridiagonal_;
};

}  // namespace hyla
