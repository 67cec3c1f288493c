// Chooses the panel kernel's shape and team.
#pragma once

#include <array>
#include <bit>

#include "executors/cuda/kernels/launch.cuh"
#include "executors/cuda/kernels/panel_kernel.cuh"

namespace hyla::cuda {

template <class N>
struct Shape {
  void (*kernel)(PanelProblem<N>);
  Index width;
  Index rows_per_thread;

  Index rows_per_block() const { return rows_per_thread * most_panel_threads; }
};

// A leaf takes at most half of a thread's registers, and a row of it 256 bytes.
template <class N, int Rows, template <class> class Team>
constexpr Shape<N> shape() {
  constexpr int width = std::min<int>(warp_size, 512 / std::max(Rows, 2) / sizeof(N));
  return {panel_kernel<N, width, Rows, Team>, width, Rows};
}

template <class N>
const std::array cluster_shapes{shape<N, 1, ClusterTeam>(), shape<N, 2, ClusterTeam>(), shape<N, 4, ClusterTeam>(),
                                shape<N, 8, ClusterTeam>()};
template <class N>
const std::array grid_shapes{shape<N, 2, GridTeam>(), shape<N, 8, GridTeam>()};

inline cudaLaunchAttribute cluster_of(Index blocks) {
  cudaLaunchAttribute attribute{};
  attribute.id = cudaLaunchAttributeClusterDimension;
  attribute.val.clusterDim = {unsigned(blocks), 1, 1};
  return attribute;
}

inline cudaLaunchAttribute cooperative() {
  cudaLaunchAttribute attribute{};
  attribute.id = cudaLaunchAttributeCooperative;
  attribute.val.cooperative = 1;
  return attribute;
}

// Unused shared memory that keeps other kernels' blocks off a panel's SMs, where they would slow each step.
inline int reserved_bytes(const Card& card) { return card.shared_bytes - (48 << 10); }

template <class N>
struct Plan {
  Shape<N> shape;
  Grid grid;
};

template <class N>
std::optional<Plan<N>> plan_cluster(const Card& card, Index rows, const Tuning& tuning) {
  const Index most_blocks = rows <= tuning.panel_single_block_rows ? 1 : card.cluster_blocks;
  for (const Shape<N>& shape : cluster_shapes<N>) {
    // Every warp reads every pivot row, so a second row for each thread is cheaper than more warps.
    const bool few_warps = shape.rows_per_thread == 1 && most_blocks > 1;
    if (rows > most_blocks * (few_warps ? tuning.panel_threads : shape.rows_per_block())) continue;
    const Index threads = divide_up(rows, shape.rows_per_thread);
    const Index blocks =
        std::min<Index>(most_blocks, std::bit_ceil(std::size_t(divide_up(threads, tuning.panel_threads))));
    const Index block_threads = blocks == 1 ? most_panel_threads : round_up(divide_up(threads, blocks), warp_size);
    return Plan<N>{shape, {blocks, block_threads, getenv("SHARE_SM") ? 0 : reserved_bytes(card), cluster_of(blocks)}};
  }
  return std::nullopt;
}

template <class N>
std::optional<Plan<N>> plan_grid(const Card& card, Index rows) {
  for (const Shape<N>& shape : grid_shapes<N>) {
    const Index blocks = divide_up(rows, shape.rows_per_block());
    if (blocks == 1) return Plan<N>{shape, {1, most_panel_threads}};
    if (card.cooperative && blocks <= card.multiprocessors) {
      return Plan<N>{shape, {blocks, most_panel_threads, 0, cooperative()}};
    }
  }
  return std::nullopt;
}

// None: the panel is taller than the card's registers hold, and goes a column at a time.
template <class N>
std::optional<Plan<N>> plan(const Card& card, Index rows, const Tuning& tuning) {
  if (tuning.strategy() == PanelStrategy::columns) return std::nullopt;
  if (tuning.strategy() == PanelStrategy::cluster && card.cluster_blocks > 0) {
    if (auto cluster = plan_cluster<N>(card, rows, tuning)) return cluster;
  }
  return plan_grid<N>(card, rows);
}

template <Scalar T>
int prepare_panel(const Card& card) {
  int blocks = largest_cluster;
  for (const auto& shape : cluster_shapes<Number<T>>) {
    cudaFuncAttributes compiled{};
    check(cudaFuncGetAttributes(&compiled, shape.kernel), "load Hyla's kernels");
    if (compiled.ptxVersion < 90) return 0;
    check(cudaFuncSetAttribute(shape.kernel, cudaFuncAttributeNonPortableClusterSizeAllowed, 1), "allow large clusters");
    check(cudaFuncSetAttribute(shape.kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, reserved_bytes(card)),
          "raise a kernel's shared memory");
    Grid grid{largest_cluster, most_panel_threads, reserved_bytes(card)};
    const cudaLaunchConfig_t config = configure(nullptr, grid);
    int possible = 0;
    check(cudaOccupancyMaxPotentialClusterSize(&possible, shape.kernel, &config), "size a cluster");
    blocks = std::min(blocks, int(std::bit_floor(unsigned(possible))));
  }
  return blocks;
}

template <Scalar T>
Index widest_panel(const Card& card, Index rows, const Tuning& tuning) {
  const auto chosen = plan<Number<T>>(card, rows, tuning);
  return chosen ? std::min(kernel_order, tuning.panel_leaves * chosen->shape.width) : 1;
}

template <Scalar T>
void factor_panel(const Site& site, Matrix<T> a, Pivots pivots, Int* info, const Tuning& tuning) {
  using N = Number<T>;
  const auto chosen = plan<N>(site.card, a.rows, tuning);
  if (!chosen) return factor_column(site, a, pivots, info);
  auto* scratch = reinterpret_cast<PanelScratch<N>*>(site.scratch);
  launch(site, chosen->shape.kernel, chosen->grid,
         PanelProblem<N>{strided(a).data, a.stride, int(a.rows), int(a.cols), pivots.data, pivots.base, info,
                         scratch, scratch + 1});
}

}  // namespace hyla::cuda

// Each precision has a file of its own, since these kernels take most of the build's time.
#define HYLA_INSTANTIATE_PANEL(T) \
  template int hyla::cuda::prepare_panel<T>(const Card&); \
  template hyla::Index hyla::cuda::widest_panel<T>(const Card&, Index, const Tuning&); \
  template void hyla::cuda::factor_panel(const Site&, Matrix<T>, Pivots, Int*, const Tuning&)
