// getrf, gesv and untransposed getrs on batches of square matrices that fit in registers. A matrix belongs to
// one thread at orders 2 to 5, to some lanes of a warp up to order 32, and to a block beyond that.
#include "lapack/batch/cuda/slots.cuh"

namespace hyla::cuda {
namespace {

constexpr int tiny_threads = 64;

// Calls copy(global entry, shared entry) for the block's part of a batch, in the order of its addresses.
template <int Rows, int Cols, class E, int Pitch, class Copy>
__device__ void visit_staged(const batch::StridedBatch<E>& all, Index first, int count,
                             E (&staged)[tiny_threads][Pitch], Copy copy) {
  constexpr int entries = Rows * Cols;
  if (count == tiny_threads && all.step == entries && all.first.row_step == 1 && all.first.col_step == Rows) {
    E* const run = all[first].data + threadIdx.x;
#pragma unroll
    for (int step = 0; step < entries; step++) {
      const unsigned e = step * tiny_threads + threadIdx.x;
      copy(run[step * tiny_threads], staged[e / entries][e % entries]);
    }
    return;
  }
#pragma unroll 4
  for (int e = int(threadIdx.x); e < count * entries; e += tiny_threads)
    copy(all[first + e / entries](e % Rows, e % entries / Rows), staged[e / entries][e % entries]);
}

// A thread owns a matrix. The block moves its matrices through shared memory, so that accesses coalesce.
template <class N, int Order>
__global__ __launch_bounds__(tiny_threads,
                             sizeof(N) < 16 ? 10 : 4) void tiny_kernel(const batch::Operands<N> in) {
  constexpr int entries = Order * Order;
  __shared__ N matrices[tiny_threads][entries | 1];
  __shared__ Int pivots[tiny_threads][Order | 1];
  const Index first = Index(blockIdx.x) * tiny_threads;
  const int count = int(min(Index(tiny_threads), in.count - first));
  visit_staged<Order, Order>(in.a, first, count, matrices, [](N& global, N& shared) { shared = global; });
  __syncthreads();
  if (int(threadIdx.x) < count) {
    const Index k = first + threadIdx.x;
    N a[Order][Order];
    int ipiv[Order];
#pragma unroll
    for (int e = 0; e < entries; e++) a[e / Order][e % Order] = matrices[threadIdx.x][e];
    const Int info = in.info[k] = small::getrf(a, ipiv);
#pragma unroll
    for (int e = 0; e < entries; e++) matrices[threadIdx.x][e] = a[e / Order][e % Order];
#pragma unroll
    for (int i = 0; i < Order; i++) pivots[threadIdx.x][i] = ipiv[i];
#pragma unroll 1
    for (int j = 0; j < in.b.first.cols && info == 0; j++) {
      N x[Order];
#pragma unroll
      for (int i = 0; i < Order; i++) x[i] = in.b[k](i, j);
      small::getrs(a, ipiv, x);
#pragma unroll
      for (int i = 0; i < Order; i++) in.b[k](i, j) = x[i];
    }
  }
  __syncthreads();
  const auto store = [](auto& global, auto& shared) { global = shared; };
  visit_staged<Order, Order>(in.a, first, count, matrices, store);
  visit_staged<Order, 1>(in.ipiv, first, count, pivots, store);
}

// A group of lanes holds whole columns, with `rows` entries of each in a lane. Up to order 32 a matrix has
// one group. Beyond that it has a block, whose warps take its columns in turn.
template <class N, int Order>
struct Layout {
  static constexpr int lanes = std::min(Order, warp_size);
  static constexpr int rows = Order / lanes;
  static constexpr int cols = rows == 1 ? Order : (Order == 64 && sizeof(N) < 16 ? 16 : 8);
  static constexpr int groups = Order / cols;
  static constexpr int threads = groups == 1 ? 128 : groups * warp_size;
  static constexpr int matrices = threads / (groups * lanes);
  // Bounds the registers, which the compiler would spend on addresses.
  static constexpr int least_blocks = std::max<int>(1, 65536 / threads / (rows * cols * sizeof(N) / 4 + 64));
};

// Unlike __syncthreads, it may be reached by each warp in a different place.
template <int Threads>
__device__ void meet_anywhere() {
  asm volatile("barrier.sync 1, %0;" : : "n"(Threads) : "memory");
}

// The leading 32 bits of the entry's size, which grow with it.
template <class N>
__device__ unsigned leading_bits(N entry) {
  if constexpr (std::same_as<N, double>) {
    return unsigned(__double2hiint(entry)) & 0x7fffffff;
  } else if constexpr (std::same_as<N, float>) {
    return magnitude_key(entry);
  } else {
    return leading_bits(small::pivot_size(entry));
  }
}

// Rows never move. Each stays in its slot, the lane and register that it was loaded into, and tracks its
// position, the row that the swaps so far have made it.
template <class N, int Order>
class RegisterLu {
  using Shape = Layout<N, Order>;
  static constexpr int lanes = Shape::lanes;
  static constexpr int rows = Shape::rows;
  static constexpr int groups = Shape::groups;
  using Column = N[rows];

