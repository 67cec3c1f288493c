// Times dgemm on pageable memory: the drop-in, NVBLAS and the CPU, beside resident cuBLAS and the link.
// Usage: blas_offload [--assign] M N K [CONTENDER...], where a contender is cpu, nvblas, hyla or a value of
// HYLA_TUNING. It times C -= A B, or with --assign C = A B. LD_LIBRARY_PATH can name another build of Hyla.
#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <dlfcn.h>

#include <chrono>
#include <cstdio>
#include <functional>
#include <stdexcept>

#include "cli/matrices/residuals.hpp"
#include "hyla/runtime.h"

namespace hyla {
namespace {

using Gemm = void (*)(const char*, const char*, const int*, const int*, const int*, const double*,
                      const double*, const int*, const double*, const int*, const double*, double*,
                      const int*);
using Owned = std::unique_ptr<double, cudaError_t (*)(void*)>;

void require(bool holds, const char* what) {
  if (!holds) throw std::runtime_error(what);
}

// The median of the runs after those that warm up.
double seconds_for(const std::function<void()>& work, int warming, int runs) {
  std::vector<double> seconds;
  for (int run = -warming; run < runs; run++) {
    const auto start = std::chrono::steady_clock::now();
    work();
    if (run >= 0)
      seconds.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::sort(seconds.begin(), seconds.end());
  return seconds[seconds.size() / 2];
}

Owned allocate(Index entries, bool pinned = false) {
  double* memory = nullptr;
  const std::size_t bytes = entries * sizeof(double);
  require((pinned ? cudaMallocHost(&memory, bytes) : cudaMalloc(&memory, bytes)) == cudaSuccess,
          "CUDA has no memory");
  return {memory, pinned ? cudaFreeHost : cudaFree};
}

// Bytes a second between pinned memory and the device.
double link_rate(cudaMemcpyKind way) {
  constexpr Index entries = Index{32} << 20;
  const Owned host = allocate(entries, true);
  const Owned device = allocate(entries);
  const bool up = way == cudaMemcpyHostToDevice;
  const auto copy = [&] {
    cudaMemcpy((up ? device : host).get(), (up ? host : device).get(), entries * sizeof(double), way);
  };
  return entries * sizeof(double) / seconds_for(copy, 1, 5);
}

// C -= A B or C = A B, again and again.
class Update {
 public:
  Update(int m, int n, int k, bool assigns)
      : alpha_(assigns ? 1 : -1),
        beta_(assigns ? 0 : 1),
        m_(m),
        n_(n),
        k_(k),
        a_(random_matrix<double>(m, k, 1)),
        b_(random_matrix<double>(k, n, 2)),
        c_(random_matrix<double>(m, n, 3)) {}

  void print(const std::string& name, double seconds, const std::string& remark) const {
    std::printf("%-44s %10.1f ms %8.2f TFLOP/s  %s\n", name.c_str(), 1e3 * seconds,
                2e-12 * m_ * n_ * k_ / seconds, remark.c_str());
    std::fflush(stdout);
  }

  void time_resident() const {
    const Owned a = allocate(a_.size());
    const Owned b = allocate(b_.size());
    const Owned c = allocate(c_.size());
    cudaMemcpy(a.get(), a_.data(), a_.size() * sizeof(double), cudaMemcpyDefault);
    cudaMemcpy(b.get(), b_.data(), b_.size() * sizeof(double), cudaMemcpyDefault);
    cudaMemset(c.get(), 0, c_.size() * sizeof(double));
    cublasHandle_t blas = nullptr;
    require(cublasCreate(&blas) == CUBLAS_STATUS_SUCCESS, "cuBLAS does not start");
    const auto multiply = [&] {
      cublasDgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, m_, n_, k_, &alpha_, a.get(), m_, b.get(), k_, &beta_,
                  c.get(), m_);
      require(cudaDeviceSynchronize() == cudaSuccess, "cuBLAS failed");
    };
    print("resident cuBLAS", seconds_for(multiply, 1, 3), "");
    cublasDestroy(blas);
  }

  // Any way of doing it sends A and B up, and as much as C down.
  void time_link() const {
    const double up = link_rate(cudaMemcpyHostToDevice);
    const double down = link_rate(cudaMemcpyDeviceToHost);
    const double seconds =
        sizeof(double) * std::max(double(a_.size() + b_.size()) / up, double(c_.size()) / down);
    print("the link's bound", seconds,
          std::to_string(up / 1e9) + " GB/s up, " + std::to_string(down / 1e9) + " down");
  }

  // Returns whether the result is right.
  bool time(const std::string& name, const char* library, int warming, int runs) {
    void* const handle = dlopen(library, RTLD_NOW);
    if (handle == nullptr) throw std::runtime_error(dlerror());
    const auto gemm = reinterpret_cast<Gemm>(dlsym(handle, "dgemm_"));
    require(gemm != nullptr, "the library has no dgemm_");
    const Dense<double> x = random_matrix<double>(n_, 1, 4);
    const Dense<double> expected =
        beta_ == 0 ? product(a_, product(b_, x))
                   : add_product(product(c_, x), alpha_ * (warming + runs), a_, product(b_, x));
    const auto multiply = [&] {
      gemm("N", "N", &m_, &n_, &k_, &alpha_, a_.data(), &m_, b_.data(), &k_, &beta_, c_.data(), &m_);
    };
    const double seconds = seconds_for(multiply, warming, runs);
    const double residual = distance(product(c_, x), expected, std::max(n_, k_));
    print(name, seconds, "residual " + std::to_string(residual));
    return residual < 30;
  }

 private:
  double alpha_;
  double beta_;
  int m_;
  int n_;
  int k_;
  Dense<double> a_;
  Dense<double> b_;
  Dense<double> c_;
};

bool run(std::vector<std::string> words) {
  const bool assigns = std::erase(words, "--assign") > 0;
  require(words.size() >= 3, "usage: blas_offload [--assign] M N K [cpu|nvblas|hyla|TUNING]...");
  const std::array sizes{std::stoi(words[0]), std::stoi(words[1]), std::stoi(words[2])};
  require(std::ranges::min(sizes) > 0, "the sizes must be positive");
  Update update(sizes[0], sizes[1], sizes[2], assigns);
  // Quick calls vary more, and so are repeated more.
  const int runs = int(std::clamp(1e12 / sizes[0] / sizes[1] / std::max(sizes[2], 2048), 5.0, 101.0));
  update.time_resident();
  update.time_link();
  bool right = true;
  for (auto word = words.begin() + 3; word != words.end(); word++) {
    if (*word == "cpu") {
      right &= update.time(*word, "libblas.so.3", 0, 1);
    } else if (*word == "nvblas") {
      right &= update.time(*word, "libnvblas.so", 1, 1);
    } else {
      if (hyla_set_tuning(*word == "hyla" ? "" : word->c_str()) != 0)
        throw std::runtime_error(hyla_last_error());
      right &= update.time(*word, HYLA_DROP_IN_LIBRARY, 5, runs);
    }
  }
  return right;
}

}  // namespace
}  // namespace hyla

int main(int argc, char** argv) try {
  return hyla::run({argv + 1, argv + argc}) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "blas_offload: %s\n", error.what());
  return 2;
}
