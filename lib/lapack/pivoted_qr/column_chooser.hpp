// Finds the pivots that greedy QR would take, without doing that QR. They are those of the pivoted Cholesky
// factorization of A^H A, whose diagonal holds the columns' remaining norms, squared.
//
// That holds for a round of pivots. A round ends when cancellation has cost those norms too many digits. If
// the matrix is too wide for A^H A, only its longest columns are candidates, and a round also ends when one
// of the others might be the longest.
#pragma once

#include <vector>

#include "core/scaling.hpp"
#include "lapack/symmetric_pivoting/factorizer.hpp"

namespace hyla {

template <Scalar T>
class ColumnChooser {
 public:
  // For matrices up to this size.
  ColumnChooser(Executor& executor, Index rows, Index cols);

  // The next pivots of a, as columns counted from 0. There are none if a holds NaN or Inf, or nothing but
  // zeros and the errors of underflow, which it may clear. The host waits.
  std::vector<Int> choose(Matrix<T> a);

 private:
  using Wide = std::conditional_t<ComplexScalar<T>, std::complex<double>, double>;

  struct Candidates {
    std::vector<Int> columns;
    // The largest squared norm among the other columns.
    double best_outsider = 0;
  };

  Candidates find_candidates(Matrix<T> a, double factor) const;
  Matrix<Wide> form_gram(Matrix<T> a, double factor, const std::vector<Int>& columns) const;
  std::vector<double> fetch_diagonal(Matrix<Wide> gram, Range range) const;
  std::vector<Int> take_pivots(Matrix<Wide> gram, Candidates candidates, Index most);

  Stream& stream_;
  Index most_candidates_;
  // It falls while rounds end so early that a large A^H A is not worth its cost.
  Index candidates_;
  // The rounds on subnormal entries that cancellation has ended.
  int subnormal_falls_ = 0;
  bool is_subnormal_ = false;
  // An earlier round had an entry whose rounding error is larger than any subnormal number.
  bool subnormals_are_negligible_ = false;
  Buffer<Wide> gram_;
  Buffer<Wide> widened_;
  Buffer<Wide> diagonal_;
  Buffer<double> squares_;
  Buffer<Int> chosen_;
  Buffer<Int> info_;
  Buffer<Scaling> scaling_;
  SymmetricFactorizer<Wide> cholesky_;
};

}  // namespace hyla
