// ChaseBulges. A block owns a chain, with its window and U in shared memory. One warp moves the bulges
// themselves and makes their reflectors, with a lane for each. Each bulge also has a warp of its own, which
// meanwhile applies its reflector to the rest: to the columns after it, then to the rows above it and to U.
#include "lapack/schur/elementary.hpp"
#include "lapack/schur/train.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

// The last warp only helps to copy.
constexpr int chase_threads = (most_bulges + 2) * warp_size;
constexpr int per_lane = schur_order / warp_size;
// The reflectors of this step and the next.
constexpr Index reflector_entries = 2 * most_bulges * 3;

// Both matrices have one more row and column, of zeros, for a bulge's last step. The pitch is then odd.
constexpr Index chase_bytes(Index room, Index entry_bytes) {
  return (2 * (room + 1) * (room + 1) + reflector_entries) * entry_bytes;
}

// Without the branches that the usual root and division have for extreme values, but rounded as well.
struct OrdinaryArithmetic {
  template <class R>
  __device__ static R root(R a) {
    const R inverse = inverse_root(a);
    const R first = a * inverse;
    return fma(fma(-first, first, a), inverse / 2, first);
  }
  template <class R>
  __device__ static R inverse(R a) {
    return reciprocal(a);
  }
  template <class R>
  __device__ static R quotient(R a, R b) {
    const R inverse = reciprocal(b);
    const R first = a * inverse;
    return fma(fma(-first, b, a), inverse, first);
  }
};

template <class N>
struct ChainShifts {
  schur::ShiftPair<RealOf<N>> of_bulge[most_bulges];
};

// One bulge's way through a window. Its reflector acts from row `start` + step, at the steps from `begin` to
// `end`.
template <class N>
struct Bulge {
  using Reflector = schur::Reflector<N>;

  Strided<N, int> w;
  Reflector* reflectors;
  int start;
  int begin;
  int end;

  __device__ bool moves(int step) const { return step >= begin && step < end; }
  __device__ Reflector& reflector(int step) const { return reflectors[(step & 1) * most_bulges]; }
};

template <class N>
__device__ __attribute__((noinline)) schur::Reflector<N> first_reflector(Strided<N, int> w,
                                                                         schur::ShiftPair<RealOf<N>> shifts) {
  N x[3];
  schur::start_bulge(w, shifts, x);
  return schur::Reflector<N>::clearing(x);
}

// Unlike __syncthreads, this lets the two kinds of warp arrive from different code.
template <int Barrier, int Warps>
__device__ void meet() {
  __syncwarp();
  asm volatile("bar.sync %0, %1;" ::"n"(Barrier), "n"(Warps * warp_size) : "memory");
}
__device__ inline void end_step() { meet<1, most_bulges + 1>(); }

// Applies a reflector to the bulge itself, from row k on. x gets the column that the next one comes from.
template <class N>
__device__ void turn_bulge(Strided<N, int> w, int k, schur::Reflector<N> g, N (&x)[3]) {
  N* const corner = &w(k, k);
  const bool has_row_below = k + 3 < w.rows;
  N columns[3][3];
#pragma unroll
  for (int e = 0; e < 9; e++) columns[e / 3][e % 3] = corner[e % 3 + e / 3 * w.col_step];
  const N joint = has_row_below ? corner[3 + 2 * w.col_step] : N{};
  for (N* column : columns) g.from_left(column);
#pragma unroll
  for (int i = 3; i >= 0; i--) {
    N row[3] = {N{}, N{}, joint};
    for (int j = 0; j < 3 && i < 3; j++) row[j] = columns[j][i];
    g.from_right(row);
    if (i > 0) x[i - 1] = row[0];
    for (int j = 0; j < 3 && (i < 3 || has_row_below); j++) corner[i + j * w.col_step] = row[j];
  }
}

