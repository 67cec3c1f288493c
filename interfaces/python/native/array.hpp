// The arrays that the Python package passes. private.hpp gives their form.
#pragma once

#include <span>

#include "core/checks.hpp"
#include "core/view.hpp"

namespace hyla::python {

// Calls visit(T{}) with the scalar type T.
template <class Visit>
auto with_scalar(bool is_complex, bool is_single, Visit visit) {
  if (is_complex) return is_single ? visit(std::complex<float>{}) : visit(std::complex<double>{});
  return is_single ? visit(float{}) : visit(double{});
}

struct Array {
  explicit Array(const Index* words)
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      : data(reinterpret_cast<std::byte*>(words[0])),
        kind(char(words[1])),
        entry_bytes(int(words[2])),
        shape(words + 4, words[3]),
        strides(words + 4 + words[3], words[3]) {}

  // Axes count from the last, which is 1. One that the array lacks is broadcast.
  Index extent(Index axis) const { return axis <= std::ssize(shape) ? shape[shape.size() - axis] : 1; }
  Index stride(Index axis) const { return extent(axis) > 1 ? strides[shape.size() - axis] : 0; }

  bool has_columns() const { return runs_along(2, 1); }
  bool is_matrix() const {
    return shape.size() == 2 && (kind == 'f' || kind == 'c') && (has_columns() || runs_along(1, 2));
  }

  template <Scalar T>
  View<T> view() const {
    HYLA_ASSERT(is_matrix() && entry_bytes == sizeof(T));
    const Index along = has_columns() ? 2 : 1;
    const Index pitch = std::max({stride(3 - along) / entry_bytes, extent(along), Index{1}});
    return {{reinterpret_cast<T*>(data), extent(along), extent(3 - along), pitch},
            {.transposed = along == 1}};
  }

  template <class Visit>
  auto with_scalar(Visit visit) const {
    return python::with_scalar(kind == 'c', entry_bytes == (kind == 'c' ? 8 : 4), visit);
  }

  std::byte* data;
  char kind;
  int entry_bytes;
  std::span<const Index> shape;
  std::span<const Index> strides;

 private:
  bool runs_along(Index axis, Index across) const {
    return (extent(axis) <= 1 || stride(axis) == entry_bytes) &&
           (extent(across) <= 1 ||
            (stride(across) >= extent(axis) * entry_bytes && stride(across) % entry_bytes == 0));
  }
};

}  // namespace hyla::python
