// The private functions that decide where a call on host memory runs, and say so.
#include <cstdlib>

#include "c/call.hpp"
#include "catalog/gains.hpp"
#include "core/process/lock.hpp"
#include "core/process/untrapped.hpp"
#include "lapack/report.hpp"
#include "lapack/svd/iteration_is_better.hpp"
#include "lapack/symmetric_eigen/steep_reduction.hpp"
#include "python/native/array.hpp"
#include "python/native/private.hpp"

namespace hyla::python {
namespace {

// Where there is no batch kernel, each matrix must be worth it alone.
template <Scalar T>
bool is_large_enough(const Tuning& tuning, std::string_view rule, double m, double n, double k,
                     double count) {
  // A call from Python has a few hundred microseconds more to make up for than one from C.
  Tuning for_stacks = tuning;
  for (Index* order : {&for_stacks.gpu_from_getrf, &for_stacks.gpu_from_syev, &for_stacks.gpu_from_gesvd})
    *order *= 2;
  const bool as_batch = count >= (rule == "getri" ? 64 : 2) && gains::batch<T>(for_stacks, m, n, k, count);
  if (rule == "getrf") return as_batch || gains::getrf<T>(tuning, m, n);
  if (rule == "gesv") return as_batch || gains::gesv<T>(tuning, n, k);
  if (rule == "getri") return as_batch || gains::getri<T>(tuning, n);
  if (rule == "potrf") return as_batch || gains::potrf<T>(tuning, n);
  if (rule == "geqrf") return gains::geqrf<T>(tuning, m, n) || (as_batch && std::max(m, n) <= 128);
  if (rule == "syevd") return gains::syev<T>(tuning, n) || gains::syev_batch<T>(for_stacks, n, count);
  if (rule == "gesdd") return gains::gesvd<T>(tuning, m, n) || gains::gesvd_batch<T>(for_stacks, m, n, count);
  if (rule == "syevx") return gains::syev<T>(tuning, n);
  if (rule == "gesvd") return gains::gesvd<T>(tuning, m, n);
  if (rule == "sysv" || rule == "expm") return gains::gesv<T>(tuning, n, rule == "expm" ? 3 * n : k);
  if (rule == "sytri") return gains::getri<T>(tuning, n);
  if (rule == "getrs") return gains::getrs<T>(tuning, n, k);
  if (rule == "sytrf") return gains::sytrf<T>(tuning, n);
  if (rule == "geqp3") return gains::geqp3<T>(tuning, m, n);
  if (rule == "geev") return gains::geev<T>(tuning, n);
  return rule == "gemm" && gains::gemm<T>(tuning, m, n, k, 1);
}

drop_in::Report* report() {
  struct Opened {
    drop_in::Report* report = drop_in::Report::open(secure_getenv(drop_in::Report::variable));
  };
  return made_once([] { return Opened(); }).report;
}

}  // namespace
}  // namespace hyla::python

using namespace hyla;
using namespace hyla::python;

int hyla_private_gain(const char* rule, int is_complex, int is_single, int64_t m, int64_t n, int64_t k,
                      int64_t count) {
  const auto settings = current_settings();
  if (settings->backend != HYLA_BACKEND_AUTO)
    return int(settings->backend == HYLA_BACKEND_LAPACK ? Gain::none : Gain::on_any_gpu);
  return with_scalar(is_complex != 0, is_single != 0, [&]<class T>(T /*type*/) {
    return int(
        weigh<T>(settings->tuning, is_large_enough<T>, rule, double(m), double(n), double(k), double(count)));
  });
}

const char* hyla_private_why_lapack_is_better(char problem, const int64_t* matrix) {
  const char* why = nullptr;
  run_function(__func__, [&](Call& /*call*/) {
    const Untrapped untrapped;
    const Array a(matrix);
    why = a.with_scalar([&]<class T>(T /*type*/) -> const char* {
      if (problem == 'S' || problem == 'V') return why_iteration_is_better<T>(a.view<T>(), problem == 'V');
      return is_steep<T>(problem == 'L' ? Uplo::lower : Uplo::upper, a.view<T>()) ? steeply_graded : nullptr;
    });
  });
  return why;
}

int hyla_private_is_logged() { return int(current_settings()->log != nullptr); }
int hyla_private_is_reported() { return int(report() != nullptr); }

hyla_int hyla_private_account(const char* name, int number, int64_t m, int64_t n, int64_t count,
                              const char* why_not, double seconds) {
  using drop_in::Report;
  try {
    const NamedSizes sizes{{{"m", m}, {"n", n}, {count != 1 ? "count" : nullptr, count}}};
    const auto time =
        std::chrono::duration_cast<std::chrono::nanoseconds>(std::chrono::duration<double>(seconds));
    const char* const where = why_not != nullptr ? "lapack" : last_route();
    if (const auto log = current_settings()->log)
      log->write({.name = name,
                  .sizes = sizes,
                  .where = where,
                  .why = why_not != nullptr ? why_not : "from Python",
                  .time = time});
    HYLA_ASSERT(Report::first_python_function + number < Report::first_lacking_routine);
    // The drop-in reports what NumPy and SciPy do with the others.
    if (report() != nullptr && why_not == nullptr && number >= 0)
      report()->add(Report::first_python_function + number, name, where, true, sizes, time);
    return 0;
  } catch (const std::exception& failure) {
    set_last_error(failure.what());
    return HYLA_ERROR_SYSTEM;
  }
}
