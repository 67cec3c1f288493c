// Row and column interchanges (laswp), by one of two methods. Each kernel says what its blocks own.
#include "blas/cuda/moves.cuh"
#include "blas/swap.hpp"
#include "runtime/cuda/kernel/memory.cuh"

namespace hyla::cuda {
namespace {

constexpr int strip = 8;

// For few swaps in long columns. A block owns strips of columns, a thread one move of each batch.
template <class N>
__global__ __launch_bounds__(move_threads) void move_kernel(Strided<N> a, ConstPivots pivots,
                                                            Direction direction) {
  // Batches that a strip goes through while its lines are in the cache.
  constexpr int together = 8;
  __shared__ SwapBatch batch;
  __shared__ int2 moves[together][move_threads];
  const int batches = int(divide_up(pivots.count, swap_batch));
  for (int done = 0; done < batches; done += together) {
    const int count = min(together, batches - done);
    for (int b = 0; b < count; b++) {
      const int first = swap_batch * (direction == Direction::forward ? done + b : batches - 1 - done - b);
      batch.load(pivots, first, a.rows);
      const int to = batch.destination(first);
      moves[b][threadIdx.x] = {batch.source_of(to, first, direction), to};
      __syncthreads();
    }
    for (Index left = Index(blockIdx.x) * strip; left < a.cols; left += Index(gridDim.x) * strip) {
      for (int b = 0; b < count; b++) {
        const auto [from, to] = moves[b][threadIdx.x];
        const int width = from != to ? int(a.cols - left) : 0;
        N moving[strip];
#pragma unroll
        for (int c = 0; c < strip; c++) moving[c] = load_if(c < width, &a(from, left + c));
        __syncthreads();
#pragma unroll
        for (int c = 0; c < strip; c++) store_if(c < width, &a(to, left + c), moving[c]);
        __syncthreads();
      }
    }
  }
}

// Composes all swaps into one permutation, and writes each row's source. A thread owns one row.
__global__ __launch_bounds__(swap_batch) void compose_kernel(ConstPivots pivots, Direction direction,
                                                             int rows, int* sources) {
  __shared__ SwapBatch batch;
  const int row = int(blockIdx.x * blockDim.x + threadIdx.x);
  const int batches = int(divide_up(pivots.count, swap_batch));
  int source = row;
  for (int b = 0; b < batches; b++) {
    const int first = swap_batch * (direction == Direction::forward ? batches - 1 - b : b);
    batch.load(pivots, first, rows);
    source = batch.source_of(source, first, direction);
    __syncthreads();
  }
  if (row < rows) sources[row] = source;
}

// For many swaps. A block owns a column, and permutes it through shared memory so that all accesses coalesce.
// An entry is `parts` words, which go one after the other if the column does not fit whole.
template <class Word>
__global__ __launch_bounds__(1024) void permute_kernel(Strided<Word> a, const int* sources) {
  extern __shared__ uint4 shared_column[];
  Word* held = reinterpret_cast<Word*>(shared_column);
  const int parts = int(a.row_step);
  for (int part = 0; part < parts; part++) {
    Word* column = &a(0, blockIdx.x) + part;
#pragma unroll 4
    for (int i = int(threadIdx.x); i < a.rows; i += int(blockDim.x)) held[i] = column[i * parts];
    __syncthreads();
#pragma unroll 4
    for (int i = int(threadIdx.x); i < a.rows; i += int(blockDim.x))
      column[i * parts] = held[__ldg(&sources[i])];
    __syncthreads();
  }
}

// False if a column's words do not fit in shared memory.
template <class Word, class N>
bool permute_by(const Gpu& gpu, Direction direction, ConstPivots pivots, Strided<N> a) {
  const Index bytes = a.rows * Index(sizeof(Word));
  if (bytes > gpu.card.shared_bytes) return false;
  constexpr Index parts = std::is_same_v<Word, N> ? 1 : 2;
  auto* sources = reinterpret_cast<int*>(gpu.scratch);
  launch(gpu, compose_kernel, {divide_up(a.rows, swap_batch), swap_batch}, pivots, direction, a.rows,
         sources);
  const Index threads = std::min<Index>(1024, round_up(divide_up(a.rows, 8), warp_size));
  launch(gpu, permute_kernel<Word>, {a.cols, threads, bytes},
         Strided<Word>{reinterpret_cast<Word*>(a.data), a.rows, a.cols, parts, a.col_step * parts}, sources);
  return true;
}

const KernelSetup setup([](Card& card) {
  for_each_number_type(
      [&]<class N>(N /*type*/) { allow_shared_bytes(permute_kernel<N>, card.shared_bytes); });
});

}  // namespace
}  // namespace hyla::cuda

namespace hyla {

using namespace cuda;

template <Scalar T>
void Swap<T>::on_gpu(const Gpu& gpu) const {
  using N = Number<T>;
  // A scattered entry costs a memory transaction of its own, about as much as this many streamed bytes.
  constexpr Index scattered_bytes = 80;
  const bool many =
      pivots.count > 2 * kernel_order && a.rows * Index(sizeof(N)) <= pivots.count * scattered_bytes;
  using HalfWord = std::conditional_t<sizeof(N) == 16, double, float>;
  if (side == Side::left && many &&
      (permute_by<N>(gpu, direction, pivots, strided(a)) ||
       permute_by<HalfWord>(gpu, direction, pivots, strided(a)))) {
    return;
  }
  const Strided<N> view = side == Side::left ? strided(a) : strided(a).transposed();
  // A block for each SM keeps the memory busy, and leaves room for GEMM.
  const Index blocks = std::min<Index>(divide_up(view.cols, strip), gpu.card.multiprocessors);
  launch(gpu, move_kernel<N>, {blocks, move_threads}, view, pivots, direction);
}

HYLA_INSTANTIATE_ON_GPU(Swap);

}  // namespace hyla
