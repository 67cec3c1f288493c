// Multiplies by the reflectors of a chase on the tensor cores; systolic_apply.cu has the other way. A block
// applies one group of sweeps to a strip of columns. Each of its warps owns 16 of them, and slides a window
// of two band widths down them in its registers. The warps share a stream of diamonds (bundles of 16
// reflectors: see diamonds.cuh), which a first kernel lays out, as many groups at a time as fit in the
// workspace.
//
// The block of the next group follows two windows behind. So even a single strip keeps many blocks at work.
#include "lapack/two_stage/cuda/apply_chased.cuh"
#include "lapack/two_stage/cuda/diamonds.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 128;
constexpr int warp_cols = 16;
constexpr int strip_cols = threads / warp_size * warp_cols;

template <class N>
constexpr int window_diamonds = width<N> / diamond_sweeps;

// A block makes a diamond. They are applied, and so stored, by falling groups, rising windows and falling
// sweeps.
template <class N>
__global__ __launch_bounds__(diamond_threads) void lay_out_kernel(ChaseShape shape, Range groups,
                                                                  const N* reflectors, Diamond<N>* diamonds) {
  __shared__ PlainDiamond<N> plain;
  const int place = int(blockIdx.x % window_diamonds<N>);
  const Index window = blockIdx.x / window_diamonds<N>;
  const Index group = groups.begin + window % (groups.end - groups.begin);
  const Index k = window / (groups.end - groups.begin);
  if (group + k >= shape.groups()) return;
  const Index first = (group + 1) * width<N> - (place + 1) * diamond_sweeps;
  for (int n = int(threadIdx.x); n < diamond_sweeps * diamond_rows<N>; n += diamond_threads) {
    const int j = n / diamond_rows<N>;
    const int i = n % diamond_rows<N> - j - 1;
    const bool stored = i >= 0 && i < width<N> && first + j < shape.sweeps(k);
    const N entry = load_if(stored, reflectors + shape.column(first + j, k) * width<N> + i);
    plain.v[j][i + j + 1] = i == 0 ? from_real<N>(1) : entry;
    if (i == 0) plain.tau[j] = entry;
  }
  __syncthreads();
  diamonds[(shape.windows_before(groups.end) - shape.windows_before(group + 1) + k) * window_diamonds<N> +
           place]
      .make(plain);
}

// A lane's entries in one band width of rows.
template <class N, class Visit>
__device__ void for_each_entry(Strided<N> c, int strip, int top, Visit visit) {
  const int first_col = strip * strip_cols + int(threadIdx.x) / warp_size * warp_cols;
#pragma unroll
  for (int e = 0; e < 4; e++) {
    const int row = top + row_in_tile(e);
    const int col = first_col + col_in_tile(e);
    const int rows_left = col < c.cols ? c.rows - row : 0;
    N* entry = &c(row, col);
#pragma unroll
    for (int t = 0; t < width<N> / 8; t++, entry += 8 * c.row_step) visit(t, e, 8 * t < rows_left, entry);
  }
}

