// getrf and gesv on batches of square matrices that fit in registers.
#include "executors/batch/operands.hpp"
#include "executors/cuda/kernels/launch.cuh"

namespace hyla::cuda {
namespace {

using batch::Block;

constexpr int tiny_threads = 64;

// A thread owns a matrix. The block moves its matrices through shared memory, so that accesses coalesce.
template <class N, int Order>
__global__ __launch_bounds__(tiny_threads) void tiny_kernel(const batch::Operands<N> in) {
  constexpr int entries = Order * Order;
  __shared__ N staged[tiny_threads][entries | 1];
  const Index first = Index(blockIdx.x) * tiny_threads;
  const int count = int(min(Index(tiny_threads), in.count - first));
  const auto move = [&](auto copy) {
#pragma unroll
    for (int step = 0; step < entries; step++) {
      const unsigned e = step * tiny_threads + threadIdx.x;
      const int place = int(e / entries);
      const int at = int(e % entries);
      if (place < count) copy(in.a[first + place](at % Order, at / Order), staged[place][at]);
    }
  };
  move([](N& global, N& shared) { shared = global; });
  __syncthreads();
  if (int(threadIdx.x) < count) {
    const Index k = first + threadIdx.x;
    N a[Order][Order];
    int ipiv[Order];
#pragma unroll
    for (int e = 0; e < entries; e++) a[e / Order][e % Order] = staged[threadIdx.x][e];
    const Int info = in.info[k] = small::getrf(a, ipiv);
#pragma unroll
    for (int e = 0; e < entries; e++) staged[threadIdx.x][e] = a[e / Order][e % Order];
#pragma unroll
    for (int i = 0; i < Order; i++) in.ipiv[k].data[i] = ipiv[i];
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
  move([](N& global, N& shared) { global = shared; });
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
};

template <int Lanes>
__device__ unsigned group_max(unsigned value) {
  int left = Lanes;
#if __CUDA_ARCH__ >= 800
  if constexpr (Lanes == warp_size) {
    value = __reduce_max_sync(all_lanes, value);
    left = 1;
  }
#endif
#pragma unroll
  for (int bit = left / 2; bit > 0; bit /= 2) value = max(value, __shfl_xor_sync(all_lanes, value, bit));
  return value;
}

template <class R>
__device__ batch::Cartesian<R> from_lane(batch::Cartesian<R> a, int lane, int width) {
  return batch::Cartesian<R>(cuda::from_lane(a.re, lane, width), cuda::from_lane(a.im, lane, width));
}
using cuda::from_lane;

// Rows never move. Each stays in the slot that it was loaded into, and tracks its position.
template <class N, int Order>
class RegisterLu {
  using Shape = Layout<N, Order>;
  static constexpr int lanes = Shape::lanes;
  static constexpr int rows = Shape::rows;
  static constexpr int groups = Shape::groups;
  using Column = N[rows];

  struct Pivot {
    int slot;
    int position;
    bool zero;
  };

 public:
  struct Shared {
    N multipliers[2][groups > 1 ? Order : 1];
    Pivot pivot[2];
    Int ipiv[Order];
    int slot_at[Order];
  };

  __device__ RegisterLu(Shared& shared, Block<N> matrix) : shared_(shared), matrix_(matrix), n_(matrix.rows) {
#pragma unroll
    for (int r = 0; r < rows; r++) position_[r] = slot(r);
    visit([&](N& entry, int r, int j) { entry = slot(r) < n_ && j < n_ ? matrix_(slot(r), j) : N(0); });
  }

  __device__ Int factor() {
    Int info = 0;
#pragma unroll
    for (int c = 0; c < Shape::cols; c++) {
#pragma unroll 1
      for (int owner = 0; owner < groups; owner++) {
        const int j = c * groups + owner;
        if (j >= n_) return info;
        Column multipliers;
        Pivot pivot{};
        if (groups == 1 || group_ == owner) pivot = eliminate(a_[c], j, multipliers);
        if constexpr (groups > 1) pivot = share(j, group_ == owner, pivot, multipliers);
        if (pivot.zero && info == 0) info = j + 1;
#pragma unroll
        for (int r = 0; r < rows; r++)
          position_[r] = slot(r) == pivot.slot ? j : (position_[r] == j ? pivot.position : position_[r]);
        if (groups > 1 && group_ > owner) update(a_[c], pivot, multipliers);
#pragma unroll
        for (int k = c + 1; k < Shape::cols; k++) update(a_[k], pivot, multipliers);
      }
    }
    return info;
  }

  __device__ void store(Int* ipiv, bool wanted) {
    visit([&](N& entry, int r, int j) {
      if (wanted && slot(r) < n_ && j < n_) matrix_(position_[r], j) = entry;
    });
#pragma unroll
    for (int r = 0; r < rows; r++) {
      if (group_ == 0) shared_.slot_at[position_[r]] = slot(r);
    }
    groups > 1 ? __syncthreads() : __syncwarp();
    if (const int i = group_ * lanes + lane_; wanted && i < n_) ipiv[i] = shared_.ipiv[i];
  }

  // The stored factors come back from the cache. Each group takes some of b's columns.
  __device__ void solve(Block<N> b, bool wanted) const {
#pragma unroll 1
    for (int k = group_; k < b.cols; k += groups) {
      Column x;
#pragma unroll
      for (int r = 0; r < rows; r++) x[r] = slot(r) < n_ ? b(shared_.slot_at[slot(r)], k) : N(0);
      substitute<Half::lower>(x);
      substitute<Half::upper>(x);
#pragma unroll
      for (int r = 0; r < rows; r++) {
        if (wanted && slot(r) < n_) b(slot(r), k) = x[r];
      }
    }
  }

 private:
  __device__ int slot(int r) const { return r * lanes + lane_; }

  template <class Visit>
  __device__ void visit(Visit each) {
#pragma unroll
    for (int c = 0; c < Shape::cols; c++) {
#pragma unroll
      for (int r = 0; r < rows; r++) each(a_[c][r], r, c * groups + group_);
    }
  }

  __device__ static N from_slot(const Column& column, int slot) {
    N mine = column[0];
#pragma unroll
    for (int r = 1; r < rows; r++) mine = slot >= r * lanes ? column[r] : mine;
    return from_lane(mine, slot, lanes);
  }

  // The largest entry from position j on, and among equals the first. Sizes are compared by their bits.
  __device__ Pivot search(const Column& column, int j) const {
    constexpr int slots = 256;
    std::uint64_t key = 0;
    unsigned tag = 0;
#pragma unroll
    for (int r = 0; r < rows; r++) {
      const auto size = small::pivot_size(column[r]);
      const std::uint64_t own_key = sizeof(size) == 4 ? __float_as_uint(size) : __double_as_longlong(size);
      const unsigned own_tag = (Order - position_[r]) * slots + slot(r);
      if (position_[r] >= j && position_[r] < n_ && (own_key > key || (own_key == key && own_tag > tag))) {
        key = own_key;
        tag = own_tag;
      }
    }
    const unsigned high = sizeof(batch::RealPart<N>) == 4 ? 0 : group_max<lanes>(key >> 32);
    const unsigned low = group_max<lanes>(key >> 32 == high ? unsigned(key) : 0);
    tag = group_max<lanes>(key >> 32 == high && unsigned(key) == low ? tag : 0);
    return {int(tag % slots), Order - int(tag / slots), (high | low) == 0};
  }

  // Turns column j into L's. The multipliers are 0 in the rows that are finished.
  __device__ Pivot eliminate(Column& column, int j, Column& multipliers) const {
    const Pivot pivot = search(column, j);
    const N entry = from_slot(column, pivot.slot);
    const small::Divisor<N> divisor(pivot.zero ? N(1) : entry);
#pragma unroll
    for (int r = 0; r < rows; r++) {
      const bool below = position_[r] >= j && slot(r) != pivot.slot;
      multipliers[r] = below ? divisor.divide(column[r]) : N(0);
      column[r] = below ? multipliers[r] : column[r];
    }
    if (lane_ == 0) shared_.ipiv[j] = pivot.position + 1;
    return pivot;
  }

  // Two buffers take turns, so that one barrier is enough.
  __device__ Pivot share(int j, bool owns, Pivot pivot, Column& multipliers) const {
    if (owns) {
      shared_.pivot[j % 2] = pivot;
#pragma unroll
      for (int r = 0; r < rows; r++) shared_.multipliers[j % 2][slot(r)] = multipliers[r];
    }
    __syncthreads();
#pragma unroll
    for (int r = 0; r < rows; r++) multipliers[r] = shared_.multipliers[j % 2][slot(r)];
    return shared_.pivot[j % 2];
  }

  __device__ static void update(Column& column, Pivot pivot, const Column& multipliers) {
    const N u = from_slot(column, pivot.slot);
#pragma unroll
    for (int r = 0; r < rows; r++) column[r] = column[r] - multipliers[r] * u;
  }

  template <Half Which>
  __device__ void substitute(Column& x) const {
    constexpr bool down = Which == Half::lower;
    constexpr int ahead = 8;
#pragma unroll
    for (int step = 0; step < rows; step++) {
      const int own = down ? step : rows - 1 - step;
      const small::Divisor<N> diagonal(down || slot(own) >= n_ ? N(1) : matrix_(slot(own), slot(own)));
#pragma unroll 1
      for (int done = 0; done < lanes; done += ahead) {
        const auto column_at = [&](int i) { return own * lanes + (down ? done + i : lanes - 1 - done - i); };
        N entries[ahead][rows];
#pragma unroll
        for (int e = 0; e < ahead * rows; e++) {
          const int j = column_at(e / rows);
          const int r = e % rows;
          const bool inside =
              down ? r >= own && slot(r) > j && slot(r) < n_ : r <= own && slot(r) < j && j < n_;
          entries[e / rows][r] = inside ? matrix_(slot(r), j) : N(0);
        }
#pragma unroll
        for (int i = 0; i < ahead; i++) {
          const N solved = from_lane(down ? x[own] : diagonal.divide(x[own]), column_at(i), lanes);
#pragma unroll
          for (int r = 0; r < rows; r++) {
            if (down ? r >= own : r <= own) x[r] = x[r] - entries[i][r] * solved;
          }
        }
      }
      if (!down) x[own] = diagonal.divide(x[own]);
    }
  }

  Shared& shared_;
  Block<N> matrix_;
  int n_;
  int lane_ = int(threadIdx.x) % lanes;
  int group_ = groups == 1 ? 0 : int(threadIdx.x) / lanes;
  int position_[rows]{};
  Column a_[Shape::cols]{};
};

template <class N, int Order>
__global__ __launch_bounds__(Layout<N, Order>::threads) void register_kernel(const batch::Operands<N> in) {
  using Shape = Layout<N, Order>;
  __shared__ typename RegisterLu<N, Order>::Shared shared[Shape::matrices];
  const int place = int(threadIdx.x) / (Shape::threads / Shape::matrices);
  // Lanes past the end go along for the shuffles' sake, and store nothing.
  const Index own = Index(blockIdx.x) * Shape::matrices + place;
  const bool wanted = own < in.count;
  const Index k = wanted ? own : in.count - 1;
  RegisterLu<N, Order> lu(shared[place], in.a[k]);
  const Int info = lu.factor();
  lu.store(in.ipiv[k].data, wanted);
  if (wanted && threadIdx.x % (Shape::threads / Shape::matrices) == 0) in.info[k] = info;
  lu.solve(in.b[k], wanted && info == 0);
}

template <int Order, class N>
bool try_tiny(const Site& site, const batch::Operands<N>& in) {
  if (in.a.first.rows != Order) return false;
  launch(site, tiny_kernel<N, Order>, {divide_up(in.count, tiny_threads), tiny_threads}, in);
  return true;
}

template <int Order, class N>
bool try_registers(const Site& site, const batch::Operands<N>& in) {
  using Shape = Layout<N, Order>;
  constexpr std::size_t half_of_the_registers = std::size_t{128} << 10;
  if constexpr (sizeof(N) * Order * Order <= half_of_the_registers) {
    if (in.a.first.rows > Order) return false;
    launch(site, register_kernel<N, Order>, {divide_up(in.count, Shape::matrices), Shape::threads}, in);
    return true;
  } else {
    return false;
  }
}

}  // namespace

template <Scalar T>
bool factor_in_registers(const Site& site, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  if (!problem.writes_pivots() || in.a.first.rows != in.a.first.cols) return false;
  return try_tiny<2>(site, in) || try_tiny<3>(site, in) || try_tiny<4>(site, in) || try_tiny<5>(site, in) ||
         try_registers<8>(site, in) || try_registers<16>(site, in) || try_registers<32>(site, in) ||
         try_registers<64>(site, in) || try_registers<128>(site, in);
}

#define INSTANTIATE(letter, T) template bool factor_in_registers(const Site&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
