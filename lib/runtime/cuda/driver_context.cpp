#include "runtime/cuda/driver_context.hpp"

#include "core/error.hpp"
#include "core/process/thread.hpp"

namespace hyla::cuda {
namespace {

// What enter() returns is the thread's capture mode, plus this if it pushed the context.
constexpr int pushed = 1 << 8;

bool has_primary_context(const Driver& driver, int gpu) {
  CUdevice handle = 0;
  unsigned flags = 0;
  int active = 0;
  return driver.gpu_handle(&handle, gpu) == CUDA_SUCCESS &&
         driver.primary_context_state(handle, &flags, &active) == CUDA_SUCCESS && active != 0;
}

bool find_current(const Driver& driver, DriverContext::Name& name) {
  return driver.current_context(&name.handle) == CUDA_SUCCESS && name.handle != nullptr &&
         driver.context_id(name.handle, &name.id) == CUDA_SUCCESS;
}

}  // namespace

std::optional<DriverContext::Name> DriverContext::current(const Driver& driver) {
  Name name{};
  if (!find_current(driver, name)) return std::nullopt;
  name.gpu = current_gpu(driver);
  return name;
}

DriverContext::Name DriverContext::primary(const Driver& driver, int gpu) {
  // A new context starts threads.
  const ThreadStartScope scope;
  Name name{.handle = nullptr, .id = 0, .gpu = gpu};
  CUdevice handle = 0;
  driver.check(driver.gpu_handle(&handle, gpu), "select the GPU");
  driver.check(driver.retain_primary_context(&name.handle, handle), "start on the GPU");
  driver.check(driver.context_id(name.handle, &name.id), "start on the GPU");
  return name;
}

DriverContext::DriverContext(const Driver& driver, Name name) : driver_(driver), name_(name) {
  const int entered = make_current(false);
  const CUresult status = driver_.allocate(&witness_, 1);
  leave(entered);
  driver_.check(status, "allocate device memory");
  witness_id_ = witness_id();
}

DriverContext::~DriverContext() {
  ignoring_errors([&] {
    const int entered = enter();
    driver_.free(witness_);
    leave(entered);
  });
}

// The id of the allocation at the witness's address, or 0 if there is none.
unsigned long long DriverContext::witness_id() const {
  unsigned long long id = 0;
  void* answer = &id;
  CUpointer_attribute question = CU_POINTER_ATTRIBUTE_BUFFER_ID;
  driver_.pointer_attributes(1, &question, &answer, witness_);
  return id;
}

bool DriverContext::is_alive() const { return witness_id() == witness_id_; }

int DriverContext::enter() const {
  if (!is_alive())
    throw Error(HYLA_ERROR_CUDA,
                "the CUDA context that it was made in has been destroyed, so make a new Hyla context");
  CUcontext current = nullptr;
  driver_.current_context(&current);
  return make_current(current == name_.handle);
}

// This does not use cudaSetDevice, since switching back with that would start a context on a GPU that the
// program never uses.
int DriverContext::make_current(bool already) const {
  if (!already) driver_.check(driver_.push_context(name_.handle), "select the GPU");
  // In any other mode, waiting for our own streams would invalidate a graph that the program is capturing.
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
  driver_.exchange_capture_mode(&mode);
  return int(mode) + (already ? 0 : pushed);
}

void DriverContext::leave(int entered) const noexcept {
  auto mode = CUstreamCaptureMode(entered % pushed);
  driver_.exchange_capture_mode(&mode);
  CUcontext ours = nullptr;
  if (entered >= pushed) driver_.pop_context(&ours);
}

int current_gpu(const Driver& driver) {
  int gpu = 0;
  if (driver.current_gpu(&gpu) == cudaSuccess) return gpu;
  // The thread's context was destroyed. The program's next cudaGetLastError must not find that.
  cudaGetLastError();
  return 0;
}

std::optional<int> chosen_gpu(const Driver& driver, int gpus) {
  if (const int gpu = current_gpu(driver); gpu != 0) return gpu;
  DriverContext::Name name{};
  if (gpus == 1 || find_current(driver, name) || has_primary_context(driver, 0)) return std::nullopt;
  for (int gpu = 1; gpu < gpus; gpu++) {
    if (has_primary_context(driver, gpu)) return gpu;
  }
  return std::nullopt;
}

}  // namespace hyla::cuda
