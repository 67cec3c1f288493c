// The solver on one GPU for each rank. All work, Hyla's too, is on one stream.
#include <cuda_runtime.h>
#include <hyla/hyla.h>

#include <memory>
#include <vector>

#include "solver.hpp"

namespace wavefront {
namespace {

constexpr int box_threads = 128;
// Few, so that a hyperplane spreads over all SMs.
constexpr int plane_threads = 64;

// A thread owns one cell.
template <class Work>
__global__ void __launch_bounds__(box_threads) box_kernel(Box box, Work work) {
  const int number = int(blockIdx.x * box_threads + threadIdx.x);
  if (number < box.count()) work(box.skewed_cell(number), number);
}

// A thread owns one cell, or none. The next launch may start once all blocks of this one have, so no block
// waits for one that is not resident.
template <class Work>
__global__ void __launch_bounds__(plane_threads) plane_kernel(Hyperplane plane, Work work) {
#if __CUDA_ARCH__ >= 900
  cudaTriggerProgrammaticLaunchCompletion();
#endif
  plane.visit(int(blockIdx.x * plane_threads + threadIdx.x), work);
}

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(std::string("CUDA: ") + cudaGetErrorString(status));
}

void check(hyla_int code) {
  if (code != 0) throw std::runtime_error(hyla_last_error());
}

struct Release {
  void operator()(double* data) const { cudaFree(data); }
  void operator()(cudaStream_t stream) const { cudaStreamDestroy(stream); }
  void operator()(cudaGraph_t graph) const { cudaGraphDestroy(graph); }
  void operator()(cudaGraphExec_t graph) const { cudaGraphExecDestroy(graph); }
  void operator()(hyla_context context) const { hyla_context_destroy(context); }
};

struct ReleaseOnHost {
  void operator()(double* data) const { cudaFreeHost(data); }
};

template <class Handle>
using Owner = std::unique_ptr<std::remove_pointer_t<Handle>, Release>;

class Gpu {
 public:
  static constexpr const char* name = "gpu";
  static constexpr int lanes = 32;
  static constexpr int pipeline_depth = 32;
  using Field = wavefront::Field<lanes>;
  using Array = Owner<double*>;
  using HostArray = std::unique_ptr<double, ReleaseOnHost>;

  Gpu(const Options& options, const Ranks& ranks)
      : use_graphs_(!options.no_graphs), graphs_(2 * options.problem.points) {
    int devices = 0;
    const cudaError_t status = cudaGetDeviceCount(&devices);
    if (status != cudaSuccess)
      throw std::runtime_error(std::string("no GPU (") + cudaGetErrorString(status) +
                               "); wavefront_cpu needs none");
    const int device = ranks.rank_on_node() % devices;
    check(cudaSetDevice(device));
    check(hyla_set_backend(HYLA_BACKEND_CUDA));
    check(hyla_set_device(device));

    cudaStream_t stream = nullptr;
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    stream_.reset(stream);
    hyla_context context = nullptr;
    check(hyla_context_create(&context, stream));
    context_.reset(context);

    // The kernel's version decides, not the card's: Hopper also runs older code, which does not wait.
    cudaFuncAttributes kernel{};
    check(cudaFuncGetAttributes(&kernel, plane_kernel<Substitution<Field, lower>>));
    const bool graphs_can_overlap = CUDART_VERSION >= 12030;
    overlap_ = !options.no_overlap && kernel.ptxVersion >= 90 && (graphs_can_overlap || !use_graphs_);
  }

  static bool by_hyperplanes() { return true; }

  Array allocate(int doubles) {
    double* data = nullptr;
    check(cudaMalloc(&data, sizeof(double) * doubles));
    Array array(data);
    check(cudaMemsetAsync(data, 0, sizeof(double) * doubles, stream_.get()));
    return array;
  }

  // Kernels read and write it in place.
  static HostArray allocate_on_host(int doubles) {
    double* data = nullptr;
    check(cudaMallocHost(&data, sizeof(double) * doubles));
    return HostArray(data);
  }

  void wait() { check(cudaStreamSynchronize(stream_.get())); }

  template <class Work>
  void for_each(const Box& box, const Work& work) {
    box_kernel<<<(box.count() + box_threads - 1) / box_threads, box_threads, 0, stream_.get()>>>(box, work);
    check(cudaGetLastError());
  }

  // A block's launches are recorded at its first sweep, so `work` must be the same each time.
  template <Side from, class Work>
  void sweep(const Box& block, const Work& work) {
    if (!use_graphs_) return launch_hyperplanes(block, from, work);
    Graph& graph = graphs_.at(2 * block.first[2] + (from == upper));
    if (!graph) {
      check(cudaStreamBeginCapture(stream_.get(), cudaStreamCaptureModeThreadLocal));
      launch_hyperplanes(block, from, work);
      graph = end_capture();
    }
    check(cudaGraphLaunch(graph.get(), stream_.get()));
  }

  double norm(int rows, int columns, const double* a, int lda) {
    return hyla_device_dlange(context_.get(), 'F', rows, columns, a, lda);
  }

 private:
  using Graph = Owner<cudaGraphExec_t>;

  template <class Work>
  void launch_hyperplanes(const Box& block, Side from, const Work& work) {
    cudaLaunchAttribute early{};
    early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    early.val.programmaticStreamSerializationAllowed = 1;
    for (int step = 0; step < block.hyperplanes(); step++) {
      const Hyperplane plane(block, from, step);
      cudaLaunchConfig_t launch{};
      launch.gridDim = dim3((plane.candidates() + plane_threads - 1) / plane_threads);
      launch.blockDim = dim3(plane_threads);
      launch.stream = stream_.get();
      launch.attrs = &early;
      // The first waits as usual. So u and a cell's own right side are final before any of them starts.
      launch.numAttrs = overlap_ && step > 0 ? 1 : 0;
      check(cudaLaunchKernelEx(&launch, plane_kernel<Work>, plane, work));
    }
  }

  Graph end_capture() {
    cudaGraph_t captured = nullptr;
    check(cudaStreamEndCapture(stream_.get(), &captured));
    const Owner<cudaGraph_t> owner(captured);
    cudaGraphExec_t graph = nullptr;
    check(cudaGraphInstantiateWithFlags(&graph, captured, 0));
    return Graph(graph);
  }

  bool use_graphs_;
  bool overlap_ = false;
  Owner<cudaStream_t> stream_;
  Owner<hyla_context> context_;
  std::vector<Graph> graphs_;  // by a block's first layer, and the side
};

}  // namespace

Outcome run(const Options& options, const Ranks& ranks) { return Solver<Gpu>(options, ranks).run(); }

}  // namespace wavefront
