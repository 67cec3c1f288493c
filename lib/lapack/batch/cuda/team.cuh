// The threads that run TeamRoutines on one matrix, and their shared memory.
#pragma once

#include "lapack/batch/cuda/common.cuh"
#include "lapack/batch/team_routines.hpp"

namespace hyla::cuda {

constexpr int small_teams_threads = 64;

// From the lane whose number differs in this bit.
template <class N>
__device__ N across(N value, int bit, unsigned lanes) {
  if constexpr (RealNumber<N>) {
    return __shfl_xor_sync(lanes, value, bit);
  } else {
    return N(across(value.re, bit, lanes), across(value.im, bit, lanes));
  }
}

// The GPU's team: see team_routines.hpp. Its size and that of its squads are powers of two.
class BatchTeam {
 public:
  __device__ BatchTeam(int size, int squad_size)
      : size_(size),
        squad_size_(squad_size),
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

  __device__ int place() const { return int(threadIdx.x) / size_; }
  __device__ Index problem() const { return Index(blockIdx.x) * (blockDim.x / size_) + place(); }

  __device__ BatchTeam squad() const { return {squad_size_, 1}; }

  template <class Visit>
  __device__ void visit_by_squads(int begin, int end, Visit each) const {
    const int shift = __ffs(squad_size_) - 1;
    meet();
#pragma unroll 1
    for (int i = begin + (rank_ >> shift); i < end; i += size_ >> shift) each(i);
    meet();
  }

  // Combines the values of all threads, and gives each the result. The team must lie within one warp, as a
  // squad does.
  template <class N, class Combine>
  __device__ N pool(N value, Combine combine) const {
#pragma unroll 1
    for (int bit = 1; bit < size_; bit *= 2) value = combine(value, across(value, bit, lanes_));
    return value;
  }

  // Several sums at once, whose latencies then overlap.
  template <class N, int Count>
  __device__ void sum_each(N (&values)[Count]) const {
#pragma unroll 1
    for (int bit = 1; bit < size_; bit *= 2) {
      for (N& value : values) value = value + across(value, bit, lanes_);
    }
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
  int size_;
  int squad_size_;
  int rank_;
  unsigned lanes_;
};

// Odd, so that rows and columns alike are free of bank conflicts.
constexpr int pitch_for(int rows) { return rows | 1; }

// How many entries of shared memory a team has for its work, for A and for B. A matrix that gets none stays
// in global memory.
struct Room {
  int work;
  int a = 0;
  int b = 0;

  constexpr int entries() const { return work + a + b; }

  // Adds the matrices that fit, if a team may have so many entries.
  template <class N>
  Room with_operands(const batch::Operands<N>& in, Index most) const {
    Room room = *this;
    const auto if_fitting = [&](Strided<N> block) {
      const Index wanted = Index(pitch_for(block.rows)) * block.cols;
      return room.entries() + wanted <= most ? int(wanted) : 0;
    };
    room.a = if_fitting(in.a.first);
    room.b = if_fitting(in.b.first);
    return room;
  }
};

template <class N>
__device__ Strided<N> in_room(Strided<N> matrix, N* room, int entries) {
  return entries == 0 ? matrix : Strided<N>{room, matrix.rows, matrix.cols, 1, pitch_for(matrix.rows)};
}

template <class N>
__device__ void copy(BatchTeam team, Strided<N> from, Strided<N> to, bool only_lower = false) {
  if (from.data == to.data) return;
  team.visit(0, from.rows, 0, from.cols, [&](int i, int j) {
    if (!only_lower || i >= j) to(i, j) = from(i, j);
  });
}

}  // namespace hyla::cuda
