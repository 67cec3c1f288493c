// Norms and residuals, by the system's BLAS. A residual is scaled so that it passes below 30.
#pragma once

#include <cmath>
#include <functional>
#include <limits>

#include "cli/matrices/dense.hpp"
#include "runtime/host/system_lapack.hpp"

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

// |a - b| / (order |b| eps)
template <Scalar T>
double distance(const Dense<T>& a, const Dense<T>& b, Index order) {
  const double error =
      one_norm(Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) { return a(i, j) - b(i, j); }));
  return error == 0 ? 0 : error / one_norm(b) / (double(order) * unit_roundoff<T>);
}

// c + sign op(a) b
template <Scalar T>
Dense<T> add_product(Dense<T> c, T sign, const Dense<T>& a, const Dense<T>& b,
                     CBLAS_TRANSPOSE op = CblasNoTrans) {
  const T one = 1;
  const auto gemm = HYLA_ROUTINE(T, cblas_, gemm);
  gemm(CblasColMajor, op, CblasNoTrans, c.rows(), c.cols(), b.rows(), cblas_scalar(sign), a.data(),
       a.stride(), b.data(), b.stride(), cblas_scalar(one), c.data(), c.stride());
  return c;
}

template <Scalar T>
Dense<T> adjoint_product(const Dense<T>& a, const Dense<T>& b) {
  return add_product(Dense<T>(a.cols(), b.cols()), T{1}, a, b, CblasConjTrans);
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

template <Scalar T>
double frobenius_norm(const Dense<T>& a, Range cols) {
  return HYLA_ROUTINE(T, LAPACKE_, lange_work)(LAPACK_COL_MAJOR, 'F', a.rows(), cols.size(),
                                               &a(0, cols.begin), a.stride(), nullptr);
}

// After xQRT17, and stricter by the order: the worst |A^H r| / (|A| (|r| + |A| |x|) eps) in Frobenius norms,
// where r = b - A x. It is small for any backward stable least-squares solution, whatever the condition
// number. Under constraints, `project` leaves the part of A^H r along which x is free to move.
template <Scalar T>
double least_squares_residual(const Dense<T>& a, const Dense<T>& x, const Dense<T>& b,
                              const std::function<Dense<T>(Dense<T>)>& project = std::identity{}) {
  const double norm_of_a = frobenius_norm(a, {0, a.cols()});
  Dense<T> r = add_product(b, T{-1}, a, x);
  for (Index j = 0; j < r.cols(); j++) {
    // In this order nothing overflows.
    const double size = frobenius_norm(r, {j, j + 1}) + norm_of_a * frobenius_norm(x, {j, j + 1});
    for (Index i = 0; i < r.rows() && size != 0; i++) r(i, j) /= Real<T>(size);
  }
  const Dense<T> gradient = project(adjoint_product(a, r));
  double worst = 0;
  for (Index j = 0; j < r.cols(); j++) worst = worse(worst, frobenius_norm(gradient, {j, j + 1}));
  return worst == 0 ? 0 : worst / norm_of_a / unit_roundoff<T>;
}

}  // namespace hyla
