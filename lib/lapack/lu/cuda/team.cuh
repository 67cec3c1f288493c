// A team is the blocks that share a panel. They agree on each pivot row in a round, in which all threads call
// `offer` with their block's best candidate, and then `winner`. A __syncthreads separates the rounds.
#pragma once

#include <cooperative_groups.h>

#include "lapack/common/cuda/pivot_search.cuh"
#include "runtime/cuda/kernel/mailbox.cuh"
#include "runtime/cuda/kernel/memory.cuh"

// ClusterTeam needs the instruction st.async, which came with CUDA 12.1.
#define HYLA_HAVE_CLUSTER_TEAM (CUDART_VERSION >= 12010)

namespace hyla::cuda {

constexpr int largest_cluster = 16;
constexpr int fewest_panel_warps = 4;

// A block's best row for the next pivot. It moves in pieces of 16 bytes, and a round sends only the pieces
// whose columns are not yet eliminated.
template <class N, int Width>
struct alignas(16) Candidate {
  Claim claim;
  N inverse;
  alignas(16) N row[Width];

  __device__ static constexpr int pieces(int live) { return 2 + (live * int(sizeof(N)) + 15) / 16; }
};

// One block alone.
template <class Message>
class BlockTeam {
 public:
  static constexpr bool compiled = true;
  static constexpr bool single = true;

  struct Shared {};

  __device__ BlockTeam(Shared& /*shared*/, void* /*mailboxes*/) {}
  __device__ static void sync() { __syncthreads(); }
  __device__ void offer(int /*round*/, const Message& message, int /*pieces*/) { offered_ = &message; }
  __device__ const Message& winner(int /*round*/, int /*pieces*/) const { return *offered_; }

 private:
  const Message* offered_ = nullptr;
};

// The blocks of a cooperative launch. Each posts its message in global memory, and polls for all the others'.
// Two sets of mailboxes suffice, since a block can be at most one round ahead of another. Runs on every card.
template <class Message>
class GridTeam {
  using Packet = std::uint64_t;
  static constexpr int packets_in_piece = 16 / sizeof(Packet);
  static constexpr int packets = sizeof(Message) / sizeof(Packet);

 public:
  static constexpr bool compiled = true;
  static constexpr bool single = false;
  // A long message comes with wide leaves, which take most of the shared memory.
  static constexpr int most_blocks = (sizeof(Message) > 128 ? 12 << 10 : 16 << 10) / sizeof(Message);

  struct Shared {
    Message inbox[most_blocks];
  };

  __device__ GridTeam(Shared& shared, void* mailboxes)
      : shared_(shared), mailboxes_(static_cast<Mailbox<Packet>*>(mailboxes)) {
    if (threadIdx.x < 2 * packets) box(threadIdx.x / packets, blockIdx.x)[threadIdx.x % packets] = {};
    sync();
  }

  __device__ static void sync() { cooperative_groups::this_grid().sync(); }

  __device__ void offer(int round, const Message& message, int pieces) {
    if (int(threadIdx.x) < pieces * packets_in_piece)
      box(round, blockIdx.x)[threadIdx.x].send(reinterpret_cast<const Packet*>(&message)[threadIdx.x],
                                               round + 1);
  }

  __device__ __forceinline__ const Message& winner(int round, int pieces) {
    constexpr int together = 4;
    const unsigned each = pieces * packets_in_piece;
    const unsigned all = each * gridDim.x;
    for (unsigned first = threadIdx.x; first < all; first += together * blockDim.x) {
      Packet arrived[together];
      for (bool whole = false; !whole;) {
        whole = true;
#pragma unroll
        for (int i = 0; i < together; i++) {
          const unsigned at = min(first + i * blockDim.x, all - 1);
          whole &= box(round, at / each)[at % each].try_to_receive(round + 1, arrived[i]);
        }
      }
#pragma unroll
      for (int i = 0; i < together; i++) {
        const unsigned at = first + i * blockDim.x;
        if (at < all) reinterpret_cast<Packet*>(&shared_.inbox[at / each])[at % each] = arrived[i];
      }
    }
    __syncthreads();
    const Message* best = &best_of(shared_.inbox, min(int(gridDim.x), warp_size));
    for (int first = warp_size; first < int(gridDim.x); first += warp_size) {
      const Message& other = best_of(shared_.inbox + first, min(int(gridDim.x) - first, warp_size));
      if (other.claim.beats(best->claim)) best = &other;
    }
    return *best;
  }