template <class N>
__global__ __launch_bounds__(threads, 2) void apply_kernel(ChaseShape shape, Range groups,
                                                           const Diamond<N>* diamonds,
                                                           ChaseProgress* progress, Strided<N> c) {
  const auto strips = int(divide_up(c.cols, strip_cols));
  const auto ticket = int(progress->tickets.draw_one_each());
  const int strip = ticket % strips;
  const int earlier_groups = ticket / strips;
  const int group = int(groups.end) - 1 - earlier_groups;
  unsigned* const stored = progress->stored() + ticket;
  const Diamond<N>* next =
      diamonds + (shape.windows_before(groups.end) - shape.windows_before(group + 1)) * window_diamonds<N>;
  const Diamond<N>* const end = next + (shape.groups() - group) * window_diamonds<N>;

  using Piece = Complex<double>;
  constexpr int tiles = width<N> / 8;
  auto& ring = dynamic_shared<Diamond<N>[2]>();
  const auto fetch = [&](Diamond<N>& to) {
    constexpr int pieces = sizeof(Diamond<N>) / sizeof(Piece);
#pragma unroll
    for (int first = 0; first < pieces; first += threads) {
      const int i = first + int(threadIdx.x);
      if (i < pieces)
        start_copy_if(next < end, reinterpret_cast<const Piece*>(next) + i,
                      reinterpret_cast<Piece*>(&to) + i);
    }
    end_copy_group();
    next++;
  };
  N window[2 * tiles][4] = {};
  const auto load = [&](int top, int first_tile) {
    for_each_entry(c, strip, top, [&](int t, int e, bool exists, N* entry) {
      window[first_tile + t][e] = load_if(exists, entry);
    });
  };
  const auto store = [&](int top, int first_tile) {
    for_each_entry(c, strip, top, [&](int t, int e, bool exists, N* entry) {
      store_if(exists, entry, window[first_tile + t][e]);
    });
  };

  // The group before starts one band width lower, so its count is that of the windows that this one may
  // enter.
  unsigned permitted = earlier_groups == 0 ? ~0U : 0;
  int top = group * width<N>;
  fetch(ring[0]);
  load(top, 0);
  for (unsigned done = 0; top < shape.order - 1; top += width<N>, done++) {
    while (permitted <= done) permitted = load_acquire(stored - strips);
    load(top + width<N>, tiles);
    for_each_entry(c, strip, top + 2 * width<N>, [&](int /*t*/, int e, bool exists, N* entry) {
      if (exists && e % 2 == 0) prefetch(entry);
    });
#pragma unroll
    for (int place = 0; place < window_diamonds<N>; place++) {
      await_copy_groups<0>();
      __syncthreads();
      if (place == 0 && done > 0 && threadIdx.x == 0) add_release(stored, 1);
      fetch(ring[1 - place % 2]);
      ring[place % 2].apply(window + tiles - 2 * (place + 1));
    }
    store(top, 0);
#pragma unroll
    for (int n = 0; n < 4 * tiles; n++) window[n / 4][n % 4] = window[tiles + n / 4][n % 4];
  }
  store(top, 0);
  Tickets::advance(stored, 2);
}

const KernelSetup apply_chased_setup([](Card& /*card*/) {
  allow_shared_bytes(apply_kernel<double>, 2 * sizeof(Diamond<double>));
  allow_shared_bytes(apply_kernel<Complex<double>>, 2 * sizeof(Diamond<Complex<double>>));
});

template <Scalar T>
void apply_diamonds(const Gpu& gpu, const ApplyChased<T>& task) {
  const ChaseShape shape = task.shape;
  using N = Number<T>;
  auto* diamonds = reinterpret_cast<Diamond<N>*>(task.work.data);
  const Index strips = divide_up(task.c.cols(), strip_cols);
  const auto count = [&](Index begin, Index end) {
    return (shape.windows_before(end) - shape.windows_before(begin)) * window_diamonds<N>;
  };
  for (Range groups{shape.groups(), shape.groups()}; groups.begin > 0; groups.end = groups.begin) {
    while (groups.begin > 0 &&
           count(groups.begin - 1, groups.end) * Index(sizeof(Diamond<N>)) <= task.work.rows &&
           (groups.size() + 1) * strips <= ChaseProgress::most_blocks)
      groups.begin--;
    launch(gpu, lay_out_kernel<N>,
           {groups.size() * (shape.groups() - groups.begin) * window_diamonds<N>, diamond_threads}, shape,
           groups, strided(task.reflectors).data, diamonds);
    const Index blocks = groups.size() * strips;
    launch(gpu, apply_kernel<N>, {blocks, threads, 2 * sizeof(Diamond<N>)}, shape, groups, diamonds,
           ChaseProgress::cleared(gpu, blocks), strided(task.c));
  }
}

// Single precision is faster in its own arithmetic.
template <Scalar T>
constexpr bool has_diamonds = std::same_as<Real<T>, double>;

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
Index ApplyChased<T>::work_bytes_on_gpu(ChaseShape shape) {
  using N = Number<T>;
  return has_diamonds<T> ? shape.groups() * window_diamonds<N> * Index(sizeof(Diamond<N>)) : 0;
}

template <Scalar T>
void ApplyChased<T>::on_gpu(const Gpu& gpu) const {
  HYLA_ASSERT(work.rows >= work_bytes_on_gpu(shape));
  if constexpr (has_diamonds<T>) {
    if (gpu.card.double_tensor_cores && may_use_tensor_cores) return apply_diamonds(gpu, *this);
  }
  apply_one_by_one(gpu, *this);
}

HYLA_INSTANTIATE_ON_GPU(ApplyChased);

#define INSTANTIATE(letter, T) template Index ApplyChased<T>::work_bytes_on_gpu(ChaseShape);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
