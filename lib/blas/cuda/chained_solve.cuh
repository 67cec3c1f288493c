// Forward substitution with a triangle of any order and few right-hand sides, in one launch.
//
// A block owns a tile of 64 rows, and up to four columns of B. It subtracts the tiles to its left as their
// unknowns arrive in mailboxes (see runtime/cuda/kernel/mailbox.cuh), solves with its diagonal tile, and
// sends its own unknowns on. In the subtraction a thread owns a quarter of a row, and in the solve a warp
// owns a column.
#pragma once

#include "blas/cuda/solve_problem.cuh"
#include "runtime/cuda/kernel/mailbox.cuh"
#include "runtime/cuda/kernel/tickets.cuh"

namespace hyla::cuda {

template <class N>
class ChainedSubstitution {
  // A warp reads 8 rows by 4 columns at a time, which fills whole sectors also if the triangle is transposed.
  static constexpr int rows_of_warp = 8;
  static constexpr int lanes_of_row = warp_size / rows_of_warp;
  static constexpr unsigned stamp = 1;

 public:
  static constexpr int side = 64;
  static constexpr int vectors = 4;
  static constexpr int threads = side * lanes_of_row;

  struct Shared {
    N triangle[side * (side + 1) / 2];  // by columns
    N x[2][vectors][side];              // the two take turns, so that one barrier a tile is enough
  };

  __device__ ChainedSubstitution(const SolveProblem<N>& problem, Mailbox<N>* mail, Shared& shared, int ticket)
      : p_(problem), mail_(mail), shared_(shared) {
    const int groups = int(divide_up(problem.b.cols, vectors));
    tile_ = ticket / groups;
    first_ = ticket % groups * vectors;
    count_ = min(int(vectors), problem.b.cols - first_);
  }

  __device__ void run(Diagonal diagonal) {
    keep_diagonal_tile();
    N inverse[2];
#pragma unroll
    for (int half = 0; half < 2; half++) {
      const int i = min(tile_ * side + half * warp_size + lane(), p_.l.rows - 1);
      inverse[half] = diagonal == Diagonal::unit ? from_real<N>(1) : p_.inverse_of_diagonal(i);
    }
    const bool must_divide = p_.reciprocals.data == nullptr &&
                             __any_sync(all_lanes, is_zero(inverse[0]) || is_zero(inverse[1])) != 0;
    subtract_earlier_tiles();
    __syncthreads();
    if (warp() < count_) must_divide ? substitute<true>(inverse) : substitute<false>(inverse);
  }

 private:
  static constexpr int entries = side / lanes_of_row;

  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static int warp() { return int(threadIdx.x) / warp_size; }
  // The row and the columns of this thread's entries in a tile.
  __device__ static int row() { return warp() * rows_of_warp + lane() % rows_of_warp; }
  __device__ static int column(int entry) { return entry * lanes_of_row + lane() / rows_of_warp; }
  __device__ static int place(int i, int j) { return j * (2 * side - 1 - j) / 2 + i; }

  __device__ Mailbox<N>& mailbox(int i, int vector) const { return mail_[(first_ + vector) * p_.l.rows + i]; }

  __device__ void load_tile(int across, N (&l)[entries]) const {
    const int i = tile_ * side + row();
    const N* from = &p_.l(i, across * side + column(0));
#pragma unroll
    for (int e = 0; e < entries; e++, from += lanes_of_row * p_.l.col_step)
      l[e] = load_if(i < p_.l.rows && across * side + column(e) <= i, from);
  }

  __device__ void keep_diagonal_tile() const {
    N l[entries];
    load_tile(tile_, l);
#pragma unroll
    for (int e = 0; e < entries; e++) {
      if (column(e) <= row()) shared_.triangle[place(row(), column(e))] = l[e];
    }
  }

