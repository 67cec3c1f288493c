// HessenbergPanel. Each column needs two sums over all rows, so it takes two launches, and the blocks of one
// leave partial sums for the next. A block owns some rows. Its threads share those, and split the columns
// that a row is multiplied by.
#include "lapack/hessenberg/panel.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

constexpr int hessenberg_threads = 1024;
constexpr int hessenberg_warps = hessenberg_threads / warp_size;

// How the rows are dealt out. The first block has `skew` places before row 0.
struct Deal {
  int rows_per_block;
  int skew;
  int blocks;

  __device__ int place() const { return int(threadIdx.x) & (rows_per_block - 1); }
  __device__ int group() const { return int(threadIdx.x) >> (__ffs(rows_per_block) - 1); }
  __device__ int groups() const { return hessenberg_threads >> (__ffs(rows_per_block) - 1); }
  __device__ int row_at(int place) const { return int(blockIdx.x) * rows_per_block + place - skew; }
};

// What a block has found of the column below its diagonal entry. Its sums are of the entries times
// 2^-exponent.
template <class R>
struct Size {
  R squares;
  int exponent;
};

template <class N>
struct PanelState {
  Strided<N> a;
  Strided<N> v;
  Strided<N> y;
  Strided<N> t;
  N* tau;
  // A column once the earlier reflectors have acted on it from the right, and from both sides.
  N* half_turned;
  N* turned;
  // V^H times each of those: a row for each block.
  Strided<N> half_turned_sums;
  Strided<N> turned_sums;
  Size<RealOf<N>>* sizes;
};

template <class N>
__device__ N warp_total(N value) {
  for (int distance = warp_size / 2; distance > 0; distance /= 2)
    value = value + from_partner(value, distance);
  return value;
}

__device__ inline int warp_maximum(int value) {
#if __CUDA_ARCH__ >= 800
  return __reduce_max_sync(all_lanes, value);
#else
  for (int distance = warp_size / 2; distance > 0; distance /= 2)
    value = max(value, __shfl_xor_sync(all_lanes, value, distance));
  return value;
#endif
}

// For each l below `count`, one warp adds term(l, k) for k below `terms`, and a lane calls put(l, sum).
template <class Term, class Put>
__device__ void sum_each(int count, int terms, Term term, Put put) {
  const int lane = int(threadIdx.x) % warp_size;
  const int warp = int(threadIdx.x) / warp_size;
  decltype(term(0, 0)) sums[schur_order / hessenberg_warps] = {};
#pragma unroll 5
  for (int k = lane; k < terms; k += warp_size) {
#pragma unroll
    for (int n = 0; n < schur_order / hessenberg_warps; n++) {
      if (warp + n * hessenberg_warps < count) sums[n] = sums[n] + term(warp + n * hessenberg_warps, k);
    }
  }
#pragma unroll
  for (int n = 0; n < schur_order / hessenberg_warps; n++) {
    if (warp + n * hessenberg_warps >= count) break;
    const auto sum = warp_total(sums[n]);
    if (lane == 0) put(warp + n * hessenberg_warps, sum);
  }
}

// Adds the groups' shares of each row. The first group's threads may then read theirs.
template <class N, int Count>
__device__ void add_groups(Deal deal, N (&shares)[Count][hessenberg_threads]) {
  const int thread = int(threadIdx.x);
  for (int left = hessenberg_threads; left > deal.rows_per_block;) {
    const int fan = min(8, left / deal.rows_per_block);
    left /= fan;
    __syncthreads();
    if (thread >= left) continue;
    for (auto& each : shares) {
      N sum = each[thread];
#pragma unroll
      for (int n = 1; n < 8; n++) {
        if (n < fan) sum = sum + each[thread + n * left];
      }
      each[thread] = sum;
    }
  }
}

template <class R>
constexpr int least_exponent = std::numeric_limits<R>::min_exponent;

