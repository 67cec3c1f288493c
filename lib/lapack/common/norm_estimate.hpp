// Hager's estimate of a 1-norm, with Higham's refinements (ACM TOMS 14, 1988): the method of LAPACK's lacn2.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "core/scalar.hpp"

namespace hyla {

// A lower bound for the 1-norm of an n x n matrix B, where multiply(x, adjoint) overwrites x with B x or
// B^H x. Infinity if a product is not finite.
template <Scalar T, class Multiply>
double estimate_one_norm(Index n, Multiply multiply) {
  constexpr int most_steps = 5;
  std::vector<T> x(n, T(1 / Real<T>(n)));
  bool finite = true;
  const auto size_after = [&](bool adjoint) {
    multiply(x, adjoint);
    double sum = 0;
    for (const T& entry : x) sum += std::abs(entry);
    finite = finite && std::isfinite(sum);
    return sum;
  };
  const auto sign = [](T entry) {
    return std::abs(entry) > std::numeric_limits<Real<T>>::min() ? entry / std::abs(entry) : T{1};
  };

  double estimate = size_after(false);
  Index column = -1;
  for (int step = 1; step < most_steps && n > 1 && finite; step++) {
    // The gradient points to the column that most likely has a larger norm.
    std::transform(x.begin(), x.end(), x.begin(), sign);
    size_after(true);
    const auto steepest =
        std::max_element(x.begin(), x.end(), [](T a, T b) { return std::abs(a) < std::abs(b); });
    if (column >= 0 && std::abs(x[column]) == std::abs(*steepest)) break;
    column = steepest - x.begin();
    std::fill(x.begin(), x.end(), T{0});
    x[column] = 1;
    const double column_norm = size_after(false);
    if (column_norm <= estimate) break;
    estimate = column_norm;
  }
  if (n > 1 && finite) {
    // Catches the matrices that are known to mislead the search.
    for (Index i = 0; i < n; i++) x[i] = Real<T>(i % 2 == 0 ? 1 : -1) * (1 + Real<T>(i) / Real<T>(n - 1));
    estimate = std::max(estimate, size_after(false) / (1.5 * double(n)));
  }
  return finite ? estimate : std::numeric_limits<double>::infinity();
}

}  // namespace hyla
