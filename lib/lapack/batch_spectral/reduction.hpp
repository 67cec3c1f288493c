// sytd2 and gebd2 by one team. Each reflector costs one pass over the trailing matrix, which applies the
// reflector before it and multiplies by the new one. Between two passes the team's first squad works alone.
#pragma once

#include "lapack/batch/householder.hpp"
#include "lapack/batch_spectral/workspace.hpp"

namespace hyla::batch {

// How many threads may share a row in a pass.
constexpr int most_groups = 8;

template <class N, class Team>
class Reduction {
  using R = RealOf<N>;
  using Block = Strided<N, int>;

 public:
  // The room is the team's fast memory. It holds four vectors, the sums, and so many entries of the matrix.
  HYLA_ANYWHERE Reduction(Team team, const Workspace<R>& space, Index k, N* room, int sums, int entries)
      : team_(team),
        space_(space),
        k_(k),
        earlier_(room),
        latest_(room + space.rows),
        product_(room + 2 * space.rows),
        first_(room + 3 * space.rows),
        sums_(room + 4 * space.rows),
        room_for_matrix_(sums_ + sums),
        room_entries_(entries),
        a_(space.template reflectors_of<N>(k, 0)) {
    if ((is_in_room_ = fits(a_))) a_ = in_room(a_);
  }

  // Takes a scaled copy of the matrix, or of the Hermitian one whose lower triangle is given.
  HYLA_ANYWHERE void load(Strided<N> given) const {
    const auto larger = [](R x, R y) { return y > x || std::isnan(y) ? y : x; };
    const bool is_hermitian = space_.sides == 1;
    R largest = 0;
    team_.visit(0, a_.rows, 0, a_.cols, [&](int i, int j) {
      if (is_hermitian && i < j) return;
      const N entry = is_hermitian && i == j ? N(real_part(given(i, j))) : given(i, j);
      a_(i, j) = entry;
      largest = larger(larger(largest, std::fabs(real_part(entry))), std::fabs(imaginary_part(entry)));
    });
    const auto squad = team_.squad();
    sums_[team_.rank()] = N(largest);
    team_.meet();
    for (int i = squad.rank(); i < team_.size(); i += squad.size())
      largest = larger(largest, real_part(sums_[i]));
    largest = squad.pool(largest, larger);

    const bool is_finite = largest <= std::numeric_limits<R>::max();
    const int exponent = is_finite ? scaled_exponent<R> - exponent_of(largest) : 0;
    team_.visit(0, a_.rows, 0, a_.cols, [&](int i, int j) {
      if (is_hermitian && i < j) return;
      a_(i, j) = is_finite ? times_power_of_two(a_(i, j), exponent) : N(0);
      if (is_hermitian && i > j) a_(j, i) = conjugate(a_(i, j));
    });
    team_.visit(0, a_.rows, [&](int i) {
      earlier_[i] = product_[i] = N(0);
      first_[i] = a_(i, 0);
    });
    if (team_.rank() == 0) space_.notes_of(k_) = {exponent, is_finite ? 1 : 0, 0, 0};
  }

  // The pending update is A -= v w^H + w v^H, where v is the earlier reflector.
  HYLA_ANYWHERE void tridiagonalize() {
    N* const w = product_;
    N tau(0);
    Block b = a_;
    for (int j = 0; j < a_.cols; j++) {
      const N* const v = earlier_;
      const int length = a_.rows - j;
      if (leads()) {
        if (j > 0) finish_hermitian_product(length, tau);
        team_.squad().visit(0, length, [&](int i) {
          const N entry = first_[i] - v[i] * conjugate(w[0]) - w[i] * conjugate(v[0]);
          if (i == 0) space_.diagonals_of(k_)[j] = real_part(entry);
          if (i > 0) latest_[i - 1] = entry;
        });
        if (length > 1) tau = reflect(0, j, length - 1);
      }
      if (length == 1) return;
      const N* const next = latest_;
      pass(
          b = brought_near(corner(b, 1, 1)),
          [&](int i) {
            return [v, w, own_v = v[i + 1], own_w = w[i + 1]](N entry, int c) {
              return entry - own_v * conjugate(w[c + 1]) - own_w * conjugate(v[c + 1]);
            };
          },
          [next](int c) { return next[c]; });
      trade(earlier_, latest_);
    }
  }

  // A reflector from the right is one from the left on the transpose, so the two kinds take turns on a block
  // that is transposed each time. Its pending update is B -= p v^T, where v is the earlier reflector.
  HYLA_ANYWHERE void bidiagonalize() {
    N* const p = product_;
    N tau(0);
    Block b = a_;
    for (int turn = 0;; turn++) {
      if (leads()) {
        team_.squad().visit(0, b.rows, [&](int i) {
          if (turn > 0) p[i] = conjugate(tau) * sum_of(i, b.rows);
          latest_[i] = first_[i] - p[i];
        });
        tau = reflect(turn % 2, turn / 2, b.rows);
      }
      if (turn == 2 * a_.cols - 2) return;
      b = brought_near(corner(b, 0, 1).transposed());
      const N* const next = latest_;
      pass(
          b, [&](int i) { return [p, own = earlier_[i + 1]](N entry, int c) { return entry - own * p[c]; }; },
          [next](int c) { return conjugate(next[c]); });
      trade(earlier_, latest_);
    }
  }

