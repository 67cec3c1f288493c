// The SVD or the eigenproblem of one tiny matrix, where the launches take all the time. The batch kernels
// need far fewer than two_stage/ does. Its sorting and its bisection keep the small values here too.
#pragma once

#include "lapack/batch_spectral/problem.hpp"
#include "lapack/two_stage/normalizer.hpp"

namespace hyla {

inline bool suits_lone_solver(const Tuning& tuning, Spectrum spectrum, Index rows, Index cols) {
  // A record would overwrite the reduced matrix, which the bisection needs.
  const Index sides = spectrum == Spectrum::singular ? 2 : 1;
  return sides * std::min(rows, cols) <= SpectralLayout::most_without_record && std::max(rows, cols) <= 64 &&
         rows * cols <= tuning.lone_kernel_entries;
}

template <Scalar T>
class LoneSolver {
 public:
  // Vectors that are not wanted are empty, and either kind may lie in A.
  struct Operands {
    Part part;  // a triangle for an eigenproblem
    Matrix<T> a;
    Matrix<Real<T>> values;
    Matrix<T> u;  // or the eigenvectors
    Matrix<T> vt = {};
  };

  // Takes all the memory.
  LoneSolver(Stream& stream, Operands in);

  // Destroys that part of A. Sets *info as decompose_singular does.
  void decompose(Int* info) const;

 private:
  Stream& stream_;
  Operands in_;
  Normalizer<T> normalizer_;
  SpectralBatch<T> problem_;
  Buffer<std::byte> memory_;
};

}  // namespace hyla
