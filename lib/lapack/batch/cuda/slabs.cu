// getrf and getri on batches of matrices too large for registers. A slab of up to 8 whole columns is in
// registers at a time, and the finished columns stream past it from memory. A thread owns every 32nd row of
// its warp's part. For getrf a warp owns a matrix, and needs no barrier. For getri a block does, and its
// warps divide the rows, which are independent.
#include <bit>
#include <climits>

#include "lapack/batch/cuda/slots.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

constexpr int warps = 2;
constexpr int nowhere = INT_MAX;

// Offsets of 32 bits take half the registers. run_by_slabs checks that they suffice.
template <class N>
__device__ Strided<N, unsigned> with_short_offsets(Strided<N> a) {
  return {a.data, a.rows, a.cols, unsigned(a.row_step), unsigned(a.col_step)};
}

// These take any entry, also one outside the matrix: that reads as 0, and is not written.
template <class N>
__device__ N load_entry(Strided<N, unsigned> a, int row, int col, bool wanted = true) {
  return load_if(wanted && row < a.rows && col < a.cols, &a(row, col));
}
template <class N>
__device__ void store_entry(Strided<N, unsigned> a, int row, int col, N value, bool wanted = true) {
  store_if(wanted && row < a.rows && col < a.cols, &a(row, col), value);
}

template <class N, int Rows, bool Divided>
class Slabs {
  static constexpr int width = std::min<int>(8, 512 / sizeof(N) / Rows);
  // Columns whose loads are in flight together.
  static constexpr int chunk =
      std::min<int>({4, width, int(std::bit_floor(384 / sizeof(N) / (Rows + width)))});
  using Column = N[Rows];

 public:
  // For each position, the row of the input that the swaps have brought there.
  using Sources = int[Rows * warp_size];

  __device__ explicit Slabs(Strided<N> matrix) : matrix_(with_short_offsets(matrix)) {}

  __device__ Int factor_lu(Sources& sources, Int* ipiv) {
    each_row([&](int r) { sources[row(r)] = row(r); });
    Int info = 0;
    for (first_ = 0; first_ < matrix_.cols; first_ += width) {
      __syncwarp();
      fill([&](int i, int j) { return load_entry(matrix_, sources[i], j); });
      substitute_from<0>();
      int positions[Rows];
      each_row([&](int r) { positions[r] = row(r); });
      const int end = min(first_ + width, min(matrix_.rows, matrix_.cols));
      __syncwarp();
#pragma unroll
      for (int c = 0; c < width; c++) {
        const int j = first_ + c;
        if (j >= end) break;
        const SlotPivot pivot = eliminate(c, positions);
        if (pivot.zero && info == 0) info = j + 1;
        if (lane() == 0) ipiv[j] = pivot.position + 1;
        if (lane() == 0) batch::trade(sources[j], sources[pivot.position]);
      }
      store([&](int r, int /*j*/) { return positions[r]; });
#pragma unroll 1
      for (int j = first_; j < end; j++) swap_rows(matrix_, j, ipiv[j] - 1, first_);
    }
    return info;
  }

  // Solves X U = I and then Y L = X, both in place.
  __device__ Int invert(const Int* ipiv) {
    const int n = matrix_.cols;
    unsigned zero = 0;
    for (int i = lane(); i < n && zero == 0; i += warp_size)
      zero = is_zero(load_entry(matrix_, i, i)) ? n - i : 0;
    if (zero = group_max<warp_size>(zero); zero != 0) return n + 1 - Int(zero);

    for (first_ = 0; first_ < n; first_ += width) {
      fill([&](int i, int j) { return N(i == j ? 1 : 0); });
      subtract(top(0), first_, Part::upper);
#pragma unroll
      for (int c = 0; c < width; c++) {
        const small::Divisor<N> diagonal(first_ + c < n ? load_entry(matrix_, first_ + c, first_ + c) : N(1));
        each_row([&](int r) { a_[c][r] = diagonal.divide(a_[c][r]); });
#pragma unroll
        for (int d = c + 1; d < width; d++) update(a_[d], a_[c], load_entry(matrix_, first_ + c, first_ + d));
      }
      store([&](int r, int j) { return row(r) <= j ? row(r) : nowhere; });
    }
    for (first_ -= width; first_ >= 0; first_ -= width) {
      fill([&](int i, int j) { return load_entry(matrix_, i, j, i <= j); });
      subtract(first_ + width, n, Part::all);
#pragma unroll
      for (int c = width - 1; c > 0; c--) {
#pragma unroll
        for (int d = 0; d < c; d++) update(a_[d], a_[c], load_entry(matrix_, first_ + c, first_ + d));
      }
      store([&](int r, int /*j*/) { return row(r); });
    }
#pragma unroll 1
    for (int j = n - 1; j >= 0; j--) {
      if (ipiv[j] >= 1 && ipiv[j] <= n) swap_rows(matrix_.transposed(), j, ipiv[j] - 1, n);
    }
    return 0;
  }

 private:
  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static int top(int r) {
    return ((Divided ? int(threadIdx.x) / warp_size * Rows : 0) + r) * warp_size;
  }
  __device__ static int row(int r) { return top(r) + lane(); }
  __device__ static void meet() { Divided ? __syncthreads() : __syncwarp(); }

  template <class Visit>
  __device__ __forceinline__ static void each_row(Visit each) {
#pragma unroll
    for (int r = 0; r < Rows; r++) each(r);
  }

  template <class Entry>
  __device__ void fill(Entry entry) {
#pragma unroll
    for (int c = 0; c < width; c++) each_row([&](int r) { a_[c][r] = entry(row(r), first_ + c); });
  }

