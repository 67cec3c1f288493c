// Forward substitution with a triangle of up to kernel_order rows. Transposed and reversed views make
// every other case this one.
//
// A warp owns Cols columns of B, and a thread every 32nd row of them, in registers. A block's warps share the
// triangle, which streams through a ring in shared memory, a slab of a few columns at a time.
#include "blas/cuda/chained_solve.cuh"
#include "blas/cuda/moves.cuh"
#include "blas/cuda/wide_solve.cuh"
#include "blas/substitution.hpp"

namespace hyla::cuda {
namespace {

constexpr int order = int(kernel_order);
constexpr int tiles = order / warp_size;
constexpr int threads = move_threads;
constexpr int warps = threads / warp_size;

template <class N>
struct SolveShared {
  static constexpr int slab_width = 128 / sizeof(N);
  static constexpr int ring = 3;

  SwapBatch batch;
  int source[move_threads];
  N inverse[order];
  N slab[ring][slab_width][order + 1];
};

template <class N, int Cols, Diagonal Kind>
class Substitution {
  static constexpr int slab_width = SolveShared<N>::slab_width;
  static constexpr int ring = SolveShared<N>::ring;

 public:
  __device__ Substitution(const SolveProblem<N>& problem, SolveShared<N>& shared)
      : p_(problem), shared_(shared) {}

  __device__ void run() {
#pragma unroll 1
    for (int slab = 0; slab < ring - 1; slab++) fetch(slab);
    if (Kind == Diagonal::unit && p_.pivots.count > 0) {
      load_swapped();
    } else {
      for_each_entry(
          [&](int t, int c, bool real) { x_[t][c] = p_.adjusted(load_if(real, &p_.b(row(t), column(c)))); });
    }
    if constexpr (Kind == Diagonal::stored) invert_diagonal();
    solve_tile<0>();
    for_each_entry(
        [&](int t, int c, bool real) { store_if(real, &p_.b(row(t), column(c)), p_.adjusted(x_[t][c])); });
  }

 private:
  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static int row(int t) { return t * warp_size + lane(); }
  __device__ static Index column(int c) {
    return (Index(blockIdx.x) * warps + threadIdx.x / warp_size) * Cols + c;
  }

  template <class Visit>
  __device__ void for_each_entry(Visit visit) const {
#pragma unroll
    for (int c = 0; c < Cols; c++) {
#pragma unroll
      for (int t = 0; t < tiles; t++) visit(t, c, row(t) < p_.l.rows && column(c) < p_.b.cols);
    }
  }

  __device__ void invert_diagonal() {
    const N inverse = p_.inverse_of_diagonal(min(int(threadIdx.x), p_.l.rows - 1));
    if (threadIdx.x < order) shared_.inverse[threadIdx.x] = inverse;
    must_divide_ = __syncthreads_or(p_.reciprocals.data == nullptr && is_zero(inverse)) != 0;
  }

  __device__ void load_swapped() {
    shared_.batch.load(p_.pivots, 0, p_.b.rows);
    shared_.source[threadIdx.x] =
        shared_.batch.source_of(shared_.batch.destination(0), 0, Direction::forward);
    __syncthreads();
    N displaced[tiles][Cols];
    for_each_entry([&](int t, int c, bool real) {
      x_[t][c] = load_if(real, &p_.b(shared_.source[row(t)], column(c)));
      displaced[t][c] = load_if(real, &p_.b(shared_.source[swap_batch + row(t)], column(c)));
    });
    __syncwarp();
    for_each_entry([&](int t, int c, bool real) {
      const int partner = shared_.batch.partner[row(t)];
      store_if(real && partner >= p_.l.rows, &p_.b(partner, column(c)), displaced[t][c]);
    });
  }

  // Starts to load a slab's part of the triangle. Neighbouring threads read neighbouring memory.
  __device__ void fetch(int slab) {
    const bool by_column = p_.l.row_step == 1 || p_.l.row_step == -1;
    const int thread = int(threadIdx.x);
    int i = by_column ? thread % order : thread / slab_width;
    int k = by_column ? thread / order : thread % slab_width;
    const int i_step = by_column ? 0 : threads / slab_width;
    const int k_step = by_column ? threads / order : 0;
    const N* from = &p_.l(i, slab * slab_width + k);
#pragma unroll
    for (int n = 0; n < order * slab_width / threads; n++) {
      start_copy_if(i < p_.l.rows && i >= slab * slab_width + k, from, &shared_.slab[slab % ring][k][i]);
      i += i_step;
      k += k_step;
      from += i_step * p_.l.row_step + k_step * p_.l.col_step;
    }
    end_copy_group();
  }

