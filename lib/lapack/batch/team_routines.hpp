// Every batch routine on one matrix of any shape, unblocked. A team is the threads that share the matrix:
// several on the GPU, and one on the host. A squad is a part of a team that lies within one warp, and shares
// a column.
//
//   team.visit(begin, end, f)                  calls f(i) for this thread's part of the range
//   team.visit(top, bottom, left, right, f)    the same with f(i, j)
//   team.visit_by_squads(begin, end, f)        the same, with all of a squad's threads calling for one i
//   team.size(), team.rank()
//   team.squad()                               some threads that can pool values cheaply, which have
//                                              size(), rank(), meet() and pool(value, combine)
//
// A visit starts and ends with a barrier. So all threads may read any entry between two visits, and they
// take every decision alike.
#pragma once

#include "core/scaling.hpp"
#include "lapack/batch/householder.hpp"

namespace hyla::batch {

// The entries of a team's `work` that hold whole matrices. They come first.
template <class N>
constexpr int copied_entries(const Operands<N>& in) {
  const bool copies = in.routine == BatchRoutine::refined_gels || in.routine == BatchRoutine::trtri ||
                      in.routine == BatchRoutine::potri;
  return copies ? in.a.first.rows * in.a.first.cols + in.b.first.rows * in.b.first.cols : 0;
}

// How many entries that `work` needs in all.
template <class N>
Index work_entries(const Operands<N>& in, int team_size) {
  const bool needs_vector = in.routine == BatchRoutine::getri || in.routine == BatchRoutine::gels ||
                            in.routine == BatchRoutine::refined_gels;
  return copied_entries(in) +
         (needs_vector ? std::max(team_size, std::min(in.a.first.rows, in.a.first.cols)) : 0);
}

template <class N, class Team>
class TeamRoutines {
  using R = RealOf<N>;
  using Divisor = small::Divisor<N>;

 public:
  HYLA_ANYWHERE TeamRoutines(Team team, N* work) : team_(team), work_(work) {}

  // Runs problem k, whose matrices now stand in a and b. Returns its info.
  HYLA_ANYWHERE Int run(const Operands<N>& in, Index k, Strided<N> a, Strided<N> b) const {
    switch (in.routine) {
      case BatchRoutine::getrf:
      case BatchRoutine::getrs:
      case BatchRoutine::gesv: {
        const Int info = in.routine == BatchRoutine::getrs ? 0 : factor_lu(a, in.ipiv[k]);
        if (info == 0 && b.cols > 0) solve_lu(in.op, a, in.ipiv[k], b);
        return info;
      }
      case BatchRoutine::getri:
        return invert(a, in.ipiv[k]);
      case BatchRoutine::potrf:
      case BatchRoutine::posv: {
        const Int info = factor_cholesky(a);
        if (info != 0 || b.cols == 0) return info;
        substitute(a, Uplo::lower, Diagonal::stored, in.mirrored, b);
        substitute(a.transposed(), Uplo::upper, Diagonal::stored, !in.mirrored, b);
        return 0;
      }
      case BatchRoutine::trtri:
      case BatchRoutine::potri:
        return invert_lower(a, in.routine == BatchRoutine::potri);
      case BatchRoutine::gels:
      case BatchRoutine::refined_gels:
        return TeamRoutines(team_, work_ + copied_entries(in))
            .fit(
                in.op, a, b, [&](Strided<N> tall, N* taus) { factor_qr(tall, taus); },
                in.routine == BatchRoutine::refined_gels ? work_ : nullptr);
      case BatchRoutine::geqrf:
        factor_qr(a, in.tau[k].data);
        break;
      case BatchRoutine::orgqr:
        form_q(a, in.tau[k]);
        break;
      case BatchRoutine::ormqr:
        apply_q(in.op != Op::none, a, in.tau[k].data, b);
        break;
    }
    return 0;
  }

