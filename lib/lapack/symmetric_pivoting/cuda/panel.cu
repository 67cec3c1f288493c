// Factors a whole panel in one launch. row_team.cuh says what a block and a thread own. A block keeps its
// rows' slabs in shared memory, unless the matrix is too large for that.
#include "lapack/symmetric_pivoting/bunch_kaufman.hpp"
#include "lapack/symmetric_pivoting/cuda/row_team.cuh"
#include "lapack/symmetric_pivoting/largest_diagonal.hpp"
#include "lapack/symmetric_pivoting/steps.hpp"
#include "runtime/cuda/kernel/step.cuh"

namespace hyla::cuda {
namespace {

// Room for the notes and the bids.
constexpr int static_shared_bytes = 8 << 10;
// A panel that is shallower than this would spend more on its update than shared memory saves.
constexpr Index least_shared_depth = 32;

// Odd, so that threads can read along a row without conflicts among the banks.
constexpr int slab_stride(int block_rows) { return block_rows | 1; }

template <Scalar T, PivotRule Rule, bool InShared>
__global__ __launch_bounds__(most_team_threads) void symmetric_panel_kernel(
    const __grid_constant__ SymmetricPanel<T> panel, int block_rows, std::byte* mail) {
  using N = Number<T>;
  __shared__ PanelNotes<N> notes;
  RowStore<N> store{panel.slabs.data, int(panel.slabs.col_step), panel.positions};
  if constexpr (InShared) {
    N* const slabs = &dynamic_shared<N>();
    const int stride = slab_stride(block_rows);
    const int first_row = int(blockIdx.x) * block_rows;
    int* const positions = reinterpret_cast<int*>(slabs + stride * (panel.l.cols + panel.spare_columns));
    store = {slabs - first_row, stride, positions - first_row};
  }
  RowTeam<N> team(panel.a.rows, block_rows, store, TeamMail<N>(mail, int(gridDim.x)), notes);
  if constexpr (Rule == PivotRule::bunch_kaufman) {
    symmetric_pivoting::BunchKaufman<T, RowTeam<N>>(panel, team, notes).run();
  } else {
    symmetric_pivoting::pivot_on_largest_diagonal(panel, team, notes);
  }
}

template <Scalar T, bool InShared>
auto kernel_for(PivotRule rule) {
  return rule == PivotRule::bunch_kaufman ? symmetric_panel_kernel<T, PivotRule::bunch_kaufman, InShared>
                                          : symmetric_panel_kernel<T, PivotRule::largest_diagonal, InShared>;
}

// Without cooperative launches, no block may wait for another.
Index rows_per_block(const Card& card, Index rows, Index fewest) {
  return std::min(rows, std::max(fewest, divide_up(rows, card.cooperative ? card.multiprocessors : 1)));
}

// The deepest panel whose slabs and positions fit in shared memory.
template <Scalar T>
Index depth_in_shared(const Card& card, Index block_rows) {
  const Index row_bytes = (card.shared_bytes - static_shared_bytes) / slab_stride(int(block_rows));
  return (row_bytes - Index(sizeof(int))) / Index(sizeof(T)) - SymmetricPanel<T>::spare_columns;
}

const KernelSetup symmetric_panel_setup([](Card& card) {
  for (const PivotRule rule : {PivotRule::bunch_kaufman, PivotRule::largest_diagonal}) {
#define ALLOW(letter, T) \
  allow_shared_bytes(kernel_for<T, true>(rule), card.shared_bytes - static_shared_bytes);
    HYLA_FOR_EACH_PRECISION(ALLOW)
  }
});

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
Index SymmetricPanel<T>::depth_on_gpu(const Gpu& gpu, Index rows, Index wanted, Index fewest_block_rows) {
  const Index fitting = depth_in_shared<T>(gpu.card, rows_per_block(gpu.card, rows, fewest_block_rows));
  // Products go through their depth in stages of 16.
  return fitting < least_shared_depth ? wanted : std::min(wanted, fitting / 16 * 16);
}

template <Scalar T>
void SymmetricPanel<T>::on_gpu(const Gpu& gpu) const {
  const Index block_rows = rows_per_block(gpu.card, a.rows, fewest_block_rows);
  const Index blocks = divide_up(a.rows, block_rows);
  const Index mail_bytes = TeamMail<N>(gpu.scratch, int(blocks)).end - gpu.scratch;
  HYLA_ASSERT(l.cols <= kernel_order && mail_bytes <= scratch_bytes);
  check(cudaMemsetAsync(gpu.scratch, 0, mail_bytes, gpu.stream), "clear a panel's mailboxes");

  const bool in_shared = l.cols <= depth_in_shared<T>(gpu.card, block_rows);
  const Index shared_bytes =
      slab_stride(int(block_rows)) * ((l.cols + spare_columns) * sizeof(N) + sizeof(int));
  const Index threads = std::max(block_rows, blocks) < kernel_order ? kernel_order : most_team_threads;
  launch(gpu, in_shared ? kernel_for<T, true>(rule) : kernel_for<T, false>(rule),
         {blocks, threads, in_shared ? shared_bytes : 0, blocks > 1 ? Start::cooperatively : Start::plainly},
         *this, int(block_rows), gpu.scratch);
}

HYLA_INSTANTIATE_ON_GPU(SymmetricPanel);
#define INSTANTIATE(letter, T) \
  template Index SymmetricPanel<T>::depth_on_gpu(const Gpu&, Index, Index, Index);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla

HYLA_INSTANTIATE_SCALAR_STEP(MoveDisplacedRows);
HYLA_INSTANTIATE_SCALAR_STEP(StorePanel);
HYLA_INSTANTIATE_STEP(TraceSwaps);
