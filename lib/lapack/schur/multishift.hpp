// hseqr: the QR algorithm on a Hessenberg matrix. The GPU sweeps (train.hpp), and between two sweeps the CPU
// looks at the last rows (deflation_window.hpp).
#pragma once

#include "lapack/schur/deflation_window.hpp"
#include "lapack/schur/form.hpp"
#include "lapack/schur/train.hpp"

namespace hyla {

template <Scalar T>
struct SchurProblem {
  // It must be finite, not close to overflow or underflow, and zero below its subdiagonal.
  Matrix<T> h;
  // Outside these rows and columns it is triangular already.
  Range block;
  // If not, only the diagonal blocks of the result are valid. They have the same bits either way.
  bool wants_form;
  // Rows to be multiplied by the Schur vectors. It may be empty.
  Matrix<T> z;
};

template <Scalar T>
class MultishiftQr {
 public:
  MultishiftQr(Executor& executor, Index order);

  // Returns the end of the rows that have not converged, which is the block's beginning if all have. The
  // host waits many times.
  Index solve(const SchurProblem<T>& problem);

 private:
  using Shifts = std::vector<std::complex<double>>;

  Range window_for(Range active) const;
  Event fetch_window(Range window, Real<T> largest);
  // Each of `put_window` and `sweep` queues what the next deflation needs, and leaves the rest to its
  // `finish_`.
  void put_window(Range window);
  void finish_window(Range window);
  void multiply_by_u(Side side, Matrix<T> c);
  Shifts exceptional_shifts(Index window_order) const;
  WindowList<T> sweep(Range active, const Shifts& shifts, Index first_needed_row);
  void finish_sweep(WindowList<T> windows, Index bottom);

  Matrix<T> host_window(Index order) const { return packed(pinned_, order, order + 1); }
  Matrix<T> host_u(Index order) const { return packed(pinned_ + order * (order + 1), order, order); }
  Int* host_split() const { return reinterpret_cast<Int*>(pinned_ + widest_ * (2 * widest_ + 1)); }

  Stream& stream_;
  const Tuning& tuning_;
  Index widest_;
  Index advance_;
  WindowStore<T> store_;
  Buffer<T> u_;
  Buffer<T> product_;
  Buffer<Int> split_;
  NormReader<T> norm_;
  T* pinned_;
  SchurProblem<T> problem_{};
};

}  // namespace hyla
