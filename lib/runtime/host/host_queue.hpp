// The host twin of each GPU operation.
#pragma once

#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "lapack/batch/host/one_thread.hpp"
#include "lapack/cpu_panels.hpp"
#include "lapack/two_stage/host/chase.hpp"
#include "runtime/queue.hpp"

namespace hyla {

using Submit = std::function<void(std::function<void()>)>;

template <Scalar T>
class HostQueue final : public Queue<T> {
 public:
  explicit HostQueue(Submit submit) : submit_(std::move(submit)) {}

  void multiply(Update update, Factor<T> a, Factor<T> b, Matrix<T> c) override {
    submit_([=] { cpu::multiply(update, a, b, c); });
  }

  void multiply_by_adjoint(Update update, Factor<T> a, Uplo uplo, Matrix<T> c) override {
    submit_([=] { cpu::multiply_by_adjoint(update, a, uplo, c); });
  }

  void subtract_hermitian_product(Uplo uplo, Matrix<const T> a, Matrix<const T> b, Matrix<T> c) override {
    submit_([=] { cpu::subtract_hermitian_product(uplo, a, b, c); });
  }

  void solve(Side side, Triangle<T> t, Matrix<T> b) override {
    submit_([=] {
      if (t.failed == nullptr || *t.failed == 0) cpu::solve(side, t, b);
    });
  }

  void swap_and_solve(ConstPivots pivots, Matrix<const T> l, Matrix<T> b) override {
    swap(Side::left, Direction::forward, pivots, b);
    solve(Side::left, unit_lower(l), b.row_block({0, pivots.count}));
  }

  void swap(Side side, Direction direction, ConstPivots pivots, Matrix<T> a) override {
    if (a.empty()) return;
    submit_([=] {
      const bool rows = side == Side::left;
      for (Index step = 0; step < pivots.count; step++) {
        const Index i = direction == Direction::forward ? step : pivots.count - 1 - step;
        const Index p = Index(pivots.data[i]) - pivots.base;
        if (p < 0 || p >= (rows ? a.rows : a.cols)) continue;
        for (Index k = 0; k < (rows ? a.cols : a.rows); k++) {
          std::swap(rows ? a(i, k) : a(k, i), rows ? a(p, k) : a(k, p));
        }
      }
    });
  }

  Index widest_panel(Index /*rows*/, const Tuning& tuning) const override {
    return tuning.strategy() == PanelStrategy::columns ? 1 : std::min(kernel_order, 8 * tuning.panel_leaves);
  }

  void factor_panel(Matrix<T> a, Pivots pivots, Int* info, const Tuning& /*tuning*/) override {
    submit_([=] { cpu::factor_lu(a, pivots, info); });
  }

  Index widest_leaf() const override { return kernel_order; }

  void factor_reflectors(QrLeaf<T> leaf, Index /*most_blocks*/) override {
    submit_([=] { cpu::factor_reflectors(leaf); });
  }

  void factor_cholesky(CholeskyStep<T> step, Int* info) override {
    submit_([=] { cpu::factor_cholesky(step, info); });
  }

  void add_correction(Matrix<const T> correction, Matrix<T> x) override {
    submit_([=] {
      for (Index j = 0; j < x.cols; j++) {
        Real<T> margin = 0;
        for (Index i = 0; i < x.rows; i++) margin += rough_size(x(i, j)) - 2 * rough_size(correction(i, j));
        for (Index i = 0; i < x.rows && margin > 0; i++) x(i, j) += correction(i, j);
      }
    });
  }

  void find_zero_on_diagonal(Matrix<const T> a, Int* position) override {
    submit_([=] {
      *position = 0;
      for (Index i = a.rows; i > 0; i--) {
        if (a(i - 1, i - 1) == T{}) *position = Int(i);
      }
    });
  }

  void norm(Norm kind, Matrix<const T> a, Real<T>* result) override {
    submit_([=] {
      std::vector<Real<T>> row_sums(kind == Norm::infinity ? a.rows : 1);
      const auto lange = HYLA_LAPACKE(T, lange_work);
      *result = lange(LAPACK_COL_MAJOR, "M1IF"[int(kind)], a.rows, a.cols, a.data, a.stride, row_sums.data());
    });
  }

  void choose_scaling(Target target, Part part, Matrix<const T> a, Scaling* scaling) override {
    submit_([=] {
      Real<T> largest = 0;
      bool has_nan = false;
      visit(part, a, [&](Index i, Index j) {
        largest = std::max({largest, std::abs(std::real(a(i, j))), std::abs(std::imag(a(i, j)))});
        has_nan |= std::isnan(rough_size(a(i, j)));
      });
      if (has_nan) largest = std::numeric_limits<Real<T>>::infinity();
      *scaling = largest == 0 ? Scaling{0, 1, 0} : scaling_for<Real<T>>(target, std::ilogb(largest));
      if (!has_nan) scaling->infinite = scaling->not_finite;
    });
  }

  void scale(Part part, const Scaling* apply, const Scaling* undo, Matrix<T> a) override {
    submit_([=] {
      const Int exponent = (apply != nullptr ? apply->exponent : 0) - (undo != nullptr ? undo->exponent : 0);
      const Real<T> factor = std::ldexp(Real<T>{1}, exponent);
      if (exponent != 0) visit(part, a, [&](Index i, Index j) { a(i, j) *= factor; });
    });
  }

  void fill(Part part, T off_diagonal, T diagonal, Matrix<T> a, const Int* condition) override {
    submit_([=] {
      if (condition == nullptr || *condition != 0)
        visit(part, a, [&](Index i, Index j) { a(i, j) = i == j ? diagonal : off_diagonal; });
    });
  }

  void copy(Part part, Matrix<const T> from, Matrix<T> to, const Int* condition) override {
    submit_([=] {
      if (condition == nullptr || *condition != 0)
        visit(part, to, [&](Index i, Index j) { to(i, j) = from(i, j); });
    });
  }

  void transpose(Matrix<const T> from, Matrix<T> to) override {
    submit_([=] { visit(Part::all, to, [&](Index i, Index j) { to(i, j) = from(j, i); }); });
  }

  void run_batch(const BatchProblem<T>& problem) override {
    submit_([=] { cpu::run_batch(batch::OperandsOf<T>(problem)); });
  }

  Index band_width(const Tuning& tuning) const override { return tuning.host_band; }
  Index bytes_to_chase(ChaseShape /*shape*/) const override { return 0; }
  void chase(const Chase<T>& chase) override {
    submit_([=] { cpu::Chaser<T>(chase).run(); });
  }
  Index bytes_to_apply(ChaseShape /*shape*/) const override { return 0; }
  void apply_chased(ChaseShape shape, Matrix<const T> reflectors, View<T> c,
                    Matrix<std::byte> /*work*/) override {
    if (!c.empty()) submit_([=] { cpu::apply_chased(shape, reflectors, c); });
  }

 private:
  template <class Entry, class Visit>
  static void visit(Part part, Matrix<Entry> a, Visit each) {
    for (Index j = 0; j < a.cols; j++) {
      const Range rows = rows_in(part, j, a.rows);
      for (Index i = rows.begin; i < rows.end; i++) each(i, j);
    }
  }

  Submit submit_;
};

}  // namespace hyla
