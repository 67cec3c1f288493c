// A batch routine at one size. A few different problems repeat, and the last of each is checked.
#pragma once

#include <map>

#include "timing/clock.hpp"
#include "timing/gpu_peers.hpp"
#include "timing/report.hpp"
#include "timing/routines/problem.hpp"

namespace hyla::timing {

inline bool has_batch(Routine routine) {
  return routine.is_one_of(
             {Kind::getrf, Kind::getrs, Kind::gesv, Kind::getri, Kind::potrf, Kind::posv, Kind::gels}) ||
         routine.name == "geqrf";
}

template <Scalar T>
class BatchRace {
 public:
  BatchRace(Routine routine, Size size, const Options& options)
      : routine_(routine),
        size_(size),
        options_(options),
        count_(options.count > 0 ? options.count
                                 : std::clamp<Index>((Index{1} << 27) / size.rows / size.cols, 1, 1000000)) {
    constexpr Index kinds = 61;
    for (Index k = 0; k < std::min(kinds, count_); k++) problems_.emplace_back(routine, size, options, k + 1);
    input_ = {repeated(&Data<T>::a),
              repeated(&Data<T>::b),
              repeated(&Data<T>::vectors),
              {},
              repeated(&Data<T>::ipiv)};
  }

  bool has_peer(Contender contender) const {
    return contender == Contender::cusolver && (routine_.kind != Kind::gels || size_.rows >= size_.cols) &&
           (routine_.kind != Kind::posv || options_.nrhs == 1);
  }

  std::vector<Row> run(Contender contender) {
    Data<T> data = input_;
    const bool on_host = contender == Contender::lapack || contender == Contender::hyla_host;
    const double seconds = seconds_[contender] =
        on_host ? time_on_host(contender, data) : time_on_device(contender, data);
    const char* const peer = contender == Contender::lapack ? "lapack" : "cuda";
    const bool own = contender >= Contender::hyla_device;
    return {{.routine = text(precision_letter<T>, routine_.name, "_batch"),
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
  // A column for each problem.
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
      take(&Data<T>::ipiv);
      worst = worse(worst, problem.residual(one));
    }
    return worst;
  }

  Operands<T> operands(T* a, T* b, T* tau, Int* ipiv) const {
    const Data<T>& one = problems_[0].input();
    const auto like = [](T* data, const Dense<T>& shape) { return packed(data, shape.rows(), shape.cols()); };
    return {routine_, options_.uplo, like(a, one.a), like(b, one.b), like(tau, one.vectors), {}, false, ipiv,
            0,        nullptr};
  }

  double time_on_host(Contender contender, Data<T>& data) const {
    const auto restore = [&] {
      data.a.copy_from(input_.a);
      data.b.copy_from(input_.b);
    };
    const auto at = [&](Index k) {
      return operands(&data.a(0, k), &data.b(0, k), &data.vectors(0, k), &data.ipiv(0, k));
    };
    Dense<Int> info(count_);
    return median_seconds(options_.runs, restore, [&] {
      if (contender == Contender::hyla_host) checked(call_batch(false, at(0), info.data()));
      for (Index k = 0; k < count_ && contender == Contender::lapack; k++)
        call_routine(Interface::lapacke, at(k));
    });
  }

  double time_on_device(Contender contender, Data<T>& data) const {
    const bool out_of_place = contender == Contender::cusolver && routine_.kind == Kind::getri;
    const DeviceCopy<T> a(input_.a);
    const DeviceCopy<T> b(out_of_place ? input_.a : input_.b);
    const DeviceCopy<T> tau(input_.vectors);
    const DeviceCopy<Int> ipiv(input_.ipiv);
    const DeviceCopy<Int> info{Dense<Int>(count_)};
    Operands<T> in = operands(a.data(), b.data(), tau.data(), ipiv.data());
    if (out_of_place) in.b = packed(b.data(), in.a.rows, in.a.cols);
    std::function<void()> work = [&] {
      checked(call_batch(true, in, info.data()));
      checked(hyla_context_synchronize(nullptr));
    };
    if constexpr (HYLA_HAVE_CUDA) {
      if (contender == Contender::cusolver) work = prepare_batch_peer(in, Int(count_), info.data());
    }
    const auto restore = [&] {
      a.set(input_.a);
      b.set(input_.b);
    };
    const double seconds = median_seconds(options_.runs, restore, work);
    (out_of_place ? b : a).get(data.a);
    b.get(data.b);
    tau.get(data.vectors);
    ipiv.get(data.ipiv);
    return seconds;
  }

  Int call_batch(bool on_device, const Operands<T>& in, Int* info) const {
    const Int m = size_.rows;
    const Int n = size_.cols;
    const auto nrhs = Int(in.b.cols);
#define A in.a.data, m, input_.a.rows()
#define B in.b.data, Int(in.b.rows), input_.b.rows()
#define CALL(name, ...)                                                                \
  (on_device ? HYLA_ROUTINE(T, hyla_device_, name)(nullptr, __VA_ARGS__, count_, info) \
             : HYLA_ROUTINE(T, hyla_, name)(HYLA_COL_MAJOR, __VA_ARGS__, count_, info))
    if (routine_.kind == Kind::getrf) return CALL(getrf_batch, n, n, A, in.ipiv, n);
    if (routine_.kind == Kind::getrs) return CALL(getrs_batch, 'N', n, nrhs, A, in.ipiv, n, B);
    if (routine_.kind == Kind::gesv) return CALL(gesv_batch, n, nrhs, A, in.ipiv, n, B);
    if (routine_.kind == Kind::getri) return CALL(getri_batch, n, A, in.ipiv, n);
    if (routine_.kind == Kind::potrf) return CALL(potrf_batch, in.uplo, n, A);
    if (routine_.kind == Kind::posv) return CALL(posv_batch, in.uplo, n, nrhs, A, B);
    if (routine_.kind == Kind::geqrf) return CALL(geqrf_batch, m, n, A, in.vectors.data, in.vectors.rows);
    return CALL(gels_batch, 'N', m, n, nrhs, A, B);
#undef CALL
#undef B
#undef A
  }

  Routine routine_;
  Size size_;
  const Options& options_;
  Index count_;
  std::vector<Problem<T>> problems_;
  Data<T> input_;
  std::map<Contender, double> seconds_;
};

}  // namespace hyla::timing
