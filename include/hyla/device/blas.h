/** @file
 * Level-3 BLAS, on the device interface. Include <hyla/hyla.h>.
 *
 * The arguments are those of BLAS's Fortran routines, behind the context: letters for options, and
 * scalars by value. The arrays are in the context's layout. As in BLAS, A and B are not read if alpha is
 * 0, nor C if beta is 0. */
#ifndef HYLA_DEVICE_BLAS_H
#define HYLA_DEVICE_BLAS_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ C = alpha op(A) op(B) + beta C.
 * @blas{gemm} C is m x n, and k is the inner dimension. */
HYLA_API hyla_int hyla_device_sgemm(hyla_context context, char transa, char transb, hyla_int m, hyla_int n,
                                    hyla_int k, float alpha, const float* a, hyla_int lda, const float* b,
                                    hyla_int ldb, float beta, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_dgemm(hyla_context context, char transa, char transb, hyla_int m, hyla_int n,
                                    hyla_int k, double alpha, const double* a, hyla_int lda, const double* b,
                                    hyla_int ldb, double beta, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_cgemm(hyla_context context, char transa, char transb, hyla_int m, hyla_int n,
                                    hyla_int k, hyla_complex_float alpha, const hyla_complex_float* a,
                                    hyla_int lda, const hyla_complex_float* b, hyla_int ldb,
                                    hyla_complex_float beta, hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zgemm(hyla_context context, char transa, char transb, hyla_int m, hyla_int n,
                                    hyla_int k, hyla_complex_double alpha, const hyla_complex_double* a,
                                    hyla_int lda, const hyla_complex_double* b, hyla_int ldb,
                                    hyla_complex_double beta, hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @{ C = alpha A B + beta C for side 'L', or alpha B A + beta C for 'R'.
 * @blas{symm} A is symmetric or Hermitian, and only its triangle `uplo` is read. B and C are m x n. */
HYLA_API hyla_int hyla_device_ssymm(hyla_context context, char side, char uplo, hyla_int m, hyla_int n,
                                    float alpha, const float* a, hyla_int lda, const float* b, hyla_int ldb,
                                    float beta, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_dsymm(hyla_context context, char side, char uplo, hyla_int m, hyla_int n,
                                    double alpha, const double* a, hyla_int lda, const double* b,
                                    hyla_int ldb, double beta, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_csymm(hyla_context context, char side, char uplo, hyla_int m, hyla_int n,
                                    hyla_complex_float alpha, const hyla_complex_float* a, hyla_int lda,
                                    const hyla_complex_float* b, hyla_int ldb, hyla_complex_float beta,
                                    hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zsymm(hyla_context context, char side, char uplo, hyla_int m, hyla_int n,
                                    hyla_complex_double alpha, const hyla_complex_double* a, hyla_int lda,
                                    const hyla_complex_double* b, hyla_int ldb, hyla_complex_double beta,
                                    hyla_complex_double* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_chemm(hyla_context context, char side, char uplo, hyla_int m, hyla_int n,
                                    hyla_complex_float alpha, const hyla_complex_float* a, hyla_int lda,
                                    const hyla_complex_float* b, hyla_int ldb, hyla_complex_float beta,
                                    hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zhemm(hyla_context context, char side, char uplo, hyla_int m, hyla_int n,
                                    hyla_complex_double alpha, const hyla_complex_double* a, hyla_int lda,
                                    const hyla_complex_double* b, hyla_int ldb, hyla_complex_double beta,
                                    hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @{ One triangle of C = alpha op(A) op(A)^T + beta C, or with ^H for herk.
 * @blas{syrk} op(A) is n x k. */
HYLA_API hyla_int hyla_device_ssyrk(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                    float alpha, const float* a, hyla_int lda, float beta, float* c,
                                    hyla_int ldc);
HYLA_API hyla_int hyla_device_dsyrk(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                    double alpha, const double* a, hyla_int lda, double beta, double* c,
                                    hyla_int ldc);
HYLA_API hyla_int hyla_device_csyrk(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                    hyla_complex_float alpha, const hyla_complex_float* a, hyla_int lda,
                                    hyla_complex_float beta, hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zsyrk(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                    hyla_complex_double alpha, const hyla_complex_double* a, hyla_int lda,
                                    hyla_complex_double beta, hyla_complex_double* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_cherk(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                    float alpha, const hyla_complex_float* a, hyla_int lda, float beta,
                                    hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zherk(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                    double alpha, const hyla_complex_double* a, hyla_int lda, double beta,
                                    hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @{ One triangle of C = alpha op(A) op(B)^T + beta C, plus that product's transpose, or with adjoints
 * for her2k.
 * @blas{syr2k} op(A) and op(B) are n x k. */
HYLA_API hyla_int hyla_device_ssyr2k(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                     float alpha, const float* a, hyla_int lda, const float* b, hyla_int ldb,
                                     float beta, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_dsyr2k(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                     double alpha, const double* a, hyla_int lda, const double* b,
                                     hyla_int ldb, double beta, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_csyr2k(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                     hyla_complex_float alpha, const hyla_complex_float* a, hyla_int lda,
                                     const hyla_complex_float* b, hyla_int ldb, hyla_complex_float beta,
                                     hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zsyr2k(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                     hyla_complex_double alpha, const hyla_complex_double* a, hyla_int lda,
                                     const hyla_complex_double* b, hyla_int ldb, hyla_complex_double beta,
                                     hyla_complex_double* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_cher2k(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                     hyla_complex_float alpha, const hyla_complex_float* a, hyla_int lda,
                                     const hyla_complex_float* b, hyla_int ldb, float beta,
                                     hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_device_zher2k(hyla_context context, char uplo, char trans, hyla_int n, hyla_int k,
                                     hyla_complex_double alpha, const hyla_complex_double* a, hyla_int lda,
                                     const hyla_complex_double* b, hyla_int ldb, double beta,
                                     hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @{ B = alpha op(A) B for side 'L', or alpha B op(A) for 'R'.
 * @blas{trmm} A is triangular, and B is m x n. */
HYLA_API hyla_int hyla_device_strmm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, float alpha, const float* a, hyla_int lda,
                                    float* b, hyla_int ldb);
HYLA_API hyla_int hyla_device_dtrmm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, double alpha, const double* a, hyla_int lda,
                                    double* b, hyla_int ldb);
HYLA_API hyla_int hyla_device_ctrmm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, hyla_complex_float alpha,
                                    const hyla_complex_float* a, hyla_int lda, hyla_complex_float* b,
                                    hyla_int ldb);
HYLA_API hyla_int hyla_device_ztrmm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, hyla_complex_double alpha,
                                    const hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                    hyla_int ldb);
/** @} */

/** @{ B = alpha inv(op(A)) B for side 'L', or alpha B inv(op(A)) for 'R'.
 * @blas{trsm} A is triangular, and B is m x n. */
HYLA_API hyla_int hyla_device_strsm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, float alpha, const float* a, hyla_int lda,
                                    float* b, hyla_int ldb);
HYLA_API hyla_int hyla_device_dtrsm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, double alpha, const double* a, hyla_int lda,
                                    double* b, hyla_int ldb);
HYLA_API hyla_int hyla_device_ctrsm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, hyla_complex_float alpha,
                                    const hyla_complex_float* a, hyla_int lda, hyla_complex_float* b,
                                    hyla_int ldb);
HYLA_API hyla_int hyla_device_ztrsm(hyla_context context, char side, char uplo, char transa, char diag,
                                    hyla_int m, hyla_int n, hyla_complex_double alpha,
                                    const hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                    hyla_int ldb);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
