// The native product for the entries that emulation refuses. cuBLAS cannot skip tiles, so this is either
// Hyla's kernel for Hopper's tensor cores or a plain one. Where double precision is slow, arithmetic bounds
// even the plain one.
#include "blas/cuda/tensor_engine.hpp"
#include "blas/emulation/stages.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::emulation {
namespace {

// A block has a square of threads, and each has a square of entries.
constexpr int side = 16;
constexpr int reach = 4;
constexpr int tile = side * reach;

// The rows of A, or the columns of B.
template <class N>
struct PlainFactor {
  Strided<const N> lines;
  bool conjugated;

  __device__ void fetch(int first_line, int first_k, N (&to)[side][tile + 1]) const {
    const bool lies_along = lines.col_step == 1;
#pragma unroll
    for (int i = 0; i < reach; i++) {
      const int entry = int(threadIdx.x) + i * side * side;
      const int line = lies_along ? entry / side : entry % tile;
      const int k = lies_along ? entry % side : entry / tile;
      const bool exists = first_line + line < lines.rows && first_k + k < lines.cols;
      to[k][line] = conjugate_if(conjugated, cuda::load_if(exists, &lines(first_line + line, first_k + k)));
    }
  }
};

template <class N>
__global__ __launch_bounds__(side* side) void refused_kernel(PlainFactor<N> a, PlainFactor<N> b, Strided<N> c,
                                                             Region region, N alpha, bool adds,
                                                             bool real_diagonal) {
  const int down = int(divide_up(region.rows, tile));
  const int first_row = int(blockIdx.x) % down * tile;
  const int first_col = int(blockIdx.x) / down * tile;
  if (!region.meets_part(first_row, first_col, tile) || !region.refusals.holds(first_row, first_col)) return;
  __shared__ N x[side][tile + 1];
  __shared__ N y[side][tile + 1];
  const int own_row = int(threadIdx.x) % side;
  const int own_col = int(threadIdx.x) / side;
  N sums[reach * reach] = {};
  for (int first_k = 0; first_k < a.lines.cols; first_k += side) {
    __syncthreads();
    a.fetch(first_row, first_k, x);
    b.fetch(first_col, first_k, y);
    __syncthreads();
    // Single precision sums each stage apart, which keeps small terms from vanishing one by one.
    constexpr bool apart = std::is_same_v<RealOf<N>, float>;
    N stage[reach * reach] = {};
    auto& into = apart ? stage : sums;
#pragma unroll 2
    for (int k = 0; k < side; k++) {
#pragma unroll
      for (int e = 0; e < reach * reach; e++)
        into[e] =
            cuda::plus_product(into[e], x[k][own_row + e % reach * side], y[k][own_col + e / reach * side]);
    }
#pragma unroll
    for (int e = 0; apart && e < reach * reach; e++) sums[e] = sums[e] + stage[e];
  }
#pragma unroll
  for (int e = 0; e < reach * reach; e++) {
    const int row = first_row + own_row + e % reach * side;
    const int col = first_col + own_col + e / reach * side;
    if (region.holds(row, col))
      c(row, col) = updated(adds ? c(row, col) : N{}, alpha, sums[e], real_diagonal && row == col);
  }
}

}  // namespace

bool has_hopper_form(const Gpu& gpu) { return gpu.card.warp_group_products; }

template <Scalar T>
bool refuses_cheaply(const Gpu& gpu, const Product<T>& product) {
  return cuda::TensorEngine<T>::can_run(gpu, product);
}

template <Scalar T>
void MultiplyRefused<T>::on_gpu(const Gpu& gpu) const {
  if (refuses_cheaply(gpu, product)) return cuda::TensorEngine<T>::run(gpu, product, refusals);
  product.for_each_slice([&](const Product<T>& slice) {
    using N = Number<T>;
    const auto lines_of = [](Factor<T> factor, bool turned) {
      const Strided<const N> stored = strided(factor.matrix);
      return PlainFactor<N>{turned ? stored.transposed() : stored, factor.op == Op::adjoint};
    };
    const Target<T> whole = MultiplyRefused{slice, refusals}.target();
    cuda::launch(gpu, refused_kernel<N>,
                 {divide_up(whole.c.rows, tile) * divide_up(whole.c.cols, tile), side * side},
                 lines_of(slice.a, slice.a.op != Op::none), lines_of(slice.b, slice.b.op == Op::none),
                 strided(whole.c), whole.region, number_of(whole.alpha), whole.adds, whole.real_diagonal);
  });
}
HYLA_INSTANTIATE_ON_GPU(MultiplyRefused);

#define INSTANTIATE(letter, T) template bool refuses_cheaply(const Gpu&, const Product<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla::emulation
