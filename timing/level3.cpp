// Times level-3 BLAS in double precision: the drop-in beside the CPU on pageable memory, and the device entry
// points beside cuBLAS. Usage: level3 N [ROUTINE...]
#include <cublas_v2.h>
#include <dlfcn.h>

#include <cstdio>
#include <map>

#include "cli/matrices/device_copy.hpp"
#include "cli/matrices/residuals.hpp"
#include "timing/clock.hpp"

namespace hyla::timing {
namespace {

// Square, and all of order n. The result is c, whose lower triangle alone counts in some routines.
struct Operands {
  int n;
  const double* a;
  const double* b;
  double* c;
};

constexpr double alpha = 0.75;
constexpr double beta = 1;

template <class... Arguments>
void fortran(void* function, Arguments... arguments) {
  reinterpret_cast<void (*)(Arguments...)>(function)(arguments...);
}

struct Calls {
  void (*on_host)(void* function, const Operands& x);
  cublasStatus_t (*cublas)(cublasHandle_t, const Operands& x);
  hyla_int (*on_device)(const Operands& x);
};

const std::map<std::string, Calls>& all_routines() {
  using X = const Operands&;
  constexpr auto none = CUBLAS_OP_N;
  constexpr auto left = CUBLAS_SIDE_LEFT;
  constexpr auto lower = CUBLAS_FILL_MODE_LOWER;
  constexpr auto stored = CUBLAS_DIAG_NON_UNIT;
  constexpr auto triangular = [](void* f, X x) {
    fortran(f, "L", "L", "N", "N", &x.n, &x.n, &alpha, x.a, &x.n, x.c, &x.n);
  };
  static const std::map<std::string, Calls> routines{
      {"dgemm",
       {[](void* f, X x) {
          fortran(f, "N", "N", &x.n, &x.n, &x.n, &alpha, x.a, &x.n, x.b, &x.n, &beta, x.c, &x.n);
        },
        [](cublasHandle_t h, X x) {
          return cublasDgemm(h, none, none, x.n, x.n, x.n, &alpha, x.a, x.n, x.b, x.n, &beta, x.c, x.n);
        },
        [](X x) {
          return hyla_device_dgemm(nullptr, 'N', 'N', x.n, x.n, x.n, alpha, x.a, x.n, x.b, x.n, beta, x.c,
                                   x.n);
        }}},
      {"dsymm",
       {[](void* f, X x) {
          fortran(f, "L", "L", &x.n, &x.n, &alpha, x.a, &x.n, x.b, &x.n, &beta, x.c, &x.n);
        },
        [](cublasHandle_t h, X x) {
          return cublasDsymm(h, left, lower, x.n, x.n, &alpha, x.a, x.n, x.b, x.n, &beta, x.c, x.n);
        },
        [](X x) {
          return hyla_device_dsymm(nullptr, 'L', 'L', x.n, x.n, alpha, x.a, x.n, x.b, x.n, beta, x.c, x.n);
        }}},
      {"dsyrk",
       {[](void* f, X x) { fortran(f, "L", "N", &x.n, &x.n, &alpha, x.a, &x.n, &beta, x.c, &x.n); },
        [](cublasHandle_t h, X x) {
          return cublasDsyrk(h, lower, none, x.n, x.n, &alpha, x.a, x.n, &beta, x.c, x.n);
        },
        [](X x) { return hyla_device_dsyrk(nullptr, 'L', 'N', x.n, x.n, alpha, x.a, x.n, beta, x.c, x.n); }}},
      {"dsyr2k",
       {[](void* f, X x) {
          fortran(f, "L", "N", &x.n, &x.n, &alpha, x.a, &x.n, x.b, &x.n, &beta, x.c, &x.n);
        },
        [](cublasHandle_t h, X x) {
          return cublasDsyr2k(h, lower, none, x.n, x.n, &alpha, x.a, x.n, x.b, x.n, &beta, x.c, x.n);
        },
        [](X x) {
          return hyla_device_dsyr2k(nullptr, 'L', 'N', x.n, x.n, alpha, x.a, x.n, x.b, x.n, beta, x.c, x.n);
        }}},
      {"dtrmm",
       {triangular,
        [](cublasHandle_t h, X x) {
          return cublasDtrmm(h, left, lower, none, stored, x.n, x.n, &alpha, x.a, x.n, x.c, x.n, x.c, x.n);
        },
        [](X x) {
          return hyla_device_dtrmm(nullptr, 'L', 'L', 'N', 'N', x.n, x.n, alpha, x.a, x.n, x.c, x.n);
        }}},
      {"dtrsm",
       {triangular,
        [](cublasHandle_t h, X x) {
          return cublasDtrsm(h, left, lower, none, stored, x.n, x.n, &alpha, x.a, x.n, x.c, x.n);
        },
        [](X x) {
          return hyla_device_dtrsm(nullptr, 'L', 'L', 'N', 'N', x.n, x.n, alpha, x.a, x.n, x.c, x.n);
        }}}};
  return routines;
}

void* function_in(const char* library, const std::string& routine) {
  void* const handle = dlopen(library, RTLD_NOW);
  void* const function = handle != nullptr ? dlsym(handle, (routine + '_').c_str()) : nullptr;
  if (function == nullptr) throw std::runtime_error(dlerror());
  return function;
}

// Returns whether every result agrees with the CPU's.
bool time_routine(const std::string& name, int n, cublasHandle_t cublas) {
  constexpr int runs = 5;
  const Calls& calls = all_routines().at(name);
  Dense<double> a = random_matrix<double>(n, n, 1);
  // A random triangle would be badly conditioned.
  for (Index i = 0; i < n; i++) a(i, i) = 3 * std::sqrt(n);
  const Dense<double> b = random_matrix<double>(n, n, 2);
  const Dense<double> given = random_matrix<double>(n, n, 3);
  Dense<double> c = given;
  const auto on_host = [&](const char* library, bool is_cpu) {
    void* const function = function_in(library, name);
    return median_seconds(
        runs, [&] { c.copy_from(given); },
        [&] {
          calls.on_host(function, {n, a.data(), b.data(), c.data()});
        },
        is_cpu);
  };
  const double cpu = on_host("libblas.so.3", true);
  const Dense<double> expected = c;
  const double drop_in = on_host(HYLA_DROP_IN_LIBRARY, false);
  double residual = distance(c, expected, n);

  const DeviceCopy<double> resident_a(a);
  const DeviceCopy<double> resident_b(b);
  const DeviceCopy<double> resident_c(given);
  const Operands resident{n, resident_a.data(), resident_b.data(), resident_c.data()};
  const auto on_device = [&](const std::function<int()>& queue) {
    const double seconds = median_seconds(
        runs, [&] { resident_c.set(given); },
        [&] {
          if (queue() != 0) throw std::runtime_error(name + " failed on the device");
          checked(hyla_context_synchronize(nullptr));
        });
    resident_c.get(c);
    residual = worse(residual, distance(c, expected, n));
    return seconds;
  };
  const double peer = on_device([&] { return int(calls.cublas(cublas, resident)); });
  const double own = on_device([&] { return calls.on_device(resident); });
  std::printf("%-8s%10.2f%10.2f%8.2f%10.2f%10.2f%8.2f%10.2g\n", name.c_str(), 1e3 * cpu, 1e3 * drop_in,
              cpu / drop_in, 1e3 * peer, 1e3 * own, peer / own, residual);
  return residual < residual_threshold;
}

bool run(std::vector<std::string> words) {
  const int n = words.empty() ? 0 : std::atoi(words[0].c_str());
  if (n < 1) throw std::invalid_argument("usage: level3 N [ROUTINE...]");
  words.erase(words.begin());
  for (const std::string& name : words) {
    if (!all_routines().contains(name)) throw std::invalid_argument("no routine is named " + name);
  }
  cublasHandle_t cublas = nullptr;
  if (cublasCreate(&cublas) != CUBLAS_STATUS_SUCCESS) throw std::runtime_error("cuBLAS does not start");
  std::printf("%-8s%10s%10s%8s%10s%10s%8s%10s\n", "ms", "CPU", "drop-in", "", "cuBLAS", "device", "",
              "residual");
  bool right = true;
  for (const auto& [name, calls] : all_routines()) {
    if (words.empty() || std::ranges::count(words, name) > 0) right &= time_routine(name, n, cublas);
  }
  cublasDestroy(cublas);
  return right;
}

}  // namespace
}  // namespace hyla::timing

int main(int argc, char** argv) try {
  return hyla::timing::run({argv + 1, argv + argc}) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "level3: %s\n", error.what());
  return 2;
}
