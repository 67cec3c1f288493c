// Forward substitution for many right-hand sides, where the rate counts and not the latency.
//
// A block holds the whole triangle in shared memory. A warp owns 16 real or 8 complex right-hand sides, in
// registers and in double precision, as tiles of eight unknowns, of which a thread holds two. The warp solves
// for a tile by substitution, and takes that out of the others on the tensor cores.
#pragma once

#include "blas/cuda/solve_problem.cuh"
#include "runtime/cuda/kernel/tensor.cuh"

namespace hyla::cuda {

template <class N>
class WideSubstitution {
  static constexpr int order = int(kernel_order);
  static constexpr int side = 8;
  static constexpr int tiles = order / side;
  static constexpr int group = 3;
  static constexpr int of_warp = RealNumber<N> ? 16 : 8;

 public:
  static constexpr int threads = order;
  static constexpr int of_block = threads / warp_size * of_warp;

  struct Shared {
    // The triangle's tiles, a column of them after the other.
    alignas(16) N l[tiles * (tiles + 1) / 2 + group][side][side];
    N inverse[order];
  };

  __device__ WideSubstitution(const SolveProblem<N>& problem, Shared& shared)
      : p_(problem), shared_(shared), tiles_(int(divide_up(problem.l.rows, side))) {}

  __device__ void run(Diagonal diagonal) {
    fetch_triangle();
    N* const top = &p_.b(column(), right_hand_side());
    const N* from = top;
#pragma unroll
    for (int tile = 0; tile < tiles; tile++, from += side * p_.b.row_step) {
      x_[tile][0] = load(tile * side, from);
      x_[tile][1] = load(tile * side + 1, from + p_.b.row_step);
    }
    const N inverse =
        diagonal == Diagonal::unit ? from_real<N>(1) : p_.inverse_of_diagonal(min(thread(), p_.l.rows - 1));
    shared_.inverse[thread()] = inverse;
    await_copy_groups<0>();
    const bool must_divide = __syncthreads_or(p_.reciprocals.data == nullptr && is_zero(inverse)) != 0;
    N* to = top;
#pragma unroll 1
    for (int tile = 0, place = 0; tile < tiles_; place += tiles - tile++, to += side * p_.b.row_step) {
      must_divide ? substitute<true>(shared_.l[place], shared_.inverse + tile * side)
                  : substitute<false>(shared_.l[place], shared_.inverse + tile * side);
      const Duo first = x_[0][0];
      const Duo second = x_[0][1];
      store(tile * side, to, first);
      store(tile * side + 1, to + p_.b.row_step, second);
      // The tiles move up, so that the loop need not be unrolled. Few branches let the products overlap.
#pragma unroll
      for (int below = 1; below < tiles; below++) {
        if (below % group == 1 && tile + below >= tiles_) break;
        subtract(shared_.l[place + below][lane() / 4] + column(), first, second, x_[below], x_[below - 1]);
      }
    }
  }

 private:
  // The two parts of a complex unknown, or the same unknown of two real right-hand sides.
  using Duo = Complex<double>;
  using Wide = std::conditional_t<RealNumber<N>, double, Duo>;

  __device__ static int thread() { return int(threadIdx.x); }
  __device__ static int lane() { return thread() % warp_size; }
  // The first of the lane's two unknowns in a tile.
  __device__ static int column() { return thread() % 4 * 2; }
  __device__ static Index right_hand_side() {
    return Index(blockIdx.x) * of_block + thread() / warp_size * of_warp + lane() / 4;
  }

  __device__ static Wide widened(N a) {
    if constexpr (RealNumber<N>) {
      return a;
    } else {
      return {a.re, a.im};
    }
  }

  // Rows past the order hold anything, and reach no other row.
  __device__ void fetch_triangle() {
    const int i = thread() / side % side;
    const int k = thread() % side;
    const int half = thread() / (side * side);
    const N* corner = &p_.l(half * side + i, k);
    N* const to = &shared_.l[half][i][k];
#pragma unroll
    for (int tile = 0; tile < tiles; tile++, corner += side * (p_.l.row_step + p_.l.col_step)) {
      const N* from = corner;
#pragma unroll
      for (int below = 0; below < tiles - tile; below += 2, from += 2 * side * p_.l.row_step) {
        const int down = (below + half) * side + i;
        start_copy_if((tile * side + down < p_.l.rows) & (k <= down), from,
                      to + (tile * (2 * tiles + 1 - tile) / 2 + below) * side * side);
      }
    }
    end_copy_group();
  }

