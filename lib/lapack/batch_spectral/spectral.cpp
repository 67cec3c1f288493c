#include "lapack/batch_spectral/spectral.hpp"

#include "blas/elementwise.hpp"
#include "lapack/batch/host_copies.hpp"
#include "lapack/svd/svd.hpp"
#include "lapack/symmetric_eigen/eigen.hpp"
#include "runtime/reused_memory.hpp"

namespace hyla {
namespace {

// Solves the first problem by the usual routine, on column-major copies.
template <Scalar T>
void decompose_first(Executor& executor, const SpectralBatch<T>& problem) {
  Stream& stream = executor.main();
  const Buffer<T> a(stream, problem.a.first.rows(), problem.a.first.cols());
  const Buffer<T> u(stream, problem.u.first.rows(), problem.u.first.cols());
  const Buffer<T> vt(stream, problem.vt.first.rows(), problem.vt.first.cols());
  const Matrix<Real<T>> values = problem.values.first.stored;
  Int* const info = problem.info.first.stored.data;
  copy(stream, problem.part_of_a(), problem.a.first, a.view());
  if (problem.is_svd) {
    decompose_singular<T>(executor, a.view(), {values, u.view(), vt.view()}, info);
  } else {
    decompose_hermitian<T>(
        executor, {problem.uplo, a.view(), {0, problem.order()}, std::nullopt, values, u.view()}, info);
  }
  copy(stream, Part::all, u.view(), problem.u.first);
  copy(stream, Part::all, vt.view(), problem.vt.first);
}

// Decomposes a batch part by part. Memory can run out only in the first part, before anything is written.
template <Scalar T>
class Decomposer {
 public:
  // The caller holds `more_bytes` for each problem of a part.
  Decomposer(Executor& executor, const SpectralBatch<T>& whole, Index more_bytes)
      : executor_(executor), reused_(executor.main()) {
    if (!suits_kernels(whole)) return;
    const Index each = SpectralLayout(whole).bytes;
    const Index budget =
        std::min(executor.tuning().batch_workspace_bytes, Index(executor.device().allowance() / 4));
    const Index most = std::max<Index>(1, budget / (each + more_bytes));
    part_size_ = divide_up(whole.count, divide_up(whole.count, most));
    workspace_.emplace(executor.main(), each * part_size_);
  }

  Index part_size() const { return part_size_; }

  void run(const SpectralBatch<T>& part) {
    if (!workspace_) return decompose_first(executor_, part);
    executor_.main().enqueue(DecomposeSmall<T>{part, workspace_->data()});
  }

 private:
  bool suits_kernels(const SpectralBatch<T>& whole) const {
    const Index largest = executor_.tuning().batch_spectral_order;
    // The reduction's vectors and sums must fit the shared memory of any card.
    const Index vectors = 4 * whole.longer() + std::max<Index>(1024, 8 * whole.order());
    const bool fits = whole.order() > 0 && whole.order() <= largest && whole.longer() <= 2 * largest &&
                      vectors * Index(sizeof(T)) <= (64 << 10);
    // The kernels are slow on one large matrix, but take many in the same time.
    return fits && 64 * whole.count >= whole.order();
  }

  Executor& executor_;
  ReusedMemory reused_;
  Index part_size_ = 1;
  std::optional<Buffer<std::byte>> workspace_;
};

// Room on the device for one operand of a part, in the host's layout but without gaps.
template <class E>
class Mirror {
 public:
  Mirror(Stream& stream, Batch<E> host, Index count) : buffer_(stream, host.entries() * count) {
    batch = without_gaps(host, buffer_.data());
  }

  Batch<E> batch;

 private:
  Buffer<E> buffer_;
};

}  // namespace

template <Scalar T>
void decompose_batch(Executor& executor, const SpectralBatch<T>& problem) {
  if (problem.count == 0) return;
  Decomposer<T> decomposer(executor, problem, 0);
  for_each_piece({0, problem.count}, decomposer.part_size(),
                 [&](Range range) { decomposer.run(problem.part(range)); });
}

template <Scalar T>
void decompose_batch_from_host(Staging& staging, const SpectralBatch<T>& problem) {
  if (problem.count == 0) return;
  Stream& stream = staging.executor.main();
  const Index bytes =
      (problem.a.entries() + problem.u.entries() + problem.vt.entries() + problem.order() + 1) *
      Index(sizeof(T));
  Decomposer<T> decomposer(staging.executor, problem, bytes);
  const Index size = decomposer.part_size();
  const Mirror<T> a(stream, problem.a, size);
  const Mirror<Real<T>> values(stream, problem.values, size);
  const Mirror<T> u(stream, problem.u, size);
  const Mirror<T> vt(stream, problem.vt, size);
  const Mirror<Int> info(stream, problem.info, size);
  Transfer transfer(staging.executor, bytes * size);
  // The allocations are in the stream's order, and the copies are not.
  stream.finish();
  for_each_piece({0, problem.count}, size, [&](Range range) {
    const SpectralBatch<T> host = problem.part(range);
    upload_batch(transfer, host.a, a.batch, host.count);
    transfer.await_all();
    decomposer.run(
        {host.is_svd, host.uplo, host.count, a.batch, values.batch, u.batch, vt.batch, info.batch});
    stream.finish();
    staging.overwritten = true;
    download_batch(transfer, u.batch, host.u, host.count);
    download_batch(transfer, vt.batch, host.vt, host.count);
    download_batch(transfer, values.batch, host.values, host.count);
    download_batch(transfer, info.batch, host.info, host.count);
  });
  transfer.await_all();
}

#define INSTANTIATE(letter, T)                                       \
  template void decompose_batch(Executor&, const SpectralBatch<T>&); \
  template void decompose_batch_from_host(Staging&, const SpectralBatch<T>&);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
