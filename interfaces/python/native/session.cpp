// The private functions that begin and end a session, and give it arrays.
#include <list>

#include "c/backend.hpp"
#include "catalog/gains.hpp"
#include "python/native/in_session.hpp"
#include "python/native/private.hpp"
#include "runtime/executor_lease.hpp"
#include "transfer/transfer.hpp"

namespace hyla::python {
namespace {

// It borrows an executor as a host call does, so that it is quick to begin and holds nothing afterwards. It
// is made and destroyed inside a DeviceScope.
struct Session : ExecutorLease, hyla_context_s {
  Session(Device& device, std::optional<CUstream_st*> callers)
      : ExecutorLease(device, callers), hyla_context_s(ExecutorLease::executor()) {
    serves_host_memory = !callers;
  }

  std::list<Buffer<std::byte>> arrays;
};

std::list<Buffer<std::byte>>& arrays_of(hyla_context session) {
  return static_cast<Session*>(session)->arrays;
}

// Calls move(host, device) on blocks that make up the two. One long run is folded, since the copy threads
// share a tile by its columns.
template <class Move>
void in_short_runs(Matrix<std::byte> host, Matrix<std::byte> device, Move move) {
  constexpr Index run = 32 << 10;
  if (host.cols > 1) return move(host, device);
  const Index runs = host.rows / run;
  move(packed(host.data, run, runs), packed(device.data, run, runs));
  move(host.row_block({runs * run, host.rows}), device.row_block({runs * run, host.rows}));
}

}  // namespace
}  // namespace hyla::python

using namespace hyla;
using namespace hyla::python;

hyla_int hyla_private_begin(hyla_context* session, int gpu, CUstream_st* stream, int gain) {
  return run_function(__func__, [&](Call& call) {
    const Untrapped untrapped;
    call.settings().require_valid();
    const bool from_host = gpu == HYLA_CURRENT_DEVICE;
    Device& device = from_host ? device_for_host_data(call.settings()) : cuda_device(gpu);
    if (from_host && device.has_slow_double() && Gain(gain) != Gain::on_any_gpu)
      throw Error(HYLA_ERROR_NO_DEVICE, "too small to gain from a GPU with slow double precision");
    const DeviceScope scope(device);
    *session = new Session(device, from_host ? std::nullopt : std::optional(stream));
    call.route(device.name(), "");
  });
}

void hyla_private_end(hyla_context session) {
  ignoring_errors([&] {
    const DeviceScope scope(session->executor.device());
    delete static_cast<Session*>(session);
  });
}

hyla_int hyla_private_allocate(hyla_context session, int64_t bytes, void** memory) {
  return in_session(__func__, session, [&](Executor& executor) {
    *memory = arrays_of(session).emplace_back(executor.main(), bytes).data();
  });
}

hyla_int hyla_private_release(hyla_context session, int64_t kept) {
  return in_session(__func__, session, [&](Executor& /*executor*/) {
    while (std::ssize(arrays_of(session)) > kept) arrays_of(session).pop_back();
  });
}

hyla_int hyla_private_move(hyla_context session, int to_host, void* host, int64_t host_pitch, void* device,
                           int64_t device_pitch, int64_t run, int64_t runs) {
  return in_session(__func__, session, [&](Executor& executor) {
    const Matrix<std::byte> on_host{static_cast<std::byte*>(host), run, runs, host_pitch};
    const Matrix<std::byte> on_device{static_cast<std::byte*>(device), run, runs, device_pitch};
    if (run * runs <= executor.tuning().copy_smallest_tile_bytes)
      return executor.main().copy_now<std::byte>(to_host != 0 ? on_device : on_host,
                                                 to_host != 0 ? on_host : on_device);
    Transfer transfer(executor, run * runs);
    executor.main().finish();
    in_short_runs(on_host, on_device, [&](Matrix<std::byte> here, Matrix<std::byte> there) {
      if (here.empty()) return;
      to_host != 0 ? transfer.download<std::byte>(there, as_view(here))
                   : transfer.upload<std::byte>(as_view(here), there, false);
    });
    transfer.await_all();
  });
}

hyla_int hyla_private_touch(hyla_context session, void* host, int64_t bytes) {
  return in_session(__func__, session, [&](Executor& executor) {
    constexpr Index page = 4 << 10;
    constexpr Index huge_page = 2 << 20;
    if (executor.main().record()->reached()) return;
    std::vector<CopyTeam::Job> jobs;
    for_each_piece({0, bytes}, huge_page, [&](Range piece) {
      const auto touch = [=](std::byte* /*pinned*/) {
        for (Index at = piece.begin; at < piece.end; at += page) static_cast<std::byte*>(host)[at] = {};
      };
      jobs.push_back({touch, [](const CopyTeam::Way& /*way*/) {}, nullptr});
    });
    Transfer transfer(executor, bytes);
    transfer.await(transfer.submit(std::move(jobs)));
  });
}
