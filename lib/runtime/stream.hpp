#pragma once

#include <memory>

#include "runtime/queue.hpp"

namespace hyla {

// A point in a stream's work.
class Marker {
 public:
  virtual ~Marker() = default;
  virtual bool reached() = 0;
  virtual void await() = 0;
};
using Event = std::shared_ptr<Marker>;

class Device;
struct Step;

// Runs what it is given in order, at some time before the host next waits for it.
class Stream {
 public:
  virtual ~Stream() = default;

  virtual Device& device() const = 0;
  // For the choice of kernels.
  virtual void set_tuning(const Tuning& /*tuning*/) {}

  // Of an executor's main stream, which may take its kernels' scratch memory for one call at a time. Use
  // CallScope.
  virtual void begin_call() {}
  virtual void end_call() noexcept {}

  virtual Event record() = 0;
  // Later work waits for the event. The host does not.
  virtual void wait(const Event& event) = 0;
  // The host waits for all work so far.
  virtual void finish() = 0;

  // In stream order. Use Buffer.
  virtual void* allocate(std::size_t bytes) = 0;
  virtual void release(void* memory) noexcept = 0;

  // Either side may be host memory, which must then stay as it is until the copy has run.
  virtual void copy_bytes(Matrix<const std::byte> from, Matrix<std::byte> to) = 0;
  // With a condition, stores only if *condition is not 0.
  virtual void store_if(const Int* condition, Int value, Int* to) = 0;
  void store(Int value, Int* to) { store_if(nullptr, value, to); }

  // Runs a step of steps/step.hpp on the indices from 0, in any order.
  virtual void for_each_index(Index count, const Step& step) = 0;

  template <Scalar T>
  Queue<T>& queue() {
    return std::get<Queue<T>&>(queues());
  }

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

 protected:
  template <template <class> class Q>
  using Each = std::tuple<Q<float>, Q<double>, Q<std::complex<float>>, Q<std::complex<double>>>;
  template <class T>
  using QueueReference = Queue<T>&;

  virtual Each<QueueReference> queues() = 0;

  template <class Queues>
  static Each<QueueReference> references_to(Queues& queues) {
    return std::apply([](auto&... queue) { return Each<QueueReference>(queue...); }, queues);
  }
};

}  // namespace hyla
