// Chooses, for a host call, between Hyla's own algorithms and the system's LAPACK.
#pragma once

#include <initializer_list>
#include <limits>
#include <optional>

#include "common/arguments.hpp"
#include "common/call.hpp"
#include "transfer/staged_matrix.hpp"

namespace hyla {

// What `auto` decides by.
struct Workload {
  bool large = false;  // gains from a GPU
  bool tiny = false;   // its pivots may be subnormal, and OpenBLAS multiplies by their reciprocals
};

// Whether the matrix is not zero and all of it is close to underflow. Its first entry usually tells.
template <Scalar T>
bool near_underflow(ConstMatrix<T> a) {
  constexpr Real<T> bound = std::numeric_limits<Real<T>>::min() / std::numeric_limits<Real<T>>::epsilon();
  bool any = false;
  for (Index j = 0; j < a.cols; j++) {
    for (Index i = 0; i < a.rows; i++) {
      const Real<T> size = std::abs(std::real(a(i, j))) + std::abs(std::imag(a(i, j)));
      if (!(size < bound)) return false;
      any = any || size > 0;
    }
  }
  return any;
}

// Runs `work` on a device. None, with the caller's data untouched, if the system's LAPACK must take the call.
std::optional<hyla_int> try_executor(Call& call, Workload workload,
                                     const std::function<hyla_int(Staging&)>& work);

// Passes LAPACKE's numerical results on, and explains its negative ones: all else has been checked.
hyla_int explain_lapacke(hyla_int info, std::initializer_list<Argument> screened);

// `screened`: the matrices that must not hold NaN.
template <class Own, class System>
hyla_int dispatch(Call& call, Workload workload, std::initializer_list<Argument> screened, Own own,
                  System system) {
  if (const auto info = try_executor(call, workload, std::cref(own))) return *info;
  return explain_lapacke(system(), screened);
}

}  // namespace hyla
