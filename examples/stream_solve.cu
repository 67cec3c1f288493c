// A kernel builds a system, Hyla solves it and another kernel checks it, all on one stream. The host waits
// only at the end.
//
//   nvcc stream_solve.cu $(pkg-config --cflags --libs hyla)
#include <cuda_runtime.h>
#include <hyla/hyla.h>

#include <cstdio>
#include <cstdlib>

namespace {

constexpr int n = 4096;
constexpr int threads = 128;

struct Outcome {
  hyla_int info;
  int wrong_entries;
};

// A thread makes one row of a system whose solution is all ones.
__global__ void make_system(double* a, double* b) {
  const int i = int(blockIdx.x * blockDim.x + threadIdx.x);
  double sum = 0;
  for (int j = 0; j < n; j++) sum += a[i + j * n] = (i == (j + 1) % n ? 1 : 0) + 1.0 / (1 + i + j) / n;
  b[i] = sum;
}

__global__ void count_wrong_entries(const double* x, Outcome* outcome) {
  if (!(fabs(x[blockIdx.x * blockDim.x + threadIdx.x] - 1) < 1e-12)) atomicAdd(&outcome->wrong_entries, 1);
}

void check(bool succeeded, const char* message) {
  if (succeeded) return;
  std::fprintf(stderr, "%s\n", message);
  std::exit(EXIT_FAILURE);
}
void check(cudaError_t status) { check(status == cudaSuccess, cudaGetErrorString(status)); }
void check(hyla_int code) { check(code == 0, hyla_last_error()); }

}  // namespace

int main() {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  hyla_context context = nullptr;
  check(hyla_context_create(&context, stream));

  double* a = nullptr;
  double* b = nullptr;
  hyla_int* ipiv = nullptr;
  Outcome* outcome = nullptr;
  check(cudaMalloc(&a, sizeof(double) * n * n));
  check(cudaMalloc(&b, sizeof(double) * n));
  check(cudaMalloc(&ipiv, sizeof(hyla_int) * n));
  check(cudaMalloc(&outcome, sizeof(Outcome)));
  check(cudaMemsetAsync(outcome, 0, sizeof(Outcome), stream));

  make_system<<<n / threads, threads, 0, stream>>>(a, b);
  // With info in device memory, this only queues work.
  check(hyla_device_dgesv(context, n, 1, a, n, ipiv, b, n, &outcome->info));
  count_wrong_entries<<<n / threads, threads, 0, stream>>>(b, outcome);
  check(cudaGetLastError());

  Outcome result{};
  check(cudaMemcpyAsync(&result, outcome, sizeof result, cudaMemcpyDeviceToHost, stream));
  check(cudaStreamSynchronize(stream));
  std::printf("n = %d on %s: info = %d, %d wrong entries\n", n, hyla_last_route(), result.info,
              result.wrong_entries);

  check(hyla_context_destroy(context));
  for (void* memory : std::initializer_list<void*>{a, b, ipiv, outcome}) check(cudaFree(memory));
  check(cudaStreamDestroy(stream));
  return result.info == 0 && result.wrong_entries == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