// The exponent by which an entry is scaled to about 1, within what a factor can undo.
template <class N>
__device__ int exponent_for(N entry) {
  using R = RealOf<N>;
  return max(least_exponent<R>, min(exponent_of_key<R>(magnitude_key(entry)), -least_exponent<R>));
}

// 2^exponent, or 0 if that is not a normal number.
template <class R>
__device__ R power_of_two(int exponent) {
  if constexpr (sizeof(R) == 4) {
    return __int_as_float(max(0, exponent + 127) << 23);
  } else {
    return __hiloint2double(max(0, exponent + 1023) << 20, 0);
  }
}

// Applies the earlier reflectors to column i from the left.
template <class N>
__global__ __launch_bounds__(hessenberg_threads, 1) void turn_kernel(PanelState<N> s, int i, Deal deal) {
  using R = RealOf<N>;
  __shared__ N shares[1][hessenberg_threads];
  __shared__ N products[schur_order];
  __shared__ N weights[schur_order];
  __shared__ int exponent;
  const int row = deal.row_at(deal.place());
  const bool exists = row >= 0 && row < s.a.rows;
  const bool leads = deal.group() == 0;
  if (threadIdx.x == 0) exponent = least_exponent<R>;
  await_previous_kernel();
  let_next_kernel_start();

  N entry = load_if(exists && leads, i == 0 ? &s.a(row) : s.half_turned + row);
  sum_each(
      i, s.half_turned_sums.rows, [&](int l, int block) { return s.half_turned_sums(block, l); },
      [&](int l, N sum) { products[l] = sum; });
  __syncthreads();
  sum_each(
      i, i, [&](int l, int k) { return conjugate(s.t(k, l)) * products[k]; },
      [&](int l, N sum) { weights[l] = sum; });
  __syncthreads();
  N share{};
#pragma unroll 8
  for (int l = deal.group(); l < i; l += deal.groups())
    share = plus_product(share, load_if(exists, &s.v(row, l)), weights[l]);
  shares[0][threadIdx.x] = share;
  add_groups(deal, shares);

  if (leads) entry = entry - shares[0][threadIdx.x];
  store_if(exists && leads, s.turned + row, entry);
  if (!(exists && leads && row > i)) entry = N{};
  const int largest = warp_maximum(exponent_for(entry));
  if (leads && threadIdx.x % warp_size == 0) atomicMax(&exponent, largest);
  __syncthreads();
  if (leads) shares[0][threadIdx.x] = entry * power_of_two<R>(-exponent);
  __syncthreads();
  // The column itself stands in for column i of V, which gives its squares.
  sum_each(
      i + 1, deal.rows_per_block,
      [&](int l, int place) {
        const int r = deal.row_at(place);
        return conjugate(l == i ? shares[0][place] : load_if(r >= 0 && r < s.a.rows, &s.v(r, l))) *
               shares[0][place];
      },
      [&](int l, N sum) {
        if (l < i) s.turned_sums(blockIdx.x, l) = sum;
        if (l == i) s.sizes[blockIdx.x] = {real_part(sum), exponent};
      });
}

// The whole column's exponent, from the blocks'. A warp calls this.
template <class N>
__device__ int column_exponent(const PanelState<N>& s, N alpha) {
  int exponent = exponent_for(alpha);
  for (int block = int(threadIdx.x) % warp_size; block < s.turned_sums.rows; block += warp_size)
    exponent = max(exponent, s.sizes[block].exponent);
  return warp_maximum(exponent);
}

template <class N>
struct ColumnReflector {
  N beta;
  N tau;
  // The vector's entries are the column's times this and 2^-exponent.
  N inverse;
};

