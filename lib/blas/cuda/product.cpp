// Chooses the engine for a product on the GPU. An engine is a struct with three functions:
//
//   workspace_bytes(tuning, accuracy, size)   the most memory that it wants for products up to that size
//   takes(gpu, product)                       whether it can run the product, faster than the later engines
//   run(gpu, product)                         launches the product
#include "blas/cuda/cublas_engine.hpp"
#include "blas/cuda/split_engine.hpp"
#include "blas/cuda/tensor_engine.hpp"

namespace hyla {
namespace {

template <class... Engine>
struct FirstOf {
  template <Scalar T>
  static void run(const Gpu& gpu, const Product<T>& product) {
    const bool ran = ((Engine::takes(gpu, product) && (Engine::run(gpu, product), true)) || ...);
    HYLA_ASSERT(ran);
  }
  static Index workspace_bytes(const Tuning& tuning, Accuracy accuracy, ProductSize size) {
    return std::max({Engine::workspace_bytes(tuning, accuracy, size)...});
  }
};

template <Scalar T>
using Engines =
    std::conditional_t<std::same_as<Real<T>, float>,
                       FirstOf<cuda::SplitEngine<T>, cuda::TensorEngine<T>, cuda::CublasEngine<T>>,
                       FirstOf<cuda::TensorEngine<T>, cuda::CublasEngine<T>>>;

}  // namespace

template <Scalar T>
void Product<T>::on_gpu(const Gpu& gpu) const {
  Engines<T>::run(gpu, *this);
}
HYLA_INSTANTIATE_ON_GPU(Product);

template <Scalar T>
void MultiplyByTriangle<T>::on_gpu(const Gpu& gpu) const {
  cuda::CublasEngine<T>::run(gpu, *this);
}
HYLA_INSTANTIATE_ON_GPU(MultiplyByTriangle);

template <Scalar T>
Index cuda::product_workspace_bytes(const Tuning& tuning, Accuracy accuracy, ProductSize largest) {
  return Engines<T>::workspace_bytes(tuning, accuracy, largest);
}

#define INSTANTIATE(letter, T) \
  template Index cuda::product_workspace_bytes<T>(const Tuning&, Accuracy, ProductSize);
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