// `shifts` is read only if the bulge begins in this round.
template <class N>
__device__ void move_bulges(Bulge<N> bulge, int steps, const schur::ShiftPair<RealOf<N>>* shifts) {
  const Strided<N, int>& w = bulge.w;
  schur::Reflector<N> g;
  N x[3];
  const auto prepare = [&](int step) {
    N* const column = &w(bulge.start + step, bulge.start + step - 1);
    bulge.reflector(step) = g = schur::Reflector<N>::template clearing<OrdinaryArithmetic>(x);
    for (int i = 0; i < 3; i++) column[i] = x[i];
  };
  if (bulge.moves(0)) {
    for (int i = 0; i < 3; i++) x[i] = w(bulge.start + i, bulge.start - 1);
    prepare(0);
  }
  end_step();
  for (int step = 0; step < steps; step++) {
    if (bulge.moves(step)) {
      turn_bulge(w, bulge.start + step, g, x);
      if (step + 1 < bulge.end) prepare(step + 1);
    } else if (bulge.moves(step + 1)) {
      bulge.reflector(step + 1) = g = first_reflector(w, *shifts);
    }
    end_step();
  }
}

// Calls multiply on the triples at(lane), at(lane + 32), ... below `count`, whose entries lie `distance`
// apart.
template <int Count, class At, class Multiply>
__device__ void change_triples(int count, At at, int distance, Multiply multiply) {
  const int lane = int(threadIdx.x) % warp_size;
  std::remove_reference_t<decltype(*at(0))> x[Count][3];
#pragma unroll
  for (int e = 0; e < 3 * Count; e++)
    x[e / 3][e % 3] = at(max(0, min(lane + e / 3 * warp_size, count - 1)))[e % 3 * distance];
  for (auto* triple : x) multiply(triple);
  __syncwarp();
#pragma unroll
  for (int e = 0; e < 3 * Count; e++) {
    if (lane + e / 3 * warp_size < count) at(lane + e / 3 * warp_size)[e % 3 * distance] = x[e / 3][e % 3];
  }
}

template <class At, class Multiply>
__device__ void change_triples(int count, At at, int distance, Multiply multiply) {
  if (count > warp_size) return change_triples<per_lane>(count, at, distance, multiply);
  if (count > 0) change_triples<1>(count, at, distance, multiply);
}

template <class N>
__device__ void apply_reflectors(Bulge<N> bulge, int steps, Strided<N, int> u) {
  const Strided<N, int>& w = bulge.w;
  // The bulge's three columns of U stay in registers, and move along with it.
  N turned[per_lane][3] = {};
  const auto for_own_rows_of_u = [&](auto visit) {
#pragma unroll
    for (int n = 0; n < per_lane; n++)
      visit(turned[n], min(int(threadIdx.x) % warp_size + n * warp_size, u.rows));
  };
  const auto idle = [](int count) {
    for (; count > 0; count--) meet<2, most_bulges>(), end_step();
  };
  end_step();
  if (bulge.begin >= bulge.end) return idle(steps);
  idle(bulge.begin);
  int k = bulge.start + bulge.begin;
  for_own_rows_of_u([&](N* x, int i) { x[0] = u(i, k), x[1] = u(i, k + 1); });
  for (int step = bulge.begin; step < bulge.end; step++, k++) {
    const schur::Reflector<N> g = bulge.reflector(step);
    for_own_rows_of_u([&](N* x, int i) { x[2] = u(i, k + 2); });
    change_triples(
        w.cols - k - 3, [&](int j) { return &w(k, k + 3 + j); }, 1, [&](N* x) { g.from_left(x); });
    meet<2, most_bulges>();
    change_triples(
        k, [&](int i) { return &w(i, k); }, w.col_step, [&](N* x) { g.from_right(x); });
    for_own_rows_of_u([&](N* x, int i) {
      g.from_right(x);
      if (i < u.rows) u(i, k) = x[0];
      x[0] = x[1];
      x[1] = x[2];
    });
    if (step + 1 == bulge.end) {
      for_own_rows_of_u([&](N* x, int i) {
        if (i < u.rows) u(i, k + 1) = x[0], u(i, k + 2) = x[1];
      });
    }
    end_step();
  }
  idle(steps - bulge.end);
}

