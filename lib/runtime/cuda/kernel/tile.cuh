// Square tiles, for kernels in which a block of 16 x 16 threads works on one at a time.
//
// In registers a tile is dealt out cyclically: a thread holds every 16th row of every 16th column, its cells.
// So all threads stay busy as a factorization moves down the diagonal, a stage of 16 steps at a time, and the
// 16 threads that share a column are neighbouring lanes.
#pragma once

#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {

constexpr int tile_side = 16;
constexpr int tile_threads = tile_side * tile_side;
// The usual order of a tile, chosen so that a thread's cells take at most 32 registers.
template <class N>
constexpr int tile_order = sizeof(N) == 16 ? 32 : 64;
template <int Order>
constexpr int stages = Order / tile_side;

__device__ inline int thread_row() { return int(threadIdx.x) % tile_side; }
__device__ inline int thread_col() { return int(threadIdx.x) / tile_side; }
__device__ inline int cell_row(int a) { return thread_row() + a * tile_side; }
__device__ inline int cell_col(int b) { return thread_col() + b * tile_side; }

template <class N, int Order = tile_order<N>>
struct Cells {
  N at[stages<Order>][stages<Order>] = {};
};

template <int Order, class Visit>
__device__ void for_each_cell(Visit visit) {
#pragma unroll
  for (int e = 0; e < stages<Order> * stages<Order>; e++) visit(e % stages<Order>, e / stages<Order>);
}

// The cells that an upper triangle reaches, and a number for each.
template <int Order>
constexpr int upper_cells = stages<Order>*(stages<Order> + 1) / 2;
__device__ constexpr int upper_cell(int a, int b) { return b * (b + 1) / 2 + a; }

template <int Order, class Visit>
__device__ void for_each_upper_cell(Visit visit) {
  for_each_cell<Order>([&](int a, int b) {
    if (a <= b) visit(a, b);
  });
}

// Calls step(stage, j) for j in [first, last), with the stage as a constant, until it returns false.
// Returns the j at which it stopped.
template <int Order, int Unrolled = 1, int Stage = 0, class Step>
__device__ int for_each_step(int first, int last, Step step) {
  const int end = min(last, (Stage + 1) * tile_side);
#pragma unroll Unrolled
  for (int j = max(first, Stage * tile_side); j < end; j++) {
    if (!step(std::integral_constant<int, Stage>{}, j)) return j;
  }
  if constexpr (Stage + 1 < stages<Order>) {
    return for_each_step<Order, Unrolled, Stage + 1>(first, last, step);
  } else {
    return last;
  }
}

// Entries of one column that load together.
template <class N>
struct alignas(16) Run {
  static constexpr int length = 16 / sizeof(N);
  N at[length];
};

// A tile in shared memory. The padding keeps the runs of neighbouring columns in different banks.
template <class N, int Order = tile_order<N>>
struct Tile {
  alignas(16) N by_column[Order][Order + Run<N>::length];

  __device__ N& operator()(int row, int col) { return by_column[col][row]; }
  __device__ Run<N> run(int row, int col) const {
    return reinterpret_cast<const Run<N>&>(by_column[col][row]);
  }

  __device__ Cells<N, Order> cells() const {
    Cells<N, Order> result;
    for_each_cell<Order>([&](int a, int b) { result.at[a][b] = by_column[cell_col(b)][cell_row(a)]; });
    return result;
  }
  __device__ void set(const Cells<N, Order>& from) {
    for_each_cell<Order>([&](int a, int b) { by_column[cell_col(b)][cell_row(a)] = from.at[a][b]; });
  }
};

// The entries of a tile that exist in global memory.
struct Window {
  int rows;
  int cols;
  int first_row = 0;
  int first_col = 0;
  bool upper = false;

  __device__ bool holds(int row, int col) const {
    return (row >= first_row) & (row < rows) & (col >= first_col) & (col < cols) & (!upper | (row <= col));
  }
};

// A thread's share of a tile on its way to or from global memory. Neighbouring threads take neighbouring
// addresses, whichever way the matrix lies.
template <class N, int Order = tile_order<N>>
class Load {
  static constexpr int count = Order * Order / tile_threads;
  static constexpr int jump = tile_threads / Order;

 public:
  // Entries outside the window are 0.
  template <class Entry>
  __device__ void start(const Strided<Entry>& a, Index row, Index col, Window window) {
    walk(a, row, col,
         [&](int n, int i, int j, Entry* address) { held_[n] = load_if<N>(window.holds(i, j), address); });
  }

  // Visits the entries with their places in the tile.
  template <class Entry, class Visit>
  __device__ void for_each(const Strided<Entry>& a, Visit visit) const {
    walk(a, 0, 0, [&](int n, int i, int j, Entry* /*address*/) { visit(i, j, held_[n]); });
  }

  template <class Entry>
  __device__ void put(const Strided<Entry>& a, Tile<N, Order>& tile) const {
    for_each(a, [&](int i, int j, N value) { tile(i, j) = value; });
  }

  template <class Entry, class Visit>
  __device__ static void walk(const Strided<Entry>& a, Index row, Index col, Visit visit) {
    const bool by_column = a.row_step == 1 || a.row_step == -1;
    const int along = int(threadIdx.x) % Order;
    const int across = int(threadIdx.x) / Order;
    const int i = by_column ? along : across;
    const int j = by_column ? across : along;
    const int i_jump = by_column ? 0 : jump;
    const Index address_jump = jump * (by_column ? a.col_step : a.row_step);
    Entry* address = &a(row + i, col + j);
#pragma unroll
    for (int n = 0; n < count; n++, address += address_jump) {
      visit(n, i + n * i_jump, j + n * (jump - i_jump), address);
    }
  }

