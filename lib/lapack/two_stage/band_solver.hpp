// The singular values or eigenvalues of a band matrix, and their vectors: bulge chasing, then divide and
// conquer, and then the chase's reflectors are applied to the vectors.
#pragma once

#include "lapack/two_stage/band_reduction.hpp"
#include "lapack/two_stage/divide_and_conquer/solver.hpp"

namespace hyla {

// Which vectors are wanted. Eigenvectors count as right ones.
struct Sides {
  bool left = false;
  bool right = false;

  bool any() const { return left || right; }
};

template <Scalar T>
class BandSolver {
 public:
  BandSolver(Executor& executor, const steps::Survey& survey, Sides sides)
      : executor_(executor),
        spectrum_(survey.spectrum),
        shape_{survey.order(), band_width<T>(executor.main())},
        inner_(executor, survey),
        left_(executor.main(), shape_.width, sides.left ? shape_.columns() : 0),
        right_(executor.main(), shape_.width, sides.right ? shape_.columns() : 0),
        work_(executor.main(), work_bytes(sides)) {}

  // `band` is stored as Chase takes it. The values are divided by the factor of `undo`, unless that is null.
  void find_values(View<const T> band, const Scaling* undo, Real<T>* values) const {
    executor_.main().enqueue(Chase<T>{spectrum_, shape_, band, inner_.diagonal(), inner_.off_diagonal(),
                                      left_.view(), right_.view(), work_.data(),
                                      executor_.tuning().chase_blocks});
    inner_.find_values(undo, values);
  }

  // Writes the vectors of the values from position `first` on, as columns, and the right ones conjugated. A
  // side whose view is empty is skipped.
  void form_vectors(Index first, View<T> left, View<T> right) const {
    const Matrix<Real<T>> work{reinterpret_cast<Real<T>*>(work_.data()), shape_.order, inner_.work_columns(),
                               work_stride()};
    inner_.form_vectors(Side::left, first, left, work);
    inner_.form_vectors(Side::right, first, right, work);

    // The two sides run at the same time, since one alone has too few columns to fill the device.
    const Streams& streams = executor_.streams();
    const Index half = left.empty() ? 0 : work_.view().rows / 2 / alignment * alignment;
    Fork fork(streams);
    apply_chased(*streams.background, left_.view(), left, packed(work_.data(), half));
    apply_chased(*streams.main, right_.view(), right, packed(work_.data() + half, work_.view().rows - half));
    fork.join();
  }

  // Memory that is free once the vectors are formed: at least one column of the matrix's order.
  Matrix<T> spare() const {
    return packed(reinterpret_cast<T*>(work_.data()), work_.view().rows / Index(sizeof(T)));
  }

 private:
  static constexpr Index alignment = 256;

  void apply_chased(Stream& stream, Matrix<T> reflectors, View<T> c, Matrix<std::byte> work) const {
    if (c.empty()) return;
    stream.enqueue(
        ApplyChased<T>{shape_, reflectors, c, work, executor_.tuning().product_thinnest <= shape_.width});
  }

  Index work_stride() const { return round_up(shape_.order, 32); }

  Index work_bytes(Sides sides) const {
    const Index to_chase = Chase<T>::work_bytes(executor_.main(), shape_);
    if (!sides.any()) return to_chase;
    return std::max({to_chase, 2 * round_up(ApplyChased<T>::work_bytes(executor_.main(), shape_), alignment),
                     work_stride() * inner_.work_columns() * Index(sizeof(Real<T>))});
  }

  Executor& executor_;
  Spectrum spectrum_;
  ChaseShape shape_;
  DivideAndConquer<T> inner_;
  Buffer<T> left_;
  Buffer<T> right_;
  Buffer<std::byte> work_;
};

}  // namespace hyla
