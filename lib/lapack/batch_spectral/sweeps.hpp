// One sweep of the implicit QR iteration, on a real tridiagonal or bidiagonal matrix, by one thread. Its
// speed is that of one chain of dependent operations, so each loop loads the next entries before it needs
// them.
#pragma once

#include "lapack/batch_spectral/workspace.hpp"
#ifdef __CUDACC__
#include "runtime/cuda/kernel/numbers.cuh"
#endif

namespace hyla::batch {

// Rotation i of a sweep mixes the columns first + i step and the next in that direction.
struct Sweep {
  int first = 0;
  int step = 1;
  int length = 0;
};

// The block that a sweep runs through, in the sweep's own order.
template <class R>
struct Chase {
  HYLA_ANYWHERE Chase(R* diagonal, R* beside, Sweep sweep)
      : diagonal_(diagonal + sweep.first),
        beside_(beside + sweep.first - (sweep.step < 0 ? 1 : 0)),
        step(sweep.step),
        last(sweep.length) {}

  HYLA_ANYWHERE R& d(int i) const { return diagonal_[i * step]; }
  // It lies between d(i) and d(i + 1).
  HYLA_ANYWHERE R& e(int i) const { return beside_[i * step]; }

  R* diagonal_;
  R* beside_;
  int step;
  int last;
};

// The rotation that takes (f, g) to (r, 0).
template <class R>
struct Givens : Rotation<R> {
  HYLA_ANYWHERE Givens(R f, R g) {
    if (set_if_in_range(f, g)) return;
    constexpr R up = sizeof(R) == 4 ? R(0x1p100) : R(0x1p600);
    if (set_if_in_range(f * up, g * up)) {
      r *= 1 / up;
    } else {
      this->c = 1;
      this->s = r = 0;
    }
  }

  R r;

 private:
  HYLA_ANYWHERE bool set_if_in_range(R f, R g) {
    const R squares = f * f + g * g;
#ifdef __CUDA_ARCH__
    const R inverse = cuda::inverse_root(squares);
#else
    const R inverse = 1 / std::sqrt(std::max(squares, std::numeric_limits<R>::min()));
#endif
    this->c = f * inverse;
    this->s = g * inverse;
    r = squares * inverse;
    return squares >= std::numeric_limits<R>::min() / std::numeric_limits<R>::epsilon();
  }
};

// With Wilkinson's shift, as in steqr. note(i, rotation) gets each rotation.
template <class R, class Note>
HYLA_ANYWHERE void sweep_tridiagonal(Chase<R> t, Note note) {
  const R corner = t.e(t.last - 1);
  const R half_gap = (t.d(t.last - 1) - t.d(t.last)) / 2;
  R g = t.d(0) - t.d(t.last) +
        corner * (corner / (half_gap + std::copysign(Givens<R>(half_gap, corner).r, half_gap)));
  Rotation<R> before{1, 1};
  R moved = 0;
  R here = t.d(0);
  R next = t.d(1);
  R beside = t.e(0);
  for (int i = 0; i < t.last; i++) {
    const int ahead = std::min(i + 1, t.last - 1);
    const R later_d = t.d(ahead + 1);
    const R later_e = t.e(ahead);
    const R b = before.c * beside;
    const Givens<R> turn(g, before.s * beside);
    if (i > 0) t.e(i - 1) = turn.r;
    here -= moved;
    const R r = (next - here) * turn.s + 2 * b * turn.c;
    moved = turn.s * r;
    t.d(i) = here + moved;
    g = turn.c * r - b;
    before = turn;
    note(i, before);
    here = std::exchange(next, later_d);
    beside = later_e;
  }
  t.d(t.last) = here - moved;
  t.e(t.last - 1) = g;
}

// Shifted by the smaller singular value of the last two rows, as in bdsqr. No d may be zero. note(i, right,
// left) gets each pair of rotations.
template <class R, class Note>
HYLA_ANYWHERE void sweep_bidiagonal(Chase<R> b, Note note) {
  const R upper = std::fabs(b.d(b.last - 1));
  const R lower = std::fabs(b.d(b.last));
  const R corner = b.e(b.last - 1);
  const R shift =
      upper * (2 * lower / (Givens<R>(upper + lower, corner).r + Givens<R>(upper - lower, corner).r));
  R here = b.d(0);
  R next = b.d(1);
  R beside = b.e(0);
  R f = (std::fabs(here) - shift) * (std::copysign(R(1), here) + shift / here);
  R g = beside;
  for (int i = 0; i < b.last; i++) {
    const int ahead = std::min(i + 1, b.last - 1);
    const R later_d = b.d(ahead + 1);
    const R later_e = b.e(ahead);
    const Givens<R> right(f, g);
    if (i > 0) b.e(i - 1) = right.r;
    const Givens<R> left(right.c * here + right.s * beside, right.s * next);
    beside = right.c * beside - right.s * here;
    next *= right.c;
    b.d(i) = left.r;
    note(i, right, left);
    f = left.c * beside + left.s * next;
    here = left.c * next - left.s * beside;
    g = left.s * later_e;
    beside = left.c * later_e;
    next = later_d;
  }
  b.d(b.last) = here;
  b.e(b.last - 1) = f;
}

// Demmel and Kahan's sweep, which subtracts nothing and so keeps the digits of small values.
template <class R, class Note>
HYLA_ANYWHERE void sweep_bidiagonal_unshifted(Chase<R> b, Note note) {
  R right_cosine = 1;
  Rotation<R> before{1, 0};
  for (int i = 0; i < b.last; i++) {
    const Givens<R> right(b.d(i) * right_cosine, b.e(i));
    const Givens<R> left(before.c * right.r, b.d(i + 1) * right.s);
    if (i > 0) b.e(i - 1) = before.s * right.r;
    b.d(i) = left.r;
    note(i, right, left);
    right_cosine = right.c;
    before = left;
  }
  const R rest = b.d(b.last) * right_cosine;
  b.d(b.last) = rest * before.c;
  b.e(b.last - 1) = rest * before.s;
}

}  // namespace hyla::batch
