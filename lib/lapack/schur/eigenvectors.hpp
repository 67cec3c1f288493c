// trevc: the eigenvectors of a Schur form. All are substituted together, a tile of rows at a time, so that
// nearly all of the work is products. Each has a scale of its own, which keeps it finite.
#pragma once

#include "lapack/schur/eigenvector_steps.hpp"
#include "lapack/schur/form.hpp"

namespace hyla {

template <Scalar T>
class EigenvectorSolver {
 public:
  EigenvectorSolver(Executor& executor, Index order, bool with_left);

  // Reads t's structure, and takes the blocks of which a row is `wanted`, or all if that is empty. Returns
  // the number of columns that their vectors need.
  Index choose(ConstMatrix<T> t, const std::vector<Int>& wanted = {});
  const std::vector<steps::Eigenvector>& chosen() const { return chosen_; }

  // Writes the chosen vectors to v, or with `transform` multiplies v by all of them.
  void solve(Side side, bool transform, Matrix<T> v);

  // Turns solve's vectors of D^-1 A D into geev's of A. D is given by its exponents.
  void normalize_for_geev(Side side, const Int* exponents, Matrix<T> v) const;

 private:
  void substitute(ConstMatrix<T> t, const std::vector<Int>& starts,
                  const std::vector<steps::Eigenvector>& vectors, Matrix<T> x) const;

  Stream& stream_;
  Buffer<T> solutions_;
  Buffer<T> turned_;
  Buffer<steps::Eigenvector> list_;
  NormReader<T> norm_;
  Matrix<const T> t_;
  std::vector<Int> starts_;
  std::vector<steps::Eigenvector> chosen_;
};

}  // namespace hyla
