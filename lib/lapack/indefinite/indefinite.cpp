#include "lapack/indefinite/indefinite.hpp"

#include "blas/solve.hpp"
#include "blas/swap.hpp"
#include "blas/triangular_product.hpp"
#include "lapack/common/condition.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/indefinite/steps.hpp"
#include "lapack/symmetric_pivoting/factorizer.hpp"
#include "lapack/triangular/triangular.hpp"

namespace hyla {
namespace {

// sytrf's factors as P A P^T = L D L^H, with a plain triangle L (see steps.hpp). It holds `width` of L's
// columns at a time.
template <Scalar T>
class PlainFactors {
 public:
  PlainFactors(Executor& executor, IndefiniteFactors<T> factors, Index width)
      : stream_(executor.main()),
        factors_(factors),
        a_(as_indefinite_lower<const T>(factors.uplo, factors.a)),
        order_(factors.a.rows),
        rows_(stream_, order_),
        swaps_(stream_, order_, 2),
        columns_(stream_, order_, std::min(width, order_)) {}

  // Comes before all else, once the factors are there.
  void read() const {
    for_each_index(stream_, steps::ReadPivotRows<T>{strided(a_), factors_.ipiv, reversed(), factors_.symmetry,
                                                    rows_.data(), swaps_.data(), stored_swaps().data});
  }

  void find_zero_pivot(Int* info) const {
    for_each_index(stream_, steps::FindZeroPivot<T>{rows_.data(), order_, reversed(), info});
  }

  // These columns of L, from their diagonal down. Only the entries below it are written.
  View<T> columns(Range cols) {
    const View<T> l{columns_.view().block({0, order_ - cols.begin}, {0, cols.size()}), a_.orientation};
    if (std::exchange(held_, cols.begin) != cols.begin)
      for_each_index(stream_, steps::GatherMultipliers<T>{strided(a_), rows_.data(), seen_swaps(), cols.begin,
                                                          strided(l)});
    return l;
  }

  void divide_by_d(View<T> x) const {
    for_each_index(stream_, steps::DivideByPivots<T>{rows_.data(), factors_.symmetry, strided(x)});
  }

  void solve(Matrix<T> b) {
    if (b.empty()) return;
    const View<T> x{b, a_.orientation};
    const Index width = columns_.view().cols;
    const auto substitute = [&](Index begin, Op op) {
      const Range cols{begin, std::min(begin + width, order_)};
      const View<T> l = columns(cols);
      const View<T> beneath = l.row_block({cols.size(), l.rows()});
      const View<T> rest = x.row_block({cols.end, order_});
      if (op != Op::none) subtract_product(stream_, {beneath, op}, {rest}, x.row_block(cols));
      solve_triangular(stream_, Side::left, unit_lower(l.row_block({0, cols.size()}).stored, op),
                       x.row_block(cols));
      if (op == Op::none) subtract_product(stream_, {beneath}, {x.row_block(cols)}, rest);
    };
    swap_rows(stream_, b, stored_swaps(), reversed() ? Direction::backward : Direction::forward);
    for (Index begin = 0; begin < order_; begin += width) substitute(begin, Op::none);
    divide_by_d(x);
    for (Index begin = (order_ - 1) / width * width; begin >= 0; begin -= width)
      substitute(begin, mirror_of(factors_.symmetry));
    swap_rows(stream_, b, stored_swaps(), reversed() ? Direction::forward : Direction::backward);
  }

  ConstPivots seen_swaps() const { return {swaps_.data(), order_, 0}; }

 private:
  bool reversed() const { return a_.orientation.reversed; }
  Pivots stored_swaps() const { return {swaps_.data() + swaps_.view().stride, order_}; }