 private:
  N held_[count];
};

// The whole block loads a tile into shared memory. Ends with a barrier.
template <class N, int Order, class Entry>
__device__ void load_tile(const Strided<Entry>& a, Index row, Index col, Window window,
                          Tile<N, Order>& tile) {
  Load<N, Order> load;
  load.start(a, row, col, window);
  __syncthreads();
  load.put(a, tile);
  __syncthreads();
}

template <class N, int Order>
__device__ void store_tile(Tile<N, Order>& tile, const Strided<N>& a, Index row, Index col, Window window) {
  Load<N, Order>::walk(a, row, col, [&](int /*n*/, int i, int j, N* address) {
    store_if(window.holds(i, j), address, tile(i, j));
  });
}

// The whole block stores its cells, by way of the tile.
template <class N, int Order>
__device__ void store_cells(const Cells<N, Order>& cells, Tile<N, Order>& tile, const Strided<N>& a,
                            Index row, Index col, Window window) {
  __syncthreads();
  tile.set(cells);
  __syncthreads();
  store_tile(tile, a, row, col, window);
}

// sum -= X^H Y, where X and Y are Depth rows of the tile each.
template <int Depth, bool UpperOnly, class N, int Order>
__device__ void subtract_products(const Tile<N, Order>& tile, int x_row, int y_row, Cells<N, Order>& sum) {
#pragma unroll 2
  for (int k = 0; k < Depth; k += Run<N>::length) {
    Run<N> x[stages<Order>];
    Run<N> y[stages<Order>];
#pragma unroll
    for (int s = 0; s < stages<Order>; s++) {
      x[s] = tile.run(x_row + k, cell_row(s));
      y[s] = tile.run(y_row + k, cell_col(s));
    }
#pragma unroll
    for (int n = 0; n < Run<N>::length; n++) {
      for_each_cell<Order>([&](int a, int b) {
        if (!UpperOnly || a <= b)
          sum.at[a][b] = minus_product(sum.at[a][b], conjugate(x[a].at[n]), y[b].at[n]);
      });
    }
  }
}

// An upper triangle in shared memory, by cells.
template <class N, int Order = tile_order<N>>
struct PackedUpper {
  N at[upper_cells<Order>][tile_side][tile_side + 1];

  __device__ N& mine(int a, int b) { return at[upper_cell(a, b)][thread_row()][thread_col()]; }
};

// Forward substitution as data: step k takes multiples of row k out of the rows below it, and in the end each
// row is multiplied by its factor.
template <class N, int Order = tile_order<N>>
struct alignas(16) Elimination {
  PackedUpper<N, Order> multiples;
  N factor[Order];

  // Columns are independent, so no thread waits for another warp.
  __device__ void apply(int first, int last, Cells<N, Order>& x) const {
    for_each_step<Order, 4>(first, last, [&](auto stage, int k) {
      const int owner = k % tile_side;
      N pivot[stages<Order>];
#pragma unroll
      for (int b = 0; b < stages<Order>; b++) pivot[b] = from_lane(x.at[stage][b], owner, tile_side);
#pragma unroll
      for (int a = stage; a < stages<Order>; a++) {
        const N multiple = multiples.at[upper_cell(stage, a)][owner][thread_row()];
#pragma unroll
        for (int b = 0; b < stages<Order>; b++) {
          if (a > stage || thread_row() > owner) x.at[a][b] = minus_product(x.at[a][b], multiple, pivot[b]);
        }
      }
      return true;
    });
    for_each_cell<Order>([&](int a, int b) { x.at[a][b] = times(x.at[a][b], factor[cell_row(a)]); });
  }
};

template <class N, int Order = tile_order<N>>
struct PivotRows {
  N row[2][Order];
  RealOf<N> pivot[Order];
};

// Cholesky without its square roots, on the upper cells: row j ends as U's row times the root of pivot[j].
// A pivot that is not positive eliminates nothing. Ends with a barrier.
template <class N, int Order>
__device__ void eliminate_hermitian(int first, int last, Cells<N, Order>& s, PivotRows<N, Order>& shared) {
  for_each_step<Order>(first, last, [&](auto stage, int j) {
    N* row = shared.row[j & 1];
    if (thread_row() == j % tile_side) {
#pragma unroll
      for (int b = stage; b < stages<Order>; b++) row[cell_col(b)] = s.at[stage][b];
    }
    __syncthreads();
    const RealOf<N> pivot = real_part(row[j]);
    const RealOf<N> inverse = safe_inverse(pivot);
    N multiple[stages<Order>];
    N entry[stages<Order>];
#pragma unroll
    for (int c = stage; c < stages<Order>; c++) {
      multiple[c] = scaled(conjugate(row[cell_row(c)]), inverse);
      entry[c] = row[cell_col(c)];
    }
    if (__builtin_expect(!(inverse > 0), 0)) {
#pragma unroll
      for (int a = stage; a < stages<Order>; a++)
        multiple[a] = pivot > 0 ? divide(conjugate(row[cell_row(a)]), from_real<N>(pivot)) : N{};
    }
    for_each_upper_cell<Order>([&](int a, int b) {
      if (a > stage || (a == stage && thread_row() > j % tile_side))
        s.at[a][b] = minus_product(s.at[a][b], multiple[a], entry[b]);
    });
    if (threadIdx.x == 0) shared.pivot[j] = pivot;
    return true;
  });
  __syncthreads();
}

}  // namespace hyla::cuda
