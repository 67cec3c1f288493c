// What `auto` decides by.
#pragma once

#include <functional>
#include <limits>

#include "common/gains.hpp"
#include "core/matrix.hpp"

namespace hyla {

struct Staging;

enum class Gain { none, unless_double_is_slow, on_any_gpu };

// `rule` is one of those in gains.hpp.
template <Scalar T, class Rule, class... Sizes>
Gain weigh(const Tuning& tuning, Rule rule, Sizes... sizes) {
  if (!rule(tuning, sizes...)) return Gain::none;
  const bool is_single = std::same_as<Real<T>, float>;
  return is_single || rule(gains::for_slow_double(tuning), sizes...) ? Gain::on_any_gpu
                                                                     : Gain::unless_double_is_slow;
}

struct Workload {
  Gain gain = Gain::none;
  // Whether the data is so near the ends of the range that the system's LAPACK would overflow. Asked only if
  // the GPU does not take the call.
  std::function<bool()> extreme = nullptr;
  // The way to do it if the device has too little memory for the usual one.
  std::function<Int(Staging&)> out_of_core = nullptr;
};

// By reference, so that a small call allocates nothing.
template <class Work>
std::function<Int(Staging&)> only_if(bool possible, const Work& work) {
  if (possible) return std::cref(work);
  return nullptr;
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

template <Scalar T>
bool near_either_end(Matrix<T> a) {
  return near_underflow<T>(a) || near_overflow<T>(a);
}

}  // namespace hyla
