// geqrf and gels on batches of matrices that fit in registers. A team of threads owns a matrix, and a block
// holds one or more teams. Within a team, neighbouring lanes form a group, which holds whole columns, and the
// groups take the columns in turn.
#include <bit>

#include "lapack/batch/cuda/team.cuh"

namespace hyla::cuda {
namespace {

constexpr int most_threads = 256;

struct Layout {
  int lanes;
  int groups;
  int rows;  // in each lane

  constexpr int threads() const { return lanes * groups; }
  // A Householder vector and its tau. Two buffers of this size take turns, so that one barrier a step is
  // enough.
  constexpr int vector_entries() const { return lanes * rows + 1; }
};

// The teams of a warp must keep in step, since its shuffles name all lanes.
template <class N, int Rows, int Cols>
class RegisterQr {
 public:
  __device__ RegisterQr(BatchTeam team, Layout layout, N* vectors)
      : team_(team),
        layout_(layout),
        vectors_(vectors),
        lane_(team.rank() % layout.lanes),
        group_(team.rank() / layout.lanes) {}

  // All loads are in flight together.
  __device__ void copy(Strided<N> from, Strided<N> to) {
    load(from);
#pragma unroll
    for (int c = 0; c < Cols; c++) store(a_[c], to, c * layout_.groups + group_);
    team_.meet();
  }

  // A finished column leaves, and the others move up, so that one step's code serves all.
  __device__ void factor(Strided<N> matrix, N* taus) {
    load(matrix);
#pragma unroll 1
    for (int first = 0; first < matrix.cols; first += layout_.groups) {
#pragma unroll 1
      for (int j = first; j < min(first + layout_.groups, min(matrix.rows, matrix.cols)); j++) {
        N* const vector = vectors_ + j % 2 * layout_.vector_entries();
        const bool owns = first + group_ == j;
        if (__any_sync(all_lanes, owns)) eliminate(j, owns, vector, taus);
        team_.size() > warp_size ? __syncthreads() : __syncwarp();
        reflect_up_to<Cols>(vector, matrix.cols - first, first + group_ > j);
      }
      store(a_[0], matrix, first + group_);
#pragma unroll
      for (int e = Rows; e < Rows * Cols; e++) a_[e / Rows - 1][e % Rows] = a_[e / Rows][e % Rows];
    }
    team_.meet();
  }

 private:
  using Column = N[Rows];

  __device__ int row(int r) const { return r * layout_.lanes + lane_; }

  // Walking pointers keep the addresses out of the registers.
  __device__ void load(Strided<N> matrix) {
    const N* column = &matrix(lane_, group_);
#pragma unroll
    for (int c = 0; c < Cols; c++, column += layout_.groups * matrix.col_step) {
      const N* entry = column;
#pragma unroll
      for (int r = 0; r < Rows; r++, entry += layout_.lanes * matrix.row_step)
        a_[c][r] = row(r) < matrix.rows && c * layout_.groups + group_ < matrix.cols ? *entry : N(0);
    }
  }

  __device__ void store(const Column& column, Strided<N> matrix, int j) const {
    N* entry = &matrix(lane_, j);
#pragma unroll
    for (int r = 0; r < Rows; r++, entry += layout_.lanes * matrix.row_step) {
      if (row(r) < matrix.rows && j < matrix.cols) *entry = column[r];
    }
  }

  __device__ void eliminate(int j, bool owns, N* vector, N* taus) {
    N alpha(0);
#pragma unroll
    for (int r = 0; r < Rows; r++) alpha = row(r) == j ? a_[0][r] : alpha;
    const auto each_below = [&](auto visit) {
#pragma unroll
      for (int r = 0; r < Rows; r++) visit(row(r) > j ? a_[0][r] : N(0));
    };
    const auto pool = [&](auto value, auto combine) {
#pragma unroll 1
      for (int bit = 1; bit < layout_.lanes; bit *= 2) value = combine(value, across(value, bit, all_lanes));
      return value;
    };
    const batch::Householder<N> h = batch::householder(from_lane(alpha, j, layout_.lanes), each_below, pool);
    if (!owns) return;
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      const N entry = h.entry_for(a_[0][r]);
      vector[row(r)] = row(r) > j ? entry : N(row(r) == j ? 1 : 0);
      a_[0][r] = row(r) > j ? entry : (row(r) == j ? h.beta : a_[0][r]);
    }
    if (lane_ == 0) taus[j] = vector[layout_.lanes * Rows] = h.tau;
  }

  // Applies a reflector to this thread's first Count columns, or to half as many if those cover the `left`
  // columns that remain.
  template <int Count>
  __device__ __forceinline__ void reflect_up_to(const N* vector, int left, bool with_first) {
    if constexpr (Count > 2) {
      if (left <= Count / 2 * layout_.groups) return reflect_up_to<Count / 2>(vector, left, with_first);
    }
    Column v;
    N sums[Count]{};
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      v[r] = vector[row(r)];
#pragma unroll
      for (int c = 0; c < Count; c++) sums[c] = sums[c] + conjugate(v[r]) * a_[c][r];
    }
#pragma unroll 1
    for (int bit = 1; bit < layout_.lanes; bit *= 2) {
#pragma unroll
      for (N& sum : sums) sum = sum + across(sum, bit, all_lanes);
    }
    const N tau = conjugate(vector[layout_.lanes * Rows]);
#pragma unroll
    for (int c = 0; c < Count; c++) {
      if (c == 0 && !with_first) continue;
      const N weight = sums[c] * tau;
#pragma unroll
      for (int r = 0; r < Rows; r++) a_[c][r] = a_[c][r] - v[r] * weight;
    }
  }

