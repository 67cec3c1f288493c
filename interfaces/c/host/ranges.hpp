// Whether a host matrix is too close to the ends of the range for the system's LAPACK.
#pragma once

#include "c/arguments.hpp"

namespace hyla {

template <Scalar T>
constexpr Real<T> safe_minimum =
    std::numeric_limits<Real<T>>::min() / std::numeric_limits<Real<T>>::epsilon();

// Whether the test holds for an entry. It stops at the first.
template <class T, class Test>
bool any_entry(Matrix<T> a, Test test) {
  for (Index j = 0; j < a.cols && a.rows > 0; j++) {
    if (std::any_of(&a(0, j), &a(0, j) + a.rows, test)) return true;
  }
  return false;
}

template <Scalar T>
bool holds_nan(Matrix<T> a) {
  return any_entry(parts_of(a), [](Real<T> x) { return std::isnan(x); });
}

// Whether the matrix is not zero and all of it is close to underflow. Its first entry usually tells.
template <Scalar T>
bool near_underflow(View<const T> a) {
  return !any_entry(a.stored, [](T x) { return !(rough_size(x) < safe_minimum<T>); }) &&
         any_entry(a.stored, [](T x) { return x != T{}; });
}

// The same, or any entry is close to overflow.
template <Scalar T>
bool near_either_end(View<const T> a) {
  return near_underflow(a) || any_entry(a.stored, [](T x) { return rough_size(x) > 1 / safe_minimum<T>; });
}

// LAPACK's iterations may never end on NaN or Inf, so the SVD and the eigenproblem ask this first. A part
// other than all is a Hermitian matrix's triangle. If NaN is `refused`, it is a bad argument.
template <Scalar T>
bool is_finite(const Operand<T>& operand, bool refused) {
  const View<const T> a = operand.source();
  bool finite = true;
  for_each_entry(a.orientation.stored(operand.read), a.stored, [&](Index i, Index j) {
    // A Hermitian diagonal is real, whatever is stored.
    const T entry = operand.read != Part::all && i == j ? std::real(a.stored(i, j)) : a.stored(i, j);
    if (std::isfinite(std::real(entry)) && std::isfinite(std::imag(entry))) return;
    if (refused && std::isnan(rough_size(entry))) reject(operand.argument, "holds NaN");
    finite = false;
  });
  return finite;
}

}  // namespace hyla
