// The systems of order up to 4 that diagonal blocks of Schur forms lead to: LAPACK's laln2 and lasy2. For
// both executors. All indices are constants once the loops are unrolled, so that a kernel keeps them in
// registers.
#pragma once

#include "lapack/schur/elementary.hpp"

namespace hyla::schur {

// What keeps a solution finite.
template <class R>
struct Safeguards {
  // A smaller pivot is replaced by this.
  R least_pivot;
  // The right-hand side is scaled down where the solution would pass a few times this.
  R limit;
};

struct Solved {
  // The right-hand side was divided by 2^shrink.
  int shrink = 0;
  bool perturbed = false;
};

template <class V>
HYLA_STEP inline void swap_if(bool wanted, V& a, V& b) {
  const V first = wanted ? b : a;
  b = wanted ? a : b;
  a = first;
}

// Replaces x by the solution of m x = x, with complete pivoting. m is destroyed.
template <class N, int Order>
HYLA_STEP inline Solved solve_small(N (&m)[Order][Order], N (&x)[Order], Safeguards<RealOf<N>> safe) {
  Solved solved;
  int pivot_col[Order] = {};
  HYLA_UNROLL_BY(4)
  for (int k = 0; k < Order; k++) {
    int pivot_row = pivot_col[k] = k;
    RealOf<N> largest = size_of(m[k][k]);
    HYLA_UNROLL_BY(16)
    for (int e = 0; e < Order * Order; e++) {
      if (e / Order < k || e % Order < k || !(size_of(m[e / Order][e % Order]) > largest)) continue;
      largest = size_of(m[e / Order][e % Order]);
      pivot_row = e / Order;
      pivot_col[k] = e % Order;
    }
    HYLA_UNROLL_BY(4)
    for (int i = k + 1; i < Order; i++) {
      swap_if(i == pivot_row, x[k], x[i]);
      for (int j = 0; j < Order; j++) swap_if(i == pivot_row, m[k][j], m[i][j]);
      for (int j = 0; j < Order; j++) swap_if(i == pivot_col[k], m[j][k], m[j][i]);
    }
    if (largest < safe.least_pivot) {
      m[k][k] = N(safe.least_pivot);
      solved.perturbed = true;
    }
    HYLA_UNROLL_BY(4)
    for (int j = k + 1; j < Order; j++) m[k][j] = over(m[k][j], m[k][k]);
    HYLA_UNROLL_BY(4)
    for (int i = k + 1; i < Order; i++) {
      x[i] = x[i] - over(m[i][k], m[k][k]) * x[k];
      for (int j = k + 1; j < Order; j++) m[i][j] = m[i][j] - m[i][k] * m[k][j];
    }
    if (size_of(x[k]) > size_of(m[k][k]) * safe.limit &&
        size_of(x[k]) <= std::numeric_limits<RealOf<N>>::max()) {
      solved.shrink =
          std::max(solved.shrink, exponent_above(size_of(x[k])) - exponent_above(size_of(m[k][k])) -
                                      exponent_above(safe.limit) + 2);
    }
  }
  HYLA_UNROLL_BY(4)
  for (int k = Order - 1; k >= 0; k--) {
    x[k] = over(solved.shrink > 0 ? shifted(x[k], -solved.shrink) : x[k], m[k][k]);
    for (int j = k + 1; j < Order; j++) x[k] = x[k] - m[k][j] * x[j];
  }
  HYLA_UNROLL_BY(4)
  for (int k = Order - 2; k >= 0; k--) {
    for (int j = k + 1; j < Order; j++) swap_if(j == pivot_col[k], x[k], x[j]);
  }
  return solved;
}

// Replaces x, Rows x Cols by columns, by the solution of A X + X B = x. a(i, j) and b(i, j) are their
// entries.
template <int Rows, int Cols, class N, class A, class B>
HYLA_STEP inline Solved solve_small_sylvester(A a, B b, N (&x)[Rows * Cols], Safeguards<RealOf<N>> safe) {
  constexpr int order = Rows * Cols;
  N m[order][order];
  HYLA_UNROLL_BY(16)
  for (int e = 0; e < order * order; e++) {
    const int equation = e / order;
    const int unknown = e % order;
    const N of_a = equation / Rows == unknown / Rows ? a(equation % Rows, unknown % Rows) : N(0);
    m[equation][unknown] =
        equation % Rows == unknown % Rows ? of_a + b(unknown / Rows, equation / Rows) : of_a;
  }
  return solve_small(m, x, safe);
}

// Calls visit(rows, cols) with two blocks' orders as constants. Only a real Schur form has blocks of order 2.
template <class N, class Visit>
HYLA_STEP inline auto with_orders(int rows, int cols, Visit visit) {
  constexpr std::integral_constant<int, 1> one;
  if constexpr (RealNumber<N>) {
    constexpr std::integral_constant<int, 2> two;
    if (rows == 2) return cols == 2 ? visit(two, two) : visit(two, one);
    if (cols == 2) return visit(one, two);
  }
  return visit(one, one);
}

}  // namespace hyla::schur
