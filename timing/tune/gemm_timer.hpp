// Times a square product on the CPU, and as the drop-in offers it to libhyla.
#pragma once

#include "blas/call.hpp"
#include "c/offer.hpp"
#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/residuals.hpp"
#include "timing/clock.hpp"

namespace hyla::timing {

template <std::floating_point T>
class GemmTimer {
 public:
  explicit GemmTimer(int order) : a_(random_matrix<T>(order, order, 1)), c_(order, order) {}

  double seconds_on_cpu() {
    return median_seconds(
        runs, [] {}, [&] { multiply_on_cpu(nullptr, square()); });
  }

  // With this part on the GPU, and the rest on the CPU. Throws if the GPU fails or the result is wrong.
  double seconds_with(Index gpu_percent) {
    checked(hyla_set_tuning(text("slow_blas_percent=0,blas_gpu_percent=", gpu_percent).c_str()));
    std::fill_n(c_.data(), c_.size(), T{});
    const double seconds = median_seconds(
        runs, [] {}, [&] { offer(); });
    const Dense<T> x = random_matrix<T>(a_.rows(), 1, 2);
    if (distance(product(c_, x), product(a_, product(a_, x)), a_.rows()) < residual_threshold) return seconds;
    throw std::runtime_error(
        text(precision_letter<T>, "gemm failed its check at ", a_.rows(), ", so nothing is saved"));
  }

  // Returns whether libhyla took the product under the current settings. Throws if the GPU fails.
  bool offer() {
    Offer answer{.has_fallback = true};
    const BlasCall call = square();
    const BlasFallback cpu{nullptr, multiply_on_cpu};
    hyla_private_offer_1(&answer);
    hyla_private_blas_1(&call, &cpu);
    if (answer.failure != 0) throw std::runtime_error(answer.why.data());
    return answer.taken();
  }

 private:
  static constexpr int runs = 3;

  // c = a a
  BlasCall square() {
    const Index n = a_.rows();
    return {.routine = BlasRoutine::gemm,
            .precision = precision_letter<T>,
            .m = n,
            .n = n,
            .k = n,
            .alpha = 1,
            .a = a_.data(),
            .lda = n,
            .b = a_.data(),
            .ldb = n,
            .c = c_.data(),
            .ldc = n};
  }

  static void multiply_on_cpu(const void* /*binding*/, const BlasCall& part) {
    const auto gemm = HYLA_ROUTINE(T, cblas_, gemm);
    gemm(CblasColMajor, CblasNoTrans, CblasNoTrans, part.m, part.n, part.k, 1, static_cast<const T*>(part.a),
         part.lda, static_cast<const T*>(part.b), part.ldb, 0, static_cast<T*>(part.c), part.ldc);
  }

  Dense<T> a_;
  Dense<T> c_;
};

}  // namespace hyla::timing