  // gels. A wide matrix is factored as its transpose, which solves for the conjugates of B and X. Unless B is
  // empty, factor(a, taus) is called whatever the entries are. Given room for a copy of A and B, it refines.
  template <class Factor>
  HYLA_ANYWHERE Int fit(Op op, Strided<N> stored, Strided<N> b, Factor factor, N* room = nullptr) const {
    if (b.cols == 0) return 0;
    const bool wide = stored.rows < stored.cols;
    const Strided<N> a = wide ? stored.transposed() : stored;
    const bool overdetermined = wide != (op == Op::none);
    const int given = overdetermined ? a.rows : a.cols;
    const int solved = overdetermined ? a.cols : a.rows;
    const R largest = largest_entry(a, a.rows);
    const bool is_huge = largest > R(sizeof(R) == 4 ? 0x1p32 : 0x1p256);
    const Scaling of_a = safe_scaling(largest);
    const Scaling of_b = safe_scaling(largest_entry(b, given));
    team_.visit(of_a.all_zero != 0 ? 0 : given, b.rows, 0, b.cols, [&](int i, int k) { b(i, k) = N(0); });
    scale_rows(a, 0, a.rows, of_a.exponent, false);
    const bool refines = room != nullptr && overdetermined && !is_huge;
    const Strided<N> saved_a = refines ? copy_of(a, room) : a;
    factor(a, work_);
    if (of_a.all_zero != 0) return 0;
    // LAPACK's scaling turns the other entries of a matrix with Inf into zeros, and so finds a lack of rank.
    if (of_a.not_finite != 0) {
      team_.visit(0, b.rows, 0, b.cols,
                  [&](int i, int k) { b(i, k) = N(std::numeric_limits<R>::quiet_NaN()); });
      return 1;
    }
    if (const Int zero = first_zero_on_diagonal(a); zero != 0) return zero;

    scale_rows(b, 0, given, of_b.exponent, wide);
    const Strided<N> saved_b = refines ? copy_of(b, room + a.rows * a.cols) : b;
    if (is_huge && !overdetermined) substitute_with_scaling(a.transposed(), Uplo::lower, true, b);
    if (!is_huge && !overdetermined) substitute(a.transposed(), Uplo::lower, Diagonal::stored, true, b);
    apply_q(overdetermined, a, work_, b);
    if (is_huge && overdetermined) substitute_with_scaling(a, Uplo::upper, false, b);
    if (!is_huge && overdetermined) substitute(a, Uplo::upper, Diagonal::stored, false, b);
    if (refines) refine(a, saved_a, saved_b, b);
    scale_rows(b, 0, solved, of_a.exponent - of_b.exponent, wide);
    scale_rows(b, solved, b.rows, -of_b.exponent, wide);
    return 0;
  }

 private:
  HYLA_ANYWHERE Strided<N> copy_of(Strided<N> a, N* room) const {
    const Strided<N> copy{room, a.rows, a.cols, 1, a.rows};
    team_.visit(0, a.rows, 0, a.cols, [&](int i, int j) { copy(i, j) = a(i, j); });
    return copy;
  }

  // One step of iterative refinement, as in least_squares.cpp. b becomes the correction.
  HYLA_ANYWHERE void refine(Strided<N> factors, Strided<N> a, Strided<N> b, Strided<N> x) const {
    team_.visit(0, a.rows, 0, b.cols, [&](int i, int k) {
      N residual = b(i, k);
      for (int j = 0; j < a.cols; j++) residual = residual - a(i, j) * x(j, k);
      b(i, k) = residual;
    });
    apply_q(true, factors, work_, b);
    substitute(factors, Uplo::upper, Diagonal::stored, false, b);
    team_.visit(0, b.cols, [&](int k) {
      R margin = 0;
      for (int j = 0; j < a.cols; j++) margin += small::pivot_size(x(j, k)) - 2 * small::pivot_size(b(j, k));
      for (int j = 0; j < a.cols && margin > 0; j++) x(j, k) = x(j, k) + b(j, k);
    });
  }

  HYLA_ANYWHERE static Int first_zero_on_diagonal(Strided<N> a) {
    for (int j = 0; j < a.cols; j++) {
      if (is_zero(a(j, j))) return j + 1;
    }
    return 0;
  }