  struct Step {
    int slot;            // of the pivot
    Column multipliers;  // 0 in the rows that are finished
  };

 public:
  struct Shared {
    N multipliers[2][groups > 1 ? Order : 1];
    N columns[groups][Order];
    int pivot_slot[2];
    int positions[groups > 1 ? Order : 1];  // handed from owner to owner
    Int info;
    Int ipiv[Order];
    int slot_at[Order];
  };

  __device__ RegisterLu(Shared& shared, Strided<N> matrix)
      : shared_(shared), matrix_(matrix), n_(matrix.rows) {}

  // A column's owner brings it up to date and eliminates it while the others still apply the step before.
  __device__ void factor() {
    each_row([&](int r) { position_[r] = slot(r); });
    load(group_, groups, Part::all);
    if (group_ == 0 && lane_ == 0) shared_.info = 0;
    Step before{};
#pragma unroll
    for (int c = 0; c < Shape::cols; c++) {
#pragma unroll 1
      for (int owner = 0; owner < groups; owner++) {
        const int j = c * groups + owner;
        if (j >= n_) return;
        const bool owns = group_ == owner;
        Step step{};
        if (owns) {
          if (j > 0) update(a_[c], from_slot<lanes>(a_[c], before.slot), before);
          step = eliminate(a_[c], j);
        }
        if (j > 0) update_from<0>(c, group_ > owner, before);
        before = groups > 1 ? receive(j, owns) : step;
      }
    }
  }

  __device__ void store(Int* ipiv, bool wanted) {
    meet();
    if constexpr (groups > 1) each_row([&](int r) { position_[r] = shared_.positions[slot(r)]; });
    N* const sorted = shared_.columns[group_];
#pragma unroll
    for (int c = 0; c < Shape::cols; c++) {
      const int j = c * groups + group_;
      // Scattered rows coalesce only if one store covers the whole column.
      if constexpr (rows > 1) {
        __syncwarp();
        each_row([&](int r) { sorted[position_[r]] = a_[c][r]; });
        __syncwarp();
      }
      each_row([&](int r) {
        if (wanted && slot(r) < n_ && j < n_)
          matrix_(rows > 1 ? slot(r) : position_[r], j) = rows > 1 ? sorted[slot(r)] : a_[c][r];
      });
    }
    if (group_ == 0) each_row([&](int r) { shared_.slot_at[position_[r]] = slot(r); });
    meet();
    if (const int i = group_ * lanes + lane_; wanted && i < n_) ipiv[i] = shared_.ipiv[i];
  }

  // For getrs, in place of `factor` and `store`: takes over the pivots of an earlier factorization.
  __device__ void adopt(const Int* ipiv) {
    const int own = group_ * lanes + lane_;
    if (own < n_) {
      shared_.ipiv[own] = ipiv[own];
      shared_.slot_at[own] = own;
    }
    meet();
    for (int i = 0; own == 0 && i < n_; i++) {
      const Int pivot = shared_.ipiv[i];
      if (pivot < 1 || pivot > n_) continue;
      const int displaced = shared_.slot_at[i];
      shared_.slot_at[i] = shared_.slot_at[pivot - 1];
      shared_.slot_at[pivot - 1] = displaced;
    }
    if (own == 0) shared_.info = 0;
    meet();
  }

  // The stored factors come back from the cache, with consecutive columns in each group. Right-hand sides
  // then pass from group to group, as many at a time as there are groups.
  __device__ void solve(Strided<N> b, bool wanted) const {
#pragma unroll 1
    for (int first = 0; first < b.cols; first += groups) {
      const int count = min(int(groups), b.cols - first);
      N* const mine = shared_.columns[group_];
      if (group_ < count)
        each_row([&](int r) {
          mine[slot(r)] = slot(r) < n_ ? b(shared_.slot_at[slot(r)], first + group_) : N(0);
        });
      substitute_apart<Uplo::lower>(shared_, matrix_, count);
      substitute_apart<Uplo::upper>(shared_, matrix_, count);
      meet();
      each_row([&](int r) {
        if (wanted && group_ < count && slot(r) < n_) b(slot(r), first + group_) = mine[slot(r)];
      });
    }
  }

 private:
  __device__ int slot(int r) const { return r * lanes + lane_; }

