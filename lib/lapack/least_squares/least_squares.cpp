#include "lapack/least_squares/least_squares.hpp"

#include <optional>

#include "lapack/common/workspace.hpp"
#include "lapack/qr/qr.hpp"

namespace hyla {
namespace {

// c -= (the upper trapezoid of a) x
template <Scalar T>
void subtract_upper_product(const ViewQueue<T>& queue, View<T> a, View<T> x, View<T> c, Matrix<T> work) {
  if (a.empty()) return;
  for_each_piece({0, a.rows()}, Index(std::sqrt(work.rows)), [&](Range rows) {
    const Range beyond{rows.end, a.cols()};
    const View<T> triangle = packed_view(work.data, rows.size(), rows.size(), a.orientation);
    queue.copy_upper(a.block(rows, rows), triangle);
    queue.multiply(Update::subtract, {triangle}, {x.row_block(rows)}, c.row_block(rows));
    queue.multiply(Update::subtract, {a.block(rows, beyond)}, {x.row_block(beyond)}, c.row_block(rows));
  });
}

template <Scalar T>
void scale_into_safe_range(Queue<T>& queue, Matrix<T> a, Scaling* scaling) {
  queue.choose_scaling(Target::safe_range, Part::all, a, scaling);
  queue.scale(Part::all, scaling, nullptr, a);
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
    Queue<T>& queue = stream_.queue<T>();
    Scaling* const margin = scratch_.data();
    Scaling* const of_trial = margin + 1;
    queue.choose_scaling(Target::safe_range, Part::all, a, scaling);
    stream_.store(-spare_bits, &margin->exponent);
    queue.copy(Part::all, c, trial_.view(), nullptr);
    queue.scale(Part::all, scaling, margin, trial_.view());
    queue.choose_scaling(Target::safe_range, Part::all, trial_.view(), of_trial);
    stream_.store_if(&of_trial->not_finite, 0, &scaling->exponent);
    queue.scale(Part::all, scaling, nullptr, a);
    queue.scale(Part::all, scaling, nullptr, c);
  }

 private:
  Stream& stream_;
  Buffer<T> trial_;
  Buffer<Scaling> scratch_;
};

// One step of iterative refinement, which needs a copy of the problem. It gains the digits that a coefficient
// loses beside much larger ones. A large correction means that x has no digits to gain, and is dropped.
template <Scalar T>
class Refinement {
 public:
  Refinement(Stream& stream, Matrix<T> a, Matrix<T> b)
      : queue_(stream.queue<T>()), a_(stream, a.rows, a.cols), residual_(stream, b.rows, b.cols) {}

  void save(Matrix<T> a, Matrix<T> b) const {
    queue_.copy(Part::all, a, a_.view(), nullptr);
    queue_.copy(Part::all, b, residual_.view(), nullptr);
  }

  template <class Solve>
  void improve(Op op, Matrix<T> x, Solve solve) const {
    queue_.subtract_product({a_.view(), op}, {x}, residual_.view());
    solve(residual_.view());
    queue_.add_correction(residual_.view().row_block({0, x.rows}), x);
  }

 private:
  Queue<T>& queue_;
  Buffer<T> a_;
  Buffer<T> residual_;
};

}  // namespace

