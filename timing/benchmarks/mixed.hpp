// A mixed-precision solve at one size. Each of Hyla's rows follows one for its own double-precision solve.
#pragma once

#include "timing/clock.hpp"
#include "timing/gpu_peers.hpp"
#include "timing/report.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::timing {

template <Scalar T>
class MixedRace {
 public:
  MixedRace(Routine plain, Size size, const Options& options)
      : plain_(plain),
        options_(options),
        n_(size.rows),
        a_(options.condition > 1
               ? with_condition<T>(n_, options.condition, plain.takes_triangle())
               : (plain.takes_triangle() ? positive_definite<T>(n_, 1) : random_matrix<T>(n_, n_, 1))),
        b_(random_matrix<T>(n_, options.nrhs, 2)),
        x_(b_) {}

  bool has_peer(Contender contender) const { return contender == Contender::cusolver && plain_.is_lu(); }

  std::vector<Row> run(Contender contender) {
    Dense<Int> ipiv(n_);
    if (contender == Contender::lapack || contender == Contender::hyla_host) {
      Dense<T> a = a_;
      Dense<T> b = b_;
      const auto restore = [&] {
        a.copy_from(a_);
        x_.copy_from(b_);
      };
      return race(contender, operands(a.data(), b.data(), ipiv.data()), x_.data(), restore, [] {});
    }
    const DeviceCopy<T> a(a_);
    const DeviceCopy<T> b(b_);
    const DeviceCopy<T> x(b_);
    const DeviceCopy<Int> pivots(ipiv);
    const auto restore = [&] {
      a.set(a_);
      x.set(b_);
    };
    return race(contender, operands(a.data(), b.data(), pivots.data()), x.data(), restore,
                [&] { x.get(x_); });
  }

 private:
  using Action = std::function<void()>;

  Operands<T> operands(T* a, T* b, Int* ipiv) const {
    return {plain_, options_.uplo, packed(a, n_, n_), packed(b, n_, b_.cols()), {}, {}, false, ipiv,
            0,      nullptr};
  }

  std::vector<Row> race(Contender contender, const Operands<T>& in, T* x, const Action& restore,
                        const Action& fetch) {
    std::vector<Row> rows;
    const auto add = [&](const char* precision, const Action& work) -> Row& {
      const double seconds = median_seconds(options_.runs, restore, work);
      fetch();
      const double flops = (ComplexScalar<T> ? 4 : 1) * (plain_.is_lu() ? 2 : 1) * std::pow(n_, 3) / 3;
      const char* const peer = contender == Contender::lapack ? "lapack" : "cuda";
      return rows.emplace_back(Row{.routine = text(precision_letter<T>, precision, plain_.name),
                                   .size = text(n_),
                                   .contender = std::string(contender_names.at(int(contender))),
                                   .ran_on = contender >= Contender::hyla_device ? hyla_last_route() : peer,
                                   .seconds = seconds,
                                   .flops_per_second = flops / seconds,
                                   .residual = large_solution_residual(a_, x_, b_)});
    };
    const char* const lower = ComplexScalar<T> ? "c" : "s";
    Int iter = 0;
    if (contender == Contender::cusolver) {
      if constexpr (HYLA_HAVE_CUDA) {
        for (std::size_t i = 0; i < mixed_peers.size(); i++) {
          Row& row = add(lower, [&, solve = prepare_mixed_peer(i, in, x)] { iter = solve(); });
          row.note = text(mixed_peers[i], ' ', iter);
          row.may_fail = true;
          if (row.residual < residual_threshold && (cusolver_ == 0 || row.seconds < cusolver_))
            cusolver_ = row.seconds;
        }
      }
      return rows;
    }
    const Interface interface =
        contender == Contender::lapack
            ? Interface::lapacke
            : (contender == Contender::hyla_host ? Interface::host : Interface::device);
    Operands<T> in_place = in;
    in_place.b.data = x;
    if (contender != Contender::lapack) add("", [&] { checked(call_routine(interface, in_place)); });
    Row& row = add(lower, [&] { checked(call_mixed(interface, in, x, &iter)); });
    row.note = text("iter ", iter);
    if (contender == Contender::hyla_device) row.against_cusolver = cusolver_ / row.seconds;
    if (contender != Contender::lapack) row.against_lapack = lapack_ / row.seconds;
    if (contender == Contender::lapack) lapack_ = row.seconds;
    return rows;
  }

  static Int call_mixed(Interface interface, const Operands<T>& in, T* x, Int* iter) {
    const auto n = Int(in.a.rows);
    const auto nrhs = Int(in.b.cols);
#define PICK(prefix, name) by_precision<T>(0, prefix##ds##name, 0, prefix##zc##name)
#define CALL(name, ...)                                                                     \
  call_through(interface, HYLA_COL_MAJOR, nullptr, PICK(LAPACKE_, name), PICK(hyla_, name), \
               PICK(hyla_device_, name), __VA_ARGS__, in.b.data, n, x, n, iter)
    return in.routine.is_lu() ? CALL(gesv, n, nrhs, in.a.data, n, in.ipiv)
                              : CALL(posv, in.uplo, n, nrhs, in.a.data, n);
#undef CALL
#undef PICK
  }

  Routine plain_;
  const Options& options_;
  Int n_;
  Dense<T> a_;
  Dense<T> b_;
  Dense<T> x_;
  double cusolver_ = 0;  // its best that passes
  double lapack_ = 0;
};

}  // namespace hyla::timing
