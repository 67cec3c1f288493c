// One call of a routine at one size, timed for each contender on the same input.
#pragma once

#include <map>

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/residuals.hpp"
#include "timing/clock.hpp"
#include "timing/peers/peers.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::timing {

template <Scalar T>
class SingleBenchmark {
 public:
  SingleBenchmark(std::string name, const Routine& routine, Size size, const Options& options)
      : name_(std::move(name)),
        routine_(routine),
        size_(size),
        options_(options),
        problem_(routine, size, options),
        data_(problem_.input()) {}

  bool has_peer(Contender contender) const {
    return peers_of<T>(routine_).single != nullptr &&
           routine_.peer_takes({contender, size_, options_.nrhs, false});
  }

  std::vector<Row> run(Contender contender) {
    const double seconds = seconds_[contender] = time(contender);
    Row row{.routine = name_,
            .size = size_.name(),
            .contender = std::string(contender_names.at(int(contender))),
            .ran_on = contender == Contender::lapack ? "lapack" : "cuda",
            .seconds = seconds,
            .flops_per_second = problem_.flops() / seconds,
            .residual = problem_.residual(data_),
            .may_fail = is_other_svd(contender)};
    if (is_hyla(contender)) {
      row.ran_on = hyla_last_route();
      const bool resident = contender == Contender::hyla_device;
      row.against_cusolver = seconds_[resident ? Contender::cusolver : Contender::cusolver_host] / seconds;
      row.against_lapack = seconds_[Contender::lapack] / seconds;
    }
    if (!options_.no_gemm && row.ran_on.starts_with("cuda") && problem_.flops() > 0) {
      row.share_of_gemm = row.flops_per_second / gemm_flops_per_second<T>(problem_.flops());
    }
    return {row};
  }

 private:
  // Reorders the entries to row-major, or back. The shapes stay, since the call takes its sizes from them.
  void change_layout(Data<T>& data, bool to_rows) const {
    for (Dense<T>* each : {&data.a, &data.b, &data.vectors}) {
      const Dense<T> old = *each;
      for_each_column(old.rows(), old.cols(), [&](Index j) {
        for (Index i = 0; i < old.rows(); i++) {
          const Index by_rows = i * old.cols() + j;
          const Index by_columns = j * old.rows() + i;
          (*each)(to_rows ? by_rows : by_columns) = old(to_rows ? by_columns : by_rows);
        }
      });
    }
  }

  double time_on_host(const Data<T>& input, Contender contender, const std::function<void()>& work) {
    const auto restore = [&] {
      data_.a.copy_from(input.a);
      data_.ipiv.copy_from(input.ipiv);
      data_.b.copy_from(input.b);
      data_.vectors.copy_from(input.vectors);
      data_.value = 0;
    };
    return median_seconds(options_.runs, restore, work, contender == Contender::lapack);
  }

  double time_host_call(Contender contender) {
    Operands<T> host = problem_.operands(data_);
    host.row_major = options_.row_major;
    const auto work = [&] {
      contender == Contender::lapack ? call_routine(Interface::lapacke, host)
                                     : checked(call_routine(Interface::host, host));
    };
    if (!host.row_major) return time_on_host(problem_.input(), contender, work);
    Data<T> input = problem_.input();
    change_layout(input, true);
    const double seconds = time_on_host(input, contender, work);
    change_layout(data_, false);
    return seconds;
  }

  double time(Contender contender) {
    if (contender == Contender::lapack || contender == Contender::hyla_host) return time_host_call(contender);
    const Data<T>& input = problem_.input();
    const Operands<T> host = problem_.operands(data_);
    const DeviceCopy<T> a(input.a, options_.offset);
    const DeviceCopy<Int> ipiv(input.ipiv);
    const DeviceCopy<T> b(input.b);
    const DeviceCopy<Int> info(Dense<Int>(1));
    const DeviceCopy<T> vectors(input.vectors);
    const DeviceCopy<Real<T>> values(input.values);
    Operands<T> device = host;
    device.a.data = a.data();
    device.b.data = b.data();
    device.vectors.data = vectors.data();
    device.values.data = values.data();
    device.ipiv = ipiv.data();
    std::function<void()> work = [&] {
      checked(call_routine(Interface::device, device, info.data()));
      checked(hyla_context_synchronize(nullptr));
    };
    if (!is_hyla(contender)) work = peers_of<T>(routine_).single(contender, device, host);
    if (contender == Contender::cusolver_host) return time_on_host(input, contender, work);
    const auto restore = [&] {
      a.set(input.a);
      ipiv.set(input.ipiv);
      b.set(input.b);
      vectors.set(input.vectors);
      data_.value = 0;
    };
    const double seconds = median_seconds(options_.runs, restore, work);
    a.get(data_.a);
    ipiv.get(data_.ipiv);
    b.get(data_.b);
    vectors.get(data_.vectors);
    values.get(data_.values);
    // The other SVDs return V, and the residual expects its adjoint.
    if (const Dense<T>& v = data_.vectors; is_other_svd(contender))
      data_.vectors =
          Dense<T>::from(v.cols(), v.rows(), [&](Index i, Index j) { return conjugate_of(v(j, i)); });
    return seconds;
  }

  std::string name_;
  const Routine& routine_;
  Size size_;
  const Options& options_;
  Problem<T> problem_;
  Data<T> data_;
  std::map<Contender, double> seconds_;
};

}  // namespace hyla::timing
