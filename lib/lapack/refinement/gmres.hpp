// Flexible GMRES (Saad 1993), whose preconditioner need not be exactly linear.
#pragma once

#include <vector>

#include "blas/elementwise.hpp"
#include "blas/norm.hpp"
#include "blas/product.hpp"

namespace hyla {

// The small least-squares problem, kept triangular by rotations.
template <Scalar T>
class Hessenberg {
 public:
  Index size() const { return Index(columns_.size()); }
  // The residual's norm, as a fraction of the first one.
  double residual() const { return std::abs(right_.back()); }

  // The new column, and the entry below it.
  void append(std::vector<T> column, double below) {
    for (Index i = 0; i < size(); i++) {
      const T upper = conjugate_of(cosines_[i]) * column[i] + sines_[i] * column[i + 1];
      column[i + 1] = cosines_[i] * column[i + 1] - sines_[i] * column[i];
      column[i] = upper;
    }
    const double length = std::hypot(std::abs(column.back()), below);
    cosines_.push_back(column.back() / length);
    sines_.push_back(below / length);
    column.back() = length;
    columns_.push_back(std::move(column));
    const T last = right_.back();
    right_.back() = conjugate_of(cosines_.back()) * last;
    right_.push_back(-sines_.back() * last);
  }

  std::vector<T> solution(double first_residual) const {
    std::vector<T> y(right_.begin(), right_.end() - 1);
    for (Index j = size() - 1; j >= 0; j--) {
      y[j] /= columns_[j][j];
      for (Index i = 0; i < j; i++) y[i] -= columns_[j][i] * y[j];
      y[j] *= first_residual;
    }
    return y;
  }

 private:
  std::vector<std::vector<T>> columns_;
  std::vector<T> cosines_;
  std::vector<double> sines_;
  std::vector<T> right_{T{1}};
};

template <Scalar T>
class Gmres {
 public:
  Gmres(Stream& stream, Index order, Index most_steps)
      : stream_(stream),
        basis_(stream_, order, most_steps),
        directions_(stream_, order, most_steps),
        weights_(stream_, most_steps) {}

  // Improves x until its residual r, which is destroyed, has shrunk to `wanted` times its size, or that is
  // out of reach. Returns the number of steps. `system` has subtract_product(x, r) and add_solution(r, x).
  template <class System>
  Index improve(const System& system, Matrix<T> r, Matrix<T> x, double wanted, Index most_steps) const {
    Hessenberg<T> small;
    const double first_length = length_of(r);
    for (double length = first_length;
         small.size() < most_steps && is_promising(small, wanted, most_steps);) {
      const Range fresh{small.size(), small.size() + 1};
      const Matrix<T> direction = directions_.view().col_block(fresh);
      combine(1, r, {T(1 / length)}, 0, basis_.view().col_block(fresh));
      clear(stream_, direction);
      clear(stream_, r);
      system.add_solution(basis_.view().col_block(fresh), direction);
      // So the small problem is that of -A, and its solution is subtracted.
      system.subtract_product(direction, r);
      std::vector<T> column = orthogonalize(basis_.view().col_block({0, fresh.end}), r);
      length = length_of(r);
      small.append(std::move(column), length);
    }
    combine(-1, directions_.view().col_block({0, small.size()}), small.solution(first_length), 1, x);
    return small.size();
  }

 private:
  // Whether to go on. GMRES speeds up as it goes, so its rate so far is projected over three times the steps
  // allowed.
  static bool is_promising(const Hessenberg<T>& small, double wanted, Index most_steps) {
    constexpr Index trial_steps = 6;
    const double projected =
        std::pow(small.residual(), 3 * double(most_steps) / double(std::max<Index>(1, small.size())));
    return small.residual() > wanted && (small.size() < trial_steps || projected < wanted);
  }

  double length_of(Matrix<T> x) const { return matrix_norm<T>(stream_, Norm::frobenius, x); }

  // to = alpha columns weights + beta to
  void combine(T alpha, Matrix<T> columns, const std::vector<T>& weights, T beta, Matrix<T> to) const {
    const Matrix<T> on_device = weights_.view().row_block({0, columns.cols});
    stream_.copy_now<T>(packed(weights.data(), columns.cols), on_device);
    multiply(stream_, alpha, {columns}, {on_device}, beta, to);
  }

  // Gram-Schmidt, twice. Returns x's components along the basis.
  std::vector<T> orthogonalize(Matrix<T> basis, Matrix<T> x) const {
    const Matrix<T> on_device = weights_.view().row_block({0, basis.cols});
    std::vector<T> sums(basis.cols);
    std::vector<T> components(basis.cols);
    for (int pass = 0; pass < 2; pass++) {
      multiply(stream_, 1, {basis, Op::adjoint}, {x}, 0, on_device);
      subtract_product(stream_, {basis}, {on_device}, x);
      stream_.copy_now<T>(on_device, packed(components.data(), basis.cols));
      for (Index i = 0; i < basis.cols; i++) sums[i] += components[i];
    }
    return sums;
  }

  Stream& stream_;
  Buffer<T> basis_;
  Buffer<T> directions_;
  Buffer<T> weights_;
};

}  // namespace hyla