  HYLA_ANYWHERE void swap_rows(Direction direction, Strided<Int> ipiv, Strided<N> b) const {
    team_.visit(0, b.cols, [&](int j) {
      for (int step = 0; step < b.rows; step++) {
        const int i = direction == Direction::forward ? step : b.rows - 1 - step;
        if (ipiv(i) >= 1 && ipiv(i) <= b.rows) trade(b(i, j), b(ipiv(i) - 1, j));
      }
    });
  }

  // Solves for b's top rows. The triangle is at the top left of t.
  HYLA_ANYWHERE void substitute(Strided<N> t, Uplo uplo, Diagonal diagonal, bool conjugated,
                                Strided<N> b) const {
    const int order = std::min(t.rows, t.cols);
    const bool down = uplo == Uplo::lower;
    for (int step = 0; step < order; step++) {
      const int j = down ? step : order - 1 - step;
      if (diagonal == Diagonal::stored)
        team_.visit(0, b.cols,
                    [&](int k) { b(j, k) = Divisor(conjugate_if(conjugated, t(j, j))).divide(b(j, k)); });
      team_.visit(down ? j + 1 : 0, down ? order : j, 0, b.cols,
                  [&](int i, int k) { b(i, k) = b(i, k) - conjugate_if(conjugated, t(i, j)) * b(j, k); });
    }
  }

  // The same for a triangle with huge entries, whose products with the unknowns may overflow although no
  // unknown does. As in LAPACK's latrs, a column is scaled down before that happens. One thread takes each.
  // It is a rare path, so its loops are not unrolled, which would take registers from the whole kernel.
  HYLA_ANYWHERE void substitute_with_scaling(Strided<N> t, Uplo uplo, bool conjugated, Strided<N> b) const {
    // Leaves room for the sum of the products.
    constexpr int highest = std::numeric_limits<R>::max_exponent - 16;
    const int order = std::min(t.rows, t.cols);
    const bool down = uplo == Uplo::lower;
    team_.visit(0, b.cols, [&](int k) {
      int owed = 0;
      HYLA_UNROLL_BY(1)
      for (int step = 0; step < order; step++) {
        const int j = down ? step : order - 1 - step;
        const int first = down ? j + 1 : 0;
        const int last = down ? order : j;
        R largest = 1;
        HYLA_UNROLL_BY(1)
        for (int i = first; i < last; i++) largest = std::fmax(largest, small::pivot_size(t(i, j)));
        const R size = small::pivot_size(b(j, k));
        const int excess =
            exponent_of(size) - exponent_of(small::pivot_size(t(j, j))) + exponent_of(largest) - highest;
        if (size > 0 && excess > 0) {
          HYLA_UNROLL_BY(1)
          for (int i = 0; i < order; i++) b(i, k) = times_power_of_two(b(i, k), -excess);
          owed += excess;
        }
        const N x = b(j, k) = Divisor(conjugate_if(conjugated, t(j, j))).divide(b(j, k));
        HYLA_UNROLL_BY(1)
        for (int i = first; i < last; i++) b(i, k) = b(i, k) - conjugate_if(conjugated, t(i, j)) * x;
      }
      HYLA_UNROLL_BY(1)
      for (int i = 0; i < order; i++) b(i, k) = times_power_of_two(b(i, k), owed);
    });
  }

  HYLA_ANYWHERE Int factor_lu(Strided<N> a, Strided<Int> ipiv) const {
    Int info = 0;
    for (int j = 0; j < ipiv.rows; j++) {
      int p = j;
      R largest = small::pivot_size(a(j, j));
      for (int i = j + 1; i < a.rows; i++) {
        const R size = small::pivot_size(a(i, j));
        p = size > largest ? i : p;
        largest = size > largest ? size : largest;
      }
      if (team_.rank() == 0) ipiv(j) = p + 1;
      if (largest == 0 && info == 0) info = j + 1;
      const Divisor pivot(largest == 0 ? N(1) : a(p, j));
      team_.visit(0, a.cols, [&](int k) { trade(a(j, k), a(p, k)); });
      team_.visit(j + 1, a.rows, [&](int i) { a(i, j) = pivot.divide(a(i, j)); });
      team_.visit(j + 1, a.rows, j + 1, a.cols, [&](int i, int k) { a(i, k) = a(i, k) - a(i, j) * a(j, k); });
    }
    return info;
  }

