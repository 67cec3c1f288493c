// The QR iteration on a real tridiagonal or bidiagonal matrix in a team's fast memory. The team, which lies
// within one warp, looks for the next block together. One of its threads then sweeps.
#pragma once

#include "lapack/batch_spectral/sweeps.hpp"

namespace hyla::batch {

template <class R, class Team>
class Iteration {
 public:
  // `diagonals` holds the diagonal and then the entries beside it. The matrix is bidiagonal if it has two
  // sides.
  HYLA_ANYWHERE Iteration(Team team, R* diagonals, int order, int sides)
      : team_(team),
        d_(diagonals),
        e_(diagonals + order),
        order_(order),
        sides_(sides),
        end_(order - 1),
        sweeps_left_(30 * order + 200) {}

  // Runs the next sweep, and leaves its rotations, with those of the two sides in turn. Its length is 0 if
  // there is none.
  HYLA_ANYWHERE Sweep advance(Rotation<R>* rotations) {
    Sweep sweep = next_block();
    while (sweep.length > 0 && sides_ == 2 && !is_trusted(top_) && splits(sweep)) sweep = next_block();
    if (sweep.length == 0 || sweeps_left_ == 0) return {};
    sweeps_left_--;
    team_.meet();
    if (team_.rank() == 0) run(sweep, rotations);
    team_.meet();
    return sweep;
  }

  HYLA_ANYWHERE bool has_converged() const { return end_ == 0; }

 private:
  static constexpr R roundoff = std::numeric_limits<R>::epsilon() / 2;
  // A bidiagonal's shift is only good to a few roundings, so it cannot part values that are closer.
  static constexpr R bidiagonal_tolerance = 16 * roundoff;

  HYLA_ANYWHERE void run(Sweep sweep, Rotation<R>* rotations) const {
    const Chase<R> block(d_, e_, sweep);
    if (sides_ == 1) return sweep_tridiagonal(block, [=](int i, Rotation<R> turn) { rotations[i] = turn; });
    // An upward sweep works on the transpose.
    const int of_right = sweep.step > 0 ? 1 : 0;
    const auto note = [=](int i, Rotation<R> right, Rotation<R> left) {
      rotations[2 * i + of_right] = right;
      rotations[2 * i + 1 - of_right] = left;
    };
    is_trusted(top_) ? sweep_bidiagonal(block, note) : sweep_bidiagonal_unshifted(block, note);
  }

  // Whether the entry belongs to a bidiagonal block that is so well conditioned that shifts do it no harm.
  HYLA_ANYWHERE bool is_trusted(int i) const { return i >= trusted_from_; }

  HYLA_ANYWHERE bool is_negligible(int i) const {
    if (sides_ == 2) {
      const R neighbour = is_trusted(i) ? std::min(std::fabs(d_[i]), std::fabs(d_[i + 1])) : 0;
      return std::fabs(e_[i]) <= bidiagonal_tolerance * neighbour + std::numeric_limits<R>::min() / roundoff;
    }
    // In a steeply graded matrix the bulge can underflow, and only absolute accuracy is then to be had.
    constexpr int most_fruitless = 30;
    if (fruitless_ > most_fruitless && i >= top_ &&
        std::fabs(e_[i]) < std::ldexp(roundoff, scaled_exponent<R>))
      return true;
    const R square = e_[i] * e_[i];
    if (square >= std::numeric_limits<R>::min() || e_[i] == 0)
      return square <= std::fabs(roundoff * d_[i] * (roundoff * d_[i + 1]));
    // A whole block may be this small, beside a huge one.
    return std::fabs(e_[i]) <= roundoff * std::sqrt(std::fabs(d_[i])) * std::sqrt(std::fabs(d_[i + 1])) +
                                   std::numeric_limits<R>::min() / roundoff;
  }

  // The last block that has no zero beside its diagonal.
  HYLA_ANYWHERE Sweep next_block() {
    const auto later = [](R x, R y) { return std::max(x, y); };
    R end = 0;
    team_.visit(0, end_, [&](int i) {
      if (is_negligible(i)) e_[i] = 0;
      if (e_[i] != 0) end = R(i + 1);
    });
    const int before = std::exchange(end_, int(team_.pool(end, later)));
    R top = 0;
    team_.visit(0, end_, [&](int i) { top = e_[i] == 0 ? R(i + 1) : top; });
    const int top_before = std::exchange(top_, int(team_.pool(top, later)));
    fruitless_ = end_ == before && top_ == top_before ? fruitless_ + 1 : 0;
    // A new block is swept from its larger end, and its parts keep that direction.
    if (top_ < directed_from_) {
      directed_from_ = top_;
      downward_ = std::fabs(d_[top_]) >= std::fabs(d_[end_]);
    }
    return {downward_ ? top_ : end_, downward_ ? 1 : -1, end_ - top_};
  }

  // Demmel and Kahan's recurrence, which finds the entries whose loss changes no singular value by more than
  // rounding, and estimates the least value. Returns whether it has set any to zero.
  HYLA_ANYWHERE bool splits(Sweep sweep) {
    const Chase<R> b(d_, e_, sweep);
    int negligible =
        std::fabs(b.e(b.last - 1)) <= bidiagonal_tolerance * std::fabs(b.d(b.last)) ? b.last - 1 : -1;
    R bound = std::fabs(b.d(0));
    R least = bound;
    R largest = bound;
    for (int i = 0; i < b.last && negligible < 0; i++) {
      const R beside = std::fabs(b.e(i));
      const R next = std::fabs(b.d(i + 1));
      if (beside <= bidiagonal_tolerance * bound) negligible = i;
      bound = next * (bound / (bound + beside));
      least = std::min(least, bound);
      largest = std::max(largest, std::max(beside, next));
    }
    team_.meet();
    if (negligible >= 0 && team_.rank() == 0) b.e(negligible) = 0;
    if (negligible < 0 && least * R(100 * order_) > largest) trusted_from_ = top_;
    return negligible >= 0;
  }

  Team team_;
  R* d_;
  R* e_;
  int order_;
  int sides_;
  // The present block's first and last row. All below it has converged.
  int top_ = 0;
  int end_;
  int sweeps_left_;
  int fruitless_ = 0;
  int trusted_from_ = std::numeric_limits<int>::max();
  int directed_from_ = std::numeric_limits<int>::max();
  bool downward_ = true;
};

}  // namespace hyla::batch
