#include "executors/cuda/cuda_stream.hpp"

#include <limits>

#include "executors/cuda/check.hpp"

namespace hyla::cuda {
namespace {

class CudaMarker final : public Marker {
 public:
  CudaMarker() { check(cudaEventCreateWithFlags(&event_, cudaEventDisableTiming), "create an event"); }
  CudaMarker(const CudaMarker&) = delete;
  CudaMarker& operator=(const CudaMarker&) = delete;
  ~CudaMarker() override { cudaEventDestroy(event_); }

  bool reached() override {
    const cudaError_t status = cudaEventQuery(event_);
    if (status == cudaErrorNotReady) return false;
    check(status, "finish its work");
    return true;
  }
  void await() override { check(cudaEventSynchronize(event_), "finish its work"); }
  cudaEvent_t event() const { return event_; }

 private:
  cudaEvent_t event_ = nullptr;
};

}  // namespace

StreamHandle create_stream(int urgency) {
  cudaStream_t stream = nullptr;
  // CUDA counts priorities downwards, and clamps them to the card's range.
  check(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -urgency), "create a stream");
  return {stream, [](cudaStream_t own) { cudaStreamDestroy(own); }};
}

StreamHandle borrow_stream(cudaStream_t stream) {
  return {stream, [](cudaStream_t /*borrowed*/) {}};
}

CudaStream::CudaStream(Device& device, cudaMemPool_t pool, StreamHandle handle, Binding binding)
    : device_(device),
      pool_(pool),
      handle_(std::move(handle)),
      binding_{binding.site, std::move(binding.blas), this} {
  if (!binding_.blas) return;
  Site& site = binding_.site;
  site.scratch = scratch_.emplace(*this, scratch_bytes + counter_bytes).data();
  site.counters = site.scratch + scratch_bytes;
  check(cudaMemsetAsync(site.counters, 0, counter_bytes, site.stream), "clear its counters");
}

Event CudaStream::record() {
  auto marker = std::make_shared<CudaMarker>();
  check(cudaEventRecord(marker->event(), handle_.get()), "record an event");
  return marker;
}

void CudaStream::wait(const Event& event) {
  check(cudaStreamWaitEvent(handle_.get(), static_cast<CudaMarker&>(*event).event()), "order two streams");
}

void CudaStream::finish() { check(cudaStreamSynchronize(handle_.get()), "finish its work"); }

void* CudaStream::allocate(std::size_t bytes) {
  void* memory = nullptr;
  const cudaError_t status = cudaMallocFromPoolAsync(&memory, bytes, pool_, handle_.get());
  if (status != cudaSuccess) check(status, text("allocate ", bytes, " bytes of device memory").c_str());
  return memory;
}

void CudaStream::release(void* memory) noexcept { cudaFreeAsync(memory, handle_.get()); }

void CudaStream::copy_bytes(Matrix<const std::byte> from, Matrix<std::byte> to) {
  const auto copy_run = [&](Index col, Index bytes) {
    check(cudaMemcpyAsync(&to(0, col), &from(0, col), bytes, cudaMemcpyDefault, handle_.get()), "copy");
  };
  const Index widest_stride = std::max(from.stride, to.stride);
  if (to.cols == 1 || widest_stride == to.rows) {
    copy_run(0, to.rows * to.cols);
  } else if (widest_stride > std::numeric_limits<int>::max()) {  // past CUDA's largest pitch
    for (Index col = 0; col < to.cols; col++) copy_run(col, to.rows);
  } else {
    check(cudaMemcpy2DAsync(to.data, to.stride, from.data, from.stride, to.rows, to.cols, cudaMemcpyDefault,
                            handle_.get()),
          "copy");
  }
}

}  // namespace hyla::cuda