// larfg, from the blocks' sizes. A warp calls this.
template <class N>
__device__ ColumnReflector<N> column_reflector(const PanelState<N>& s, N alpha, int exponent) {
  using R = RealOf<N>;
  R squares = 0;
  bool has_more = imaginary_part(alpha) != 0;
  for (int block = int(threadIdx.x) % warp_size; block < s.turned_sums.rows; block += warp_size) {
    const R weight = power_of_two<R>(s.sizes[block].exponent - exponent);
    squares += s.sizes[block].squares * weight * weight;
    has_more = has_more || s.sizes[block].squares != 0;
  }
  if (__any_sync(all_lanes, has_more) == 0) return {alpha, N{}, N{}};
  alpha = alpha * power_of_two<R>(-exponent);
  const R norm = copysign(sqrt(warp_total(squares) + square_magnitude(alpha)), real_part(alpha));
  const N head = alpha + N(norm);
  return {N(-norm * power_of_two<R>(exponent)),
          by_parts(head, head, [&](R part, R /*same*/) { return part / norm; }),
          conjugate(head) * (1 / square_magnitude(head))};
}

// The share of this thread's group in a row of A times the column below its diagonal entry.
template <class N>
__device__ N row_product(const PanelState<N>& s, int i, int row, RealOf<N> factor, Deal deal) {
  constexpr int in_flight = sizeof(N) == 16 ? 4 : 8;
  const int count = s.a.rows - 1 - i;
  // Every other column starts at the far end, which is what the last one has left in the cache.
  const int direction = i % 2 == 0 ? 1 : -1;
  const int start = (direction > 0 ? i + 1 : s.a.rows - 1) + direction * deal.group();
  const int jump = direction * deal.groups();
  const N* entry = &s.a(row, start + 1);
  const N* weight = s.turned + start;
  N sum{};
  int left = count - deal.group();
  for (; left > (in_flight - 1) * deal.groups(); left -= in_flight * deal.groups()) {
    N entries[in_flight];
#pragma unroll
    for (int n = 0; n < in_flight; n++, entry += jump * s.a.col_step) entries[n] = load_fresh(entry);
#pragma unroll
    for (int n = 0; n < in_flight; n++, weight += jump) sum = plus_product(sum, entries[n], *weight * factor);
  }
  N entries[in_flight];
#pragma unroll
  for (int n = 0; n < in_flight - 1; n++)
    entries[n] = load_if(left > n * deal.groups(), entry + n * jump * s.a.col_step);
#pragma unroll
  for (int n = 0; n < in_flight - 1; n++)
    sum = plus_product(sum, entries[n], load_if(left > n * deal.groups(), weight + n * jump) * factor);
  return sum;
}

