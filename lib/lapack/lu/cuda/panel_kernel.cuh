// LU of a whole panel in one launch, so that it keeps its SMs while GEMM runs on the others.
//
// A team of blocks owns the panel: one block, a cluster or a cooperative grid (see team.cuh). A block owns
// consecutive rows, and a thread Rows of those from start to end. The panel is factored a leaf at a time,
// which is the Width columns that the threads hold in registers.
//
// Rows do not move until the end: each only tracks its position, the row that the swaps so far have made it.
// Multipliers go back to the row's own place, and U is gathered in scratch memory. So what a pivot row's own
// place holds right of its pivot is never used, and its thread just carries on computing.
#pragma once

#include "core/kernel_limits.hpp"
#include "lapack/lu/cuda/team.cuh"

namespace hyla::cuda {

constexpr int fewest_panel_threads = fewest_panel_warps * warp_size;
constexpr int most_panel_threads = 2 * fewest_panel_threads;
constexpr int panel_order = int(kernel_order);

template <class N>
struct PanelScratch {
  N u[panel_order][panel_order];  // by column
  int final_position[panel_order];
};

template <class N>
struct PanelProblem {
  N* a;
  Index stride;
  int rows;
  int cols;
  Int* pivots;
  Int base;
  Int* info;
  PanelScratch<N>* scratch;
  void* mailboxes;
};

template <class N, int Width, int Rows, template <class> class TeamOf>
class PanelFactorization {
  using Message = Candidate<N, Width>;
  // The column loop is compiled once for each multiple of this many live columns, which are those of the leaf
  // that are not yet eliminated.
  static constexpr int stage = Width > 16 ? 8 : 4;
  // Columns that a thread updates at once: enough work to cover the load of the next ones.
  static constexpr int group = std::clamp<int>(64 / Rows / sizeof(N), 1, 8);
  static constexpr int warp_rows = Rows * warp_size;

 public:
  using Team = TeamOf<Message>;

  struct Shared {
    typename Team::Shared team;
    Message of_warp[2][most_panel_threads / warp_size];
    Claim pivot[panel_order];
    union {
      N l11[Width][Width];                            // by column
      alignas(16) N u12[panel_order - Width][Width];  // by column
    };
  };

  __device__ PanelFactorization(const PanelProblem<N>& problem, Shared& shared)
      : p_(problem), shared_(shared), team_(shared.team, problem.mailboxes) {
#pragma unroll
    for (int r = 0; r < Rows; r++) position_[r] = row(r) < p_.rows ? row(r) : -1;
  }

  __device__ void run() {
    await_previous_kernel();
    for (int leaf = 0;; leaf += Width) {
      const bool last = leaf + Width >= p_.cols;
      if (last) let_next_kernel_start();
      load_columns(leaf, x_);
      propose<Width>(leaf);
      eliminate_columns<Width>(leaf);
      if (last) break;
      load_columns(leaf, x_);
      Team::sync();
      solve_pivot_rows(leaf);
      Team::sync();
      update_columns_right_of(leaf);
    }
    report_pivots();
    Team::sync();
    move_rows();
  }

 private:
  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static int warp() { return int(threadIdx.x) / warp_size; }
  __device__ static int warps() { return int(blockDim.x) / warp_size; }
  __device__ static int team_warp() { return warp() * int(gridDim.x) + int(blockIdx.x); }
  __device__ static int team_warps() { return warps() * int(gridDim.x); }
  __device__ static int row(int r) {
    return (int(blockIdx.x) * warps() + warp()) * warp_rows + lane() + r * warp_size;
  }
  __device__ N& at(int i, int j) const { return p_.a[i + j * p_.stride]; }

  template <int Count>
  __device__ void load_columns(int first, N (&to)[Rows][Count]) const {
    const N* column = &at(row(0), first);
#pragma unroll
    for (int c = 0; c < Count; c++, column += p_.stride) {
#pragma unroll
      for (int r = 0; r < Rows; r++)
        to[r][c] = load_if(position_[r] >= 0 && first + c < p_.cols, column + r * warp_size);
    }
  }

  template <int Count>
  __device__ void store_columns(int first, const N (&from)[Rows][Count]) const {
    N* column = &at(row(0), first);
#pragma unroll
    for (int c = 0; c < Count; c++, column += p_.stride) {
#pragma unroll
      for (int r = 0; r < Rows; r++)
        store_if(position_[r] >= 0 && first + c < p_.cols, column + r * warp_size, from[r][c]);
    }
  }

  // Row r's claim to column j, which is in x_[r][0].
  __device__ Claim claim(int r, int j) const {
    Claim mine = claim_of(x_[r][0], position_[r], row(r));
    if (position_[r] < j) mine.high = 0;
    return mine;
  }

