// Matrices on which nonsymmetric eigensolvers differ, for tests and timings.
#pragma once

#include <string_view>

#include "cli/matrices/residuals.hpp"
#include "core/error.hpp"

namespace hyla {

constexpr auto nonsymmetric_kinds =
    std::to_array<std::string_view>({"random", "positive", "symmetric", "skew", "low-rank", "ones", "graded",
                                     "grcar", "jordan", "cyclic", "companion"});

// H A H for a random reflector H, which hides A's zeros.
template <Scalar T>
Dense<T> reflected(Dense<T> a, std::uint64_t seed) {
  const Dense<T> v = random_matrix<T>(a.rows(), 1, seed);
  const T weight = T(-2) / adjoint_product(v, v)(0);
  const Dense<T> row = adjoint_product(v, identity<T>(a.rows()));
  a = add_product(a, weight, v, product(row, a));
  return add_product(a, weight, product(a, v), row);
}

template <Scalar T>
Dense<T> nonsymmetric_matrix(std::string_view kind, Index n, std::uint64_t seed) {
  using R = Real<T>;
  const auto from = [n](auto entry) { return Dense<T>::from(n, n, entry); };
  const auto random = [=](Index i, Index j) { return random_entry<T>(i + j * n, seed); };
  if (kind == "random") return from(random);
  if (kind == "positive") return from([&](Index i, Index j) { return random(i, j) + R(1); });
  if (kind == "symmetric")
    return from([&](Index i, Index j) { return random(i, j) + conjugate_of(random(j, i)); });
  if (kind == "skew")
    return from([&](Index i, Index j) { return random(i, j) - conjugate_of(random(j, i)); });
  if (kind == "low-rank")
    return product(random_matrix<T>(n, divide_up(n, 10), seed),
                   random_matrix<T>(divide_up(n, 10), n, seed + 1));
  if (kind == "ones") return from([](Index /*i*/, Index /*j*/) { return 1; });
  if (kind == "graded")
    return from([&](Index i, Index j) { return random(i, j) * R(std::pow(1e-8, double(j) / double(n))); });
  if (kind == "grcar")
    return from([](Index i, Index j) { return i == j + 1 ? -1 : (j >= i && j <= i + 3 ? 1 : 0); });
  if (kind == "jordan")
    return reflected(from([](Index i, Index j) { return j == i || j == i + 1 ? 1 : 0; }), seed);
  if (kind == "cyclic") return from([&](Index i, Index j) { return i == (j + 1) % n ? 1 : 0; });
  if (kind == "companion")
    return from([&](Index i, Index j) { return i == 0 ? random(i, j) : T(i == j + 1 ? 1 : 0); });
  throw std::invalid_argument(text("no matrix is named ", kind));
}

// Lambda Y, where a real matrix's conjugate pair is the block [wr wi; -wi wr]. `values` is w, or wr and then
// wi.
template <Scalar T>
Dense<T> times_eigenvalues(const Dense<T>& values, const Dense<T>& y) {
  return Dense<T>::from(y.rows(), y.cols(), [&](Index i, Index j) {
    const Real<T> imaginary = ComplexScalar<T> ? 0 : std::real(values(y.rows() + i));
    return values(i) * y(i, j) + (imaginary == 0 ? T{} : imaginary * y(imaginary > 0 ? i + 1 : i - 1, j));
  });
}

// Without what lies further than `depth` below the diagonal.
template <Scalar T>
Dense<T> upper_part(const Dense<T>& a, Index depth) {
  return Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) { return i <= j + depth ? a(i, j) : T{}; });
}

}  // namespace hyla
