// Bulge chasing with the band held in registers. The band is cut into squares of its own width, called
// stations: the odd ones lie on the diagonal, and the even ones hold the adjoint of what lies between. A
// block owns a station, or several in turn, and a thread every 16th row of every 16th column of it. Stations
// talk through mailboxes. Station 0 holds only the row that the sweep clears.
//
// In a sweep, a station takes a reflector from the one before it and applies it from the right. It then makes
// the reflector that clears its first column, passes that on, and applies it from the left. A Hermitian
// station applies the one that it took from both sides instead.
//
// With each sweep every station slides down the band by one: it gives up its first row, which becomes the
// last column of the station before it. The indices turn in a circle, so nothing else moves.
#include "lapack/two_stage/cuda/band_width.cuh"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/mailbox.cuh"

namespace hyla::cuda {
namespace {

constexpr int side = 16;
constexpr int threads = side * side;
constexpr int warps = threads / warp_size;

template <class N>
constexpr int cells = width<N> / side;

template <class N>
struct Station {
  // What the station sends to its neighbours, in one set for even sweeps and one for odd. In the place of the
  // first index, `reflector` holds tau, and `top_row` the station's top left entry.
  Mailbox<N> reflector[2][width<N>];
  Mailbox<N> top_row[2][width<N>];
  // The station's entries, while its block is at another station.
  N parked[cells<N>][cells<N>][threads];
};

template <class N>
struct ChaseProblem {
  bool hermitian;
  ChaseShape shape;
  Strided<const N> band;
  double* diagonal;
  double* off_diagonal;
  N* left;
  N* right;
  Station<N>* stations;
  int station_count;
  Index span;
};

template <class N>
struct ChaseShared {
  N taken[width<N>];
  N edge[width<N>];
  N column[width<N>];
  N top[width<N>];
  N partial[warps][width<N>];
  N sums[width<N>];
};

// I - tau v v^H, where v is `factor` times the column.
template <class N>
struct Householder {
  N tau;
  N factor;
  RealOf<N> beta;
};

// The sum of the squares of the column's entries but the first, each times `scale`. Every warp finds the
// same.
template <class N>
__device__ double tail_squares(const N* column, int first, double scale) {
  double tail = 0;
#pragma unroll
  for (int i = 0; i < width<N>; i += warp_size) {
    const int row = i + int(threadIdx.x) % warp_size;
    if (row != first) tail += square_magnitude(scaled(converted<Wide<N>>(column[row]), scale));
  }
#pragma unroll
  for (int distance = 1; distance < warp_size; distance *= 2)
    tail += __shfl_xor_sync(all_lanes, tail, distance);
  return tail;
}

// Squares are summed in double precision. A column whose squares underflow even so is scaled up, since it may
// hold a graded matrix's small values. Only one that is itself close to underflow counts as cleared.
template <bool ScaledUp = false, class N>
__device__ Householder<N> householder(const N* column, int first) {
  using R = RealOf<N>;
  constexpr double scale = ScaledUp ? 0x1p550 : 1;
  const double tail = tail_squares(column, first, scale);
  const Wide<N> alpha = scaled(converted<Wide<N>>(column[first]), scale);
  const double total = tail + square_magnitude(alpha);
  const bool tiny = total < (sizeof(R) == 4 ? 0x1p-248 : 0x1p-900);
  if constexpr (sizeof(R) == 8 && !ScaledUp) {
    if (tiny) return householder<true>(column, first);
  }
  if (tiny || (tail == 0 && imaginary_part(alpha) == 0)) return {N{}, N{}, real_part(column[first])};
  const double inverse = copysign(inverse_root(total), real_part(alpha));
  double length = total * inverse;
  length = fma(fma(-length, length, total), inverse / 2, length);
  const Wide<N> lead = plus(alpha, from_real<Wide<N>>(length));
  return {converted<N>(scaled(lead, inverse)), converted<N>(scaled(safe_inverse(lead), scale)),
          R(-length * (1 / scale))};
}

template <class N>
class Chaser {
  static constexpr int b = width<N>;

 public:
  __device__ Chaser(const ChaseProblem<N>& problem, ChaseShared<N>& shared, int station)
      : p_(problem),
        shared_(shared),
        t_(station),
        own_(problem.stations[station]),
        hermitian_(problem.hermitian && station % 2 == 1) {}

