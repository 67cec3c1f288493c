// Workspaces are allocated before a routine changes anything, so that its input survives a lack of memory.
#pragma once

#include <vector>

#include "blas/elementwise.hpp"
#include "runtime/executor.hpp"

namespace hyla {

// How many vectors of `length` entries a workspace may hold: the tuned size, or 5% of a square matrix.
template <Scalar T>
Index workspace_vectors(const Tuning& tuning, Index length) {
  return std::max(
      {Index{1}, length / 20, tuning.workspace_bytes / (std::max<Index>(length, 1) * Index(sizeof(T)))});
}

// How many rows or columns of a matrix of this order are inverted at a time.
template <Scalar T>
Index inverse_width(const Tuning& tuning, Index order) {
  const Index most = std::max(tuning.solve_block, workspace_vectors<T>(tuning, order));
  return std::min({order, tuning.inverse_block, most - most % tuning.solve_block});
}

// The diagonal of a square matrix, as a row.
template <class T>
Matrix<T> diagonal_of(Matrix<T> a) {
  return {a.data, 1, a.cols, a.stride + 1};
}

// A packed copy on the host, and the way back. The host waits for both.
template <class T>
std::vector<std::remove_const_t<T>> fetch_all(Stream& stream, Matrix<T> from) {
  std::vector<std::remove_const_t<T>> entries(from.rows * from.cols);
  stream.copy_now<std::remove_const_t<T>>(from, packed(entries.data(), from.rows, from.cols));
  return entries;
}
template <class T>
void put_all(Stream& stream, const std::vector<T>& entries, T* to) {
  stream.copy_now<T>(packed(entries.data(), std::ssize(entries)), packed(to, std::ssize(entries)));
}

// Leaves the right-hand sides as they were if a factorization fails. The host would have to wait to learn
// info, so the solve always runs, and the device puts a saved copy back if info is not 0.
template <Scalar T>
class SolveGuard {
 public:
  SolveGuard(Executor& executor, Matrix<T> b)
      : stream_(executor.main()),
        b_(b),
        saved_(executor.main(), b.rows, std::min(b.cols, workspace_vectors<T>(executor.tuning(), b.rows))) {}

  // Calls solve on each group of b's columns.
  template <class Solve>
  void solve_unless(const Int* failed, Solve solve) const {
    if (b_.empty()) return;
    for_each_piece({0, b_.cols}, saved_.view().cols, [&](Range cols) {
      const Matrix<T> original = saved_.view().col_block({0, cols.size()});
      copy(stream_, Part::all, b_.col_block(cols), original);
      solve(b_.col_block(cols));
      copy(stream_, Part::all, original, b_.col_block(cols), failed);
    });
  }

 private:
  Stream& stream_;
  Matrix<T> b_;
  Buffer<T> saved_;
};

}  // namespace hyla
