#pragma once

#include <array>

#include "runtime/cuda/check.hpp"
#include "runtime/cuda/gpu.hpp"
#include "runtime/cuda/kernel/numbers.cuh"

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

template <class T>
Strided<Number<T>> strided(View<T> a) {
  Strided<Number<T>> seen = strided(a.stored);
  if (a.orientation.reversed) seen = seen.upside_down().mirrored();
  return a.orientation.transposed ? seen.transposed() : seen;
}

enum class Start {
  plainly,
  cooperatively,
  // These two may start before the stream's previous kernel ends, and must call await_previous_kernel.
  early,
  as_cluster,
};

struct Grid {
  Index blocks;
  Index threads;
  Index shared_bytes = 0;
  Start start = Start::plainly;
};

template <class... Parameters, class... Arguments>
void launch(const Site& site, void (*kernel)(Parameters...), Grid grid, Arguments... arguments) {
  std::array<cudaLaunchAttribute, 2> attributes{};
  cudaLaunchConfig_t config{dim3(grid.blocks), dim3(grid.threads), std::size_t(grid.shared_bytes),
                            site.stream,       attributes.data(),  0};
  const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue& {
    attributes[config.numAttrs].id = id;
    return attributes[config.numAttrs++].val;
  };
  if (grid.start == Start::cooperatively) add(cudaLaunchAttributeCooperative).cooperative = 1;
  if (grid.start == Start::as_cluster)
    add(cudaLaunchAttributeClusterDimension).clusterDim = {unsigned(grid.blocks), 1, 1};
  if (grid.start >= Start::early && site.critical && site.card.hopper) {
    add(cudaLaunchAttributeProgrammaticStreamSerialization).programmaticStreamSerializationAllowed = 1;
  }
  check(cudaLaunchKernelEx(&config, kernel, arguments...), "launch a kernel");
}

// What any kernel may have without asking.
constexpr int default_shared_bytes = 48 << 10;

template <class Kernel>
void allow_shared_bytes(Kernel kernel, int bytes) {
  check(cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes),
        "load Hyla's kernels");
}

}  // namespace hyla::cuda