 private:
  __device__ Mailbox<Packet>* box(unsigned round, unsigned block) const {
    return mailboxes_ + (round % 2 * gridDim.x + block) * packets;
  }

  Shared& shared_;
  Mailbox<Packet>* mailboxes_;
};

// The blocks of one cluster, which write into each other's shared memory. Two sets of inboxes suffice:
// a block can be at most one round ahead of another.
template <class Message>
class ClusterTeam {
 public:
  static constexpr bool single = false;

  struct Shared {
    Message inbox[2][largest_cluster];
    std::uint64_t arrival[2];
  };

#if __CUDA_ARCH__ >= 900 && HYLA_HAVE_CLUSTER_TEAM
  static constexpr bool compiled = true;

  __device__ ClusterTeam(Shared& shared, void* /*mailboxes*/) : shared_(shared) {
    if (threadIdx.x < 2) initialize_barrier(shared_address(&shared.arrival[threadIdx.x]));
    sync();
  }

  __device__ static void sync() { cooperative_groups::this_cluster().sync(); }

  // A lane carries one piece, and the warps share the destinations. Blocks and warps are powers of two.
  __device__ void offer(int round, const Message& message, int pieces) {
    const int lane = int(threadIdx.x) % warp_size;
    const unsigned barrier = shared_address(&shared_.arrival[round & 1]);
    const unsigned slot = shared_address(&shared_.inbox[round & 1][blockIdx.x]) + 16 * lane;
    const unsigned warp = threadIdx.x / warp_size;
    const unsigned warps = blockDim.x / warp_size;
    if (lane < pieces && warp < gridDim.x) {
      const uint4 piece = reinterpret_cast<const uint4*>(&message)[lane];
      send(piece, warp, slot, barrier);
      if (gridDim.x > warps) {
        send(piece, warp + warps, slot, barrier);
        if (gridDim.x > 2 * warps) {
          send(piece, warp + 2 * warps, slot, barrier);
          send(piece, warp + 3 * warps, slot, barrier);
        }
      }
    }
    if (threadIdx.x == 0) expect_bytes(barrier, 16 * pieces * gridDim.x);
  }

  __device__ const Message& winner(int round, int /*pieces*/) {
    await_phase(shared_address(&shared_.arrival[round & 1]), round >> 1 & 1);
    return best_of(shared_.inbox[round & 1], int(gridDim.x));
  }

 private:
  __device__ static void initialize_barrier(unsigned barrier) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1;" ::"r"(barrier) : "memory");
  }

  __device__ static void expect_bytes(unsigned barrier, unsigned bytes) {
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
                 : "memory");
  }

  // Stores into another block, and counts the bytes on that block's barrier.
  __device__ static void send(uint4 piece, unsigned block, unsigned address, unsigned barrier) {
    asm volatile(
        "{ .reg .b32 to, count; mapa.shared::cluster.u32 to, %1, %0; mapa.shared::cluster.u32 count, %2, %0;"
        "  st.async.weak.shared::cluster.mbarrier::complete_tx::bytes.v4.b32 [to], {%3, %4, %5, %6}, "
        "[count]; }" ::"r"(block),
        "r"(address), "r"(barrier), "r"(piece.x), "r"(piece.y), "r"(piece.z), "r"(piece.w)
        : "memory");
  }

  __device__ static void await_phase(unsigned barrier, int parity) {
    unsigned complete = 0;
    while (complete == 0) {
      asm volatile(
          "{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }"
          : "=r"(complete)
          : "r"(barrier), "r"(parity)
          : "memory");
    }
  }

  Shared& shared_;
#else
  static constexpr bool compiled = false;
#endif
};

}  // namespace hyla::cuda
