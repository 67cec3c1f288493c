// Loads and stores for kernels that are bound by latency.
#pragma once

#include "runtime/cuda/kernel/numbers.cuh"

namespace hyla::cuda {

// An `if` around an access becomes a branch, which costs a lone warp more than the access. load_if and
// store_if use predicates instead. They are for global memory, and a skipped load gives 0. A complex number
// must be aligned as a whole.
template <class N>
__device__ N load_if(bool condition, const N* address) {
  N value{};
  const int flag = condition;
  if constexpr (std::is_same_v<N, float>) {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %2, 0; @p ld.global.f32 %0, [%1]; }"
                 : "+f"(value)
                 : "l"(address), "r"(flag));
  } else if constexpr (std::is_same_v<N, double>) {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %2, 0; @p ld.global.f64 %0, [%1]; }"
                 : "+d"(value)
                 : "l"(address), "r"(flag));
  } else if constexpr (sizeof(N) == 8) {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %3, 0; @p ld.global.v2.f32 {%0, %1}, [%2]; }"
                 : "+f"(value.re), "+f"(value.im)
                 : "l"(address), "r"(flag));
  } else {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %3, 0; @p ld.global.v2.f64 {%0, %1}, [%2]; }"
                 : "+d"(value.re), "+d"(value.im)
                 : "l"(address), "r"(flag));
  }
  return value;
}

template <class N>
__device__ void store_if(bool condition, N* address, N value) {
  const int flag = condition;
  if constexpr (std::is_same_v<N, float>) {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p st.global.f32 [%1], %2; }" ::"r"(flag),
                 "l"(address), "f"(value));
  } else if constexpr (std::is_same_v<N, double>) {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p st.global.f64 [%1], %2; }" ::"r"(flag),
                 "l"(address), "d"(value));
  } else if constexpr (sizeof(N) == 8) {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p st.global.v2.f32 [%1], {%2, %3}; }" ::"r"(flag),
                 "l"(address), "f"(value.re), "f"(value.im));
  } else {
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p st.global.v2.f64 [%1], {%2, %3}; }" ::"r"(flag),
                 "l"(address), "d"(value.re), "d"(value.im));
  }
}

__device__ inline unsigned shared_address(const void* shared) { return __cvta_generic_to_shared(shared); }

// Starts a copy from global to shared memory. Copies complete in groups, in order.
template <class N>
__device__ void start_copy_if(bool condition, const N* from, N* to) {
#if __CUDA_ARCH__ >= 800
  asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p cp.async.ca.shared.global [%1], [%2], %3; }" ::"r"(
                   int(condition)),
               "r"(shared_address(to)), "l"(from), "n"(sizeof(N))
               : "memory");
#else
  *to = load_if(condition, from);
#endif
}

// The same, but what is not copied becomes 0.
template <class N>
__device__ void start_copy_or_clear(bool condition, const N* from, N* to) {
#if __CUDA_ARCH__ >= 800
  asm volatile("{ .reg .pred p; setp.eq.b32 p, %0, 0; cp.async.ca.shared.global [%1], [%2], %3, p; }" ::"r"(
                   int(condition)),
               "r"(shared_address(to)), "l"(from), "n"(sizeof(N))
               : "memory");
#else
  *to = load_if(condition, from);
#endif
}

__device__ inline void prefetch(const void* address) {
  asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

__device__ inline void end_copy_group() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

// Waits for all of this thread's groups but the latest `Pending`.
template <int Pending>
__device__ void await_copy_groups() {
#if __CUDA_ARCH__ >= 800
  asm volatile("cp.async.wait_group %0;" ::"n"(Pending) : "memory");
#endif
}

// Reads past L1, which does not see other blocks' writes.
template <class N>
__device__ N load_fresh(const N* address) {
#ifndef __CUDA_ARCH__  // where Clang does not declare __ldcg
  return *address;
#else
  if constexpr (RealNumber<N> || std::is_integral_v<N>) {
    return __ldcg(address);
  } else {
    using Pair = std::conditional_t<sizeof(N) == 8, float2, double2>;
    const Pair pair = __ldcg(reinterpret_cast<const Pair*>(address));
    return {pair.x, pair.y};
  }
#endif
}

__device__ inline unsigned load_acquire(const unsigned* address) {
  unsigned value = 0;
  asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(value) : "l"(address) : "memory");
  return value;
}

__device__ inline void add_release(unsigned* address, unsigned amount) {
  asm volatile("red.release.gpu.global.add.u32 [%0], %1;" ::"l"(address), "r"(amount) : "memory");
}

template <class Layout>
__device__ Layout& dynamic_shared() {
  extern __shared__ uint4 shared_memory[];
  return *reinterpret_cast<Layout*>(shared_memory);
}

// A kernel launched early (see launch.cuh) takes its SMs while the one before it still runs. It must wait
// for that one before it touches global memory.
__device__ inline void let_next_kernel_start() {
#if __CUDA_ARCH__ >= 900
  cudaTriggerProgrammaticLaunchCompletion();
#endif
}
__device__ inline void await_previous_kernel() {
#if __CUDA_ARCH__ >= 900
  cudaGridDependencySynchronize();
#endif
}

}  // namespace hyla::cuda