  HYLA_ANYWHERE void solve_lu(Op op, Strided<N> lu, Strided<Int> ipiv, Strided<N> b) const {
    const bool plain = op == Op::none;
    const Strided<N> t = plain ? lu : lu.transposed();
    if (plain) swap_rows(Direction::forward, ipiv, b);
    substitute(t, Uplo::lower, plain ? Diagonal::unit : Diagonal::stored, op == Op::adjoint, b);
    substitute(t, Uplo::upper, plain ? Diagonal::stored : Diagonal::unit, op == Op::adjoint, b);
    if (!plain) swap_rows(Direction::backward, ipiv, b);
  }

  HYLA_ANYWHERE Int invert_upper(Strided<N> a) const {
    if (const Int zero = first_zero_on_diagonal(a); zero != 0) return zero;
    const int n = a.cols;
    for (int j = 0; j < n; j++) {
      const Divisor diagonal(a(j, j));
      team_.visit(0, j + 1, [&](int i) { a(i, j) = diagonal.divide(i == j ? N(1) : a(i, j)); });
      team_.visit(0, j, j + 1, n, [&](int i, int k) { a(i, k) = a(i, k) - a(i, j) * a(j, k); });
      team_.visit(j + 1, n, [&](int k) { a(j, k) = N(0) - a(j, j) * a(j, k); });
    }
    return 0;
  }

  // L becomes its inverse X, or the lower triangle of X^H X. A squad finds each column of X, in `work`.
  HYLA_ANYWHERE Int invert_lower(Strided<N> l, bool times_adjoint) const {
    if (const Int zero = first_zero_on_diagonal(l); zero != 0) return zero;
    const int n = l.cols;
    const Strided<N, int> x{work_, n, n, 1, n};
    const auto squad = team_.squad();
    team_.visit_by_squads(0, n, [&](int j) {
      squad.visit(j, n, [&](int i) { x(i, j) = N(i == j ? 1 : 0); });
      for (int k = j; k < n; k++) {
        const N unknown = Divisor(l(k, k)).divide(x(k, j));
        squad.visit(k, n, [&](int i) { x(i, j) = i == k ? unknown : x(i, j) - l(i, k) * unknown; });
      }
    });
    team_.visit(0, n, 0, n, [&](int i, int j) {
      if (i < j) return;
      N sum(0);
      for (int k = i; times_adjoint && k < n; k++) sum = sum + conjugate(x(k, i)) * x(k, j);
      l(i, j) = times_adjoint ? (i == j ? N(real_part(sum)) : sum) : x(i, j);
    });
    return 0;
  }

  // Solves X U = I and then Y L = X, both in place.
  HYLA_ANYWHERE Int invert(Strided<N> a, Strided<Int> ipiv) const {
    if (const Int zero = invert_upper(a); zero != 0) return zero;
    const int n = a.cols;
    for (int j = n - 2; j >= 0; j--) {
      team_.visit(j + 1, n, [&](int i) { work_[i] = a(i, j); });
      team_.visit(0, n, [&](int i) {
        N sum = i > j ? N(0) : a(i, j);
        for (int k = j + 1; k < n; k++) sum = sum - a(i, k) * work_[k];
        a(i, j) = sum;
      });
    }
    swap_rows(Direction::backward, ipiv, a.transposed());
    return 0;
  }

  HYLA_ANYWHERE Int factor_cholesky(Strided<N> a) const {
    for (int j = 0; j < a.cols; j++) {
      const R square = real_part(a(j, j));
      if (!(square > 0)) return j + 1;
      const R root = std::sqrt(square);
      const R inverse = 1 / root;
      team_.visit(j, a.rows, [&](int i) { a(i, j) = i == j ? N(root) : a(i, j) * inverse; });
      team_.visit(j + 1, a.rows, j + 1, a.cols, [&](int i, int k) {
        if (i >= k) a(i, k) = a(i, k) - a(i, j) * conjugate(a(k, j));
      });
    }
    return 0;
  }

