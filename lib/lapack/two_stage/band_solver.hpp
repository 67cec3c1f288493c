// The values and vectors of a band matrix: bulge chasing, divide and conquer, and the chase's way back.
#pragma once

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
        shape_{survey.order(), executor.main().queue<T>().band_width(executor.tuning())},
        inner_(executor, survey),
        left_(executor.main(), shape_.width, sides.left ? shape_.columns() : 0),
        right_(executor.main(), shape_.width, sides.right ? shape_.columns() : 0),
        work_(executor.main(), work_bytes(sides)) {}

  // `band` is as Chase has it, and `undo` may be null.
  void find_values(View<const T> band, const Scaling* undo, Real<T>* values) const {
    executor_.main().queue<T>().chase({spectrum_, shape_, band, inner_.diagonal(), inner_.beside(),
                                       left_.view(), right_.view(), work_.data()});
    inner_.find_values(undo, values);
  }

  // Those of the values from `first` on, as columns; the right ones conjugated. Either view may be empty.
  void form_vectors(Index first, View<T> left, View<T> right) const {
    const Matrix<T> work{reinterpret_cast<T*>(work_.data()), shape_.order, inner_.work_columns(),
                         work_stride()};
    inner_.form_vectors(Side::left, first, left, work);
    inner_.form_vectors(Side::right, first, right, work);

    // Side by side, since one alone has too few columns to fill the device.
    const Streams& streams = executor_.streams();
    const Index half = work_.view().rows / 2 / alignment * alignment;
    Fork fork(streams);
    streams.main->queue<T>().apply_chased(shape_, left_.view(), left, packed(work_.data(), half));
    streams.background->queue<T>().apply_chased(shape_, right_.view(), right,
                                                packed(work_.data() + half, half));
    fork.join();
  }

 private:
  static constexpr Index alignment = 256;

  Index work_stride() const { return round_up(shape_.order, 32); }

  Index work_bytes(Sides sides) const {
    const Queue<T>& queue = executor_.main().queue<T>();
    if (!sides.any()) return queue.bytes_to_chase(shape_);
    return std::max({queue.bytes_to_chase(shape_), 2 * round_up(queue.bytes_to_apply(shape_), alignment),
                     work_stride() * inner_.work_columns() * Index(sizeof(T))});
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
