// The sequential part of the QR leaf kernel. One block, with the Gram matrix and the top tile in registers,
// decides what the next sweep does. leaf.cu explains the method.
#pragma once

#include <limits>

#include "lapack/qr/cuda/leaf_state.cuh"

namespace hyla::cuda {

template <class N, int Order>
class LeafPlanner {
  using R = RealOf<N>;

  // A reflector from the Gram matrix errs by at most about this many times as much as one from its column.
  static constexpr R most_growth = 4;
  // Larger than the Gram matrix's error, relative to its diagonal.
  static constexpr R shift = 8 * Order * std::numeric_limits<R>::epsilon();
  // Each preconditioning gains 1 / sqrt(shift) in the condition number. These are enough for 1 / epsilon,
  // with two to spare.
  static constexpr int most_preconditionings = sizeof(R) == 4 ? 6 : 5;
  // With a column's largest entry within 2 to plus or minus this, its squares and their sums are safe.
  static constexpr int safe_exponent = sizeof(R) == 4 ? 30 : 300;

 public:
  __device__ LeafPlanner(const LeafProblem<N, Order>& problem, LeafShared<N, Order>& shared, bool first_pass)
      : p_(problem), state_(*problem.state), shared_(shared) {
    if (first_pass) return;
    first_ = state_.sweep.reflects ? state_.sweep.last : state_.sweep.first;
    preconditionings_left_ = state_.preconditionings_left;
    transformed_ = state_.transformed;
  }

  // Returns whether the sweep will finish the leaf.
  __device__ bool run() {
    Cells<N, Order> gram = load_gram();
    Load<N, Order> top_load;
    top_load.start(p_.a, 0, 0, {.rows = p_.a.rows, .cols = p_.a.cols, .first_col = first_});
    const int exponent = survey_columns();
    const bool extreme = __syncthreads_or(exponent != 0) != 0;
    if (extreme) return plan_scaling(exponent), false;

    top_load.put(p_.a, shared_.tile);
    note_norms(gram);
    Cells<N, Order> top = shared_.tile.cells();
    const int last = reflect(gram, top);
    const int live = p_.a.cols - first_;
    if (4 * (last - first_) < live && live >= tile_side && preconditionings_left_ > 0) {
      return plan_preconditioning(), false;
    }
    plan_reflection(gram, top, last);
    return last == p_.a.cols;
  }

 private:
  __device__ static int thread() { return int(threadIdx.x); }
  __device__ bool is_live(int col) const { return col >= first_ && col < p_.a.cols; }

  __device__ Cells<N, Order> load_gram() const {
    Cells<N, Order> gram;
    const bool added = p_.adders() > 0;
    for (int share = 0; share < (added ? 1 : p_.shares); share++) {
      const StoredCells<N, Order>& from = added ? state_.gram : state_.partial[share];
      for_each_upper_cell<Order>([&](int a, int b) {
        const bool live = cell_row(a) >= first_ && cell_col(b) >= first_;
        gram.at[a][b] = minus(gram.at[a][b], load_if(live, &from[upper_cell(a, b)][thread()]));
      });
    }
    return gram;
  }

  // A thread looks at one column. Returns the exponent that it must be scaled by.
  __device__ int survey_columns() {
    if (thread() >= Order) return 0;
    const unsigned below = p_.counters->below[thread()];
    const unsigned key = max(below, p_.counters->top[thread()]);
    p_.counters->below[thread()] = p_.counters->top[thread()] = 0;
    reaches_below_ = is_live(thread()) && below != 0;
    const int exponent = exponent_of_key<R>(key);
    const bool finite = exponent < std::numeric_limits<R>::max_exponent;
    if (!is_live(thread()) || key == 0 || !finite || abs(exponent) <= safe_exponent) return 0;
    // The factor and its inverse must both be normal numbers.
    constexpr int most = std::numeric_limits<R>::max_exponent - 8;
    return -max(-most, min(exponent, most));
  }

  // Ends with a barrier.
  __device__ void note_norms(const Cells<N, Order>& gram) {
    if (thread_row() == thread_col()) {
#pragma unroll
      for (int a = 0; a < stages<Order>; a++) {
        shared_.square[cell_row(a)] = real_part(gram.at[a][a]);
        shared_.norm[cell_row(a)] = sqrt(real_part(gram.at[a][a]));
      }
    }
    __syncthreads();
  }

