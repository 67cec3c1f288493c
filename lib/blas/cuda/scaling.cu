// Finds and applies a Scaling. A warp owns a piece of a column at a time, and a thread every 32nd entry of
// it.
#include "blas/scaling.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/tickets.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 256;
constexpr int warps = threads / warp_size;
constexpr int entries_per_lane = 8;
constexpr int piece_rows = entries_per_lane * warp_size;

struct ScalingCounters {
  Tickets tickets;
  unsigned largest;
};

template <class T>
Grid grid_for(const Gpu& gpu, Matrix<T> a) {
  const Index pieces = divide_up(a.rows, piece_rows) * a.cols;
  return {std::clamp<Index>(divide_up(pieces, warps), 1, 8 * gpu.card.multiprocessors), threads};
}

// Calls visit(exists, entry), so that loads need no branch.
template <class N, class Visit>
__device__ void for_each_entry(Part part, Strided<N> a, Visit visit) {
  const Index down = divide_up(a.rows, piece_rows);
  for (Index piece = Index(blockIdx.x) * warps + threadIdx.x / warp_size; piece < down * a.cols;
       piece += Index(gridDim.x) * warps) {
    const Index col = piece / down;
    const Range rows = rows_in(part, col, a.rows);
#pragma unroll
    for (int n = 0; n < entries_per_lane; n++) {
      const Index row = piece % down * piece_rows + n * warp_size + threadIdx.x % warp_size;
      visit(row >= rows.begin && row < rows.end, &a(row, col));
    }
  }
}

template <class N>
__global__ __launch_bounds__(threads) void choose_kernel(Target target, Part part, Strided<const N> a,
                                                         ScalingCounters* counters, Scaling* scaling) {
  unsigned largest = 0;
  for_each_entry(part, a, [&](bool exists, const N* entry) {
    largest = max(largest, magnitude_key(load_if(exists, entry)));
  });
  for (int distance = 1; distance < warp_size; distance *= 2)
    largest = max(largest, __shfl_xor_sync(all_lanes, largest, distance));
  if (threadIdx.x % warp_size == 0) atomicMax(&counters->largest, largest);
  if (!counters->tickets.leave(gridDim.x) || threadIdx.x != 0) return;
  largest = atomicExch(&counters->largest, 0);
  using R = RealOf<N>;
  *scaling = largest == 0 ? Scaling{0, 1, 0} : scaling_for<R>(target, exponent_of_key<R>(largest));
  scaling->infinite = largest == magnitude_key(std::numeric_limits<R>::infinity()) ? 1 : 0;
}

template <class N>
__global__ __launch_bounds__(threads) void scale_kernel(Part part, const Scaling* apply, const Scaling* undo,
                                                        Strided<N> a) {
  const int exponent = (apply != nullptr ? apply->exponent : 0) - (undo != nullptr ? undo->exponent : 0);
  if (exponent == 0) return;
  const RealOf<N> factor = ldexp(RealOf<N>{1}, exponent);
  for_each_entry(part, a, [&](bool exists, N* entry) {
    store_if(exists, entry, scaled(load_if(exists, entry), factor));
  });
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void ChooseScaling<T>::on_gpu(const Gpu& gpu) const {
  launch(gpu, choose_kernel<Number<T>>, grid_for(gpu, a), target, part, strided(a),
         reinterpret_cast<ScalingCounters*>(gpu.counters), scaling);
}

template <Scalar T>
void Scale<T>::on_gpu(const Gpu& gpu) const {
  launch(gpu, scale_kernel<Number<T>>, grid_for(gpu, a), part, apply, undo, strided(a));
}

HYLA_INSTANTIATE_ON_GPU(ChooseScaling);
HYLA_INSTANTIATE_ON_GPU(Scale);

}  // namespace hyla
