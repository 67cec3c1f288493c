// Any batch routine. A team takes a matrix: a few lanes of a warp if it is small, and else the whole block.
// The matrix and its right-hand sides stay in shared memory if they fit.
#include <bit>

#include "executors/batch/team_routines.hpp"
#include "executors/cuda/kernels/batch.cuh"

namespace hyla::cuda {
namespace {

constexpr int small_teams_threads = 64;
constexpr int most_threads = 512;

// Its size is a power of two.
class Team {
 public:
  __device__ explicit Team(int size)
      : size_(size),
        rank_(int(threadIdx.x) & (size - 1)),
        lanes_(size >= warp_size ? all_lanes : ((1U << size) - 1) << (threadIdx.x - rank_) % warp_size) {}

  __device__ int size() const { return size_; }
  __device__ int rank() const { return rank_; }

  template <class Visit>
  __device__ void visit(int begin, int end, Visit each) const {
    meet();
#pragma unroll 1
    for (int i = begin + rank_; i < end; i += size_) each(i);
    meet();
  }

  // A small team has a thread for each column, and so needs no help with one.
  __device__ Team squad() const { return Team(size_ > warp_size ? warp_size / 2 : 1); }

  template <class Visit>
  __device__ void visit_by_squads(int begin, int end, Visit each) const {
    const int shift = __ffs(squad().size()) - 1;
    meet();
#pragma unroll 1
    for (int i = begin + (rank_ >> shift); i < end; i += size_ >> shift) each(i);
    meet();
  }

  // Only within a warp.
  template <class N, class Combine>
  __device__ N pool(N value, Combine combine) const {
#pragma unroll 1
    for (int bit = 1; bit < size_; bit *= 2) value = combine(value, across(value, bit));
    return value;
  }

  // A warp takes a column.
  template <class Visit>
  __device__ void visit(int top, int bottom, int left, int right, Visit each) const {
    meet();
#pragma unroll 1
    for (int i = top + rank_ % warp_size; i < bottom; i += min(size_, warp_size)) {
#pragma unroll 2
      for (int j = left + rank_ / warp_size; j < right; j += max(1, size_ / warp_size)) each(i, j);
    }
    meet();
  }

  __device__ void meet() const {
    if (size_ > 1) size_ > warp_size ? __syncthreads() : __syncwarp(lanes_);
  }

 private:
  template <class N>
  __device__ N across(N value, int bit) const {
    if constexpr (RealNumber<N>) {
      return __shfl_xor_sync(lanes_, value, bit);
    } else {
      return N(across(value.re, bit), across(value.im, bit));
    }
  }

  int size_;
  int rank_;
  unsigned lanes_;
};

// A team's entries in shared memory. A matrix that has none stays where it is.
struct Room {
  int work;
  int a;
  int b;

  constexpr int entries() const { return work + a + b; }
};

// Odd, so that rows and columns alike are free of bank conflicts.
constexpr int pitch_for(int rows) { return rows | 1; }

template <class N>
__device__ Block<N> stage(Team team, Block<N> from, N* room, int entries) {
  if (entries == 0) return from;
  const Block<N> to{room, from.rows, from.cols, 1, pitch_for(from.rows)};
  team.visit(0, from.rows, 0, from.cols, [&](int i, int j) { to(i, j) = from(i, j); });
  return to;
}

template <class N>
__global__ __launch_bounds__(most_threads) void batch_kernel(const batch::Operands<N> in, int team_size,
                                                             Room room, bool writes_a, bool only_lower) {
  extern __shared__ double2 shared[];
  const Team team(team_size);
  const int place = int(threadIdx.x) / team_size;
  const Index k = Index(blockIdx.x) * (blockDim.x / team_size) + place;
  if (k >= in.count) return;
  N* const work = reinterpret_cast<N*>(shared) + Index(place) * room.entries();
  const Block<N> a = stage(team, in.a[k], work + room.work, room.a);
  const Block<N> b = stage(team, in.b[k], work + room.work + room.a, room.b);
  const Int info = batch::TeamRoutines<N, Team>(team, work).run(in, k, a, b);
  if (team.rank() == 0) in.info[k] = info;
  if (room.a > 0 && writes_a) {
    team.visit(0, a.rows, 0, a.cols, [&](int i, int j) {
      if (!only_lower || i >= j) in.a[k](i, j) = a(i, j);
    });
  }
  if (room.b > 0) team.visit(0, b.rows, 0, b.cols, [&](int i, int j) { in.b[k](i, j) = b(i, j); });
}

template <Scalar T>
void run_by_teams(const Site& site, const BatchProblem<T>& problem) {
  using N = typename batch::NumberFor<T>::Type;
  const batch::Operands<N> in(problem);
  const int longest = std::max({in.a.first.rows, in.a.first.cols, 4});
  const int team = int(std::bit_ceil(unsigned(std::min(longest, 128)))) * (longest > warp_size ? 4 : 1);
  const int threads = std::max(team, small_teams_threads);
  const int teams = threads / team;

  Room room{int(batch::work_entries(in, team)), 0, 0};
  const auto entries_if_room = [&](Block<N> block) {
    const Index entries = Index(pitch_for(block.rows)) * block.cols;
    return (room.entries() + entries) * teams * Index(sizeof(N)) <= site.card.shared_bytes ? int(entries) : 0;
  };
  room.a = entries_if_room(in.a.first);
  room.b = entries_if_room(in.b.first);
  allow_shared_bytes(batch_kernel<N>, site.card.shared_bytes);
  launch(site, batch_kernel<N>,
         {divide_up(in.count, teams), threads, room.entries() * Index(sizeof(N)) * teams}, in, team, room,
         problem.writes_a(), problem.is_hermitian());
}

}  // namespace

template <Scalar T>
void run_batch(const Site& site, const BatchProblem<T>& problem) {
  constexpr Index most_blocks = Index{1} << 30;
  for_each_piece({0, problem.count}, most_blocks, [&](Range range) {
    const BatchProblem<T> part = problem.part(range);
    if (lu_in_registers(site, part) || cholesky_in_registers(site, part) || invert_in_registers(site, part))
      return;
    if (part.routine != BatchRoutine::getrs || !solve_in_registers(site, part)) run_by_teams(site, part);
  });
}

#define INSTANTIATE(letter, T) template void run_batch(const Site&, const BatchProblem<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla::cuda