  Stream& stream_;
  IndefiniteFactors<T> factors_;
  View<const T> a_;
  Index order_;
  Buffer<steps::PivotRow<T>> rows_;
  Buffer<Int> swaps_;
  Buffer<T> columns_;
  // The first of the columns that it holds.
  Index held_ = -1;
};

// Twice the usual workspace, in whole blocks of a solve.
template <Scalar T>
Index solve_width(const Tuning& tuning, Index order) {
  return round_up(2 * workspace_vectors<T>(tuning, order), tuning.solve_block);
}

}  // namespace

template <Scalar T>
void factor_indefinite(Executor& executor, IndefiniteFactors<T> factors, Int* info) {
  SymmetricFactorizer<T>(executor, PivotRule::bunch_kaufman, factors.a.rows)
      .factor_indefinite(factors.uplo, factors.symmetry, factors.a, factors.ipiv, info);
}

template <Scalar T>
void solve_indefinite(Executor& executor, IndefiniteFactors<T> factors, Matrix<T> b) {
  if (b.empty()) return;
  PlainFactors<T> plain(executor, factors, solve_width<T>(executor.tuning(), b.rows));
  plain.read();
  plain.solve(b);
}

template <Scalar T>
void solve_indefinite_system(Executor& executor, IndefiniteFactors<T> factors, Matrix<T> b, Int* info) {
  if (b.empty()) return factor_indefinite(executor, factors, info);
  const SolveGuard<T> guard(executor, b);
  PlainFactors<T> plain(executor, factors, solve_width<T>(executor.tuning(), b.rows));
  factor_indefinite(executor, factors, info);
  plain.read();
  guard.solve_unless(info, [&](Matrix<T> x) { plain.solve(x); });
}

// inv(P A P^T) = M^H inv(D) M, where M = inv(L). It is formed by blocks of columns, from their diagonal down.
template <Scalar T>
void invert_indefinite(Executor& executor, IndefiniteFactors<T> factors, Int* info) {
  Stream& stream = executor.main();
  const Index order = factors.a.rows;
  if (order == 0) return stream.store(0, info);
  PlainFactors<T> plain(executor, factors, order);
  const Buffer<T> work(stream, order, inverse_width<T>(executor.tuning(), order));
  const Buffer<Int> origins(stream, order);

  plain.read();
  plain.find_zero_pivot(info);
  for_each_index(stream, steps::TraceSwaps{plain.seen_swaps(), origins.data()});
  const View<T> m = plain.columns({0, order});
  invert_upper(executor, Diagonal::unit, seen_as(Uplo::upper, factors.uplo, m.stored), work.view());
  for_each_piece({0, order}, work.view().cols, [&](Range cols) {
    const Range down{cols.begin, order};
    const Range below{cols.end, order};
    const View<T> x{work.view().col_block({0, cols.size()}), m.orientation};
    clear(stream, x.row_block({0, cols.begin}));
    fill(stream, Part::upper, 0, 1, x.row_block(cols));
    copy(stream, Part::strictly_lower, m.block(cols, cols), x.row_block(cols));
    copy(stream, Part::all, m.block(below, cols), x.row_block(below));
    plain.divide_by_d(x);
    multiply_triangular(stream, Side::left,
                        unit_lower(m.block(down, down).stored, mirror_of(factors.symmetry)),
                        x.row_block(down));
    for_each_index(stream,
                   steps::ScatterInverse<T>{strided(x), cols.begin, origins.data(), factors.symmetry, info,
                                            strided(as_indefinite_lower(factors.uplo, factors.a))});
  });
}

// A zero pivot makes the solutions infinite, and so the estimate 0.
template <Scalar T>
Real<T> reciprocal_condition(Executor& executor, IndefiniteFactors<T> factors, Real<T> norm_of_a) {
  const Index order = factors.a.rows;
  PlainFactors<T> plain(executor, factors, solve_width<T>(executor.tuning(), order));
  plain.read();
  // LAPACK's estimate, too, solves with a complex symmetric matrix in place of its adjoint.
  return estimate_reciprocal_condition<T>(executor.main(), order, norm_of_a,
                                          [&](Matrix<T> x, bool /*adjoint*/) { plain.solve(x); });
}

#define INSTANTIATE(letter, T)                                                             \
  template void factor_indefinite(Executor&, IndefiniteFactors<T>, Int*);                  \
  template void solve_indefinite(Executor&, IndefiniteFactors<T>, Matrix<T>);              \
  template void solve_indefinite_system(Executor&, IndefiniteFactors<T>, Matrix<T>, Int*); \
  template void invert_indefinite(Executor&, IndefiniteFactors<T>, Int*);                  \
  template Real<T> reciprocal_condition<T>(Executor&, IndefiniteFactors<T>, Real<T>);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
