#include "lapack/least_squares/least_squares.hpp"

#include <optional>

#include "blas/scaling.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/least_squares/correction.hpp"
#include "lapack/qr/qr.hpp"

namespace hyla {
namespace {

// c -= (the upper trapezoid of a) x
template <Scalar T>
void subtract_upper_product(Stream& stream, Matrix<T> a, Matrix<T> x, Matrix<T> c, Matrix<T> work) {
  if (a.empty()) return;
  for_each_piece({0, a.rows}, Index(std::sqrt(work.rows)), [&](Range rows) {
    const Range beyond{rows.end, a.cols};
    const Matrix<T> triangle = packed(work.data, rows.size(), rows.size());
    copy_upper(stream, a.block(rows, rows), triangle);
    subtract_product(stream, {triangle}, {x.row_block(rows)}, c.row_block(rows));
    subtract_product(stream, {a.block(rows, beyond)}, {x.row_block(beyond)}, c.row_block(rows));
  });
}

template <Scalar T>
void scale_into_safe_range(Stream& stream, Matrix<T> a, Scaling* scaling) {
  choose_scaling(stream, Target::safe_range, Part::all, a, scaling);
  scale(stream, Part::all, scaling, nullptr, a);
}

// Scales a and c by one factor, which leaves their solution as it is. The factor brings a into the safe
// range, unless it would take c close to overflow.
template <Scalar T>
class JointScaling {
 public:
  JointScaling(Stream& stream, Matrix<T> c)
      : stream_(stream), trial_(stream, c.rows, c.cols), scratch_(stream, 2) {}

  void apply(Matrix<T> a, Matrix<T> c, Scaling* scaling) const {
    // Enough for the growth of c's entries to its norm.
    constexpr Int spare_bits = 20;
    Scaling* const margin = scratch_.data();
    Scaling* const of_trial = margin + 1;
    choose_scaling(stream_, Target::safe_range, Part::all, a, scaling);
    stream_.store(-spare_bits, &margin->exponent);
    copy(stream_, Part::all, c, trial_.view());
    scale(stream_, Part::all, scaling, margin, trial_.view());
    choose_scaling(stream_, Target::safe_range, Part::all, trial_.view(), of_trial);
    stream_.store_if(&of_trial->not_finite, 0, &scaling->exponent);
    scale(stream_, Part::all, scaling, nullptr, a);
    scale(stream_, Part::all, scaling, nullptr, c);
  }

 private:
  Stream& stream_;
  Buffer<T> trial_;
  Buffer<Scaling> scratch_;
};

// One step of iterative refinement, which needs a copy of the problem. It gains the digits that a coefficient
// loses beside much larger ones. A large correction means that x has no digits to gain, and is dropped.
template <Scalar T>
class RefinementStep {
 public:
  RefinementStep(Stream& stream, Matrix<T> a, Matrix<T> b)
      : stream_(stream), a_(stream, a.rows, a.cols), residual_(stream, b.rows, b.cols) {}

  void save(Matrix<T> a, Matrix<T> b) const {
    copy(stream_, Part::all, a, a_.view());
    copy(stream_, Part::all, b, residual_.view());
  }

  template <class Solve>
  void improve(Op op, Matrix<T> x, Solve solve) const {
    subtract_product(stream_, {a_.view(), op}, {x}, residual_.view());
    solve(residual_.view());
    stream_.enqueue(AddCorrection<T>{residual_.view().row_block({0, x.rows}), x});
  }

