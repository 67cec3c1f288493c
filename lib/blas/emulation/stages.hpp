// The operations of an emulated product, in the order in which they run.
#pragma once

#include "blas/emulation/guard.hpp"
#include "blas/product.hpp"
#include "blas/refusals.hpp"

namespace hyla::emulation {

// The portable form multiplies by cuBLAS, or on the CPU, and stores sums of 32 bits. Hopper's form has a
// kernel of its own, which reduces them to bytes.
enum class Form { portable, hopper };

// Hopper's kernel takes this many lines of each factor at once. Planes are padded to it.
constexpr Index line_unit = 2 * Refusals::group;
constexpr Index depth_unit = 128;

// The refusals of the other factor's lines. If that is refused as a whole, the GPU spares itself a pass.
struct Partners {
  const std::uint64_t* refused = nullptr;
  int groups = 0;
};

// The rows of A or the columns of B, with what Survey finds out about them.
template <Scalar T>
struct Lines {
  Factor<T> factor;  // each of its rows is a line
  bool conjugated;
  LineScale<Real<T>>* scales;
  std::uint64_t* refused;  // see Refusals

  Index count() const { return factor.rows(); }
  Index depth() const { return factor.cols(); }
  Strided<const Number<T>> entries() const {
    return factor.op == Op::none ? strided(factor.matrix) : strided(factor.matrix).transposed();
  }
  Partners as_partners() const { return {refused, narrow<int>(divide_up(count(), Refusals::group))}; }
  // The range begins at a whole group.
  Lines part(Range range) const {
    return {factor.block(range, {0, depth()}), conjugated, scales + range.begin,
            refused + range.begin / Refusals::group};
  }
};

// Column-major matrices, one for each plane. A factor's has a column for each line.
template <class Entry>
struct Planes {
  Entry* data;
  Index rows;
  Index cols;

  HYLA_ANYWHERE Entry* column(int plane, Index col) const { return data + (plane * cols + col) * rows; }
  template <class Other>
  Planes<Other> as() const {
    return {reinterpret_cast<Other*>(data), rows, cols};
  }
};

// Where a row of C lies in the planes of sums. A thread reads four sums at once, and they belong to rows that
// are a warp apart.
HYLA_ANYWHERE int place_of_row(int row) { return (row & ~127) + row % 32 * 4 + row / 32 % 4; }

// The part of a block of C that a product fills.
struct Region {
  int rows;
  int cols;
  Part part;
  int diagonal;  // the row in which the block's first column meets C's diagonal
  Refusals refusals;

  HYLA_ANYWHERE bool holds(int row, int col) const {
    return row < rows && col < cols && meets_part(row, col, 1);
  }
  // For a square of entries.
  HYLA_ANYWHERE bool meets_part(int row, int col, int size) const {
    const int below = row - diagonal - col;
    return part == Part::all || (part == Part::lower ? below + size > 0 : below < size);
  }
};

// c = alpha sum, or c += alpha sum.
template <Scalar T>
struct Target {
  Matrix<T> c;
  Region region;
  T alpha;
  bool adds;
  bool real_diagonal;
};

template <class N>
HYLA_ANYWHERE N updated(N old, N alpha, N sum, bool is_real) {
  if constexpr (RealNumber<N>) {
    return old + alpha * sum;
  } else {
    // A real alpha must not turn Inf into NaN.
    const N value = old + (alpha.im == 0 ? sum * alpha.re : alpha * sum);
    return is_real ? N(value.re) : value;
  }
}

// The parts of an entry as integers.
template <Scalar T>
HYLA_ANYWHERE void round_to_whole(Number<T> entry, Real<T> to_whole,
                                  typename Format<T>::Whole (&whole)[Format<T>::parts]) {
  for (int part = 0; part < Format<T>::parts; part++) {
    const Real<T> scaled = (part == 0 ? real_part(entry) : imaginary_part(entry)) * to_whole;
    whole[part] = typename Format<T>::Whole(std::rint(scaled));
  }
}

// An entry of the product, from its residues and its lines' units.
template <Scalar T, class ResidueOn>
HYLA_ANYWHERE Number<T> sum_of(const Moduli<T>& moduli, Real<T> row_unit, Real<T> col_unit,
                               ResidueOn residue_on) {
  using R = Real<T>;
  constexpr R step = 1 / R(std::uint64_t{1} << (2 * Format<T>::bits - Format<T>::shift));
  const auto part = [&](int which) {
    return R(moduli.recombine(which, residue_on)) * (step * col_unit) * row_unit;
  };
  if constexpr (ComplexScalar<T>) {
    return {part(0), part(1)};
  } else {
    return part(0);
  }
}

// Finds the lines' scales and refusals. Groups past the end are refused, up to the line_unit.
template <Scalar T>
struct Survey {
  Lines<T> lines;
  Partners partners;  // none, unless they have been surveyed

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// Fills the planes' columns for the lines that are not refused. A column's entries may stand in any order
// that is the same for all.
template <Scalar T>
struct ToResidues {
  Lines<T> lines;
  Partners partners;
  Side side;
  Form form;
  Planes<std::int8_t> planes;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// sums = a^T b, on each plane.
struct MultiplyPlanes {
  Planes<std::int8_t> a;
  Planes<std::int8_t> b;
  Planes<std::int32_t> sums;
  int count;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// The same in Hopper's form, for the entries of the region that are not refused.
struct MultiplyAndReduce {
  Planes<std::int8_t> a;
  Planes<std::int8_t> b;
  Planes<std::uint8_t> sums;
  int count;
  std::array<Modulus, Format<std::complex<double>>::planes> moduli;  // of each plane
  Region region;
  Index block_depth;  // the tuning's emulation_block_depth

  void on_gpu(const Gpu& gpu) const;
};

// Updates the entries that are not refused.
template <Scalar T>
struct Recombine {
  Planes<std::byte> sums;  // its sizes count sums, not bytes
  Form form;
  const LineScale<Real<T>>* row_scales;
  const LineScale<Real<T>>* col_scales;
  Target<T> target;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// Updates the refused entries in native arithmetic. Its beta is 0 or 1, and its result is not doubled.
template <Scalar T>
struct MultiplyRefused {
  Product<T> product;
  Refusals refusals;

  Target<T> target() const {
    const Region whole{narrow<int>(product.c.rows), narrow<int>(product.c.cols), product.part_of_c(), 0,
                       refusals};
    return {product.c, whole, product.alpha, product.beta == T{1}, product.has_real_diagonal()};
  }

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

bool has_hopper_form(const Gpu& gpu);
// Whether MultiplyRefused would run on Hopper's tensor cores, as fast as the native product.
template <Scalar T>
bool refuses_cheaply(const Gpu& gpu, const Product<T>& product);

}  // namespace hyla::emulation
