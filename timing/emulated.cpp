// Times C -= A B on the device by each engine, beside cuBLAS, and measures the errors.
// Usage: emulated PRECISIONS M N K, such as: emulated sdcz 16384 16384 1024
#include <cublas_v2.h>

#include <cstdio>

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/exact_product.hpp"
#include "timing/clock.hpp"

namespace hyla::timing {
namespace {

template <Scalar T>
class Comparison {
 public:
  Comparison(Int m, Int n, Int k)
      : a_(random_matrix<T>(m, k, 1)),
        b_(random_matrix<T>(k, n, 2)),
        c_(m, n),
        resident_a_(a_),
        resident_b_(b_),
        resident_c_(c_) {}

  void run(cublasHandle_t cublas) {
    report("cuBLAS",
           [&] { by_cublas(cublas, sizeof(Real<T>) == 4 ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_64F); });
#if CUBLAS_VERSION >= 130100
    if (sizeof(Real<T>) == 8) {
      cublasSetEmulationStrategy(cublas, CUBLAS_EMULATION_STRATEGY_EAGER);
      report("cuBLAS, emulated", [&] { by_cublas(cublas, CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT); });
    }
#endif
    by_hyla("native", "emulation=0");
    by_hyla("emulated", "emulation=2");
    by_hyla("portable form", "emulation=2,emulation_portable=1");
    // With most of each row tiny, the guard refuses all.
    for (Index k = 0; k < a_.cols(); k++) {
      for (Index i = 0; k % 4 != 0 && i < a_.rows(); i++) a_(i, k) *= Real<T>(0x1p-30);
    }
    resident_a_.set(a_);
    by_hyla("refused", "emulation=2");
  }

 private:
  void by_cublas(cublasHandle_t cublas, cublasComputeType_t arithmetic) const {
    const cudaDataType type = by_precision<T>(CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F);
    alignas(16) const T alpha = -1;
    alignas(16) const T beta = 1;
    if (cublasGemmEx(cublas, CUBLAS_OP_N, CUBLAS_OP_N, c_.rows(), c_.cols(), a_.cols(), &alpha,
                     resident_a_.data(), type, a_.stride(), resident_b_.data(), type, b_.stride(), &beta,
                     resident_c_.data(), type, c_.stride(), arithmetic,
                     CUBLAS_GEMM_DEFAULT) != CUBLAS_STATUS_SUCCESS)
      throw std::runtime_error("cuBLAS failed");
  }

  void by_hyla(const char* name, const char* tuning) {
    const char* const users = secure_getenv("HYLA_TUNING");
    checked(hyla_set_tuning((users != nullptr && *users != 0 ? text(users, ',', tuning) : tuning).c_str()));
    report(name, [&] {
      checked(HYLA_ROUTINE(T, hyla_device_, gemm)(nullptr, 'N', 'N', c_.rows(), c_.cols(), a_.cols(), T{-1},
                                                  resident_a_.data(), a_.stride(), resident_b_.data(),
                                                  b_.stride(), T{1}, resident_c_.data(), c_.stride()));
    });
  }

  void report(const char* name, const std::function<void()>& queue) {
    cudaMemset(resident_c_.data(), 0, c_.size() * sizeof(T));
    cudaDeviceSynchronize();
    queue();
    cudaDeviceSynchronize();
    // Every 61st column.
    Dense<T> sample(c_.rows(), divide_up(c_.cols(), 61));
    checked(hyla_device_get_matrix(nullptr, sample.rows(), sample.cols(), sizeof(T), resident_c_.data(),
                                   61 * c_.stride(), sample.data(), sample.stride()));
    double squares = 0;
    double worst = 0;
    constexpr Index entries = 500;
    for (Index e = 0; e < entries; e++) {
      const Index i = e * 7919 % sample.rows();
      const Index j = e % sample.cols();
      const double error = ExactEntry<T>(a_, i, b_, 61 * j).error_of(-sample(i, j));
      squares += error * error;
      worst = worse(worst, error);
    }
    // Several at a time, so that the card reaches its power limit.
    constexpr int burst = 4;
    const double seconds = median_seconds(
                               5, [] {},
                               [&] {
                                 for (int i = 0; i < burst; i++) queue();
                                 cudaDeviceSynchronize();
                               }) /
                           burst;
    const double flops = (ComplexScalar<T> ? 8 : 2) * double(c_.size()) * a_.cols();
    std::printf("%c  %-18s%10.3f%10.1f%10.3f%10.3f\n", precision_letter<T>, name, 1e3 * seconds,
                flops / seconds / 1e12, std::sqrt(squares / entries), worst);
  }

  Dense<T> a_;
  Dense<T> b_;
  Dense<T> c_;
  DeviceCopy<T> resident_a_;
  DeviceCopy<T> resident_b_;
  DeviceCopy<T> resident_c_;
};

void run(const std::vector<std::string>& words) {
  std::array<Int, 3> sizes{};
  for (std::size_t i = 1; words.size() == 4 && i < 4; i++) sizes.at(i - 1) = std::atoi(words[i].c_str());
  if (std::ranges::min(sizes) < 1 || words[0].find_first_not_of("sdcz") != std::string::npos)
    throw std::invalid_argument("usage: emulated PRECISIONS M N K, where PRECISIONS has letters of sdcz");
  cublasHandle_t cublas = nullptr;
  if (cublasCreate(&cublas) != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("cuBLAS does not start");
  std::printf("%-21s%10s%10s%10s%10s   (errors in eps |A||B|)\n", "", "ms", "TFLOP/s", "mean", "worst");
#define COMPARE(letter, T)                                     \
  if (words[0].find(precision_letter<T>) != std::string::npos) \
    Comparison<T>(sizes[0], sizes[1], sizes[2]).run(cublas);
  HYLA_FOR_EACH_PRECISION(COMPARE)
#undef COMPARE
  cublasDestroy(cublas);
}

}  // namespace
}  // namespace hyla::timing

int main(int argc, char** argv) try {
  hyla::timing::run({argv + 1, argv + argc});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "emulated: %s\n", error.what());
  return 2;
}
