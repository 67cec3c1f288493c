// potrf and posv on batches of matrices too large for registers. A block owns a matrix, and factors it tile
// by tile with cholesky/cuda/tile_task.cuh.
#include "lapack/batch/cuda/common.cuh"
#include "lapack/cholesky/cuda/tile_task.cuh"

namespace hyla::cuda {
namespace {

template <class N>
__global__ __launch_bounds__(tile_threads, 2) void tiles_kernel(CholeskyProblem<N> problem, Index step) {
  problem.a.data += blockIdx.x * step;
  problem.info += blockIdx.x;
  if (threadIdx.x == 0) *problem.info = 0;
  for (int task = 0; task < problem.tile_rows() * (problem.tile_rows() + 1) / 2; task++)
    TileTask<N, true>(problem, dynamic_shared<CholeskyShared<N>>(), task).run();
}

}  // namespace

template <Scalar T>
bool cholesky_by_tiles(const Gpu& gpu, const BatchProblem<T>& problem) {
  using N = Number<T>;
  const batch::OperandsOf<T> in(problem);
  const auto upper = in.a.first.transposed();
  if (!problem.is_hermitian() || upper.rows <= largest_for_teams || upper.rows > largest_for_lanes)
    return false;
  const int bytes = CholeskyShared<N>::bytes(gpu.card);
  allow_shared_bytes(tiles_kernel<N>, bytes);
  launch(gpu, tiles_kernel<N>, {in.count, tile_threads, bytes},
         CholeskyProblem<N>{{}, upper, 1, in.info, nullptr, gpu.card.double_tensor_cores}, in.a.step);
  solve_in_registers(gpu, problem);
  return true;
}

#define INSTANTIATE(letter, T) template bool cholesky_by_tiles(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
