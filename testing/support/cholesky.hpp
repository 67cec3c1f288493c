// The routines that take one triangle, through any interface. The other triangle holds NaN, and must keep it.
#pragma once

#include "testing/support/checks.hpp"

namespace hyla::test {

template <Scalar T>
class PlacedTriangle : public Placed<T> {
 public:
  PlacedTriangle(Way way, Shape shape, const Dense<T>& a)
      : Placed<T>(way,
                  Dense<T>::from(a.rows(), a.cols(),
                                 [&](Index i, Index j) { return shape.stores(i, j) ? a(i, j) : T(NAN); })),
        shape_(shape) {}

  Dense<T> triangle() {
    const Dense<T> a = this->read();
    Index touched = 0;
    for (Index j = 0; j < a.cols(); j++) {
      for (Index i = 0; i < a.rows(); i++)
        touched += !shape_.stores(i, j) && !std::isnan(std::real(a(i, j))) ? 1 : 0;
    }
    EXPECT_EQ(touched, 0) << "entries of the other triangle were written";
    return triangle_of(shape_, a);
  }

 private:
  Shape shape_;
};

template <Scalar T>
struct TriangleResult {
  Dense<T> a;
  Dense<T> x;
  Int info;
};

// Calls call(a, lda, b, ldb).
template <Scalar T, class Call>
TriangleResult<T> on_triangle(Way way, Shape shape, const Dense<T>& matrix, const Dense<T>& rhs, Call call) {
  PlacedTriangle<T> a(way, shape, matrix);
  Placed<T> b(way, rhs);
  const Int info = call(a.data(), a.stride(), b.data(), b.stride());
  return {a.triangle(), b.read(), info};
}

template <Scalar T>
TriangleResult<T> potrf(Way way, char uplo, const Dense<T>& matrix) {
  return on_triangle(way, {uplo}, matrix, Dense<T>(), [&](T* a, Int lda, T*, Int) {
    return HYLA_CALL(T, way, potrf, uplo, matrix.rows(), a, lda);
  });
}

template <Scalar T>
TriangleResult<T> posv(Way way, char uplo, const Dense<T>& matrix, const Dense<T>& rhs) {
  return on_triangle(way, {uplo}, matrix, rhs, [&](T* a, Int lda, T* b, Int ldb) {
    return HYLA_CALL(T, way, posv, uplo, rhs.rows(), rhs.cols(), a, lda, b, ldb);
  });
}

template <Scalar T>
TriangleResult<T> potri(Way way, char uplo, const Dense<T>& factor) {
  return on_triangle(way, {uplo}, factor, Dense<T>(), [&](T* a, Int lda, T*, Int) {
    return HYLA_CALL(T, way, potri, uplo, factor.rows(), a, lda);
  });
}

// xPOT01's |L L^H - A| / (n |A| eps).
template <Scalar T>
void expect_cholesky(char uplo, const Dense<T>& a, const TriangleResult<T>& f) {
  ASSERT_EQ(f.info, 0) << hyla_last_error();
  const Dense<T> u = operated(uplo == 'U' ? 'N' : 'C', f.a);
  EXPECT_LT(distance(adjoint_product(u, u), a, a.rows()), residual_threshold);
  for (Index i = 0; i < a.rows(); i++) ASSERT_TRUE(std::real(u(i, i)) > 0 && std::imag(u(i, i)) == 0) << i;
}

// Runs `check` on both triangles through every interface.
template <class Check>
void for_each_way_and_uplo(Check check) {
  for (const char uplo : {'L', 'U'}) {
    SCOPED_TRACE(uplo);
    for_each_way([&](Way way) { check(way, uplo); });
  }
}

}  // namespace hyla::test
