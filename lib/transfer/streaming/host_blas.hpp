// Products and triangular solves whose matrices are in host memory, and how the CPU computes them.
#pragma once

#include "transfer/transfer.hpp"

namespace hyla {

// BLAS's alpha, applied to b before the arithmetic or to the result after it. The other weight is 1. The
// place decides what overflows and underflows.
template <Scalar T>
struct Alpha {
  // A mere sign gives the same result in either place, and costs less after.
  Alpha(T alpha, bool comes_first) { (comes_first && alpha != T{-1} ? before : after) = alpha; }

  T before = 1;
  T after = 1;
};

// c = alpha a b + beta c, within the mask.
template <Scalar T>
struct HostProduct {
  T alpha;
  Factor<T> a;
  Factor<T> b;
  T beta;
  Matrix<T> c;
  Mask mask = {};

  Matrix<T> result() const { return c; }
  // The blocks of c can be computed in any order.
  static Direction direction() { return Direction::forward; }
  // As in the reference gemm, syrk and herk.
  Alpha<T> placed_alpha() const { return {alpha, a.op == Op::none}; }

  HostProduct block(Range rows, Range cols) const {
    return {alpha, a.block(rows, {0, a.cols()}), b.block({0, a.cols()}, cols),
            beta,  c.block(rows, cols),          mask.of_block(rows, cols)};
  }
};

// her2k or syr2k: the sum of two products, of which only the first has a beta.
template <Scalar T>
struct HostDoubledProduct {
  HostProduct<T> first;
  HostProduct<T> second;
};

// What solves, and products with a triangular or Hermitian matrix, have in common: a square, and vectors that
// it works on independently. Those are the columns of b, or on the right its rows.
template <Scalar T>
struct SquareAndVectors {
  Side side;
  Matrix<const T> square;
  Part part;  // of the square
  Matrix<const T> b;
  Alpha<T> alpha;

  Index order() const { return square.rows; }
  Index vectors() const { return side == Side::left ? b.cols : b.rows; }
};

// b = alpha inv(t) b or alpha b inv(t).
template <Scalar T>
struct HostSolve {
  Side side;
  Triangle<T> t;
  T alpha;
  Matrix<T> b;

  Matrix<T> result() const { return b; }
  // The order in which the unknowns are found.
  Direction direction() const {
    return t.acts_as_lower() == (side == Side::left) ? Direction::forward : Direction::backward;
  }
  // As in the reference trsm.
  Alpha<T> placed_alpha() const { return {alpha, side == Side::left || t.op == Op::none}; }
  SquareAndVectors<T> operands() const {
    return {side, t.matrix, part_of(t.uplo, t.diagonal), b, placed_alpha()};
  }
};

// b = alpha t b or alpha b t. A vector's result needs all of its old entries, so it must be stored at once.
template <Scalar T>
struct HostTriangularProduct {
  Side side;
  Triangle<T> t;
  T alpha;
  Matrix<T> b;

  Matrix<T> result() const { return b; }
  static Direction direction() { return Direction::forward; }
  // On the left, alpha is placed as in the reference trmm.
  SquareAndVectors<T> operands() const {
    return {side, t.matrix, part_of(t.uplo, t.diagonal), b, {alpha, side == Side::right || t.op == Op::none}};
  }
};

// c = alpha a b + beta c or alpha b a + beta c, where a is Hermitian or symmetric.
template <Scalar T>
struct HostMirroredProduct {
  Side side;
  Uplo uplo;
  Symmetry symmetry;
  T alpha;
  Matrix<const T> a;
  Matrix<const T> b;
  T beta;
  Matrix<T> c;

  Matrix<T> result() const { return c; }
  static Direction direction() { return Direction::forward; }
  SquareAndVectors<T> operands() const { return {side, a, part_of(uplo), b, {alpha, true}}; }

  // The result's rows `own`, or on the right those columns, are the sum of these: what they get from a's
  // diagonal block, and from each other range of a.
  HostMirroredProduct from_diagonal(Range own) const {
    return {side, uplo, symmetry, alpha, a.block(own, own), along(b, own), beta, along(c, own)};
  }
  HostProduct<T> from_beside(Range own, Range other) const {
    const auto [rows, cols] = side == Side::left ? std::pair(own, other) : std::pair(other, own);
    const Factor<T> beside = (rows.begin > cols.begin) == (uplo == Uplo::lower)
                                 ? Factor<T>{a.block(rows, cols)}
                                 : Factor<T>{a.block(cols, rows), mirror_of(symmetry)};
    const Factor<T> vectors{along(b, other)};
    return {alpha, side == Side::left ? beside : vectors, side == Side::left ? vectors : beside, 1,
            along(c, own)};
  }

  template <class Entry>
  Matrix<Entry> along(Matrix<Entry> vectors, Range range) const {
    return side == Side::left ? vectors.row_block(range) : vectors.col_block(range);
  }
};

inline bool covers_any(Mask mask, Index rows, Index cols) {
  return !mask.rows_of(0, rows).empty() || !mask.rows_of(cols - 1, rows).empty();
}

inline bool covers_all(Mask mask, Index rows, Index cols) {
  return mask.rows_of(0, rows).size() == rows && mask.rows_of(cols - 1, rows).size() == rows;
}

// Computes a block of the result, which is not empty, with the system's BLAS. Sizes and strides must fit 32
// bits.
template <Scalar T>
void run_on_cpu(const HostProduct<T>& product, Range rows, Range cols);
// The same for a solve. The unknowns that come before the block's must already be in b.
template <Scalar T>
void run_on_cpu(const HostSolve<T>& solve, Range rows, Range cols);

// The same for a block of whole vectors.
template <Scalar T>
void run_on_cpu(const HostTriangularProduct<T>& product, Range rows, Range cols);
// The same for any block.
template <Scalar T>
void run_on_cpu(const HostMirroredProduct<T>& product, Range rows, Range cols);

template <class Task>
void run_on_cpu(const Task& task) {
  run_on_cpu(task, {0, task.result().rows}, {0, task.result().cols});
}
template <Scalar T>
void run_on_cpu(const HostDoubledProduct<T>& sum) {
  run_on_cpu(sum.first);
  run_on_cpu(sum.second);
}

}  // namespace hyla
