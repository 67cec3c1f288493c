// The unitary matrices of order 2 and 3 that the QR algorithm is made of. For both executors.
//
// Each matrix G has `order`, `from_left`, which multiplies a column by G^H, and `from_right`, which
// multiplies a row by G.
#pragma once

#include <limits>

#include "core/number.hpp"
#include "runtime/step.hpp"

namespace hyla::schur {

template <class N>
HYLA_STEP inline RealOf<N> size_of(N a) {
  if constexpr (RealNumber<N>) {
    return std::fabs(a);
  } else {
    return std::fabs(a.re) + std::fabs(a.im);
  }
}

template <class N>
HYLA_STEP inline RealOf<N> square_of(N a) {
  if constexpr (RealNumber<N>) {
    return a * a;
  } else {
    return a.re * a.re + a.im * a.im;
  }
}

// a 2^exponent
template <class N>
HYLA_STEP inline N shifted(N a, int exponent) {
  if constexpr (RealNumber<N>) {
    return std::ldexp(a, exponent);
  } else {
    return {std::ldexp(a.re, exponent), std::ldexp(a.im, exponent)};
  }
}

// The e for which size < 2^e <= 2 size. It is 0 for 0, Inf and NaN.
template <RealNumber R>
HYLA_STEP inline int exponent_above(R size) {
  int exponent = 0;
  if (size <= std::numeric_limits<R>::max()) std::frexp(size, &exponent);
  return exponent;
}

// What is lost in a precision's rounding: a share, and a size.
template <class R>
struct Rounding {
  R eps;
  R tiny;
};
template <class Of, class R = Of>
constexpr Rounding<R> rounding_of() {
  return {std::numeric_limits<Of>::epsilon(),
          std::numeric_limits<Of>::min() / std::numeric_limits<Of>::epsilon()};
}

// A bulge underflows in a run of tiny subdiagonal entries, and then the shifts never arrive. So an iteration
// that stalls gives up on small eigenvalues, and neglects all that is lost beside the largest entry.
template <class R>
constexpr Rounding<R> coarsened(Rounding<R> rounding, R largest) {
  return {rounding.eps, std::max(rounding.tiny, rounding.eps * largest)};
}

// Whether a sum of squares has neither overflowed nor lost digits to underflow.
template <RealNumber R>
HYLA_STEP inline bool is_ordinary(R squares) {
  constexpr R least = rounding_of<R>().tiny;
  return squares >= least && squares <= 1 / least;
}

// G = [c -conj(s); s conj(c)]
template <class N>
struct Rotation {
  static constexpr int order = 2;

  N c = N(1);
  N s = N(0);

  // The one whose first column is a multiple of (x, y).
  HYLA_STEP static Rotation toward(N x, N y) {
    if (is_zero(y)) return {};
    if (!is_ordinary(square_of(x) + square_of(y))) {
      const int exponent = exponent_above(std::fmax(size_of(x), size_of(y)));
      x = shifted(x, -exponent);
      y = shifted(y, -exponent);
    }
    const N norm(std::sqrt(square_of(x) + square_of(y)));
    return {over(x, norm), over(y, norm)};
  }

  HYLA_STEP void from_left(N* x) const {
    const N first = conjugate(c) * x[0] + conjugate(s) * x[1];
    x[1] = c * x[1] - s * x[0];
    x[0] = first;
  }
  HYLA_STEP void from_right(N* x) const { Rotation{conjugate(c), conjugate(s)}.from_left(x); }
};

struct UsualArithmetic {
  template <class R>
  HYLA_STEP static R root(R a) {
    return std::sqrt(a);
  }
  template <class R>
  HYLA_STEP static R inverse(R a) {
    return 1 / a;
  }
  template <class R>
  HYLA_STEP static R quotient(R a, R b) {
    return a / b;
  }
};

// G = I - tau v v^H with v = (1, v1, v2), as larfg makes it. By default it is the identity.
template <class N>
struct Reflector {
  static constexpr int order = 3;

  N tau = N(0);
  N v1 = N(0);
  N v2 = N(0);

  // The one that takes the column x to (beta, 0, 0), which replaces it.
  template <class Arithmetic = UsualArithmetic>
  HYLA_STEP static Reflector clearing(N* x) {
    const RealOf<N> below = square_of(x[1]) + square_of(x[2]);
    const RealOf<N> squares = square_of(x[0]) + below;
    if (is_ordinary(squares) && below > 0) [[likely]]
      return clearing_ordinary<Arithmetic>(x, squares);
    if (is_zero(x[1]) && is_zero(x[2])) return {};
    const int exponent = exponent_above(std::fmax(size_of(x[0]), std::fmax(size_of(x[1]), size_of(x[2]))));
    for (int i = 0; i < order; i++) x[i] = shifted(x[i], -exponent);
    const Reflector g = clearing_ordinary<Arithmetic>(x, square_of(x[0]) + square_of(x[1]) + square_of(x[2]));
    x[0] = shifted(x[0], exponent);
    return g;
  }

  // The same for a column whose squares are far from overflow and underflow.
  template <class Arithmetic>
  HYLA_STEP static Reflector clearing_ordinary(N* x, RealOf<N> squares) {
    const RealOf<N> norm = std::copysign(Arithmetic::root(squares), real_part(x[0]));
    const N head = x[0] + N(norm);
    Reflector g;
    if constexpr (RealNumber<N>) {
      const N inverse = Arithmetic::inverse(head);
      g = {Arithmetic::quotient(head, norm), x[1] * inverse, x[2] * inverse};
    } else {
      const N inverse = conjugate(head) * Arithmetic::inverse(square_of(head));
      g = {{Arithmetic::quotient(head.re, norm), Arithmetic::quotient(head.im, norm)},
           x[1] * inverse,
           x[2] * inverse};
    }
    x[0] = N(-norm);
    x[1] = x[2] = N(0);
    return g;
  }

