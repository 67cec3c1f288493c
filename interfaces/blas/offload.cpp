// Runs the drop-in's BLAS calls on the GPUs and the CPU together.
#include <deque>

#include "blas/parts.hpp"
#include "blas/split.hpp"
#include "c/backend.hpp"
#include "c/call.hpp"
#include "core/process/untrapped.hpp"
#include "runtime/executor_lease.hpp"
#include "transfer/streaming/helper_threads.hpp"
#include "transfer/streaming/streamer.hpp"

namespace hyla {
namespace {

constexpr CallFacts offloaded_blas{"BLAS"};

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
      : device(device), range(range), task_(parts.task(range)) {
    const DeviceScope scope(device);
    auto held = std::make_unique<Held>(device);
    held->lease.executor().set_tuning(tuning);
    const Index wanted =
        std::visit([&](const auto& task) { return Streamer<T>::entries_for(tuning, task); }, task_);
    short_of_memory = held->arena.emplace(held->lease.executor(), wanted).size() < wanted;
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

  void run(FloatFlags& flags) noexcept {
    try {
      const DeviceScope scope(device);
      Streamer<T> streamer(held_->lease.executor(), held_->arena.value(), flags);
      std::visit([&](const auto& task) { streamer.run(task); }, task_);
      done = true;
      failure = streamer.failure();
      emulation = held_->lease.executor().main().spare_memory().outcome();
    } catch (...) {
      failure = std::current_exception();
    }
  }

  Device& device;
  const Range range;
  bool short_of_memory = false;
  // While this is false, the share's part of the result is untouched.
  bool done = false;
  std::exception_ptr failure;
  SpareMemory::Outcome emulation = SpareMemory::Outcome::unused;

 private:
  struct Held {
    explicit Held(Device& device) : lease(device) {}
    ExecutorLease lease;
    std::optional<Arena<T>> arena;
  };

  BlasTask<T> task_;
  std::unique_ptr<Held> held_;
};

bool fits_32_bits(const BlasCall& blas) {
  return std::in_range<Int>(std::max({blas.m, blas.n, blas.k, blas.lda, blas.ldb, blas.ldc}));
}

template <Scalar T>
class Offload {
 public:
  Offload(Call& call, const BlasCall& blas, const BlasFallback& fallback, FloatFlags& flags)
      : call_(call),
        offer_(*call.offer()),
        settings_(call.settings()),
        blas_(blas),
        fallback_(fallback),
        flags_(flags),
        parts_(blas) {}

  void run() {
    if (!plan()) return leave_to_cpu();
    parts_.make_diagonal_real();
    work_together();
    for (const Share<T>& share : shares_) {
      if (!share.done) compute_on_cpu(share.range);
    }
    parts_.make_diagonal_real();
    // The result is whole, so nothing may fail the call from here on.
    ignoring_errors([&] {
      call_.note_emulation(std::ranges::max_element(shares_, {}, &Share<T>::emulation)->emulation);
      report_failures();
    });
  }

 private:
  double all_work() const { return parts_.work({0, parts_.extent()}); }
  bool has_no_product() const { return blas_.k == 0 || blas_.alpha == 0.0; }

  const char* why_declined() const {
    if (!settings_.faults.empty()) return "a setting is malformed";
    if (settings_.backend == HYLA_BACKEND_LAPACK) return "HYLA_BACKEND=lapack";
    if (blas_.m == 0 || blas_.n == 0 || has_no_product()) return "there is nothing to multiply";
    if (!fits_32_bits(blas_)) return "a size is beyond 32 bits";
    // The drop-in has already made the remaining checks, unless it has no fallback BLAS to pass the call to.
    if (offer_.has_fallback) return nullptr;
    if (settings_.tuning.blas_offload == 0) return "blas_offload=0";
    if (settings_.backend == HYLA_BACKEND_AUTO && !is_large<T>(settings_.tuning, blas_))
      return "too small to gain from a GPU";
    return nullptr;
  }

  // Divides the call, and says so in the log. False if no device has a part.
  bool plan() {
    if (const char* const why = why_declined()) {
      call_.route("lapack", why);
      return false;
    }
    try {
      divide(devices_for(settings_));
      call_.route(shares_.empty() ? "lapack" : shares_[0].device.name(), describe());
    } catch (const std::exception& failure) {
      shares_.clear();
      offer_.failure = code_of(failure);
      call_.route("lapack", failure.what());
    }
    return !shares_.empty();
  }