  // The warp's best row for column j, as r * warp_size + lane.
  __device__ int search(int j) const {
    unsigned keys[Rows];
    unsigned best = 0;
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      keys[r] = key_of(claim(r, j).high, r * warp_size + lane(), warp_rows);
      best = max(best, keys[r]);
    }
    best = warp_max(best);
    bool close = false;
#pragma unroll
    for (int r = 0; r < Rows; r++) close |= too_close(keys[r], best, warp_rows);
    if (__builtin_expect(!__any_sync(all_lanes, close), 1)) return int(best % warp_rows);

    Claim mine = no_claim();
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (claim(r, j).beats(mine)) mine = claim(r, j);
    }
    return __shfl_sync(all_lanes, mine.row, best_lane(mine)) % warp_rows;
  }

  // Offers the block's best row for column j to the team.
  template <int Live>
  __device__ void propose(int j) {
    const int chosen = search(j);
    Message* messages = shared_.of_warp[j & 1];
    Message& message = messages[warp()];
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (chosen == r * warp_size + lane()) message.claim = claim(r, j);
    }
    __syncthreads();
    // A second barrier costs less than every warp writing out its row.
    const Message& best = best_of(messages, warps());
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (&best != &message || chosen != r * warp_size + lane()) continue;
#pragma unroll
      for (int k = 0; k < Live; k++) message.row[k] = x_[r][k];
      message.inverse = safe_inverse(x_[r][0]);
    }
    __syncthreads();
    team_.offer(j, best, Message::pieces(Live));
  }

  // Each step shifts the registers left by a column. So the loop need not be unrolled, and it stays in
  // the instruction cache.
  template <int Live>
  __device__ void eliminate_column(int j, int leaf_end) {
    const Message& pivot = team_.winner(j, Message::pieces(Live));
    const Claim chosen = pivot.claim;
    const N inverse = pivot.inverse;
    const N u = pivot.row[lane() % Width];
    const N diagonal = pivot.row[0];
    const N next = pivot.row[1];
    N l[Rows][1];
#pragma unroll
    for (int r = 0; r < Rows; r++) l[r][0] = times(x_[r][0], inverse);
    if (__builtin_expect(is_zero(inverse), 0)) {
      // Below a zero pivot the column is all zeros, and stays so.
      const bool singular = is_zero(diagonal);
      if (singular && first_zero_ == 0) first_zero_ = p_.base + j;
#pragma unroll
      for (int r = 0; r < Rows; r++) l[r][0] = singular ? x_[r][0] : divide(x_[r][0], diagonal);
    }
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      position_[r] =
          position_[r] == chosen.position ? j : (position_[r] == j ? chosen.position : position_[r]);
    }
