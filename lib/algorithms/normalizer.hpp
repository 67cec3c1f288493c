// Brings a matrix to about unit size for the SVD or the eigenproblem. One with NaN or Inf becomes zeros, so
// that the call runs as any other and never waits; its results are spoiled afterwards.
#pragma once

#include "executors/executor.hpp"

namespace hyla {

template <Scalar T>
class Normalizer {
 public:
  explicit Normalizer(Stream& stream) : stream_(stream), scaling_(stream, 1) {}

  const Scaling* scaling() const { return scaling_.data(); }

  void normalize(Part part, Matrix<T> a) const {
    Queue<T>& queue = stream_.queue<T>();
    queue.choose_scaling(Target::unit, part, a, scaling_.data());
    queue.scale(part, scaling(), nullptr, a);
    queue.fill(part, T{0}, T{0}, a, &scaling()->not_finite);
  }

  // If the matrix was not finite, info gets 1 and the results NaN.
  template <class... Entry>
  void report(Int* info, Matrix<Entry>... results) const {
    constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
    stream_.store(0, info);
    stream_.store_if(&scaling()->not_finite, 1, info);
    (stream_.queue<Entry>().fill(Part::all, nan, nan, results, &scaling()->not_finite), ...);
  }

 private:
  Stream& stream_;
  Buffer<Scaling> scaling_;
};

}  // namespace hyla
