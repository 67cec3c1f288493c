// Adds the correction of a step of iterative refinement. A block is one warp and owns a column, and a thread
// every 32nd entry of it.
#include "lapack/least_squares/correction.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {
namespace {

template <class N>
__global__ __launch_bounds__(warp_size) void correct_kernel(Strided<const N> correction, Strided<N> x) {
  using R = RealOf<N>;
  const auto size = [](N entry) { return fabs(real_part(entry)) + fabs(imaginary_part(entry)); };
  R margin = 0;
  for (int i = int(threadIdx.x); i < x.rows; i += warp_size)
    margin += size(x(i, blockIdx.x)) - 2 * size(correction(i, blockIdx.x));
  for (int distance = 1; distance < warp_size; distance *= 2)
    margin += __shfl_xor_sync(all_lanes, margin, distance);
  if (!(margin > 0)) return;
  for (int i = int(threadIdx.x); i < x.rows; i += warp_size)
    x(i, blockIdx.x) = plus(x(i, blockIdx.x), correction(i, blockIdx.x));
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void AddCorrection<T>::on_gpu(const Gpu& gpu) const {
  if (!x.empty())
    launch(gpu, correct_kernel<Number<T>>, {x.cols, warp_size}, strided(correction), strided(x));
}

HYLA_INSTANTIATE_ON_GPU(AddCorrection);

}  // namespace hyla
