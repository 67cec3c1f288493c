#pragma once

#include <bit>
#include <variant>

#include "transfer/caller_matrix.hpp"

namespace hyla {

// Positions count from 1, and the layout or the context is the first.
struct Argument {
  int position = 0;
  const char* name = "";
};

// An array argument. The catalog says what the routine does with it, and a driver sets `on_device`.
template <class T>
struct Operand : CallerMatrix<T> {
  Argument argument;
  // The algorithm starts before all of it has arrived from the host, and sends it back by itself.
  bool is_overlapped = false;
  // The algorithm gains from a copy with aligned columns, if it has none.
  bool is_paddable = false;
  // In a batch, `given` is the first of `count` arrays that lie `step` entries apart.
  Index count = 1;
  Index step = 0;
  // Column-major, whatever the caller's layout.
  Matrix<T> on_device;

  // As LAPACK takes the caller's array.
  T* data() const { return this->given.stored.data; }
  Int ld() const { return Int(this->given.stored.stride); }
};

// Integers of the caller's, of 32 or 64 bits.
struct IntegerPointer {
  IntegerPointer(const Int* data) : data(const_cast<Int*>(data)), is_wide(false) {}
  IntegerPointer(const Index* data) : data(const_cast<Index*>(data)), is_wide(true) {}

  static_assert(std::endian::native == std::endian::little);
  Int* low_half() const { return static_cast<Int*>(data); }

  void* data;
  bool is_wide;
};

// Algorithms know only 32-bit integers, so a driver puts a copy in the place of wide ones.
struct IntegerOperand : Operand<Int> {
  enum Meaning {
    row_swaps,     // getrf's
    pivot_blocks,  // sytrf's
    flags          // any value, of which it only counts whether it is 0
  };

  Meaning meaning = row_swaps;
  bool is_wide = false;
  // A single result, such as a rank, which may be in host memory on either interface.
  bool is_scalar = false;

  // A column for each problem that has integers of its own.
  template <class I>
  Matrix<I> columns() const {
    return {reinterpret_cast<I*>(data()), rows(), step > 0 ? count : std::min<Index>(count, 1),
            step > 0 ? step : ld()};
  }
  // Makes the operand stand for this copy of its columns.
  void replace_by(Matrix<Int> copy) {
    given.stored.data = copy.data;
    step = step > 0 ? copy.stride : 0;
    is_wide = false;
  }

  Pivots pivots() const { return {on_device.data, on_device.rows}; }
};

using AnyOperand = std::variant<Operand<float>*, Operand<double>*, Operand<std::complex<float>>*,
                                Operand<std::complex<double>>*, IntegerOperand*>;

}  // namespace hyla