  // Takes Householder steps for as long as they are accurate, and returns the column at which it stopped.
  //
  // The Gram matrix gives each step's norm and products, and loses that step's row of R. Left of its
  // diagonal, row c gathers the multiples of the original columns that have been taken out of column c, each
  // times that column's norm. Their size against the norm that is left is the growth of the rounding errors.
  __device__ int reflect(Cells<N, Order>& gram, Cells<N, Order>& top) {
    return for_each_step<Order>(first_, p_.a.cols, [&](auto stage, int j) {
      N* gram_row = shared_.gram.row[j & 1];
      N* top_row = shared_.top_row[j & 1];
      N* top_col = shared_.top_col[j & 1];
      bool below_diagonal = reaches_below_ && thread() <= j;
      if (thread_row() == j % tile_side) {
#pragma unroll
        for (int b = 0; b < stages<Order>; b++) {
          gram_row[cell_col(b)] = gram.at[stage][b];
          if (b >= stage) top_row[cell_col(b)] = top.at[stage][b];
        }
      }
      if (thread_col() == j % tile_side) {
#pragma unroll
        for (int a = stage; a < stages<Order>; a++) {
          top_col[cell_row(a)] = top.at[a][stage];
          below_diagonal |= cell_row(a) > j && !is_zero(top.at[a][stage]);
        }
      }
      below_diagonal = __syncthreads_or(below_diagonal) != 0;

      const R square = real_part(gram_row[j]);
      const N alpha = top_row[j];
      // As in LAPACK, a column that is finished already gets tau = 0. Its row then just leaves the Gram
      // matrix.
      const bool trivial = (!below_diagonal && imaginary_part(alpha) == 0) || shared_.square[j] == 0;
      const R inverse_beta = trivial ? 0 : -copysign(inverse_root(square), real_part(alpha));
      const N to_v = trivial ? N{} : safe_inverse(minus(alpha, from_real<N>(square * inverse_beta)));
      const R growth = shared_.square[j] + size_of_multiples<stage>(gram_row, j);

      N r[stages<Order>];
      N y[stages<Order>];
#pragma unroll
      for (int b = 0; b < stages<Order>; b++) {
        const int col = cell_col(b);
        r[b] = scaled(b == stage && col == j ? from_real<N>(shared_.norm[j]) : gram_row[col], inverse_beta);
        if (b < stage) continue;
        if (trivial && col > j) r[b] = top_row[col];
        y[b] = minus(top_row[col], r[b]);
      }
      N r_of_row[stages<Order>];
      N v[stages<Order>];
#pragma unroll
      for (int a = stage; a < stages<Order>; a++) {
        r_of_row[a] = conjugate(trivial ? top_row[cell_row(a)] : scaled(gram_row[cell_row(a)], inverse_beta));
        v[a] = times(top_col[cell_row(a)], to_v);
      }
      if (!trivial && growth > most_growth * square) return false;

      for_each_cell<Order>([&](int a, int b) {
        if (a < stage || (a == stage && cell_row(a) <= j)) return;
        N& entry = gram.at[a][b];
        if (b == stage && cell_col(b) == j) entry = N{};
        if (b <= stage || b >= a) entry = minus_product(entry, r_of_row[a], r[b]);
        if (b >= stage) top.at[a][b] = minus_product(top.at[a][b], v[a], y[b]);
      });
      if (thread() == 0) {
        shared_.gram.pivot[j] = square;
        shared_.alpha[j] = alpha;
        shared_.trivial[j] = trivial;
      }
      return true;
    });
  }

  // The sum of the squares of a row's first j entries, the same in every thread.
  template <int Stage>
  __device__ static R size_of_multiples(const N* row, int j) {
    R sum = 0;
#pragma unroll
    for (int a = 0; a <= Stage; a++)
      sum += a < Stage || cell_row(a) < j ? square_magnitude(row[cell_row(a)]) : 0;
#pragma unroll
    for (int distance = tile_side / 2; distance > 0; distance /= 2)
      sum += __shfl_xor_sync(all_lanes, sum, distance);
    return sum;
  }

  __device__ void plan_reflection(Cells<N, Order>& gram, const Cells<N, Order>& top, int last) {
    N* factor = shared_.sweep.elimination.factor;
    __syncthreads();
    if (const int j = thread(); j < Order) {
      factor[j] = from_real<N>(1);
      if (j >= first_ && j < last) {
        const N alpha = shared_.alpha[j];
        const bool trivial = shared_.trivial[j];
        const R beta = trivial ? real_part(alpha) : -copysign(sqrt(shared_.gram.pivot[j]), real_part(alpha));
        const N gap = minus(alpha, from_real<N>(beta));
        const N tau = trivial ? N{} : scaled(gap, -1 / beta);
        p_.tau(j, 0) = p_.conjugate_tau ? conjugate(tau) : tau;
        factor[j] = trivial ? N{} : safe_inverse(gap);
        shared_.beta[j] = beta;
      }
      state_.sweep.elimination.factor[j] = factor[j];
    }
    __syncthreads();
    Cells<N, Order>& r = gram;
    for_each_upper_cell<Order>([&](int a, int b) {
      const int row = cell_row(a);
      N entry{};
      if (row >= first_ && row < last && row <= cell_col(b)) {
        entry = shared_.trivial[row] ? top.at[a][b] : scaled(gram.at[a][b], reciprocal(shared_.beta[row]));
        if (row == cell_col(b)) entry = from_real<N>(shared_.beta[row]);
      }
      state_.sweep.elimination.multiples.mine(a, b) = times(minus(top.at[a][b], entry), factor[row]);
      r.at[a][b] = entry;
    });
    undo_transformations(r);
    store_cells(r, shared_.tile, p_.r, p_.above.rows, 0,
                {.rows = last, .cols = p_.a.cols, .first_row = first_, .upper = true});
    publish(last, true);
  }

