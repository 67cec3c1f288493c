#pragma once

#include <array>

#include "core/kernel_limits.hpp"
#include "runtime/cuda/check.hpp"
#include "runtime/cuda/gpu.hpp"
#include "runtime/cuda/kernel/numbers.cuh"

namespace hyla::cuda {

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
void launch(const Gpu& gpu, void (*kernel)(Parameters...), Grid grid, Arguments... arguments) {
  std::array<cudaLaunchAttribute, 2> attributes{};
  cudaLaunchConfig_t config{dim3(narrow<int>(grid.blocks)),
                            dim3(narrow<int>(grid.threads)),
                            std::size_t(grid.shared_bytes),
                            gpu.stream,
                            attributes.data(),
                            0};
  const auto add = [&](cudaLaunchAttributeID id) -> cudaLaunchAttributeValue& {
    attributes[config.numAttrs].id = id;
    return attributes[config.numAttrs++].val;
  };
  if (grid.start == Start::cooperatively) add(cudaLaunchAttributeCooperative).cooperative = 1;
  if (grid.start == Start::as_cluster)
    add(cudaLaunchAttributeClusterDimension).clusterDim = {unsigned(grid.blocks), 1, 1};
  if (grid.start >= Start::early && gpu.critical && gpu.card.hopper) {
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

// Calls visit(N{}) with each of the four number types. For a KernelSetup.
template <class Visit>
void for_each_number_type(Visit visit) {
  visit(float{});
  visit(double{});
  visit(Complex<float>{});
  visit(Complex<double>{});
}

}  // namespace hyla::cuda
