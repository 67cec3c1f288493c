// Norms and residuals, by the system's BLAS. A residual is scaled so that it passes below 30.
#pragma once

#include <cmath>
#include <limits>

#include "executors/host/system_lapack.hpp"
#include "timing/dense.hpp"

namespace hyla {

constexpr double residual_threshold = 30;

// LAPACK's epsilon.
template <Scalar T>
constexpr double unit_roundoff = std::numeric_limits<Real<T>>::epsilon() / 2;

// The larger, or NaN if either is.
inline double worse(double a, double b) { return a > b || std::isnan(a) ? a : b; }

template <Scalar T>
double column_norm(const Dense<T>& a, Index j) {
  double sum = 0;
  for (Index i = 0; i < a.rows(); i++) sum += std::abs(a(i, j));
  return sum;
}

template <Scalar T>
double one_norm(const Dense<T>& a) {
  std::vector<double> sums(a.cols());
  for_each_column(a.rows(), a.cols(), [&](Index j) { sums[j] = column_norm(a, j); });
  double largest = 0;
  for (const double sum : sums) largest = worse(largest, sum);
  return largest;
}

// c + sign a b
template <Scalar T>
Dense<T> add_product(Dense<T> c, T sign, const Dense<T>& a, const Dense<T>& b) {
  const T one = 1;
  const auto gemm = HYLA_CBLAS(T, gemm);
  gemm(CblasColMajor, CblasNoTrans, CblasNoTrans, c.rows(), c.cols(), a.cols(), cblas_scalar(sign), a.data(),
       a.stride(), b.data(), b.stride(), cblas_scalar(one), c.data(), c.stride());
  return c;
}

template <Scalar T>
Dense<T> product(const Dense<T>& a, const Dense<T>& b) {
  return add_product(Dense<T>(a.rows(), b.cols()), T{1}, a, b);
}

// LAPACK's test of a solution (xGET02): the worst |b - A x| / (|A| |x| eps) among the columns.
template <Scalar T>
double solution_residual(const Dense<T>& a, const Dense<T>& x, const Dense<T>& b) {
  const Dense<T> r = add_product(b, T{-1}, a, x);
  const double norm_of_a = one_norm(a);
  double worst = 0;
  for (Index j = 0; j < b.cols(); j++) {
    const double size = column_norm(r, j);
    if (size != 0) worst = worse(worst, size / norm_of_a / column_norm(x, j) / unit_roundoff<T>);
  }
  return worst;
}

// That ratio is meant for small orders, and LAPACK's own solutions outgrow 30 at large ones. This divides
// by sqrt(n) too, where HPL divides by n.
template <Scalar T>
double large_solution_residual(const Dense<T>& a, const Dense<T>& x, const Dense<T>& b) {
  return solution_residual(a, x, b) / std::sqrt(a.stride());
}

}  // namespace hyla
