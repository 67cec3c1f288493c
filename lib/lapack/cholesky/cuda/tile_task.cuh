// One tile of a Cholesky factorization, in the form U^H U.
//
// A block owns one tile from start to end: it subtracts the products of the tiles above it as they become
// final, and then factors its tile, or divides it by the one on the diagonal. So the next diagonal tile
// starts as soon as its own column is ready, while the rest of the row is still at work.
#pragma once

#include "runtime/cuda/kernel/tickets.cuh"
#include "runtime/cuda/kernel/tile_products.cuh"

namespace hyla::cuda {

template <class N>
constexpr bool in_double = std::is_same_v<N, double> || std::is_same_v<N, Complex<double>>;

struct CholeskyCounters {
  Tickets tickets;
  // For each column of tiles, how many of them are final.
  unsigned progress[(counter_bytes - sizeof(Tickets)) / sizeof(unsigned)];
};

template <class N>
struct CholeskyProblem {
  static constexpr int order = tile_order<N>;

  Strided<const N> pending;
  Strided<N> a;
  Int first;
  Int* info;
  CholeskyCounters* counters;
  bool on_tensor_cores;

  // The square and what lies right of it are tiled apart.
  __host__ __device__ int tile_rows() const { return (a.rows + order - 1) / order; }
  __host__ __device__ int tile_cols() const { return tile_rows() + (a.cols - a.rows + order - 1) / order; }

  __device__ int start_of(int tile) const {
    return tile < tile_rows() ? tile * order : a.rows + (tile - tile_rows()) * order;
  }
  __device__ int size_of(int tile) const {
    return min(order, (tile < tile_rows() ? a.rows : a.cols) - start_of(tile));
  }
};

template <class N>
struct CholeskyShared {
  Tile<N> tile;
  Elimination<N> elimination;
  PivotRows<N> pivots;
  // Only the tensor cores need this, and it is allocated only for them: other cards may lack the room.
  Tile<N> second;

  static int bytes(const Card& card) {
    return card.double_tensor_cores && in_double<N> ? sizeof(CholeskyShared)
                                                    : offsetof(CholeskyShared, second);
  }
};

// `Alone` means that one block has the whole matrix. It then takes the tiles in order, and needs no counters.
template <class N, bool Alone = false>
class TileTask {
  static constexpr int order = tile_order<N>;
  using R = RealOf<N>;

 public:
  __device__ TileTask(const CholeskyProblem<N>& problem, CholeskyShared<N>& shared, int ticket)
      : p_(problem), shared_(shared) {
    for (; ticket >= p_.tile_cols() - i_; i_++) ticket -= p_.tile_cols() - i_;
    j_ = i_ + ticket;
  }

  __device__ void run() {
    const Window own{.rows = p_.size_of(i_), .cols = p_.size_of(j_), .upper = i_ == j_};
    load_tile(p_.a, p_.start_of(i_), p_.start_of(j_), own, shared_.tile);
    sum_ = shared_.tile.cells();
    subtract_rows_above();
    i_ == j_ ? factor() : divide();
    store_cells(sum_, shared_.tile, p_.a, p_.start_of(i_), p_.start_of(j_), own);
    Alone ? __syncthreads() : Tickets::advance(&p_.counters->progress[j_]);
  }

 private:
  // Waits until `count` tiles of the column are final. `known` saves looking again.
  __device__ void await(int col, int count, int& known) const {
    if (known >= count) return;
    known = Alone ? p_.tile_rows() : int(Tickets::await(&p_.counters->progress[col], count));
  }

  // Starts to load row k of the tiles above this one. The rows of `pending` come first, and have negative k.
  __device__ void start_loads(int k) {
    await(i_, k + 1, final_in_i_);
    if (i_ != j_) await(j_, k + 1, final_in_j_);
    Strided<const N> from = p_.pending;
    if (k >= 0) from = {p_.a.data, p_.a.rows, p_.a.cols, p_.a.row_step, p_.a.col_step};
    const int row = (k >= 0 ? k : -1 - k) * order;
    x_.start(from, row, p_.start_of(i_), {from.rows - row, p_.size_of(i_)});
    if (i_ != j_) y_.start(from, row, p_.start_of(j_), {from.rows - row, p_.size_of(j_)});
  }

  // Two operands share the tile, half of their rows at a time.
  __device__ void put_halves(int half) {
    constexpr int depth = order / 2;
    const auto put = [&](const Load<N>& load, int to) {
      load.for_each(p_.a, [&](int row, int col, N value) {
        if (row / depth == half) shared_.tile(to + row % depth, col) = value;
      });
    };
    __syncthreads();
    put(x_, 0);
    put(y_, depth);
    __syncthreads();
  }