template <Scalar T>
void solve_least_squares(Executor& executor, Op op, Matrix<T> a, Matrix<T> b, Int* info, Overlap* overlap) {
  Stream& stream = executor.main();
  Queue<T>& queue = stream.queue<T>();
  if (a.empty() || b.empty()) {
    queue.fill(Part::all, T{0}, T{0}, b, nullptr);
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
  std::optional<Refinement<T>> refinement;
  if (overdetermined && b.rows * (top.size() + b.cols) <= executor.tuning().gels_refined_entries)
    refinement.emplace(stream, a, b);

  scale_into_safe_range(queue, a, of_a);
  scale_into_safe_range(queue, overdetermined ? b : b.row_block(top), of_b);
  if (refinement) refinement->save(a, b);
  const Reflectors<T> q{a, tau.view(), tall_view(a.rows, a.cols)};
  const bool carried = tall && overdetermined;
  factor_qr(workspace, q, carried ? b : Matrix<T>{}, overlap);
  const auto transform = [&](Matrix<T> c) {
    apply_q<T>(workspace, Side::left, op == Op::none ? Op::adjoint : Op::none, q, c);
  };
  const Triangle<T> triangle{a.block(top, top), tall ? Uplo::upper : Uplo::lower, Diagonal::stored, op};
  const auto divide = [&](Matrix<T> x) {
    solve_triangular(queue, executor.tuning(), Side::left, triangle, x);
  };

  if (overdetermined && !carried) transform(b);
  queue.find_zero_on_diagonal(triangle.matrix, info);
  guard.solve_unless(info, divide);
  if (refinement) {
    refinement->improve(op, b.row_block(top), [&](Matrix<T> residual) {
      transform(residual);
      divide(residual.row_block(top));
    });
  }
  if (overdetermined) {
    queue.scale(Part::all, nullptr, of_b, b.row_block(bottom));
  } else {
    queue.fill(Part::all, T{0}, T{0}, b.row_block(bottom), nullptr);
    transform(b);
  }
  queue.scale(Part::all, of_a, of_b, overdetermined ? b.row_block(top) : b);

  // As in LAPACK, a matrix of zeros is no failure.
  queue.fill(Part::all, T{0}, T{0}, b, &of_a->all_zero);
  stream.store_if(&of_a->all_zero, 0, info);
  // LAPACK's scaling turns the other entries of a matrix with Inf into zeros, and so finds a lack of rank.
  constexpr Real<T> nan = std::numeric_limits<Real<T>>::quiet_NaN();
  queue.fill(Part::all, nan, nan, b, &of_a->infinite);
  stream.store_if(&of_a->infinite, 1, info);
}

// With B = (0 R) Q and A Q^H = Z T, the constraints fix the last p entries of y = Q x, and the others solve a
// triangular system.
template <Scalar T>
void solve_constrained(Executor& executor, ConstrainedProblem<T> problem, Int* info) {
  Stream& stream = executor.main();
  Queue<T>& queue = stream.queue<T>();
  const Tuning& tuning = executor.tuning();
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
  scale_into_safe_range(queue, b, of_b);
  queue.scale(Part::all, of_b, nullptr, d);
  const Reflectors<T> q{b, q_tau.view(), form::rq};
  factor_qr(workspace, q, a);
  factor_qr<T>(workspace, {a, z_tau.view(), form::qr}, c);

  const Matrix<T> r = b.col_block(fixed);
  queue.copy(Part::all, d, x.row_block(fixed), nullptr);
  solve_triangular(queue, tuning, Side::left, upper(r), x.row_block(fixed));
  queue.subtract_product({a.block(free, fixed)}, {x.row_block(fixed)}, c.row_block(free));
  queue.copy(Part::all, c.row_block(free), x.row_block(free), nullptr);
  solve_triangular(queue, tuning, Side::left, upper(a.block(free, free)), x.row_block(free));
  const Range residual{free.end, rank};
  subtract_upper_product<T>({stream, tuning}, {a.block(residual, fixed), {}}, {x.row_block(fixed), {}},
                            {c.row_block(residual), {}}, workspace.far());
  apply_q<T>(workspace, Side::left, Op::adjoint, q, x);

  queue.find_zero_on_diagonal(r, zeros.data());
  queue.find_zero_on_diagonal(a.block(free, free), zeros.data() + 1);
  stream.store(0, info);
  stream.store_if(zeros.data() + 1, 2, info);
  stream.store_if(zeros.data(), 1, info);
  queue.scale(Part::upper, nullptr, of_a, a);
  queue.scale(Part::all, nullptr, of_a, c);
  queue.scale(Part::upper, nullptr, of_b, r);
}

#define INSTANTIATE(letter, T)                                                            \
  template void solve_least_squares(Executor&, Op, Matrix<T>, Matrix<T>, Int*, Overlap*); \
  template void solve_constrained(Executor&, ConstrainedProblem<T>, Int*);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
