#include "device/context.hpp"

#include <pthread.h>

#include <map>
#include <system_error>

#include "common/backend.hpp"
#include "core/process/lock.hpp"
#include "hyla/context.h"
#include "transfer/transfer.hpp"

namespace hyla {
namespace {

// Not thread_local, which would end before the exit handlers and static destructors that may still call.
hyla_context_s& own_context(const Settings& settings) {
  using Contexts = std::map<Device*, hyla_context_s>;
  const pthread_key_t key = made_once([] {
    pthread_key_t created{};
    const int status = pthread_key_create(&created, [](void* own) { delete static_cast<Contexts*>(own); });
    if (status != 0)
      throw std::system_error(status, std::generic_category(), "cannot keep a context for each thread");
    return created;
  });
  Device& device = selected_device(settings);
  auto* contexts = static_cast<Contexts*>(pthread_getspecific(key));
  if (contexts == nullptr) pthread_setspecific(key, contexts = new Contexts);
  return contexts->try_emplace(&device, device, nullptr).first->second;
}

template <class Byte>
Operand<Byte> byte_operand(Argument argument, const char* stride_name, Byte* data, Int rows, Int cols,
                           std::size_t entry_bytes, Int stride) {
  constexpr std::size_t largest_entry = 1024;
  check_size({2, "rows"}, rows);
  check_size({3, "cols"}, cols);
  if (entry_bytes == 0 || entry_bytes > largest_entry) {
    reject({4, "entry_bytes"}, "is ", entry_bytes, ", but must be from 1 to ", largest_entry);
  }
  Operand<Byte> operand = matrix_operand(argument, stride_name, false, data, rows, cols, stride);
  operand.stored.rows *= Index(entry_bytes);
  operand.stored.stride *= Index(entry_bytes);
  return operand;
}

// Copies through the stream if the matrix is too small for threads to help; else leaves it to `staged`.
template <class Staged>
hyla_int copy_matrix(Executor& executor, Matrix<const std::byte> from, Matrix<std::byte> to, Staged staged) {
  const Index bytes = to.rows * to.cols;
  if (bytes <= executor.tuning().copy_tile_bytes) {
    executor.main().copy_now<std::byte>(from, to);
    return 0;
  }
  executor.main().finish();
  Transfer transfer(executor, bytes);
  transfer.await(staged(transfer));
  return 0;
}

}  // namespace

ActiveContext::ActiveContext(Call& call, hyla_context context, Use use)
    : context_(context != nullptr ? *context : own_context(call.settings())),
      turn_(context_.turn),
      scope_(context_.executor.device()) {
  if (use == Use::routine) call_.emplace(context_.executor);
  context_.executor.set_tuning(call.settings().tuning);
}

void ActiveContext::check_pointer(Argument argument, const void* pointer, std::size_t alignment) const {
  if (!executor().device().can_reach(pointer)) {
    throw Error(HYLA_ERROR_HOST_POINTER,
                text("argument ", argument.position, " (", argument.name,
                     ") does not point into the device memory of ", executor().device().name()));
  }
  if (reinterpret_cast<std::uintptr_t>(pointer) % alignment != 0) {
    reject(argument, "is not aligned to ", alignment, " bytes");
  }
}

}  // namespace hyla

using namespace hyla;

hyla_int hyla_context_create(hyla_context* context, CUstream_st* stream) {
  Call call(__func__);
  return call.run([&] {
    check_present({1, "context"}, context);
    *context = nullptr;
    *context = new hyla_context_s(selected_device(call.settings()), stream);
    return 0;
  });
}

hyla_int hyla_context_destroy(hyla_context context) {
  delete context;
  return 0;
}

hyla_int hyla_context_synchronize(hyla_context context) {
  Call call(__func__);
  return call.run([&] {
    ActiveContext(call, context, ActiveContext::Use::plumbing).executor().main().finish();
    return 0;
  });
}

hyla_int hyla_device_malloc(hyla_context context, void** pointer, size_t bytes) {
  Call call(__func__);
  return call.run([&] {
    check_present({2, "pointer"}, pointer);
    *pointer = nullptr;
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    if (bytes > 0) *pointer = active.executor().device().allocate_for_caller(bytes);
    return 0;
  });
}

hyla_int hyla_device_free(hyla_context context, void* pointer) {
  Call call(__func__);
  return call.run([&] {
    if (pointer == nullptr) return 0;
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.check_pointer({2, "pointer"}, pointer, 1);
    active.executor().main().finish();
    active.executor().device().free_for_caller(pointer);
    return 0;
  });
}

hyla_int hyla_device_set_matrix(hyla_context context, hyla_int rows, hyla_int cols, size_t entry_bytes,
                                const void* host, hyla_int ld_host, void* device, hyla_int ld_device) {
  Call call(__func__);
  return call.run([&] {
    const auto from = byte_operand({5, "host"}, "ld_host", static_cast<const std::byte*>(host), rows, cols,
                                   entry_bytes, ld_host);
    const auto to = byte_operand({7, "device"}, "ld_device", static_cast<std::byte*>(device), rows, cols,
                                 entry_bytes, ld_device);
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.check_on_host(from);
    active.check_on_device(to);
    return copy_matrix(active.executor(), from.stored, to.stored, [&](Transfer& transfer) {
      return transfer.upload<std::byte>(from, to.stored, false);
    });
  });
}

hyla_int hyla_device_get_matrix(hyla_context context, hyla_int rows, hyla_int cols, size_t entry_bytes,
                                const void* device, hyla_int ld_device, void* host, hyla_int ld_host) {
  Call call(__func__);
  return call.run([&] {
    const auto from = byte_operand({5, "device"}, "ld_device", static_cast<const std::byte*>(device), rows,
                                   cols, entry_bytes, ld_device);
    const auto to =
        byte_operand({7, "host"}, "ld_host", static_cast<std::byte*>(host), rows, cols, entry_bytes, ld_host);
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.check_on_device(from);
    active.check_on_host(to);
    return copy_matrix(active.executor(), from.stored, to.stored,
                       [&](Transfer& transfer) { return transfer.download<std::byte>(from.stored, to); });
  });
}
