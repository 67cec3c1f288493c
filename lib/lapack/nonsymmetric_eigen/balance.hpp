// gebal and gebak: A becomes D^-1 P^T A P D. The permutation P sets aside the eigenvalues that stand on the
// diagonal already, and the powers of two in D bring each row's norm close to its column's. The host waits.
#pragma once

#include "lapack/schur/form.hpp"

namespace hyla {

template <Scalar T>
class Balancer {
 public:
  Balancer(Executor& executor, Index order);

  // Each comes at most once, and in this order. A must be finite.
  void permute(Matrix<T> a);
  void scale(Matrix<T> a);

  // Outside these rows and columns A is triangular.
  Range block() const { return block_; }
  // D's, in device memory.
  const Int* exponents() const { return exponents_.data(); }
  // LAPACK's `scale`: D within the block, and outside it the swaps that P is made of.
  std::vector<Real<T>> record() const;

  // v = P v
  void permute_back(Matrix<T> v) const;

 private:
  Pivots pivots() const { return {pivots_.data(), block_.size() < order_ ? order_ : 0}; }

  Stream& stream_;
  Index order_;
  Buffer<Int> counts_;
  Buffer<std::uint32_t> pattern_;
  Buffer<Int> pivots_;
  Buffer<Int> exponents_;
  Buffer<double> norms_;
  NormReader<T> norm_;
  Range block_;
  std::vector<Int> swaps_;
};

}  // namespace hyla
