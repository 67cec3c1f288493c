#include "runtime/host/host_device.hpp"

#include <cstdlib>
#include <cstring>
#include <limits>
#include <map>

#include "core/error.hpp"
#include "core/process/lock.hpp"
#include "runtime/device.hpp"
#include "runtime/host/scheduler.hpp"

namespace hyla {
namespace {

bool strikes(std::atomic<std::int64_t>& countdown) { return countdown > 0 && --countdown == 0; }

// What all host devices have in common.
struct Host {
  void* allocate(std::size_t bytes) {
    void* memory = strikes(allocations_to_failure) ? nullptr : std::malloc(bytes);
    if (memory == nullptr) throw Error(HYLA_ERROR_OUT_OF_MEMORY, text("cannot allocate ", bytes, " bytes"));
    if (scheduler.shuffling()) std::memset(memory, 0xff, bytes);
    return memory;
  }

  Scheduler scheduler;
  std::atomic<std::int64_t> allocations_to_failure = 0;
  std::atomic<std::int64_t> transfers_to_failure = 0;
};

Host& instance() {
  return made_once([] { return Host(); });
}

class HostDevice final : public Device {
 public:
  explicit HostDevice(int number) : number_(number) {}

  std::string name() const override { return number_ == 0 ? "host" : text("host:", number_); }
  std::string description() const override { return "the host executor"; }
  int enter() override { return 0; }
  void leave(int /*previous*/) noexcept override {}

  Streams open_streams(std::optional<CUstream_st*> /*main*/) override {
    return {open_copy_stream(), open_copy_stream(), open_copy_stream(), open_copy_stream(),
            open_copy_stream()};
  }
  std::unique_ptr<Stream> open_copy_stream() override;

  PinnedMemory allocate_pinned(std::size_t bytes) override {
    return {static_cast<std::byte*>(instance().allocate(bytes)), std::free};
  }
  void* allocate_for_caller(std::size_t bytes) override { return instance().allocate(bytes); }
  void free_for_caller(void* memory) override { std::free(memory); }
  bool can_reach(const void* /*pointer*/) const override { return true; }
  bool hides_from_host(const void* /*pointer*/) const override { return false; }
  void trim() override {}
  std::size_t fair_share() const override { return std::numeric_limits<Index>::max(); }

 private:
  int number_;
};

class HostMarker final : public Marker {
 public:
  explicit HostMarker(Scheduler::Point point) : point_(std::move(point)) {}
  bool reached() override { return instance().scheduler.reached(point_); }
  void await() override { instance().scheduler.run_until(point_); }
  const Scheduler::Point& point() const { return point_; }

 private:
  Scheduler::Point point_;
};

class HostStream final : public Stream {
 public:
  explicit HostStream(Device& device) : device_(device) {}

  const Gpu* gpu() const override { return nullptr; }
  Device& device() const override { return device_; }

  Event record() override { return std::make_shared<HostMarker>(instance().scheduler.end_of(lane_)); }
  void wait(const Event& event) override {
    instance().scheduler.submit(lane_, {static_cast<HostMarker&>(*event).point(), [] {}});
  }
  void finish() override { record()->await(); }

  void* allocate(std::size_t bytes) override { return instance().allocate(bytes); }
  void release(void* memory, std::size_t /*bytes*/) noexcept override {
    ignoring_errors([&] { enqueue_on_cpu([=] { std::free(memory); }); });
  }

  void copy_bytes(Matrix<const std::byte> from, Matrix<std::byte> to) override {
    if (strikes(instance().transfers_to_failure)) throw Error(HYLA_ERROR_CUDA, "a copy was made to fail");
    enqueue_on_cpu([=] {
      for (Index j = 0; j < to.cols; j++) std::memcpy(&to(0, j), &from(0, j), to.rows);
    });
  }
  void store_if(const Int* condition, Int value, Int* to) override {
    enqueue_on_cpu([=] {
      if (condition == nullptr || *condition != 0) *to = value;
    });
  }

 private:
  void enqueue_on_cpu(std::function<void()> work) override {
    instance().scheduler.submit(lane_, {{}, std::move(work)});
  }

  Device& device_;
  std::shared_ptr<Scheduler::Lane> lane_ = std::make_shared<Scheduler::Lane>();
};

std::unique_ptr<Stream> HostDevice::open_copy_stream() { return std::make_unique<HostStream>(*this); }

}  // namespace

Device& host_device(int number) {
  auto& devices = made_once([] { return std::map<int, HostDevice>(); });
  const ProcessLock lock;
  return devices.try_emplace(number, number).first->second;
}

void shuffle_host_device(std::optional<std::uint64_t> seed) { instance().scheduler.shuffle(seed); }

std::int64_t fail_host_allocation(std::int64_t k) { return instance().allocations_to_failure.exchange(k); }

std::int64_t fail_host_transfer(std::int64_t k) { return instance().transfers_to_failure.exchange(k); }

}  // namespace hyla
