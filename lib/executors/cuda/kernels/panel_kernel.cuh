// LU of a whole panel in one launch, so that it keeps its SMs while GEMM runs on the others.
//
// A team of blocks owns the panel. A thread owns Rows of its rows from start to end, and holds a leaf of
// Width columns of them in registers. Rows do not move until the end: each only tracks its position.
// Multipliers go back to the row's own place, and U is gathered in scratch memory.
#pragma once

#include "core/tuning.hpp"
#include "executors/cuda/kernels/team.cuh"

namespace hyla::cuda {

constexpr int most_panel_threads = 256;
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
  // The column loop is compiled once for each multiple of this many live columns.
  static constexpr int stage = Width > 16 ? 8 : 4;
  // Columns that a thread updates at once: enough independent sums to fill the pipeline.
  static constexpr int group = Rows < 4 ? 4 : 8 / Rows;
  static constexpr bool sizes_use_low = sizeof(pivot_size(N{})) == 8;

 public:
  using Team = TeamOf<Message>;

  struct Shared {
    typename Team::Shared team;
    Message outbox;
    Claim of_warp[2][most_panel_threads / warp_size];
    Claim pivot[panel_order];
    N l11[Width][Width];  // by column
    alignas(16) N u12[panel_order - Width][Width];
  };

  __device__ PanelFactorization(const PanelProblem<N>& problem, Shared& shared)
      : p_(problem), shared_(shared), team_(shared.team, static_cast<Message*>(problem.mailboxes)) {
#pragma unroll
    for (int r = 0; r < Rows; r++) position_[r] = row(r) < p_.rows ? row(r) : -1;
  }

  __device__ void run() {
    for (int leaf = 0;; leaf += Width) {
      load_leaf(leaf, leaf);
      search(leaf);
      eliminate_columns<Width>(leaf);
      if (leaf + Width >= p_.cols) break;
      load_leaf(leaf, leaf + Width);
      sync();
      solve_pivot_rows(leaf);
      sync();
      update_columns_right_of(leaf);
    }
    report_pivots();
    sync();
    move_rows();
  }

 private:
  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static int warp() { return int(threadIdx.x) / warp_size; }
  __device__ static int warps() { return int(blockDim.x) / warp_size; }
  __device__ static int team_warp() { return warp() * int(gridDim.x) + int(blockIdx.x); }
  __device__ static int team_warps() { return warps() * int(gridDim.x); }
  __device__ static int row(int r) { return int((blockIdx.x * Rows + r) * blockDim.x + threadIdx.x); }
  __device__ static bool alone() { return gridDim.x == 1; }
  __device__ N& at(int i, int j) const { return p_.a[i + j * p_.stride]; }

  __device__ static void sync() {
    if (alone()) {
      __syncthreads();
    } else {
      Team::sync();
    }
  }

  // Rows above position `first` are pivot rows already.
  __device__ void load_leaf(int leaf, int first) {
#pragma unroll
    for (int k = 0; k < Width; k++) {
#pragma unroll
      for (int r = 0; r < Rows; r++) {
        x_[r][k] = position_[r] >= first && leaf + k < p_.cols ? at(row(r), leaf + k) : N{};
      }
    }
  }

