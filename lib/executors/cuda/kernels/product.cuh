// Matrix products on Hopper's double-precision tensor cores. Single precision is widened on its way there,
// which is both faster and more accurate than its own arithmetic.
//
// A block owns a tile of C, or one slice of its inner dimension, and streams both factors through a ring in
// shared memory. A warp keeps its part of the tile in registers.
#pragma once

#include "executors/cuda/kernels/launch.cuh"
#include "executors/cuda/kernels/tensor.cuh"
#include "executors/cuda/kernels/tickets.cuh"

namespace hyla::cuda {

// C gets X Y^T. X and Y each have a line for each row or column of C.
template <class N>
struct ProductFactor {
  const N* data;
  Index stride;
  bool conjugated;
  bool aligned;  // every column starts on 16 bytes
};

constexpr Index most_chained_tiles = (counter_bytes - sizeof(Tickets)) / sizeof(unsigned);

struct ProductChain {
  Tickets tickets;
  unsigned slices_done[most_chained_tiles];
};

template <class N>
struct ProductProblem {
  ProductFactor<N> x;
  ProductFactor<N> y;
  Strided<N> c;
  int depth;
  Update update;
  Part part;  // all, or the half of a Hermitian matrix
  int tiles;
  int slice_depth;
  // The slices of a tile either go to places this many entries apart, or add to it in turn.
  Index slice_step = 0;
  ProductChain* chain = nullptr;
};

template <int WarpsDown, int WarpsAcross, int WarpRows, int WarpCols, int Depth, int Ring, int Step,
          int Resident>
struct ProductShape {
  static constexpr int warps_down = WarpsDown;
  static constexpr int warp_rows = WarpRows;
  static constexpr int warp_cols = WarpCols;
  static constexpr int rows = WarpsDown * WarpRows;
  static constexpr int cols = WarpsAcross * WarpCols;
  static constexpr int threads = WarpsDown * WarpsAcross * warp_size;
  static constexpr int depth = Depth;  // of a stage of the ring
  static constexpr int ring = Ring;
  static constexpr int step = Step;  // of an instruction
  static constexpr int resident = Resident;
};

// Tiles go in bands of rows, a column at a time, so that the blocks at work share their factors in L2.
template <class Shape>
struct TileOrder {
  static constexpr int band_rows = 2048;

  int rows;
  int cols;
  Part part;

  __host__ __device__ int height(int band) const {
    return int(divide_up(min(band_rows, rows - band), Shape::rows));
  }
  __host__ __device__ int first_col(int band) const { return part == Part::upper ? band : 0; }
  __host__ __device__ int tiles_in(int band) const {
    const int end = part == Part::lower ? band + min(band_rows, cols - band) : cols;
    return height(band) * int(divide_up(end - first_col(band), Shape::cols));
  }
  Index count() const {
    Index tiles = 0;
    for (Index band = 0; band < rows; band += band_rows) tiles += tiles_in(int(band));
    return tiles;
  }

  // False for a tile that lies outside the part.
  __device__ bool locate(int tile, int& row, int& col) const {
    int band = 0;
    if (part == Part::all) {
      band = tile / tiles_in(0) * band_rows;
      tile %= tiles_in(0);
    }
    for (; tile >= tiles_in(band); band += band_rows) tile -= tiles_in(band);
    row = band + tile % height(band) * Shape::rows;
    col = first_col(band) + tile / height(band) * Shape::cols;
    return part == Part::all || (part == Part::lower ? row + Shape::rows > col : col + Shape::cols > row);
  }
};

// A stage of one factor, laid out as in global memory. The padding spreads a warp's reads over all banks.
template <class N, int Lines, int Depth, bool AlongDepth>
struct Slab {
  static constexpr int length = AlongDepth ? Depth : Lines;
  static constexpr int runs = AlongDepth ? Lines : Depth;

  alignas(16) N at[runs][length + (AlongDepth ? 4 : 32 / sizeof(N))];

  __device__ N operator()(int line, int k) const { return AlongDepth ? at[line][k] : at[k][line]; }

  // The factor has `lines` and `depth` left from (line, k) on. Zeros stand in for the rest.
  template <int Threads>
  __device__ void fetch(const ProductFactor<N>& from, int line, int k, int lines, int depth) {
    const N* origin = from.data + (AlongDepth ? k + line * from.stride : line + k * from.stride);
    const int real_length = AlongDepth ? depth : lines;
    const int real_runs = AlongDepth ? lines : depth;
    if (sizeof(N) == 16 || from.aligned)
      return fetch_in<Threads, 16 / sizeof(N)>(origin, from.stride, real_length, real_runs);
    fetch_in<Threads, 1>(origin, from.stride, real_length, real_runs);
  }

 private:
  template <int Threads, int Together>
  __device__ void fetch_in(const N* origin, Index stride, int real_length, int real_runs) {
    constexpr int per_run = length / Together;
    constexpr int jump = Threads / per_run;
    constexpr int unrolled = Together * sizeof(N) == 16 ? runs / jump : 4;
    const int along = int(threadIdx.x) % per_run * Together;
    const int first = int(threadIdx.x) / per_run;
    const int bytes = max(0, min(Together, real_length - along)) * int(sizeof(N));
    const N* from = origin + along + first * stride;
#pragma unroll unrolled
    for (int run = 0; run < runs; run += jump, from += jump * stride) {
      start_partial_copy<Together * sizeof(N)>(from, &at[first + run][along],
                                               first + run < real_runs ? bytes : 0);
    }
  }
};

template <class N, class Shape, bool XAlongDepth, bool YAlongDepth>
class ProductTile {
 public:
  struct Stage {
    Slab<N, Shape::rows, Shape::depth, XAlongDepth> x;
    Slab<N, Shape::cols, Shape::depth, YAlongDepth> y;
  };
  using Ring = Stage[Shape::ring];

