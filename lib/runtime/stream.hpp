#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "core/checks.hpp"
#include "core/view.hpp"

struct CUstream_st;

namespace hyla {

constexpr bool have_cuda = HYLA_HAVE_CUDA;

// A point in a stream's work.
class Marker {
 public:
  virtual ~Marker() = default;
  virtual bool reached() = 0;
  virtual void await() = 0;
};
using Event = std::shared_ptr<Marker>;

// Hands out device memory in the order of one stream. Algorithms use Buffer instead.
class Allocator {
 public:
  virtual ~Allocator() = default;
  // Throws HYLA_ERROR_OUT_OF_MEMORY if it has none.
  virtual void* allocate(std::size_t bytes) = 0;
  virtual void release(void* memory, std::size_t bytes) noexcept = 0;
};

class Device;
class SpareMemory;
struct Gpu;
struct Tuning;

// A queue of work, like a CUDA stream: it runs what it is given in order, at the latest when the host waits
// for it. As an Allocator, it takes from Hyla's own pool.
class Stream : public Allocator {
 public:
  // An operation is a struct of arguments with one function for each executor:
  //
  //   void on_gpu(const Gpu&) const;   launches its kernels; defined in its family's cuda/ folder
  //   void on_cpu() const;             does the same work at once; defined in its family's host/ folder
  //
  // Its pointers are into device memory.
  template <class Operation>
  void enqueue(const Operation& operation) {
    if constexpr (have_cuda) {
      if (gpu() != nullptr) return operation.on_gpu(*gpu());
    }
    enqueue_on_cpu([operation] { operation.on_cpu(); });
  }

  // Null on the host executor.
  virtual const Gpu* gpu() const = 0;
  virtual Device& device() const = 0;

  // The tuning of the stream's executor. A stream for copies has none, and must not be asked.
  const Tuning& tuning() const {
    HYLA_ASSERT(tuning_ != nullptr);
    return *tuning_;
  }
  // The same for its spare memory.
  SpareMemory& spare_memory() const {
    HYLA_ASSERT(spare_memory_ != nullptr);
    return *spare_memory_;
  }
  void follow(const Tuning& tuning, SpareMemory& spare_memory) {
    tuning_ = &tuning;
    spare_memory_ = &spare_memory;
  }
  // Gives up the spare memory, and returns whether there was any.
  bool make_room();

  // Where this stream's Buffers come from. Null selects Hyla's own pool.
  Allocator& allocator() { return allocator_ != nullptr ? *allocator_ : *this; }
  void use_allocator(Allocator* allocator) { allocator_ = allocator; }

  // The memory that this stream's products may use in turn. See ProductWorkspace.
  std::span<std::byte> product_workspace() const { return product_workspace_; }
  void lend_to_products(std::span<std::byte> memory) { product_workspace_ = memory; }

  // These three are for an executor's main stream. It may take its kernels' scratch memory for one call at a
  // time, which CallScope brackets. If it stands for a stream of the caller's, it can move to another.
  virtual void begin_call() {}
  virtual void end_call() noexcept {}
  virtual void move_to(CUstream_st* /*callers*/) {}
  // One of Hyla's own can stand for the caller's during a call. With none, it is itself again.
  virtual void stand_for(std::optional<CUstream_st*> /*callers*/) {}

  virtual Event record() = 0;
  // Later work waits for the event. The host does not.
  virtual void wait(const Event& event) = 0;
  // The host waits for all work so far.
  virtual void finish() = 0;

  // `from` or `to` may be host memory, which the caller must then leave alone until the copy has run.
  virtual void copy_bytes(Matrix<const std::byte> from, Matrix<std::byte> to) = 0;
  // Sets *to = value in device memory, unless `condition` is not null and points to 0.
  virtual void store_if(const Int* condition, Int value, Int* to) = 0;
  void store(Int value, Int* to) { store_if(nullptr, value, to); }

  template <class T>
  void copy(ConstMatrix<T> from, Matrix<T> to) {
    if (!to.empty()) copy_bytes(bytes_of(from), bytes_of(to));
  }

  // A copy that the host waits for.
  template <class T>
  void copy_now(ConstMatrix<T> from, Matrix<T> to) {
    copy(from, to);
    finish();
  }

  template <class T>
  T fetch(const T* from) {
    T value{};
    copy_now(packed(from, 1), packed(&value, 1));
    return value;
  }

 private:
  virtual void enqueue_on_cpu(std::function<void()> work) = 0;

  const Tuning* tuning_ = nullptr;
  SpareMemory* spare_memory_ = nullptr;
  Allocator* allocator_ = nullptr;
  std::span<std::byte> product_workspace_;
};

}  // namespace hyla

// Compiles one executor's side of an operation in all four precisions.
#define HYLA_INSTANTIATE_SIDE(Operation, signature)              \
  template void Operation<float>::signature const;               \
  template void Operation<double>::signature const;              \
  template void Operation<std::complex<float>>::signature const; \
  template void Operation<std::complex<double>>::signature const
#define HYLA_INSTANTIATE_ON_GPU(Operation) HYLA_INSTANTIATE_SIDE(Operation, on_gpu(const Gpu&))
#define HYLA_INSTANTIATE_ON_CPU(Operation) HYLA_INSTANTIATE_SIDE(Operation, on_cpu())
