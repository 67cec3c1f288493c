// The Hermitian-definite generalized eigenproblem. Arguments are in device memory, and work is only queued on
// the executor's main stream, unless a comment says otherwise. Only the triangles `uplo` of A and B are read.
#pragma once

#include "lapack/symmetric_eigen/eigen.hpp"

namespace hyla {

// LAPACK's itype.
enum class Pencil {
  a_x_is_b_x = 1,  // A x = lambda B x
  a_b_x,           // A B x = lambda x
  b_a_x            // B A x = lambda x
};

template <Scalar T>
class StandardForm {
 public:
  StandardForm(Executor& executor, Index order);

  // sygst and hegst: overwrites A's triangle with that of inv(L) A inv(L)^H, or for the other two pencils
  // L^H A L. `factor` is potrf's, of B = L L^H.
  void reduce(Pencil pencil, Uplo uplo, Matrix<T> a, ConstMatrix<T> factor) const;

 private:
  View<T> whole_copy(View<T> block) const;
  void divide_by_factor(View<T> a, View<const T> l) const;
  void multiply_by_factor(View<T> a, View<const T> l) const;

  Stream& stream_;
  // A diagonal block, with both of its triangles.
  Buffer<T> square_;
};

template <class T>
struct GeneralizedProblem : EigenProblem<T> {
  Pencil pencil;
  Matrix<T> b;  // its triangle gets potrf's factor
  // Whether the host may wait. It then sees if B is not positive definite, and leaves all else untouched.
  bool may_wait;
};

struct GeneralizedOutcome {
  // How many values there are. None if the host saw that B is not positive definite.
  std::optional<Index> found;
  // Whether the CPU made the reduced matrix tridiagonal: see steep_reduction.hpp.
  bool was_steep = false;
};

// sygv, sygvd, sygvx and their complex counterparts. *info gets n + i if B's leading minor of order i is not
// positive, and else decompose_hermitian's. Unless it is 0, the results are NaN. If `count` is not null, it
// gets the number of values, which is 0 if B is at fault.
template <Scalar T>
GeneralizedOutcome decompose_generalized(Executor& executor, GeneralizedProblem<T> problem, Int* count,
                                         Int* info);

}  // namespace hyla
