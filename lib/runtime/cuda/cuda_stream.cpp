#include "runtime/cuda/cuda_stream.hpp"

#include <limits>

#include "runtime/cuda/check.hpp"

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
  check_setup(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -urgency), "create a stream");
  return {stream, [](cudaStream_t own) { cudaStreamDestroy(own); }};
}

StreamHandle borrow_stream(cudaStream_t stream) {
  return {stream, [](cudaStream_t /*borrowed*/) {}};
}

CudaStream::CudaStream(Device& device, MemoryPool& pool, StreamHandle handle, Binding binding)
    : device_(device),
      pool_(pool),
      handle_(std::move(handle)),
      binding_{binding.site, std::move(binding.blas), this} {}

void CudaStream::lead(std::vector<CudaStream*> sides, Scratch lifetime) {
  scratch_users_ = std::move(sides);
  scratch_users_.push_back(this);
  lifetime_ = lifetime;
  if (lifetime_ == Scratch::kept) take_scratch();
}

void CudaStream::begin_call() {
  if (lifetime_ == Scratch::for_each_call) take_scratch();
}

void CudaStream::end_call() noexcept {
  if (lifetime_ == Scratch::for_each_call) scratch_.reset();
}

// All the counters come first, so that one memset clears them.
void CudaStream::take_scratch() {
  const auto users = Index(scratch_users_.size());
  std::byte* const counters = scratch_.emplace(*this, users * (counter_bytes + scratch_bytes)).data();
  for (Index i = 0; i < users; i++) {
    Site& site = scratch_users_[i]->binding_.site;
    site.counters = counters + i * counter_bytes;
    site.scratch = counters + users * counter_bytes + i * scratch_bytes;
  }
  check(cudaMemsetAsync(counters, 0, users * counter_bytes, handle_.get()), "clear its counters");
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

void* CudaStream::allocate(std::size_t bytes) { return pool_.allocate(bytes, handle_.get()); }

void CudaStream::release(void* memory) noexcept { pool_.release(memory, handle_.get()); }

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