  BatchTeam team_;
  Layout layout_;
  N* vectors_;
  int lane_;
  int group_;
  Column a_[Cols]{};
};

// Holds the smallest gels to 80 registers, which keeps more matrices in flight. 0 is no demand.
template <class N, int Rows, bool LeastSquares>
constexpr int least_blocks = LeastSquares && sizeof(N) == 4 && Rows == 4 ? 3 : 0;

// The two Householder vectors lie at the end of a team's `work`.
template <class N, int Rows, int Cols, bool LeastSquares>
__global__ __launch_bounds__(most_threads,
                             least_blocks<N, Rows, LeastSquares>) void qr_kernel(const batch::Operands<N> in,
                                                                                 Layout layout, int squad,
                                                                                 Room room) {
  extern __shared__ double2 shared[];
  const BatchTeam team(layout.threads(), squad);
  const Index k = team.problem();
  if (k >= in.count) return;
  N* const work = reinterpret_cast<N*>(shared) + Index(team.place()) * (room.entries() | 1);
  RegisterQr<N, Rows, Cols> qr(team, layout, work + room.work - 2 * layout.vector_entries());
  Int info = 0;
  if constexpr (LeastSquares) {
    const Strided<N> a = in_room(in.a[k], work + room.work, room.a);
    const Strided<N> b = in_room(in.b[k], work + room.work + room.a, room.b);
    const bool wide = a.rows < a.cols;
    qr.copy(wide ? in.a[k].transposed() : in.a[k], wide ? a.transposed() : a);
    copy(team, in.b[k], b);
    info = batch::TeamRoutines<N, BatchTeam>(team, work + batch::copied_entries(in))
               .fit(
                   in.op, a, b,
                   [&](Strided<N> tall, N* taus) {
                     __syncwarp();
                     qr.factor(tall, taus);
                   },
                   in.routine == BatchRoutine::refined_gels ? work : nullptr);
    qr.copy(wide ? a.transposed() : a, wide ? in.a[k].transposed() : in.a[k]);
    copy(team, b, in.b[k]);
  } else {
    qr.factor(in.a[k], in.tau[k].data);
  }
  if (team.rank() == 0) in.info[k] = info;
}

int threads_for(Index entries, int each) { return int(std::bit_ceil(std::size_t(divide_up(entries, each)))); }

// `a` has the shape that is factored.
template <int Rows, int Cols, class N>
bool try_layout(const Gpu& gpu, const batch::Operands<N>& in, Strided<N> a) {
  const Layout layout{threads_for(a.rows, Rows), threads_for(a.cols, Cols), Rows};
  if (layout.lanes > warp_size || layout.groups > most_threads / layout.lanes) return false;

  const bool least_squares = in.routine != BatchRoutine::geqrf;
  const int threads = std::max(layout.threads(), small_teams_threads);
  const int teams = threads / layout.threads();
  const int squad = std::clamp(layout.threads() / threads_for(in.b.first.cols, 1), 1, warp_size);
  Room room{int(batch::work_entries(in, layout.threads())) + 2 * layout.vector_entries()};
  if (least_squares) room = room.with_operands(in, gpu.card.shared_bytes / teams / Index(sizeof(N)) - 1);
  const Index bytes = (room.entries() | 1) * Index(sizeof(N)) * teams;
  if (bytes > gpu.card.shared_bytes) return false;
  const auto kernel = least_squares ? qr_kernel<N, Rows, Cols, true> : qr_kernel<N, Rows, Cols, false>;
  if (bytes > default_shared_bytes) allow_shared_bytes(kernel, gpu.card.shared_bytes);
  launch(gpu, kernel, {divide_up(in.count, teams), threads, bytes}, in, layout, squad, room);
  return true;
}

}  // namespace

template <Scalar T>
bool qr_in_registers(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  // A single call's many right-hand sides need more threads than these teams have.
  const bool refined = problem.routine == BatchRoutine::refined_gels && in.b.first.cols <= 2;
  const bool least_squares = problem.routine == BatchRoutine::gels || refined;
  if ((!least_squares && problem.routine != BatchRoutine::geqrf) || problem.a.entries() == 0) return false;
  const auto a = least_squares && in.a.first.rows < in.a.first.cols ? in.a.first.transposed() : in.a.first;
  // Fewer registers keep more of the small ones in flight.
  const bool few_columns = a.cols <= 4 || (a.cols <= 8 && a.rows <= 16);
  constexpr int most_cols = sizeof(T) < 16 ? 8 : 4;
  return (few_columns && try_layout<4, 4>(gpu, in, a)) || try_layout<8, most_cols>(gpu, in, a);
}

#define INSTANTIATE(letter, T) template bool qr_in_registers(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