  void divide(const std::vector<Device*>& devices) {
    const bool slow_double = std::ranges::any_of(devices, &Device::has_slow_double);
    const Index percent = gpu_percent<T>(settings_.tuning, settings_.backend, slow_double, blas_);
    Index begin = 0;
    for (std::size_t i = 0; percent > 0 && i < devices.size(); i++) {
      const double reached = double(percent * (i + 1)) / double(100 * devices.size());
      const Index end = std::max<Index>(1, parts_.position(reached));
      if (end > begin) shares_.emplace_back(*devices[i], settings_.tuning, parts_, Range{begin, end});
      begin = end;
    }
    on_cpu_ = {begin, parts_.extent()};
  }

  std::string describe() const {
    if (shares_.empty()) return "no gain from a GPU with slow double precision";
    std::string why = settings_.backend == HYLA_BACKEND_AUTO
                          ? "large enough to gain"
                          : std::string("HYLA_BACKEND=") + backend_name(settings_.backend);
    const auto add = [&](const std::string& name, Range range) {
      why += text(", ", name, " has ", std::lround(100 * parts_.work(range) / all_work()), '%');
    };
    if (shares_.size() > 1 || !on_cpu_.empty()) {
      for (const Share<T>& share : shares_) add(share.device.name(), share.range);
    }
    if (!on_cpu_.empty()) add("the CPU", on_cpu_);
    if (std::ranges::any_of(shares_, &Share<T>::short_of_memory))
      why += ", in smaller pieces for lack of device memory, which can change the last bits";
    return why;
  }

  // The CPU's part stays on the caller's thread, whose BLAS may have settings of its own.
  void work_together() {
    HelperThreads helpers;
    const bool caller_has_share = on_cpu_.empty();
    for (std::size_t i = caller_has_share ? 1 : 0; i < shares_.size(); i++) {
      const bool started = helpers.try_start([this, i] {
        // Marks the thread as Hyla's, so that the drop-in passes its BLAS calls on.
        const Call inside(offloaded_blas);
        shares_[i].run(flags_);
      });
      if (!started) shares_[i].run(flags_);
    }
    caller_has_share ? shares_[0].run(flags_) : compute_on_cpu(on_cpu_);
  }

  // Uses the fallback BLAS if there is one and the part is a call of the same routine, and else the system's.
  void compute_on_cpu(Range range) const {
    flags_.watch([&] {
      if (offer_.has_fallback && parts_.is_call(range)) return fallback_(parts_.as_call(range));
      std::visit([](const auto& task) { run_on_cpu(task); }, parts_.task(range));
    });
  }

  void leave_to_cpu() const {
    offer_.declined = offer_.has_fallback;
    const bool changes_nothing = blas_.m == 0 || blas_.n == 0 || (has_no_product() && blas_.beta == 1.0);
    if (offer_.declined || changes_nothing) return;
    if (!fits_32_bits(blas_))
      throw Error(HYLA_ERROR_SYSTEM,
                  "a size is beyond 32 bits, and the program has loaded no BLAS with this name");
    parts_.make_diagonal_real();
    compute_on_cpu({0, parts_.extent()});
    parts_.make_diagonal_real();
  }

  void report_failures() const {
    const bool all_on_cpu = std::ranges::none_of(shares_, &Share<T>::done);
    for (const Share<T>& share : shares_) {
      try {
        if (share.failure) std::rethrow_exception(share.failure);
      } catch (const std::exception& failure) {
        offer_.failure = code_of(failure);
        all_on_cpu
            ? call_.route("lapack", failure.what())
            : call_.remark(text("the CPU finished the part of ", share.device.name(), ": ", failure.what()));
      }
    }
  }

  Call& call_;
  Offer& offer_;
  const Settings& settings_;
  const BlasCall& blas_;
  const BlasFallback& fallback_;
  FloatFlags& flags_;
  BlasParts<T> parts_;
  std::deque<Share<T>> shares_;
  Range on_cpu_;
};

}  // namespace
}  // namespace hyla

void hyla_private_blas_1(const hyla::BlasCall* blas, const hyla::BlasFallback* fallback) {
  using namespace hyla;
  Call call(offloaded_blas);
  call.can_stream();
  FloatFlags flags;
  call.run([&] {
    const Untrapped untrapped;
#define RUN(letter, T) \
  if (blas->precision == precision_letter<T>) Offload<T>(call, *blas, *fallback, flags).run();
    HYLA_FOR_EACH_PRECISION(RUN)
    return 0;
  });
  flags.set_on_this_thread();
}
