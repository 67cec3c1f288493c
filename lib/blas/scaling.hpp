// Scaling by a power of two that is chosen on the device, so that a call need not wait for it.
#pragma once

#include "core/scaling.hpp"
#include "runtime/stream.hpp"

namespace hyla {

// Finds the scaling that takes a part of `a` to the target.
template <Scalar T>
struct ChooseScaling {
  Target target;
  Part part;
  Matrix<const T> a;
  Scaling* scaling;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// Multiplies a part of `a` by the factor of `apply`, and divides it by that of `undo`. A null pointer stands
// for a factor of 1.
template <Scalar T>
struct Scale {
  Part part;
  const Scaling* apply;
  const Scaling* undo;
  Matrix<T> a;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

template <Scalar T>
void choose_scaling(Stream& stream, Target target, Part part, Matrix<T> a, Scaling* scaling) {
  stream.enqueue(ChooseScaling<T>{target, part, a, scaling});
}

template <Scalar T>
void scale(Stream& stream, Part part, const Scaling* apply, const Scaling* undo, Matrix<T> a) {
  if (!a.empty()) stream.enqueue(Scale<T>{part, apply, undo, a});
}

}  // namespace hyla
