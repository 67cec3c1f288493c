// trsna: the reciprocal condition numbers of a Schur form's eigenvalues and vectors. The system's LAPACK
// computes them, on copies.
#pragma once

#include "lapack/common/workspace.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

template <Scalar T>
class ConditionEstimator {
 public:
  // Each result is wanted unless it is empty. All memory is taken here.
  ConditionEstimator(Matrix<Real<T>> of_values, Matrix<Real<T>> of_vectors)
      : of_values_(of_values),
        of_vectors_(of_vectors),
        order_(std::max(of_values.rows, of_vectors.rows)),
        copies_(entries_for_lapack<T>(order_, (of_values.empty() ? 1 : 3) * order_)),
        work_(entries_for_lapack<T>(order_, (of_vectors.empty() ? 0 : order_) + 6)),
        more_work_(2 * order_),
        results_(2 * order_) {}

  // The vectors are needed only for the eigenvalues' conditions. t has been multiplied by `scaling`.
  void estimate(Stream& stream, ConstMatrix<T> t, ConstMatrix<T> left, ConstMatrix<T> right,
                Real<T> scaling) {
    if (order_ == 0) return;
    const auto fetched = [&](ConstMatrix<T> a, Index place) {
      if (place > 0 && of_values_.empty()) return copies_.data();
      stream.copy_now<T>(a, packed(copies_.data() + place * order_ * order_, order_, order_));
      return copies_.data() + place * order_ * order_;
    };
    const auto n = Int(order_);
    const char job = of_values_.empty() ? 'V' : (of_vectors_.empty() ? 'E' : 'B');
    Real<T>* const separations = results_.data() + n;
    Int count = 0;
    HYLA_LAPACKE(T, trsna_work)
    (LAPACK_COL_MAJOR, job, 'A', nullptr, n, fetched(t, 0), n, fetched(left, 1), n, fetched(right, 2), n,
     results_.data(), separations, n, &count, work_.data(), n, more_work_.data());
    for (Index i = 0; i < n; i++) separations[i] /= scaling;
    stream.copy_now<Real<T>>(packed(results_.data(), n), of_values_);
    stream.copy_now<Real<T>>(packed(separations, n), of_vectors_);
  }

 private:
  Matrix<Real<T>> of_values_;
  Matrix<Real<T>> of_vectors_;
  Index order_;
  std::vector<T> copies_;
  std::vector<T> work_;
  std::vector<std::conditional_t<ComplexScalar<T>, Real<T>, Int>> more_work_;
  std::vector<Real<T>> results_;
};

}  // namespace hyla
