// The passes of an emulated product over A, B and C. Memory bounds all three.
#include "blas/emulation/cuda/hopper_order.cuh"
#include "blas/emulation/stages.hpp"
#include "runtime/cuda/kernel/launch.cuh"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::emulation {
namespace {

using cuda::warp_size;

// The whole block looks at once. With more groups than threads it does not look.
__device__ bool all_are_refused(Partners partners) {
  const int group = int(threadIdx.x);
  return partners.groups > 0 && partners.groups <= int(blockDim.x) &&
         __syncthreads_and(group >= partners.groups || partners.refused[group] != 0) != 0;
}

// Each block sets one byte of a group's refusal.
constexpr int surveyed_lines = Refusals::group / sizeof(std::uint64_t);

// A line has a warp's worth of threads. Neighbouring threads read neighbouring entries, whichever way it
// lies.
template <Scalar T>
__global__ __launch_bounds__(surveyed_lines* warp_size) void survey_kernel(Strided<const Number<T>> entries,
                                                                           LineScale<Real<T>>* scales,
                                                                           std::uint8_t* refused,
                                                                           Partners partners) {
  if (all_are_refused(partners)) {
    refused[blockIdx.x] = 1;
    return;
  }
  __shared__ Real<T> samples[warp_size][surveyed_lines + 1];
  __shared__ LineSums<T> all_sums[warp_size][surveyed_lines + 1];
  const int thread = int(threadIdx.x);
  const bool lies_along = entries.col_step == 1;
  const int own = lies_along ? thread / warp_size : thread % surveyed_lines;
  const int lane = lies_along ? thread % warp_size : thread / surveyed_lines;
  const int first = int(blockIdx.x) * surveyed_lines;
  const int line = min(first + own, entries.rows - 1);

  Real<T> sample = 0;
#pragma unroll
  for (int i = 0; i < sampled_entries; i += warp_size)
    sample += least_magnitude(entries(line, (i + lane) * entries.cols / sampled_entries));
  samples[lane][own] = sample;
  __syncthreads();
  sample = 0;
  for (const auto& each : samples) sample += each[own];

  const Real<T> clip = clip_for(sample);
  LineSums<T> sums{};
  constexpr int batch = sizeof(T) == 16 ? 4 : 8;
  for (int k = lane; k < entries.cols; k += batch * warp_size) {
    Number<T> loaded[batch];
#pragma unroll
    for (int i = 0; i < batch; i++)
      loaded[i] = cuda::load_if(k + i * warp_size < entries.cols, &entries(line, k + i * warp_size));
#pragma unroll
    for (const Number<T>& entry : loaded) sums.add(entry, clip);
  }
  all_sums[lane][own] = sums;
  __syncthreads();

  bool is_refused = first / Refusals::group * Refusals::group >= entries.rows;
  if (thread < surveyed_lines && first + thread < entries.rows) {
    sums = {};
    for (const auto& each : all_sums) sums.add(each[thread]);
    is_refused = !sums.judge(entries.cols, scales[first + thread]);
  }
  is_refused = __syncthreads_or(is_refused) != 0;
  if (thread == 0) refused[blockIdx.x] = is_refused;
}

constexpr int pass_threads = 256;
constexpr int pass_warps = pass_threads / warp_size;
// The bytes that a thread packs into a word.
constexpr int quad = 4;

template <Scalar T>
constexpr int converted_lines = sizeof(T) == 16 ? 16 : 32;

template <Scalar T>
struct Conversion {
  Strided<const Number<T>> entries;
  bool conjugated;
  const LineScale<Real<T>>* scales;
  const std::uint64_t* refused;
  Partners partners;
  Side side;
  Form form;
  Planes<std::int8_t> planes;
};

// A block turns a tile of lines in shared memory, and then a warp converts a line at a time.
template <Scalar T>
__global__ __launch_bounds__(pass_threads) void to_residues_kernel(const __grid_constant__ Conversion<T> p) {
  constexpr Moduli<T> moduli;
  constexpr int lines = converted_lines<T>;
  constexpr int depth = depth_unit;
  __shared__ Number<T> tile[lines][depth + 1];
  const bool lies_along = p.entries.col_step == 1;
  const int block = int(blockIdx.x);
  const int down = int(divide_up(p.entries.rows, lines));
  const int across = int(p.planes.rows / depth);
  const int first_line = (lies_along ? block / across : block % down) * lines;
  const int first_k = (lies_along ? block % across : block / down) * depth;
  const bool is_refused = p.refused[first_line / Refusals::group] != 0;
  if (all_are_refused(p.partners) || is_refused) return;

  constexpr int loads = lines * depth / pass_threads;
  const int own_line = lies_along ? int(threadIdx.x) / depth : int(threadIdx.x) % lines;
  const int own_k = lies_along ? int(threadIdx.x) % depth : int(threadIdx.x) / lines;
  const int line_step = lies_along ? pass_threads / depth : 0;
  const int k_step = lies_along ? 0 : pass_threads / lines;
  Number<T> loaded[loads];
#pragma unroll
  for (int i = 0; i < loads; i++) {
    const int line = first_line + own_line + i * line_step;
    const int k = first_k + own_k + i * k_step;
    loaded[i] = cuda::load_if(line < p.entries.rows && k < p.entries.cols, &p.entries(line, k));
  }
#pragma unroll
  for (int i = 0; i < loads; i++)
    tile[own_line + i * line_step][own_k + i * k_step] = conjugate_if(p.conjugated, loaded[i]);
  __syncthreads();

  const int lane = int(threadIdx.x) % warp_size;
  const int end = min(lines, p.entries.rows - first_line);
#pragma unroll 1
  for (int own = int(threadIdx.x) / warp_size; own < end; own += pass_warps) {
    const int line = first_line + own;
    typename Format<T>::Whole whole[quad][Format<T>::parts];
#pragma unroll
    for (int e = 0; e < quad; e++)
      round_to_whole<T>(tile[own][lane + e * warp_size], p.scales[line].to_whole, whole[e]);
    int place = p.side == Side::left ? place_of_row(line) : line;
    if (p.side == Side::left && p.form == Form::hopper) place = line_for_sum(place);
    std::int8_t* to = p.planes.column(0, place) + first_k + quad * lane;
#pragma unroll
    for (int plane = 0; plane < Format<T>::planes; plane++, to += p.planes.rows * p.planes.cols) {
      const auto residue = [&](int e) { return moduli.residue(whole[e], plane); };
      *reinterpret_cast<std::uint32_t*>(to) = lowest_bytes(residue(0), residue(1), residue(2), residue(3));
    }
  }
}

template <Scalar T, class Sum>
struct Recombination {
  Planes<const Sum> sums;
  const LineScale<Real<T>>* row_scales;
  const LineScale<Real<T>>* col_scales;
  Strided<Number<T>> c;
  Region region;
  Number<T> alpha;
  bool adds;
  bool real_diagonal;
};

constexpr int recombined_cols = 8;

// The blocks that must fit on an SM, which keeps the compiler from trading them for registers.
#if __CUDA_ARCH__ >= 800
constexpr int most_recombining_blocks = 5;
#else
constexpr int most_recombining_blocks = 4;  // Turing holds no more threads
#endif
template <Scalar T>
constexpr int recombining_blocks = by_precision<T>(most_recombining_blocks, 3, 3, 2);

// A warp takes a group of rows, in a few columns.
template <Scalar T, class Sum>
__global__ __launch_bounds__(pass_threads, recombining_blocks<T>) void recombine_kernel(
    const __grid_constant__ Recombination<T, Sum> p) {
  constexpr Moduli<T> moduli;
  const int groups = int(divide_up(p.region.rows, Refusals::group));
  const int task = int(blockIdx.x) * pass_warps + int(threadIdx.x) / warp_size;
  const int first_row = task % groups * Refusals::group;
  const int first_col = task / groups * recombined_cols;
  if (first_col >= p.region.cols || p.region.refusals.holds(first_row, first_col) ||
      !p.region.meets_part(first_row, first_col / Refusals::group * Refusals::group, Refusals::group))
    return;
  const int lane = int(threadIdx.x) % warp_size;
  const auto row = [&](int e) { return first_row + lane + e * warp_size; };
  Real<T> row_units[quad];
#pragma unroll
  for (int e = 0; e < quad; e++)
    row_units[e] = cuda::load_if(row(e) < p.region.rows, &p.row_scales[row(e)].unit);

#pragma unroll 1
  for (int col = first_col; col < min(first_col + recombined_cols, p.region.cols); col++) {
    Number<T> old[quad];
#pragma unroll
    for (int e = 0; e < quad; e++)
      old[e] = cuda::load_if(p.adds && p.region.holds(row(e), col), &p.c(row(e), col));
    std::uint32_t residues[Format<T>::planes];
    const Sum* from = p.sums.column(0, col) + first_row + quad * lane;
#pragma unroll
    for (int plane = 0; plane < Format<T>::planes; plane++, from += p.sums.rows * p.sums.cols) {
      if constexpr (sizeof(Sum) == 1) {
        residues[plane] = *reinterpret_cast<const std::uint32_t*>(from);
      } else {
        const int4 sums = *reinterpret_cast<const int4*>(from);
        const Modulus& m = moduli.of_plane(plane);
        residues[plane] =
            lowest_bytes(m.reduce(sums.x), m.reduce(sums.y), m.reduce(sums.z), m.reduce(sums.w));
      }
    }
    const Real<T> col_unit = p.col_scales[col].unit;
#pragma unroll
    for (int e = 0; e < quad; e++) {
      const Number<T> sum = sum_of(moduli, row_units[e], col_unit,
                                   [&](int plane) { return __byte_perm(residues[plane], 0, 0x4440 + e); });
      cuda::store_if(p.region.holds(row(e), col), &p.c(row(e), col),
                     updated(old[e], p.alpha, sum, p.real_diagonal && row(e) == col + p.region.diagonal));
    }
  }
}

}  // namespace

