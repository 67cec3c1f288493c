#pragma once

#include <optional>
#include <vector>

#include "runtime/buffer.hpp"
#include "runtime/cuda/gpu.hpp"
#include "runtime/cuda/memory_pool.hpp"

namespace hyla::cuda {

// A stream of ours, or one of the caller's that we must not destroy.
using StreamHandle = std::unique_ptr<CUstream_st, void (*)(cudaStream_t)>;

// Larger is more urgent; 0 is CUDA's default.
StreamHandle create_stream(int urgency);
StreamHandle borrow_stream(cudaStream_t stream);

class CudaStream final : public Stream {
 public:
  // Without cuBLAS the stream is for copies. It then has no scratch memory either.
  CudaStream(Device& device, MemoryPool& pool, StreamHandle handle, const Card& card,
             std::shared_ptr<Cublas> cublas, bool critical);
  ~CudaStream() override;

  // Makes this a main stream. It allocates the scratch memory of the side streams too, which is safe because
  // their work starts and ends within its own. Without `keeps_scratch`, each call allocates that memory anew.
  void lead(std::vector<CudaStream*> sides, bool keeps_scratch);
  void begin_call() override;
  void end_call() noexcept override { scratch_of_call_.reset(); }
  void move_to(CUstream_st* callers) override;
  void stand_for(std::optional<CUstream_st*> callers) override;

  const Gpu* gpu() const override { return &gpu_; }
  Device& device() const override { return device_; }
  Event record() override;
  void wait(const Event& event) override;
  void finish() override;
  void* allocate(std::size_t bytes) override;
  void release(void* memory, std::size_t bytes) noexcept override;
  void copy_bytes(Matrix<const std::byte> from, Matrix<std::byte> to) override;
  void store_if(const Int* condition, Int value, Int* to) override;

 private:
  void enqueue_on_cpu(std::function<void()> work) override;
  bool uses_kept_scratch() const;
  void take_scratch(std::optional<Buffer<std::byte>>& buffer);
  void share_out_scratch(std::byte* memory);

  Device& device_;
  MemoryPool& pool_;
  StreamHandle handle_;
  std::optional<StreamHandle> set_aside_;
  std::shared_ptr<Cublas> cublas_;
  Gpu gpu_;
  std::vector<CudaStream*> scratch_users_;
  std::optional<Buffer<std::byte>> kept_scratch_;
  std::optional<Buffer<std::byte>> scratch_of_call_;
  // The end of the work that used the kept scratch on the streams before this one.
  Event kept_scratch_free_;
};

}  // namespace hyla::cuda
