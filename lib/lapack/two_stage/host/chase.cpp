#include <vector>

#include "lapack/two_stage/chase.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

// As on the GPU, the band is a row of square stations that slide down by one with each sweep. The odd ones
// lie on the diagonal, and the even ones hold the adjoint of what lies between. See cuda/chase.cu.
template <Scalar T>
class Chaser {
 public:
  explicit Chaser(const Chase<T>& chase)
      : chase_(chase),
        width_(chase.shape.width),
        memory_((2 * chase.shape.groups() + 2) * width_ * width_),
        v_(entries_for_lapack<T>(1, width_)),
        product_(width_) {}

  void run() {
    chase_.diagonal[0] = std::real(chase_.band(0, 0));
    chase_.off_diagonal[chase_.shape.order - 1] = 0;
    for (Index sweep = 0; sweep < chase_.shape.sweeps(0); sweep++) {
      tau_ = 0;
      Index t = 0;
      for (; sweep < chase_.shape.sweeps(t / 2); t++) {
        sweep == 0 ? load(t) : slide(t);
        reflect(t, sweep);
      }
      // The next two stations have slid out of the matrix, and become zeros.
      std::fill_n(station(t).data, 2 * width_ * width_, T{});
    }
  }

 private:
  Matrix<T> station(Index t) { return packed(memory_.data() + t * width_ * width_, width_, width_); }
  bool is_hermitian(Index t) const { return chase_.spectrum == Spectrum::eigen && t % 2 == 1; }

  T band(Index i, Index j) const {
    const bool inside = i >= 0 && i <= j && j <= i + width_ && j < chase_.shape.order;
    return inside ? chase_.band(i % width_, j + i - i % width_) : T{};
  }

  void load(Index t) {
    const Index first = 1 + t / 2 * width_;
    for (Index j = 0; j < width_; j++) {
      for (Index i = 0; i < width_; i++) {
        const bool adjoint = t % 2 == 0 || (is_hermitian(t) && i > j);
        station(t)(i, j) = adjoint ? conjugate_of(band(first + j - (t % 2 == 0 ? width_ : 0), first + i))
                                   : band(first + i, first + j);
      }
    }
  }

  void slide(Index t) {
    const Matrix<T> x = station(t);
    const Index last = width_ - 1;
    for (Index j = 0; j < last; j++) std::copy_n(&x(1, j + 1), last, &x(0, j));
    for (Index i = 0; i < last; i++) {
      x(i, last) = conjugate_of(station(t + 1)(0, i + 1));
      x(last, i) = is_hermitian(t) ? conjugate_of(x(i, last)) : T{};
    }
    x(last, last) = std::real(station(t + 2)(0, 0));
  }

  void reflect(Index t, Index sweep) {
    const Matrix<T> x = station(t);
    apply(Side::right, tau_, x);
    T beta = 0;
    if (!is_hermitian(t)) {
      std::copy_n(&x(0, t == 0 ? width_ - 1 : 0), width_, v_.data());
      HYLA_LAPACKE(T, larfg_work)(width_, v_.data(), v_.data() + 1, 1, &tau_);
      beta = std::exchange(v_[0], T{1});
      if (const Matrix<T> kept = t % 2 == 1 ? chase_.left : chase_.right; !kept.empty()) {
        for (Index i = 0; i < width_; i++) {
          const T entry = i == 0 ? tau_ : v_[i];
          kept(i, chase_.shape.column(sweep, t / 2)) = t % 2 == 1 ? entry : conjugate_of(entry);
        }
      }
    }
    apply(Side::left, conjugate_of(tau_), x);
    if (!is_hermitian(t)) x(0, 0) = beta;
    if (t < 2) (t == 0 ? chase_.off_diagonal[sweep] : chase_.diagonal[sweep + 1]) = std::real(x(0, 0));
  }

  void apply(Side side, T tau, Matrix<T> x) {
    if (tau == T{}) return;
    HYLA_LAPACKE(T, larfx_work)
    (LAPACK_COL_MAJOR, side == Side::left ? 'L' : 'R', width_, width_, v_.data(), tau, x.data, x.stride,
     product_.data());
  }

  Chase<T> chase_;
  Index width_;
  std::vector<T> memory_;
  std::vector<T> v_;
  T tau_{};
  std::vector<T> product_;
};

}  // namespace

template <Scalar T>
void Chase<T>::on_cpu() const {
  Chaser<T>(*this).run();
}
HYLA_INSTANTIATE_ON_CPU(Chase);

// A window at a time, as a block reflector.
template <Scalar T>
void ApplyChased<T>::on_cpu() const {
  const Index width = shape.width;
  const bool transposed = c.orientation.transposed;
  std::vector<T> memory(width * (3 * width + 1 + c.cols()));
  const Matrix<T> v = packed(memory.data(), 2 * width, width);
  T* const triangle = v.data + 2 * width * width;
  T* const tau = triangle + width * width;
  for (Index group = shape.groups() - 1; group >= 0; group--) {
    for (Index k = 0; group + k < shape.groups(); k++) {
      const Index count = std::min(width, shape.sweeps(k) - group * width);
      const Index first = (group + k) * width + 1;
      const Range rows{first, std::min(shape.order, first + count + width - 1)};
      for (Index j = 0; j < count; j++) {
        for (Index i = 0; i < width; i++) {
          const T entry = reflectors(i, shape.column(group * width + j, k));
          (i == 0 ? tau[j] : v(j + i, j)) = transposed ? conjugate_of(entry) : entry;
        }
      }
      const Matrix<T> target = c.row_block(rows).stored;
      HYLA_LAPACKE(T, larft_work)
      (LAPACK_COL_MAJOR, 'F', 'C', rows.size(), count, v.data, v.stride, tau, triangle, width);
      HYLA_LAPACKE(T, larfb_work)
      (LAPACK_COL_MAJOR, transposed ? 'R' : 'L', transposed ? (ComplexScalar<T> ? 'C' : 'T') : 'N', 'F', 'C',
       target.rows, target.cols, count, v.data, v.stride, triangle, width, target.data,
       narrow<Int>(target.stride), tau + width, c.cols());
    }
  }
}
HYLA_INSTANTIATE_ON_CPU(ApplyChased);

}  // namespace hyla