  HYLA_STEP void from_left(N* x) const {
    const N weight = conjugate(tau) * (x[0] + conjugate(v1) * x[1] + conjugate(v2) * x[2]);
    x[0] = x[0] - weight;
    x[1] = x[1] - weight * v1;
    x[2] = x[2] - weight * v2;
  }
  HYLA_STEP void from_right(N* x) const {
    Reflector{conjugate(tau), conjugate(v1), conjugate(v2)}.from_left(x);
  }
};

// Two shifts. In a real matrix both are real, or they are conjugate.
template <class R>
struct ShiftPair {
  Complex<R> first;
  Complex<R> second;
};

// A multiple of the first column of (H - first) (H - second), from which a bulge starts. at(i, j) is an entry
// of H, which must have three rows.
template <class N, class At>
HYLA_STEP inline void start_bulge(At at, ShiftPair<RealOf<N>> shifts, N* x) {
  using C = Complex<RealOf<N>>;
  const C corner(at(0, 0));
  const C size(size_of(corner - shifts.second) + size_of(at(1, 0)));
  if (is_zero(size)) return void(x[0] = x[1] = x[2] = N(0));
  const C below = over(C(at(1, 0)), size);
  const C column[] = {(corner - shifts.first) * over(corner - shifts.second, size) + C(at(0, 1)) * below,
                      ((corner - shifts.first) + (C(at(1, 1)) - shifts.second)) * below, C(at(2, 1)) * below};
  for (int i = 0; i < 3; i++) {
    if constexpr (RealNumber<N>) {
      x[i] = column[i].re;
    } else {
      x[i] = column[i];
    }
  }
}

template <class N>
struct TwoByTwo {
  N a;
  N b;
  N c;
  N d;
};

// Whether the c of [a b; c d] may become 0. Beside the usual test it takes Ahues and
// Tisseur's (1997), which keeps the small eigenvalues of a graded matrix. `neighbours` is the size of the
// entries before and after c on the subdiagonal.
template <class N, class R = RealOf<N>>
HYLA_STEP inline bool is_negligible(TwoByTwo<N> m, R neighbours, Rounding<R> rounding) {
  const auto [eps, tiny] = rounding;
  const R below = size_of(m.c);
  const R diagonal = size_of(m.a) + size_of(m.d);
  if (below <= tiny) return true;
  if (!(below <= eps * (diagonal == 0 ? neighbours : diagonal))) return false;
  const R larger_off = std::fmax(below, size_of(m.b));
  const R larger_on = std::fmax(size_of(m.d), size_of(m.a - m.d));
  const R whole = larger_off + larger_on;
  return std::fmin(below, size_of(m.b)) * (larger_off / whole) <=
         std::fmax(tiny, eps * (std::fmin(size_of(m.d), size_of(m.a - m.d)) * (larger_on / whole)));
}

// Makes a real block triangular if its eigenvalues are clearly real, and returns whether it did. The
// rotation is multiplied into `g`.
template <RealNumber R>
HYLA_STEP inline bool split_if_real(TwoByTwo<R>& m, Rotation<R>& g) {
  if (m.c == 0) return true;
  Rotation<R> turn{0, 1};
  if (m.b == 0) {
    m = {m.d, -m.c, 0, m.a};
  } else {
    const R half_gap = (m.a - m.d) / 2;
    const R larger = std::fmax(std::fabs(m.b), std::fabs(m.c));
    const R smaller =
        std::copysign(std::fmin(std::fabs(m.b), std::fabs(m.c)), (m.b < 0) == (m.c < 0) ? R(1) : R(-1));
    const R unit = std::fmax(std::fabs(half_gap), larger);
    // The discriminant, divided by `unit`.
    const R reduced = half_gap / unit * half_gap + larger / unit * smaller;
    if (!(reduced > 4 * std::numeric_limits<R>::epsilon() * std::fabs(half_gap))) return false;
    const R rise = half_gap + std::copysign(std::sqrt(unit) * std::sqrt(reduced), half_gap);
    turn = Rotation<R>::toward(rise, m.c);
    m = {m.d + rise, m.b - m.c, 0, m.d - larger / rise * smaller};
  }
  g = {g.c * turn.c - g.s * turn.s, g.s * turn.c + g.c * turn.s};
  return true;
}

// lanv2: replaces a real block by G^T m G, which is triangular, or has a = d and b c < 0. Returns G.
template <RealNumber R>
HYLA_STEP inline Rotation<R> standardize(TwoByTwo<R>& m) {
  Rotation<R> g;
  if (split_if_real(m, g) || m.a == m.d) return g;
  const R sum = m.b + m.c;
  const auto twice = Rotation<R>::toward(std::fabs(sum), sum < 0 ? m.a - m.d : m.d - m.a);
  g = Rotation<R>::toward(1 + twice.c, twice.s);
  R rows[2][2] = {{m.a, m.b}, {m.c, m.d}};
  for (R* row : rows) g.from_right(row);
  R cols[2][2] = {{rows[0][0], rows[1][0]}, {rows[0][1], rows[1][1]}};
  for (R* col : cols) g.from_left(col);
  const R mean = (cols[0][0] + cols[1][1]) / 2;
  m = {mean, cols[1][0], cols[0][1], mean};
  split_if_real(m, g);
  return g;
}

// The imaginary part of a standard real block's first eigenvalue.
template <RealNumber R>
HYLA_STEP inline R imaginary_part_of_pair(R b, R c) {
  return std::sqrt(std::fabs(b)) * std::sqrt(std::fabs(c));
}

}  // namespace hyla::schur
