// Joins a struct that the catalog generates with its hooks and a driver. Each C entry point is one call of
// these.
#pragma once

#include "c/device/driver.hpp"
#include "c/host/driver.hpp"
#include "lapack/batch/batch.hpp"

namespace hyla::routines {

// NOLINTNEXTLINE(bugprone-macro-repeated-side-effects): the first use is not evaluated
#define HYLA_HOOK_OR(hook, otherwise) \
  if constexpr (requires { hook; }) { \
    return hook;                      \
  } else {                            \
    return otherwise;                 \
  }

// These stand outside the class, whose members would hide the hooks of the same names.
namespace hooks {

template <class In>
void call_compute(In& in, Computation& on) {
  compute(in, on);
}
template <class In>
bool call_in_one_launch([[maybe_unused]] In& in, [[maybe_unused]] Computation& on) {
  if constexpr (requires { as_batch(in); }) {
    const auto problem = as_batch(in);
    if (problem && suits_one_launch(on.executor.tuning(), *problem))
      return run_as_lone_batch(on.executor, *problem, on.info());
  }
  return false;
}
template <class In>
bool call_is_extreme([[maybe_unused]] const In& in) {
  HYLA_HOOK_OR(is_extreme(in), false)
}
template <class In>
const char* call_why_lapack_is_better([[maybe_unused]] const In& in) {
  HYLA_HOOK_OR(why_lapack_is_better(in), nullptr)
}
template <class In>
Int call_on_executor([[maybe_unused]] In& in, HostCall& host, Staging& staging) {
  HYLA_HOOK_OR(on_executor(in, host, staging), host.run_staged(staging))
}
template <class In>
bool call_can_stream([[maybe_unused]] const In& in) {
  HYLA_HOOK_OR(can_stream(in) && !in.a.empty(),
               (requires(In & call, Staging & staging) { out_of_core(call, staging); } && !in.a.empty()))
}
template <class In>
Int call_out_of_core([[maybe_unused]] In& in, [[maybe_unused]] Staging& staging) {
  HYLA_HOOK_OR(out_of_core(in, staging), HYLA_ERROR_SYSTEM)
}
template <class In>
std::optional<Int> call_instead_of_lapack([[maybe_unused]] In& in, [[maybe_unused]] HostCall& host) {
  HYLA_HOOK_OR(instead_of_lapack(in, host), std::nullopt)
}
template <class In>
Int call_on_system(In& in, [[maybe_unused]] HostCall& host) {
  HYLA_HOOK_OR(on_system(in, host), in.lapacke(in))
}

}  // namespace hooks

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
    return weigh<typename decltype(in_.a.on_device)::Entry>(
        tuning, [&](const Tuning& each) { return in_.gains(in_, each); });
  }

  void compute(Computation& on) override { hooks::call_compute(in_, on); }
  bool in_one_launch(Computation& on) override { return hooks::call_in_one_launch(in_, on); }
  bool is_extreme() const override { return hooks::call_is_extreme(in_); }
  const char* why_lapack_is_better() const override { return hooks::call_why_lapack_is_better(in_); }
  Int on_executor(HostCall& host, Staging& staging) override {
    return hooks::call_on_executor(in_, host, staging);
  }
  bool can_stream() const override { return hooks::call_can_stream(in_); }
  Int out_of_core(Staging& staging) override { return hooks::call_out_of_core(in_, staging); }
  std::optional<Int> instead_of_lapack(HostCall& host) override {
    return hooks::call_instead_of_lapack(in_, host);
  }
  Int on_system(HostCall& host) override { return hooks::call_on_system(in_, host); }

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
