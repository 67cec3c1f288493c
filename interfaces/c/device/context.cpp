#include "c/device/context.hpp"

#include <pthread.h>

#include <map>
#include <system_error>

#include "c/backend.hpp"
#include "c/device/driver.hpp"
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

// A matrix of any type as one of bytes.
Operand<std::byte> byte_operand(Argument argument, const char* stride_name, const void* data, Int rows,
                                Int cols, std::size_t entry_bytes, Int stride) {
  constexpr std::size_t largest_entry = 1024;
  check_range({2, "rows"}, rows);
  check_range({3, "cols"}, cols);
  if (entry_bytes == 0 || entry_bytes > largest_entry) {
    reject({4, "entry_bytes"}, "is ", entry_bytes, ", but must be from 1 to ", largest_entry);
  }
  Operand<std::byte> operand;
  take_matrix(operand, argument, stride_name, HYLA_COL_MAJOR, static_cast<const std::byte*>(data), rows, cols,
              stride);
  operand.given.stored.rows *= Index(entry_bytes);
  operand.given.stored.stride *= Index(entry_bytes);
  return operand;
}

// Copies through the stream if the matrix is too small for threads to help; else leaves it to `staged`.
template <class Staged>
void copy_matrix(Executor& executor, Matrix<const std::byte> from, Matrix<std::byte> to, Staged staged) {
  const Index bytes = to.rows * to.cols;
  if (bytes <= executor.tuning().copy_tile_bytes) {
    executor.main().copy_now<std::byte>(from, to);
    return;
  }
  executor.main().finish();
  Transfer transfer(executor, bytes);
  transfer.await(staged(transfer));
}

}  // namespace

void* CallersAllocator::allocate(std::size_t bytes) {
  constexpr std::size_t alignment = 16;
  void* const memory = allocate_(bytes, handle_, user_);
  if (memory == nullptr)
    throw Error(HYLA_ERROR_OUT_OF_MEMORY, text("the context's allocator refused ", bytes, " bytes"));
  if (reinterpret_cast<std::uintptr_t>(memory) % alignment == 0) return memory;
  release(memory, bytes);
  throw Error(HYLA_ERROR_OUT_OF_MEMORY,
              text("the context's allocator gave memory that is not aligned to ", alignment, " bytes"));
}

void CallersAllocator::release(void* memory, std::size_t bytes) noexcept {
  // The host executor's order is unknown to the caller.
  if (stream_.gpu() == nullptr) ignoring_errors([&] { stream_.finish(); });
  release_(memory, bytes, handle_, user_);
}

int layout_of(hyla_context context) {
  return context != nullptr ? context->layout.load() : int{HYLA_COL_MAJOR};
}

ActiveContext::ActiveContext(Call& call, hyla_context context, Use use)
    : context_(context != nullptr ? *context : own_context(call.settings())),
      turn_(context_.turn),
      scope_(context_.executor.device()) {
  if (use == Use::routine && context_.own_executor) call_.emplace(context_.executor);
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
  return run_function(__func__, [&](Call& call) {
    check_present({1, "context"}, context);
    *context = nullptr;
    *context = new hyla_context_s(selected_device(call.settings()), stream);
  });
}

hyla_int hyla_context_destroy(hyla_context context) {
  delete context;
  return 0;
}

hyla_int hyla_context_set_stream(hyla_context context, CUstream_st* stream) {
  return run_function(__func__, [&](Call& call) {
    if (context == nullptr && stream != nullptr)
      reject({1, "context"},
             "is null, but the thread's own context stays on the default stream, since Fortran and CULA "
             "calls share it");
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.executor().main().move_to(stream);
    active.context().stream = stream;
  });
}

hyla_int hyla_context_set_layout(hyla_context context, int layout) {
  return run_function(__func__, [&](Call& /*call*/) {
    check_layout(layout, 2);
    if (context == nullptr && layout == HYLA_ROW_MAJOR)
      reject(
          {1, "context"},
          "is null, but the thread's own context stays column-major, since Fortran and CULA calls share it");
    if (context != nullptr) context->layout = layout;
  });
}

hyla_int hyla_context_set_allocator(hyla_context context, hyla_allocate_function allocate,
                                    hyla_release_function release, void* user) {
  return run_function(__func__, [&](Call& call) {
    if (allocate == nullptr && release != nullptr)
      reject({2, "allocate"}, "is a null pointer, but release is not");
    if (release == nullptr && allocate != nullptr)
      reject({3, "release"}, "is a null pointer, but allocate is not");
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    hyla_context_s& own = active.context();
    Stream& main = own.executor.main();
    main.use_allocator(allocate != nullptr ? &own.allocator.emplace(main, own.stream, allocate, release, user)
                                           : nullptr);
  });
}

hyla_int hyla_context_synchronize(hyla_context context) {
  return run_function(__func__, [&](Call& call) {
    ActiveContext(call, context, ActiveContext::Use::plumbing).executor().main().finish();
  });
}

hyla_int hyla_device_malloc(hyla_context context, void** pointer, size_t bytes) {
  return run_function(__func__, [&](Call& call) {
    check_present({2, "pointer"}, pointer);
    *pointer = nullptr;
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    if (bytes > 0) *pointer = active.executor().device().allocate_for_caller(bytes);
  });
}

hyla_int hyla_device_free(hyla_context context, void* pointer) {
  return run_function(__func__, [&](Call& call) {
    if (pointer == nullptr) return;
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.check_pointer({2, "pointer"}, pointer, 1);
    active.executor().main().finish();
    active.executor().device().free_for_caller(pointer);
  });
}

hyla_int hyla_device_set_matrix(hyla_context context, hyla_int rows, hyla_int cols, size_t entry_bytes,
                                const void* host, hyla_int ld_host, void* device, hyla_int ld_device) {
  return run_function(__func__, [&](Call& call) {
    const auto from = byte_operand({5, "host"}, "ld_host", host, rows, cols, entry_bytes, ld_host);
    const auto to = byte_operand({7, "device"}, "ld_device", device, rows, cols, entry_bytes, ld_device);
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.check_on_host(from);
    active.check_on_device(to);
    copy_matrix(active.executor(), from.given.stored, to.given.stored, [&](Transfer& transfer) {
      return transfer.upload<std::byte>(from.given, to.given.stored, false);
    });
  });
}

hyla_int hyla_device_get_matrix(hyla_context context, hyla_int rows, hyla_int cols, size_t entry_bytes,
                                const void* device, hyla_int ld_device, void* host, hyla_int ld_host) {
  return run_function(__func__, [&](Call& call) {
    const auto from = byte_operand({5, "device"}, "ld_device", device, rows, cols, entry_bytes, ld_device);
    const auto to = byte_operand({7, "host"}, "ld_host", host, rows, cols, entry_bytes, ld_host);
    const ActiveContext active(call, context, ActiveContext::Use::plumbing);
    active.check_on_device(from);
    active.check_on_host(to);
    copy_matrix(active.executor(), from.given.stored, to.given.stored, [&](Transfer& transfer) {
      return transfer.download<std::byte>(from.given.stored, to.given);
    });
  });
}
