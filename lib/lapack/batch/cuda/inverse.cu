// getri on batches of matrices that fit in registers. It solves X U = I and then Y L = X, with the factors in
// shared memory. A square of Side x Side threads owns a matrix, and a thread one entry of every tile of X.
// The rows of X do not depend on each other, so the steps need no barrier.
#include "lapack/batch/cuda/common.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

template <class N, int Side, int Tiles>
class RegisterInverse {
  using Threads = Square<Side>;

 public:
  static constexpr int order = Side * Tiles;

  struct Shared {
    N columns[order][order + 1];
    int destination[order];  // of each column of Y
  };

  __device__ RegisterInverse(Shared& shared, Strided<N> matrix) : shared_(shared), matrix_(matrix) {}

  __device__ Int invert(const Int* ipiv) {
    each_stored([&](N& stored, int i, int j) { shared_.columns[j][i] = stored; });
    constexpr int each = std::max(1, order / Threads::size);
    int columns[each];
#pragma unroll
    for (int c = 0; c < each; c++) columns[c] = Threads::rank() + c * Threads::size;
    swap_backwards(ipiv, matrix_.rows, columns);
#pragma unroll
    for (int c = 0; c < each; c++) {
      if (const int j = Threads::rank() + c * Threads::size; j < order) shared_.destination[j] = columns[c];
    }
    Threads::meet();
#pragma unroll
    for (int tile = 0; tile < Tiles; tile++) x_[tile][tile] = N(row() == col() ? 1 : 0);
    solve_with_upper<0>();
    solve_with_lower<Tiles - 1>();
    Threads::meet();
#pragma unroll
    for (int across = 0; across < Tiles; across++) {
      N* const column = shared_.columns[shared_.destination[across * Side + col()]];
#pragma unroll
      for (int down = 0; down < Tiles; down++) column[down * Side + row()] = x_[down][across];
    }
    Threads::meet();
    return info_;
  }

  __device__ void store() const {
    each_stored([&](N& stored, int i, int j) { stored = shared_.columns[j][i]; });
  }

 private:
  // Neighbouring lanes share the rows of X.
  __device__ static int row() { return Threads::rank() / Side; }
  __device__ static int col() { return Threads::rank() % Side; }

  template <class Visit>
  __device__ void each_stored(Visit visit) const {
    const Threads own(matrix_);
#pragma unroll 4
    for (int j = own.col; j < matrix_.cols; j += Side) {
#pragma unroll
      for (int down = 0; down < Tiles; down++) {
        if (const int i = down * Side + own.row; i < matrix_.rows) visit(matrix_(i, j), i, j);
      }
    }
  }

  // Columns past the order get junk, and feed no other.
  template <int Tile>
  __device__ void solve_with_upper() {
#pragma unroll 1
    for (int step = 0; step < min(Side, matrix_.rows - Tile * Side); step++) {
      const int j = Tile * Side + step;
      if (info_ == 0 && is_zero(shared_.columns[j][j])) info_ = j + 1;
      const small::Divisor<N> diagonal(shared_.columns[j][j]);
      N solved[Tile + 1];
#pragma unroll
      for (int down = 0; down <= Tile; down++) {
        solved[down] = diagonal.divide(from_lane(x_[down][Tile], step, Side));
        if (col() == step) x_[down][Tile] = solved[down];
      }
#pragma unroll
      for (int across = Tile; across < Tiles; across++) {
        if (across > Tile || col() > step) subtract(solved, j, across);
      }
    }
    if constexpr (Tile + 1 < Tiles) solve_with_upper<Tile + 1>();
  }

  template <int Tile>
  __device__ void solve_with_lower() {
#pragma unroll 1
    for (int step = min(Side, matrix_.rows - Tile * Side) - 1; step >= 0; step--) {
      N solved[Tiles];
#pragma unroll
      for (int down = 0; down < Tiles; down++) solved[down] = from_lane(x_[down][Tile], step, Side);
#pragma unroll
      for (int across = Tile; across >= 0; across--) {
        if (across < Tile || col() < step) subtract(solved, Tile * Side + step, across);
      }
    }
    if constexpr (Tile > 0) solve_with_lower<Tile - 1>();
  }

  // Takes column j out of this thread's column in one tile.
  template <int Count>
  __device__ __forceinline__ void subtract(const N (&solved)[Count], int j, int across) {
    const N factor = shared_.columns[across * Side + col()][j];
#pragma unroll
    for (int down = 0; down < Count; down++) x_[down][across] = x_[down][across] - solved[down] * factor;
  }

  Shared& shared_;
  Strided<N> matrix_;
  Int info_ = 0;
  N x_[Tiles][Tiles]{};
};

template <class N, int Side, int Tiles>
using SharedOfBlock = typename RegisterInverse<N, Side, Tiles>::Shared[Square<Side>::in_block];

template <class N, int Side, int Tiles>
__global__ __launch_bounds__(Square<Side>::threads) void inverse_kernel(const batch::Operands<N> in) {
  using Threads = Square<Side>;
  const Index k = min(Threads::problem(), in.count - 1);
  RegisterInverse<N, Side, Tiles> inverse(dynamic_shared<SharedOfBlock<N, Side, Tiles>>()[Threads::place()],
                                          in.a[k]);
  const Int info = inverse.invert(in.ipiv[k].data);
  if (Threads::problem() >= in.count) return;
  if (info == 0) inverse.store();
  if (Threads::rank() == 0) in.info[k] = info;
}

template <int Side, int Tiles, class N>
bool try_square(const Gpu& gpu, const batch::Operands<N>& in) {
  constexpr int bytes = sizeof(SharedOfBlock<N, Side, Tiles>);
  if (in.a.first.rows > RegisterInverse<N, Side, Tiles>::order || bytes > gpu.card.shared_bytes) return false;
  if (bytes > default_shared_bytes) allow_shared_bytes(inverse_kernel<N, Side, Tiles>, bytes);
  launch(gpu, inverse_kernel<N, Side, Tiles>,
         {divide_up(in.count, Square<Side>::in_block), Square<Side>::threads, bytes}, in);
  return true;
}

}  // namespace

template <Scalar T>
bool invert_in_registers(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  if (problem.routine != BatchRoutine::getri) return false;
  if (try_square<1, 4>(gpu, in) || try_square<2, 4>(gpu, in) || try_square<4, 4>(gpu, in)) return true;
  if constexpr (sizeof(T) == 16) {
    return try_square<8, 4>(gpu, in) || try_square<16, 4>(gpu, in);
  } else {
    return try_square<4, 8>(gpu, in) || try_square<8, 8>(gpu, in) || try_square<16, 8>(gpu, in);
  }
}

#define INSTANTIATE(letter, T) template bool invert_in_registers(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
