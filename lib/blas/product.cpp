#include "blas/product.hpp"

#include "blas/emulation/emulation.hpp"

namespace hyla {
namespace {

template <Scalar T>
Index workspace_bytes(Stream& stream, Accuracy accuracy, std::initializer_list<ProductSize> sizes) {
  Index bytes = 0;
  if constexpr (have_cuda) {
    if (stream.gpu() == nullptr) return 0;
    for (const ProductSize& size : sizes)
      bytes = std::max(bytes, cuda::product_workspace_bytes<T>(stream.tuning(), accuracy, size));
  }
  return bytes;
}

}  // namespace

template <Scalar T>
void enqueue_product(Stream& stream, Product<T> product) {
  if (product.c.empty() || (product.depth() == 0 && product.beta == T{1})) return;
  HYLA_ASSERT(product.a.rows() == product.c.rows && product.b.cols() == product.c.cols);
  HYLA_ASSERT(product.a.cols() == product.b.rows());
  product.tuning = &stream.tuning();
  product.workspace = stream.product_workspace();
  if (!try_to_emulate(stream, product)) stream.enqueue(product);
}

template <Scalar T>
ProductWorkspace<T>::ProductWorkspace(Stream& main, Stream& user, Accuracy accuracy,
                                      std::initializer_list<ProductSize> largest)
    : user_(user), memory_(main, workspace_bytes<T>(user, accuracy, largest)) {
  user.lend_to_products({memory_.data(), std::size_t(memory_.view().rows)});
}

#define INSTANTIATE(letter, T)                        \
  template void enqueue_product(Stream&, Product<T>); \
  template class ProductWorkspace<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
