#include "host/routing.hpp"

#include "common/backend.hpp"
#include "core/process/untrapped.hpp"
#include "host/executor_lease.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {
namespace {

std::optional<hyla_int> try_on(Call& call, const Workload& workload, bool on_host, const std::string& why,
                               const std::function<hyla_int(Staging&)>& work) {
  const Settings& settings = call.settings();
  Offer* const offer = call.offer();
  Outputs outputs;
  if (workload.out_of_core) call.can_stream();
  const Untrapped untrapped;
  try {
    Device& device = on_host ? host_device() : device_for_host_data(settings);
    if (settings.backend == HYLA_BACKEND_AUTO && workload.gain != Gain::on_any_gpu &&
        device.has_slow_double()) {
      call.route("lapack", "too small to gain from a GPU with slow double precision");
      return std::nullopt;
    }
    call.route(device.name(), why);
    const DeviceScope scope(device);
    ExecutorLease lease(device);
    lease.executor().set_tuning(settings.tuning);
    Staging staging{lease.executor(), screens(call), outputs};
    try {
      return work(staging);
    } catch (const Error& error) {
      if (error.code() != HYLA_ERROR_OUT_OF_MEMORY || outputs.overwritten || !workload.out_of_core) throw;
      call.route(device.name(), text("out of core: ", error.what()));
    }
    // What the first try released is free only once the host has seen that.
    lease.executor().main().finish();
    return workload.out_of_core(staging);
  } catch (const NanFound&) {
    // LAPACKE's own check then refuses the call, and knows which argument to blame first.
    call.route("lapack", "the input holds NaN");
  } catch (const std::exception& failure) {
    if (offer != nullptr) {
      const auto* coded = dynamic_cast<const Error*>(&failure);
      offer->failure = coded != nullptr ? coded->code() : HYLA_ERROR_SYSTEM;
      offer->overwritten = outputs.overwritten;
    }
    if (outputs.overwritten) {
      for (const auto& invalidate : outputs.invalidators) invalidate();
      throw;
    }
    // The drop-in falls back under every backend, since LAPACK programs do not expect these errors.
    if (settings.backend != HYLA_BACKEND_AUTO && offer == nullptr) throw;
    call.route("lapack", call.cause_of(failure));
  }
  return std::nullopt;
}

}  // namespace

std::optional<hyla_int> try_executor(Call& call, const Workload& workload,
                                     const std::function<hyla_int(Staging&)>& work) {
  call.settings().require_valid();
  const hyla_backend backend = call.settings().backend;
  if (backend == HYLA_BACKEND_LAPACK) {
    call.route("lapack", "HYLA_BACKEND=lapack");
    return std::nullopt;
  }
  if (backend != HYLA_BACKEND_AUTO)
    return try_on(call, workload, false, std::string("HYLA_BACKEND=") + backend_name(backend), work);

  if (workload.gain == Gain::none) {
    call.route("lapack", "too small to gain from a GPU");
  } else if (const auto info = try_on(call, workload, false, "large enough to gain", work)) {
    return info;
  }
  if (call.offer() != nullptr || !workload.extreme || !workload.extreme()) return std::nullopt;
  return try_on(call, workload, true, "the entries are close to underflow or overflow", work);
}

bool screens(const Call& call) {
  return (call.offer() == nullptr || call.offer()->screen) && LAPACKE_get_nancheck() != 0;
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