#pragma unroll
    for (int k = 1; k < Live; k++) {
#pragma unroll
      for (int r = 0; r < Rows; r++)
        x_[r][k - 1] = minus_product(x_[r][k], l[r][0], k == 1 ? next : pivot.row[k]);
    }
    if (__builtin_expect(j + 1 < leaf_end, 1)) propose<Live>(j + 1);

    // These stores run while the blocks' candidates for the next pivot travel.
    store_columns(j, l);
    if (threadIdx.x == 0) shared_.pivot[j] = chosen;
    store_if(team_warp() == 0 && j + lane() < leaf_end, &p_.scratch->u[0][0] + (j + lane()) * panel_order + j,
             u);
  }

  template <int Live>
  __device__ void eliminate_columns(int leaf) {
    const int first = leaf + Width - Live;
    const int leaf_end = min(leaf + Width, p_.cols);
#pragma unroll 1
    for (int j = first; j < min(first + stage, leaf_end); j++) eliminate_column<Live>(j, leaf_end);
    if constexpr (Live > stage) eliminate_columns<Live - stage>(leaf);
  }

  // U12 = inv(L11) A12. A warp takes a few columns, a lane one of the leaf's pivot rows.
  __device__ void solve_pivot_rows(int leaf) {
    constexpr int together = Team::single ? 4 : 2;
    const int i = lane() % Width;
    const int source = shared_.pivot[leaf + i].row;
    N v[together];
    const auto load = [&](int first) {
#pragma unroll
      for (int c = 0; c < together; c++) v[c] = load_fresh(&at(source, min(first + c, p_.cols - 1)));
    };
    int first = leaf + Width + together * team_warp();
    load(first);
    constexpr int turns = Width / fewest_panel_warps;
    N l[turns];
#pragma unroll
    for (int t = 0; t < turns; t++) l[t] = load_fresh(&at(source, leaf + min(warp() + t * warps(), i)));
#pragma unroll
    for (int t = 0; t < turns; t++) {
      const int k = warp() + t * warps();
      if (k < Width && lane() < Width) shared_.l11[k][i] = k < i ? l[t] : N{};
    }
    __syncthreads();
    for (; first < p_.cols; load(first += together * team_warps())) {
#pragma unroll
      for (int k = 0; k < Width - 1; k++) {
#pragma unroll
        for (int c = 0; c < together; c++) v[c] = minus_product(v[c], shared_.l11[k][i], from_lane(v[c], k));
      }
#pragma unroll
      for (int c = 0; c < together; c++) {
        store_if(lane() < Width && first + c < p_.cols,
                 &p_.scratch->u[0][0] + (first + c) * panel_order + leaf + i, v[c]);
      }
    }
  }

  // A22 -= L21 U12, with L21 in x_.
  __device__ void update_columns_right_of(int leaf) {
    const int start = leaf + Width;
    for (int e = int(threadIdx.x); e < (p_.cols - start) * Width; e += int(blockDim.x)) {
      start_copy_if(true, &p_.scratch->u[start + e / Width][leaf + e % Width],
                    &shared_.u12[e / Width][e % Width]);
    }
    end_copy_group();
    N next[Rows][group];
    load_columns(start, next);
    await_copy_groups<0>();
    __syncthreads();
#pragma unroll 1
    for (int first = start; first < p_.cols; first += group) {
      N sum[Rows][group];
#pragma unroll
      for (int e = 0; e < Rows * group; e++) sum[e / group][e % group] = next[e / group][e % group];
      load_columns(first + group, next);
#pragma unroll
      for (int k = 0; k < Width; k++) {
#pragma unroll
        for (int e = 0; e < Rows * group; e++) {
          N& entry = sum[e / group][e % group];
          entry = minus_product(entry, x_[e / group][k], shared_.u12[first - start + e % group][k]);
        }
      }
      store_columns(first, sum);
    }
  }

  __device__ void report_pivots() {
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (row(r) < p_.cols) p_.scratch->final_position[row(r)] = position_[r];
    }
    if (blockIdx.x != 0) return;
    __syncthreads();
    if (int(threadIdx.x) < p_.cols) p_.pivots[threadIdx.x] = p_.base + shared_.pivot[threadIdx.x].position;
    if (threadIdx.x == 0 && first_zero_ != 0 && *p_.info == 0) *p_.info = first_zero_;
  }

  // Brings the pivot rows to the top, and the rows that they displace to their places. A warp takes a few
  // columns at a time.
  __device__ void move_rows() {
    constexpr int per_lane = panel_order / warp_size;
    constexpr int together = Team::single ? 4 : 2;
    const auto top_row = [&](int t) { return min(lane() + t * warp_size, p_.cols - 1); };
    int destination[per_lane];
#pragma unroll
    for (int t = 0; t < per_lane; t++) destination[t] = load_fresh(&p_.scratch->final_position[top_row(t)]);
    for (int first = together * team_warp(); first < p_.cols; first += together * team_warps()) {
      N top[together * per_lane];
      N displaced[together * per_lane];
#pragma unroll
      for (int e = 0; e < together * per_lane; e++) {
        const int i = top_row(e % per_lane);
        const int c = min(first + e / per_lane, p_.cols - 1);
        top[e] = load_fresh(i <= c ? &p_.scratch->u[c][i] : &at(shared_.pivot[i].row, c));
        displaced[e] = load_fresh(&at(i, c));
      }
      __syncwarp();
#pragma unroll
      for (int e = 0; e < together * per_lane; e++) {
        const int t = e % per_lane;
        const int c = first + e / per_lane;
        const bool real = lane() + t * warp_size < p_.cols && c < p_.cols;
        store_if(real, &at(top_row(t), c), top[e]);
        store_if(real && destination[t] >= p_.cols, &at(destination[t], c), displaced[e]);
      }
    }
  }

  const PanelProblem<N>& p_;
  Shared& shared_;
  Team team_;
  N x_[Rows][Width];
  int position_[Rows];  // -1: past the panel's end
  Int first_zero_ = 0;
};

template <class N, int Width, int Rows, template <class> class TeamOf>
__global__ __launch_bounds__(most_panel_threads, 1) void panel_kernel(const PanelProblem<N> problem) {
  using Factorization = PanelFactorization<N, Width, Rows, TeamOf>;
  if constexpr (Factorization::Team::compiled) {
    using Shared = typename Factorization::Shared;
    __shared__ Shared shared;
    // The address goes through a shuffle, or the compiler works it out anew in every step, from a slow
    // register.
    const unsigned address = __shfl_sync(all_lanes, shared_address(&shared), 0);
    Factorization(problem, *static_cast<Shared*>(__cvta_shared_to_generic(address))).run();
  }
}

}  // namespace hyla::cuda
