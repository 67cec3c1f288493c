// ApplyWindows. A block owns a strip of 32 vectors, and one window or all in turn. A warp owns some columns
// of U, and so those entries of all the strip's vectors.
#include "lapack/schur/windows.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/tensor.cuh"

namespace hyla::cuda {
namespace {

constexpr int strip_vectors = 32;
constexpr int window_room = schur_order;
// So many columns of U take 64 of a lane's registers at most.
template <class N>
constexpr int warp_columns = sizeof(N) == 16 ? 8 : 16;
template <class N>
constexpr int strip_threads = window_room / warp_columns<N>* warp_size;

// A target whose rows are its vectors.
template <class N>
struct Strips {
  Strided<N> a;
  Range vectors;
  Reach reach;
  bool conjugates;
  int count;
};

template <class N>
using StripCopy = N[strip_vectors][window_room + 1];

// One window's U, for the warp that owns the columns from `first` on.
template <class N>
struct WarpColumns {
  const N* u;
  int room;
  int order;
  bool conjugates;

  __device__ static int first() { return int(threadIdx.x) / warp_size * warp_columns<N>; }
  __device__ N operator()(int row, int own_col) const {
    const int col = first() + own_col;
    return load_if((row < order) & (col < order), u + row + col * room);
  }
};

// These two multiply a strip by the warp's columns, and call put(vector, column, value) on the results. They
// start to load U before the strip has arrived.
template <class N>
class TensorTurn {
 public:
  __device__ explicit TensorTurn(WarpColumns<N> u) : conjugates_(u.conjugates) {
#pragma unroll
    for (int e = 0; e < warp_columns<N> / 8 * depths; e++)
      held_[e / depths][e % depths] = u(depth(e % depths), e / depths * 8 + lane() / 4);
  }

  template <class Put>
  __device__ void multiply(const StripCopy<N>& x, Put put) const {
    using Sum = WarpSum<N, warp_columns<N>, strip_vectors>;
    Sum sum;
#pragma unroll
    for (int k = 0; k < depths; k += 4) {
      sum.template add<16>([&](int i, int e) { return conjugate_if(conjugates_, held_[i / 8][k + e]); },
                           [&](int j, int e) { return x[j + lane() / 4][depth(k + e)]; });
    }
#pragma unroll
    for (int e = 0; e < Sum::rows * Sum::cols; e++)
      put(Sum::col(e / Sum::rows), Sum::row(e % Sum::rows), sum.entry(e % Sum::rows, e / Sum::rows));
  }

 private:
  static constexpr int depths = window_room / 4;

  __device__ static int lane() { return int(threadIdx.x) % warp_size; }
  __device__ static int depth(int e) { return e / 4 * 16 + lane() % 4 * 4 + e % 4; }

  N held_[warp_columns<N> / 8][depths];
  bool conjugates_;
};

// A lane owns a vector.
template <class N>
class PlainTurn {
 public:
  __device__ explicit PlainTurn(WarpColumns<N> u) : u_(u) {}

  template <class Put>
  __device__ void multiply(const StripCopy<N>& x, Put put) const {
    const int vector = int(threadIdx.x) % warp_size;
    N sums[warp_columns<N>] = {};
    for (int k = 0; k < u_.order; k++) {
#pragma unroll
      for (int c = 0; c < warp_columns<N>; c++)
        sums[c] = plus_product(sums[c], x[vector][k], conjugate_if(u_.conjugates, u_(k, c)));
    }
#pragma unroll
    for (int c = 0; c < warp_columns<N>; c++) put(vector, c, sums[c]);
  }