  // Finds the warp's best row for column j, which is in x_[.][0].
  __device__ void search(int j) {
    Claim mine = no_claim(warp());
    N value{};
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      const Claim claim = claim_of(x_[r][0], position_[r], 0);
      if (position_[r] >= j && (r == 0 || claim.beats(mine))) mine = claim, value = x_[r][0];
    }
    best_ = best_in_warp<sizes_use_low>(mine);
    inverse_ = safe_inverse(value);
  }

  template <int Live>
  __device__ void write_candidate(Message& message) const {
    if (lane() == 0 && best_.position >= no_claim(0).position) message.claim = best_;
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (unsigned(position_[r]) != best_.position) continue;
      message.claim = {best_.high, best_.low, best_.position, row(r)};
      message.inverse = inverse_;
#pragma unroll
      for (int k = 0; k < Live; k++) message.row[k] = x_[r][k];
    }
  }

  template <int Live>
  __device__ const Message& agree_on_pivot(int j) {
    Claim* claims = shared_.of_warp[j & 1];
    if (lane() == 0) claims[warp()] = best_;
    __syncthreads();
    if (!__any_sync(all_lanes, lane() < warps() && claims[lane()].beats(best_))) {
      write_candidate<Live>(shared_.outbox);
      __syncwarp();
      if (!alone()) team_.offer(j, shared_.outbox, Message::pieces(Live));
    }
    if (!alone()) return team_.winner(j, Message::pieces(Live));
    __syncthreads();
    return shared_.outbox;
  }

  // Each step shifts the registers left by a column. So the loop need not be unrolled, and it stays in
  // the instruction cache.
  template <int Live>
  __device__ void eliminate_column(int j, int leaf_end) {
    const Message& pivot = agree_on_pivot<Live>(j);
    const Claim chosen = pivot.claim;
    const N inverse = pivot.inverse;
    N l[Rows];
#pragma unroll
    for (int r = 0; r < Rows; r++) l[r] = times(x_[r][0], inverse);
    if (is_zero(inverse)) {
      if (first_zero_ == 0 && is_zero(pivot.row[0])) first_zero_ = p_.base + j;
#pragma unroll
      for (int r = 0; r < Rows; r++) l[r] = multiplier(x_[r][0], pivot.row[0]);
    }
    const N u = pivot.row[lane() % Live];
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      const int p = int(chosen.position);
      position_[r] = position_[r] == p ? j : (position_[r] == j ? p : position_[r]);
      if (position_[r] > j) at(row(r), j) = l[r];
    }
    if (threadIdx.x == 0) shared_.pivot[j] = chosen;
    if (team_warp() == team_warps() - 1 && j + lane() < leaf_end) p_.scratch->u[j + lane()][j] = u;
