// Matrix products: BLAS's gemm, herk and hemm.
#pragma once

#include <initializer_list>

#include "runtime/buffer.hpp"

namespace hyla {

enum class Accuracy {
  // That of the precision's own arithmetic, or better.
  full,
  // About 22 bits, which is enough for factors that iterative refinement corrects. The factors' entries must
  // be under 256, and a Hermitian result may have both of its triangles written.
  for_refinement
};

// Which matrix of a product, if any, is Hermitian and stored as one triangle.
enum class Hermitian { none, result, left_factor };

// c = alpha a b + beta c. If beta is 0, c is not read. The depth is the inner dimension. Algorithms use the
// functions below.
template <Scalar T>
struct Product {
  T alpha;
  Factor<T> a;
  Factor<T> b;
  T beta;
  Matrix<T> c;
  Accuracy accuracy = Accuracy::full;
  Hermitian hermitian = Hermitian::none;
  Uplo uplo = Uplo::lower;  // of the Hermitian matrix
  // These come from the stream, and guide the choice of an engine, which is one of the GPU's ways to
  // multiply: see cuda/product.cpp.
  const Tuning* tuning = nullptr;
  std::span<std::byte> workspace = {};

  Index depth() const { return a.cols(); }
  Part part_of_c() const { return hermitian == Hermitian::result ? part_of(uplo) : Part::all; }

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

template <Scalar T>
void enqueue_product(Stream& stream, Product<T> product);

// gemm: c = alpha a b + beta c. If c is a View, the factors must be views of the same orientation.
template <class C, Scalar T = typename C::Entry>
void multiply(Stream& stream, typename C::Entry alpha, Factor<typename C::Entry> a,
              Factor<typename C::Entry> b, typename C::Entry beta, C c, Accuracy accuracy = Accuracy::full) {
  const View<T> result = as_view(c);
  HYLA_ASSERT(result.empty() || (a.orientation == result.orientation && b.orientation == result.orientation));
  // Transposing a product swaps its factors, and reversing changes nothing.
  if (result.transposed()) std::swap(a, b);
  enqueue_product<T>(stream, {alpha, a, b, beta, result.stored, accuracy});
}

// c -= a b
template <class C>
void subtract_product(Stream& stream, Factor<typename C::Entry> a, Factor<typename C::Entry> b, C c,
                      Accuracy accuracy = Accuracy::full) {
  multiply(stream, -1, a, b, 1, c, accuracy);
}

// herk: one triangle of c = alpha a a^H + beta c.
template <class C, Scalar T = typename C::Entry>
void multiply_by_adjoint(Stream& stream, Real<typename C::Entry> alpha, Factor<typename C::Entry> a,
                         Real<typename C::Entry> beta, Uplo uplo, C c, Accuracy accuracy = Accuracy::full) {
  const View<T> result = as_view(c);
  const bool adjoint_first = result.transposed() == (a.op == Op::none);
  enqueue_product<T>(stream, {alpha,
                              {a.matrix, adjoint_first ? Op::adjoint : Op::none},
                              {a.matrix, adjoint_first ? Op::none : Op::adjoint},
                              beta,
                              result.stored,
                              accuracy,
                              Hermitian::result,
                              result.orientation.stored(uplo)});
}

// hemm: c = alpha a b + beta c, where only one triangle of the Hermitian a is read.
template <Scalar T>
void multiply_hermitian(Stream& stream, std::type_identity_t<T> alpha, Uplo uplo, ConstMatrix<T> a,
                        ConstMatrix<T> b, std::type_identity_t<T> beta, Matrix<T> c) {
  enqueue_product<T>(stream, {alpha, {a}, {b}, beta, c, Accuracy::full, Hermitian::left_factor, uplo});
}

struct ProductSize {
  Index rows;
  Index cols;
  Index depth;
};

// Memory for the engines that need some, which a stream's products use while this lives. No product
// allocates: without enough of this, it runs on an engine that needs none.
template <Scalar T>
class ProductWorkspace {
 public:
  // For products up to any of these sizes on `user`, whose work must lie within that of `main`.
  ProductWorkspace(Stream& main, Stream& user, Accuracy accuracy, std::initializer_list<ProductSize> largest);
  ProductWorkspace(const ProductWorkspace&) = delete;
  ProductWorkspace& operator=(const ProductWorkspace&) = delete;
  ~ProductWorkspace() { user_.lend_to_products({}); }

 private:
  Stream& user_;
  Buffer<std::byte> memory_;
};

namespace cuda {

// The most that any engine wants for products up to this size.
template <Scalar T>
Index product_workspace_bytes(const Tuning& tuning, Accuracy accuracy, ProductSize largest);

}  // namespace cuda
}  // namespace hyla