  __device__ void run(int begin, int end) {
    for_each_cell([&](int a, int c) {
      x_[a][c] = begin == 0 ? from_band(row(a), col(c)) : own_.parked[a][c][threadIdx.x];
    });
    for (int sweep = begin; sweep < end; sweep++) {
      const int first = sweep % b;
      const int last = (sweep + b - 1) % b;
      receive(sweep, last);
      __syncthreads();
      if (sweep > 0) slide(last);
      reflect_from_right(first, t_ == 0 ? last : first);
      __syncthreads();
      reflect_from_left(sweep, first);
    }
    if (end < p_.shape.sweeps(t_ / 2))
      for_each_cell([&](int a, int c) { own_.parked[a][c][threadIdx.x] = x_[a][c]; });
  }

 private:
  __device__ static int row(int a) { return int(threadIdx.x) / side + side * a; }
  __device__ static int col(int c) { return int(threadIdx.x) % side + side * c; }

  template <class Visit>
  __device__ static void for_each_cell(Visit visit) {
#pragma unroll
    for (int a = 0; a < cells<N>; a++) {
#pragma unroll
      for (int c = 0; c < cells<N>; c++) visit(a, c);
    }
  }

  __device__ N from_band(int i, int j) const {
    const int start = 1 + t_ / 2 * b;
    const bool adjoint = t_ % 2 == 0 || (hermitian_ && i > j);
    const int down = start + (adjoint ? j : i) - (t_ % 2 == 0 ? b : 0);
    const int across = start + (adjoint ? i : j);
    if (down < 0 || across < down || across > down + b || across >= p_.shape.order) return {};
    return conjugate_if(adjoint, p_.band(down % b, Index(across) + down - down % b));
  }

  __device__ void receive(int sweep, int last) {
    const int i = int(threadIdx.x) % b;
    if (threadIdx.x < b) {
      const int from = t_ - (p_.hermitian && !hermitian_ ? 2 : 1);
      shared_.taken[i] = t_ > 0 ? p_.stations[from].reflector[sweep % 2][i].receive(sweep + 1) : N{};
    } else if (threadIdx.x < 2 * b && sweep > 0) {
      const int from = t_ + (i == last ? 2 : 1);
      const bool sent = sweep <= p_.shape.sweeps(from / 2);
      shared_.edge[i] = sent ? conjugate(p_.stations[from].top_row[(sweep - 1) % 2][i].receive(sweep)) : N{};
    }
  }

  __device__ void slide(int last) {
    for_each_cell([&](int a, int c) {
      if (row(a) == last) x_[a][c] = hermitian_ ? conjugate(shared_.edge[col(c)]) : N{};
      if (col(c) == last) x_[a][c] = shared_.edge[row(a)];
    });
  }

  __device__ void reflect_from_right(int first, int to_clear) {
    N v[cells<N>];
    N y[cells<N>] = {};
#pragma unroll
    for (int c = 0; c < cells<N>; c++) v[c] = col(c) == first ? from_real<N>(1) : shared_.taken[col(c)];
    for_each_cell([&](int a, int c) { y[a] = plus_product(y[a], x_[a][c], v[c]); });
#pragma unroll
    for (int distance = 1; distance < side; distance *= 2) {
#pragma unroll
      for (N& sum : y) sum = plus(sum, from_partner(sum, distance));
    }
    const N tau = shared_.taken[first];
    for_each_cell([&](int a, int c) {
      x_[a][c] = minus_product(x_[a][c], times(tau, y[a]), conjugate(v[c]));
      if (col(c) == to_clear) shared_.column[row(a)] = x_[a][c];
      if (row(a) == first) shared_.top[col(c)] = x_[a][c];
    });
  }

