// One step of LU on a column of any height, in three launches: search, swap, scale. In the first and the
// last, a thread owns rows that lie the grid's size apart.
#include "lapack/common/cuda/pivot_search.cuh"
#include "lapack/lu/cuda/column.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 256;
constexpr int most_blocks = 1024;

__device__ Index first_row() { return Index(blockIdx.x) * threads + threadIdx.x; }
__device__ Index row_step() { return Index(gridDim.x) * threads; }

// Each warp writes its best claim to be the pivot (see pivot_search.cuh).
template <class N>
__global__ void search_kernel(Strided<N> a, Claim* claims) {
  Claim mine = no_claim();
  for (Index i = first_row(); i < a.rows; i += row_step()) {
    const Claim claim = claim_of(a(i, 0), int(i), 0);
    if (claim.beats(mine)) mine = claim;
  }
  if (int(threadIdx.x) % warp_size == best_lane(mine)) claims[first_row() / warp_size] = mine;
}

// A single warp picks the best of those claims, and swaps its row to the top.
template <class N>
__global__ void swap_kernel(Strided<N> a, const Claim* claims, int count, Pivots pivots, Int* info) {
  Claim mine = no_claim();
  for (int i = int(threadIdx.x); i < count; i += warp_size) {
    if (claims[i].beats(mine)) mine = claims[i];
  }
  if (int(threadIdx.x) != best_lane(mine)) return;
  const int p = mine.position;
  const N pivot = a(p, 0);
  a(p, 0) = a(0, 0);
  a(0, 0) = pivot;
  pivots.data[0] = pivots.base + p;
  if (is_zero(pivot) && *info == 0) *info = pivots.base;
}

template <class N>
__global__ void scale_kernel(Strided<N> a) {
  const N pivot = a(0, 0);
  if (is_zero(pivot)) return;
  const N inverse = safe_inverse(pivot);
  for (Index i = 1 + first_row(); i < a.rows; i += row_step()) a(i, 0) = quotient(a(i, 0), pivot, inverse);
}

}  // namespace

template <Scalar T>
void factor_column(const Gpu& gpu, Matrix<T> a, Pivots pivots, Int* info) {
  using N = Number<T>;
  const Grid grid{std::min<Index>(most_blocks, divide_up(a.rows, Index{16} * threads)), threads};
  auto* claims = reinterpret_cast<Claim*>(gpu.scratch);
  launch(gpu, search_kernel<N>, grid, strided(a), claims);
  launch(gpu, swap_kernel<N>, {1, warp_size}, strided(a), claims, int(grid.blocks * threads / warp_size),
         pivots, info);
  launch(gpu, scale_kernel<N>, grid, strided(a));
}

#define INSTANTIATE(letter, T) template void factor_column(const Gpu&, Matrix<T>, Pivots, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
