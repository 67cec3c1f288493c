// Runs the drop-in's BLAS calls on the GPUs and the CPU together.
#include <deque>
#include <list>
#include <map>
#include <mutex>
#include <thread>

#include "common/backend.hpp"
#include "common/call.hpp"
#include "common/gains.hpp"
#include "core/untrapped.hpp"
#include "host/blas_parts.hpp"
#include "host/executor_lease.hpp"
#include "streaming/balance.hpp"

namespace hyla {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

std::mutex balances_mutex;

// Calls are of one kind if their work, and their shortest side, are within a factor of four. Needs the mutex.
Balance& balance_for(const BlasCall& call, double work) {
  // Never destroyed: other threads and exit handlers may still call.
  static auto& balances = *new std::map<std::tuple<char, BlasRoutine, int, int>, Balance>;
  return balances[{call.precision, call.routine, std::ilogb(work) / 2,
                   std::ilogb(std::min({call.m, call.n, call.k})) / 2}];
}

std::vector<Device*> devices_for(const Settings& settings) {
  if (settings.blas_devices.empty()) return {&device_for_host_data(settings)};
  std::vector<Device*> devices;
  devices.reserve(settings.blas_devices.size());
  for (const int number : settings.blas_devices)
    devices.push_back(settings.backend == HYLA_BACKEND_HOST ? &host_device(number) : &cuda_device(number));
  return devices;
}

// One device's part of a call. It has its memory before any part starts, so that a refusal loses nothing.
template <Scalar T>
class Share {
 public:
  Share(Device& device, const Tuning& tuning, const BlasParts<T>& parts, Range range)
      : device(device), range(range), task_(parts.for_device(range)) {
    const DeviceScope scope(device);
    auto held = std::make_unique<Held>(device);
    held->lease.executor().set_tuning(tuning);
    held->arena.emplace(
        held->lease.executor(),
        std::visit([&](const auto& task) { return Streamer<T>::entries_for(tuning, task); }, task_));
    held_ = std::move(held);
  }
  Share(const Share&) = delete;
  Share& operator=(const Share&) = delete;
  ~Share() {
    ignoring_errors([&] {
      const DeviceScope scope(device);
      held_.reset();
    });
  }

  void run() noexcept {
    const Clock::time_point start = Clock::now();
    try {
      const DeviceScope scope(device);
      Streamer<T> streamer(held_->lease.executor(), held_->arena.value(), overwritten);
      std::visit([&](const auto& task) { streamer.run(task); }, task_);
    } catch (...) {
      failure = std::current_exception();
    }
    seconds = seconds_since(start);
  }

  Device& device;
  const Range range;
  double seconds = 0;
  bool overwritten = false;
  std::exception_ptr failure;

 private:
  struct Held {
    explicit Held(Device& device) : lease(device) {}
    ExecutorLease lease;
    std::optional<Arena<T>> arena;
  };

  std::variant<HostProduct<T>, HostSolve<T>> task_;
  std::unique_ptr<Held> held_;
};

template <Scalar T>
class Offload {
 public:
  Offload(Call& call, const BlasCall& blas, const BlasTwin& twin)
      : call_(call), settings_(call.settings()), blas_(blas), twin_(twin), parts_(blas) {}

  void run() {
    divide(devices_for(settings_));
    call_.route(shares_.empty() ? "lapack" : shares_[0].device.name(), describe());
    const double cpu_seconds = work_together();

    for (const Share<T>& share : shares_) {
      if (share.failure) give_up(share.failure);
    }
    learn(cpu_seconds);
    parts_.finish();
  }

 private:
  double all_work() const { return parts_.work({0, parts_.extent()}); }

  double cpu_part() const {
    if (!call_.offer()->has_twin) return 0;
    if (settings_.tuning.blas_gpu_percent > 0) return 1 - double(settings_.tuning.blas_gpu_percent) / 100;
    // Only a forced backend brings such a call here. A changing split would cost it its repeatable bits.
    if (!gains::reaches<T>(settings_.tuning.gpu_from_gemm, all_work(), 1, 1)) return 0;
    const double probe = std::clamp(128 / double(parts_.extent()), 1.0 / 256, 1.0 / 4);
    const std::lock_guard lock(balances_mutex);
    return balance_for(blas_, all_work()).cpu_part(probe, settings_.backend == HYLA_BACKEND_AUTO);
  }