#pragma unroll
    for (int k = 1; k < Live; k++) {
#pragma unroll
      for (int r = 0; r < Rows; r++) x_[r][k - 1] = minus_product(x_[r][k], l[r], pivot.row[k]);
    }
    search(j + 1);
  }

  template <int Live>
  __device__ void eliminate_columns(int leaf) {
    const int first = leaf + Width - Live;
    const int end = min(first + stage, p_.cols);
#pragma unroll 1
    for (int j = first; j < end; j++) eliminate_column<Live>(j, leaf + Width);
    if constexpr (Live > stage) eliminate_columns<Live - stage>(leaf);
  }

  // U12 = inv(L11) A12. A warp takes a few columns, a lane one of the leaf's pivot rows.
  __device__ void solve_pivot_rows(int leaf) {
    constexpr int together = 2;
    const int i = lane() % Width;
    const int source = shared_.pivot[leaf + i].row;
    N v[together];
    const auto load = [&](int first) {
#pragma unroll
      for (int c = 0; c < together; c++)
        v[c] = first + c < p_.cols ? load_fresh(&at(source, first + c)) : N{};
    };
    int first = leaf + Width + together * team_warp();
    load(first);
#pragma unroll 8
    for (int k = warp(); k < Width; k += warps()) {
      if (lane() < Width) shared_.l11[k][i] = k < i ? load_fresh(&at(source, leaf + k)) : N{};
    }
    __syncthreads();
    for (; first < p_.cols; load(first += together * team_warps())) {
#pragma unroll
      for (int k = 0; k < Width - 1; k++) {
#pragma unroll
        for (int c = 0; c < together; c++) {
          const N solved = from_lane(v[c], k);
          if (k < i) v[c] = minus_product(v[c], shared_.l11[k][i], solved);
        }
      }
#pragma unroll
      for (int c = 0; c < together; c++) {
        if (lane() < Width && first + c < p_.cols) p_.scratch->u[first + c][leaf + i] = v[c];
      }
    }
  }

  // A22 -= L21 U12, with L21 in x_.
  __device__ void update_columns_right_of(int leaf) {
    const int start = leaf + Width;
    N next[Rows][group];
    const auto prefetch = [&](int first) {
#pragma unroll
      for (int c = 0; c < group; c++) {
#pragma unroll
        for (int r = 0; r < Rows; r++) {
          next[r][c] = position_[r] >= start && first + c < p_.cols ? at(row(r), first + c) : N{};
        }
      }
    };
    prefetch(start);
#pragma unroll 8
    for (int e = int(threadIdx.x); e < int(round_up(p_.cols - start, group)) * Width; e += int(blockDim.x)) {
      shared_.u12[e / Width][e % Width] = load_fresh(&p_.scratch->u[start + e / Width][leaf + e % Width]);
    }
    __syncthreads();
#pragma unroll 1
    for (int first = start; first < p_.cols; first += group) {
      N sum[Rows][group];
#pragma unroll
      for (int e = 0; e < Rows * group; e++) sum[e / group][e % group] = next[e / group][e % group];
      prefetch(first + group);
#pragma unroll
      for (int k = 0; k < Width; k++) {
#pragma unroll
        for (int e = 0; e < Rows * group; e++) {
          N& entry = sum[e / group][e % group];
          entry = minus_product(entry, x_[e / group][k], shared_.u12[first - start + e % group][k]);
        }
      }
#pragma unroll
      for (int e = 0; e < Rows * group; e++) {
        const int r = e / group;
        const int c = first + e % group;
        if (position_[r] >= start && c < p_.cols) at(row(r), c) = sum[r][e % group];
      }
    }
  }

  __device__ void report_pivots() {
#pragma unroll
    for (int r = 0; r < Rows; r++) {
      if (row(r) < p_.cols) p_.scratch->final_position[row(r)] = position_[r];
    }
    if (blockIdx.x != 0) return;
    __syncthreads();
    for (int j = int(threadIdx.x); j < p_.cols; j += int(blockDim.x)) {
      p_.pivots[j] = p_.base + Int(shared_.pivot[j].position);
    }
    if (threadIdx.x == 0 && first_zero_ != 0 && *p_.info == 0) *p_.info = first_zero_;
  }

  // Brings the pivot rows to the top, and the rows that they displace to their places. A warp takes a column.
  __device__ void move_rows() {
    constexpr int per_lane = panel_order / warp_size;
    int destination[per_lane];
#pragma unroll
    for (int t = 0; t < per_lane; t++) {
      const int i = lane() + t * warp_size;
      destination[t] = i < p_.cols ? load_fresh(&p_.scratch->final_position[i]) : 0;
    }
    for (int c = team_warp(); c < p_.cols; c += team_warps()) {
      N top[per_lane];
      N displaced[per_lane];
#pragma unroll
      for (int t = 0; t < per_lane; t++) {
        const int i = min(lane() + t * warp_size, p_.cols - 1);
        top[t] = load_fresh(i <= c ? &p_.scratch->u[c][i] : &at(shared_.pivot[i].row, c));
        displaced[t] = load_fresh(&at(i, c));
      }
      __syncwarp();
#pragma unroll
      for (int t = 0; t < per_lane; t++) {
        const int i = lane() + t * warp_size;
        if (i < p_.cols) at(i, c) = top[t];
        if (destination[t] >= p_.cols) at(destination[t], c) = displaced[t];
      }
    }
  }

  const PanelProblem<N>& p_;
  Shared& shared_;
  Team team_;
  N x_[Rows][Width];
  int position_[Rows];  // -1: past the panel's end
  Claim best_{};
  N inverse_{};  // of this thread's own best entry
  Int first_zero_ = 0;
};

template <class N, int Width, int Rows, template <class> class TeamOf>
__global__ __launch_bounds__(most_panel_threads, 1) void panel_kernel(const PanelProblem<N> problem) {
  using Factorization = PanelFactorization<N, Width, Rows, TeamOf>;
  if constexpr (Factorization::Team::compiled) {
    __shared__ typename Factorization::Shared shared;
    Factorization(problem, shared).run();
  }
}

}  // namespace hyla::cuda