  __device__ ProductTile(const ProductProblem<N>& problem, int row, int col, int slice)
      : p_(problem),
        row_(row),
        col_(col),
        first_(slice * problem.slice_depth),
        depth_(min(problem.slice_depth, problem.depth - first_)) {}

  __device__ void accumulate(Ring& ring) {
    const int stages = int(divide_up(depth_, Shape::depth));
    int reading = 0;
    int writing = Shape::ring - 1;
#pragma unroll 1
    for (int stage = 0; stage < writing; stage++) fetch(stage, ring[stage]);
#pragma unroll 1
    for (int stage = 0; stage < stages; stage++) {
      await_copy_groups<Shape::ring - 2>();
      __syncthreads();
      if (stage == max(0, stages - 6) && reads_c()) prefetch_c();
#pragma unroll
      for (int k = 0; k < Shape::depth; k += Shape::step) {
        sum_.template add<Shape::step>(
            [&](int i, int l) {
              return conjugate_if(p_.x.conjugated, ring[reading].x(warp_row() + i, k + l));
            },
            [&](int j, int l) {
              return conjugate_if(p_.y.conjugated, ring[reading].y(warp_col() + j, k + l));
            });
        if (k == 0) fetch(stage + Shape::ring - 1, ring[writing]);
      }
      writing = reading;
      reading = reading + 1 == Shape::ring ? 0 : reading + 1;
    }
  }

  __device__ void store(Index offset) const {
    const double sign = p_.update == Update::subtract ? -1 : 1;
    const int row = row_ + warp_row();
#pragma unroll
    for (int n = 0; n < Sum::cols; n++) {
      const int col = col_ + warp_col() + Sum::col(n);
      N* column = p_.c.data + offset + col * p_.c.col_step + row;
      const Range kept = rows_in(p_.part, col, col < p_.c.cols ? p_.c.rows : 0);
      const int begin = int(kept.begin) - row;
      const int end = int(kept.end) - row;
      const auto exists = [&](int m) { return (Sum::row(m) >= begin) & (Sum::row(m) < end); };
      N old[Sum::rows];
#pragma unroll
      for (int m = 0; m < Sum::rows; m++) old[m] = load_if(exists(m) & reads_c(), column + Sum::row(m));
#pragma unroll
      for (int m = 0; m < Sum::rows; m++) {
        N value = sum_.added_to(old[m], sign, m, n);
        if (p_.part != Part::all && row + Sum::row(m) == col) value = from_real<N>(real_part(value));
        store_if(exists(m), column + Sum::row(m), value);
      }
    }
  }

 private:
  using Sum = WarpSum<N, Shape::warp_rows, Shape::warp_cols>;

  __device__ static int warp_row() {
    return int(threadIdx.x) / warp_size % Shape::warps_down * Shape::warp_rows;
  }
  __device__ static int warp_col() {
    return int(threadIdx.x) / warp_size / Shape::warps_down * Shape::warp_cols;
  }

  __device__ bool reads_c() const {
    return p_.update != Update::assign || (p_.chain != nullptr && first_ > 0);
  }

  __device__ void fetch(int stage, Stage& to) const {
    const int k = stage * Shape::depth;
    if (k < depth_) {
      to.x.template fetch<Shape::threads>(p_.x, row_, first_ + k, p_.c.rows - row_, depth_ - k);
      to.y.template fetch<Shape::threads>(p_.y, col_, first_ + k, p_.c.cols - col_, depth_ - k);
    }
    end_copy_group();
  }

  __device__ void prefetch_c() const {
    constexpr int line = 128 / sizeof(N);
    constexpr int lines = Shape::rows / line;
#pragma unroll 1
    for (int n = int(threadIdx.x); n < lines * Shape::cols; n += Shape::threads) {
      const int row = row_ + n % lines * line;
      const int col = col_ + n / lines;
      if (row < p_.c.rows && col < p_.c.cols) prefetch(&p_.c(row, col));
    }
  }

  const ProductProblem<N>& p_;
  int row_;
  int col_;
  int first_;
  int depth_;
  Sum sum_;
};

template <class N, class Shape, bool XAlongDepth, bool YAlongDepth>
__global__ __launch_bounds__(Shape::threads, Shape::resident) void product_kernel(const ProductProblem<N> p) {
#if __CUDA_ARCH__ == 900
  using Tile = ProductTile<N, Shape, XAlongDepth, YAlongDepth>;
  await_previous_kernel();
  const auto task = int(p.chain != nullptr ? p.chain->tickets.draw_one_each() : blockIdx.x);
  const int slice = task / p.tiles;
  int row = 0;
  int col = 0;
  if (!TileOrder<Shape>{p.c.rows, p.c.cols, p.part}.locate(task % p.tiles, row, col)) return;
  Tile tile(p, row, col, slice);
  tile.accumulate(dynamic_shared<typename Tile::Ring>());
  if (p.chain != nullptr && slice > 0) Tickets::await(&p.chain->slices_done[task % p.tiles], slice);
  tile.store(slice * p.slice_step);
  // The last slice leaves the counter at 0.
  if (p.chain != nullptr)
    Tickets::advance(&p.chain->slices_done[task % p.tiles], task + p.tiles < int(gridDim.x) ? 1 : -slice);
#endif
}

}  // namespace hyla::cuda
