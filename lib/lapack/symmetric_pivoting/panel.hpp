// A panel of a factorization that swaps rows and columns alike: sytrf's L D L^H, or pstrf's L L^H.
//
// Any row may become a pivot, so a panel computes each pivot's column when it needs it, from the trailing
// matrix and from its own columns so far. It only reads the matrix. Rows keep track of their positions
// instead of moving, and factorizer.cpp moves them afterwards.
#pragma once

#include "core/kernel_limits.hpp"
#include "core/number.hpp"
#include "runtime/stream.hpp"

namespace hyla {

enum class PivotRule { bunch_kaufman, largest_diagonal };

// Rows, columns and positions count from `first`, unless a comment says otherwise.
template <Scalar T>
struct SymmetricPanel {
  using N = Number<T>;
  // A row's slab holds its entries of L, and then this many more numbers.
  static constexpr int spare_columns = 2;

  PivotRule rule;
  Symmetry symmetry;
  // The lower triangle of the trailing matrix, which starts at this row and column of the whole.
  Strided<N> a;
  int first;
  // The panel ends at this column. A 2 x 2 pivot may take one more, and a small diagonal may end it sooner.
  int width;
  // These count from the whole matrix's start. The first is where the panel before ended, and the second gets
  // where this one does.
  Int* ends;

  // These get L and L D, by the rows' last positions. The trailing matrix must lose their product. Their
  // number of columns is the panel's depth, and those that it did not factor are zeros.
  Strided<N> l;
  Strided<N> ld;
  // Gets the columns as LAPACK stores them. For pstrf it is `l`.
  Strided<N> stored;
  // These get the row at each position, and the position of each row.
  Int* sources;
  Int* positions;
  // For the rows' slabs, unless they fit in faster memory.
  Strided<N> slabs;

  // For the whole matrix: sytrf's ipiv, or pstrf's swaps in the form of getrf's ipiv.
  Int* pivots;
  Int* info;
  // Whether the matrix is a reversed view of an upper triangle. Pivots and info refer to the stored one.
  bool reversed;
  // pstrf's tol, and the diagonal entry at which it stops, which the first panel works out.
  double tolerance;
  double* threshold;
  // The tuning's symmetric_block_rows.
  Index fewest_block_rows;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;

  // The depth, up to `wanted`, that suits a panel of this many rows.
  static Index depth_for(const Stream& stream, Index rows, Index wanted, Index fewest_block_rows) {
    if constexpr (have_cuda) {
      if (stream.gpu() != nullptr) return depth_on_gpu(*stream.gpu(), rows, wanted, fewest_block_rows);
    }
    return wanted;
  }
  static Index depth_on_gpu(const Gpu& gpu, Index rows, Index wanted, Index fewest_block_rows);
};

}  // namespace hyla
