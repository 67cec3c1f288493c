#pragma once

#include <optional>

#include "executors/cuda/check.hpp"
#include "executors/cuda/kernels.hpp"
#include "executors/cuda/kernels/numbers.cuh"

namespace hyla::cuda {

// A matrix with a step for each index, so that one kernel serves transposed and reversed views too.
template <class N>
struct Strided {
  N* data;
  int rows;
  int cols;
  Index row_step;
  Index col_step;

  __device__ N& operator()(Index row, Index col) const { return data[row * row_step + col * col_step]; }

  Strided transposed() const { return {data, cols, rows, col_step, row_step}; }
  Strided upside_down() const { return {data + (rows - 1) * row_step, rows, cols, -row_step, col_step}; }
  Strided mirrored() const { return transposed().upside_down().transposed(); }
};

template <class T>
Strided<Number<T>> strided(Matrix<T> a) {
  return {reinterpret_cast<Number<T>*>(a.data), int(a.rows), int(a.cols), 1, a.stride};
}

struct Grid {
  Index blocks;
  Index threads;
  Index shared_bytes = 0;
  std::optional<cudaLaunchAttribute> attribute = std::nullopt;
};

inline cudaLaunchConfig_t configure(cudaStream_t stream, Grid& grid) {
  return {dim3(grid.blocks),
          dim3(grid.threads),
          std::size_t(grid.shared_bytes),
          stream,
          grid.attribute ? &*grid.attribute : nullptr,
          grid.attribute ? 1U : 0U};
}

template <class... Parameters, class... Arguments>
void launch(const Site& site, void (*kernel)(Parameters...), Grid grid, Arguments... arguments) {
  const cudaLaunchConfig_t config = configure(site.stream, grid);
  check(cudaLaunchKernelEx(&config, kernel, arguments...), "launch a kernel");
}

}  // namespace hyla::cuda
