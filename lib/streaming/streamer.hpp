#pragma once

#include "streaming/arena.hpp"
#include "transfer/transfer.hpp"

namespace hyla {

// c = alpha a b + beta c, within the mask. No dimension is 0.
template <Scalar T>
struct HostProduct {
  T alpha;
  Factor<T> a;
  Factor<T> b;
  T beta;
  Matrix<T> c;
  Mask mask = {};

  HostProduct block(Range rows, Range cols) const {
    return {alpha, a.block(rows, {0, a.cols()}), b.block({0, a.cols()}, cols),
            beta,  c.block(rows, cols),          mask.of_block(rows, cols)};
  }
};

// b = alpha inv(t) b or alpha b inv(t). No dimension is 0.
template <Scalar T>
struct HostSolve {
  Side side;
  Triangle<T> t;
  T alpha;
  Matrix<T> b;

  // The columns of b, or on the right its rows, which are solved independently.
  Index vectors() const { return side == Side::left ? b.cols : b.rows; }
  Matrix<T> part(Range range) const { return side == Side::left ? b.col_block(range) : b.row_block(range); }
};

// Runs products and solves on host matrices of any size, in tiles whose upload, arithmetic and download
// overlap. The caller's memory is never pinned.
template <Scalar T>
class Streamer {
 public:
  // The size of an arena in which no operand travels twice. Any smaller one works too.
  static Index entries_for(const Tuning& tuning, const HostProduct<T>& product);
  static Index entries_for(const Tuning& tuning, const HostSolve<T>& solve);

  // `overwritten` is set before the first result reaches the host.
  Streamer(Executor& executor, Arena<T>& arena, bool& overwritten)
      : executor_(executor), arena_(arena), overwritten_(overwritten) {}

  // Each returns when the whole result is on the host.
  void run(const HostProduct<T>& product);
  void run(const HostSolve<T>& solve);

 private:
  void multiply_resident(const HostProduct<T>& product, Index tile);
  void solve_resident(const HostSolve<T>& solve, Index width);
  void solve_by_halves(const HostSolve<T>& solve);

  Executor& executor_;
  Arena<T>& arena_;
  bool& overwritten_;
};

}  // namespace hyla
