// Level-3 BLAS on the device, against the system's.
#include "testing/support/blas.hpp"

namespace hyla::test {
namespace {

HYLA_TYPED_SUITE(Level3);

template <Scalar T>
Int on_device(hyla_context context, const BlasCall& x) {
  const T alpha = scalar_from<T>(x.alpha);
  const T beta = scalar_from<T>(x.beta);
  const auto* const a = static_cast<const T*>(x.a);
  const auto* const b = static_cast<const T*>(x.b);
  const auto call = [&](auto function, auto... arguments) {
    return function(context, arguments..., static_cast<T*>(x.c), x.ldc);
  };
  switch (x.routine) {
    case BlasRoutine::gemm:
      return call(HYLA_ROUTINE(T, hyla_device_, gemm), x.transa, x.transb, x.m, x.n, x.k, alpha, a, x.lda, b,
                  x.ldb, beta);
    case BlasRoutine::trsm:
    case BlasRoutine::trmm:
      return call(x.routine == BlasRoutine::trsm ? HYLA_ROUTINE(T, hyla_device_, trsm)
                                                 : HYLA_ROUTINE(T, hyla_device_, trmm),
                  x.side, x.uplo, x.transa, x.diag, x.m, x.n, alpha, a, x.lda);
    case BlasRoutine::symm:
    case BlasRoutine::hemm:
      return call(
          is_hermitian(x.routine) ? HYLA_H_ROUTINE(T, hyla_device_, mm) : HYLA_ROUTINE(T, hyla_device_, symm),
          x.side, x.uplo, x.m, x.n, alpha, a, x.lda, b, x.ldb, beta);
    case BlasRoutine::syrk:
      return call(HYLA_ROUTINE(T, hyla_device_, syrk), x.uplo, x.transa, x.n, x.k, alpha, a, x.lda, beta);
    case BlasRoutine::herk:
      return call(HYLA_H_ROUTINE(T, hyla_device_, rk), x.uplo, x.transa, x.n, x.k, std::real(alpha), a, x.lda,
                  std::real(beta));
    case BlasRoutine::syr2k:
      return call(HYLA_ROUTINE(T, hyla_device_, syr2k), x.uplo, x.transa, x.n, x.k, alpha, a, x.lda, b, x.ldb,
                  beta);
    case BlasRoutine::her2k:
      break;
  }
  return call(HYLA_H_ROUTINE(T, hyla_device_, r2k), x.uplo, x.transa, x.n, x.k, alpha, a, x.lda, b, x.ldb,
              std::real(beta));
}

// The operands lie in the corners of squares, so that one leading dimension serves every form and both
// layouts.
template <Scalar T>
void expect_systems_result(int layout, BlasCall form) {
  const Index order = form.lda;
  const bool overwrites = form.beta == 0.0 && form.form() != BlasForm::trsm;
  Dense<T> a = random_matrix<T>(order, order, 1);
  for (Index i = 0; i < order; i++) a(i, i) += Real<T>(order);
  // A unit triangle must be well conditioned too.
  if (form.diag == 'U') a = scaled(a, -std::ilogb(order));
  const Dense<T> b = random_matrix<T>(order, order, 2);
  Dense<T> c = random_matrix<T>(order, order, 3);
  Dense<T> expected = c;
  form.a = a.data();
  form.b = b.data();
  form.c = expected.data();
  system_blas<T>(nullptr, form);

  if (overwrites) c(0, 0) = Real<T>(NAN);
  if (form.alpha == 0.0) a(0, 0) = Real<T>(NAN);
  const char stored = layout == HYLA_ROW_MAJOR ? 'T' : 'N';
  const DeviceCopy<T> resident_a(operated(stored, a));
  const DeviceCopy<T> resident_b(operated(stored, b));
  const DeviceCopy<T> resident_c(operated(stored, c));
  form.a = resident_a.data();
  form.b = resident_b.data();
  form.c = resident_c.data();
  hyla_context context = nullptr;
  checked(hyla_context_create(&context, nullptr));
  checked(hyla_context_set_layout(context, layout));
  EXPECT_EQ(on_device<T>(context, form), 0) << hyla_last_error();
  checked(hyla_context_synchronize(context));
  hyla_context_destroy(context);
  resident_c.get(c);
  EXPECT_LT(distance(operated(stored, c), expected, std::max<Index>(1, form.k)), residual_threshold);
  if (is_hermitian(form.routine) && form.fills_one_triangle() && form.alpha != 0.0 && form.k > 0) {
    EXPECT_EQ(std::imag(c(1, 1)), 0);
  }
}

template <Scalar T>
void expect_every_form(Index order, std::array<Index, 3> sizes, std::complex<double> alpha,
                       std::complex<double> beta) {
  if (hyla_get_backend() == HYLA_BACKEND_LAPACK) GTEST_SKIP();
  int count = 0;
  for (BlasCall form : blas_forms<T>(order)) {
    form.m = form.fills_one_triangle() ? sizes[1] : sizes[0];
    form.n = sizes[1];
    form.k = form.has_side() ? (form.side == 'L' ? form.m : form.n) : sizes[2];
    form.diag = count++ % 3 == 0 && form.form() == BlasForm::trsm ? 'U' : 'N';
    form.alpha = alpha;
    form.beta = beta;
    for (const int layout : {HYLA_COL_MAJOR, HYLA_ROW_MAJOR}) {
      SCOPED_TRACE(text(name_of(form), ", layout ", layout));
      expect_systems_result<T>(layout, form);
    }
  }
}

TYPED_TEST(Level3, EveryFormGivesTheSystemsResult) {
  expect_every_form<TypeParam>(31, {29, 23, 17}, {0.7, -0.4}, {1.3, 0.2});
}

// These sizes and weights reach the tensor cores' kernel.
TYPED_TEST(Level3, AlignedProductsWithARealAlphaDoToo) {
  const Undo tuned = with_tuning("product_from=0,triangular_product_block=32");
  expect_every_form<TypeParam>(72, {70, 67, 40}, -0.7, 1);
  expect_every_form<TypeParam>(72, {70, 67, 40}, 1.5, 0);
}

TYPED_TEST(Level3, WithoutAProductOnlyBetaActs) {
  expect_every_form<TypeParam>(9, {7, 8, 5}, 0, 0.5);
  expect_every_form<TypeParam>(9, {7, 8, 0}, 2, 0);
}

}  // namespace
}  // namespace hyla::test
