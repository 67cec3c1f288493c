#pragma once

#include "device/context.hpp"

namespace hyla {

// Runs work(executor, info in device memory), once the operands are known to be on the device. A null `info`
// gets a stand-in, which is waited for.
template <class Work, class... T>
hyla_int run_on_device(Call& call, hyla_context context, Argument info_argument, Int* info,
                       std::tuple<const Operand<T>&...> operands, Work work) {
  const ActiveContext active(call, context);
  Executor& executor = active.executor();
  call.route(executor.device().name(), "device interface");
  std::apply([&](const auto&... each) { active.check_on_device(each...); }, operands);
  if (info != nullptr) {
    active.check_pointer(info_argument, info, sizeof(Int));
    work(executor, info);
    call.only_queued();
    return 0;
  }
  const Buffer<Int> own_info(executor.main(), 1);
  work(executor, own_info.data());
  return executor.main().fetch(own_info.data());
}

// For a result that may go to host or device memory. Waits.
template <class R>
void deliver(Executor& executor, R value, R* to) {
  executor.main().copy_now(packed<const R>(&value, 1), packed(to, 1));
}

}  // namespace hyla
