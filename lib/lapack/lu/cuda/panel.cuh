// Launches the kernel of panel_kernel.cuh. It chooses the shape, which is what a thread holds, and the team
// of blocks (see team.cuh).
#pragma once

#include <array>
#include <bit>
#include <optional>

#include "lapack/lu/cuda/column.hpp"
#include "lapack/lu/cuda/panel_kernel.cuh"
#include "lapack/lu/panel.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {

template <class N>
struct Shape {
  void (*kernel)(PanelProblem<N>);
  Index width;
  Index rows_per_thread;
  Index most_grid_blocks;

  Index rows_per_block() const { return rows_per_thread * most_panel_threads; }
};

// A leaf takes at most half of a thread's registers, and a row of it 256 bytes.
template <class N, int Rows, template <class> class Team>
constexpr Shape<N> shape() {
  constexpr int width = std::min<int>(warp_size, 512 / std::max(Rows, 2) / sizeof(N));
  return {panel_kernel<N, width, Rows, Team>, width, Rows, GridTeam<Candidate<N, width>>::most_blocks};
}

template <class N>
const Shape<N> block_shape = shape<N, 1, BlockTeam>();
template <class N>
const std::array cluster_shapes{shape<N, 1, ClusterTeam>(), shape<N, 2, ClusterTeam>(),
                                shape<N, 4, ClusterTeam>(), shape<N, 8, ClusterTeam>()};
template <class N>
const std::array grid_shapes{shape<N, 1, GridTeam>(), shape<N, 2, GridTeam>(), shape<N, 8, GridTeam>()};

// The dynamic shared memory that, on top of a panel kernel's own, leaves an SM no room for other blocks.
inline int panel_padding(const Card& card) { return card.shared_bytes - (48 << 10); }

template <class N>
struct Plan {
  Shape<N> shape;
  Grid grid;
};

template <class N>
std::optional<Plan<N>> plan_cluster(const Card& card, Index rows) {
  for (const Shape<N>& shape : cluster_shapes<N>) {
    const Index threads = divide_up(rows, shape.rows_per_thread);
    // Every warp reads every pivot row, so a second row for each thread is cheaper than more warps.
    if (threads >
        card.cluster_blocks * (shape.rows_per_thread == 1 ? fewest_panel_threads : most_panel_threads))
      continue;
    const Index blocks = std::min<Index>(
        card.cluster_blocks, std::bit_ceil(std::size_t(divide_up(threads, fewest_panel_threads))));
    // nvcc 12.0 garbles a nested list of designators, unless its type is named.
    return Plan<N>{shape, Grid{.blocks = blocks,
                               .threads = threads <= blocks * fewest_panel_threads ? fewest_panel_threads
                                                                                   : most_panel_threads,
                               .shared_bytes = panel_padding(card),
                               .start = Start::as_cluster}};
  }
  return std::nullopt;
}

template <class N>
std::optional<Plan<N>> plan_grid(const Card& card, Index rows) {
  for (const Shape<N>& shape : grid_shapes<N>) {
    // Small blocks work faster, but each block reads the messages of all.
    constexpr int most_small_blocks = 16;
    const bool small = divide_up(rows, shape.rows_per_thread) <=
                       std::min(most_small_blocks, card.multiprocessors) * fewest_panel_threads;
    if (shape.rows_per_thread == 1 && !small) continue;
    const Index threads = small ? fewest_panel_threads : most_panel_threads;
    const Index blocks = divide_up(rows, shape.rows_per_thread * threads);
    if (card.cooperative && blocks <= std::min<Index>(card.multiprocessors, shape.most_grid_blocks))
      return Plan<N>{shape, {blocks, threads, panel_padding(card), Start::cooperatively}};
  }
  return std::nullopt;
}

// Empty if the panel must go a column at a time: the strategy says so, or it is taller than the card's
// registers hold.
template <class N>
std::optional<Plan<N>> plan(const Card& card, Index rows, PanelStrategy strategy) {
  if (strategy == PanelStrategy::columns) return std::nullopt;
  if (strategy == PanelStrategy::cluster && rows > fewest_panel_threads) {
    if (auto cluster = plan_cluster<N>(card, rows)) return cluster;
  }
  if (rows <= block_shape<N>.rows_per_block()) {
    return Plan<N>{block_shape<N>, {1, most_panel_threads, panel_padding(card), Start::early}};
  }
  return plan_grid<N>(card, rows);
}

// Returns the largest cluster that N's panel kernels can run in.
template <class N>
int prepare_panel(const Card& card) {
  allow_shared_bytes(block_shape<N>.kernel, panel_padding(card));
  for (const Shape<N>& shape : grid_shapes<N>) allow_shared_bytes(shape.kernel, panel_padding(card));
  if (!card.hopper || !HYLA_HAVE_CLUSTER_TEAM) return 0;
  int blocks = largest_cluster;
  for (const Shape<N>& shape : cluster_shapes<N>) {
    allow_shared_bytes(shape.kernel, panel_padding(card));
    check(cudaFuncSetAttribute(shape.kernel, cudaFuncAttributeNonPortableClusterSizeAllowed, 1),
          "allow large clusters");
    const cudaLaunchConfig_t config{dim3(largest_cluster),
                                    dim3(most_panel_threads),
                                    std::size_t(panel_padding(card)),
                                    nullptr,
                                    nullptr,
                                    0};
    int possible = 0;
    check(cudaOccupancyMaxPotentialClusterSize(&possible, shape.kernel, &config), "size a cluster");
    blocks = std::min(blocks, int(std::bit_floor(unsigned(possible))));
  }
  return blocks;
}

template <Scalar T>
void set_up_panels(Card& card) {
  card.cluster_blocks = std::min(card.cluster_blocks, prepare_panel<Number<T>>(card));
}

}  // namespace hyla::cuda

namespace hyla {

template <Scalar T>
Index PanelLu<T>::widest_on_gpu(const Gpu& gpu, Index rows, PanelStrategy strategy, Index leaves) {
  const auto chosen = cuda::plan<Number<T>>(gpu.card, rows, strategy);
  return chosen ? std::min(kernel_order, leaves * chosen->shape.width) : 1;
}

template <Scalar T>
void PanelLu<T>::on_gpu(const Gpu& gpu) const {
  using N = Number<T>;
  const auto chosen = cuda::plan<N>(gpu.card, a.rows, strategy);
  HYLA_ASSERT(a.cols <= a.rows && a.cols <= (chosen ? kernel_order : 1));
  if (!chosen) return cuda::factor_column(gpu, a, pivots, info);
  auto* scratch = reinterpret_cast<cuda::PanelScratch<N>*>(gpu.scratch);
  const Strided<N> panel = strided(a);
  cuda::launch(gpu, chosen->shape.kernel, chosen->grid,
               cuda::PanelProblem<N>{panel.data, a.stride, panel.rows, panel.cols, pivots.data, pivots.base,
                                     info, scratch, scratch + 1});
}

}  // namespace hyla

// Each precision has a file of its own, since these kernels are slow to compile.
#define HYLA_INSTANTIATE_PANEL(T)                                                                \
  template void hyla::PanelLu<T>::on_gpu(const Gpu&) const;                                      \
  template hyla::Index hyla::PanelLu<T>::widest_on_gpu(const Gpu&, Index, PanelStrategy, Index); \
  static const hyla::cuda::KernelSetup setup(hyla::cuda::set_up_panels<T>)
