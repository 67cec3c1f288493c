// Factors a panel in one launch. The kernel works in the form U^H U, so it sees the panel transposed, as a
// block of rows. A block owns one tile (see tile_task.cuh), and a thread every 16th row of every 16th column
// of it.
#include "lapack/cholesky/cuda/tile_task.cuh"
#include "lapack/cholesky/panel.hpp"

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

const KernelSetup setup([](Card& card) {
  for_each_number_type(
      [&]<class N>(N /*type*/) { allow_shared_bytes(cholesky_kernel<N>, CholeskyShared<N>::bytes(card)); });
});

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void PanelCholesky<T>::on_gpu(const Gpu& gpu) const {
  using N = Number<T>;
  const CholeskyProblem<N> problem{strided(pending).transposed(),
                                   strided(a).transposed(),
                                   first,
                                   info,
                                   reinterpret_cast<CholeskyCounters*>(gpu.counters),
                                   gpu.card.double_tensor_cores};
  Index tiles = 0;
  for (int row = 0; row < problem.tile_rows(); row++) tiles += problem.tile_cols() - row;
  if (tiles == 0) return;
  launch(gpu, cholesky_kernel<N>, {tiles, tile_threads, CholeskyShared<N>::bytes(gpu.card), Start::early},
         problem);
}

HYLA_INSTANTIATE_ON_GPU(PanelCholesky);

}  // namespace hyla
