// The blocks that share a panel, and how they agree on a pivot row. In each round, one warp of every block
// calls `offer`, and then all threads call `winner`. A __syncthreads separates the rounds.
#pragma once

#include <cooperative_groups.h>

#include "executors/cuda/kernels/pivot_search.cuh"

namespace hyla::cuda {

constexpr int largest_cluster = 16;

// Moves in pieces of 16 bytes; a round sends only those that hold live columns.
template <class N, int Width>
struct alignas(16) Candidate {
  Claim claim;
  N inverse;
  alignas(16) N row[Width];

  __device__ static constexpr int pieces(int live) { return 2 + (live * int(sizeof(N)) + 15) / 16; }
};

// The blocks of a cooperative launch, which meet in global memory. Runs on every card.
template <class Message>
class GridTeam {
 public:
  static constexpr bool compiled = true;

  struct Shared {
    Message chosen;
  };

  __device__ GridTeam(Shared& shared, Message* mailboxes) : shared_(shared), mailboxes_(mailboxes) {}

  __device__ static void sync() { cooperative_groups::this_grid().sync(); }

  __device__ void offer(int round, const Message& message, int pieces) {
    copy_pieces(message, box(round)[blockIdx.x], pieces);
  }

  __device__ const Message& winner(int round, int pieces) {
    sync();
    if (threadIdx.x < warp_size) {
      Claim best = no_claim(warp_size + threadIdx.x);
      int owner = 0;
      for (int block = int(threadIdx.x); block < int(gridDim.x); block += warp_size) {
        const Claim claim = box(round)[block].claim;
        if (claim.beats(best)) best = claim, owner = block;
      }
      copy_pieces(box(round)[__shfl_sync(all_lanes, owner, best_lane(best))], shared_.chosen, pieces);
    }
    __syncthreads();
    return shared_.chosen;
  }

 private:
  __device__ Message* box(int round) const { return mailboxes_ + (round & 1) * gridDim.x; }

  __device__ static void copy_pieces(const Message& from, Message& to, int pieces) {
    const int lane = int(threadIdx.x) % warp_size;
    if (lane < pieces) reinterpret_cast<uint4*>(&to)[lane] = reinterpret_cast<const uint4*>(&from)[lane];
  }

  Shared& shared_;
  Message* mailboxes_;
};

// The blocks of one cluster, which write into each other's shared memory. Two sets of inboxes suffice:
// a block can be at most one round ahead of another.
template <class Message>
class ClusterTeam {
 public:
  struct Shared {
    Message inbox[2][largest_cluster];
    std::uint64_t arrival[2];
  };

#if __CUDA_ARCH__ >= 900
  static constexpr bool compiled = true;

  __device__ ClusterTeam(Shared& shared, Message* /*mailboxes*/) : shared_(shared) {
    if (threadIdx.x < 2) initialize_barrier(address_of(&shared.arrival[threadIdx.x]));
    sync();
  }

  __device__ static void sync() { cooperative_groups::this_cluster().sync(); }

  __device__ void offer(int round, const Message& message, int pieces) {
    const int lane = int(threadIdx.x) % warp_size;
    const unsigned barrier = address_of(&shared_.arrival[round & 1]);
    const unsigned slot = address_of(&shared_.inbox[round & 1][blockIdx.x]);
#if VARIANT == 1
    const int to = lane % largest_cluster;
    if (to < int(gridDim.x)) {
      const unsigned remote_slot = in_block(slot, to), remote_barrier = in_block(barrier, to);
      uint4 held[9];
#pragma unroll
      for (int p = 0; p < 9; p++) if (2 * p + lane / 16 < pieces) held[p] = reinterpret_cast<const uint4*>(&message)[2 * p + lane / 16];
#pragma unroll
      for (int p = 0; p < 9; p++) if (2 * p + lane / 16 < pieces) send(held[p], remote_slot + 16 * (2 * p + lane / 16), remote_barrier);
    }
#elif VARIANT == 2
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
    __syncwarp();
    if (lane < int(gridDim.x))
      asm volatile("cp.async.bulk.shared::cluster.shared::cta.mbarrier::complete_tx::bytes [%0], [%1], %2, [%3];" ::"r"(in_block(slot, lane)), "r"(address_of(&message)), "r"(16 * pieces), "r"(in_block(barrier, lane)) : "memory");
#else
    if (lane < pieces) {
      const uint4 piece = reinterpret_cast<const uint4*>(&message)[lane];
#pragma unroll
      for (int to = 0; to < largest_cluster; to++) {
        if (to < int(gridDim.x)) send(piece, in_block(slot + 16 * lane, to), in_block(barrier, to));
      }
    }
#endif
    if (lane == 0) expect_bytes(barrier, 16 * pieces * gridDim.x);
  }

  __device__ const Message& winner(int round, int /*pieces*/) {
    const unsigned lane = threadIdx.x % warp_size;
    const Message* inbox = shared_.inbox[round & 1];
    await_phase(address_of(&shared_.arrival[round & 1]), round >> 1 & 1);
    return inbox[best_lane(lane < gridDim.x ? inbox[lane].claim : no_claim(lane))];
  }

 private:
  __device__ static unsigned address_of(const void* shared) { return __cvta_generic_to_shared(shared); }

  __device__ static unsigned in_block(unsigned address, int block) {
    asm("mapa.shared::cluster.u32 %0, %0, %1;" : "+r"(address) : "r"(block));
    return address;
  }

  __device__ static void initialize_barrier(unsigned barrier) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" ::"r"(barrier) : "memory");
  }

  __device__ static void expect_bytes(unsigned barrier, unsigned bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes) : "memory");
  }

  // Stores into another block, and counts the bytes on that block's barrier.
  __device__ static void send(uint4 piece, unsigned address, unsigned barrier) {
    asm volatile("st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [%0], {%1, %2, %3, %4}, [%5];"
                 ::"r"(address), "r"(piece.x), "r"(piece.y), "r"(piece.z), "r"(piece.w), "r"(barrier) : "memory");
  }

  __device__ static void await_phase(unsigned barrier, int parity) {
    unsigned complete = 0;
    while (complete == 0) {
      asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
                   : "=r"(complete) : "r"(barrier), "r"(parity) : "memory");
    }
  }

  Shared& shared_;
#else
  static constexpr bool compiled = false;
#endif
};

}  // namespace hyla::cuda
