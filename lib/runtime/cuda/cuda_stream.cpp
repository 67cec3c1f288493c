#include "runtime/cuda/cuda_stream.hpp"

#include <limits>

#include "runtime/cuda/check.hpp"
#include "runtime/cuda/store.hpp"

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

bool is_capturing(cudaStream_t stream) {
  cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
  const cudaError_t status = cudaStreamIsCapturing(stream, &capture);
  // The default stream says this while a stream that it would wait for is being captured.
  if (status == cudaErrorStreamCaptureImplicit) return cudaGetLastError(), true;
  check(status, "look at a stream");
  return capture != cudaStreamCaptureStatusNone;
}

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

CudaStream::CudaStream(Device& device, MemoryPool& pool, StreamHandle handle, const Card& card,
                       std::shared_ptr<Cublas> cublas, bool critical)
    : device_(device),
      pool_(pool),
      handle_(std::move(handle)),
      cublas_(std::move(cublas)),
      gpu_{handle_.get(), nullptr, nullptr, card, critical, cublas_.get()} {}

CudaStream::~CudaStream() {
  // The kept scratch is released on the present stream, which need not be the last that used it.
  if (kept_scratch_free_) ignoring_errors([&] { wait(kept_scratch_free_); });
}

void CudaStream::lead(std::vector<CudaStream*> sides, bool keeps_scratch) {
  scratch_users_ = std::move(sides);
  scratch_users_.push_back(this);
  if (keeps_scratch && handle_.get() != cudaStreamPerThread) take_scratch(kept_scratch_);
}

// cudaStreamPerThread is another stream on each thread, so nothing orders two calls that would share scratch.
bool CudaStream::uses_kept_scratch() const { return kept_scratch_ && handle_.get() != cudaStreamPerThread; }

void CudaStream::begin_call() {
  if (!uses_kept_scratch()) take_scratch(scratch_of_call_);
}

// The new stream waits for the old stream's work, and for the last that used the kept scratch. An event
// cannot cross the edge of a graph capture, so the program must order a graph's launches itself.
void CudaStream::move_to(CUstream_st* callers) {
  if (callers == handle_.get()) return;
  const Event old_work = is_capturing(handle_.get()) ? nullptr : record();
  if (old_work && uses_kept_scratch()) kept_scratch_free_ = old_work;
  for (const Event& event : {old_work, kept_scratch_free_}) {
    if (!event || is_capturing(callers)) continue;
    check(cudaStreamWaitEvent(callers, static_cast<CudaMarker&>(*event).event()),
          "order the new stream after the old");
  }
  handle_ = borrow_stream(callers);
  gpu_.stream = callers;
  if (uses_kept_scratch()) share_out_scratch(kept_scratch_->data());
}

// Nothing need be ordered, since it keeps no memory between calls.
void CudaStream::stand_for(std::optional<CUstream_st*> callers) {
  if (set_aside_) handle_ = std::move(*set_aside_);
  set_aside_.reset();
  if (callers) set_aside_ = std::exchange(handle_, borrow_stream(*callers));
  gpu_.stream = handle_.get();
}

void CudaStream::take_scratch(std::optional<Buffer<std::byte>>& buffer) {
  const auto users = Index(scratch_users_.size());
  // From Hyla's own pool, since cuBLAS needs more alignment than a caller's allocator promises.
  std::byte* const memory = buffer.emplace(*this, *this, users * (counter_bytes + scratch_bytes), 1).data();
  share_out_scratch(memory);
  check(cudaMemsetAsync(memory, 0, users * counter_bytes, handle_.get()), "clear its counters");
}

// All the counters come first, so that one memset clears them.
void CudaStream::share_out_scratch(std::byte* memory) {
  const auto users = Index(scratch_users_.size());
  for (Index i = 0; i < users; i++) {
    Gpu& gpu = scratch_users_[i]->gpu_;
    gpu.counters = memory + i * counter_bytes;
    gpu.scratch = memory + users * counter_bytes + i * scratch_bytes;
  }
}

void CudaStream::enqueue_on_cpu(std::function<void()> /*work*/) {
  throw std::logic_error("a CUDA stream was given work for the CPU");
}

void CudaStream::store_if(const Int* condition, Int value, Int* to) {
  store_integer(gpu_, condition, value, to);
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

void CudaStream::release(void* memory, std::size_t /*bytes*/) noexcept {
  pool_.release(memory, handle_.get());
}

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