 private:
  Stream& stream_;
  Buffer<T> a_;
  Buffer<T> residual_;
};

}  // namespace

template <Scalar T>
void solve_least_squares(Executor& executor, Op op, Matrix<T> a, Matrix<T> b, Int* info, Overlap* overlap) {
  Stream& stream = executor.main();
  if (a.empty() || b.empty()) {
    clear(stream, b);
    return stream.store(0, info);
  }
  const Range top{0, std::min(a.rows, a.cols)};
  const Range bottom{top.end, b.rows};
  const bool tall = a.rows >= a.cols;
  const bool overdetermined = tall == (op == Op::none);
  const QrWorkspace<T> workspace(executor, QrWorkspace<T>::Use::factor, top.size(), std::max(b.rows, b.cols));
  const SolveGuard<T> guard(executor, b.row_block(top));
  const Buffer<T> tau(stream, top.size());
  const Buffer<Scaling> scalings(stream, 2);
  Scaling* of_a = scalings.data();
  Scaling* of_b = of_a + 1;
  std::optional<RefinementStep<T>> refinement;
  if (overdetermined && b.rows * (top.size() + b.cols) <= executor.tuning().gels_refined_entries)
    refinement.emplace(stream, a, b);

  if (overlap != nullptr) overlap->await_columns(top.end);
  scale_into_safe_range(stream, a, of_a);
  scale_into_safe_range(stream, overdetermined ? b : b.row_block(top), of_b);
  if (refinement) refinement->save(a, b);
  const Reflectors<T> q{a, tau.view(), tall_view(a.rows, a.cols)};
  const bool carried = tall && overdetermined;
  factor_qr(workspace, q, carried ? b : Matrix<T>{}, overlap);
  const auto transform = [&](Matrix<T> c) {
    apply_q<T>(workspace, Side::left, op == Op::none ? Op::adjoint : Op::none, q, c);
  };
  const Triangle<T> triangle{a.block(top, top), tall ? Uplo::upper : Uplo::lower, Diagonal::stored, op};
  const auto divide = [&](Matrix<T> x) { solve_triangular(stream, Side::left, triangle, x); };

  if (overdetermined && !carried) transform(b);
  find_zero_on_diagonal<T>(stream, triangle.matrix, info);
  guard.solve_unless(info, divide);
  if (refinement) {
    refinement->improve(op, b.row_block(top), [&](Matrix<T> residual) {
      transform(residual);
      divide(residual.row_block(top));
    });
  }
  if (overdetermined) {
    scale(stream, Part::all, nullptr, of_b, b.row_block(bottom));
  } else {
    clear(stream, b.row_block(bottom));
    transform(b);
  }
  scale(stream, Part::all, of_a, of_b, overdetermined ? b.row_block(top) : b);

  // As in LAPACK, a matrix of zeros is no failure.
  fill(stream, Part::all, 0, 0, b, &of_a->all_zero);
  stream.store_if(&of_a->all_zero, 0, info);
  // LAPACK's scaling turns the other entries of a matrix with Inf into zeros, and so finds a lack of rank.
  constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
  fill(stream, Part::all, nan, nan, b, &of_a->infinite);
  stream.store_if(&of_a->infinite, 1, info);
}

// With B = (0 R) Q and A Q^H = Z T, the constraints fix the last p entries of y = Q x, and the others solve a
// triangular system.
template <Scalar T>
void solve_constrained(Executor& executor, ConstrainedProblem<T> problem, Int* info) {
  Stream& stream = executor.main();
  const auto [a, b, c, d, x] = problem;
  if (a.cols == 0) return stream.store(0, info);
  const Range free{0, a.cols - b.rows};
  const Range fixed{free.end, a.cols};
  const Index rank = std::min(a.rows, a.cols);
  const QrWorkspace<T> workspace(executor, QrWorkspace<T>::Use::factor, std::max(rank, b.rows),
                                 std::max(a.rows, a.cols));
  const Buffer<T> q_tau(stream, b.rows);
  const Buffer<T> z_tau(stream, rank);
  const Buffer<Scaling> scalings(stream, 2);
  const Buffer<Int> zeros(stream, 2);
  Scaling* of_a = scalings.data();
  Scaling* of_b = of_a + 1;
  const JointScaling<T> joint_scaling(stream, c);

  joint_scaling.apply(a, c, of_a);
  scale_into_safe_range(stream, b, of_b);
  scale(stream, Part::all, of_b, nullptr, d);
  const Reflectors<T> q{b, q_tau.view(), form::rq};
  factor_qr(workspace, q, a);
  factor_qr<T>(workspace, {a, z_tau.view(), form::qr}, c);

  const Matrix<T> r = b.col_block(fixed);
  copy(stream, Part::all, d, x.row_block(fixed));
  solve_triangular(stream, Side::left, upper(r), x.row_block(fixed));
  subtract_product(stream, {a.block(free, fixed)}, {x.row_block(fixed)}, c.row_block(free));
  copy(stream, Part::all, c.row_block(free), x.row_block(free));
  solve_triangular(stream, Side::left, upper(a.block(free, free)), x.row_block(free));
  const Range residual{free.end, rank};
  subtract_upper_product<T>(stream, a.block(residual, fixed), x.row_block(fixed), c.row_block(residual),
                            workspace.far());
  apply_q<T>(workspace, Side::left, Op::adjoint, q, x);

  find_zero_on_diagonal<T>(stream, r, zeros.data());
  find_zero_on_diagonal<T>(stream, a.block(free, free), zeros.data() + 1);
  stream.store(0, info);
  stream.store_if(zeros.data() + 1, 2, info);
  stream.store_if(zeros.data(), 1, info);
  scale(stream, Part::upper, nullptr, of_a, a);
  scale(stream, Part::all, nullptr, of_a, c);
  scale(stream, Part::upper, nullptr, of_b, r);
}

#define INSTANTIATE(letter, T)                                                            \
  template void solve_least_squares(Executor&, Op, Matrix<T>, Matrix<T>, Int*, Overlap*); \
  template void solve_constrained(Executor&, ConstrainedProblem<T>, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