  // Whether B has this entry, which is counted from the lane's first one.
  __device__ bool exists(int row, int col) const {
    return (row < p_.l.rows - column()) & (col < p_.b.cols - right_hand_side());
  }

  // conj(L) x = b is L conj(x) = conj(b).
  __device__ Duo load(int row, const N* from) const {
    const auto entry = [&](int col) {
      return widened(load_if(exists(row, col), from + col * p_.b.col_step));
    };
    if constexpr (RealNumber<N>) {
      return {entry(0), entry(of_warp / 2)};
    } else {
      return conjugate_if(p_.conjugated, entry(0));
    }
  }

  __device__ void store(int row, N* to, Duo x) const {
    const auto put = [&](int col, N value) { store_if(exists(row, col), to + col * p_.b.col_step, value); };
    if constexpr (RealNumber<N>) {
      put(0, N(x.re));
      put(of_warp / 2, N(x.im));
    } else {
      put(0, conjugate_if(p_.conjugated, N{RealOf<N>(x.re), RealOf<N>(x.im)}));
    }
  }

  __device__ static Duo minus_multiple(Duo from, N multiple, Duo x) {
    if constexpr (RealNumber<N>) {
      return by_parts(from, x, [&](double c, double b) { return minus_product<double>(c, multiple, b); });
    } else {
      return minus_product(from, widened(multiple), x);
    }
  }

  template <bool Divides>
  __device__ static Duo over_diagonal(Duo x, const N& diagonal, N inverse) {
    const auto over = [&](Wide value) {
      return Divides ? divide(value, widened(diagonal)) : times(value, widened(inverse));
    };
    if constexpr (RealNumber<N>) {
      return {over(x.re), over(x.im)};
    } else {
      return over(x);
    }
  }

  // The four lanes that share a right-hand side finish their two unknowns in turn.
  template <bool Divides>
  __device__ void substitute(const N (&l)[side][side], const N* inverse) {
    const int mine = column();
    Duo(&x)[2] = x_[0];
    constexpr int unrolled = Divides ? 1 : side / 2;
#pragma unroll unrolled
    for (int turn = 0; turn < side; turn += 2) {
      const Duo first = over_diagonal<Divides>(x[0], l[mine][mine], inverse[mine]);
      const Duo second = over_diagonal<Divides>(minus_multiple(x[1], l[mine + 1][mine], first),
                                                l[mine + 1][mine + 1], inverse[mine + 1]);
      if (turn + 2 == side) {
        x[0] = first;
        x[1] = second;
        return;
      }
      const Duo solved[2] = {from_lane(first, turn / 2, 4), from_lane(second, turn / 2, 4)};
#pragma unroll
      for (int e = 0; e < 2; e++) {
        const N* row = l[mine + e] + turn;
        const Duo rest = minus_multiple(minus_multiple(x[e], row[0], solved[0]), row[1], solved[1]);
        if (mine > turn) x[e] = rest;
      }
    }
  }

  // A solved tile lies in the lanes just as the instruction wants its first factor.
  __device__ static void subtract(const N* l, Duo first, Duo second, const Duo (&from)[2], Duo (&to)[2]) {
    double sum[4] = {from[0].re, from[1].re, from[0].im, from[1].im};
    tensor_step<8>(sum, {-first.re, -first.im, -second.re, -second.im}, {real_part(l[0]), real_part(l[1])});
    if constexpr (!RealNumber<N>)
      tensor_step<8>(sum, {first.im, -first.re, second.im, -second.re}, {l[0].im, l[1].im});
    to[0] = {sum[0], sum[2]};
    to[1] = {sum[1], sum[3]};
  }

  const SolveProblem<N>& p_;
  Shared& shared_;
  int tiles_;
  Duo x_[tiles][2];
};

template <class N>
__global__ __launch_bounds__(WideSubstitution<N>::threads,
                             2) void wide_solve_kernel([[maybe_unused]] const SolveProblem<N> problem,
                                                       [[maybe_unused]] Diagonal diagonal) {
#if __CUDA_ARCH__ >= 800
  await_previous_kernel();
  if (problem.is_void()) return;
  WideSubstitution<N>(problem, dynamic_shared<typename WideSubstitution<N>::Shared>()).run(diagonal);
#endif
}

}  // namespace hyla::cuda
