// Cholesky of a block of rows, in the form U^H U, in one launch. Lower triangles come transposed.
#include "lapack/cholesky/cuda/tile_task.cuh"

namespace hyla::cuda {
namespace {

template <class N>
__global__ __launch_bounds__(tile_threads, 1) void cholesky_kernel(const CholeskyProblem<N> problem) {
  await_previous_kernel();
  CholeskyCounters& counters = *problem.counters;
  TileTask<N>(problem, dynamic_shared<CholeskyShared<N>>(), int(counters.tickets.draw())).run();
  if (!counters.tickets.leave(gridDim.x)) return;
  for (int col = int(threadIdx.x); col < problem.tile_cols(); col += tile_threads) counters.progress[col] = 0;
}

}  // namespace

template <Scalar T>
void prepare_cholesky(const Card& card) {
  allow_shared_bytes(cholesky_kernel<Number<T>>, CholeskyShared<Number<T>>::bytes(card));
}

template <Scalar T>
void factor_cholesky(const Site& site, CholeskyStep<T> step, Int* info) {
  using N = Number<T>;
  const CholeskyProblem<N> problem{strided(step.pending).transposed(),
                                   strided(step.a).transposed(),
                                   step.first,
                                   info,
                                   reinterpret_cast<CholeskyCounters*>(site.counters),
                                   site.card.tensor_products};
  Index tiles = 0;
  for (int row = 0; row < problem.tile_rows(); row++) tiles += problem.tile_cols() - row;
  if (tiles == 0) return;
  launch(site, cholesky_kernel<N>, {tiles, tile_threads, CholeskyShared<N>::bytes(site.card), Start::early},
         problem);
}

#define INSTANTIATE(letter, T)                    \
  template void prepare_cholesky<T>(const Card&); \
  template void factor_cholesky(const Site&, CholeskyStep<T>, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