  __device__ static void meet() { groups > 1 ? __syncthreads() : __syncwarp(); }

  template <class Visit>
  __device__ static void each_row(Visit each) {
#pragma unroll
    for (int r = 0; r < rows; r++) each(r);
  }

  // Walking pointers keep the addresses out of the registers.
  __device__ void load(int first, int step, Part part) {
    const N* column = &matrix_(lane_, first);
#pragma unroll
    for (int c = 0; c < Shape::cols; c++, column += step * matrix_.col_step) {
      const int j = first + c * step;
      each_row([&](int r) {
        const bool inside = part == Part::all || (part == Part::strictly_lower ? slot(r) > j : slot(r) < j);
        a_[c][r] = inside && slot(r) < n_ && j < n_ ? column[r * lanes * matrix_.row_step] : N(0);
      });
    }
  }

  // The leading 32 bits of the sizes nearly always decide, and take far fewer steps.
  __device__ SlotPivot search(const Column& column, int j) const {
#if __CUDA_ARCH__ >= 800
    if constexpr (rows > 1) {
      constexpr unsigned one_match = 1U << 24;
      unsigned keys[rows];
      unsigned largest = 0;
      each_row([&](int r) {
        keys[r] = position_[r] >= j ? leading_bits(column[r]) : 0;
        largest = max(largest, keys[r]);
      });
      largest = __reduce_max_sync(all_lanes, largest);
      unsigned matches = 0;
      each_row(
          [&](int r) { matches += keys[r] == largest ? one_match + position_[r] * slots + slot(r) : 0; });
      matches = __reduce_add_sync(all_lanes, matches) - one_match;
      if (matches < unsigned(n_ * slots)) return {int(matches % slots), int(matches / slots), false};
    }
#endif
    return find_pivot<lanes>(column, position_, j, n_);
  }

  // Turns column j into L's.
  __device__ Step eliminate(Column& column, int j) {
    if constexpr (groups > 1)
      each_row([&](int r) { position_[r] = j > 0 ? shared_.positions[slot(r)] : slot(r); });
    const SlotPivot pivot = search(column, j);
    const N entry = from_slot<lanes>(column, pivot.slot);
    const small::Divisor<N> divisor(pivot.zero ? N(1) : entry);
    Step step{pivot.slot, {}};
    each_row([&](int r) {
      position_[r] = slot(r) == pivot.slot ? j : (position_[r] == j ? pivot.position : position_[r]);
      if constexpr (groups > 1) shared_.positions[slot(r)] = position_[r];
      step.multipliers[r] = position_[r] > j ? divisor.divide(column[r]) : N(0);
      column[r] = position_[r] > j ? step.multipliers[r] : column[r];
    });
    if (pivot.zero && lane_ == 0 && shared_.info == 0) shared_.info = j + 1;
    if constexpr (groups > 1) publish(j, step);
    if (lane_ == 0) shared_.ipiv[j] = pivot.position + 1;
    return step;
  }

  // Two buffers take turns, so that one barrier is enough.
  __device__ void publish(int j, const Step& step) const {
    if (lane_ == 0) shared_.pivot_slot[j % 2] = step.slot;
    each_row([&](int r) { shared_.multipliers[j % 2][slot(r)] = step.multipliers[r]; });
    meet_anywhere<Shape::threads>();
  }

  __device__ Step receive(int j, bool owns) const {
    if (!owns) meet_anywhere<Shape::threads>();
    Step step{shared_.pivot_slot[j % 2], {}};
    each_row([&](int r) { step.multipliers[r] = shared_.multipliers[j % 2][slot(r)]; });
    return step;
  }

  __device__ static void update(Column& column, N in_pivot_row, const Step& step) {
    each_row([&](int r) { column[r] = updated(column[r], step.multipliers[r], in_pivot_row); });
  }

  // Updates the columns after c, and c itself if `with_c`. One branch for the pivot's register is cheaper
  // than a choice in each column.
  template <int Row>
  __device__ void update_from(int c, bool with_c, const Step& step) {
    if constexpr (Row + 1 < rows) {
      if (step.slot >= (Row + 1) * lanes) return update_from<Row + 1>(c, with_c, step);
    }
#pragma unroll
    for (int k = 0; k < Shape::cols; k++) {
      if (k > c || (k == c && with_c)) update(a_[k], from_lane(a_[k][Row], step.slot, lanes), step);
    }
  }

  // Not inlined, or the compiler keeps every address in a register from one right-hand side to the next.
  template <Uplo Which>
  __device__ __attribute__((noinline)) static void substitute_apart(Shared& shared, Strided<N> lu,
                                                                    int count) {
    RegisterLu(shared, lu).substitute<Which>(count);
  }

