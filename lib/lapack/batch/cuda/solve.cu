// Solves with a batch's LU or Cholesky factors, which are read once from memory. A group of lanes holds one
// right-hand side in registers, so that many are in flight on each SM.
#include "lapack/batch/cuda/common.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 128;

template <class N, int Lanes, int Rows>
class VectorSolve {
  // Columns that are loaded together: in a transposed triangle they share a sector.
  static constexpr int chunk = Rows > 8 ? 2 : 4;

 public:
  __device__ explicit VectorSolve(int order) : n_(order) {
#pragma unroll
    for (int r = 0; r < Rows; r++) source_[r] = row(r);
  }

  __device__ void follow(const Int* ipiv) { swap_backwards(ipiv, n_, source_); }

  __device__ void load(Strided<N> b, int col, bool swapped) {
#pragma unroll
    for (int r = 0; r < Rows; r++) x_[r] = row(r) < n_ ? b(swapped ? source_[r] : row(r), col) : N(0);
  }

  __device__ void store(Strided<N> b, int col, bool swapped) const {
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (row(r) < n_) b(swapped ? source_[r] : row(r), col) = x_[r];
    }
  }

  template <Uplo Which>
  __device__ void substitute(Strided<N> t, Diagonal diagonal, bool conjugated) {
#pragma unroll
    for (int step = 0; step < Rows; step++) {
      const int r = Which == Uplo::lower ? step : Rows - 1 - step;
      const int count = min(Lanes, n_ - r * Lanes);
      if (count <= 0) continue;
      const bool stored = diagonal == Diagonal::stored && row(r) < n_;
      const small::Divisor<N> divisor(stored ? conjugate_if(conjugated, t(row(r), row(r))) : N(1));
      const int last = (count - 1) / chunk * chunk;
#pragma unroll 1
      for (int first = 0; first <= last; first += chunk)
        take_out<Which>(t, conjugated, divisor, r, Which == Uplo::lower ? first : last - first);
      x_[r] = divisor.divide(x_[r]);
    }
  }

 private:
  __device__ static int row(int r) { return r * Lanes + int(threadIdx.x) % Lanes; }

  // Takes the unknowns in register r of a chunk of lanes out of the rows that follow them.
  template <Uplo Which>
  __device__ __forceinline__ void take_out(Strided<N> t, bool conjugated, small::Divisor<N> divisor, int r,
                                           int first_lane) {
    constexpr bool down = Which == Uplo::lower;
    const auto follows = [&](int q, int c) {
      const int j = r * Lanes + first_lane + c;
      return down ? q >= r && row(q) > j && row(q) < n_ : q <= r && row(q) < j && j < n_;
    };
    N entries[chunk][Rows];
#pragma unroll
    for (int c = 0; c < chunk; c++) {
#pragma unroll
      for (int q = 0; q < Rows; q++)
        entries[c][q] =
            (down ? q >= r : q <= r) ? load_if(follows(q, c), &t(row(q), r * Lanes + first_lane + c)) : N(0);
    }
#pragma unroll
    for (int step = 0; step < chunk; step++) {
      const int c = down ? step : chunk - 1 - step;
      const N solved = from_lane(divisor.divide(x_[r]), first_lane + c, Lanes);
#pragma unroll
      for (int q = 0; q < Rows; q++) {
        if (follows(q, c)) x_[q] = x_[q] - conjugate_if(conjugated, entries[c][q]) * solved;
      }
    }
  }

  int n_;
  int source_[Rows];
  N x_[Rows]{};
};

template <class N, int Lanes, int Rows>
__global__ __launch_bounds__(threads) void solve_kernel(const batch::Operands<N> in) {
  // Lanes past the end go along for the shuffles' sake, and store nothing.
  const Index own = (Index(blockIdx.x) * threads + threadIdx.x) / Lanes;
  const Index k = min(own / in.b.first.cols, in.count - 1);
  const int col = int(own % in.b.first.cols);
  const bool lu = in.routine != BatchRoutine::posv;
  const bool only_solves = in.routine == BatchRoutine::getrs;
  const bool transposed = lu && in.op != Op::none;
  const Strided<N> first = transposed ? in.a[k].transposed() : in.a[k];
  const bool conjugated = lu ? in.op == Op::adjoint : in.mirrored;

  VectorSolve<N, Lanes, Rows> x(first.rows);
  if (lu) x.follow(in.ipiv[k].data);
  x.load(in.b[k], col, !transposed);
  x.template substitute<Uplo::lower>(first, lu && !transposed ? Diagonal::unit : Diagonal::stored,
                                     conjugated);
  x.template substitute<Uplo::upper>(lu ? first : first.transposed(),
                                     transposed ? Diagonal::unit : Diagonal::stored,
                                     lu ? conjugated : !conjugated);
  if (own >= in.count * in.b.first.cols || (!only_solves && in.info[k] != 0)) return;
  x.store(in.b[k], col, transposed);
  if (only_solves && col == 0 && threadIdx.x % Lanes == 0) in.info[k] = 0;
}

template <int Lanes, int Rows, class N>
bool try_lanes(const Gpu& gpu, const batch::Operands<N>& in) {
  if (in.a.first.rows > Lanes * Rows) return false;
  launch(gpu, solve_kernel<N, Lanes, Rows>, {divide_up(in.count * in.b.first.cols * Lanes, threads), threads},
         in);
  return true;
}

}  // namespace

template <Scalar T>
bool solve_in_registers(const Gpu& gpu, const BatchProblem<T>& problem) {
  const batch::OperandsOf<T> in(problem);
  return in.a.first.rows > largest_for_teams && in.b.first.cols > 0 &&
         (try_lanes<8, 4>(gpu, in) || try_lanes<warp_size, 4>(gpu, in) || try_lanes<warp_size, 8>(gpu, in) ||
          try_lanes<warp_size, largest_for_lanes / warp_size>(gpu, in));
}

#define INSTANTIATE(letter, T) template bool solve_in_registers(const Gpu&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
