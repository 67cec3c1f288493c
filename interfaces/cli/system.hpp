// What `hyla solve` solves: A X = B, exactly or by least squares, and subject to C X = D if C has rows.
#pragma once

#include <chrono>

#include "timing/device_copy.hpp"
#include "timing/residuals.hpp"

namespace hyla::cli {

enum class Solver { hyla, lapacke };

template <Scalar T>
struct Solution {
  Dense<T> factors;             // of A
  Dense<T> constraint_factors;  // of C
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
    Solution<T> s{a, c, Dense<T>::from(std::max(m, n), b.cols(), [&](Index i, Index j) {
                    return i < m ? b(i, j) : T{};
                  })};
    const auto timed = [&](auto hyla, auto lapacke, auto... arguments) {
      const auto start = std::chrono::steady_clock::now();
      s.info = (solver == Solver::hyla ? hyla : lapacke)(HYLA_COL_MAJOR, arguments...);
      s.milliseconds +=
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    if (is_square()) {
      Dense<Int> ipiv(n);
      timed(HYLA_ROUTINE(T, hyla_, gesv), HYLA_LAPACKE(T, gesv), n, b.cols(), s.factors.data(), a.stride(),
            ipiv.data(), s.x.data(), s.x.stride());
    } else if (!is_constrained()) {
      timed(HYLA_ROUTINE(T, hyla_, gels), HYLA_LAPACKE(T, gels), 'N', m, n, b.cols(), s.factors.data(),
            a.stride(), s.x.data(), s.x.stride());
    }
    // gglse takes one right-hand side.
    for (Index j = 0; is_constrained() && j < b.cols() && s.info == 0; j++) {
      s.factors.copy_from(a);
      s.constraint_factors.copy_from(c);
      Dense<T> targets = block(b, {0, m}, {j, j + 1});
      Dense<T> bounds = block(d, {0, d.rows()}, {j, j + 1});
      timed(HYLA_ROUTINE(T, hyla_, gglse), HYLA_LAPACKE(T, gglse), m, n, c.rows(), s.factors.data(),
            a.stride(), s.constraint_factors.data(), c.stride(), targets.data(), bounds.data(), &s.x(0, j));
    }
    s.x = top_rows(s.x, n);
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

  // Of A; or of its triangular factor, and then the smaller of that and C's.
  double reciprocal_condition(const Solution<T>& s) const {
    const Int n = a.cols();
    const Int p = c.rows();
    if (is_square()) {
      double rcond = 0;
      checked(HYLA_ROUTINE(T, hyla_, gecon)(HYLA_COL_MAJOR, '1', n, s.factors.data(), a.stride(), one_norm(a),
                                            &rcond));
      return rcond;
    }
    const auto of_triangle = [](char uplo, Int order, const T* t, Int stride) {
      double rcond = 0;
      HYLA_LAPACKE(T, trcon)(LAPACK_COL_MAJOR, '1', uplo, 'N', order, t, stride, &rcond);
      return rcond;
    };
    if (is_consistent()) return of_triangle('L', a.rows(), s.factors.data(), a.stride());
    return std::min(of_triangle('U', n - p, s.factors.data(), a.stride()),
                    of_triangle('U', p, s.constraint_factors.data() + Index(n - p) * p, c.stride()));
  }

 private:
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
