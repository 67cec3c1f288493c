// potrf and posv on batches of matrices whose tiles on and below the diagonal fit in registers. A square of
// Side x Side threads owns a matrix, and a thread one entry of every tile. A block holds one or more squares.
#include "lapack/batch/cuda/common.cuh"

namespace hyla::cuda {
namespace {

constexpr int tiles = 8;

template <class N, int Side>
class RegisterCholesky {
  using R = RealOf<N>;

 public:
  // The pivot column, in shared memory. Two buffers take turns, so that one barrier a step is enough.
  using Columns = N[2][Side * tiles];

  __device__ RegisterCholesky(Columns& columns, Strided<N> matrix)
      : columns_(columns), matrix_(matrix), own_(matrix) {}

  __device__ Int factor() {
    each_entry([&](N& held, N& stored, int i, int j) { held = i < matrix_.rows && i >= j ? stored : N(0); });
    eliminate_from<0>();
    return info_;
  }

  __device__ void store() {
    const int factored = info_ == 0 ? matrix_.rows : info_ - 1;
    each_entry([&](N& held, N& stored, int i, int j) {
      if (i < matrix_.rows && i > j) stored = held;
    });
    // The diagonal still holds the squares, whose roots were not needed on the way.
#pragma unroll
    for (int tile = 0; tile < tiles; tile++) {
      const int i = tile * Side + own_.row;
      const R square = real_part(a_[tile][tile]);
      if (own_.row == own_.col && i < matrix_.rows)
        matrix_(i, i) = N(i < factored ? std::sqrt(square) : square);
    }
  }

 private:
  // Walking pointers keep the addresses out of the registers.
  template <class Visit>
  __device__ void each_entry(Visit visit) {
    N* diagonal = &matrix_(own_.row, own_.col);
#pragma unroll
    for (int across = 0; across < tiles; across++, diagonal += Side * (matrix_.row_step + matrix_.col_step)) {
      N* entry = diagonal;
#pragma unroll
      for (int down = across; down < tiles; down++, entry += Side * matrix_.row_step)
        visit(a_[down][across], *entry, down * Side + own_.row, across * Side + own_.col);
    }
  }

  // A matrix that has failed still takes part in the barriers.
  template <int Tile>
  __device__ void eliminate_from() {
#pragma unroll 1
    for (int step = 0; step < min(Side, matrix_.rows - Tile * Side); step++) {
      N* const column = columns_[step % 2];
      if (own_.col == step) {
#pragma unroll
        for (int down = Tile; down < tiles; down++) column[down * Side + own_.row] = a_[down][Tile];
      }
      Square<Side>::meet();
      const R square = real_part(column[Tile * Side + step]);
      if (info_ == 0 && !(square > 0)) info_ = Tile * Side + step + 1;
      if (info_ == 0) subtract<Tile>(column, rsqrt(square), step);
    }
    if constexpr (Tile + 1 < tiles) eliminate_from<Tile + 1>();
  }

  // Entries above the diagonal are updated too, but feed no other.
  template <int Tile>
  __device__ void subtract(const N* column, R inverse_root, int step) {
    N of_col[tiles];
#pragma unroll
    for (int down = Tile; down < tiles; down++) {
      if (down * Side >= matrix_.rows) break;
      of_col[down] = conjugate(column[down * Side + own_.col] * inverse_root);
      const N of_row = column[down * Side + own_.row] * inverse_root;
      if (own_.col > step) a_[down][Tile] = a_[down][Tile] - of_row * of_col[Tile];
      if (own_.col == step && (down > Tile || own_.row > step)) a_[down][Tile] = of_row;
#pragma unroll
      for (int across = Tile + 1; across <= down; across++)
        a_[down][across] = a_[down][across] - of_row * of_col[across];
    }
  }

  Columns& columns_;
  Strided<N> matrix_;
  Square<Side> own_;
  Int info_ = 0;
  N a_[tiles][tiles]{};
};

// Bounds the registers, so that one block's loads and barriers hide behind another's work.
template <class N, int Side>
constexpr int least_blocks = 65536 / Square<Side>::threads / (sizeof(N) < 16 ? 128 : 256);

template <class N, int Side>
__global__ __launch_bounds__(Square<Side>::threads,
                             least_blocks<N, Side>) void cholesky_kernel(const batch::Operands<N> in) {
  using Threads = Square<Side>;
  __shared__ typename RegisterCholesky<N, Side>::Columns columns[Threads::in_block];
  const Index k = Threads::problem();
  RegisterCholesky<N, Side> cholesky(columns[Threads::place()], in.a[min(k, in.count - 1)]);
  const Int info = cholesky.factor();
  if (k >= in.count) return;
  cholesky.store();
  if (Threads::rank() == 0) in.info[k] = info;
}

template <int Side, class N>
bool try_square(const Gpu& gpu, const batch::Operands<N>& in) {
  if (in.a.first.rows > Side * tiles) return false;
  launch(gpu, cholesky_kernel<N, Side>, {divide_up(in.count, Square<Side>::in_block), Square<Side>::threads},
         in);
  return true;
}

}  // namespace

template <Scalar T>
bool cholesky_in_registers(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  if (!problem.is_hermitian() || in.a.first.rows <= largest_for_teams) return false;
  if (!try_square<4>(gpu, in) && !try_square<8>(gpu, in) && !try_square<16>(gpu, in)) return false;
  solve_in_registers(gpu, problem);
  return true;
}

#define INSTANTIATE(letter, T) template bool cholesky_in_registers(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
