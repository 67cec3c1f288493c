// Householder QR of a leaf (see qr/leaf.hpp) of any height, in one launch and as a rule in two sweeps over
// its rows.
//
// A Householder step needs the rows below the top tile only for their inner products. So a first sweep forms
// the Gram matrix, one block (the planner) takes the steps on that and the top tile, and a second sweep
// applies them to every row by substitution. That is as accurate as the textbook's way only while the columns
// are far from dependent, so the planner measures the growth of its errors and stops before it counts. The
// sweep then forms the Gram matrix of what is left, and the planner goes on from there: at worst a column at
// a time, which is the textbook's way.
//
// Where that would take many passes, sweeps first divide the columns by the Cholesky factor of their shifted
// Gram matrix (Fukaya, Kannan, Nakatsukasa, Yamamoto and Yanagisawa, 2020). A triangle on the right changes
// R, which is put right at the end, but not the reflectors. Extreme columns are scaled in the same way.
//
// A pass is a sequence of tasks, which the blocks draw as tickets: the shares of the sweep, the adders of
// their Gram matrices, and the planner. A share is a range of rows, which its block takes tile by tile. A
// thread owns every 16th row of every 16th column of a tile.
#include "lapack/qr/cuda/leaf_planner.cuh"
#include "lapack/qr/leaf.hpp"

namespace hyla::cuda {
namespace {

// One block's share of a sweep.
template <class N, int Order>
class Share {
  static constexpr int threads_per_column = tile_threads / Order;

 public:
  __device__ Share(const LeafProblem<N, Order>& problem, LeafShared<N, Order>& shared)
      : p_(problem), shared_(shared) {}

  __device__ void run(int share, bool planned, bool closing) {
    const Index tiles = divide_up(p_.a.rows, Order);
    const auto begin = int(tiles * share / p_.shares);
    const auto end = int(tiles * (share + 1) / p_.shares);
    if (planned) {
      start_copy_of_sweep();
      first_col_ = p_.state->sweep.first;
    }
    Load<N, Order> load;
    load.start(p_.a, Index(begin) * Order, 0, window(begin));
    Cells<N, Order> gram;
    unsigned largest_below = 0;
    await_copy_groups<0>();
    for (int tile = begin; tile < end; tile++) {
      __syncthreads();
      load.put(p_.a, shared_.tile);
      __syncthreads();
      if (tile + 1 < end) load.start(p_.a, Index(tile + 1) * Order, 0, window(tile + 1));
      if (planned) transform(tile);
      if (closing) continue;
      // Summed tile by tile, so that the rounding errors of a tall share stay small.
      Cells<N, Order> of_tile;
      subtract_products<Order, true>(shared_.tile, 0, 0, of_tile);
      for_each_upper_cell<Order>(
          [&](int a, int b) { gram.at[a][b] = plus(gram.at[a][b], of_tile.at[a][b]); });
      const unsigned largest = largest_key();
      tile == 0 ? report(largest, p_.counters->top) : void(largest_below = max(largest_below, largest));
    }
    if (closing) return;
    report(largest_below, p_.counters->below);
    for_each_upper_cell<Order>(
        [&](int a, int b) { p_.state->partial[share][upper_cell(a, b)][threadIdx.x] = gram.at[a][b]; });
  }

 private:
  __device__ Window window(int tile) const {
    return {.rows = p_.a.rows - tile * Order, .cols = p_.a.cols, .first_col = first_col_};
  }

  __device__ void start_copy_of_sweep() {
    using Piece = Complex<double>;
    const auto* from = reinterpret_cast<const Piece*>(&p_.state->sweep);
    auto* to = reinterpret_cast<Piece*>(&shared_.sweep);
    for (int i = int(threadIdx.x); i < int(sizeof(Sweep<N, Order>) / sizeof(Piece)); i += tile_threads)
      start_copy_if(true, from + i, to + i);
    end_copy_group();
  }

  // The elimination works on the tile's transpose.
  __device__ void transform(int tile) {
    const Sweep<N, Order>& sweep = shared_.sweep;
    Cells<N, Order> x;
    for_each_cell<Order>([&](int a, int b) { x.at[a][b] = shared_.tile(cell_col(b), cell_row(a)); });
    sweep.elimination.apply(sweep.first, sweep.last, x);
    const int rows_of_r = tile == 0 && sweep.reflects ? sweep.last : 0;
    for_each_cell<Order>([&](int a, int b) {
      const int row = cell_col(b);
      const int col = cell_row(a);
      shared_.tile(row, col) = row < rows_of_r && row <= col ? from_real<N>(row == col ? 1 : 0) : x.at[a][b];
    });
    __syncthreads();
    store_tile(shared_.tile, p_.a, Index(tile) * Order, 0, window(tile));
  }

  // The largest magnitude_key in this thread's piece of a column.
  __device__ unsigned largest_key() const {
    unsigned largest = 0;
#pragma unroll
    for (int row = 0; row < Order; row += threads_per_column * Run<N>::length) {
      const Run<N> run = shared_.tile.run(row + int(threadIdx.x) % threads_per_column * Run<N>::length,
                                          int(threadIdx.x) / threads_per_column);
#pragma unroll
      for (int n = 0; n < Run<N>::length; n++) largest = max(largest, magnitude_key(run.at[n]));
    }
    return largest;
  }

