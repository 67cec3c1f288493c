// A double-precision system's factors in single precision, as a preconditioner.
#pragma once

#include "blas/norm.hpp"
#include "lapack/cholesky/cholesky.hpp"
#include "lapack/lu/lu.hpp"
#include "lapack/refinement/mixed.hpp"
#include "lapack/refinement/precision.hpp"

namespace hyla {

template <Scalar T>
class SingleFactors {
  using S = Single<T>;

 public:
  // A times 2^exponent is of about unit size.
  SingleFactors(Executor& executor, const MixedSystem<T>& system, Int exponent)
      : executor_(executor),
        stream_(executor.main()),
        system_(system),
        scale_(std::ldexp(1.0, exponent - headroom)),
        factors_(stream_, system.a.rows, system.a.cols),
        vectors_(stream_, system.b.rows, system.b.cols),
        sizes_(stream_, system.b.cols) {
    demote(system.a, factors_.view(), system.uplo ? part_of(*system.uplo) : Part::all, scale_, nullptr);
  }

  // A's infinity norm; or if A is Hermitian, a bound that is at least half of it. Call this before `factor`,
  // which overwrites the copy that it reads.
  double norm_of_a() const {
    const float by_rows = matrix_norm<S>(stream_, Norm::infinity, factors_.view());
    return std::max(by_rows, system_.uplo ? matrix_norm<S>(stream_, Norm::one, factors_.view()) : 0) / scale_;
  }

  void factor(Int* info) const {
    system_.uplo
        ? factor_cholesky(executor_, *system_.uplo, factors_.view(), info, nullptr, Accuracy::for_refinement)
        : factor_lu(executor_, factors_.view(), system_.pivots, info, nullptr, Accuracy::for_refinement);
  }

  // r -= A x
  void subtract_product(Matrix<const T> x, Matrix<T> r) const {
    system_.uplo ? multiply_hermitian<T>(stream_, -1, *system_.uplo, system_.a, x, 1, r)
                 : hyla::subtract_product(stream_, {system_.a}, {x}, r);
  }

  // x += about inv(A) r
  void add_solution(Matrix<const T> r, Matrix<T> x) const {
    const Matrix<S> vectors = vectors_.view().col_block({0, r.cols});
    measure(r);
    demote(r, vectors, Part::all, 1, sizes_.data());
    solve(vectors);
    for_each_index(stream_, steps::pieces_of(parts_of(x)),
                   steps::AddPromoted{parts_of(vectors), parts_of(x), scale_, sizes_.data()});
  }

  // Each column's largest |re| + |im|, with infinity for NaN. The host waits for them.
  std::vector<double> sizes_of(Matrix<const T> x) const {
    std::vector<double> sizes(x.cols);
    measure(x);
    stream_.copy_now<double>(packed(sizes_.data(), x.cols), packed(sizes.data(), x.cols));
    return sizes;
  }

 private:
  static constexpr Index parts = ComplexScalar<T> ? 2 : 1;
  // A is scaled this many powers of two below unit size. U may then grow by 2^13 before a product with
  // Accuracy::for_refinement overflows, which refinement would notice.
  static constexpr Int headroom = 6;

  void measure(Matrix<const T> x) const {
    for_each_index(stream_, x.cols, steps::ColumnSizes{parts_of(x), parts, sizes_.data()});
  }

  void demote(Matrix<const T> from, Matrix<S> to, Part part, double factor, const double* sizes) const {
    for_each_index(stream_, steps::pieces_of(parts_of(to)),
                   steps::Demote{parts_of(from), parts_of(to), parts, part, factor, sizes});
  }

  void solve(Matrix<S> x) const {
    const Matrix<const S> factors = factors_.view();
    const std::optional<Uplo> uplo = system_.uplo;
    if (uplo) return solve_cholesky<S>(executor_, *uplo, factors, x);
    solve_lu<S>(executor_, Op::none, factors, system_.pivots, x);
  }

  Executor& executor_;
  Stream& stream_;
  const MixedSystem<T>& system_;
  double scale_;
  Buffer<S> factors_;
  Buffer<S> vectors_;
  Buffer<double> sizes_;
};

}  // namespace hyla