template <Scalar T>
void Survey<T>::on_gpu(const Gpu& gpu) const {
  cuda::launch(gpu, survey_kernel<T>,
               {round_up(lines.count(), line_unit) / surveyed_lines, surveyed_lines * warp_size},
               lines.entries(), lines.scales, reinterpret_cast<std::uint8_t*>(lines.refused), partners);
}
HYLA_INSTANTIATE_ON_GPU(Survey);

template <Scalar T>
void ToResidues<T>::on_gpu(const Gpu& gpu) const {
  const Index tiles = divide_up(lines.count(), converted_lines<T>) * (planes.rows / depth_unit);
  cuda::launch(gpu, to_residues_kernel<T>, {tiles, pass_threads},
               Conversion<T>{lines.entries(), lines.conjugated, lines.scales, lines.refused, partners, side,
                             form, planes});
}
HYLA_INSTANTIATE_ON_GPU(ToResidues);

template <Scalar T>
void Recombine<T>::on_gpu(const Gpu& gpu) const {
  const Index tasks = divide_up(target.c.rows, Refusals::group) * divide_up(target.c.cols, recombined_cols);
  const auto launch_for = [&]<class Sum>(Sum /*type*/) {
    cuda::launch(
        gpu, recombine_kernel<T, Sum>, {divide_up(tasks, pass_warps), pass_threads},
        Recombination<T, Sum>{sums.as<const Sum>(), row_scales, col_scales, strided(target.c), target.region,
                              number_of(target.alpha), target.adds, target.real_diagonal});
  };
  form == Form::hopper ? launch_for(std::uint8_t{}) : launch_for(std::int32_t{});
}
HYLA_INSTANTIATE_ON_GPU(Recombine);

}  // namespace hyla::emulation
