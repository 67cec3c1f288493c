// The choice of CUDA's context, on a mock of a driver with two GPUs.
#include "runtime/cuda/driver_context.hpp"

#include <gtest/gtest.h>

#include <array>
#include <vector>

#include "core/error.hpp"

struct CUctx_st {
  int gpu;
  unsigned long long id = 0;  // 0 while it does not exist
};

namespace hyla::cuda {
namespace {

struct Machine {
  std::array<CUctx_st, 2> primary{{{0}, {1}}};
  std::vector<CUcontext> stack;
  // An address is a place in this list, from 1, and so is its id.
  std::vector<std::pair<CUcontext, unsigned long long>> allocations;
  unsigned long long last_id = 0;
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_GLOBAL;
} machine;

constexpr Driver mock{
    .current_gpu =
        [](int* gpu) { return *gpu = machine.stack.empty() ? 0 : machine.stack.back()->gpu, cudaSuccess; },
    .describe_error = nullptr,
    .current_context =
        [](CUcontext* to) {
          return *to = machine.stack.empty() ? nullptr : machine.stack.back(), CUDA_SUCCESS;
        },
    .context_id =
        [](CUcontext of, unsigned long long* id) {
          return (*id = of->id) != 0 ? CUDA_SUCCESS : CUDA_ERROR_CONTEXT_IS_DESTROYED;
        },
    .push_context = [](CUcontext context) { return machine.stack.push_back(context), CUDA_SUCCESS; },
    .pop_context = [](CUcontext* /*popped*/) { return machine.stack.pop_back(), CUDA_SUCCESS; },
    .gpu_handle = [](CUdevice* handle, int gpu) { return *handle = gpu, CUDA_SUCCESS; },
    .retain_primary_context =
        [](CUcontext* to, CUdevice gpu) {
          *to = &machine.primary.at(gpu);
          if ((*to)->id == 0) (*to)->id = ++machine.last_id;
          return CUDA_SUCCESS;
        },
    .primary_context_state =
        [](CUdevice gpu, unsigned* /*flags*/, int* active) {
          return *active = machine.primary.at(gpu).id != 0 ? 1 : 0, CUDA_SUCCESS;
        },
    .exchange_capture_mode =
        [](CUstreamCaptureMode* mode) { return std::swap(*mode, machine.mode), CUDA_SUCCESS; },
    .allocate =
        [](CUdeviceptr* address, std::size_t /*bytes*/) {
          machine.allocations.emplace_back(machine.stack.back(), machine.stack.back()->id);
          *address = machine.allocations.size();
          return CUDA_SUCCESS;
        },
    .free = [](CUdeviceptr /*address*/) { return CUDA_SUCCESS; },
    .pointer_attributes =
        [](unsigned /*count*/, CUpointer_attribute* /*questions*/, void** answers, CUdeviceptr address) {
          const auto [context, id] = machine.allocations.at(address - 1);
          *static_cast<unsigned long long*>(*answers) = context->id == id ? address : 0;
          return CUDA_SUCCESS;
        },
    .trim_pool = nullptr,
    .encode_tensor_map = nullptr,
};

class MockDriver : public testing::Test {
  void SetUp() override { machine = {}; }
};

TEST_F(MockDriver, WorkOnTheSecondGpuStartsNothingOnTheFirst) {
  const DriverContext context(mock, DriverContext::primary(mock, 1));
  const int entered = context.enter();
  EXPECT_EQ(current_gpu(mock), 1);
  EXPECT_EQ(machine.mode, CU_STREAM_CAPTURE_MODE_RELAXED);
  context.leave(entered);
  EXPECT_TRUE(machine.stack.empty());
  EXPECT_EQ(machine.mode, CU_STREAM_CAPTURE_MODE_GLOBAL);
  EXPECT_EQ(machine.primary[0].id, 0);
}

TEST_F(MockDriver, AThreadWithoutAContextFollowsTheProgramToTheSecondGpu) {
  EXPECT_EQ(chosen_gpu(mock, 2), std::nullopt);
  DriverContext::primary(mock, 1);
  EXPECT_EQ(chosen_gpu(mock, 2), 1);
  DriverContext::primary(mock, 0);
  EXPECT_EQ(chosen_gpu(mock, 2), std::nullopt);
  machine.stack = {&machine.primary[1]};
  EXPECT_EQ(chosen_gpu(mock, 2), 1);
}

TEST_F(MockDriver, TheCallersContextIsPutBack) {
  CUctx_st callers{0, ++machine.last_id};
  machine.stack = {&callers};
  const DriverContext other(mock, DriverContext::primary(mock, 1));
  other.leave(other.enter());
  EXPECT_EQ(machine.stack, std::vector{&callers});
}

TEST_F(MockDriver, AContextThatWasResetIsDeadThoughItsHandleLivesOn) {
  const DriverContext before(mock, DriverContext::primary(mock, 0));
  machine.stack = {machine.primary.data()};
  machine.primary[0].id = 0;
  EXPECT_FALSE(DriverContext::current(mock).has_value());
  const DriverContext after(mock, DriverContext::primary(mock, 0));
  EXPECT_EQ(after.name().handle, before.name().handle);
  EXPECT_TRUE(after.is_alive());
  EXPECT_THROW(before.enter(), Error);
}

}  // namespace
}  // namespace hyla::cuda
