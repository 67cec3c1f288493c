// The routines that can be timed: their operands, their cost, their calls and their checks.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "timing/device_copy.hpp"
#include "timing/residuals.hpp"

namespace hyla::timing {

enum class Routine { getrf, getrs, gesv, getri, gecon, lange };
constexpr std::array<std::string_view, 6> routine_names{"getrf", "getrs", "gesv", "getri", "gecon", "lange"};

// What a call gets: pointers into host memory or device memory.
template <Scalar T>
struct Operands {
  Routine routine;
  Int n;
  Int nrhs;
  T* a;
  Int* ipiv;
  T* b;
  Real<T> norm_of_a;
  Real<T>* value;  // on the host
};

// Calls the routine in one of three families that share their arguments: LAPACKE and Hyla's two interfaces.
// `first` is the layout or the context, and `info` the device interface's last argument.
template <Scalar T, class Family, class First, class... Info>
Int call_routine(const Family& family, const Operands<T>& in, First first, Info... info) {
  const auto& [getrf, getrs, gesv, getri, gecon, lange] = family;
  switch (in.routine) {
    case Routine::getrf:
      return getrf(first, in.n, in.n, in.a, in.n, in.ipiv, info...);
    case Routine::getrs:
      return getrs(first, 'N', in.n, in.nrhs, in.a, in.n, in.ipiv, in.b, in.n, info...);
    case Routine::gesv:
      return gesv(first, in.n, in.nrhs, in.a, in.n, in.ipiv, in.b, in.n, info...);
    case Routine::getri:
      return getri(first, in.n, in.a, in.n, in.ipiv, info...);
    case Routine::gecon:
      return gecon(first, '1', in.n, in.a, in.n, in.norm_of_a, in.value, info...);
    case Routine::lange:
      *in.value = lange(first, '1', in.n, in.n, in.a, in.n);
      return *in.value < 0 ? Int(*in.value) : 0;
  }
  return 0;
}

#define HYLA_FAMILY(T, prefix)                                                                              \
  std::tuple(HYLA_ROUTINE(T, prefix, getrf), HYLA_ROUTINE(T, prefix, getrs), HYLA_ROUTINE(T, prefix, gesv), \
             HYLA_ROUTINE(T, prefix, getri), HYLA_ROUTINE(T, prefix, gecon), HYLA_ROUTINE(T, prefix, lange))

template <Scalar T>
struct Data {
  Dense<T> a;
  Dense<Int> ipiv;
  Dense<T> b;
  Real<T> value = 0;
};

// A random square problem.
template <Scalar T>
class Problem {
 public:
  Problem(Routine routine, Int n, Int nrhs)
      : routine_(routine),
        input_{random_matrix<T>(n, n, 1), Dense<Int>(n), random_matrix<T>(n, solves() ? nrhs : 0, 2)} {
    if (routine == Routine::gecon || routine == Routine::lange)
      input_.value = norm_of_a_ = Real<T>(one_norm(input_.a));
    if (!takes_factors()) return;
    original_ = input_.a;
    checked(HYLA_ROUTINE(T, hyla_, getrf)(HYLA_COL_MAJOR, n, n, input_.a.data(), n, input_.ipiv.data()));
    if (routine == Routine::gecon) {
      HYLA_LAPACKE(T, gecon)(LAPACK_COL_MAJOR, '1', n, input_.a.data(), n, norm_of_a_, &input_.value);
    }
  }

  const Data<T>& input() const { return input_; }

  Operands<T> operands(T* a, Int* ipiv, T* b, Real<T>* value) const {
    return {routine_, input_.a.rows(), input_.b.cols(), a, ipiv, b, norm_of_a_, value};
  }

  // LAPACK's leading terms; 0 where memory sets the pace.
  double flops() const {
    const double n = input_.a.rows();
    const double cubic = std::array{2.0, 0.0, 2.0, 4.0, 0.0, 0.0}.at(int(routine_)) / 3;
    return (ComplexScalar<T> ? 4 : 1) * n * n * (cubic * n + 2 * input_.b.cols());
  }

  // In O(n^2), so that the largest results can be checked too. Passes below 30.
  double residual(const Data<T>& result) const {
    const Dense<T>& a = takes_factors() ? original_ : input_.a;
    if (solves()) return large_solution_residual(a, result.b, input_.b);
    if (routine_ == Routine::getrf) return factor_residual(a, result);
    if (routine_ == Routine::getri) return inverse_residual(a, result.a);
    if (routine_ == Routine::gecon) return worse(result.value / input_.value, input_.value / result.value);
    return std::abs(result.value / input_.value - 1) / (a.rows() * unit_roundoff<T>);
  }

 private:
  bool solves() const { return routine_ == Routine::getrs || routine_ == Routine::gesv; }
  bool takes_factors() const {
    return routine_ == Routine::getrs || routine_ == Routine::getri || routine_ == Routine::gecon;
  }

  // |(P A - L U) x| / (n |A x| eps) for a random x.
  static double factor_residual(const Dense<T>& a, const Data<T>& result) {
    const Int n = a.rows();
    Dense<T> x = random_matrix<T>(n, 1, 3);
    Dense<T> difference = product(a, x);
    const double size = one_norm(difference);
    const auto trmv = HYLA_CBLAS(T, trmv);
    trmv(CblasColMajor, CblasUpper, CblasNoTrans, CblasNonUnit, n, result.a.data(), n, x.data(), 1);
    trmv(CblasColMajor, CblasLower, CblasNoTrans, CblasUnit, n, result.a.data(), n, x.data(), 1);
    for (Int i = 0; i < n; i++) {
      if (result.ipiv(i) <= i || result.ipiv(i) > n) return std::numeric_limits<double>::infinity();
      std::swap(difference(i), difference(result.ipiv(i) - 1));
      difference(i) -= x(i);
    }
    return one_norm(difference) / (n * size * unit_roundoff<T>);
  }

  // |x - inv(A) A x| / (sqrt(n) |inv(A)| |A x| eps) for a random x.
  static double inverse_residual(const Dense<T>& a, const Dense<T>& inverse) {
    const Dense<T> x = random_matrix<T>(a.rows(), 1, 3);
    return large_solution_residual(inverse, product(a, x), x);
  }

  Routine routine_;
  Data<T> input_;  // its value is the expected one
  Dense<T> original_;
  Real<T> norm_of_a_ = 0;
};

}  // namespace hyla::timing
