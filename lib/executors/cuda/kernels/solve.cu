// Forward substitution with a triangle of up to kernel_order rows. Transposed and reversed views make
// every other case this one.
//
// A warp owns Cols columns of B, and a lane every 32nd row of them, in registers. The block streams the
// triangle through shared memory in slabs of columns, loading each while it works on the one before.
#include "executors/cuda/kernels/moves.cuh"

namespace hyla::cuda {
namespace {

constexpr int order = int(kernel_order);
constexpr int tiles = order / warp_size;
constexpr int threads = move_threads;
constexpr int warps = threads / warp_size;
constexpr int slab_width = 16;

template <class N>
struct SolveProblem {
  Strided<const N> l;
  Strided<N> b;
  bool conjugated;
  ConstPivots pivots;
};

template <class N, int Cols, Diagonal Kind>
class Substitution {
  static constexpr int loads = order * slab_width / threads;

 public:
  struct Shared {
    N slab[slab_width][order + 1];
    N inverse[order];
    SwapBatch batch;
    int source[move_threads];
  };

  __device__ Substitution(const SolveProblem<N>& problem, Shared& shared) : p_(problem), shared_(shared) {}

  __device__ void run() {
    fetch_slab(0);
    if (Kind == Diagonal::stored && int(threadIdx.x) < p_.l.rows) {
      shared_.inverse[threadIdx.x] = safe_inverse(entry(threadIdx.x, threadIdx.x));
    }
    if (p_.pivots.count > 0) {
      load_swapped();
    } else {
      for_each_entry([&](int t, int c, int i, Index j) { x_[t][c] = p_.b(i, j); });
    }
    solve_tile<0>();
    for_each_entry([&](int t, int c, int i, Index j) { p_.b(i, j) = x_[t][c]; });
  }

 private:
  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static Index column(int c) {
    return (Index(blockIdx.x) * warps + threadIdx.x / warp_size) * Cols + c;
  }
  __device__ N entry(int i, int k) const { return p_.conjugated ? conjugate(p_.l(i, k)) : p_.l(i, k); }

  template <class Visit>
  __device__ void for_each_entry(Visit visit) const {
#pragma unroll
    for (int c = 0; c < Cols; c++) {
#pragma unroll
      for (int t = 0; t < tiles; t++) {
        const int i = t * warp_size + lane();
        if (i < p_.l.rows && column(c) < p_.b.cols) visit(t, c, i, column(c));
      }
    }
  }

  __device__ void load_swapped() {
    shared_.batch.load(p_.pivots, 0, p_.b.rows);
    shared_.source[threadIdx.x] =
        shared_.batch.source_of(shared_.batch.destination(0), 0, Direction::forward);
    __syncthreads();
    N displaced[tiles][Cols];
    for_each_entry([&](int t, int c, int i, Index j) {
      x_[t][c] = p_.b(shared_.source[i], j);
      displaced[t][c] = p_.b(shared_.source[swap_batch + i], j);
    });
    __syncwarp();
    for_each_entry([&](int t, int c, int i, Index j) {
      if (shared_.batch.partner[i] >= p_.l.rows) p_.b(shared_.batch.partner[i], j) = displaced[t][c];
    });
  }

  // This thread's entries of a slab, chosen so that neighbouring threads read neighbouring memory.
  template <class Visit>
  __device__ void for_each_load(Visit visit) const {
    const bool by_column = p_.l.row_step == 1 || p_.l.row_step == -1;
#pragma unroll
    for (int n = 0; n < loads; n++) {
      const int e = n * threads + int(threadIdx.x);
      visit(n, by_column ? e % order : e / slab_width, by_column ? e / order : e % slab_width);
    }
  }

  __device__ void fetch_slab(int first) {
    for_each_load([&](int n, int i, int k) {
      const bool used = i < p_.l.rows && (Kind == Diagonal::unit ? i > first + k : i >= first + k);
      fetched_[n] = used ? p_.l(i, first + k) : N{};
    });
  }

  __device__ void advance_to_slab(int first) {
    __syncthreads();
    for_each_load([&](int n, int i, int k) {
      shared_.slab[k][i] = p_.conjugated ? conjugate(fetched_[n]) : fetched_[n];
    });
    __syncthreads();
    fetch_slab(first + slab_width);
  }

  // Takes unknown j, which lies in tile Tile, out of the rows below it.
  template <int Tile>
  __device__ void substitute(int j, const N* l) {
    const int owner = j % warp_size;
#pragma unroll
    for (int c = 0; c < Cols; c++) {
      N solved = from_lane(x_[Tile][c], owner);
      if constexpr (Kind == Diagonal::stored) {
        solved = quotient(solved, l[j], shared_.inverse[j]);
        if (lane() == owner) x_[Tile][c] = solved;
      }
#pragma unroll
      for (int t = Tile; t < tiles; t++) {
        if (t > Tile || lane() > owner) x_[t][c] = minus_product(x_[t][c], l[t * warp_size + lane()], solved);
      }
    }
  }

  template <int Tile>
  __device__ void solve_tile() {
    const int end = min((Tile + 1) * warp_size, p_.l.rows);
#pragma unroll 1
    for (int first = Tile * warp_size; first < end; first += slab_width) {
      advance_to_slab(first);
      if (column(0) >= p_.b.cols) continue;
      const int count = min(slab_width, end - first);
#pragma unroll 4
      for (int k = 0; k < count; k++) substitute<Tile>(first + k, shared_.slab[k]);
    }
    if constexpr (Tile + 1 < tiles) solve_tile<Tile + 1>();
  }

  const SolveProblem<N>& p_;
  Shared& shared_;
  N x_[tiles][Cols] = {};
  N fetched_[loads];
};

template <class N, int Cols, Diagonal Kind>
__global__ __launch_bounds__(threads) void solve_kernel(const SolveProblem<N> problem) {
  __shared__ typename Substitution<N, Cols, Kind>::Shared shared;
  Substitution<N, Cols, Kind>(problem, shared).run();
}

template <int Cols, class N>
void launch_solve(const Site& site, Diagonal diagonal, const SolveProblem<N>& problem) {
  launch(site,
         diagonal == Diagonal::unit ? solve_kernel<N, Cols, Diagonal::unit>
                                    : solve_kernel<N, Cols, Diagonal::stored>,
         {divide_up(problem.b.cols, Index{warps} * Cols), threads}, problem);
}

}  // namespace

template <Scalar T>
void solve(const Site& site, Side side, Triangle<T> t, Matrix<T> b, ConstPivots pivots) {
  if (b.empty()) return;
  SolveProblem<Number<T>> problem{strided(t.matrix), strided(b), t.op == Op::adjoint, pivots};
  const bool transposed = (t.op != Op::none) != (side == Side::right);
  if (transposed) problem.l = problem.l.transposed();
  if (side == Side::right) problem.b = problem.b.transposed();
  if ((t.half == Half::upper) != transposed) {
    problem.l = problem.l.upside_down().mirrored();
    problem.b = problem.b.upside_down();
  }
  // One column for each warp has the shortest latency; four share the reads of the triangle.
  if (problem.b.cols <= site.card.multiprocessors * warps) {
    launch_solve<1>(site, t.diagonal, problem);
  } else {
    launch_solve<4>(site, t.diagonal, problem);
  }
}

#define INSTANTIATE(letter, T) template void solve(const Site&, Side, Triangle<T>, Matrix<T>, ConstPivots);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
