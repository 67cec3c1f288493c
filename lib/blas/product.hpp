// Matrix products: BLAS's gemm, herk, her2k and hemm, and their complex symmetric twins.
#pragma once

#include <initializer_list>
#include <limits>

#include "runtime/buffer.hpp"

namespace hyla {

enum class Accuracy {
  // That of the precision's own arithmetic, or better.
  full,
  // About 22 bits, which is enough for factors that iterative refinement corrects. The factors' entries must
  // be under 256, and a Hermitian result may have both of its triangles written.
  for_refinement
};

// How a product sums over its depth.
struct Summation {
  Accuracy accuracy = Accuracy::full;
  // A deeper product goes in slices, which are summed apart. That bounds the error where all terms round the
  // same way. It is a multiple of 32.
  Index longest_sum = std::numeric_limits<Int>::max();
  // Whether a factor is known to have so many zeros that emulation's guard would refuse it.
  bool is_sparse = false;

  Summation(Accuracy accuracy = Accuracy::full) : accuracy(accuracy) {}
  explicit Summation(Index longest_sum) : longest_sum(longest_sum) {}
};

// Which matrix of a product, if any, is Hermitian or symmetric, and stored as one triangle. A doubled result
// gets both alpha a b and its mirror image, as in her2k.
enum class Hermitian { none, result, doubled_result, left_factor, right_factor };

// c = alpha a b + beta c. If beta is 0, c is not read. The depth is the inner dimension. Algorithms use the
// functions below.
template <Scalar T>
struct Product {
  T alpha;
  Factor<T> a;
  Factor<T> b;
  T beta;
  Matrix<T> c;
  Summation summation = {};
  Hermitian hermitian = Hermitian::none;
  Uplo uplo = Uplo::lower;  // of the Hermitian matrix
  Symmetry symmetry = Symmetry::hermitian;
  // These come from the stream, and guide the choice of an engine, which is one of the GPU's ways to
  // multiply: see cuda/product.cpp.
  const Tuning* tuning = nullptr;
  std::span<std::byte> workspace = {};

  Index depth() const { return a.cols(); }
  bool fills_one_triangle() const {
    return hermitian == Hermitian::result || hermitian == Hermitian::doubled_result;
  }
  bool has_hermitian_factor() const { return hermitian != Hermitian::none && !fills_one_triangle(); }
  bool has_real_diagonal() const { return fills_one_triangle() && symmetry == Symmetry::hermitian; }
  Part part_of_c() const { return fills_one_triangle() ? part_of(uplo) : Part::all; }
  // Whether it is herk or syrk.
  bool is_gram() const {
    return hermitian == Hermitian::result && a.matrix.data == b.matrix.data &&
           a.matrix.stride == b.matrix.stride;
  }

  Index least_slices() const { return divide_up(depth(), summation.longest_sum); }
  // Visits a product for each slice of at most this depth, which adds to those before it.
  template <class Visit>
  void for_each_slice(Index longest, Visit visit) const {
    if (depth() <= longest) return visit(*this);
    HYLA_ASSERT(!has_hermitian_factor());
    Product slice = *this;
    for_each_piece({0, depth()}, longest, [&](Range terms) {
      slice.a = a.block({0, c.rows}, terms);
      slice.b = b.block(terms, {0, c.cols});
      visit(slice);
      slice.beta = 1;
    });
  }
  // The summation's slices, for an engine that cannot slice.
  template <class Visit>
  void for_each_slice(Visit visit) const {
    for_each_slice(summation.longest_sum, visit);
  }

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

template <Scalar T>
void enqueue_product(Stream& stream, Product<T> product);

// gemm: c = alpha a b + beta c. If c is a View, the factors must be views of the same orientation.
template <class C, Scalar T = typename C::Entry>
void multiply(Stream& stream, typename C::Entry alpha, Factor<typename C::Entry> a,
              Factor<typename C::Entry> b, typename C::Entry beta, C c, Summation summation = {}) {
  const View<T> result = as_view(c);
  HYLA_ASSERT(result.empty() || (a.orientation == result.orientation && b.orientation == result.orientation));
  // Transposing a product swaps its factors, and reversing changes nothing.
  if (result.transposed()) std::swap(a, b);
  enqueue_product<T>(stream, {alpha, a, b, beta, result.stored, summation});
}

// c -= a b
template <class C>
void subtract_product(Stream& stream, Factor<typename C::Entry> a, Factor<typename C::Entry> b, C c,
                      Accuracy accuracy = Accuracy::full) {
  multiply(stream, -1, a, b, 1, c, accuracy);
}

// One triangle of a Hermitian or symmetric matrix.
template <class T>
struct Mirrored {
  View<T> view;
  Uplo uplo = Uplo::lower;  // as seen in the view
  Symmetry symmetry = Symmetry::hermitian;

  Uplo stored_uplo() const { return view.orientation.stored(uplo); }
};

// One triangle of c = alpha a b^H + beta c, or with b^T if c is symmetric. a and b have the same op, and the
// weights of a Hermitian c are real. `kind` is Hermitian::result if a b^H is known to have c's symmetry, as
// in herk. With doubled_result, as in her2k, alpha may be complex.
template <Scalar T>
void multiply_into_triangle(Stream& stream, Hermitian kind, std::type_identity_t<T> alpha,
                            Factor<std::type_identity_t<T>> a, Factor<std::type_identity_t<T>> b,
                            std::type_identity_t<T> beta, Mirrored<T> c, Summation summation = {}) {
  const bool mirror_first = c.view.transposed() == (a.op == Op::none);
  if (c.view.transposed()) std::swap(a, b);
  a.op = mirror_first ? mirror_of(c.symmetry) : Op::none;
  b.op = mirror_first ? Op::none : mirror_of(c.symmetry);
  enqueue_product<T>(stream,
                     {alpha, a, b, beta, c.view.stored, summation, kind, c.stored_uplo(), c.symmetry});
}

// herk: one triangle of c = alpha a a^H + beta c.
template <class C, Scalar T = typename C::Entry>
void multiply_by_adjoint(Stream& stream, Real<typename C::Entry> alpha, Factor<typename C::Entry> a,
                         Real<typename C::Entry> beta, Uplo uplo, C c, Summation summation = {}) {
  multiply_into_triangle<T>(stream, Hermitian::result, alpha, a, a, beta, {as_view(c), uplo}, summation);
}

// hemm or symm: c = alpha a b + beta c on the left, or alpha b a + beta c on the right. The views have one
// orientation.
template <Scalar T>
void multiply_mirrored(Stream& stream, Side side, std::type_identity_t<T> alpha,
                       Mirrored<const std::type_identity_t<T>> a, ConstView<T> b,
                       std::type_identity_t<T> beta, View<T> c) {
  const bool left = (side == Side::left) != c.transposed();
  const Factor<T> square{a.view.stored};
  const Factor<T> other{b.stored};
  enqueue_product<T>(stream,
                     {alpha, left ? square : other, left ? other : square, beta, c.stored, Accuracy::full,
                      left ? Hermitian::left_factor : Hermitian::right_factor, a.stored_uplo(), a.symmetry});
}

// The same for a Hermitian a on the left.
template <Scalar T>
void multiply_hermitian(Stream& stream, std::type_identity_t<T> alpha, Uplo uplo, ConstMatrix<T> a,
                        ConstMatrix<T> b, std::type_identity_t<T> beta, Matrix<T> c) {
  multiply_mirrored<T>(stream, Side::left, alpha, {{a}, uplo}, {b}, beta, {c});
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
