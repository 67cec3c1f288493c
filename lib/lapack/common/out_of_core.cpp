#include "lapack/common/out_of_core.hpp"

#include <numeric>

#include "lapack/cholesky/cholesky.hpp"
#include "lapack/lu/lu.hpp"
#include "lapack/qr/qr.hpp"
#include "transfer/streaming/host_passes.hpp"
#include "transfer/streaming/slabs.hpp"

namespace hyla {
namespace {

// The copies turn it on the way, so the device needs only one form of each algorithm.
template <class T>
UserMatrix<T> transposed_if(bool wanted, UserMatrix<T> a) {
  return {a.stored, a.transposed != wanted};
}

template <Scalar T>
HostPasses<T> prepare(Staging& staging, UserMatrix<T> a, Part part, UserMatrix<T> b) {
  // The CPU's panels would allocate for each slab.
  Tuning tuning = staging.executor.tuning();
  if (tuning.strategy() == PanelStrategy::cpu) tuning.panel_strategy = Index(PanelStrategy::cluster);
  staging.executor.set_tuning(tuning);

  // Slabs go home before the last has come, so the search for NaN cannot wait for the uploads.
  const HostPasses<T> host{staging.executor.tuning()};
  if (staging.screen && (host.finds_nan(a, part) || host.finds_nan(b, Part::all))) throw NanFound();
  staging.outputs.invalidators.emplace_back([=] {
    fill_with_nan(a, part);
    fill_with_nan(b);
  });
  return host;
}

template <Scalar T>
class StreamedQr {
 public:
  StreamedQr(Staging& staging, UserMatrix<T> a, Index other_cols)
      : executor_(staging.executor),
        a_(a),
        tau_(executor_.main(), std::min(a.rows(), a.cols())),
        widest_(fit_workspace(std::max(a.cols(), other_cols))),
        workspace_(executor_, QrWorkspace<T>::Use::factor, std::min(widest_, count()), widest_),
        slabs_(executor_, a.rows(), widest_, staging.outputs.overwritten) {}

  Slabs<T>& slabs() { return slabs_; }
  Matrix<T> tau() const { return tau_.view(); }

  void factor() {
    for (const Range cols : slabs_.cut(a_.cols())) {
      slabs_.revise(a_.block({0, a_.rows()}, cols), Part::all, [&](Matrix<T> slab) {
        apply(Op::adjoint, std::min(cols.begin, count()), slab);
        const Range own{cols.begin, std::min(cols.end, count())};
        if (own.empty()) return;
        factor_qr<T>(workspace_, {slab.row_block({own.begin, slab.rows}), tau().row_block(own), form::qr});
      });
    }
  }

  // c = op(Q) c, for the Q of the first reflectors.
  void apply(Op op, Index reflectors, Matrix<T> c) {
    const auto rows_of = [&](Range panel) { return Range{panel.begin, a_.rows()}; };
    slabs_.sweep(a_, Part::all, {0, reflectors}, op == Op::none ? Direction::backward : Direction::forward,
                 rows_of, [&](Matrix<const T> vectors, Range panel) {
                   apply_q<T>(workspace_, Side::left, op, {vectors, tau().row_block(panel), form::qr},
                              c.row_block(rows_of(panel)));
                 });
  }

 private:
  Index count() const { return tau().rows; }

  // Keeps the workspace to a small part of the memory, and returns the widest slab that it must serve.
  Index fit_workspace(Index cols) {
    const auto room = Index(executor_.device().allowance());
    Tuning tuning = executor_.tuning();
    tuning.workspace_bytes = std::clamp<Index>(room / 16, 1, tuning.workspace_bytes);
    tuning.qr_widest_panel = std::clamp<Index>(a_.rows() / 32, 1, tuning.qr_widest_panel);
    tuning.qr_block = std::min(tuning.qr_block, tuning.qr_widest_panel);
    executor_.set_tuning(tuning);
    return std::clamp<Index>(room / Index(sizeof(T)) / a_.rows(), 1, cols);
  }