template <Scalar T, class N = Number<T>>
__global__ __launch_bounds__(chase_threads,
                             1) void chase_kernel(Strided<N> h, int top, int near, Train train, int round,
                                                  WindowList<T> windows,
                                                  const __grid_constant__ ChainShifts<N> shifts) {
  const int stage = Train::stage(round, int(train.moving_chains(round).begin + blockIdx.x));
  const int first = int(train.window(stage).begin);
  const int order = int(train.window(stage).end) - first;
  const int pitch = int(windows.room) + 1;
  const Strided<N, int> w{&dynamic_shared<N>(), order, order, 1, pitch};
  const Strided<N, int> u{w.data + pitch * pitch, order, order, 1, pitch};
  const int thread = int(threadIdx.x);
  const auto for_each_place = [&](auto visit) {
    constexpr int jump = chase_threads / schur_order;
#pragma unroll
    for (int left = 0; left < schur_order; left += jump) {
      if (thread % schur_order < order && left + thread / schur_order < order)
        visit(thread % schur_order, left + thread / schur_order);
    }
  };
  for_each_place([&](int i, int j) { u(i, j) = N(i == j ? 1 : 0); });
  if (thread <= order) w(order, thread) = w(thread, order) = u(order, thread) = u(thread, order) = N{};

  const bool moves_bulges = thread / warp_size == most_bulges;
  const int number = moves_bulges ? thread % warp_size : thread / warp_size;
  const int place = train.place(stage, 0, number);
  const Bulge<N> bulge{w, reinterpret_cast<schur::Reflector<N>*>(u.data + pitch * pitch) + number,
                       place - first, max(0, -place),
                       number < train.bulges ? min(train.advance, train.order - 1 - place) : 0};
  N* const corner = &h(top + first, top + first);
  await_previous_kernel();
  let_next_kernel_start();
  for_each_place([&](int i, int j) { start_copy_if(true, corner + i + j * h.col_step, &w(i, j)); });
  end_copy_group();
  await_copy_groups<0>();
  __syncthreads();

  if (moves_bulges) {
    move_bulges(bulge, train.advance, shifts.of_bulge + number);
  } else if (number < most_bulges) {
    apply_reflectors(bulge, train.advance, u);
  }
  __syncthreads();

  N* const result = reinterpret_cast<N*>(windows.matrix(blockIdx.x));
  for_each_place([&](int i, int j) {
    corner[i + j * h.col_step] = w(i, j);
    result[i + j * windows.room] = u(i, j);
  });
  if (thread == 0) windows.span(blockIdx.x) = {top + first, top + first + order, near};
}

const KernelSetup chase_setup([](Card& card) {
#define ALLOW(letter, T) allow_shared_bytes(chase_kernel<T>, card.shared_bytes);
  HYLA_FOR_EACH_PRECISION(ALLOW)
#undef ALLOW
});

}  // namespace

Index widest_bulge_window(const Gpu& gpu, Index entry_bytes) {
  Index room = schur_order;
  while (chase_bytes(room, entry_bytes) > gpu.card.shared_bytes) room -= 2;
  return room;
}

}  // namespace hyla::cuda

namespace hyla {

template <Scalar T>
void ChaseBulges<T>::on_gpu(const Gpu& gpu) const {
  using namespace cuda;
  ChainShifts<Number<T>> pairs{};
  const auto shift = [&](Index i) { return Complex<Real<T>>(shifts.at(i).real(), shifts.at(i).imag()); };
  for (Index i = 0; i < most_bulges; i++) pairs.of_bulge[i] = {shift(2 * i), shift(2 * i + 1)};
  Gpu hurried = gpu;
  hurried.critical = true;
  launch(hurried, chase_kernel<T>,
         {windows.count, chase_threads, chase_bytes(windows.room, sizeof(T)), Start::early}, strided(h),
         int(top), int(near), train, round, windows, pairs);
}
HYLA_INSTANTIATE_ON_GPU(ChaseBulges);

}  // namespace hyla