  // Applies I - tau v v^H, from column j of `vectors`, to column k of c.
  HYLA_ANYWHERE void reflect(Strided<N> vectors, int j, N tau, Strided<N> c, int k) const {
    const auto squad = team_.squad();
    const int first = j + 1 + squad.rank();
    N sum = squad.rank() == 0 ? c(j, k) : N(0);
    for (int i = first; i < vectors.rows; i += squad.size()) sum = sum + conjugate(vectors(i, j)) * c(i, k);
    sum = squad.pool(sum, [](N x, N y) { return x + y; }) * tau;
    if (squad.rank() == 0) c(j, k) = c(j, k) - sum;
    for (int i = first; i < vectors.rows; i += squad.size()) c(i, k) = c(i, k) - vectors(i, j) * sum;
    squad.meet();
  }

  HYLA_ANYWHERE void apply_q(bool adjoint, Strided<N> vectors, const N* taus, Strided<N> c) const {
    team_.visit_by_squads(0, c.cols, [&](int k) {
      for (int step = 0; step < vectors.cols; step++) {
        const int j = adjoint ? step : vectors.cols - 1 - step;
        reflect(vectors, j, conjugate_if(adjoint, taus[j]), c, k);
      }
    });
  }

  HYLA_ANYWHERE void form_q(Strided<N> a, Strided<N> taus) const {
    team_.visit(0, a.rows, taus.rows, a.cols, [&](int i, int j) { a(i, j) = N(i == j ? 1 : 0); });
    for (int j = taus.rows - 1; j >= 0; j--) {
      const N tau = taus(j);
      team_.visit_by_squads(j + 1, a.cols, [&](int k) { reflect(a, j, tau, a, k); });
      team_.visit(0, a.rows,
                  [&](int i) { a(i, j) = i < j ? N(0) : (i == j ? N(1) - tau : N(0) - tau * a(i, j)); });
    }
  }

  // Every squad measures the column, and all find the same.
  HYLA_ANYWHERE void factor_qr(Strided<N> a, N* taus) const {
    const auto squad = team_.squad();
    for (int j = 0; j < std::min(a.rows, a.cols); j++) {
      const auto each_below = [&](auto visit) {
        for (int i = j + 1 + squad.rank(); i < a.rows; i += squad.size()) visit(a(i, j));
      };
      const Householder<N> h =
          householder(a(j, j), each_below, [&](R value, auto combine) { return squad.pool(value, combine); });
      team_.visit(j, a.rows, [&](int i) {
        a(i, j) = i == j ? h.beta : h.entry_for(a(i, j));
        if (i == j) taus[j] = h.tau;
      });
      if (is_zero(h.tau)) continue;
      team_.visit_by_squads(j + 1, a.cols, [&](int k) { reflect(a, j, conjugate(h.tau), a, k); });
    }
  }

  HYLA_ANYWHERE void scale_rows(Strided<N> a, int top, int bottom, int exponent, bool conjugated) const {
    const R factor = std::ldexp(R(1), exponent);
    if (exponent != 0 || conjugated)
      team_.visit(top, bottom, 0, a.cols,
                  [&](int i, int j) { a(i, j) = conjugate_if(conjugated, a(i, j)) * factor; });
  }

  HYLA_ANYWHERE static Scaling safe_scaling(R largest) {
    return largest == 0 ? Scaling{0, 1, 0} : scaling_for<R>(Target::safe_range, std::ilogb(largest));
  }

  // The rough size of the largest entry in the top rows. NaN counts as a tiny number.
  HYLA_ANYWHERE R largest_entry(Strided<N> a, int rows) const {
    R largest = 0;
    team_.visit(0, rows, 0, a.cols, [&](int i, int j) {
      const R size = small::pivot_size(a(i, j) * R(0.5));
      if (!is_zero(a(i, j))) largest = std::fmax(largest, std::fmax(size, std::numeric_limits<R>::min()));
    });
    team_.visit(0, team_.size(), [&](int i) { work_[i] = N(largest); });
    const auto squad = team_.squad();
    for (int i = squad.rank(); i < team_.size(); i += squad.size())
      largest = std::fmax(largest, real_part(work_[i]));
    return squad.pool(largest, [](R x, R y) { return std::fmax(x, y); });
  }

  Team team_;
  N* work_;
};

}  // namespace hyla::batch