  template <class Destination>
  __device__ void store(Destination destination) const {
    meet();
#pragma unroll
    for (int c = 0; c < width; c++)
      each_row([&](int r) { store_entry(matrix_, destination(r, first_ + c), first_ + c, a_[c][r]); });
    meet();
  }

  // A lane always has the same columns, which keeps the swaps in order.
  __device__ static void swap_rows(Strided<N, unsigned> matrix, int one, int other, int length) {
    matrix.cols = length;
    Column of_one;
    Column of_other;
    each_row([&](int r) {
      of_one[r] = load_entry(matrix, one, row(r));
      of_other[r] = load_entry(matrix, other, row(r));
    });
    each_row([&](int r) {
      store_entry(matrix, one, row(r), of_other[r]);
      store_entry(matrix, other, row(r), of_one[r]);
    });
  }

  template <int From = 0>
  __device__ __forceinline__ static void update(Column& column, const Column& by, N weight) {
#pragma unroll
    for (int r = From; r < Rows; r++) column[r] = updated(column[r], by[r], weight);
  }

  // Takes this part of the matrix's columns k, from begin to end, out of each column j with weight (k, j).
  __device__ void subtract(int begin, int end, Part part) {
#pragma unroll 1
    for (; begin < end; begin += chunk) {
      Column columns[chunk];
      N weights[chunk][width];
#pragma unroll
      for (int step = 0; step < chunk; step++) {
        const int k = begin + step;
        each_row([&](int r) {
          columns[step][r] = load_entry(matrix_, row(r), k, part == Part::all || row(r) <= k);
        });
#pragma unroll
        for (int c = 0; c < width; c++) weights[step][c] = load_entry(matrix_, k, first_ + c);
      }
      const int bottom = part == Part::upper ? begin + chunk : matrix_.rows;
      each_row([&](int r) {
        if (top(r) >= bottom) return;
#pragma unroll
        for (int e = 0; e < chunk * width; e++)
          a_[e % width][r] = updated(a_[e % width][r], columns[e / width][r], weights[e / width][e % width]);
      });
    }
  }

  // Applies L's finished columns, beginning with those whose diagonal lies in this register.
  template <int Row>
  __device__ __forceinline__ void substitute_from() {
#pragma unroll 1
    for (int begin = Row * warp_size; begin < min(first_, (Row + 1) * warp_size); begin += chunk) {
      Column columns[chunk];
#pragma unroll
      for (int step = 0; step < chunk; step++) {
        const int k = begin + step;
#pragma unroll
        for (int r = Row; r < Rows; r++) columns[step][r] = load_entry(matrix_, row(r), k, row(r) > k);
      }
#pragma unroll
      for (int step = 0; step < chunk; step++) {
#pragma unroll
        for (Column& column : a_)
          update<Row>(column, columns[step], from_lane(column[Row], begin + step, warp_size));
      }
    }
    if constexpr (Row + 1 < Rows) substitute_from<Row + 1>();
  }

  __device__ __forceinline__ SlotPivot eliminate(int c, int (&positions)[Rows]) {
    const int j = first_ + c;
    const SlotPivot pivot = find_pivot<warp_size>(a_[c], positions, j, matrix_.rows);
    const N entry = from_slot<warp_size>(a_[c], pivot.slot);
    const small::Divisor<N> divisor(pivot.zero ? N(1) : entry);
    Column multipliers;
    each_row([&](int r) {
      positions[r] = row(r) == pivot.slot ? j : (positions[r] == j ? pivot.position : positions[r]);
      multipliers[r] = positions[r] > j ? divisor.divide(a_[c][r]) : N(0);
      a_[c][r] = positions[r] > j ? multipliers[r] : a_[c][r];
    });
#pragma unroll
    for (int d = c + 1; d < width; d++) update(a_[d], multipliers, from_slot<warp_size>(a_[d], pivot.slot));
    return pivot;
  }

  Strided<N, unsigned> matrix_;
  int first_ = 0;
  Column a_[width]{};
};

template <class N, int Rows>
__global__ __launch_bounds__(warps* warp_size) void slab_lu_kernel(const batch::Operands<N> in) {
  __shared__ typename Slabs<N, Rows, false>::Sources sources[warps];
  const int place = int(threadIdx.x) / warp_size;
  const Index k = Index(blockIdx.x) * warps + place;
  if (k >= in.count) return;
  const Int info = Slabs<N, Rows, false>(in.a[k]).factor_lu(sources[place], in.ipiv[k].data);
  if (threadIdx.x % warp_size == 0) in.info[k] = info;
}

template <class N, int Rows>
__global__ __launch_bounds__(largest_for_lanes / Rows) void slab_inverse_kernel(const batch::Operands<N> in) {
  const Int info = Slabs<N, Rows, true>(in.a[blockIdx.x]).invert(in.ipiv[blockIdx.x].data);
  if (threadIdx.x == 0) in.info[blockIdx.x] = info;
}

}  // namespace

template <Scalar T>
bool run_by_slabs(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  const Matrix<T> a = problem.a.first.stored;
  const int rows = in.a.first.rows;
  if (rows <= warp_size / 2 || rows > largest_for_lanes || a.empty() || a.stride * (a.cols + 1) > INT_MAX)
    return false;
  if (problem.routine == BatchRoutine::getri) {
    constexpr int each = 2;
    launch(gpu, slab_inverse_kernel<Number<T>, each>,
           {in.count, int(divide_up(rows, each * warp_size)) * warp_size}, in);
    return true;
  }
  if (!problem.writes_pivots() || rows > longest_for_slab_lu) return false;
  launch(gpu, slab_lu_kernel<Number<T>, longest_for_slab_lu / warp_size>,
         {divide_up(in.count, warps), warps * warp_size}, in);
  solve_in_registers(gpu, problem);
  return true;
}

#define INSTANTIATE(letter, T) template bool run_by_slabs(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
