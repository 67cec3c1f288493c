// Many problems of one shape, at even distances in memory.
#pragma once

#include "runtime/stream.hpp"

namespace hyla {

// The most rows for which the GPU has blocked batch kernels.
constexpr int longest_blocked_column = 512;

template <class T>
struct Batch {
  View<T> first;
  Index step = 0;  // in entries

  View<T> operator[](Index k) const {
    View<T> one = first;
    if (!one.stored.empty()) one.stored.data += k * step;
    return one;
  }
  Batch from(Index k) const { return {(*this)[k], step}; }
  Index entries() const { return first.stored.rows * first.stored.cols; }
};

// The last five serve only single calls on tiny matrices. ormqr works from the left.
enum class BatchRoutine {
  getrf,
  getrs,
  gesv,
  getri,
  potrf,
  posv,
  geqrf,
  gels,
  refined_gels,
  orgqr,
  ormqr,
  trtri,
  potri
};

// As an operation, it solves all of the problems in one or two launches, unblocked. A stream for copies takes
// it too. The operands that a routine does not take are empty.
template <Scalar T>
struct BatchProblem {
  BatchRoutine routine{};
  Op op = Op::none;
  Uplo uplo = Uplo::lower;
  Index count = 0;
  Batch<T> a{};
  Batch<T> b{};
  Batch<T> tau{};
  Batch<Int> ipiv{};
  Batch<Int> info{};

  constexpr bool writes_a() const { return routine != BatchRoutine::getrs && routine != BatchRoutine::ormqr; }
  constexpr bool writes_pivots() const {
    return routine == BatchRoutine::getrf || routine == BatchRoutine::gesv;
  }
  constexpr bool is_hermitian() const {
    return routine == BatchRoutine::potrf || routine == BatchRoutine::posv;
  }
  constexpr bool stores_triangle() const {
    return is_hermitian() || routine == BatchRoutine::trtri || routine == BatchRoutine::potri;
  }
  constexpr Part part_of_a() const { return stores_triangle() ? part_of(uplo) : Part::all; }

  BatchProblem part(Range range) const {
    const Index k = range.begin;
    return {routine, op, uplo, range.size(), a.from(k), b.from(k), tau.from(k), ipiv.from(k), info.from(k)};
  }

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
  // The same without allocating. `work` has an entry for each column of A, and at least one.
  void on_cpu(T* work) const;
};

}  // namespace hyla
