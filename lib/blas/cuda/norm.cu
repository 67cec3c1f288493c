// Matrix norms. Each reduces the entries of every line (a row or a column), and then the lines. A block owns
// whole lines, and a thread evenly spaced entries of one. Sums are in double precision, in a fixed order.
#include "blas/norm.hpp"
#include "runtime/cuda/kernel/launch.cuh"

namespace hyla::cuda {
namespace {

constexpr int threads = 256;
constexpr int most_blocks = 1024;

enum class Combine { sum, max };

struct Reduction {
  Combine along_line;
  Combine across_lines;
  // With this, entries are divided by it and squared, so that no square over- or underflows.
  const double* largest = nullptr;
};

__device__ double combine(Combine how, double a, double b) {
  if (how == Combine::sum) return a + b;
  return a > b || isnan(a) ? a : b;
}

template <RealNumber R>
__device__ double magnitude(R a) {
  return fabs(a);
}
template <class R>
__device__ double magnitude(Complex<R> a) {
  return hypot(double(a.re), double(a.im));
}

template <class N>
__device__ double magnitude_at(Strided<const N> a, Storage storage, Index i, Index j) {
  if (storage.part == Part::all) return magnitude(a(i, j));
  const Range stored = rows_in(storage.part, j, a.rows);
  const bool is_stored = i >= stored.begin && i < stored.end;
  if (!is_stored && !storage.is_mirrored) return i == j ? 1 : 0;
  const N entry = is_stored ? a(i, j) : a(j, i);
  return i == j && storage.symmetry == Symmetry::hermitian ? magnitude(real_part(entry)) : magnitude(entry);
}

__device__ double scale_for(double largest) { return largest > 0 && isfinite(largest) ? largest : 1; }

// Combines the values of threads that are a multiple of `groups` apart. The first `groups` threads get them.
__device__ double reduce_block(Combine how, double value, int groups) {
  __shared__ double values[threads];
  for (int half = threads / 2; half >= groups; half /= 2) {
    __syncthreads();
    values[threadIdx.x] = value;
    __syncthreads();
    if (int(threadIdx.x) < half) value = combine(how, value, values[threadIdx.x + half]);
  }
  return value;
}

// The lines are a's columns. A block takes `together` of them at a time, and leaves one partial result.
template <class N>
__global__ __launch_bounds__(threads) void lines_kernel(Strided<const N> a, Storage storage, int together,
                                                        Reduction how, double* partials) {
  const double scale = how.largest != nullptr ? scale_for(*how.largest) : 1;
  double result = 0;
  for (Index first = Index(blockIdx.x) * together; first < a.cols; first += Index(gridDim.x) * together) {
    const Index line = first + threadIdx.x % together;
    const Index length = line < a.cols ? a.rows : 0;
    double value = 0;
#pragma unroll 4
    for (Index i = threadIdx.x / together; i < length; i += threads / together) {
      const double size = magnitude_at(a, storage, i, line);
      value = combine(how.along_line, value, how.largest != nullptr ? (size / scale) * (size / scale) : size);
    }
    value = reduce_block(how.along_line, value, together);
    if (int(threadIdx.x) < together) result = combine(how.across_lines, result, value);
  }
  result = reduce_block(how.across_lines, result, 1);
  if (threadIdx.x == 0) partials[blockIdx.x] = result;
}

// Combines the partial results. Runs as a single block.
template <class R>
__global__ __launch_bounds__(threads) void total_kernel(const double* partials, int count, Reduction how,
                                                        R* result) {
  double value = 0;
  for (int i = int(threadIdx.x); i < count; i += threads)
    value = combine(how.across_lines, value, partials[i]);
  value = reduce_block(how.across_lines, value, 1);
  if (threadIdx.x == 0) *result = R(how.largest != nullptr ? scale_for(*how.largest) * sqrt(value) : value);
}

template <class N, class R>
void reduce(const Gpu& gpu, Strided<const N> a, Storage storage, bool by_rows, Reduction how, R* result) {
  auto* partials = reinterpret_cast<double*>(gpu.scratch);
  const Strided<const N> lines = by_rows ? a.transposed() : a;
  if (by_rows) storage.part = opposite(storage.part);
  const int together = by_rows ? warp_size : 1;
  const Index blocks = std::min<Index>(most_blocks, divide_up(lines.cols, together));
  launch(gpu, lines_kernel<N>, {blocks, threads}, lines, storage, together, how, partials);
  launch(gpu, total_kernel<R>, {1, threads}, partials, int(blocks), how, result);
}

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void MatrixNorm<T>::on_gpu(const Gpu& gpu) const {
  // Where either direction will do, take the one that makes more blocks.
  const bool tall = a.rows > warp_size * a.cols;
  if (kind == Norm::max) {
    reduce(gpu, strided(a), storage, tall, {Combine::max, Combine::max}, result);
  } else if (kind == Norm::frobenius) {
    double* largest = reinterpret_cast<double*>(gpu.scratch) + most_blocks;
    reduce(gpu, strided(a), storage, tall, {Combine::max, Combine::max}, largest);
    reduce(gpu, strided(a), storage, tall, {Combine::sum, Combine::sum, largest}, result);
  } else {
    reduce(gpu, strided(a), storage, kind == Norm::infinity && !storage.is_mirrored,
           {Combine::sum, Combine::max}, result);
  }
}

HYLA_INSTANTIATE_ON_GPU(MatrixNorm);

}  // namespace hyla
