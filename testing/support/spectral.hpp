// The SVD and eigenvalue routines through any interface, and LAPACK's ratios for their results.
#pragma once

#include "testing/support/checks.hpp"

namespace hyla::test {

template <Scalar T>
struct Decomposed {
  Dense<Real<T>> values;
  Dense<T> u;  // or the eigenvectors; empty if not asked for
  Dense<T> vt;
  Int info = 0;
};

// Two letters call gesvd, and one gesdd.
template <Scalar T>
Decomposed<T> svd(Way way, std::string_view jobs, const Dense<T>& matrix) {
  const Int m = matrix.rows();
  const Int n = matrix.cols();
  const Int k = std::min(m, n);
  const char jobu = jobs == "O" && m < n ? 'S' : jobs.front();
  const char jobvt = jobs == "O" && m >= n ? 'S' : jobs.back();
  const auto count = [&](char job, Int all) { return job == 'A' ? all : (job == 'S' ? k : 0); };
  Placed<T> a(way, matrix);
  Placed<Real<T>> s = place_vector(way, Dense<Real<T>>(k));
  Placed<Real<T>> superb = place_vector(way, Dense<Real<T>>(std::max(k - 1, 0)));
  Placed<T> u(way, Dense<T>(m, count(jobu, m)));
  Placed<T> vt(way, Dense<T>(count(jobvt, n), n));
  const Int info = jobs.size() == 1
                       ? HYLA_CALL(T, way, gesdd, jobs[0], m, n, a.data(), a.stride(), s.data(), u.data(),
                                   u.stride(), vt.data(), vt.stride())
                       : HYLA_CALL(T, way, gesvd, jobu, jobvt, m, n, a.data(), a.stride(), s.data(), u.data(),
                                   u.stride(), vt.data(), vt.stride(), superb.data());
  const Dense<T> overwritten = a.read();
  superb.read();
  return {s.read(), jobu == 'O' ? block(overwritten, {0, m}, {0, k}) : u.read(),
          jobvt == 'O' ? top_rows(overwritten, k) : vt.read(), info};
}

struct EigenRange {
  char letter = 'A';
  double low = 0;
  double high = 0;
};

// `routine` is "ev", "evd", "evr" or "evx". The other triangle holds NaN, and must still unless it gets
// vectors.
template <Scalar T>
Decomposed<T> eigen(Way way, std::string_view routine, char jobz, char uplo, const Dense<T>& matrix,
                    EigenRange range = {}) {
  using R = Real<T>;
  const Int n = matrix.rows();
  const Shape stored{uplo};
  Placed<T> a(way, Dense<T>::from(n, n, [&](Index i, Index j) {
                return stored.stores(i, j) ? matrix(i, j) : T(std::numeric_limits<R>::quiet_NaN());
              }));
  Placed<R> w = place_vector(way, Dense<R>(n));
  Placed<T> z(way, Dense<T>(n, range.letter == 'I' ? Index(range.high - range.low + 1) : n));
  Placed<Int> isuppz = place_vector(way, Dense<Int>(2 * n));
  Int found = n;
  Int info = 0;
  const bool selects = routine == "evr" || routine == "evx";
  if (selects) {
    const bool by_place = range.letter == 'I';
#define SELECTING(T, prefix, routine) \
  (routine == "evr" ? HYLA_H_ROUTINE(T, prefix, evr) : HYLA_H_ROUTINE(T, prefix, evx))
    info = HYLA_CALL_BY(SELECTING, T, way, routine, jobz, range.letter, uplo, n, a.data(), a.stride(),
                        R(range.low), R(range.high), by_place ? Int(range.low) : 0,
                        by_place ? Int(range.high) : 0, 0, &found, w.data(), z.data(), z.stride(),
                        isuppz.data());
  } else if (routine == "evd") {
    info = HYLA_CALL_BY(HYLA_H_ROUTINE, T, way, evd, jobz, uplo, n, a.data(), a.stride(), w.data());
  } else {
    info = HYLA_CALL_BY(HYLA_H_ROUTINE, T, way, ev, jobz, uplo, n, a.data(), a.stride(), w.data());
  }
  const Dense<T> after = a.read();
  const bool in_a = jobz == 'V' && !selects;
  Index touched = 0;
  for (Index i = 0; i < after.size() && !in_a; i++)
    touched += !stored.stores(i % n, i / n) && !std::isnan(std::real(after.data()[i])) ? 1 : 0;
  EXPECT_EQ(touched, 0) << "the other triangle was written";
  isuppz.read();
  return {top_rows(w.read(), found),
          block(in_a ? after : z.read(), {0, n}, {0, jobz == 'V' ? found : 0}),
          {},
          info};
}

template <Scalar T>
struct LeastNormFit {
  Dense<T> x;
  Dense<T> rest;
  Dense<T> a;
  Dense<Real<T>> values;
  Int rank = -1;
  Int info = 0;
};

template <Scalar T>
LeastNormFit<T> least_norm(Way way, std::string_view routine, const Dense<T>& matrix, const Dense<T>& rhs,
                           Real<T> rcond) {
  const Int m = matrix.rows();
  const Int n = matrix.cols();
  const Int nrhs = rhs.cols();
  Placed<T> a(way, matrix);
  Placed<T> b(
      way, Dense<T>::from(std::max(m, n), nrhs, [&](Index i, Index j) { return i < m ? rhs(i, j) : T{7}; }));
  Placed<Real<T>> s = place_vector(way, Dense<Real<T>>(std::min(m, n)));
  Int rank = -1;
  const Int info = routine == "gelsd" ? HYLA_CALL(T, way, gelsd, m, n, nrhs, a.data(), a.stride(), b.data(),
                                                  b.stride(), s.data(), rcond, &rank)
                                      : HYLA_CALL(T, way, gelss, m, n, nrhs, a.data(), a.stride(), b.data(),
                                                  b.stride(), s.data(), rcond, &rank);
  const Dense<T> result = b.read();
  return {top_rows(result, n), block(result, {n, result.rows()}, {0, nrhs}), a.read(), s.read(), rank, info};
}

namespace reference {

template <Scalar T>
Dense<Real<T>> singular_values(Dense<T> a) {
  const Int m = a.rows();
  const Int n = a.cols();
  const Int lda = a.stride();
  const Int lwork = 70 * (m + n) + 1;
  const Int one = 1;
  Dense<Real<T>> s(std::min(m, n));
  Dense<T> work(lwork, 2);
  Int info = 0;
  const auto gesvd = [&](auto... last) {
    call<T>("gesvd", "N", "N", &m, &n, a.data(), &lda, s.data(), work.data(), &one, work.data(), &one,
            work.data(), &lwork, last..., one_letter, one_letter);
  };
  ComplexScalar<T> ? gesvd(&work(0, 1), &info) : gesvd(&info);
  return s;
}

template <Scalar T>
Dense<Real<T>> eigenvalues(Dense<T> a) {
  const Int n = a.rows();
  const Int lda = a.stride();
  const Int lwork = 70 * n + 1;
  Dense<Real<T>> w(n);
  Dense<T> work(lwork, 2);
  Int info = 0;
  const auto syev = [&](const char* name, auto... last) {
    call<T>(name, "N", "L", &n, a.data(), &lda, w.data(), work.data(), &lwork, last..., one_letter,
            one_letter);
  };
  ComplexScalar<T> ? syev("heev", &work(0, 1), &info) : syev("syev", &info);
  return w;
}

}  // namespace reference

// xORT01's |I - Q^H Q| / (rows eps).
template <Scalar T>
double orthogonality(const Dense<T>& q) {
  return q.size() == 0 ? 0 : distance(adjoint_product(q, q), identity<T>(q.cols()), q.rows());
}

template <Scalar T>
Dense<T> times_values(const Dense<T>& vectors, const Dense<Real<T>>& values) {
  return Dense<T>::from(vectors.rows(), values.rows(),
                        [&](Index i, Index j) { return vectors(i, j) * values(j); });
}

// With these values exactly, but for rounding. Hermitian if rows is 0.
template <Scalar T>
Dense<T> with_values(const Dense<Real<T>>& values, Index rows = 0, Index cols = 0) {
  const auto orthonormal = [&](Index length, std::uint64_t seed) {
    Dense<T> q = random_matrix<T>(length, values.rows(), seed);
    Dense<T> tau(q.cols());
    HYLA_ROUTINE(T, LAPACKE_, geqrf)(LAPACK_COL_MAJOR, q.rows(), q.cols(), q.data(), q.stride(), tau.data());
    HYLA_Q_ROUTINE(T, LAPACKE_, gqr)
    (LAPACK_COL_MAJOR, q.rows(), q.cols(), q.cols(), q.data(), q.stride(), tau.data());
    return q;
  };
  const Dense<T> u = orthonormal(rows > 0 ? rows : values.rows(), 21);
  Dense<T> a = product(times_values(u, values), operated('C', rows > 0 ? orthonormal(cols, 22) : u));
  if (rows > 0) return a;
  for (Index i = 0; i < a.rows(); i++) a(i, i) = std::real(a(i, i));
  return hermitian_of('L', a);
}

// Graded, clustered, repeated and zero values, all falling.
template <Scalar T>
std::vector<Dense<Real<T>>> hard_spectra(Index n) {
  const double eps = unit_roundoff<T>;
  const std::vector<std::function<double(double)>> shapes{
      [=](double i) { return std::pow(eps, i / double(n)); },
      [=](double i) { return std::pow(eps * eps * eps * eps, i / double(n)); },
      [=](double i) { return 1 - 4 * eps * i; },
      [=](double i) { return 1 - std::sqrt(eps) * i / double(n); },
      [](double /*i*/) { return 1; },
      [=](double i) { return i == 0 ? 1 : eps; },
      [=](double i) { return 2 * i < double(n) ? 1 : 1e-3; },
      [](double i) { return std::max(0.0, 5 - std::floor(i / 7)); }};
  std::vector<Dense<Real<T>>> spectra;
  spectra.reserve(shapes.size());
  for (const auto& shape : shapes)
    spectra.push_back(Dense<Real<T>>::from(n, 1, [&](Index i, Index /*j*/) { return shape(double(i)); }));
  return spectra;
}

// The worst error / (order |largest| eps).
template <class R>
void expect_values(const Dense<R>& found, const Dense<R>& expected, Index order, double largest) {
  ASSERT_EQ(found.rows(), expected.rows());
  const double error = largest_entry(
      Dense<R>::from(found.rows(), 1, [&](Index i, Index /*j*/) { return found(i) - expected(i); }));
  EXPECT_LT(error == 0 ? 0 : error / largest / (double(order) * unit_roundoff<R>), residual_threshold);
}

// Whatever it holds of the vectors must pass xBDT01 and xORT01.
template <Scalar T>
void expect_svd(const Dense<T>& a, const Decomposed<T>& d, const Dense<Real<T>>& values) {
  ASSERT_EQ(d.info, 0) << hyla_last_error();
  const Index k = values.rows();
  const Index order = std::max(a.rows(), a.cols());
  expect_values(d.values, values, order, largest_entry(values));
  EXPECT_TRUE(std::is_sorted(d.values.data(), d.values.data() + k, std::greater()) &&
              (k == 0 || d.values(k - 1) >= 0));
  const Dense<T> v = operated('C', d.vt);
  EXPECT_LT(worse(orthogonality(d.u), orthogonality(v)), residual_threshold);
  if (d.u.size() > 0 && v.size() > 0) {
    EXPECT_LT(distance(product(times_values(d.u, d.values), top_rows(d.vt, k)), a, order),
              residual_threshold);
  } else if (d.u.size() > 0 || v.size() > 0) {
    // One side's vectors take A to orthogonal ones, as long as the values.
    const Dense<T> image = v.size() > 0 ? product(a, block(v, {0, a.cols()}, {0, k}))
                                        : adjoint_product(a, block(d.u, {0, a.rows()}, {0, k}));
    EXPECT_LT(distance(adjoint_product(image, image),
                       times_values(times_values(identity<T>(k), values), values), order),
              residual_threshold);
  }
}

// xSYT22's |A Z - Z W| / (n |A| eps), and xORT01.
template <Scalar T>
void expect_eigen(const Dense<T>& a, const Decomposed<T>& d, const Dense<Real<T>>& values) {
  ASSERT_EQ(d.info, 0) << hyla_last_error();
  const double size = one_norm(a);
  expect_values(d.values, values, a.rows(), size);
  EXPECT_TRUE(std::is_sorted(d.values.data(), d.values.data() + d.values.rows()));
  if (d.u.size() == 0) return;
  EXPECT_LT(orthogonality(d.u), residual_threshold);
  const double error = one_norm(add_product(times_values(d.u, d.values), T{-1}, a, d.u));
  EXPECT_LT(error == 0 ? 0 : error / size / (a.rows() * unit_roundoff<T>), residual_threshold);
}

}  // namespace hyla::test
