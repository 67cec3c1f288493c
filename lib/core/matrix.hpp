// Ranges, and views of matrices, triangles and pivots. No view owns memory, and each may point into the
// host's or a device's.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "core/scalar.hpp"

namespace hyla {

// The half-open interval [begin, end).
struct Range {
  Index begin = 0;
  Index end = 0;

  Index size() const { return end - begin; }
  bool empty() const { return end <= begin; }
};

// Calls visit on consecutive pieces of `whole`, each of at most `width`.
template <class Visit>
void for_each_piece(Range whole, Index width, Visit visit) {
  for (Index begin = whole.begin; begin < whole.end; begin += width) {
    visit(Range{begin, std::min(begin + width, whole.end)});
  }
}

// Where a recursion cuts `size`: near the middle, at a multiple of `unit`. Needs size > unit.
inline Index split_point(Index size, Index unit) { return round_up(size / 2, unit); }

// Column-major. The stride is the distance between columns, which LAPACK calls the leading dimension.
template <class T>
struct Matrix {
  using Entry = T;

  T* data = nullptr;
  Index rows = 0;
  Index cols = 0;
  Index stride = 1;

  T& operator()(Index row, Index col) const { return data[row + col * stride]; }
  bool empty() const { return rows == 0 || cols == 0; }
  Matrix block(Range row_range, Range col_range) const {
    return {data + row_range.begin + col_range.begin * stride, row_range.size(), col_range.size(), stride};
  }
  Matrix row_block(Range range) const { return block(range, {0, cols}); }
  Matrix col_block(Range range) const { return block({0, rows}, range); }

  template <std::same_as<const T> Const>
  operator Matrix<Const>() const {
    return {data, rows, cols, stride};
  }
};

// Whether every column starts on 16 bytes, as the fastest products need.
template <class T>
bool has_aligned_columns(Matrix<T> a) {
  return (reinterpret_cast<std::uintptr_t>(a.data) | a.stride * sizeof(T)) % 16 == 0;
}

// T is not deduced from this, so that a mutable view converts.
template <class T>
using ConstMatrix = Matrix<const std::type_identity_t<T>>;

template <class T>
Matrix<T> packed(T* data, Index rows, Index cols = 1) {
  return {data, rows, cols, std::max<Index>(rows, 1)};
}

template <class T>
auto bytes_of(Matrix<T> a) {
  using Byte = std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>;
  constexpr Index size = sizeof(T);
  return Matrix<Byte>{reinterpret_cast<Byte*>(a.data), a.rows * size, a.cols, a.stride * size};
}

// The real and imaginary parts as rows of their own.
template <class T>
auto parts_of(Matrix<T> a) {
  using Plain = std::remove_const_t<T>;
  using R = std::conditional_t<std::is_const_v<T>, const Real<Plain>, Real<Plain>>;
  constexpr Index parts = ComplexScalar<Plain> ? 2 : 1;
  return Matrix<R>{reinterpret_cast<R*>(a.data), a.rows * parts, a.cols, a.stride * parts};
}

// A run of LAPACK's ipiv. Row i of the view that it goes with trades places with row data[i] - base.
template <class I>
struct PivotView {
  I* data = nullptr;
  Index count = 0;
  Int base = 1;

  // The pivots in `range`, for use with the block of the matrix that starts range.begin rows further down.
  PivotView part(Range range) const { return {data + range.begin, range.size(), Int(base + range.begin)}; }

  template <std::same_as<const I> Const>
  operator PivotView<Const>() const {
    return {data, count, base};
  }
};
using Pivots = PivotView<Int>;
using ConstPivots = PivotView<const Int>;

enum class Op { none, transpose, adjoint };
enum class Side { left, right };
enum class Uplo { lower, upper };
enum class Diagonal { stored, unit };
enum class Direction { forward, backward };
enum class Norm { max, one, infinity, frobenius };
// How the triangle that is not stored follows from the one that is. For real matrices the two are the same.
enum class Symmetry { hermitian, symmetric };
enum class Part { all, lower, upper, strictly_lower, strictly_upper };

constexpr Side opposite(Side side) { return side == Side::left ? Side::right : Side::left; }
constexpr Uplo opposite(Uplo uplo) { return uplo == Uplo::lower ? Uplo::upper : Uplo::lower; }
constexpr Part opposite(Part part) {
  if (part == Part::lower || part == Part::upper) return part == Part::lower ? Part::upper : Part::lower;
  if (part == Part::all) return part;
  return part == Part::strictly_lower ? Part::strictly_upper : Part::strictly_lower;
}

// The op that leaves such a matrix as it is.
constexpr Op mirror_of(Symmetry symmetry) {
  return symmetry == Symmetry::hermitian ? Op::adjoint : Op::transpose;
}

// The entries that a triangle is stored in.
constexpr Part part_of(Uplo uplo, Diagonal diagonal = Diagonal::stored) {
  const Part lower = diagonal == Diagonal::unit ? Part::strictly_lower : Part::lower;
  return uplo == Uplo::lower ? lower : opposite(lower);
}

// The rows of a part in a column whose diagonal entry is, or would be, in row `diagonal`.
constexpr Range rows_in(Part part, Index diagonal, Index rows) {
  if (part == Part::all) return {0, rows};
  const bool past_diagonal = part == Part::upper || part == Part::strictly_lower;
  const Index edge = std::clamp<Index>(diagonal + (past_diagonal ? 1 : 0), 0, rows);
  return part == Part::lower || part == Part::strictly_lower ? Range{edge, rows} : Range{0, edge};
}

// Calls visit(i, j) for each entry of a part, column by column.
template <class T, class Visit>
void for_each_entry(Part part, Matrix<T> a, Visit visit) {
  for (Index j = 0; j < a.cols; j++) {
    const Range rows = rows_in(part, j, a.rows);
    for (Index i = rows.begin; i < rows.end; i++) visit(i, j);
  }
}

// A diagonal given by the reciprocals of its entries, which may then be 0. Block reflectors pass their tau
// this way.
template <class T>
struct Reciprocals {
  const T* data = nullptr;
  bool conjugated = false;
};

// One triangle of a square matrix, seen through `op`.
template <class T>
struct Triangle {
  Matrix<const T> matrix;
  Uplo uplo;
  Diagonal diagonal;
  Op op = Op::none;
  // If given, they stand in for the stored diagonal.
  Reciprocals<T> reciprocals = {};
  // If this is not null and points to a value other than 0, a solve does nothing. Only solves that take a
  // single launch support it: see solves_in_one_launch.
  const Int* failed = nullptr;

  Index order() const { return matrix.rows; }
  bool acts_as_lower() const { return (uplo == Uplo::lower) == (op == Op::none); }
  Triangle diagonal_block(Range range) const {
    const T* rest = reciprocals.data != nullptr ? reciprocals.data + range.begin : nullptr;
    return {matrix.block(range, range), uplo, diagonal, op, {rest, reciprocals.conjugated}};
  }
};

template <class T>
Triangle<std::remove_const_t<T>> unit_lower(Matrix<T> a, Op op = Op::none) {
  return {a, Uplo::lower, Diagonal::unit, op};
}

template <class T>
Triangle<std::remove_const_t<T>> upper(Matrix<T> a, Op op = Op::none) {
  return {a, Uplo::upper, Diagonal::stored, op};
}

}  // namespace hyla
