// Fills, copies and transposes. A block owns a tile of 32 x 32 entries, and a thread every eighth entry of
// one of its rows.
#include "blas/elementwise.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/step.cuh"

namespace hyla::cuda {
namespace {

constexpr int tile = warp_size;
constexpr int threads = 256;

template <class T>
Grid tiles_of(Matrix<T> a, Start start = Start::plainly) {
  return {divide_up(a.rows, tile) * divide_up(a.cols, tile), threads, 0, start};
}

struct Corner {
  Index row;
  Index col;
};

__device__ Corner tile_corner(int rows) {
  const auto tiles_down = unsigned(divide_up(rows, tile));
  return {Index(blockIdx.x % tiles_down) * tile, Index(blockIdx.x / tiles_down) * tile};
}

template <class N, class Visit>
__device__ void for_each_in_tile(Strided<N> a, Corner corner, Part part, Visit visit) {
  const Index i = corner.row + threadIdx.x % tile;
  for (Index j = corner.col + threadIdx.x / tile; j < corner.col + tile; j += threads / tile) {
    const Range rows = rows_in(part, j, a.rows);
    if (i >= rows.begin && i < rows.end && j < a.cols) visit(i, j);
  }
}

template <class N>
__global__ void fill_kernel(Part part, N off_diagonal, N diagonal, Strided<N> a, const Int* condition) {
  if (condition != nullptr && *condition == 0) return;
  for_each_in_tile(a, tile_corner(a.rows), part,
                   [&](Index i, Index j) { a(i, j) = i == j ? diagonal : off_diagonal; });
}

template <class N>
__global__ void copy_kernel(Part part, Strided<const N> from, Strided<N> to, const Int* condition) {
  await_previous_kernel();
  if (condition != nullptr && *condition == 0) return;
  for_each_in_tile(to, tile_corner(to.rows), part, [&](Index i, Index j) { to(i, j) = from(i, j); });
}

template <class N>
__global__ void transpose_kernel(Part part, Strided<const N> from, Strided<N> to) {
  __shared__ N held[tile][tile + 1];
  const Corner corner = tile_corner(from.rows);
  for_each_in_tile(from, corner, opposite(part),
                   [&](Index i, Index j) { held[j % tile][i % tile] = from(i, j); });
  __syncthreads();
  for_each_in_tile(to, {corner.col, corner.row}, part,
                   [&](Index i, Index j) { to(i, j) = held[i % tile][j % tile]; });
}

// Runs as a single block.
template <class N>
__global__ void find_zero_kernel(Strided<const N> a, Int* position) {
  __shared__ int first;
  if (threadIdx.x == 0) first = a.rows;
  __syncthreads();
  for (Index i = threadIdx.x; i < a.rows; i += threads) {
    if (is_zero(a(i, i))) atomicMin(&first, int(i));
  }
  __syncthreads();
  if (threadIdx.x == 0) *position = first < a.rows ? first + 1 : 0;
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void Fill<T>::on_gpu(const Gpu& gpu) const {
  launch(gpu, fill_kernel<Number<T>>, tiles_of(a), part, number_of(off_diagonal), number_of(diagonal),
         strided(a), condition);
}

template <Scalar T>
void Copy<T>::on_gpu(const Gpu& gpu) const {
  launch(gpu, copy_kernel<Number<T>>, tiles_of(to, Start::early), part, strided(from), strided(to),
         condition);
}

template <Scalar T>
void Transpose<T>::on_gpu(const Gpu& gpu) const {
  launch(gpu, transpose_kernel<Number<T>>, tiles_of(from), part, strided(from), strided(to));
}

template <Scalar T>
void FindZeroOnDiagonal<T>::on_gpu(const Gpu& gpu) const {
  launch(gpu, find_zero_kernel<Number<T>>, {1, threads}, strided(a), position);
}

HYLA_INSTANTIATE_ON_GPU(Fill);
HYLA_INSTANTIATE_ON_GPU(Copy);
HYLA_INSTANTIATE_ON_GPU(Transpose);
HYLA_INSTANTIATE_ON_GPU(FindZeroOnDiagonal);

}  // namespace hyla

HYLA_INSTANTIATE_STEP(ConvertIntegers<hyla::Int, hyla::Index>);
HYLA_INSTANTIATE_STEP(ConvertIntegers<hyla::Index, hyla::Int>);
HYLA_INSTANTIATE_REAL_STEP(ScaleBy);
HYLA_INSTANTIATE_REAL_STEP(Mirror);
