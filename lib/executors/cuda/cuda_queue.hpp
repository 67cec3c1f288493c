#pragma once

#include <memory>

#include "executors/cuda/blas.hpp"
#include "executors/cuda/kernels.hpp"
#include "executors/queue.hpp"

namespace hyla::cuda {

// What the four queues of a stream share.
struct Binding {
  Site site;
  std::shared_ptr<Blas> blas;
};

template <Scalar T>
class CudaQueue final : public Queue<T> {
 public:
  explicit CudaQueue(const Binding& binding) : site_(binding.site), blas_(binding.blas.get()) {}

  void subtract_product(Factor<T> a, Factor<T> b, Matrix<T> c) override {
    blas_->subtract_product(site_, a, b, c);
  }
  void solve(Side side, Triangle<T> t, Matrix<T> b) override { cuda::solve(site_, side, t, b, {}); }
  void swap_and_solve(ConstPivots pivots, Matrix<const T> l, Matrix<T> b) override {
    cuda::solve(site_, Side::left, unit_lower(l), b, pivots);
  }
  void swap(Side side, Direction direction, ConstPivots pivots, Matrix<T> a) override {
    cuda::swap(site_, side, direction, pivots, a);
  }
  Index widest_panel(Index rows, const Tuning& tuning) const override {
    return cuda::widest_panel<T>(site_.card, rows, tuning);
  }
  void factor_panel(Matrix<T> a, Pivots pivots, Int* info, const Tuning& tuning) override {
    cuda::factor_panel(site_, a, pivots, info, tuning);
  }
  void find_zero_on_diagonal(Matrix<const T> a, Int* position) override {
    cuda::find_zero_on_diagonal(site_, a, position);
  }
  void norm(Norm kind, Matrix<const T> a, Real<T>* result) override { cuda::norm(site_, kind, a, result); }
  void fill(Part part, T off_diagonal, T diagonal, Matrix<T> a) override {
    cuda::fill(site_, part, off_diagonal, diagonal, a);
  }
  void copy(Part part, Matrix<const T> from, Matrix<T> to, const Int* condition) override {
    cuda::copy(site_, part, from, to, condition);
  }
  void transpose(Matrix<const T> from, Matrix<T> to) override { cuda::transpose(site_, from, to); }

 private:
  const Site& site_;
  Blas* blas_;
};

}  // namespace hyla::cuda
