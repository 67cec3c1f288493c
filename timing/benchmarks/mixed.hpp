// A mixed-precision solve at one size. Each of Hyla's rows follows one for its own double-precision solve.
#pragma once

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/residuals.hpp"
#include "timing/clock.hpp"
#include "timing/peers/peers.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::timing {

template <Scalar T>
class MixedBenchmark {
 public:
  MixedBenchmark(std::string name, const Routine& plain, Size size, const Options& options)
      : name_(std::move(name)),
        plain_(plain),
        options_(options),
        n_(size.rows),
        a_(plain.functions<T>().mixed_matrix(n_, options.condition)),
        b_(random_matrix<T>(n_, options.nrhs, 2)),
        x_(b_) {}

  bool has_peer(Contender contender) const {
    return contender == Contender::cusolver && peers_of<T>(plain_).mixed != nullptr;
  }

  std::vector<Row> run(Contender contender) {
    Dense<Int> ipiv(n_);
    if (contender == Contender::lapack || contender == Contender::hyla_host) {
      Dense<T> a = a_;
      Dense<T> b = b_;
      const auto restore = [&] {
        a.copy_from(a_);
        x_.copy_from(b_);
      };
      return measure(contender, operands(a.data(), b.data(), ipiv.data()), x_.data(), restore, [] {});
    }
    const DeviceCopy<T> a(a_);
    const DeviceCopy<T> b(b_);
    const DeviceCopy<T> x(b_);
    const DeviceCopy<Int> pivots(ipiv);
    const auto restore = [&] {
      a.set(a_);
      x.set(b_);
    };
    return measure(contender, operands(a.data(), b.data(), pivots.data()), x.data(), restore,
                   [&] { x.get(x_); });
  }

 private:
  using Action = std::function<void()>;

  Operands<T> operands(T* a, T* b, Int* ipiv) const {
    return {&plain_, options_.uplo, packed(a, n_, n_), packed(b, n_, b_.cols()), {}, {}, false, ipiv,
            0,       nullptr};
  }

  std::vector<Row> measure(Contender contender, const Operands<T>& in, T* x, const Action& restore,
                           const Action& fetch) {
    std::vector<Row> rows;
    const auto add = [&](const std::string& name, const Action& work) -> Row& {
      const double seconds = median_seconds(options_.runs, restore, work);
      fetch();
      // The rate counts only the factorization.
      const double flops = plain_.flops<T>({double(n_), double(n_), 0, 0});
      const char* const peer = contender == Contender::lapack ? "lapack" : "cuda";
      return rows.emplace_back(Row{.routine = name,
                                   .size = text(n_),
                                   .contender = std::string(contender_names.at(int(contender))),
                                   .ran_on = is_hyla(contender) ? hyla_last_route() : peer,
                                   .seconds = seconds,
                                   .flops_per_second = flops / seconds,
                                   .residual = large_solution_residual(a_, x_, b_)});
    };
    Int iter = 0;
    if (contender == Contender::cusolver) {
      for (const MixedPeer& peer : peers_of<T>(plain_).mixed(in, x)) {
        Row& row = add(name_, [&, solve = peer.prepare()] { iter = solve(); });
        row.note = text(peer.factors, ' ', iter);
        row.may_fail = true;
        if (row.residual < residual_threshold && (cusolver_ == 0 || row.seconds < cusolver_))
          cusolver_ = row.seconds;
      }
      return rows;
    }
    const Interface interface =
        contender == Contender::lapack
            ? Interface::lapacke
            : (contender == Contender::hyla_host ? Interface::host : Interface::device);
    Operands<T> in_place = in;
    in_place.b.data = x;
    if (contender != Contender::lapack)
      add(text(precision_letter<T>, plain_.name), [&] { checked(call_routine(interface, in_place)); });
    Row& row = add(name_, [&] { checked(plain_.functions<T>().call_mixed({interface, in}, x, &iter)); });
    row.note = text("iter ", iter);
    if (contender == Contender::hyla_device) row.against_cusolver = cusolver_ / row.seconds;
    if (contender != Contender::lapack) row.against_lapack = lapack_ / row.seconds;
    if (contender == Contender::lapack) lapack_ = row.seconds;
    return rows;
  }

  std::string name_;
  const Routine& plain_;  // the solver in double precision
  const Options& options_;
  Int n_;
  Dense<T> a_;
  Dense<T> b_;
  Dense<T> x_;
  double cusolver_ = 0;  // the seconds of its fastest solver that passes
  double lapack_ = 0;
};

}  // namespace hyla::timing