  Executor& executor_;
  UserMatrix<T> a_;
  Buffer<T> tau_;
  Index widest_;
  QrWorkspace<T> workspace_;
  Slabs<T> slabs_;
};

// Counted from 1, or 0.
template <Scalar T>
Int first_zero_on_diagonal(Matrix<T> a) {
  for (Index i = 0; i < std::min(a.rows, a.cols); i++) {
    if (a(i, i) == T{}) return Int(i + 1);
  }
  return 0;
}

}  // namespace

template <Scalar T>
Int OutOfCore<T>::lu(Staging& staging, UserMatrix<T> a, Int* ipiv, UserMatrix<T> b) {
  const HostPasses<T> host = prepare(staging, a, Part::all, b);
  Stream& stream = staging.executor.main();
  const Index count = std::min(a.rows(), a.cols());
  staging.outputs.invalidators.emplace_back([=] { std::iota(ipiv, ipiv + count, 1); });
  const Buffer<Int> integers(stream, count + 1);
  const Pivots pivots{integers.data(), count};
  Slabs<T> slabs(staging.executor, a.rows(), std::max(a.cols(), b.cols()), staging.outputs.overwritten);

  // Until the end, each slab of L keeps the order of rows that it was factored in.
  std::vector<Range> factored;
  const auto eliminate = [&](Matrix<T> x) {
    for (const Range cols : factored) {
      slabs.queue().swap(Side::left, Direction::forward, pivots.part(cols),
                         x.row_block({cols.begin, x.rows}));
      slabs.substitute(a, Uplo::lower, Diagonal::unit, Op::none, cols, x);
    }
  };
  for (const Range cols : slabs.cut(a.cols())) {
    const Range own{cols.begin, std::min(cols.end, count)};
    slabs.revise(a.block({0, a.rows()}, cols), Part::all, [&](Matrix<T> slab) {
      eliminate(slab);
      if (own.empty()) return;
      factor_lu(staging.executor, slab.row_block({own.begin, slab.rows}), pivots.part(own),
                integers.data() + count);
      factored.push_back(own);
    });
  }
  stream.copy_now<Int>(packed(pivots.data, count), packed(ipiv, count));

  const Int info = first_zero_on_diagonal(a.stored);
  if (info == 0) {
    slabs.revise_all(b, [&](Matrix<T> x) {
      eliminate(x);
      slabs.substitute(a, Uplo::upper, Diagonal::stored, Op::none, {0, count}, x);
    });
  }
  for (const Range cols : factored)
    host.swap_rows(ConstPivots{ipiv, count}.part({cols.end, count}), a.block({cols.end, a.rows()}, cols));
  return info;
}

template <Scalar T>
Int OutOfCore<T>::cholesky(Staging& staging, Uplo uplo, UserMatrix<T> a, UserMatrix<T> b) {
  const HostPasses<T> host = prepare(staging, a, part_of(uplo), b);
  Executor& executor = staging.executor;
  const Index n = a.rows();
  const UserMatrix<T> lower = transposed_if(uplo == Uplo::upper, a);
  const Buffer<Int> failed_minor(executor.main(), 1);
  Slabs<T> slabs(executor, n, std::max(n, b.cols()), staging.outputs.overwritten);

  for (const Range cols : slabs.cut(n)) {
    const Range rows{cols.begin, n};
    const Range top{0, cols.size()};
    const Range below{top.end, rows.size()};
    Int info = 0;
    slabs.revise(lower.block(rows, cols), Part::lower, [&](Matrix<T> slab) {
      const Matrix<T> square = slab.row_block(top);
      const auto subtract = [&](Matrix<const T> panel, Range /*cols*/) {
        slabs.queue().multiply_by_adjoint(Update::subtract, {panel.row_block(top)}, Uplo::lower, square);
        slabs.queue().subtract_product({panel.row_block(below)}, {panel.row_block(top), Op::adjoint},
                                       slab.row_block(below));
      };
      slabs.sweep(
          lower, Part::all, {0, cols.begin}, Direction::forward, [&](Range /*cols*/) { return rows; },
          subtract);
      factor_cholesky(executor, Uplo::lower, square, failed_minor.data());
      info = executor.main().fetch(failed_minor.data());
      if (info != 0) return;
      solve_triangular(slabs.queue(), executor.tuning(), Side::right,
                       {square, Uplo::lower, Diagonal::stored, Op::adjoint}, slab.row_block(below));
    });
    if (info != 0) return Int(cols.begin + info);
  }

  // The transpose of a Hermitian matrix is its conjugate.
  host.scale(b, 0, uplo == Uplo::upper);
  slabs.revise_all(b, [&](Matrix<T> x) {
    for (const Op op : {Op::none, Op::adjoint})
      slabs.substitute(lower, Uplo::lower, Diagonal::stored, op, {0, n}, x);
  });
  host.scale(b, 0, uplo == Uplo::upper);
  return 0;
}

template <Scalar T>
Int OutOfCore<T>::qr(Staging& staging, bool by_rows, UserMatrix<T> a, T* tau) {
  const HostPasses<T> host = prepare<T>(staging, a, Part::all, {});
  const UserMatrix<T> scalars{packed(tau, std::min(a.rows(), a.cols()))};
  staging.outputs.invalidators.emplace_back([=] { fill_with_nan(scalars); });
  StreamedQr<T> qr(staging, transposed_if(by_rows, a), 0);
  qr.factor();
  staging.executor.main().copy_now<T>(qr.tau(), scalars.stored);
  host.scale(scalars, 0, by_rows);
  return 0;
}

template <Scalar T>
Int OutOfCore<T>::least_squares(Staging& staging, Op op, UserMatrix<T> a, UserMatrix<T> b) {
  const HostPasses<T> host = prepare(staging, a, Part::all, b);
  // A wide problem is the conjugate of one in the transpose, with the other op.
  const bool wide = a.rows() < a.cols();
  const bool overdetermined = wide != (op == Op::none);
  const UserMatrix<T> tall = transposed_if(wide, a);
  const Range top{0, tall.cols()};
  const Range bottom{top.end, tall.rows()};
  const auto rows_of_b = [&](Range rows) { return b.block(rows, {0, b.cols()}); };
  const UserMatrix<T> given = overdetermined ? b : rows_of_b(top);
  StreamedQr<T> qr(staging, tall, b.cols());

  const Scaling of_a = host.safe_scaling(a);
  const Scaling of_b = host.safe_scaling(given);
  staging.outputs.overwritten = true;
  if (of_a.all_zero != 0) {
    host.clear(b);
    return 0;
  }
  if (of_a.not_finite != 0 && !host.finds_nan(a, Part::all)) {
    fill_with_nan(b);
    return 1;
  }
  host.scale(a, of_a.exponent, false);
  qr.factor();
  if (const Int info = first_zero_on_diagonal(a.stored)) return info;

  host.scale(given, of_b.exponent, wide);
  qr.slabs().revise_all(b, [&](Matrix<T> x) {
    if (overdetermined) qr.apply(Op::adjoint, top.end, x);
    qr.slabs().substitute(tall, Uplo::upper, Diagonal::stored, overdetermined ? Op::none : Op::adjoint, top,
                          x);
    if (overdetermined) return;
    qr.slabs().queue().fill(Part::all, T{0}, T{0}, x.row_block(bottom), nullptr);
    qr.apply(Op::none, top.end, x);
  });
  host.scale(overdetermined ? rows_of_b(top) : b, of_a.exponent - of_b.exponent, wide);
  if (overdetermined) host.scale(rows_of_b(bottom), -of_b.exponent, wide);
  return 0;
}

#define INSTANTIATE(letter, T) template struct OutOfCore<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)

}  // namespace hyla