  template <Uplo Which>
  __device__ void substitute(int count) {
    constexpr bool down = Which == Uplo::lower;
    const int own = group_ * Shape::cols / lanes * lanes + lane_;
    const small::Divisor<N> diagonal(!down && own < n_ ? matrix_(own, own) : N(1));
    load(group_ * Shape::cols, 1, part_of(Which, Diagonal::unit));
#pragma unroll 1
    for (int turn = 0; turn < groups + count - 1; turn++) {
      meet();
      const int k = turn - (down ? group_ : groups - 1 - group_);
      if (groups > 1 && (k < 0 || k >= count)) continue;
      Column x;
      each_row([&](int r) { x[r] = shared_.columns[k][slot(r)]; });
      // Only this entry is on the chain from one column to the next.
      N leading = in_slot<lanes>(x, own);
#pragma unroll
      for (int step = 0; step < Shape::cols; step++) {
        const int c = down ? step : Shape::cols - 1 - step;
        const N solved =
            from_lane(down ? leading : diagonal.divide(leading), group_ * Shape::cols + c, lanes);
        leading = updated(leading, in_slot<lanes>(a_[c], own), solved);
        each_row([&](int r) { x[r] = updated(x[r], a_[c][r], solved); });
      }
      each_row([&](int r) {
        shared_.columns[k][slot(r)] = !down && slot(r) / Shape::cols == group_ ? diagonal.divide(x[r]) : x[r];
      });
    }
  }

  Shared& shared_;
  Strided<N> matrix_;
  int n_;
  int lane_ = int(threadIdx.x) % lanes;
  int group_ = groups == 1 ? 0 : int(threadIdx.x) / lanes;
  int position_[rows]{};
  Column a_[Shape::cols]{};
};

template <class N, int Order>
__global__ __launch_bounds__(Layout<N, Order>::threads, Layout<N, Order>::least_blocks) void register_kernel(
    const batch::Operands<N> in) {
  using Shape = Layout<N, Order>;
  __shared__ typename RegisterLu<N, Order>::Shared shared[Shape::matrices];
  const int place = int(threadIdx.x) / (Shape::threads / Shape::matrices);
  // Lanes past the end go along for the shuffles' sake, and store nothing.
  const Index own = Index(blockIdx.x) * Shape::matrices + place;
  const bool wanted = own < in.count;
  const Index k = wanted ? own : in.count - 1;
  RegisterLu<N, Order> lu(shared[place], in.a[k]);
  if (Shape::groups == 1 && in.routine == BatchRoutine::getrs) {
    lu.adopt(in.ipiv[k].data);
  } else {
    lu.factor();
    lu.store(in.ipiv[k].data, wanted);
  }
  const Int info = shared[place].info;
  if (wanted && threadIdx.x % (Shape::threads / Shape::matrices) == 0) in.info[k] = info;
  lu.solve(in.b[k], wanted && info == 0);
}

template <int Order, class N>
bool try_tiny(const Gpu& gpu, const batch::Operands<N>& in) {
  if (in.a.first.rows != Order || in.routine == BatchRoutine::getrs) return false;
  launch(gpu, tiny_kernel<N, Order>, {divide_up(in.count, tiny_threads), tiny_threads}, in);
  return true;
}

template <int Order, class N>
bool try_registers(const Gpu& gpu, const batch::Operands<N>& in) {
  using Shape = Layout<N, Order>;
  constexpr std::size_t half_of_the_registers = std::size_t{128} << 10;
  if constexpr (sizeof(N) * Order * Order <= half_of_the_registers) {
    if (in.a.first.rows > Order) return false;
    launch(gpu, register_kernel<N, Order>, {divide_up(in.count, Shape::matrices), Shape::threads}, in);
    return true;
  } else {
    return false;
  }
}

}  // namespace

template <Scalar T>
bool lu_in_registers(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  // Beyond that order a block for each matrix leaves too few of them in flight.
  const bool only_solves =
      problem.routine == BatchRoutine::getrs && problem.op == Op::none && in.a.first.rows <= 32;
  if (!(problem.writes_pivots() || only_solves) || in.a.first.rows != in.a.first.cols || in.a.first.rows == 0)
    return false;
  return try_tiny<2>(gpu, in) || try_tiny<3>(gpu, in) || try_tiny<4>(gpu, in) || try_tiny<5>(gpu, in) ||
         try_registers<8>(gpu, in) || try_registers<16>(gpu, in) || try_registers<32>(gpu, in) ||
         try_registers<64>(gpu, in) || try_registers<128>(gpu, in);
}

#define INSTANTIATE(letter, T) template bool lu_in_registers(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
