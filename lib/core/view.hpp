// A matrix seen transposed, or with its rows and columns in reverse order, or both. Through such views LQ, QL
// and RQ are QR, an upper triangle is a lower one, and a row-major array is a matrix like any other.
#pragma once

#include <utility>

#include "core/matrix.hpp"

namespace hyla {

struct Orientation {
  bool transposed = false;
  bool reversed = false;

  bool operator==(const Orientation&) const = default;

  // Where a block of a view of this size is stored: its rows, and its columns.
  std::pair<Range, Range> stored(Range rows, Range cols, Index all_rows, Index all_cols) const {
    if (reversed) {
      rows = {all_rows - rows.end, all_rows - rows.begin};
      cols = {all_cols - cols.end, all_cols - cols.begin};
    }
    return transposed ? std::pair(cols, rows) : std::pair(rows, cols);
  }
  // Which triangle or part of the stored matrix a view's is. In a reversed view this holds for square
  // matrices only.
  Uplo stored(Uplo uplo) const { return transposed == reversed ? uplo : opposite(uplo); }
  Part stored(Part part) const { return transposed == reversed ? part : opposite(part); }
};

template <class T>
struct View {
  using Entry = T;

  Matrix<T> stored;
  Orientation orientation = {};

  bool transposed() const { return orientation.transposed; }
  Index rows() const { return orientation.transposed ? stored.cols : stored.rows; }
  Index cols() const { return orientation.transposed ? stored.rows : stored.cols; }
  bool empty() const { return stored.empty(); }

  View block(Range row_range, Range col_range) const {
    const auto [down, across] = orientation.stored(row_range, col_range, rows(), cols());
    return {stored.block(down, across), orientation};
  }
  View row_block(Range range) const { return block(range, {0, cols()}); }
  View col_block(Range range) const { return block({0, rows()}, range); }
  T& operator()(Index row, Index col) const { return *block({row, row + 1}, {col, col + 1}).stored.data; }

  template <std::same_as<const T> Const>
  operator View<Const>() const {
    return {stored, orientation};
  }
};

template <class T>
using ConstView = View<const std::type_identity_t<T>>;

template <class T>
View<T> as_view(Matrix<T> a) {
  return {a};
}

template <class T>
View<T> as_view(View<T> a) {
  return a;
}

template <class T>
View<T> transposed_if(bool wanted, View<T> a) {
  a.orientation.transposed = a.orientation.transposed != wanted;
  return a;
}

template <class T>
View<T> packed_view(T* data, Index rows, Index cols, Orientation orientation) {
  return {orientation.transposed ? packed(data, cols, rows) : packed(data, rows, cols), orientation};
}

// The view in which a square matrix's `stored` triangle is the `seen` one.
template <class T>
View<T> seen_as(Uplo seen, Uplo stored, Matrix<T> a) {
  // nvcc 12.0 garbles a nested list of designators, unless its type is named.
  return {a, Orientation{.transposed = seen != stored}};
}

// A factor of a product: a matrix, its transpose or its adjoint.
template <class T>
struct Factor {
  Factor() = default;
  Factor(Matrix<const T> matrix, Op op = Op::none) : matrix(matrix), op(op) {}
  Factor(View<const T> view, Op op = Op::none) : matrix(view.stored), op(op), orientation(view.orientation) {}

  // These refer to op(matrix).
  Index rows() const { return op == Op::none ? matrix.rows : matrix.cols; }
  Index cols() const { return op == Op::none ? matrix.cols : matrix.rows; }
  Factor block(Range row_range, Range col_range) const {
    return {op == Op::none ? matrix.block(row_range, col_range) : matrix.block(col_range, row_range), op};
  }

  Matrix<const T> matrix;
  Op op = Op::none;
  // The orientation of the view that it came from, which must be that of the product's result.
  Orientation orientation = {};
};

template <class A>
Factor<std::remove_const_t<typename A::Entry>> adjoint(A a) {
  return {a, Op::adjoint};
}

}  // namespace hyla
