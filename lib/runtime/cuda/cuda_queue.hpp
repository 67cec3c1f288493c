#pragma once

#include <memory>

#include "blas/cuda/split_product.hpp"
#include "blas/cuda/tensor_map.hpp"
#include "runtime/cuda/cublas.hpp"
#include "runtime/cuda/gpu.hpp"
#include "runtime/queue.hpp"

namespace hyla::cuda {

// What the four queues of a stream share.
struct Binding {
  Site site;
  std::shared_ptr<Blas> blas;
  Stream* stream = nullptr;
};

template <Scalar T>
class CudaQueue final : public Queue<T> {
 public:
  explicit CudaQueue(const Binding& binding)
      : site_(binding.site), blas_(binding.blas.get()), stream_(*binding.stream) {}

  void multiply(Update update, Factor<T> a, Factor<T> b, Matrix<T> c) override {
    if constexpr (is_single) {
      if (may_split(update, c, a.cols()))
        return SplitProduct<T>(stream_, site_, *blas_, a, b, c).subtract({0, c.rows}, {0, c.cols});
    }
    if (fits_own_product(a, b, c) && outruns_cublas(c, a.cols()))
      return cuda::multiply(site_, update, a, b, Part::all, c);
    blas_->multiply(site_, update, a, b, c);
  }
  void multiply_by_adjoint(Update update, Factor<T> a, Uplo uplo, Matrix<T> c) override {
    const Factor<T> b{a.matrix, a.op == Op::none ? Op::adjoint : Op::none};
    if constexpr (is_single) {
      if (may_split(update, c, a.cols()))
        return SplitProduct<T>(stream_, site_, *blas_, a, b, c).subtract(uplo);
    }
    if (fits_own_product(a, b, c)) return cuda::multiply(site_, update, a, b, part_of(uplo), c);
    blas_->multiply_by_adjoint(site_, update, a, uplo, c);
  }
  void subtract_hermitian_product(Uplo uplo, Matrix<const T> a, Matrix<const T> b, Matrix<T> c) override {
    blas_->subtract_hermitian_product(site_, uplo, a, b, c);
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
  Index widest_leaf() const override { return cuda::widest_leaf<T>(); }
  void factor_reflectors(QrLeaf<T> leaf, Index most_blocks) override {
    cuda::factor_reflectors(site_, leaf, most_blocks);
  }
  void factor_cholesky(CholeskyStep<T> step, Int* info) override { cuda::factor_cholesky(site_, step, info); }
  void add_correction(Matrix<const T> correction, Matrix<T> x) override {
    cuda::add_correction(site_, correction, x);
  }
  void find_zero_on_diagonal(Matrix<const T> a, Int* position) override {
    cuda::find_zero_on_diagonal(site_, a, position);
  }
  void norm(Norm kind, Matrix<const T> a, Real<T>* result) override { cuda::norm(site_, kind, a, result); }
  void choose_scaling(Target target, Part part, Matrix<const T> a, Scaling* scaling) override {
    cuda::choose_scaling(site_, target, part, a, scaling);
  }
  void scale(Part part, const Scaling* apply, const Scaling* undo, Matrix<T> a) override {
    cuda::scale(site_, part, apply, undo, a);
  }
  void fill(Part part, T off_diagonal, T diagonal, Matrix<T> a, const Int* condition) override {
    cuda::fill(site_, part, off_diagonal, diagonal, a, condition);
  }
  void copy(Part part, Matrix<const T> from, Matrix<T> to, const Int* condition) override {
    cuda::copy(site_, part, from, to, condition);
  }
  void transpose(Matrix<const T> from, Matrix<T> to) override { cuda::transpose(site_, from, to); }
  void run_batch(const BatchProblem<T>& problem) override { cuda::run_batch(site_, problem); }

  Index band_width(const Tuning& /*tuning*/) const override { return band_width_of(ComplexScalar<T>); }
  Index bytes_to_chase(ChaseShape shape) const override { return cuda::bytes_to_chase<T>(shape); }
  void chase(const Chase<T>& chase) override { cuda::chase(site_, chase); }
  Index bytes_to_apply(ChaseShape shape) const override { return cuda::bytes_to_apply<T>(shape); }
  void apply_chased(ChaseShape shape, Matrix<const T> reflectors, View<T> c,
                    Matrix<std::byte> work) override {
    cuda::apply_chased(site_, shape, reflectors, c, work);
  }

 private:
  static constexpr bool is_single = std::same_as<Real<T>, float>;

  bool may_split(Update update, Matrix<T> c, Index depth) const {
    const Tuning& tuning = site_.tuning;
    return tuning.refining && update == Update::subtract && depth % SplitProduct<T>::unit == 0 &&
           std::min({c.rows, c.cols, depth}) >= tuning.split_thinnest &&
           (ComplexScalar<T> ? 4 : 1) * double(c.rows * c.cols) * double(depth) >=
               std::pow(tuning.split_from, 3);
  }

  // A thin product wastes most of a tile, but if it is very deep, cuBLAS may leave it to a single block.
  bool fits_own_product(Factor<T> a, Factor<T> b, Matrix<T> c) const {
    const Index thinnest =
        a.cols() >= 128 * site_.tuning.product_thinnest ? 1 : site_.tuning.product_thinnest;
    return site_.card.tensor_products && (a.op == Op::none || b.op == Op::none) &&
           can_map(words_of<T>(a.matrix)) && can_map(words_of<T>(b.matrix)) &&
           std::min({c.rows, c.cols, a.cols()}) >= thinnest;
  }

  // cuBLAS has smaller tiles for small products, but does not slice a deep one as well. In double complex
  // that is its only weakness.
  bool outruns_cublas(Matrix<T> c, Index depth) const {
    return depth >= site_.tuning.product_deep_from ||
           (sizeof(T) < 16 &&
            double(c.rows * c.cols) * double(depth) >= std::pow(site_.tuning.product_from, 3));
  }

  const Site& site_;
  Blas* blas_;
  Stream& stream_;
};

}  // namespace hyla::cuda
