// A checked call of any routine, as the host and device drivers see it.
#pragma once

#include <optional>
#include <vector>

#include "c/arguments.hpp"
#include "c/call.hpp"
#include "catalog/gains.hpp"
#include "runtime/executor.hpp"

namespace hyla {

class HostCall;
class Overlap;

// What a routine's `compute` works with.
class Computation {
 public:
  // `device_info` is in device memory. If it is null, `info` allocates one.
  Computation(Call& call, Executor& executor, Int* device_info = nullptr)
      : call(call), executor(executor), stream(executor.main()), info_(device_info) {}

  // Where the algorithm writes LAPACK's info, in device memory. Ask for it before anything is written.
  Int* info();
  // For an info that the host knows. If a routine calls neither function, its info is 0.
  void set_info(Int info) { known_info_ = info; }

  // Stores a scalar result, whose place may be in host or device memory. The first waits for the stream.
  template <class R>
  void deliver(R value, R* to) {
    stream.device().hides_from_host(to) ? stream.copy_now(packed<const R>(&value, 1), packed(to, 1))
                                        : (stream.finish(), void(*to = value));
  }
  void deliver(Int value, const IntegerOperand& to);
  // The same for a value in device memory. It waits only if the place is in host memory.
  void deliver_from_device(const Int* value, const IntegerOperand& to);
  // For a routine that is documented to wait. Waits now, and has the driver wait for its own last copies too.
  void wait() {
    stream.finish();
    has_waited = true;
  }

  // For the host driver and the device driver, after compute.
  Int await_info();
  void put_info_on_device();

  Call& call;
  Executor& executor;
  Stream& stream;
  // That of the overlapped operand of a host call, or else null.
  Overlap* overlap = nullptr;
  // Whether the host driver runs it, which then calls after_executor.
  bool is_staged = false;
  // A call for host memory waits in the end anyway.
  bool may_wait = false;
  bool has_waited = false;

 private:
  Int* info_;
  std::optional<Buffer<Int>> own_info_;
  bool info_is_on_device_ = false;
  Int known_info_ = 0;
};

// Each function call_x runs the routine's hook x, which is a free function that takes the routine's struct
// first. Only compute is required.
class Routine {
 public:
  virtual ~Routine() = default;

  virtual std::vector<AnyOperand> operands() = 0;
  // Whether a call on host memory is large enough to gain from a GPU.
  virtual Gain gain(const Tuning& tuning) const = 0;
  // These spare a small call the list of operands. The first: whether it has pivots to check, or wide
  // integers.
  virtual bool has_integers_to_prepare() = 0;
  virtual bool has_input_elsewhere() = 0;

  // Queues the algorithm on the operands' `on_device`.
  virtual void call_compute(Computation& on) = 0;
  // Device interface: solves a tiny problem as a batch of one, and returns whether it did. The hook
  // returns that BatchProblem or none.
  virtual bool call_as_batch(Computation& on) = 0;

  // The rest is for the host interface.
  // Whether the data is so close to underflow or overflow that the system's LAPACK would fail on it.
  virtual bool call_is_extreme() const = 0;
  // Null unless LAPACK's own method is the more accurate on this input.
  virtual const char* call_why_lapack_is_better() const = 0;
  // Takes the place of HostCall::run_staged, which it may call.
  virtual Int call_on_executor(HostCall& host, Staging& staging) = 0;
  // Goes on from the results that an executor has left in the caller's arrays, with nothing held on a device.
  virtual Int call_after_executor(HostCall& host, Int info) = 0;
  // The way to go on if the device has too little memory. Without a can_stream hook, any call that has it
  // can.
  virtual bool call_can_stream() const = 0;
  virtual Int call_out_of_core(Staging& staging) = 0;
  // The result for an input that no LAPACK may be given.
  virtual std::optional<Int> call_instead_of_lapack(HostCall& host) = 0;
  // Takes the place of the plain call of the system's LAPACKE.
  virtual Int call_on_system(HostCall& host) = 0;
};

}  // namespace hyla
