// What an operation's `on_gpu` needs in order to launch kernels.
#pragma once

#include <cuda_runtime_api.h>

#include "runtime/stream.hpp"

namespace hyla {
namespace cuda {

// Each stream has this much scratch memory, which its kernels and cuBLAS use in turn.
constexpr Index scratch_bytes = Index{8} << 20;

// Each stream also has this much for counters, which every kernel finds at 0 and must leave at 0. It is
// enough for Cholesky's tiles up to an order of a million.
constexpr Index counter_bytes = Index{128} << 10;

// What the GPU can do, as far as the choice of a kernel depends on it.
struct Card {
  int multiprocessors = 0;
  int shared_bytes = 0;    // the most that one block may ask for
  int cluster_blocks = 0;  // the largest cluster of panel blocks; 0 without clusters
  bool cooperative = false;
  bool hopper = false;               // or later, and the kernels were compiled for it
  bool double_tensor_cores = false;  // it has fast ones, and the kernels were compiled for them
  bool tensor_products = false;      // they outrun its single precision, and Hyla's product kernel runs on it
  bool warp_group_products = false;  // it has the wgmma instructions
};

// Work that is done once for each card before any launch, such as raising a kernel's limit on shared memory.
// A file that needs some defines one of these as a global, which adds it to the list.
class KernelSetup {
 public:
  explicit KernelSetup(void (*set_up)(Card&)) : set_up_(set_up), next_(std::exchange(first, this)) {}

  static void run_all(Card& card) {
    for (const KernelSetup* each = first; each != nullptr; each = each->next_) each->set_up_(card);
  }

 private:
  static inline const KernelSetup* first = nullptr;

  void (*set_up_)(Card&);
  const KernelSetup* next_;
};

class Cublas;

}  // namespace cuda

// One CUDA stream, with the memory and the cuBLAS handle that its kernels may use.
struct Gpu {
  cudaStream_t stream;
  std::byte* scratch;
  std::byte* counters;
  cuda::Card card;
  bool critical;  // all else waits for this stream, so its kernels take their SMs early
  cuda::Cublas* cublas;
};

}  // namespace hyla