  // The columns are divided by the Cholesky factor of their shifted Gram matrix.
  __device__ void plan_preconditioning() {
    Cells<N, Order> s = load_gram();
    if (thread_row() == thread_col()) {
#pragma unroll
      for (int a = 0; a < stages<Order>; a++) {
        const R square = real_part(s.at[a][a]);
        s.at[a][a] = from_real<N>(square == 0 ? 1 : square + shift * square);
      }
    }
    __syncthreads();
    eliminate_hermitian(0, Order, s, shared_.gram);
    const R* pivots = shared_.gram.pivot;
    if (__syncthreads_or(thread() < Order && !(pivots[thread()] > shift / 4 * shared_.square[thread()])) !=
        0) {
      preconditionings_left_ = 0;
      return plan_scaling(0);
    }
    if (thread() < Order)
      state_.sweep.elimination.factor[thread()] = from_real<N>(1 / sqrt(pivots[thread()]));
    for_each_upper_cell<Order>([&](int a, int b) {
      const R pivot = pivots[cell_row(a)];
      N& entry = s.at[a][b];
      if (cell_row(a) >= cell_col(b)) entry = from_real<N>(cell_row(a) == cell_col(b) ? pivot : 0);
      state_.sweep.elimination.multiples.mine(a, b) = scaled(entry, 1 / pivot);
      entry = scaled(entry, 1 / sqrt(pivot));
    });
    preconditionings_left_--;
    remember_transformation(s);
    publish(p_.a.cols, false);
  }

  __device__ void plan_scaling(int exponent) {
    if (thread() < Order) {
      state_.sweep.elimination.factor[thread()] = from_real<N>(ldexp(R{1}, exponent));
      shared_.norm[thread()] = ldexp(R{1}, -exponent);
    }
    __syncthreads();
    Cells<N, Order> inverse;
#pragma unroll
    for (int a = 0; a < stages<Order>; a++) {
      if (thread_row() == thread_col()) inverse.at[a][a] = from_real<N>(shared_.norm[cell_row(a)]);
    }
    remember_transformation(inverse);
    publish(first_, false);
  }

  // The columns in memory are about to be divided by the upper triangle u.
  __device__ void remember_transformation(Cells<N, Order>& u) {
    undo_transformations(u);
    for_each_upper_cell<Order>([&](int a, int b) { state_.undo[upper_cell(a, b)][thread()] = u.at[a][b]; });
    transformed_ = true;
  }

  // u = u undo, for an upper triangle u.
  __device__ void undo_transformations(Cells<N, Order>& u) {
    if (!transformed_) return;
    PackedUpper<N, Order>& left = shared_.sweep.elimination.multiples;
    __syncthreads();
    for_each_upper_cell<Order>([&](int a, int b) {
      left.mine(a, b) = minus(N{}, u.at[a][b]);
      shared_.tile(cell_row(a), cell_col(b)) = state_.undo[upper_cell(a, b)][thread()];
      u.at[a][b] = N{};
    });
    __syncthreads();
    for_each_step<Order>(first_, p_.a.cols, [&](auto stage, int k) {
      for_each_upper_cell<Order>([&](int a, int b) {
        if (a > stage || b < stage) return;
        u.at[a][b] = minus_product(u.at[a][b], left.at[upper_cell(a, stage)][thread_row()][k % tile_side],
                                   shared_.tile(k, cell_col(b)));
      });
      return true;
    });
  }

  __device__ void publish(int last, bool reflects) const {
    if (thread() != 0) return;
    state_.sweep.first = first_;
    state_.sweep.last = last;
    state_.sweep.reflects = reflects;
    state_.preconditionings_left = preconditionings_left_;
    state_.transformed = transformed_;
  }

  const LeafProblem<N, Order>& p_;
  LeafState<N, Order>& state_;
  LeafShared<N, Order>& shared_;
  int first_ = 0;  // the columns before it are finished
  int preconditionings_left_ = most_preconditionings;
  bool transformed_ = false;
  bool reaches_below_ = false;  // this thread's column is not zero below the top tile
};

}  // namespace hyla::cuda
