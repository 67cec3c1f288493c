#include "host/routing.hpp"

#include "common/backend.hpp"
#include "executors/host/system_lapack.hpp"
#include "host/executor_lease.hpp"

namespace hyla {

bool wants_executor(Call& call, bool large) {
  call.settings().require_valid();
  const hyla_backend backend = call.settings().backend;
  if (backend == HYLA_BACKEND_LAPACK) {
    call.route("lapack", "HYLA_BACKEND=lapack");
    return false;
  }
  if (backend == HYLA_BACKEND_AUTO && !large) {
    call.route("lapack", "too small to gain from a GPU");
    return false;
  }
  return true;
}

std::optional<hyla_int> try_executor(Call& call, const std::function<hyla_int(Staging&)>& work) {
  const Settings& settings = call.settings();
  const bool automatic = settings.backend == HYLA_BACKEND_AUTO;
  bool overwritten = false;
  try {
    Device& device = selected_device(settings);
    call.route(device.name(),
               automatic ? "large enough to gain" : text("HYLA_BACKEND=", backend_name(settings.backend)));
    const DeviceScope scope(device);
    ExecutorLease lease(device);
    lease.executor().set_tuning(settings.tuning);
    Staging staging{lease.executor(), LAPACKE_get_nancheck() != 0, overwritten};
    return work(staging);
  } catch (const NanFound&) {
    // LAPACKE's own check then refuses the call, and knows which argument to blame first.
    call.route("lapack", "the input holds NaN");
  } catch (const std::exception& failure) {
    if (overwritten || !automatic) throw;
    call.route("lapack", failure.what());
  }
  return std::nullopt;
}

hyla_int explain_lapacke(hyla_int info, std::initializer_list<Argument> screened) {
  if (info >= 0) return info;
  if (info == LAPACK_WORK_MEMORY_ERROR || info == LAPACK_TRANSPOSE_MEMORY_ERROR) throw std::bad_alloc();
  for (const Argument& argument : screened) {
    if (argument.position == -info) reject(argument, "holds NaN");
  }
  throw Error(info, text("the system's LAPACK refused argument ", -info));
}

}  // namespace hyla
