// getrf on batches of matrices that are too large for one warp. A block owns a matrix, and factors it a leaf
// of columns at a time, right-looking. A thread holds one row of the leaf in registers.
#include "lapack/batch/cuda/common.cuh"
#include "lapack/common/cuda/pivot_search.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

template <class N>
class BlockLu {
  static constexpr int width = sizeof(N) == 16 ? 16 : 32;
  // The columns of U that are in shared memory at a time, and those that a thread updates at once.
  static constexpr int chunk = 128;
  static constexpr int group = sizeof(N) == 16 ? 4 : 8;

  struct alignas(16) Offer {
    Claim claim;
    alignas(16) N row[width];
  };

 public:
  struct Shared {
    // For each of the leaf's top rows, where its new content comes from and where its old one goes.
    int source[width];
    int destination[width];
    union {
      struct {
        Offer of_warp[2][largest_for_lanes / warp_size];
        alignas(16) N l11[width][width];  // by row
      };
      alignas(16) N u12[chunk][width];  // by column
    };
  };

  __device__ BlockLu(Strided<N> a, Shared& shared) : a_(a), shared_(shared) {}

  __device__ Int run(Int* ipiv) {
    for (first_ = 0; first_ < min(a_.rows, a_.cols); first_ += width) {
      factor_leaf(ipiv);
      __syncthreads();
      for (int col = thread(); col < a_.cols; col += int(blockDim.x)) {
        if (col < first_ || col >= first_ + width) swap_and_solve(col);
      }
      update();
      __syncthreads();
    }
    return info_;
  }

 private:
  __device__ static int thread() { return int(threadIdx.x); }
  __device__ int pivots() const { return min(width, min(a_.rows, a_.cols) - first_); }

  __device__ void load_leaf(int row, N (&x)[width]) const {
#pragma unroll
    for (int c = 0; c < width; c++)
      x[c] = load_if(row < a_.rows && first_ + c < a_.cols, &a_(row, first_ + c));
  }

  // Rows do not move until the end. Each tracks its position, counted from the leaf's top.
  __device__ void factor_leaf(Int* ipiv) {
    const int height = a_.rows - first_;
    const int warps = int(divide_up(height, warp_size));
    const bool takes_part = thread() < warps * warp_size;
    int position = thread();
    N x[width];
    load_leaf(first_ + thread(), x);
#pragma unroll
    for (int j = 0; j < width; j++) {
      if (j >= pivots()) break;
      Offer* const offers = shared_.of_warp[j % 2];
      const Claim mine = position >= j && position < height ? claim_of(x[j], position, thread()) : no_claim();
      if (takes_part && best_lane(mine) == thread() % warp_size) {
        offers[thread() / warp_size].claim = mine;
#pragma unroll
        for (int c = j; c < width; c++) offers[thread() / warp_size].row[c] = x[c];
      }
      __syncthreads();
      if (!takes_part) continue;
      const Offer& pivot = best_of(offers, warps);
      const int chosen = pivot.claim.position;
      const N diagonal = pivot.row[j];
      if (thread() == 0) ipiv[first_ + j] = first_ + chosen + 1;
      if (is_zero(diagonal) && info_ == 0) info_ = first_ + j + 1;
      position = position == chosen ? j : (position == j ? chosen : position);
      if (position <= j || is_zero(diagonal)) continue;
      x[j] = quotient(x[j], diagonal, safe_inverse(diagonal));
#pragma unroll
      for (int c = j + 1; c < width; c++) x[c] = updated(x[c], x[j], pivot.row[c]);
    }
#pragma unroll
    for (int c = 0; c < width; c++) {
      store_if(position < height && first_ + c < a_.cols, &a_(first_ + position, first_ + c), x[c]);
      if (position < width) shared_.l11[position][c] = x[c];
    }
    if (position < width) shared_.source[position] = first_ + thread();
    if (thread() < width) shared_.destination[thread()] = first_ + position;
  }

  // Right of the leaf, the column's top also becomes U.
  __device__ void swap_and_solve(int col) const {
    const int top = pivots();
    N u[width];
#pragma unroll
    for (int i = 0; i < width; i++) u[i] = load_if(i < top, &a_(shared_.source[i], col));
#pragma unroll 1
    for (int first = 0; first < top; first += group) {
      const auto moves = [&](int i) {
        return first + i < top && shared_.destination[first + i] >= first_ + top;
      };
      N displaced[group];
#pragma unroll
      for (int i = 0; i < group; i++) displaced[i] = load_if(moves(i), &a_(first_ + first + i, col));
#pragma unroll
      for (int i = 0; i < group; i++)
        store_if(moves(i), &a_(shared_.destination[first + i], col), displaced[i]);
    }
    if (col > first_) {
#pragma unroll
      for (int i = 1; i < width; i++) {
#pragma unroll
        for (int k = 0; k < i; k++) u[i] = updated(u[i], shared_.l11[i][k], u[k]);
      }
    }
#pragma unroll
    for (int i = 0; i < width; i++) store_if(i < top, &a_(first_ + i, col), u[i]);
  }

  // A22 -= L21 U12. As rows grow few, several warps share them, and divide the columns.
  __device__ void update() const {
    const int start = first_ + width;
    if (start >= min(a_.rows, a_.cols)) return;
    const int height = int(round_up(a_.rows - start, warp_size));
    const int sharers = int(blockDim.x) / height;
    const int row = start + thread() % height;
    N l[width];
    load_leaf(row, l);
    for (int first = start; first < a_.cols; first += chunk) {
      const int count = min(chunk, a_.cols - first);
      __syncthreads();
#pragma unroll 4
      for (int e = thread(); e < count * width; e += int(blockDim.x))
        shared_.u12[e / width][e % width] = a_(first_ + e % width, first + e / width);
      __syncthreads();
      if (thread() >= sharers * height) continue;
#pragma unroll 1
      for (int col = thread() / height * group; col < count; col += sharers * group) {
        const auto exists = [&](int c) { return row < a_.rows && col + c < count; };
        N sums[group];
#pragma unroll
        for (int c = 0; c < group; c++) sums[c] = load_if(exists(c), &a_(row, first + col + c));
#pragma unroll
        for (int k = 0; k < width; k++) {
#pragma unroll
          for (int c = 0; c < group; c++) sums[c] = updated(sums[c], l[k], shared_.u12[col + c][k]);
        }
#pragma unroll
        for (int c = 0; c < group; c++) store_if(exists(c), &a_(row, first + col + c), sums[c]);
      }
    }
  }

  Strided<N> a_;
  Shared& shared_;
  int first_ = 0;
  Int info_ = 0;
};

template <class N>
__global__ __launch_bounds__(largest_for_lanes, 1) void block_lu_kernel(const batch::Operands<N> in) {
  __shared__ typename BlockLu<N>::Shared shared;
  const Int info = BlockLu<N>(in.a[blockIdx.x], shared).run(in.ipiv[blockIdx.x].data);
  if (threadIdx.x == 0) in.info[blockIdx.x] = info;
}

}  // namespace

template <Scalar T>
bool lu_by_blocks(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  const int rows = in.a.first.rows;
  if (!problem.writes_pivots() || rows <= longest_for_slab_lu || rows > largest_for_lanes ||
      in.a.first.cols == 0)
    return false;
  launch(gpu, block_lu_kernel<Number<T>>, {in.count, round_up(rows, warp_size)}, in);
  solve_in_registers(gpu, problem);
  return true;
}

#define INSTANTIATE(letter, T) template bool lu_by_blocks(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