// Makes column i's reflector and its columns of V, Y and T, and applies all so far to the next column from
// the right.
template <class N>
__global__ __launch_bounds__(hessenberg_threads, 1) void reflect_kernel(PanelState<N> s, int i, Deal deal) {
  __shared__ N shares[2][hessenberg_threads];
  // V^H v, and the conjugate of V's row i.
  __shared__ N products[schur_order];
  __shared__ N own_row[schur_order];
  __shared__ ColumnReflector<N> h;
  using R = RealOf<N>;
  const int row = deal.row_at(deal.place());
  const bool exists = row >= 0 && row < s.a.rows;
  const bool leads = exists && deal.group() == 0;
  await_previous_kernel();
  let_next_kernel_start();

  const N own_entry = load_if(int(threadIdx.x) < i, &s.v(i, threadIdx.x));
  const N next = load_if(leads, &s.a(row, i + 1));
  const N entry = load_if(leads, s.turned + row);
  const N alpha = s.turned[i];
  const int exponent = column_exponent(s, alpha);
  const R factor = power_of_two<R>(-exponent);
  if (threadIdx.x >= hessenberg_threads - warp_size) {
    const ColumnReflector<N> made = column_reflector(s, alpha, exponent);
    if (threadIdx.x % warp_size == 0) h = made;
  }
  N of_y = exists ? row_product(s, i, row, factor, deal) : N{};
  sum_each(
      i, s.turned_sums.rows,
      [&](int l, int block) {
        return s.turned_sums(block, l) * power_of_two<R>(s.sizes[block].exponent - exponent);
      },
      [&](int l, N sum) { products[l] = sum; });
  __syncthreads();
  if (int(threadIdx.x) < i) {
    own_row[threadIdx.x] = conjugate(own_entry);
    products[threadIdx.x] = conjugate(own_entry) + products[threadIdx.x] * h.inverse;
  }
  __syncthreads();
  of_y = of_y * h.inverse;
  N of_next{};
#pragma unroll 2
  for (int l = deal.group(); l < i; l += deal.groups()) {
    const N y = load_if(exists, &s.y(row, l));
    of_y = minus_product(of_y, y, products[l]);
    of_next = minus_product(of_next, y, own_row[l]);
  }
  shares[0][threadIdx.x] = of_y;
  shares[1][threadIdx.x] = of_next;
  add_groups(deal, shares);

  if (leads) {
    const N y = h.tau * (next + shares[0][threadIdx.x]);
    const N v = row > i ? entry * factor * h.inverse : N(row == i ? 1 : 0);
    s.y(row, i) = y;
    s.v(row, i) = shares[0][threadIdx.x] = v;
    s.a(row, i) = row > i ? v : (row == i ? h.beta : entry);
    s.half_turned[row] = shares[1][threadIdx.x] = next + shares[1][threadIdx.x] - y;
  }
  __syncthreads();
  sum_each(
      i + 1, deal.rows_per_block,
      [&](int l, int place) {
        const int r = deal.row_at(place);
        if (r < 0 || r >= s.a.rows) return N{};
        return conjugate(l == i ? shares[0][place] : s.v(r, l)) * shares[1][place];
      },
      [&](int l, N sum) { s.half_turned_sums(blockIdx.x, l) = sum; });
  if (blockIdx.x > 0) return;
  sum_each(
      s.t.rows, i, [&](int l, int k) { return s.t(l, k) * products[k]; },
      [&](int l, N sum) { s.t(l, i) = l < i ? N{} - h.tau * sum : (l == i ? h.tau : N{}); });
  if (threadIdx.x == 0) s.tau[i] = h.tau;
}

// As few rows for each block as keeps to one wave.
Deal deal_rows(Index rows, Index first_row, Index least, const Card& card) {
  const Index skew = first_row % 16;
  Index each = least;
  while (each < hessenberg_threads && divide_up(rows + skew, each) > card.multiprocessors) each *= 2;
  return {int(each), int(skew), int(divide_up(rows + skew, each))};
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

template <Scalar T>
void HessenbergPanel<T>::on_gpu(const Gpu& gpu) const {
  using namespace cuda;
  using N = Number<T>;
  // Each block reads all of the other kernel's partial sums, so the one with little work has few blocks.
  const Deal turning = deal_rows(a.rows, first_row, 128, gpu.card);
  const Deal reflecting = deal_rows(a.rows, first_row, 8, gpu.card);
  N* const sums = reinterpret_cast<N*>(gpu.scratch);
  N* const more_sums = sums + reflecting.blocks * schur_order;
  const PanelState<N> state{strided(a),
                            strided(v),
                            strided(y),
                            strided(t),
                            reinterpret_cast<N*>(tau),
                            &strided(work)(0, 0),
                            &strided(work)(0, 1),
                            {sums, reflecting.blocks, schur_order, 1, reflecting.blocks},
                            {more_sums, turning.blocks, schur_order, 1, turning.blocks},
                            reinterpret_cast<Size<Real<T>>*>(more_sums + turning.blocks * schur_order)};
  Gpu hurried = gpu;
  hurried.critical = true;
  for (int i = 0; i < v.cols; i++) {
    launch(hurried, turn_kernel<N>, {turning.blocks, hessenberg_threads, 0, Start::early}, state, i, turning);
    launch(hurried, reflect_kernel<N>, {reflecting.blocks, hessenberg_threads, 0, Start::early}, state, i,
           reflecting);
  }
}
HYLA_INSTANTIATE_ON_GPU(HessenbergPanel);

}  // namespace hyla