  __device__ static void report(unsigned key, unsigned* of_columns) {
#pragma unroll
    for (int distance = 1; distance < threads_per_column; distance *= 2)
      key = max(key, __shfl_xor_sync(all_lanes, key, distance));
    if (threadIdx.x % threads_per_column == 0) atomicMax(&of_columns[threadIdx.x / threads_per_column], key);
  }

  const LeafProblem<N, Order>& p_;
  LeafShared<N, Order>& shared_;
  int first_col_ = 0;
};

// Adds up the shares' Gram matrices in a fixed order, so that a call gives the same bits every time.
template <class N, int Order>
__device__ void add_partials(const LeafProblem<N, Order>& p, int cell) {
  constexpr int together = 256 / sizeof(N);
  N sum{};
  for (int first = 0; first < p.shares; first += together) {
    N terms[together];
#pragma unroll
    for (int n = 0; n < together; n++)
      terms[n] = load_if(first + n < p.shares, &p.state->partial[0][cell][threadIdx.x] +
                                                   (first + n) * upper_cells<Order> * tile_threads);
#pragma unroll
    for (int n = together - 1; n > 0; n--) terms[(n - 1) / 2] = plus(terms[(n - 1) / 2], terms[n]);
    sum = plus(sum, terms[0]);
  }
  p.state->gram[cell][threadIdx.x] = sum;
}

// The rows above the diagonal are R's already.
template <class N, int Order>
__device__ void move_rows_above(const LeafProblem<N, Order>& p, int row, Tile<N, Order>& tile) {
  const Window window{p.above.rows - row, p.above.cols};
  load_tile(p.above, row, 0, window, tile);
  store_tile(tile, p.r, row, 0, window);
  store_cells(Cells<N, Order>{}, tile, p.above, row, 0, window);
}

template <class N, int Order>
__global__ __launch_bounds__(tile_threads, 1) void reflectors_kernel(const LeafProblem<N, Order> p) {
  auto& shared = dynamic_shared<LeafShared<N, Order>>();
  await_previous_kernel();
  if (int(blockIdx.x) >= p.shares)
    return move_rows_above(p, (int(blockIdx.x) - p.shares) * Order, shared.tile);

  LeafCounters& counters = *p.counters;
  const int planner = p.shares + p.adders();
  for (;;) {
    const auto ticket = int(counters.tickets.draw());
    const int task = ticket % (planner + 1);
    const int pass_start = ticket - task;
    const int phase_start = pass_start + (task < p.shares ? 0 : (task < planner ? p.shares : planner));
    const unsigned done = phase_start > 0 ? Tickets::await(&counters.done, phase_start) : 0;
    const bool closing = done >= LeafCounters::closing;
    if (closing && ticket >= int(done - LeafCounters::closing) + p.shares) break;

    bool finishes = false;
    if (task < p.shares) {
      Share<N, Order>(p, shared).run(task, pass_start > 0, closing);
    } else if (task < planner) {
      add_partials(p, task - p.shares);
    } else {
      finishes = LeafPlanner<N, Order>(p, shared, pass_start == 0).run();
    }
    if (!closing) Tickets::advance(&counters.done, finishes ? LeafCounters::closing + 1 : 1);
  }
  if (counters.tickets.leave(p.shares) && threadIdx.x == 0) counters.done = 0;
}

// A leaf of up to this many columns needs a quarter of the usual tile.
constexpr int narrow_order = 32;

const KernelSetup setup([](Card& /*card*/) {
  for_each_number_type([&]<class N>(N /*type*/) {
    allow_shared_bytes(reflectors_kernel<N, tile_order<N>>, sizeof(LeafShared<N, tile_order<N>>));
    allow_shared_bytes(reflectors_kernel<N, narrow_order>, sizeof(LeafShared<N, narrow_order>));
  });
});

template <int Order, Scalar T>
void launch_leaf(const Gpu& gpu, const LeafQr<T>& leaf) {
  using N = Number<T>;
  using State = LeafState<N, Order>;
  static_assert(sizeof(State) <= scratch_bytes && sizeof(LeafCounters) <= counter_bytes);
  const auto [a, r, tau, most_blocks] = leaf;
  const Index above = leaf.rows_above();
  const Index tiles = divide_up(a.rows() - above, Order);
  const Index most = std::min<Index>({most_blocks, most_shares, gpu.card.multiprocessors});
  const Index shares = divide_up(tiles, divide_up(tiles, most));
  launch(gpu, reflectors_kernel<N, Order>,
         {shares + divide_up(above, Order), tile_threads, sizeof(LeafShared<N, Order>), Start::early},
         LeafProblem<N, Order>{strided(a.row_block({above, a.rows()})), strided(a.row_block({0, above})),
                               strided(r), strided(tau), tau.orientation.transposed, int(shares),
                               reinterpret_cast<State*>(gpu.scratch),
                               reinterpret_cast<LeafCounters*>(gpu.counters)});
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
Index LeafQr<T>::widest_on_gpu() {
  return tile_order<Number<T>>;
}

template <Scalar T>
void LeafQr<T>::on_gpu(const Gpu& gpu) const {
  a.cols() <= narrow_order ? launch_leaf<narrow_order>(gpu, *this)
                           : launch_leaf<tile_order<Number<T>>>(gpu, *this);
}

HYLA_INSTANTIATE_ON_GPU(LeafQr);

#define INSTANTIATE(letter, T) template Index LeafQr<T>::widest_on_gpu();
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
