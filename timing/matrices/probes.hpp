// Checks of a factorization by what it does to one random vector. They take O(m n), so that the largest
// results can be checked too, and pass below 30.
#pragma once

#include "cli/matrices/residuals.hpp"
#include "timing/matrices/forms.hpp"

namespace hyla::timing {

template <Scalar T>
Dense<T> probe(Index length) {
  return random_matrix<T>(length, 1, 3);
}

template <Scalar T>
Dense<T> times_triangle(const Dense<T>& a, char uplo, Dense<T> x, CBLAS_TRANSPOSE op = CblasNoTrans,
                        CBLAS_DIAG diagonal = CblasNonUnit) {
  const auto trmv = HYLA_ROUTINE(T, cblas_, trmv);
  trmv(CblasColMajor, uplo == 'U' ? CblasUpper : CblasLower, op, diagonal, a.rows(), a.data(), a.rows(),
       x.data(), 1);
  return x;
}

// Q x, from a whole factored matrix and its tau, one reflector at a time.
template <Scalar T>
Dense<T> times_q(Orientation form, const Dense<T>& a, const T* tau, Dense<T> x) {
  const Int k = std::min(a.rows(), a.cols());
  const T* vectors =
      !form.reversed ? a.data() : (form.transposed ? &a(a.rows() - k, 0) : &a(0, a.cols() - k));
  T work{};
  HYLA_OF_FORM(HYLA_Q_ROUTINE, T, LAPACKE_, form, mqr_work, mlq_work, mql_work, mrq_work)
  (LAPACK_COL_MAJOR, 'L', 'N', x.rows(), 1, k, vectors, a.rows(), tau, x.data(), x.rows(), &work, 1);
  return x;
}

// R x or L x.
template <Scalar T>
Dense<T> times_r(Orientation form, const Dense<T>& a, const Dense<T>& x) {
  Dense<T> y(a.rows());
  for (Index j = 0; j < a.cols(); j++) {
    const Range rows =
        rows_in(form.stored(Part::upper), form.reversed ? j + a.rows() - a.cols() : j, a.rows());
    for (Index i = rows.begin; i < rows.end; i++) y(i) += a(i, j) * x(j);
  }
  return y;
}

// For the matrix A right(), which was factored into `factors`.
template <Scalar T, class Right = std::identity>
double qr_residual(Orientation form, const Dense<T>& a, const Dense<T>& factors, const T* tau,
                   Right right = {}) {
  const Dense<T> z = probe<T>(a.cols());
  const Dense<T> rebuilt = form.transposed ? times_r(form, factors, times_q(form, factors, tau, right(z)))
                                           : times_q(form, factors, tau, times_r(form, factors, right(z)));
  return distance(rebuilt, product(a, z),
                  std::min(a.rows(), a.cols()) + Index(std::sqrt(a.rows() + a.cols())));
}

// Of a Q with no more rows or columns than it has vectors.
template <Scalar T>
double q_residual(Orientation form, const Dense<T>& factors, const T* tau, const Dense<T>& q) {
  const Index k = std::min(q.rows(), q.cols());
  const Index order = std::max(q.rows(), q.cols());
  const Index first = form.reversed ? order - k : 0;
  const Dense<T> z = probe<T>(q.cols());
  if (form.transposed)
    return distance(product(q, z), block(times_q(form, factors, tau, z), {first, first + k}, {0, 1}), order);
  Dense<T> padded(order);
  std::copy_n(z.data(), k, padded.data() + first);
  return distance(product(q, z), times_q(form, factors, tau, padded), order);
}

template <Scalar T>
double lu_residual(const Dense<T>& a, const Dense<T>& lu, const Dense<Int>& ipiv) {
  const Int n = a.rows();
  const Dense<T> z = probe<T>(n);
  Dense<T> expected = product(a, z);
  for (Int i = 0; i < n; i++) {
    if (ipiv(i) <= i || ipiv(i) > n) return std::numeric_limits<double>::infinity();
    std::swap(expected(i), expected(ipiv(i) - 1));
  }
  return distance(times_triangle(lu, 'L', times_triangle(lu, 'U', z), CblasNoTrans, CblasUnit), expected, n);
}

template <Scalar T>
double cholesky_residual(char uplo, const Dense<T>& a, const Dense<T>& factor) {
  const Dense<T> z = probe<T>(a.rows());
  const Dense<T> half_way = times_triangle(factor, uplo, z, uplo == 'L' ? CblasConjTrans : CblasNoTrans);
  return distance(times_triangle(factor, uplo, half_way, uplo == 'L' ? CblasNoTrans : CblasConjTrans),
                  product(a, z), a.rows());
}

// |z - inv(A) A z| / (sqrt(n) |inv(A)| |A z| eps)
template <Scalar T>
double inverse_residual(const Dense<T>& a, const Dense<T>& inverse) {
  const Dense<T> z = probe<T>(a.rows());
  return large_solution_residual(inverse, product(a, z), z);
}

}  // namespace hyla::timing
