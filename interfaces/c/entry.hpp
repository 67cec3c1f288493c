// Joins a struct that the catalog generates with its hooks and a driver. Each C entry point is one call of
// these.
#pragma once

#include "c/device/driver.hpp"
#include "c/host/driver.hpp"
#include "lapack/batch/batch.hpp"

namespace hyla::routines {

// Returns what the hook does, if the routine has it.
#define HYLA_HOOK_OR(hook, otherwise) \
  if constexpr (requires { hook; }) { \
    return hook;                      \
  } else {                            \
    return otherwise;                 \
  }

template <class In>
class Bound final : public Routine {
 public:
  explicit Bound(In& in) : in_(in) {}

  std::vector<AnyOperand> operands() override {
    return std::apply([](auto&... each) { return std::vector<AnyOperand>{&each...}; }, in_.operands());
  }
  bool has_integers_to_prepare() override {
    return std::apply([](auto&... each) { return (needs_preparing(each) || ...); }, in_.operands());
  }
  bool has_input_elsewhere() override {
    return std::apply([](auto&... each) { return ((each.input_elsewhere != nullptr) || ...); },
                      in_.operands());
  }
  Gain gain(const Tuning& tuning) const override {
    return weigh<typename In::Entry>(tuning, [&](const Tuning& each) { return in_.gains(in_, each); });
  }

  void call_compute(Computation& on) override { compute(in_, on); }
  bool call_as_batch([[maybe_unused]] Computation& on) override {
    if constexpr (requires { as_batch(in_); }) {
      const auto problem = as_batch(in_);
      if (problem && suits_one_launch(on.executor.tuning(), *problem))
        return run_as_lone_batch(on.executor, *problem, on.info());
    }
    return false;
  }
  bool call_is_extreme() const override { HYLA_HOOK_OR(is_extreme(in_), false); }
  const char* call_why_lapack_is_better() const override { HYLA_HOOK_OR(why_lapack_is_better(in_), nullptr); }
  Int call_on_executor(HostCall& host, Staging& staging) override {
    HYLA_HOOK_OR(on_executor(in_, host, staging), host.run_staged(staging));
  }
  Int call_after_executor([[maybe_unused]] HostCall& host, Int info) override {
    HYLA_HOOK_OR(after_executor(in_, host, info), info);
  }
  bool call_can_stream() const override {
    if constexpr (requires(Staging & staging) { out_of_core(in_, staging); }) {
      if (in_.a.empty()) return false;
      HYLA_HOOK_OR(can_stream(in_), true);
    }
    return false;
  }
  Int call_out_of_core([[maybe_unused]] Staging& staging) override {
    HYLA_HOOK_OR(out_of_core(in_, staging), HYLA_ERROR_SYSTEM);
  }
  std::optional<Int> call_instead_of_lapack([[maybe_unused]] HostCall& host) override {
    HYLA_HOOK_OR(instead_of_lapack(in_, host), std::nullopt);
  }
  Int call_on_system([[maybe_unused]] HostCall& host) override {
    HYLA_HOOK_OR(on_system(in_, host), in_.lapacke(in_));
  }

 private:
  template <class T>
  static bool needs_preparing(const Operand<T>& /*operand*/) {
    return false;
  }
  static bool needs_preparing(const IntegerOperand& operand) { return operand.is_wide || operand.is_read; }

  In& in_;
};

template <class In>
hyla_int run_on_host(Call& call, In& in) {
  Bound routine(in);
  return HostCall(call, routine).run();
}

// `take` is one of the struct's static functions, which checks the arguments `given` and returns the struct.
template <auto take, class... Given>
[[gnu::noinline]] hyla_int enter_host(const CallFacts& facts, int layout, Given... given) {
  Call call(facts);
  return call.run([&] {
    auto in = take(check_layout(layout), given...);
    return run_on_host(call, in);
  });
}

template <auto take, class... Given>
[[gnu::noinline]] hyla_int enter_device(const CallFacts& facts, hyla_context context, DeviceInfo info,
                                        Given... given) {
  Call call(facts);
  return call.run([&] {
    auto in = take(layout_of(context), given...);
    Bound routine(in);
    return run_on_device(call, context, routine, info);
  });
}

}  // namespace hyla::routines
