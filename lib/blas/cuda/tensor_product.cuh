// Matrix products on Hopper's double-precision tensor cores. Single precision is widened on its way there,
// which is both faster and more accurate than its own arithmetic.
//
// A block owns a tile of C, or one slice of its inner dimension, and streams both factors through a ring in
// shared memory. A warp keeps its part of the tile in registers.
#pragma once

#include "blas/cuda/slab.cuh"
#include "blas/cuda/tensor_launch.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/tensor.cuh"
#include "runtime/cuda/kernel/tickets.cuh"

namespace hyla::cuda {

struct ProductChain {
  Tickets tickets;
  unsigned slices_done[most_chained_tiles];
};
static_assert(sizeof(ProductChain) <= counter_bytes);

// How the factor X is stored. A mirrored one is the lower triangle of a Hermitian or symmetric matrix. A tile
// reads that along its rows up to the diagonal, and then down its columns. So it meets its diagonal block
// twice, and the depth is greater by the tile's height.
enum class Storage { across_depth, along_depth, mirrored };

// C gets X Y^T.
template <class N>
struct ProductProblem {
  CUtensorMap x;
  CUtensorMap y;
  bool x_conjugated;  // or its mirror image, if it has one
  bool y_conjugated;
  Strided<N> c;
  int depth;
  Update update;
  Part part;  // all, or a triangle
  int tiles;
  int slice_depth;
  Refusals only;
  // The slices of a tile either go to places this many entries apart, or add to it in turn.
  Index slice_step = 0;
  ProductChain* chain = nullptr;
  CUtensorMap x_mirror = {};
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
  static constexpr int step = Step;  // of an instruction; the deepest that fits takes the least power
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
    return int(divide_up(std::min(int{band_rows}, rows - band), Shape::rows));
  }
  __host__ __device__ int first_col(int band) const { return part == Part::upper ? band : 0; }
  __host__ __device__ int tiles_in(int band) const {
    const int end = part == Part::lower ? band + std::min(int{band_rows}, cols - band) : cols;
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

template <class N, class Shape, Storage X, bool YAlongDepth>
class ProductTile {
 public:
  struct Stage {
    Slab<N, Shape::rows, Shape::depth, X == Storage::along_depth> x;
    Slab<N, Shape::cols, Shape::depth, YAlongDepth> y;
  };
  struct Ring {
    Stage stages[Shape::ring];
    PhaseBarrier filled[Shape::ring];
    PhaseBarrier read[Shape::ring];
  };

  __device__ ProductTile(const ProductProblem<N>& problem, int row, int col, int slice)
      : p_(problem),
        row_(row),
        col_(col),
        first_(slice * problem.slice_depth),
        depth_(min(problem.slice_depth, problem.depth - first_)) {}

  __device__ void accumulate(Ring& ring) {
    const int stages = int(divide_up(depth_, Shape::depth));
    if (threadIdx.x < Shape::ring) {
      ring.filled[threadIdx.x].start(1);
      ring.read[threadIdx.x].start(warps);
    }
    __syncthreads();
#pragma unroll 1
    for (int stage = 0; stage < min(stages, Shape::ring); stage++) fetch(stage, ring);
    const int x_lane = decltype(Stage::x)::lane_offset(warp_row());
    const int y_lane = decltype(Stage::y)::lane_offset(warp_col());
#pragma unroll 1
    for (int stage = 0; stage < stages; stage++) {
      if (stage == max(0, stages - 6) && reads_c()) prefetch_c();
      const Stage& from = ring.stages[stage % Shape::ring];
      ring.filled[stage % Shape::ring].await(stage / Shape::ring);
      const auto x = [&](int i, int read) { return from.x.entry(x_lane, i, read); };
      const auto y = [&](int j, int read) { return from.y.entry(y_lane, j, read); };
      if constexpr (X == Storage::mirrored) {
        add_mirrored(first_ + stage * Shape::depth - row_, x, reinterpret_cast<const Mirror&>(from.x), y);
      } else {
        add([&](int i, int read) { return conjugate_if(p_.x_conjugated, x(i, read)); },
            [&](int j, int read) { return conjugate_if(p_.y_conjugated, y(j, read)); });
      }
      ring.read[stage % Shape::ring].release();
      // Into the place of the stage before this one, which the other warps have most likely left.
      if (stage > 0 && stage - 1 + Shape::ring < stages) fetch(stage - 1 + Shape::ring, ring);
    }
  }

  __device__ void store(Index offset) const {
    N* tile = p_.c.data + offset + col_ * p_.c.col_step + row_;
    const bool inside = row_ + Shape::rows <= p_.c.rows && col_ + Shape::cols <= p_.c.cols;
    const bool off_diagonal =
        p_.part == Part::all || row_ >= col_ + Shape::cols || col_ >= row_ + Shape::rows;
    const bool aligned =
        (reinterpret_cast<std::uintptr_t>(tile) | p_.c.col_step * sizeof(N)) % alignof(Pair) == 0;
    inside&& off_diagonal&& aligned ? store_in_pairs(tile) : store_at_edge(offset);
  }

 private:
  using Sum = WarpSum<N, Shape::warp_rows, Shape::warp_cols>;
  using Mirror = Slab<N, Shape::rows, Shape::depth, true>;
  static constexpr int warps = Shape::threads / warp_size;

  struct alignas(sizeof(N) == 4 ? 8 : 16) Pair {
    N at[2];
  };

  template <class OfX, class OfY>
  __device__ void add(OfX x, OfY y) {
#pragma unroll
    for (int read = 0; read < Shape::depth / 4; read += Shape::step / 4) {
      sum_.template add<Shape::step>([&](int i, int e) { return x(i, read + e); },
                                     [&](int j, int e) { return y(j, read + e); });
    }
  }

  // The stage starts `ahead` of the tile's first row.
  template <class OfX, class OfY>
  __device__ void add_mirrored(int ahead, OfX stored, const Mirror& mirror, OfY y) {
    const int mirror_lane = Mirror::lane_offset(warp_row());
    const auto image = [&](int i, int read) {
      return conjugate_if(p_.x_conjugated, mirror.entry(mirror_lane, i, read));
    };
    if (ahead < 0) return add(stored, y);
    if (ahead >= 2 * Shape::rows) return add(image, y);
    const int first_row = warp_row() + int(threadIdx.x) % warp_size / 4;
    const auto on_diagonal_block = [&](int i, int read) {
      const int right_of_diagonal = ahead % Shape::rows + Mirror::depth_at(read) - (first_row + i);
      if (ahead >= Shape::rows) return right_of_diagonal > 0 ? image(i, read) : N{};
      const N entry = right_of_diagonal > 0 ? N{} : stored(i, read);
      return right_of_diagonal == 0 && p_.x_conjugated ? from_real<N>(real_part(entry)) : entry;
    };
    add(on_diagonal_block, y);
  }

  __device__ void store_in_pairs(N* tile) const {
    const double weight = p_.update.weight;
    const auto place = [&](int m, int n) -> Pair& {
      return reinterpret_cast<Pair&>(
          tile[(warp_col() + Sum::col(n)) * p_.c.col_step + warp_row() + Sum::row(m)]);
    };
    // Two columns load together, before a store that might alias them.
#pragma unroll
    for (int first = 0; first < Sum::cols; first += 2) {
      Pair pairs[2][Sum::rows / 2] = {};
      if (reads_c()) {
#pragma unroll
        for (int e = 0; e < Sum::rows; e++) pairs[e % 2][e / 2] = place(e / 2 * 2, first + e % 2);
      }
#pragma unroll
      for (int e = 0; e < Sum::rows; e++) {
        const int m = e / 2 * 2;
        const int n = first + e % 2;
        const Pair& old = pairs[e % 2][e / 2];
        place(m, n) = {sum_.added_to(old.at[0], weight, m, n), sum_.added_to(old.at[1], weight, m + 1, n)};
      }
    }
  }

  __device__ void store_at_edge(Index offset) const {
    const double weight = p_.update.weight;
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
        N value = sum_.added_to(old[m], weight, m, n);
        if (p_.update.real_diagonal && row + Sum::row(m) == col) value = from_real<N>(real_part(value));
        store_if(exists(m), column + Sum::row(m), value);
      }
    }
  }

