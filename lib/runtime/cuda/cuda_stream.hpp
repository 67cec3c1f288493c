#pragma once

#include <optional>
#include <vector>

#include "runtime/buffer.hpp"
#include "runtime/cuda/cuda_queue.hpp"
#include "runtime/cuda/memory_pool.hpp"

namespace hyla::cuda {

// A stream of ours, or one of the caller's that we must not destroy.
using StreamHandle = std::unique_ptr<CUstream_st, void (*)(cudaStream_t)>;

// Larger is more urgent; 0 is CUDA's default.
StreamHandle create_stream(int urgency);
StreamHandle borrow_stream(cudaStream_t stream);

class CudaStream final : public Stream {
 public:
  enum class Scratch { kept, for_each_call };

  // Without cuBLAS and scratch the stream only copies and transposes.
  CudaStream(Device& device, MemoryPool& pool, StreamHandle handle, Binding binding);

  // Makes this a main stream. It provides the scratch of the side streams too, whose work lies within its
  // own.
  void lead(std::vector<CudaStream*> sides, Scratch lifetime);
  void begin_call() override;
  void end_call() noexcept override;

  Device& device() const override { return device_; }
  void set_tuning(const Tuning& tuning) override { binding_.site.tuning = tuning; }
  Event record() override;
  void wait(const Event& event) override;
  void finish() override;
  void* allocate(std::size_t bytes) override;
  void release(void* memory) noexcept override;
  void copy_bytes(Matrix<const std::byte> from, Matrix<std::byte> to) override;
  void store_if(const Int* condition, Int value, Int* to) override {
    cuda::store_if(binding_.site, condition, value, to);
  }

  void for_each_index(Index count, const Step& step) override {
    cuda::for_each_index(binding_.site, count, step);
  }

 private:
  Each<QueueReference> queues() override { return references_to(queues_); }
  void take_scratch();

  Device& device_;
  MemoryPool& pool_;
  StreamHandle handle_;
  Binding binding_;
  Each<CudaQueue> queues_{binding_, binding_, binding_, binding_};
  std::vector<CudaStream*> scratch_users_;
  Scratch lifetime_ = Scratch::kept;
  std::optional<Buffer<std::byte>> scratch_;
};

}  // namespace hyla::cuda
