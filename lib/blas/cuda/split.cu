// Splits a factor into the FP16 terms that split_engine.hpp explains. A block owns 128 rows of 8 columns, and
// a thread one of those rows.
#include <cuda_fp16.h>

#include "blas/cuda/split.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 128;
constexpr int columns_each = 8;

struct Terms {
  __half* data;
  Index outer_step;
  Index depth_step;
  Index term_step;
  int low_term;

  __device__ void put(Index outer, Index depth, float value) const {
    const __half high = __float2half(value * split_scale);
    const __half low = __float2half(value * split_scale - __half2float(high));
    __half* const first = data + outer * outer_step + depth * depth_step;
#pragma unroll
    for (int term = 0; term < split_terms; term++) first[term * term_step] = term == low_term ? low : high;
  }
};

template <class N>
__global__ __launch_bounds__(threads) void split_kernel(Strided<const N> from, bool deep_rows,
                                                        bool conjugated, Side side, Terms to) {
  const int pieces = (from.rows + threads - 1) / threads;
  const int i = int(blockIdx.x % pieces * threads + threadIdx.x);
  const int first = int(blockIdx.x / pieces) * columns_each;
  if (i >= from.rows) return;
  N entries[columns_each];
#pragma unroll
  for (int c = 0; c < columns_each; c++) entries[c] = from(i, min(first + c, from.cols - 1));
#pragma unroll
  for (int c = 0; c < columns_each; c++) {
    if (first + c >= from.cols) return;
    const Index outer = deep_rows ? first + c : i;
    const Index depth = deep_rows ? i : first + c;
    const N entry = conjugate_if(conjugated, entries[c]);
    if constexpr (RealNumber<N>) {
      to.put(outer, depth, entry);
    } else if (side == Side::right) {
      to.put(outer, 2 * depth, entry.re);
      to.put(outer, 2 * depth + 1, entry.im);
    } else {
      to.put(2 * outer, 2 * depth, entry.re);
      to.put(2 * outer + 1, 2 * depth, entry.im);
      to.put(2 * outer, 2 * depth + 1, -entry.im);
      to.put(2 * outer + 1, 2 * depth + 1, entry.re);
    }
  }
}

}  // namespace

template <Scalar T>
void split(const Gpu& gpu, Side side, Factor<T> from, Matrix<Float16> to) {
  const bool deep_rows = (side == Side::left) != (from.op == Op::none);
  const Index depth_step = deep_rows ? 1 : to.stride;
  // The two small products come first, while the sum is still small: tensor cores truncate as they add.
  const Terms terms{reinterpret_cast<__half*>(to.data), deep_rows ? to.stride : 1, depth_step,
                    (deep_rows ? to.rows : to.cols) / split_terms * depth_step, side == Side::left ? 0 : 1};
  const Grid grid{divide_up(from.matrix.rows, threads) * divide_up(from.matrix.cols, columns_each), threads};
  launch(gpu, split_kernel<Number<T>>, grid, strided(from.matrix), deep_rows, from.op == Op::adjoint, side,
         terms);
}

template void split(const Gpu&, Side, Factor<float>, Matrix<Float16>);
template void split(const Gpu&, Side, Factor<std::complex<float>>, Matrix<Float16>);

}  // namespace hyla::cuda
