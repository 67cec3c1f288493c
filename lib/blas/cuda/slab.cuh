// Pieces of a product's factors, which Hopper's copy engine (the Tensor Memory Accelerator) brings into
// shared memory.
#pragma once

#include <cuda.h>

#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {

// An mbarrier, in shared memory. A phase ends when all threads and all expected bytes have arrived.
class PhaseBarrier {
 public:
  __device__ void start(int threads) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(address()), "r"(threads) : "memory");
    asm volatile("fence.mbarrier_init.release.cluster;" ::: "memory");
  }
  // A whole warp arrives as one, after reading what the engine may then overwrite. Without the fence, slow
  // loads can be overtaken.
  __device__ void release() {
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    __syncwarp();
    if (threadIdx.x % warp_size != 0) return;
    asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(address()) : "memory");
  }
  __device__ void arrive_and_expect(int bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(address()), "r"(bytes)
                 : "memory");
  }
  __device__ void await(int phase) const {
    asm volatile(
        "{ .reg .pred p; again: mbarrier.try_wait.parity.shared::cta.b64 p, [%0], %1; @!p bra again; }" ::"r"(
            address()),
        "r"(phase & 1)
        : "memory");
  }
  __device__ unsigned address() const { return shared_address(&state_); }

 private:
  std::uint64_t state_;
};

// A factor has a line for each row or column of the product. A slab is a few of those lines, over a stretch
// of the inner dimension (the depth). It is made of boxes whose columns are 128 bytes of the stored matrix's,
// and the engine swizzles the 16-byte pieces of column j by j % 8.
template <class N, int Lines, int Depth, bool AlongDepth>
class alignas(1024) Slab {
 public:
  static constexpr int box_rows = 128 / sizeof(N);
  static constexpr int box_cols = AlongDepth ? Lines : Depth;

  // Called by one thread. Zeros stand in for what lies beyond the matrix. The map counts rows in words.
  __device__ void fetch(const CUtensorMap& from, int line, int k, const PhaseBarrier& arrival) {
#pragma unroll
    for (int box = 0; box < boxes; box++) {
      const int word = ((AlongDepth ? k : line) + box * box_rows) * int(sizeof(N) / 4);
      asm volatile(
          "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], "
          "[%4];" ::"r"(shared_address(bytes_ + box * box_bytes)),
          "l"(&from), "r"(word), "r"(AlongDepth ? line : k), "r"(arrival.address())
          : "memory");
    }
  }

  // A warp reads eight lines at four depths at once. Any four will do that both factors agree on, and these
  // are in different banks whichever way the slab lies.
  __device__ static int lane_offset(int first_line) {
    return offset(first_line + int(threadIdx.x) % warp_size / 4, depth_of_lane());
  }

  // The lane's entry among the eight lines from `line` on, at the given one of the slab's Depth / 4 reads.
  __device__ N entry(int of_lane, int line, int read) const {
    const int fixed = offset(line, depth_of_read(read));
    return *reinterpret_cast<const N*>(bytes_ + (of_lane ^ fixed % 1024) + fixed / 1024 * 1024);
  }
  // The depth of that entry.
  __device__ static int depth_at(int read) { return depth_of_lane() ^ depth_of_read(read); }

 private:
  static constexpr int boxes = (AlongDepth ? Depth : Lines) / box_rows;
  static constexpr int box_bytes = 128 * box_cols;

  __device__ static int depth_of_lane() {
    const int lane = int(threadIdx.x);
    return (lane & 1) * 3 ^ (lane >> 1 & 1) * (sizeof(N) == 8 ? 12 : 5);
  }
  __device__ static int depth_of_read(int read) {
    return read % 2 + (sizeof(N) == 8 ? read / 2 % 2 * 4 + read / 4 * 16 : read / 2 * 8);
  }

  __device__ static int offset(int line, int k) {
    const int row = AlongDepth ? k : line;
    const int col = AlongDepth ? line : k;
    return row / box_rows * box_bytes + col * 128 + (row % box_rows * int(sizeof(N)) ^ col % 8 * 16);
  }

  unsigned char bytes_[boxes * box_bytes];
};

}  // namespace hyla::cuda
