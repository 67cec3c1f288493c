// Multiplies by the reflectors of a chase one at a time, which wastes no work on a block reflector's zeros.
//
// Stage k applies the k-th reflector of every sweep, from the last sweep to the first. So its window of one
// band width climbs the columns by a row for each sweep, and the row that it drops is the one that stage
// k + 1 takes up. A warp is one stage for a strip of columns, and keeps its window in registers. A block's
// warps are consecutive stages, which pass their rows through shared memory, a batch of sweeps at a time.
// Blocks pass theirs through the matrix.
#include "lapack/two_stage/cuda/apply_chased.cuh"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/tickets.cuh"

namespace hyla::cuda {
namespace {

constexpr int stages = 4;
constexpr int threads = stages * warp_size;
constexpr int batch_sweeps = 8;

// Double precision needs the registers of two lanes for a column's window.
template <class N>
constexpr int lanes_down = sizeof(RealOf<N>) / sizeof(float);
template <class N>
constexpr int lanes_across = warp_size / lanes_down<N>;
// Two columns share each load of a reflector.
constexpr int lane_cols = 2;
template <class N>
constexpr int strip_cols = lane_cols* lanes_across<N>;

// The padding lets a warp go down the columns too.
template <class N>
using Row = N[strip_cols<N> + 1];

template <class N>
struct Pipeline {
  // One batch of rows for each stage, one that is being loaded, and one that is being stored.
  static constexpr int batches = stages + 2;

  alignas(16) N reflectors[stages][2][batch_sweeps][width<N>];
  Row<N> rows[batches][batch_sweeps];
};

template <class N>
class SlidingWindow {
  static constexpr int rows = width<N> / lanes_down<N>;

 public:
  // Takes up `row`, leaves the window's last row in its place, and applies a stored reflector.
  __device__ void climb(Row<N>& row, const N* reflector) {
    struct alignas(16) Part {
      N at[rows];
    };
    const Part v = reinterpret_cast<const Part*>(reflector)[level()];
    const N tau = lanes_down<N> == 1 ? v.at[0] : reflector[0];
    const bool leads = level() == 0;
    N top[lane_cols];
    N sums[lane_cols][2];
#pragma unroll
    for (int j = 0; j < lane_cols; j++) {
      N passed = at_[j][rows - 1];
      if constexpr (lanes_down<N> == 2) passed = from_partner(passed, lanes_across<N>);
      top[j] = leads ? row[col(j)] : passed;
      if (leads) row[col(j)] = passed;
      sums[j][0] = leads ? top[j] : times(conjugate(v.at[0]), top[j]);
      sums[j][1] = N{};
    }
#pragma unroll
    for (int i = 1; i < rows; i++) {
#pragma unroll
      for (int j = 0; j < lane_cols; j++)
        sums[j][i % 2] = plus_product(sums[j][i % 2], conjugate(v.at[i]), at_[j][i - 1]);
    }
    N weights[lane_cols];
#pragma unroll
    for (int j = 0; j < lane_cols; j++) {
      N sum = plus(sums[j][0], sums[j][1]);
      if constexpr (lanes_down<N> == 2) sum = plus(sum, from_partner(sum, lanes_across<N>));
      weights[j] = times(tau, sum);
    }
    // Each result goes to the next register, so the climb costs no instruction.
#pragma unroll
    for (int i = rows - 1; i > 0; i--) {
#pragma unroll
      for (int j = 0; j < lane_cols; j++) at_[j][i] = minus_product(at_[j][i - 1], v.at[i], weights[j]);
    }
#pragma unroll
    for (int j = 0; j < lane_cols; j++)
      at_[j][0] = leads ? minus(top[j], weights[j]) : minus_product(top[j], v.at[0], weights[j]);
  }

  __device__ void store(Strided<N> strip, int first_row) const {
    const int top = first_row + level() * rows;
#pragma unroll
    for (int j = 0; j < lane_cols; j++) {
      const int rows_left = col(j) < strip.cols ? strip.rows - top : 0;
      N* entry = &strip(top, col(j));
#pragma unroll
      for (int i = 0; i < rows; i++, entry += strip.row_step) store_if(i < rows_left, entry, at_[j][i]);
    }
  }

 private:
  __device__ static int level() {
    return lanes_down<N> == 1 ? 0 : int(threadIdx.x) % warp_size / lanes_across<N>;
  }
  __device__ static int col(int j) { return int(threadIdx.x) % lanes_across<N> + j * lanes_across<N>; }