  // Calls step(prefetch) with each row of tiles in x_ and y_. prefetch() starts the next loads, unless they
  // would have to be waited for.
  template <class Step>
  __device__ void for_each_row_above(Step step) {
    bool loading = false;
    for (int k = -((p_.pending.rows + order - 1) / order); k < i_; k++) {
      if (!loading) start_loads(k);
      step([&] {
        loading = k + 1 < min(i_, i_ == j_ ? final_in_i_ : min(final_in_i_, final_in_j_));
        if (loading) start_loads(k + 1);
      });
    }
  }

  __device__ void subtract_rows_above() {
#if __CUDA_ARCH__ >= 800
    if constexpr (in_double<N>) {
      if (p_.on_tensor_cores) return subtract_on_tensor_cores();
    }
#endif
    for_each_row_above([&](auto prefetch) {
      if (i_ == j_) {
        __syncthreads();
        x_.put(p_.a, shared_.tile);
        __syncthreads();
      } else {
        put_halves(0);
        subtract_products<order / 2, false>(shared_.tile, 0, order / 2, sum_);
        put_halves(1);
      }
      prefetch();
      i_ == j_ ? subtract_products<order, true>(shared_.tile, 0, 0, sum_)
               : subtract_products<order / 2, false>(shared_.tile, 0, order / 2, sum_);
    });
  }

  __device__ void subtract_on_tensor_cores() {
    if (i_ == 0 && p_.pending.rows == 0) return;
    TileProducts<N> products;
    for_each_row_above([&](auto prefetch) {
      __syncthreads();
      x_.put(p_.a, shared_.tile);
      if (i_ != j_) y_.put(p_.a, shared_.second);
      __syncthreads();
      prefetch();
      products.add(shared_.tile, i_ == j_ ? shared_.tile : shared_.second, i_ == j_);
    });
    products.subtract_from(sum_, shared_.tile);
  }

  // A pivot that is not positive stays on the diagonal, as in LAPACK, and its row becomes 0.
  __device__ void factor() {
    const int size = p_.size_of(i_);
    eliminate_hermitian(0, size, sum_, shared_.pivots);
    const R* pivots = shared_.pivots.pivot;
    R root[stages<order>];
    R inverse[stages<order>];
#pragma unroll
    for (int a = 0; a < stages<order>; a++) {
      const R pivot = cell_row(a) < size ? pivots[cell_row(a)] : 1;
      root[a] = pivot > 0 ? sqrt(pivot) : pivot;
      inverse[a] = pivot > 0 ? safe_inverse(root[a]) : 0;
    }
    for_each_upper_cell<order>([&](int a, int b) {
      sum_.at[a][b] = cell_row(a) == cell_col(b) ? from_real<N>(root[a]) : scaled(sum_.at[a][b], inverse[a]);
    });
    const int mine = int(threadIdx.x);
    if (__syncthreads_or(mine < size && !(pivots[mine] > 0)) == 0 || mine != 0 || *p_.info != 0) return;
    int failed = 0;
    while (pivots[failed] > 0) failed++;
    *p_.info = p_.first + p_.start_of(i_) + failed;
  }

  __device__ void divide() {
    const int size = p_.size_of(i_);
    await(i_, i_ + 1, final_in_i_);
    load_tile(p_.a, p_.start_of(i_), p_.start_of(i_), {.rows = size, .cols = size, .upper = true},
              shared_.tile);
    R inverse[stages<order>];
#pragma unroll
    for (int a = 0; a < stages<order>; a++) {
      inverse[a] = fmax(safe_inverse(real_part(shared_.tile(cell_row(a), cell_row(a)))), R{0});
      if (thread_col() == 0) shared_.elimination.factor[cell_row(a)] = from_real<N>(inverse[a]);
    }
    for_each_upper_cell<order>([&](int a, int b) {
      shared_.elimination.multiples.mine(a, b) =
          scaled(conjugate(shared_.tile(cell_row(a), cell_col(b))), inverse[a]);
    });
    __syncthreads();
    shared_.elimination.apply(0, size, sum_);
  }

  const CholeskyProblem<N>& p_;
  CholeskyShared<N>& shared_;
  int i_ = 0;
  int j_ = 0;
  int final_in_i_ = 0;
  int final_in_j_ = 0;
  Cells<N> sum_;
  Load<N> x_;
  Load<N> y_;
};

}  // namespace hyla::cuda
