// Moves diagonal blocks within a small Schur form: LAPACK's laexc and trexc. For both executors.
//
// The form is an object with these members:
//   Entry                           its kind of number
//   at(i, j), set(i, j, value)
//   transform(g, k, left, bottom)   replaces it by G^H T G, where G acts from index k on. G's rows are zero
//                                   before the column `left`, and its columns from the row `bottom` on.
#pragma once

#include "lapack/schur/small_systems.hpp"

namespace hyla::schur {

template <class Form>
HYLA_STEP inline auto block_at(const Form& t, int k) {
  return TwoByTwo<typename Form::Entry>{t.at(k, k), t.at(k, k + 1), t.at(k + 1, k), t.at(k + 1, k + 1)};
}

// Rotates the block at k, whose result the caller has worked out more accurately.
template <class Form, class N>
HYLA_STEP inline void rotate_block(Form& t, int k, Rotation<N> g, TwoByTwo<N> result) {
  if (!is_zero(g.s) || !is_zero(g.c - N(1))) t.transform(g, k, k, k + 2);
  t.set(k, k, result.a);
  t.set(k, k + 1, result.b);
  t.set(k + 1, k, result.c);
  t.set(k + 1, k + 1, result.d);
}

template <class Form>
HYLA_STEP inline void standardize_block(Form& t, int k) {
  auto block = block_at(t, k);
  const auto g = standardize(block);
  rotate_block(t, k, g, block);
}

// A copy of two neighbouring blocks, on which a swap is tried first.
template <class N, int Order>
struct Trial {
  N entries[Order][Order];

  template <class G>
  HYLA_STEP void transform(G g, int k) {
    for (int j = 0; j < Order; j++) {
      N column[G::order];
      for (int i = 0; i < G::order; i++) column[i] = entries[k + i][j];
      g.from_left(column);
      for (int i = 0; i < G::order; i++) entries[k + i][j] = column[i];
    }
    for (N* row : entries) g.from_right(row + k);
  }
};

// Bai and Demmel's swap (1993) of real blocks. If T11 X - X T22 = -T12, the columns of [X; I] span the lower
// block's invariant subspace, and their QR factorization brings it to the top.
template <int Upper, int Lower, class Form>
HYLA_STEP inline bool swap_real_blocks(Form& t, int k) {
  using R = typename Form::Entry;
  constexpr int order = Upper + Lower;
  const auto [eps, tiny] = rounding_of<R>();
  Trial<R, order> trial;
  R largest = 0;
  for (int e = 0; e < order * order; e++) {
    const R size = std::fabs(trial.entries[e / order][e % order] = t.at(k + e / order, k + e % order));
    largest = size > largest ? size : largest;
  }
  R x[Upper * Lower];
  for (int e = 0; e < Upper * Lower; e++) x[e] = -trial.entries[e % Upper][Upper + e / Upper];
  // LAPACK raises a pivot to eps times the blocks' size. But skewed blocks have smaller pivots that are
  // accurate, and raising those spoils the swap. The trial catches a bad X in any case.
  const Solved solved = solve_small_sylvester<Upper, Lower>(
      [&](int i, int j) { return trial.entries[i][j]; },
      [&](int i, int j) { return -trial.entries[Upper + i][Upper + j]; }, x, Safeguards<R>{tiny, 1 / tiny});
  R basis[Lower][order] = {};
  for (int e = 0; e < Upper * Lower; e++) basis[e / Upper][e % Upper] = x[e];
  for (int j = 0; j < Lower; j++) basis[j][Upper + j] = solved.shrink > 0 ? shifted(R(1), -solved.shrink) : 1;

  const auto first = Reflector<R>::clearing(basis[0]);
  trial.transform(first, 0);
  std::conditional_t<order == 4, Reflector<R>, Rotation<R>> second;
  if constexpr (Lower == 2) {
    first.from_left(basis[1]);
    if constexpr (order == 4) {
      second = Reflector<R>::clearing(basis[1] + 1);
    } else {
      second = Rotation<R>::toward(basis[1][1], basis[1][2]);
    }
    trial.transform(second, 1);
  }
  const R tolerance = std::fmax(10 * eps * largest, tiny);
  const R upper_value = t.at(k, k);
  const R lower_value = t.at(k + order - 1, k + order - 1);
  bool is_stable =
      (Upper == 2 || std::fabs(trial.entries[order - 1][order - 1] - upper_value) <= tolerance) &&
      (Lower == 2 || std::fabs(trial.entries[0][0] - lower_value) <= tolerance);
  for (int e = 0; e < Upper * Lower; e++)
    is_stable = is_stable && std::fabs(trial.entries[Lower + e % Upper][e / Upper]) <= tolerance;
  if (!is_stable) return false;

  t.transform(first, k, k, k + order);
  if constexpr (Lower == 2) t.transform(second, k + 1, k, k + order);
  for (int e = 0; e < Upper * Lower; e++) t.set(k + Lower + e % Upper, k + e / Upper, 0);
  Lower == 2 ? standardize_block(t, k) : t.set(k, k, lower_value);
  Upper == 2 ? standardize_block(t, k + Lower) : t.set(k + Lower, k + Lower, upper_value);
  return true;
}

// Swaps the block at k with the next. Returns false, with nothing changed, if that would not be stable.
template <class Form>
HYLA_STEP inline bool swap_blocks(Form& t, int k, int upper_order, int lower_order) {
  using N = typename Form::Entry;
  return with_orders<N>(upper_order, lower_order, [&](auto upper, auto lower) {
    if constexpr (decltype(upper)::value + decltype(lower)::value == 2) {
      const TwoByTwo<N> m = block_at(t, k);
      const auto g = Rotation<N>::toward(m.b, m.d - m.a);
      if (!is_zero(m.d - m.a)) rotate_block(t, k, g, {m.d, conjugate(m.b), N(0), m.a});
      return true;
    } else {
      return swap_real_blocks<decltype(upper)::value, decltype(lower)::value>(t, k);
    }
  });
}

// The order of the block that ends before the index `end`, and begins no earlier than `begin`.
template <class Form>
HYLA_STEP inline int order_before(const Form& t, int begin, int end) {
  return RealNumber<typename Form::Entry> && end - 2 >= begin && !is_zero(t.at(end - 1, end - 2)) ? 2 : 1;
}

// Moves the block at `from` up to `to`, and returns where it is in the end. A pair that becomes two real
// eigenvalues on the way stays together.
template <class Form>
HYLA_STEP inline int move_up(Form& t, int from, int order, int to) {
  while (from > to) {
    const int above = order_before(t, to, from);
    if (!swap_blocks(t, from - above, above, order)) break;
    from -= above;
  }
  return from;
}

}  // namespace hyla::schur
