#include "lapack/batch/batch.hpp"

#include "common/batch_arguments.hpp"
#include "device/context.hpp"
#include "hyla/device.h"

namespace hyla {
namespace {

template <Scalar T, class Read>
hyla_int serve_batch(hyla_context context, const char* name, BatchRoutine routine,
                     std::initializer_list<NamedSize> sizes, Index count, Read read) {
  Call call("hyla_device_", precision_letter<T>, name, sizes);
  return call.run([&] {
    BatchArguments<T> in(false, routine, count);
    read(in);
    const ActiveContext active(call, context);
    call.route(active.executor().device().name(), "device interface");
    active.check_on_device(in.a, in.ipiv, in.b, in.tau, in.info);
    run_batch(active.executor(), in.problem);
    call.only_queued();
    return 0;
  });
}

}  // namespace
}  // namespace hyla

#define ENTRY_POINTS(p, T) HYLA_BATCH_ENTRIES(hyla_device_, p, T, hyla_context)
HYLA_FOR_EACH_PRECISION(ENTRY_POINTS)
