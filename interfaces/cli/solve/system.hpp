// What `hyla solve` solves: A X = B, exactly or by least squares, and subject to C X = D if C has rows.
#pragma once

#include <chrono>

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/residuals.hpp"
#include "cli/solve/equilibration.hpp"

namespace hyla::cli {

enum class Solver { hyla, lapacke };

template <Scalar T>
struct Solution {
  Dense<T> factors;             // of the equilibrated A
  Dense<T> constraint_factors;  // of the equilibrated C
  double norm = 0;              // the 1-norm of the equilibrated A
  Dense<T> x;
  Int info = 0;
  double milliseconds = 0;
};

template <Scalar T>
struct System {
  Dense<T> a;
  Dense<T> b;
  Dense<T> c;
  Dense<T> d;

  bool is_constrained() const { return c.rows() > 0; }
  bool is_square() const { return !is_constrained() && a.rows() == a.cols(); }
  // With full rank, every equation can hold.
  bool is_consistent() const { return !is_constrained() && a.rows() <= a.cols(); }

  Solution<T> solve(Solver solver) const {
    const Int m = a.rows();
    const Int n = a.cols();
    const Equilibration scales(a, b, c, d);
    Solution<T> s;
    const auto scale_matrices = [&] {
      // Released first, so that there are never three copies of A.
      s.factors = Dense<T>();
      s.factors = scaled_by(scales.equations, a, scales.unknowns);
      s.constraint_factors = scaled_by(scales.constraints, c, scales.unknowns);
    };
    scale_matrices();
    s.norm = one_norm(s.factors);
    s.x = Dense<T>::from(std::max(m, n), b.cols(), [&](Index i, Index j) {
      return i < m ? times_power_of_two(b(i, j), scales.equations[i] + scales.sides[j]) : T{};
    });
    const auto timed = [&](auto hyla, auto lapacke, auto... arguments) {
      const auto start = std::chrono::steady_clock::now();
      s.info = (solver == Solver::hyla ? hyla : lapacke)(HYLA_COL_MAJOR, arguments...);
      s.milliseconds +=
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    if (is_square()) {
      Dense<Int> ipiv(n);
      timed(HYLA_ROUTINE(T, hyla_, gesv), HYLA_ROUTINE(T, LAPACKE_, gesv), n, b.cols(), s.factors.data(),
            a.stride(), ipiv.data(), s.x.data(), s.x.stride());
    } else if (!is_constrained()) {
      timed(HYLA_ROUTINE(T, hyla_, gels), HYLA_ROUTINE(T, LAPACKE_, gels), 'N', m, n, b.cols(),
            s.factors.data(), a.stride(), s.x.data(), s.x.stride());
    }
    // gglse takes one right-hand side.
    for (Index j = 0; is_constrained() && j < b.cols() && s.info == 0; j++) {
      if (j > 0) scale_matrices();
      Dense<T> targets = block(s.x, {0, m}, {j, j + 1});
      Dense<T> bounds = scaled_by(scales.constraints, block(d, {0, d.rows()}, {j, j + 1}), {scales.sides[j]});
      timed(HYLA_ROUTINE(T, hyla_, gglse), HYLA_ROUTINE(T, LAPACKE_, gglse), m, n, c.rows(), s.factors.data(),
            a.stride(), s.constraint_factors.data(), c.stride(), targets.data(), bounds.data(), &s.x(0, j));
    }
    s.x = scales.unscaled(s.x);
    return s;
  }

  double residual(const Dense<T>& x) const {
    if (is_consistent()) return large_solution_residual(a, x, b);
    if (!is_constrained()) return least_squares_residual(a, x, b);
    return worse(large_solution_residual(c, x, d), least_squares_residual<T>(a, x, b, [&](Dense<T> gradient) {
                   return along_constraints(std::move(gradient));
                 }));
  }

  double misfit(const Dense<T>& x) const {
    return frobenius_norm(add_product(b, T{-1}, a, x), {0, b.cols()});
  }

  // Of the equilibrated A, or of its triangular factor; under constraints, the smaller of that and C's.
  double reciprocal_condition(const Solution<T>& s) const {
    const Int n = a.cols();
    const Int p = c.rows();
    if (is_square()) return lu_condition(s);
    if (b.cols() == 0) {
      // Without right-hand sides, gels and gglse have factored nothing.
      const System with_zeros{a, Dense<T>(a.rows()), c, Dense<T>(p)};
      return with_zeros.reciprocal_condition(with_zeros.solve(Solver::hyla));
    }
    const auto of_triangle = [](char uplo, Int order, const T* t, Int stride) {
      double rcond = 0;
      HYLA_ROUTINE(T, LAPACKE_, trcon)(LAPACK_COL_MAJOR, '1', uplo, 'N', order, t, stride, &rcond);
      return rcond;
    };
    if (is_consistent()) return of_triangle('L', a.rows(), s.factors.data(), a.stride());
    double of_a = of_triangle('U', n - p, s.factors.data(), a.stride());
    if (p == 0) return of_a;
    // This triangle is A on C's null space. It may be all rounding error, which only A's own size shows.
    if (p < n) {
      const double size = HYLA_ROUTINE(T, LAPACKE_, lantr_work)(LAPACK_COL_MAJOR, '1', 'U', 'N', n - p, n - p,
                                                                s.factors.data(), a.stride(), nullptr);
      of_a *= std::min(1.0, size / s.norm);
    }
    return std::min(of_a, of_triangle('U', p, s.constraint_factors.data() + Index(n - p) * p, c.stride()));
  }

 private:
  double lu_condition(const Solution<T>& s) const {
    double rcond = 0;
    const auto estimate = [&](auto gecon) {
      return gecon(HYLA_COL_MAJOR, '1', a.cols(), s.factors.data(), a.stride(), s.norm, &rcond);
    };
    const Int info = estimate(HYLA_ROUTINE(T, hyla_, gecon));
    // Factors that were made out of core do not fit on the device, and the CPU needs only O(n^2) steps.
    if (info != HYLA_ERROR_OUT_OF_MEMORY) {
      checked(info);
    } else if (estimate(HYLA_ROUTINE(T, LAPACKE_, gecon)) < 0) {
      throw std::runtime_error("the system's LAPACK could not estimate the condition number");
    }
    return rcond;
  }

  // The part of each column that lies in C's null space, in an orthonormal basis.
  Dense<T> along_constraints(Dense<T> columns) const {
    Dense<T> vectors = c;
    Dense<T> tau(c.rows());
    checked(HYLA_ROUTINE(T, hyla_, gerqf)(HYLA_COL_MAJOR, c.rows(), c.cols(), vectors.data(), c.stride(),
                                          tau.data()));
    checked(HYLA_Q_ROUTINE(T, hyla_, mrq)(HYLA_COL_MAJOR, 'L', 'N', c.cols(), columns.cols(), c.rows(),
                                          vectors.data(), c.stride(), tau.data(), columns.data(),
                                          columns.stride()));
    return top_rows(columns, c.cols() - c.rows());
  }
};

}  // namespace hyla::cli