  __device__ static int warp_row() {
    return int(threadIdx.x) / warp_size % Shape::warps_down * Shape::warp_rows;
  }
  __device__ static int warp_col() {
    return int(threadIdx.x) / warp_size / Shape::warps_down * Shape::warp_cols;
  }

  __device__ bool reads_c() const { return p_.update.adds || (p_.chain != nullptr && first_ > 0); }

  // The warps take turns.
  __device__ void fetch(int stage, Ring& ring) const {
    if (threadIdx.x == stage % warps * warp_size) {
      const int place = stage % Shape::ring;
      if (stage >= Shape::ring) ring.read[place].await(stage / Shape::ring - 1);
      ring.filled[place].arrive_and_expect(sizeof(Stage));
      Stage& to = ring.stages[place];
      int k = first_ + stage * Shape::depth;
      if (X == Storage::mirrored && k >= row_ + Shape::rows) {
        k -= Shape::rows;
        reinterpret_cast<Mirror&>(to.x).fetch(p_.x_mirror, row_, k, ring.filled[place]);
      } else {
        to.x.fetch(p_.x, row_, k, ring.filled[place]);
      }
      to.y.fetch(p_.y, col_, k, ring.filled[place]);
    }
    __syncwarp();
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

template <class N, class Shape, Storage X, bool YAlongDepth>
__global__ __launch_bounds__(Shape::threads, Shape::resident) void product_kernel(
    [[maybe_unused]] const __grid_constant__ ProductProblem<N> p) {
#if __CUDA_ARCH__ == 900
  using Tile = ProductTile<N, Shape, X, YAlongDepth>;
  await_previous_kernel();
  const auto task = int(p.chain != nullptr ? p.chain->tickets.draw_one_each() : blockIdx.x);
  const int slice = task / p.tiles;
  int row = 0;
  int col = 0;
  if (!TileOrder<Shape>{p.c.rows, p.c.cols, p.part}.locate(task % p.tiles, row, col)) return;
  if (p.only.rows != nullptr && !p.only.holds(row, col)) return;
  Tile tile(p, row, col, slice);
  extern __shared__ __align__(1024) unsigned char ring[];
  tile.accumulate(reinterpret_cast<typename Tile::Ring&>(*ring));
  if (p.chain != nullptr && slice > 0) Tickets::await(&p.chain->slices_done[task % p.tiles], slice);
  tile.store(slice * p.slice_step);
  // The last slice leaves the counter at 0.
  if (p.chain != nullptr)
    Tickets::advance(&p.chain->slices_done[task % p.tiles], task + p.tiles < int(gridDim.x) ? 1 : -slice);
#endif
}

}  // namespace hyla::cuda
