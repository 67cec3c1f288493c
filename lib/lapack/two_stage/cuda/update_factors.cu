// A warp takes a few rows, and a lane every 32nd column of them. U's columns are found from the last to the
// first, and each is taken out of the earlier ones and of Y.
#include "lapack/two_stage/cuda/band_width.cuh"
#include "lapack/two_stage/update_factors.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

constexpr int warps = 8;
constexpr int threads = warps * warp_size;
constexpr int warp_rows = 2;

template <class N>
constexpr int lane_cols = width<N> / warp_size;

// The two products by columns, filled up with zeros to the band's width.
template <class N>
struct Products {
  N of_v[width<N>][width<N>];
  N of_y[width<N>][width<N>];

  // By the whole block. Only the multiples that the substitution uses are loaded.
  __device__ void start_load(Strided<const N> from) {
    constexpr int together = threads / width<N>;
    const int row = int(threadIdx.x) % width<N>;
    int col = int(threadIdx.x) / width<N>;
    const N* entry = &from(row, col);
#pragma unroll
    for (int n = 0; n < width<N> / together; n++, col += together, entry += together * from.col_step) {
      start_copy_or_clear(col < from.cols && row < col, entry, &of_v[col][row]);
      start_copy_or_clear(col < from.cols && row < from.cols, entry + from.cols * from.row_step,
                          &of_y[col][row]);
    }
    end_copy_group();
  }
};

template <class N>
__global__ __launch_bounds__(threads) void update_factors_kernel(Strided<N> factors,
                                                                 Strided<const N> products, const N* tau,
                                                                 bool tau_is_conjugated) {
  auto& shared = dynamic_shared<Products<N>>();
  const int lane = int(threadIdx.x) % warp_size;
  const int top = (int(blockIdx.x) * warps + int(threadIdx.x) / warp_size) * warp_rows;
  const int count = products.cols;
  const auto for_each_entry = [&](auto visit) {
#pragma unroll
    for (int n = 0; n < lane_cols<N> * warp_rows; n++) {
      const int c = n / warp_rows;
      const int r = n % warp_rows;
      const int col = lane + c * warp_size;
      visit(c, r, top + r < factors.rows && col < count, &factors(top + r, col));
    }
  };
  const Index block_step = count * factors.col_step;
  await_previous_kernel();
  let_next_kernel_start();
  shared.start_load(products);
  N u[lane_cols<N>][warp_rows];
  N y[lane_cols<N>][warp_rows];
  N scalars[lane_cols<N>];
  for_each_entry([&](int c, int r, bool exists, N* entry) {
    u[c][r] = load_if(exists, entry);
    y[c][r] = load_if(exists, entry + block_step);
    const int col = lane + c * warp_size;
    if (r == 0) scalars[c] = conjugate_if(!tau_is_conjugated, load_if(col < count, tau + col));
  });
  await_copy_groups<0>();
  __syncthreads();

  // Y's corrections are summed apart, so that they round against each other and not against Y.
  N correction[lane_cols<N>][warp_rows] = {};
#pragma unroll
  for (int part = lane_cols<N> - 1; part >= 0; part--) {
#pragma unroll 8
    for (int owner = warp_size - 1; owner >= 0; owner--) {
      const int j = part * warp_size + owner;
#pragma unroll
      for (int r = 0; r < warp_rows; r++) {
        const N found = from_lane(times(u[part][r], scalars[part]), owner);
#pragma unroll
        for (int c = 0; c < lane_cols<N>; c++) {
          const int col = lane + c * warp_size;
          if (c <= part) u[c][r] = minus_product(u[c][r], found, conjugate(shared.of_v[j][col]));
          correction[c][r] = plus_product(correction[c][r], found, conjugate(shared.of_y[j][col]));
        }
      }
    }
  }
  for_each_entry([&](int c, int r, bool exists, N* entry) {
    const N found = times(u[c][r], scalars[c]);
    store_if(exists, entry, found);
    store_if(exists, entry + block_step, minus(y[c][r], scaled(correction[c][r], RealOf<N>(0.5))));
    store_if(exists, entry + 2 * block_step, found);
  });
}

const KernelSetup setup([](Card& /*card*/) {
  for_each_number_type(
      []<class N>(N /*type*/) { allow_shared_bytes(update_factors_kernel<N>, sizeof(Products<N>)); });
});

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void FormUpdateFactors<T>::on_gpu(const Gpu& gpu) const {
  using N = Number<T>;
  launch(gpu, update_factors_kernel<N>,
         {divide_up(factors.rows(), warps * warp_rows), threads, sizeof(Products<N>), Start::early},
         strided(factors), strided(products), reinterpret_cast<const N*>(tau), factors.transposed());
}

HYLA_INSTANTIATE_ON_GPU(FormUpdateFactors);

}  // namespace hyla
