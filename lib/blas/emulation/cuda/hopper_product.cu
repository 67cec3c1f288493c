// Multiplies planes on Hopper's INT8 tensor cores, and stores each sum's residue as one byte. This file alone
// is compiled for sm_90a, whose code no other card can run.
//
// A pair of blocks owns 256 x 256 sums on a few planes. Each block loads half of A's lines for both, and its
// own half of B's. One warp loads, and two groups of four warps take 64 of B's lines each.
#include "blas/cuda/slab.cuh"
#include "blas/cuda/tensor_map.hpp"
#include "blas/emulation/cuda/hopper_order.cuh"
#include "blas/emulation/stages.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::emulation {
namespace {

using cuda::PhaseBarrier;
using cuda::warp_size;

constexpr int pair = 2;
constexpr int half = line_unit / pair;
constexpr int group_threads = 4 * warp_size;
constexpr int warp_groups = 2;
constexpr int threads = warp_groups * group_threads + warp_size;
constexpr int stages = 4;

struct Stage {
  alignas(1024) std::int8_t a[line_unit][depth_unit];
  alignas(1024) std::int8_t b[half][depth_unit];
};

struct Ring {
  Stage stage[stages];
  PhaseBarrier filled[stages];
  PhaseBarrier read[stages];
};

struct Problem {
  CUtensorMap a;
  CUtensorMap b;
  MultiplyAndReduce product;
  int steps;  // stages to a plane
  int planes_per_block;
};

#ifdef __CUDA_ARCH_FEAT_SM90_ALL

__device__ void meet_in_pair() { asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory"); }

// Tiles go in bands of rows, a column at a time, so that a band's lines of A stay in L2.
struct Task {
  static constexpr int band_tiles = 8;

  __device__ explicit Task(const Problem& p) {
    const int down = int(p.product.sums.rows / line_unit);
    const int across = int(p.product.sums.cols / line_unit);
    const int task = int(blockIdx.x) / pair;
    const int tile = task % (down * across);
    const int band = tile / (band_tiles * across) * band_tiles;
    const int height = min(int{band_tiles}, down - band);
    row = (band + (tile - band * across) % height) * line_unit;
    col = (tile - band * across) / height * line_unit;
    first_plane = task / (down * across) * p.planes_per_block;
    end_plane = min(first_plane + p.planes_per_block, p.product.count);
  }

  __device__ bool is_needed(const Region& region) const {
    const Refusals& refused = region.refusals;
    return region.meets_part(row, col, line_unit) &&
           !(refused.holds(row, col) & refused.holds(row + half, col) & refused.holds(row, col + half) &
             refused.holds(row + half, col + half));
  }

  int rank = int(blockIdx.x) % pair;
  int row;
  int col;
  int first_plane;
  int end_plane;
};

__device__ void load(const Problem& p, const Task& task, Ring& ring) {
  int turn = 0;
  for (int plane = task.first_plane; plane < task.end_plane; plane++) {
    const int a_line = plane * int(p.product.a.cols) + task.row + task.rank * half;
    const int b_line = plane * int(p.product.b.cols) + task.col + task.rank * half;
    for (int step = 0; step < p.steps; step++, turn++) {
      Stage& to = ring.stage[turn % stages];
      PhaseBarrier& filled = ring.filled[turn % stages];
      if (turn >= stages) ring.read[turn % stages].await(turn / stages - 1);
      filled.arrive_and_expect(sizeof(Stage));
      const int word = step * int(depth_unit / sizeof(cuda::Word));
      asm volatile(
          "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster "
          "[%0], [%1, {%2, %3}], [%4], %5;" ::"r"(cuda::shared_address(to.a[task.rank * half])),
          "l"(&p.a), "r"(word), "r"(a_line), "r"(filled.address()), "h"(std::uint16_t{3})
          : "memory");
      asm volatile(
          "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], "
          "[%4];" ::"r"(cuda::shared_address(to.b)),
          "l"(&p.b), "r"(word), "r"(b_line), "r"(filled.address())
          : "memory");
    }
  }
}

// Tells both blocks that a group of warps has read a stage.
__device__ void release(const PhaseBarrier& read) {
  const int rank = int(threadIdx.x) % group_threads;
  if (rank >= pair) return;
  asm volatile(
      "{ .reg .b32 at; mapa.shared::cluster.u32 at, %0, %1; mbarrier.arrive.shared::cluster.b64 _, [at]; }" ::
          "r"(read.address()),
      "r"(rank)
      : "memory");
}

// Lines of 128 bytes that the copy engine has swizzled, as the tensor cores are told of them.
__device__ std::uint64_t descriptor_of(const std::int8_t* lines) {
  constexpr std::uint64_t bytes_of_eight_lines = 8 * depth_unit;
  constexpr std::uint64_t swizzled = std::uint64_t{1} << 62;
  return swizzled | bytes_of_eight_lines / 16 << 32 | 1 << 16 | cuda::shared_address(lines) % (1 << 18) / 16;
}

using Sums = int[line_unit / 2];
#define HYLA_8_SUMS(i)                                                                       \
  "+r"(sums[i]), "+r"(sums[i + 1]), "+r"(sums[i + 2]), "+r"(sums[i + 3]), "+r"(sums[i + 4]), \
      "+r"(sums[i + 5]), "+r"(sums[i + 6]), "+r"(sums[i + 7])
#define HYLA_32_SUMS(i) HYLA_8_SUMS(i), HYLA_8_SUMS(i + 8), HYLA_8_SUMS(i + 16), HYLA_8_SUMS(i + 24)
#define HYLA_ALL_SUMS HYLA_32_SUMS(0), HYLA_32_SUMS(32), HYLA_32_SUMS(64), HYLA_32_SUMS(96)
#define HYLA_TEN(tens)                                                                                      \
  "%" #tens "0,%" #tens "1,%" #tens "2,%" #tens "3,%" #tens "4,%" #tens "5,%" #tens "6,%" #tens "7,%" #tens \
  "8,%" #tens "9,"

// Starts 64 lines of B times 256 of A, over 32 bytes of depth.
__device__ __forceinline__ void start_product(Sums& sums, std::uint64_t b, std::uint64_t a, bool adds) {
  // clang-format off
  asm volatile("{ .reg .pred adds; setp.ne.b32 adds, %130, 0; wgmma.mma_async.sync.aligned.m64n256k32.s32.s8.s8 {"
               HYLA_TEN() HYLA_TEN(1) HYLA_TEN(2) HYLA_TEN(3) HYLA_TEN(4) HYLA_TEN(5)
               HYLA_TEN(6) HYLA_TEN(7) HYLA_TEN(8) HYLA_TEN(9) HYLA_TEN(10) HYLA_TEN(11)
               "%120,%121,%122,%123,%124,%125,%126,%127}, %128, %129, adds; }"
               : HYLA_ALL_SUMS : "l"(b), "l"(a), "r"(int(adds)));
  // clang-format on
}

// A thread has sums in two columns, which are 8 apart. See line_for_sum.
__device__ __forceinline__ void store(const Sums& sums, Modulus modulus, std::uint8_t* to, Index stride) {
#pragma unroll
  for (int piece = 0; piece < 8; piece++) {
    const int* const from = sums + piece / 2 * 32 + piece % 2 * 2;
    const auto word = [&](int i) {
      return lowest_bytes(modulus.reduce(from[8 * i]), modulus.reduce(from[8 * i + 1]),
                          modulus.reduce(from[8 * i + 4]), modulus.reduce(from[8 * i + 5]));
    };
    __stcs(reinterpret_cast<uint4*>(to + piece / 2 * 64 + piece % 2 * 8 * stride),
           {word(0), word(1), word(2), word(3)});
  }
}

__device__ void multiply(const Problem& p, const Task& task, Ring& ring) {
  const int thread = int(threadIdx.x);
  const int col = task.col + task.rank * half + thread / warp_size * 16 + thread % warp_size / 4;
  Sums sums = {};
  int turn = 0;
#pragma unroll 1
  for (int plane = task.first_plane; plane < task.end_plane; plane++) {
#pragma unroll 1
    for (int step = 0; step < p.steps; step++, turn++) {
      const Stage& from = ring.stage[turn % stages];
      const std::uint64_t a = descriptor_of(from.a[0]);
      const std::uint64_t b = descriptor_of(from.b[thread / group_threads * 64]);
      ring.filled[turn % stages].await(turn / stages);
      asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
#pragma unroll
      for (int k = 0; k < depth_unit; k += 32) start_product(sums, b + k / 16, a + k / 16, step + k > 0);
      asm volatile("wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 1;" ::: "memory");
      if (step > 0) release(ring.read[(turn - 1) % stages]);
    }
    asm volatile("wgmma.wait_group.sync.aligned 0;" : HYLA_ALL_SUMS::"memory");
    release(ring.read[(turn - 1) % stages]);
    store(sums, p.product.moduli[plane], p.product.sums.column(plane, col) + task.row + thread % 4 * 16,
          p.product.sums.rows);
  }
}

__global__ __cluster_dims__(pair, 1, 1)
    __launch_bounds__(threads, 1) void multiply_and_reduce_kernel(const __grid_constant__ Problem p) {
  const Task task(p);
  if (!task.is_needed(p.product.region)) return;
  extern __shared__ __align__(1024) unsigned char memory[];
  Ring& ring = reinterpret_cast<Ring&>(*memory);
  if (threadIdx.x < stages) {
    ring.filled[threadIdx.x].start(1);
    ring.read[threadIdx.x].start(pair * warp_groups);
  }
  __syncwarp();
  meet_in_pair();
  if (threadIdx.x < warp_groups * group_threads) {
    multiply(p, task, ring);
  } else if (threadIdx.x % warp_size == 0) {
    load(p, task, ring);
  }
  // The other block may still signal to this one's barriers.
  __syncwarp();
  meet_in_pair();
}

#else
__global__ void multiply_and_reduce_kernel(const __grid_constant__ Problem /*p*/) {}
#endif

const cuda::KernelSetup hopper_product_setup([](cuda::Card& card) {
  if (card.warp_group_products) cuda::allow_shared_bytes(multiply_and_reduce_kernel, sizeof(Ring));
});

}  // namespace

void MultiplyAndReduce::on_gpu(const Gpu& gpu) const {
  const auto map_of = [&](Planes<std::int8_t> planes) {
    const auto* const words = reinterpret_cast<const cuda::Word*>(planes.data);
    return cuda::tensor_map(packed(words, planes.rows / Index(sizeof(cuda::Word)), count * planes.cols),
                            half);
  };
  // A block holds its SM for a short time only, so that a more urgent stream soon finds one. And there are
  // enough blocks that the last wave counts little.
  const Index tiles = sums.rows / line_unit * (sums.cols / line_unit);
  const Index most =
      std::max<Index>(1, std::min(block_depth / a.rows, tiles * count / (4 * gpu.card.multiprocessors)));
  const Index rounds = divide_up(count, most);
  const Index planes_per_block = divide_up(count, rounds);
  cuda::launch(gpu, multiply_and_reduce_kernel, {pair * tiles * rounds, threads, sizeof(Ring)},
               Problem{map_of(a), map_of(b), *this, int(a.rows / depth_unit), int(planes_per_block)});
}

}  // namespace hyla::emulation