  // Takes unknown j, which lies in tile Tile, out of the rows below it.
  template <int Tile, bool Divide>
  __device__ void substitute(int j, const N* l) {
    const int owner = j % warp_size;
    N below[tiles];
#pragma unroll
    for (int t = Tile; t < tiles; t++) below[t] = l[row(t)];
#pragma unroll
    for (int c = 0; c < Cols; c++) {
      N solved = from_lane(x_[Tile][c], owner);
      if constexpr (Kind == Diagonal::stored) {
        solved = Divide ? divide(solved, l[j]) : times(solved, shared_.inverse[j]);
        if (lane() == owner) x_[Tile][c] = solved;
      }
      const N updated = minus_product(x_[Tile][c], below[Tile], solved);
      if (lane() > owner) x_[Tile][c] = updated;
#pragma unroll
      for (int t = Tile + 1; t < tiles; t++) x_[t][c] = minus_product(x_[t][c], below[t], solved);
    }
  }

  template <int Tile>
  __device__ void solve_tile() {
    constexpr int unrolled = 8;
#pragma unroll 1
    for (int first = Tile * warp_size; first < min((Tile + 1) * warp_size, p_.l.rows); first += slab_width) {
      await_copy_groups<ring - 2>();
      __syncthreads();
      fetch(first / slab_width + ring - 1);
      const auto& slab = shared_.slab[first / slab_width % ring];
      const int count = min(slab_width, p_.l.rows - first);
      if (must_divide_) {
#pragma unroll 1
        for (int k = 0; k < count; k++) substitute<Tile, true>(first + k, slab[k]);
        continue;
      }
      // Steps past the order change only rows past the order, which are not stored.
#pragma unroll 1
      for (int k = 0; k < count; k += unrolled) {
#pragma unroll
        for (int step = 0; step < unrolled; step++) substitute<Tile, false>(first + k + step, slab[k + step]);
      }
    }
    if constexpr (Tile + 1 < tiles) solve_tile<Tile + 1>();
  }

  const SolveProblem<N>& p_;
  SolveShared<N>& shared_;
  N x_[tiles][Cols];
  bool must_divide_ = false;
};

template <class N, int Cols, Diagonal Kind>
__global__ __launch_bounds__(threads) void solve_kernel(const SolveProblem<N> problem) {
  await_previous_kernel();
  if (problem.is_void()) return;
  Substitution<N, Cols, Kind>(problem, dynamic_shared<SolveShared<N>>()).run();
}

template <class N>
constexpr int wide_bytes = sizeof(typename WideSubstitution<N>::Shared);

template <class N, int Cols>
auto kernel_for(Diagonal diagonal) {
  return diagonal == Diagonal::unit ? solve_kernel<N, Cols, Diagonal::unit>
                                    : solve_kernel<N, Cols, Diagonal::stored>;
}

const KernelSetup setup([](Card& card) {
  for_each_number_type([&]<class N>(N /*type*/) {
    if (card.double_tensor_cores) allow_shared_bytes(wide_solve_kernel<N>, wide_bytes<N>);
    for (const Diagonal diagonal : {Diagonal::unit, Diagonal::stored}) {
      allow_shared_bytes(kernel_for<N, 1>(diagonal), sizeof(SolveShared<N>));
      allow_shared_bytes(kernel_for<N, 4>(diagonal), sizeof(SolveShared<N>));
    }
  });
});

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void Substitute<T>::on_gpu(const Gpu& gpu) const {
  HYLA_ASSERT(t.order() <= kernel_order || (pivots.count == 0 && b.rows * b.cols <= chained_entries));
  using N = Number<T>;
  SolveProblem<N> problem{strided(t.matrix),
                          strided(b),
                          t.op == Op::adjoint,
                          pivots,
                          strided(packed(t.reciprocals.data, t.order())),
                          t.reciprocals.conjugated,
                          t.failed};
  const bool transposed = (t.op != Op::none) != (side == Side::right);
  if (transposed) problem.l = problem.l.transposed();
  if (side == Side::right) problem.b = problem.b.transposed();
  if ((t.uplo == Uplo::upper) != transposed) {
    problem.l = problem.l.upside_down().mirrored();
    problem.b = problem.b.upside_down();
    if (t.reciprocals.data != nullptr) problem.reciprocals = problem.reciprocals.upside_down();
  }
  if (t.order() > kernel_order) return solve_chained(gpu, problem, t.diagonal);
  if (pivots.count == 0 && problem.b.cols >= wide_from && gpu.card.double_tensor_cores) {
    using Wide = WideSubstitution<N>;
    return launch(gpu, wide_solve_kernel<N>,
                  {divide_up(problem.b.cols, Wide::of_block), Wide::threads, wide_bytes<N>, Start::early},
                  problem, t.diagonal);
  }
  // One column for each warp has the shortest latency; four share the reads of the triangle.
  const bool few = problem.b.cols <= gpu.card.multiprocessors * warps / 2;
  launch(gpu, few ? kernel_for<N, 1>(t.diagonal) : kernel_for<N, 4>(t.diagonal),
         {divide_up(problem.b.cols, few ? warps : 4 * warps), threads, sizeof(SolveShared<N>), Start::early},
         problem);
}

HYLA_INSTANTIATE_ON_GPU(Substitute);

}  // namespace hyla