 private:
  WarpColumns<N> u_;
};

template <Scalar T, class Turn, class N = Number<T>>
__global__ __launch_bounds__(strip_threads<N>) void windows_kernel(WindowList<T> windows, bool disjoint,
                                                                   Strips<N> first, Strips<N> second,
                                                                   Strips<N> third) {
  __shared__ StripCopy<N> x;
  const int all_strips = first.count + second.count + third.count;
  int strip = int(blockIdx.x) % all_strips;
  Strips<N> own = first;
  if (strip >= first.count) {
    strip -= first.count;
    own = second;
    if (strip >= second.count) {
      strip -= second.count;
      own = third;
    }
  }
  const Index top = own.vectors.begin + Index(strip) * strip_vectors;
  const Range vectors{top, std::min(top + strip_vectors, own.vectors.end)};
  const int begin = int(blockIdx.x) / all_strips;
  const int end = disjoint ? begin + 1 : int(windows.count);
  // Neighbouring threads load neighbouring addresses.
  const bool along_vectors = own.a.row_step == 1;
  const int thread = int(threadIdx.x);
  const int own_vector = along_vectors ? thread % strip_vectors : thread / window_room;
  const int own_entry = along_vectors ? thread / strip_vectors : thread % window_room;
  const int vector_jump = along_vectors ? 0 : strip_threads<N> / window_room;
  const int entry_jump = along_vectors ? strip_threads<N> / strip_vectors : 0;

  await_previous_kernel();
  let_next_kernel_start();
  Span next = windows.span(begin);
  for (int i = begin; i < end; i++) {
    const Span span = next;
    if (i + 1 < end) next = windows.span(i + 1);
    const Range wanted = reached(own.reach, span, vectors);
    if (wanted.end <= wanted.begin) continue;
    const int order = span.end - span.begin;
    const int from = int(wanted.begin - top);
    const int to = int(wanted.end - top);
    const auto holds = [&](int vector, int entry) {
      return (vector >= from) & (vector < to) & (entry < order);
    };
    N* const corner = &own.a(top, span.begin);
    const auto address = [&](int vector, int entry) {
      return corner + vector * own.a.row_step + entry * own.a.col_step;
    };

    const Turn turn(
        {reinterpret_cast<const N*>(windows.matrix(i)), int(windows.room), order, own.conjugates});
    // The last window's results must be in memory, and its copy of the strip no longer in use.
    __syncthreads();
#pragma unroll
    for (int n = 0; n < strip_vectors * window_room / strip_threads<N>; n++) {
      const int vector = own_vector + n * vector_jump;
      const int entry = own_entry + n * entry_jump;
      start_copy_or_clear(holds(vector, entry), address(vector, entry), &x[vector][entry]);
    }
    end_copy_group();
    await_copy_groups<0>();
    __syncthreads();
    turn.multiply(x, [&](int vector, int own_col, N value) {
      const int entry = WarpColumns<N>::first() + own_col;
      store_if(holds(vector, entry), address(vector, entry), value);
    });
  }
}

// Turing's code lacks the tensor cores' instructions.
template <class N>
struct FastestTurn
#if __CUDA_ARCH__ >= 800
    : TensorTurn<N> {
  using TensorTurn<N>::TensorTurn;
#else
    : PlainTurn<N> {
  using PlainTurn<N>::PlainTurn;
#endif
};

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

template <Scalar T>
void ApplyWindows<T>::on_gpu(const Gpu& gpu) const {
  using namespace cuda;
  using N = Number<T>;
  std::array<Strips<N>, 3> strips{};
  Index all_strips = 0;
  std::ranges::transform(targets, strips.begin(), [&](const WindowTarget<T>& target) {
    const bool left = target.side == Side::left;
    const Index count = target.vectors.empty() ? 0 : divide_up(target.vectors.size(), strip_vectors);
    all_strips += count;
    return Strips<N>{left ? strided(target.a).transposed() : strided(target.a), target.vectors, target.reach,
                     left, int(count)};
  });
  if (all_strips == 0 || windows.count == 0) return;
  Gpu hurried = gpu;
  hurried.critical = true;
  launch(hurried,
         gpu.card.double_tensor_cores ? windows_kernel<T, FastestTurn<N>> : windows_kernel<T, PlainTurn<N>>,
         {all_strips * (disjoint ? windows.count : 1), strip_threads<N>, 0, Start::early}, windows, disjoint,
         strips[0], strips[1], strips[2]);
}
HYLA_INSTANTIATE_ON_GPU(ApplyWindows);

}  // namespace hyla