 private:
  HYLA_ANYWHERE bool leads() const { return team_.rank() < team_.squad().size(); }

  HYLA_ANYWHERE static Block corner(Block a, int row, int col) {
    return {&a(row, col), a.rows - row, a.cols - col, a.row_step, a.col_step};
  }

  // An odd pitch keeps rows and columns alike free of bank conflicts.
  HYLA_ANYWHERE Block in_room(Block shape) const {
    return {room_for_matrix_, shape.rows, shape.cols, 1, shape.rows | 1};
  }
  HYLA_ANYWHERE bool fits(Block b) const { return (b.rows | 1) * b.cols <= room_entries_; }

  // Moves the trailing matrix into the room as soon as it fits.
  HYLA_ANYWHERE Block brought_near(Block b) {
    if (is_in_room_ || !fits(b)) return b;
    is_in_room_ = true;
    const Block near = in_room(b);
    team_.visit(0, b.rows, 0, b.cols, [&](int i, int j) { near(i, j) = b(i, j); });
    return near;
  }

  // Updates each entry (i, c) by updater(i)(entry, c), and sums the rows' products with factor(c). A row's
  // columns are dealt out to groups, each of which leaves a sum.
  template <class Updater, class Factor>
  HYLA_ANYWHERE void pass(Block b, Updater updater, Factor factor) {
    // In global memory, neighbouring threads must take neighbouring entries.
    const bool along_rows = !is_in_room_ && b.row_step != 1;
    const int groups =
        along_rows ? most_groups : std::max(1, std::min(team_.size() / b.rows, int(most_groups)));
    groups_ = groups;
    team_.visit(0, b.rows * groups, [&](int task) {
      const int i = along_rows ? task / most_groups : task % b.rows;
      const int group = along_rows ? task % most_groups : task / b.rows;
      const auto updated = updater(i);
      N sum(0);
      const int step = groups * b.col_step;
      N* const entries = &b(i, group);
      loading_ahead((b.cols - group + groups - 1) / groups, [&](int t) { return entries[t * step]; },
                    [&](int t, N entry) {
                      entries[t * step] = entry = updated(entry, group + t * groups);
                      sum = sum + entry * factor(group + t * groups);
                    });
      if (group == 0) first_[i] = entries[0];
      sums_[group * b.rows + i] = sum;
    });
  }

  HYLA_ANYWHERE N sum_of(int i, int rows) const {
    N sum = sums_[i];
    for (int group = 1; group < groups_; group++) sum = sum + sums_[group * rows + i];
    return sum;
  }

  // w = x - (tau x^H v / 2) v, where x = tau A v.
  HYLA_ANYWHERE void finish_hermitian_product(int length, N tau) const {
    const auto squad = team_.squad();
    N dot(0);
    squad.visit(0, length, [&](int i) {
      product_[i] = tau * sum_of(i, length);
      dot = dot + conjugate(product_[i]) * earlier_[i];
    });
    const N weight = tau * squad.pool(dot, [](N x, N y) { return x + y; }) * R(0.5);
    squad.visit(0, length, [&](int i) { product_[i] = product_[i] - weight * earlier_[i]; });
  }

  // Turns the latest vector into the side's j-th reflector, stores it, and returns its tau.
  HYLA_ANYWHERE N reflect(int side, int j, int length) const {
    const auto squad = team_.squad();
    const Householder<N> made = householder(
        latest_[0],
        [&](auto each) {
          for (int i = 1 + squad.rank(); i < length; i += squad.size()) each(latest_[i]);
        },
        [&](R value, auto combine) { return squad.pool(value, combine); });
    const int first_row = space_.first_row(side);
    N* const stored = &space_.template reflectors_of<N>(k_, side)(j + first_row, j);
    squad.visit(0, length,
                [&](int i) { stored[i] = latest_[i] = i == 0 ? N(1) : made.entry_for(latest_[i]); });
    if (squad.rank() == 0) {
      space_.template taus_of<N>(k_, side)[j] = made.tau;
      space_.diagonals_of(k_)[first_row * space_.order + j] = real_part(made.beta);
    }
    return made.tau;
  }

  Team team_;
  const Workspace<R>& space_;
  Index k_;
  N* earlier_;
  N* latest_;
  N* product_;
  N* first_;  // the trailing matrix's first column
  N* sums_;
  N* room_for_matrix_;
  int room_entries_;
  Block a_;
  bool is_in_room_ = false;
  int groups_ = 1;
};

}  // namespace hyla::batch