  void divide(const std::vector<Device*>& devices) {
    const double on_devices = 1 - cpu_part();
    Index begin = 0;
    for (std::size_t i = 0; on_devices > 0 && i < devices.size(); i++) {
      const Index end =
          std::max<Index>(1, parts_.position(on_devices * double(i + 1) / double(devices.size())));
      if (end > begin) shares_.emplace_back(*devices[i], settings_.tuning, parts_, Range{begin, end});
      begin = end;
    }
    on_cpu_ = {begin, parts_.extent()};
  }

  std::string describe() const {
    if (shares_.empty()) return "the CPU alone was faster on such calls";
    std::string why = settings_.backend == HYLA_BACKEND_AUTO
                          ? "large enough to gain"
                          : std::string("HYLA_BACKEND=") + backend_name(settings_.backend);
    const auto add = [&](const std::string& name, Range range) {
      why += text(", ", name, " has ", std::lround(100 * parts_.work(range) / all_work()), '%');
    };
    if (shares_.size() == 1 && on_cpu_.empty()) return why;
    for (const Share<T>& share : shares_) add(share.device.name(), share.range);
    if (!on_cpu_.empty()) add("the CPU", on_cpu_);
    return why;
  }

  // The CPU's part stays on the caller's thread, whose BLAS may have settings of its own. Returns its time.
  double work_together() {
    std::list<std::jthread> helpers;
    const bool caller_has_share = on_cpu_.empty();
    for (std::size_t i = caller_has_share ? 1 : 0; i < shares_.size(); i++) {
      try {
        helpers.emplace_back([this, i] {
          // Marks the thread as Hyla's, so that the drop-in passes its BLAS calls on.
          const Call inside("");
          shares_[i].run();
        });
      } catch (const std::exception&) {
        shares_[i].run();
      }
    }
    const Clock::time_point start = Clock::now();
    caller_has_share ? shares_[0].run() : twin_(parts_.for_cpu(on_cpu_));
    return seconds_since(start);
  }

  void learn(double cpu_seconds) const {
    Balance::Outcome outcome{.gpu_work = parts_.work({0, on_cpu_.begin})};
    for (const Share<T>& share : shares_) outcome.gpu_seconds = std::max(outcome.gpu_seconds, share.seconds);
    if (!on_cpu_.empty()) {
      outcome.cpu_work = parts_.work(on_cpu_);
      outcome.cpu_seconds = cpu_seconds;
    }
    const std::lock_guard lock(balances_mutex);
    balance_for(blas_, all_work()).record(outcome);
  }

  // The drop-in starts again on the CPU if nothing has been written.
  [[noreturn]] void give_up(const std::exception_ptr& failure) const {
    const auto wrote = [](const Share<T>& share) { return share.overwritten; };
    if (!on_cpu_.empty() || std::any_of(shares_.begin(), shares_.end(), wrote)) {
      call_.offer()->overwritten = true;
      parts_.spoil_result();
    }
    std::rethrow_exception(failure);
  }

  Call& call_;
  const Settings& settings_;
  const BlasCall& blas_;
  const BlasTwin& twin_;
  BlasParts<T> parts_;
  std::deque<Share<T>> shares_;
  Range on_cpu_;
};

const char* why_declined(const BlasCall& blas, const Settings& settings) {
  if (settings.backend == HYLA_BACKEND_LAPACK) return "HYLA_BACKEND=lapack";
  if (std::min({blas.m, blas.n, blas.k}) == 0 || blas.alpha == 0.0) return "there is nothing to multiply";
  if (!std::in_range<Int>(std::max({blas.m, blas.n, blas.k}))) return "a size is beyond 32 bits";
  return nullptr;
}

}  // namespace
}  // namespace hyla

void hyla_private_blas_1(const hyla::BlasCall* blas, const hyla::BlasTwin* twin) {
  using namespace hyla;
  Call call("BLAS");
  call.can_stream();
  call.run([&] {
    call.settings().require_valid();
    if (const char* const why = why_declined(*blas, call.settings())) {
      call.route("lapack", why);
      call.offer()->declined = true;
      return 0;
    }
    const Untrapped untrapped;
#define RUN(letter, T) \
  if (blas->precision == precision_letter<T>) Offload<T>(call, *blas, *twin).run();
    HYLA_FOR_EACH_PRECISION(RUN)
    return 0;
  });
}
