// A batch routine at one size. A few different problems repeat, and the last of each is checked.
#pragma once

#include <map>

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/residuals.hpp"
#include "timing/clock.hpp"
#include "timing/peers/peers.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::timing {

template <Scalar T>
class BatchBenchmark {
 public:
  BatchBenchmark(std::string name, const Routine& routine, Size size, const Options& options)
      : name_(std::move(name)),
        routine_(routine),
        size_(size),
        options_(options),
        count_(options.count > 0 ? options.count
                                 : std::clamp<Index>((Index{1} << 27) / size.rows / size.cols, 1, 1000000)) {
    constexpr Index kinds = 61;
    for (Index k = 0; k < std::min(kinds, count_); k++) problems_.emplace_back(routine, size, options, k + 1);
    input_ = {repeated(&Data<T>::a), repeated(&Data<T>::b), repeated(&Data<T>::vectors),
              repeated(&Data<T>::values), repeated(&Data<T>::ipiv)};
  }

  bool has_peer(Contender contender) const {
    return contender == Contender::cusolver && peers_of<T>(routine_).batch != nullptr &&
           routine_.peer_takes({contender, size_, options_.nrhs, true});
  }

  std::vector<Row> run(Contender contender) {
    Data<T> data = input_;
    const bool on_host = contender == Contender::lapack || contender == Contender::hyla_host;
    const double seconds = seconds_[contender] =
        on_host ? time_on_host(contender, data) : time_on_device(contender, data);
    const char* const peer = contender == Contender::lapack ? "lapack" : "cuda";
    const bool own = is_hyla(contender);
    return {{.routine = name_,
             .size = size_.name(),
             .contender = std::string(contender_names.at(int(contender))),
             .ran_on = own ? hyla_last_route() : peer,
             .seconds = seconds,
             .flops_per_second = problems_[0].flops() * double(count_) / seconds,
             .against_cusolver =
                 contender == Contender::hyla_device ? seconds_[Contender::cusolver] / seconds : 0,
             .against_lapack = own ? seconds_[Contender::lapack] / seconds : 0,
             .residual = residual(data),
             .note = text('x', count_)}};
  }

 private:
  // Returns one of the input's arrays for the whole batch, with a column for each problem.
  template <class E>
  Dense<E> repeated(Dense<E> Data<T>::*array) const {
    return Dense<E>::from((problems_[0].input().*array).size(), count_, [&](Index i, Index k) {
      return (problems_[k % problems_.size()].input().*array).data()[i];
    });
  }

  double residual(const Data<T>& all) const {
    double worst = 0;
    for (Index k = count_ - Index(problems_.size()); k < count_; k++) {
      const Problem<T>& problem = problems_[k % problems_.size()];
      Data<T> one = problem.input();
      const auto take = [&](auto array) {
        std::copy_n(&(all.*array)(0, k), (one.*array).size(), (one.*array).data());
      };
      take(&Data<T>::a);
      take(&Data<T>::b);
      take(&Data<T>::vectors);
      take(&Data<T>::values);
      take(&Data<T>::ipiv);
      worst = worse(worst, problem.residual(one));
    }
    return worst;
  }

  Operands<T> operands(T* a, T* b, T* tau, Real<T>* values, Int* ipiv) const {
    const Data<T>& one = problems_[0].input();
    const auto like = [](auto* data, const auto& shape) { return packed(data, shape.rows(), shape.cols()); };
    return {&routine_,
            options_.uplo,
            like(a, one.a),
            like(b, one.b),
            like(tau, one.vectors),
            like(values, one.values),
            options_.values_only,
            ipiv,
            0,
            nullptr};
  }

  double time_on_host(Contender contender, Data<T>& data) const {
    const auto restore = [&] {
      data.a.copy_from(input_.a);
      data.b.copy_from(input_.b);
    };
    const auto at = [&](Index k) {
      return operands(&data.a(0, k), &data.b(0, k), &data.vectors(0, k), &data.values(0, k),
                      &data.ipiv(0, k));
    };
    Dense<Int> info(count_);
    return median_seconds(options_.runs, restore, [&] {
      if (contender == Contender::hyla_host) checked(call_batch(Interface::host, at(0), info.data()));
      for (Index k = 0; k < count_ && contender == Contender::lapack; k++)
        call_routine(Interface::lapacke, at(k));
    });
  }

  double time_on_device(Contender contender, Data<T>& data) const {
    const bool out_of_place = contender == Contender::cusolver && routine_.batch_peer_writes_to_b;
    const DeviceCopy<T> a(input_.a);
    const DeviceCopy<T> b(out_of_place ? input_.a : input_.b);
    const DeviceCopy<T> tau(input_.vectors);
    const DeviceCopy<Real<T>> values(input_.values);
    const DeviceCopy<Int> ipiv(input_.ipiv);
    const DeviceCopy<Int> info{Dense<Int>(count_)};
    Operands<T> in = operands(a.data(), b.data(), tau.data(), values.data(), ipiv.data());
    if (out_of_place) in.b = packed(b.data(), in.a.rows, in.a.cols);
    std::function<void()> work = [&] {
      checked(call_batch(Interface::device, in, info.data()));
      checked(hyla_context_synchronize(nullptr));
    };
    if (contender == Contender::cusolver) work = peers_of<T>(routine_).batch(in, Int(count_), info.data());
    const auto restore = [&] {
      a.set(input_.a);
      b.set(input_.b);
    };
    const double seconds = median_seconds(options_.runs, restore, work);
    (out_of_place ? b : a).get(data.a);
    b.get(data.b);
    tau.get(data.vectors);
    values.get(data.values);
    ipiv.get(data.ipiv);
    if (contender == Contender::cusolver && input_.values.size() > 0) rearrange_peers_results(data);
    return seconds;
  }

  // cuSOLVER leaves no gaps between the problems' values, and gives V in place of V^H.
  void rearrange_peers_results(Data<T>& data) const {
    const Data<T> given = data;
    const Index order = problems_[0].k;
    for (Index k = 0; k < count_; k++) {
      std::copy_n(given.values.data() + k * order, order, &data.values(0, k));
      for (Index at = 0; at < data.vectors.rows(); at++)
        data.vectors(at, k) = conjugate_of(given.vectors(at / order + at % order * order, k));
    }
  }

  Int call_batch(Interface interface, const Operands<T>& in, Int* info) const {
    return routine_.functions<T>().call_batch({interface, in, info, count_});
  }

  std::string name_;
  const Routine& routine_;
  Size size_;
  const Options& options_;
  Index count_;
  std::vector<Problem<T>> problems_;
  Data<T> input_;
  std::map<Contender, double> seconds_;
};

}  // namespace hyla::timing
