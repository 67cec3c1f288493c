#pragma once

#include <exception>

#include "transfer/streaming/arena.hpp"
#include "transfer/streaming/delivery.hpp"
#include "transfer/streaming/float_flags.hpp"
#include "transfer/streaming/host_blas.hpp"

namespace hyla {

// Runs products and solves on host matrices of any size, in tiles whose upload, arithmetic and download
// overlap. The caller's memory is never pinned.
template <Scalar T>
class Streamer {
 public:
  // The size of an arena in which no operand travels twice. Any smaller one works too.
  static Index entries_for(const Tuning& tuning, const HostProduct<T>& product);
  static Index entries_for(const Tuning& tuning, const HostDoubledProduct<T>& sum) {
    return entries_for(tuning, sum.first);
  }
  template <class Task>
  static Index entries_for(const Tuning& tuning, const Task& task) {
    return entries_beside_square(task.operands(), tuning.stream_panel, spare_panels<Task>);
  }

  // `flags` gets the floating-point exceptions that the same work on the CPU would raise.
  Streamer(Executor& executor, Arena<T>& arena, FloatFlags& flags)
      : executor_(executor), arena_(arena), flags_(flags) {}

  // Each returns when the whole result is on the host. If the device fails before anything is written, it
  // throws. If it fails later, the system's BLAS does the rest.
  void run(const HostProduct<T>& product);
  void run(const HostDoubledProduct<T>& sum) {
    run(sum.first);
    run(sum.second);
  }
  void run(const HostSolve<T>& solve);
  void run(const HostTriangularProduct<T>& product);
  void run(const HostMirroredProduct<T>& product);

  // Why the system's BLAS had to do the rest. Null if it did not.
  std::exception_ptr failure() const { return failure_; }

 private:
  // A product that is not in place needs a panel for its input.
  template <class Task>
  static constexpr Index spare_panels = std::same_as<Task, HostMirroredProduct<T>> ? 1 : 0;

  static Index entries_beside_square(SquareAndVectors<T> operands, Index width, Index spare);
  // The most vectors in a panel for which the square fits in the arena, or 0.
  Index panel_width(SquareAndVectors<T> operands, Index spare) const;

  template <class Task, class OnDevice>
  void complete(const Task& task, Index tile_rows, OnDevice on_device);
  CopyTeam::Ticket upload_scaled(Transfer& transfer, T alpha, Matrix<const T> host, Matrix<T> device);
  void multiply_resident(const HostProduct<T>& product, Index tile, Delivery<T>& delivery);
  template <class Task, class Work>
  void stream_past_square(const Task& task, Index width, Index tile_rows, T beta, bool divides, Work work);

  Executor& executor_;
  Arena<T>& arena_;
  FloatFlags& flags_;
  bool written_ = false;
  std::exception_ptr failure_;
};

}  // namespace hyla