  // Leaves what remains of B in shared memory.
  __device__ void subtract_earlier_tiles() const {
    const int i = tile_ * side + row();
    N rest[vectors];
#pragma unroll
    for (int v = 0; v < vectors; v++)
      rest[v] = p_.adjusted(load_if(column(0) == 0 && i < p_.l.rows && v < count_, &p_.b(i, first_ + v)));
#pragma unroll 1
    for (int across = 0; across < tile_; across++) {
      N l[entries];
      load_tile(across, l);
      auto& x = shared_.x[across % 2];
      const int vector = int(threadIdx.x) / side;
      const int j = int(threadIdx.x) % side;
      if (vector < count_) x[vector][j] = mailbox(across * side + j, vector).receive(stamp);
      __syncthreads();
#pragma unroll
      for (int v = 0; v < vectors; v++) {
        if (v >= count_) break;
#pragma unroll
        for (int e = 0; e < entries; e++) rest[v] = minus_product(rest[v], l[e], x[v][column(e)]);
      }
    }
#pragma unroll
    for (int v = 0; v < vectors; v++) {
      if (v >= count_) break;
#pragma unroll
      for (int bit = rows_of_warp; bit < warp_size; bit *= 2)
        rest[v] = plus(rest[v], from_partner(rest[v], bit));
      if (column(0) == 0) shared_.x[tile_ % 2][v][row()] = rest[v];
    }
  }

  // A warp takes a right-hand side, and a lane a row in each half of the tile.
  template <bool Divide>
  __device__ void substitute(const N (&inverse)[2]) const {
    N x[2]{shared_.x[tile_ % 2][warp()][lane()], shared_.x[tile_ % 2][warp()][warp_size + lane()]};
#pragma unroll
    for (int half = 0; half < 2; half++) {
      const int own = half * warp_size + lane();
      const auto unknown = [&] {
        return Divide ? divide(x[half], shared_.triangle[place(own, own)]) : times(x[half], inverse[half]);
      };
      constexpr int unrolled = Divide ? 1 : warp_size;
#pragma unroll unrolled
      for (int step = 0; step < warp_size; step++) {
        const int j = half * warp_size + step;
        const N solved = from_lane(unknown(), step);
        const N updated = minus_product(x[half], shared_.triangle[place(own, j)], solved);
        if (lane() > step) x[half] = updated;
        if (half == 0) x[1] = minus_product(x[1], shared_.triangle[place(own + warp_size, j)], solved);
      }
      const N solved = unknown();
      if (const int i = tile_ * side + own; i < p_.l.rows) {
        mailbox(i, warp()).send(solved, stamp);
        p_.b(i, first_ + warp()) = p_.adjusted(solved);
      }
    }
  }

  const SolveProblem<N>& p_;
  Mailbox<N>* mail_;
  Shared& shared_;
  int tile_;
  int first_;  // of this block's right-hand sides
  int count_;
};

template <class N>
__global__ __launch_bounds__(ChainedSubstitution<N>::threads) void chained_solve_kernel(
    const SolveProblem<N> problem, Diagonal diagonal, Mailbox<N>* mail, Tickets* tickets) {
  __shared__ typename ChainedSubstitution<N>::Shared shared;
  if (problem.is_void()) return;
  ChainedSubstitution<N>(problem, mail, shared, int(tickets->draw_one_each())).run(diagonal);
}

template <class N>
void solve_chained(const Gpu& gpu, const SolveProblem<N>& problem, Diagonal diagonal) {
  using Chain = ChainedSubstitution<N>;
  static_assert(chained_entries * sizeof(Mailbox<N>) <= scratch_bytes);
  check(cudaMemsetAsync(gpu.scratch, 0, sizeof(Mailbox<N>) * problem.b.rows * problem.b.cols, gpu.stream),
        "clear its mailboxes");
  launch(gpu, chained_solve_kernel<N>,
         {divide_up(problem.b.rows, Chain::side) * divide_up(problem.b.cols, Chain::vectors), Chain::threads},
         problem, diagonal, reinterpret_cast<Mailbox<N>*>(gpu.scratch),
         reinterpret_cast<Tickets*>(gpu.counters));
}

}  // namespace hyla::cuda
