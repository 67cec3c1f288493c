// Adds a step of iterative refinement. A warp takes a column.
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

template <Scalar T>
void add_correction(const Site& site, Matrix<const T> correction, Matrix<T> x) {
  if (!x.empty())
    launch(site, correct_kernel<Number<T>>, {x.cols, warp_size}, strided(correction), strided(x));
}

#define INSTANTIATE(letter, T) template void add_correction(const Site&, Matrix<const T>, Matrix<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