  N at_[lane_cols][rows] = {};
};

// A thread's entries of a batch of rows. Neighbouring threads take neighbouring addresses.
template <class N, class Visit>
__device__ void for_each_entry(Strided<N> strip, int top, Row<N>* batch, Visit visit) {
  const bool by_column = strip.row_step == 1;
  const int thread = int(threadIdx.x);
  const int row = by_column ? thread % batch_sweeps : thread / 16;
  const int first_col = by_column ? thread / batch_sweeps : thread % 16;
  const int cols_left = top + row < strip.rows ? strip.cols - first_col : 0;
  N* entry = &strip(top + row, first_col);
#pragma unroll
  for (int col = 0; col < strip_cols<N>; col += 16, entry += 16 * strip.col_step)
    visit(col < cols_left, entry, batch[row][first_col + col]);
}

// A warp fetches the stored reflectors of a batch. Those past the stage's last become the identity.
template <class N>
__device__ void fetch_reflectors(const N* from, int count, N* to) {
  using Piece = Complex<double>;
  constexpr int pieces = width<N> * sizeof(N) / sizeof(Piece);
#pragma unroll
  for (int first = 0; first < batch_sweeps * pieces; first += warp_size) {
    const int i = first + int(threadIdx.x) % warp_size;
    start_copy_or_clear(i < count * pieces, reinterpret_cast<const Piece*>(from) + i,
                        reinterpret_cast<Piece*>(to) + i);
  }
}

template <class N>
__global__ __launch_bounds__(threads, 2) void systolic_kernel(ChaseShape given, const N* reflectors,
                                                              ChaseProgress* progress, Strided<N> c) {
  const ChaseShape shape{given.order, width<N>};
  const auto strips = int(divide_up(c.cols, strip_cols<N>));
  const auto ticket = int(progress->tickets.draw_one_each());
  const int first_col = ticket % strips * strip_cols<N>;
  const Strided<N> strip{&c(0, first_col), c.rows, c.cols - first_col, c.row_step, c.col_step};
  const int first_stage = ticket / strips * stages;
  const int warp = int(threadIdx.x) / warp_size;
  const int stage = first_stage + warp;
  const auto sweeps = int(shape.sweeps(stage));
  const auto batches = int(divide_up(shape.sweeps(first_stage), batch_sweeps));
  // The block before has this many batches more, which end beyond the matrix.
  constexpr int surplus = stages * width<N> / batch_sweeps;
  unsigned* const stored = progress->stored() + ticket;
  unsigned permitted = first_stage == 0 ? ~0U : 0;
  auto& shared = dynamic_shared<Pipeline<N>>();
  SlidingWindow<N> window;

  const auto rows_of = [&](int batch) { return shared.rows[unsigned(batch) % Pipeline<N>::batches]; };
  for (int loaded = batches - 1; loaded >= -stages - 1; loaded--) {
    await_copy_groups<0>();
    __syncthreads();
    const int leaving = loaded + stages + 1;
    if (threadIdx.x == 0 && leaving + 1 < batches - surplus) add_release(stored, 1);
    if (loaded >= 0) {
      while (permitted < unsigned(batches - loaded)) permitted = load_acquire(stored - strips);
      for_each_entry(strip, loaded * batch_sweeps + 1 + first_stage * width<N>, rows_of(loaded),
                     [](bool inside, N* entry, N& held) { start_copy_or_clear(inside, entry, &held); });
    }
    const int next = loaded + warp;
    if (next >= 0 && next * batch_sweeps < sweeps)
      fetch_reflectors(reflectors + shape.column(next * batch_sweeps, stage) * width<N>,
                       sweeps - next * batch_sweeps, shared.reflectors[warp][next % 2][0]);
    end_copy_group();
    if (leaving < batches - surplus)
      for_each_entry(strip, leaving * batch_sweeps + 1 + (first_stage + stages) * width<N>, rows_of(leaving),
                     [](bool inside, N* entry, N& held) { store_if(inside, entry, held); });

    const int own = next + 1;
    if (own < 0 || own * batch_sweeps >= sweeps) continue;
    Row<N>* const rows = rows_of(own);
#pragma unroll 1
    for (int j = batch_sweeps - 1; j >= 0; j--) window.climb(rows[j], shared.reflectors[warp][own % 2][j]);
  }
  Tickets::advance(stored);
  // No later stage reaches these rows.
  window.store(strip, 1 + stage * width<N>);
}

const KernelSetup setup([](Card& /*card*/) {
  for_each_number_type(
      []<class N>(N /*type*/) { allow_shared_bytes(systolic_kernel<N>, sizeof(Pipeline<N>)); });
});

}  // namespace

template <Scalar T>
void apply_one_by_one(const Gpu& gpu, const ApplyChased<T>& task) {
  using N = Number<T>;
  const Index blocks_down = divide_up(task.shape.groups(), stages);
  if (blocks_down == 0) return;
  const Index most_strips = ChaseProgress::most_blocks / blocks_down;
  for_each_piece({0, task.c.cols()}, most_strips * strip_cols<N>, [&](Range cols) {
    const Index blocks = blocks_down * divide_up(cols.size(), strip_cols<N>);
    launch(gpu, systolic_kernel<N>, {blocks, threads, sizeof(Pipeline<N>)}, task.shape,
           strided(task.reflectors).data, ChaseProgress::cleared(gpu, blocks),
           strided(task.c.col_block(cols)));
  });
}

#define INSTANTIATE(letter, T) template void apply_one_by_one(const Gpu&, const ApplyChased<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
