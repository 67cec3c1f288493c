// What `auto` decides by.
#pragma once

#include <functional>
#include <limits>

#include "core/matrix.hpp"
#include "core/tuning.hpp"

namespace hyla {

struct Workload {
  bool large = false;  // gains from a GPU
  // Whether the data is so near the ends of the range that the system's LAPACK would overflow. Asked only if
  // the GPU does not take the call.
  std::function<bool()> extreme = nullptr;
};

// Whether work that grows as x y z reaches that of the real square problem of this order.
template <Scalar T>
bool reaches(Index order, Index x, Index y, Index z) {
  const double work = (ComplexScalar<T> ? 4.0 : 1.0) * double(x) * double(y) * double(z);
  return work > 0 && work >= double(order) * double(order) * double(order);
}

// For routines that do little more than read their matrix.
inline bool reaches_area(Index order, Index rows, Index cols) {
  return rows * cols >= std::max<Index>(1, order * order);
}

// For work on a square matrix and its right-hand sides, of which there must be enough for each entry moved.
template <Scalar T>
bool system_reaches(Index order, Index n, Index columns) {
  return 4 * n >= order && reaches<T>(order, n, n, columns);
}

// With many right-hand sides the arithmetic counts.
template <Scalar T>
bool solve_is_large(const Tuning& tuning, Index n, Index nrhs) {
  return (nrhs > 0 && reaches_area(tuning.gpu_from_getrs, n, n)) ||
         system_reaches<T>(tuning.gpu_from_getrf, n, nrhs);
}

template <Scalar T>
constexpr Real<T> safe_minimum =
    std::numeric_limits<Real<T>>::min() / std::numeric_limits<Real<T>>::epsilon();

// Whether the matrix is not zero and all of it is close to underflow. Its first entry usually tells.
template <Scalar T>
bool near_underflow(ConstMatrix<T> a) {
  bool any = false;
  for (Index j = 0; j < a.cols; j++) {
    for (Index i = 0; i < a.rows; i++) {
      if (!(rough_size(a(i, j)) < safe_minimum<T>)) return false;
      any = any || a(i, j) != T{};
    }
  }
  return any;
}

// Whether any entry is close to overflow.
template <Scalar T>
bool near_overflow(ConstMatrix<T> a) {
  bool any = false;
  for (Index j = 0; j < a.cols; j++) {
    for (Index i = 0; i < a.rows; i++) any |= rough_size(a(i, j)) > 1 / safe_minimum<T>;
  }
  return any;
}

}  // namespace hyla