  __device__ void reflect_from_left(int sweep, int first) {
    const int i = int(threadIdx.x);
    const N* source = hermitian_ ? shared_.taken : shared_.column;
    const Householder<N> h =
        hermitian_ ? Householder<N>{source[first], from_real<N>(1), 0} : householder(source, first);
    if (!hermitian_ && i < b) {
      const N entry = i == first ? h.tau : times(h.factor, source[i]);
      own_.reflector[sweep % 2][i].send(entry, sweep + 1);
      if (i == first) give_up_corner(sweep, first, h.beta);
      if (N* kept = t_ % 2 == 1 ? p_.left : p_.right)
        kept[p_.shape.column(sweep, t_ / 2) * b + (i + b - first) % b] = conjugate_if(t_ % 2 == 0, entry);
    }

    N u[cells<N>];
    N z[cells<N>] = {};
#pragma unroll
    for (int a = 0; a < cells<N>; a++)
      u[a] = row(a) == first ? from_real<N>(1) : times(h.factor, source[row(a)]);
    for_each_cell([&](int a, int c) { z[c] = plus_product(z[c], conjugate(u[a]), x_[a][c]); });
#pragma unroll
    for (int c = 0; c < cells<N>; c++) {
      z[c] = plus(z[c], from_partner(z[c], side));
      if (i % warp_size < side) shared_.partial[i / warp_size][col(c)] = z[c];
    }
    __syncthreads();
    if (i < b) {
      N terms[warps];
#pragma unroll
      for (int n = 0; n < warps; n++) terms[n] = shared_.partial[n][i];
#pragma unroll
      for (int n = warps - 1; n > 0; n--) terms[(n - 1) / 2] = plus(terms[(n - 1) / 2], terms[n]);
      shared_.sums[i] = times(conjugate(h.tau), terms[0]);
      const N top = minus(shared_.top[i], shared_.sums[i]);
      if (i != first) own_.top_row[sweep % 2][i].send(top, sweep + 1);
      if (i == first && hermitian_) give_up_corner(sweep, first, real_part(top));
    }
    __syncthreads();
    for_each_cell([&](int a, int c) { x_[a][c] = minus_product(x_[a][c], u[a], shared_.sums[col(c)]); });
  }

  __device__ void give_up_corner(int sweep, int first, RealOf<N> corner) {
    own_.top_row[sweep % 2][first].send(from_real<N>(corner), sweep + 1);
    if (t_ < 2) (t_ == 0 ? p_.off_diagonal[sweep] : p_.diagonal[sweep + 1]) = corner;
  }

  const ChaseProblem<N>& p_;
  ChaseShared<N>& shared_;
  int t_;
  Station<N>& own_;
  bool hermitian_;
  N x_[cells<N>][cells<N>];
};

// Station t can do sweep s at time t + 3 s. With more stations than blocks, a block visits each of its own
// for a span of time. Within a span a station depends on those up to two spans further on, which must be
// resident.
template <class N, int Resident>
__global__ __launch_bounds__(threads, Resident) void chase_kernel(const __grid_constant__ ChaseProblem<N> p) {
  __shared__ ChaseShared<N> shared;
  if (blockIdx.x == 0 && threadIdx.x == 0) {
    p.diagonal[0] = real_part(p.band(0, 0));
    p.off_diagonal[p.shape.order - 1] = 0;
  }
  for (Index time = 0; time < 3 * p.shape.order; time += p.span) {
    for (int t = int(blockIdx.x); t < p.station_count; t += int(gridDim.x)) {
      const Index begin = divide_up(std::max<Index>(0, time - t), 3);
      const Index end = std::min(p.shape.sweeps(t / 2), divide_up(std::max<Index>(0, time + p.span - t), 3));
      if (begin < end) Chaser<N>(p, shared, t).run(int(begin), int(end));
    }
  }
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
Index Chase<T>::work_bytes_on_gpu(ChaseShape shape) {
  return 2 * shape.groups() * Index(sizeof(Station<Number<T>>));
}

template <Scalar T>
void Chase<T>::on_gpu(const Gpu& gpu) const {
  using N = Number<T>;
  const Index stations = 2 * shape.groups();
  const auto room_for = [&](auto kernel) {
    int resident = 0;
    check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, kernel, threads, 0),
          "load Hyla's kernels");
    return Index{resident} * gpu.card.multiprocessors;
  };
  auto kernel = chase_kernel<N, 3>;
  // Fewer registers cost less than stations that take turns.
  if constexpr (sizeof(N) == 16) {
    if (room_for(kernel) < stations) kernel = chase_kernel<N, 4>;
  }
  const Index blocks = std::clamp<Index>(stations, 1, std::min(room_for(kernel), most_blocks));
  if (stations > 0)
    check(cudaMemsetAsync(work, 0, work_bytes_on_gpu(shape), gpu.stream), "clear its mailboxes");
  launch(gpu, kernel, {blocks, threads, 0, Start::cooperatively},
         ChaseProblem<N>{spectrum == Spectrum::eigen, shape, strided(band), diagonal, off_diagonal,
                         strided(left).data, strided(right).data, reinterpret_cast<Station<N>*>(work),
                         int(stations), blocks >= stations ? 3 * shape.order : (blocks + 1) / 2});
}

HYLA_INSTANTIATE_ON_GPU(Chase);

#define INSTANTIATE(letter, T) template Index Chase<T>::work_bytes_on_gpu(ChaseShape);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
