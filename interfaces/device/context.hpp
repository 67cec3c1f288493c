#pragma once

#include <mutex>

#include "common/arguments.hpp"
#include "common/call.hpp"
#include "core/process/untrapped.hpp"
#include "runtime/executor.hpp"

struct hyla_context_s {
  hyla_context_s(hyla::Device& device, CUstream_st* stream) : executor(device, stream) {}

  std::mutex turn;
  hyla::Executor executor;
};

namespace hyla {

// A context, held for the length of one call, with its device current.
class ActiveContext {
 public:
  // Only a routine needs scratch memory, so that freeing and waiting work even when there is none to be had.
  enum class Use { routine, plumbing };

  ActiveContext(Call& call, hyla_context context, Use use = Use::routine);

  Executor& executor() const { return context_.executor; }

  // Throws unless the device can reach the pointer, and it is a multiple of `alignment`.
  void check_pointer(Argument argument, const void* pointer, std::size_t alignment) const;

  template <class... T>
  void check_on_device(const Operand<T>&... operands) const {
    const auto check = [&](const auto& each, std::size_t alignment) {
      if (!each.stored.empty()) check_pointer(each.argument, each.stored.data, alignment);
    };
    (check(operands, sizeof(T)), ...);
  }

  template <class T>
  void check_on_host(const Operand<T>& operand) const {
    if (!operand.stored.empty() && executor().device().hides_from_host(operand.stored.data)) {
      reject(operand.argument, "points into device memory, but must be host memory");
    }
  }

 private:
  Untrapped untrapped_;
  hyla_context_s& context_;
  std::lock_guard<std::mutex> turn_;
  DeviceScope scope_;
  std::optional<CallScope> call_;
};

}  // namespace hyla
