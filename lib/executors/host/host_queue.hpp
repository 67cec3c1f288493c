// The host twin of each GPU operation.
#pragma once

#include <functional>
#include <limits>
#include <utility>
#include <vector>

#include "executors/host/system_lapack.hpp"
#include "executors/queue.hpp"

namespace hyla {

using Submit = std::function<void(std::function<void()>)>;

template <Scalar T>
class HostQueue final : public Queue<T> {
 public:
  explicit HostQueue(Submit submit) : submit_(std::move(submit)) {}

  void subtract_product(Factor<T> a, Factor<T> b, Matrix<T> c) override {
    if (c.empty() || a.cols() == 0) return;
    submit_([=] {
      const T minus_one = -1;
      const T one = 1;
      const auto gemm = HYLA_CBLAS(T, gemm);
      gemm(CblasColMajor, cblas_op(a.op), cblas_op(b.op), c.rows, c.cols, a.cols(), cblas_scalar(minus_one),
           a.matrix.data, a.matrix.stride, b.matrix.data, b.matrix.stride, cblas_scalar(one), c.data,
           c.stride);
    });
  }

  void solve(Side side, Triangle<T> t, Matrix<T> b) override {
    if (b.empty()) return;
    submit_([=] {
      if (has_subnormal_diagonal(t)) return substitute(side, t, b);
      const T one = 1;
      const auto trsm = HYLA_CBLAS(T, trsm);
      trsm(CblasColMajor, side == Side::left ? CblasLeft : CblasRight,
           t.half == Half::lower ? CblasLower : CblasUpper, cblas_op(t.op),
           t.diagonal == Diagonal::unit ? CblasUnit : CblasNonUnit, b.rows, b.cols, cblas_scalar(one),
           t.matrix.data, t.matrix.stride, b.data, b.stride);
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
    submit_([=] { factor_on_cpu(a, pivots, info); });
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

  void fill(Part part, T off_diagonal, T diagonal, Matrix<T> a) override {
    submit_([=] { visit(part, a, [&](Index i, Index j) { a(i, j) = i == j ? diagonal : off_diagonal; }); });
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

 private:
  static CBLAS_TRANSPOSE cblas_op(Op op) {
    if (op == Op::none) return CblasNoTrans;
    return op == Op::transpose ? CblasTrans : CblasConjTrans;
  }

  // OpenBLAS multiplies by the diagonal's reciprocals, which then overflow.
  static bool has_subnormal_diagonal(Triangle<T> t) {
    for (Index i = 0; t.diagonal == Diagonal::stored && i < t.order(); i++) {
      if (std::abs(t.matrix(i, i)) < std::numeric_limits<Real<T>>::min()) return true;
    }
    return false;
  }

  static void substitute(Side side, Triangle<T> t, Matrix<T> b) {
    const bool left = side == Side::left;
    const auto entry = [&](Index i, Index k) {
      const T stored = (t.op == Op::none) == left ? t.matrix(i, k) : t.matrix(k, i);
      return t.op == Op::adjoint ? conjugate_of(stored) : stored;
    };
    const auto place = [&](Index step) { return t.acts_as_lower() == left ? step : t.order() - 1 - step; };
    for (Index v = 0; v < (left ? b.cols : b.rows); v++) {
      const auto x = [&](Index i) -> T& { return left ? b(i, v) : b(v, i); };
      for (Index step = 0; step < t.order(); step++) {
        const Index i = place(step);
        for (Index earlier = 0; earlier < step; earlier++)
          x(i) -= entry(i, place(earlier)) * x(place(earlier));
        x(i) /= entry(i, i);
      }
    }
  }

  template <class Visit>
  static void visit(Part part, Matrix<T> a, Visit each) {
    for (Index j = 0; j < a.cols; j++) {
      const Index end = part == Part::upper ? std::min(j + 1, a.rows) : a.rows;
      for (Index i = part == Part::strictly_lower ? j + 1 : 0; i < end; i++) each(i, j);
    }
  }

  Submit submit_;
};

}  // namespace hyla
