/** @file
 * Strided batches, on the device interface. Include <hyla/hyla.h>; hyla/host/batch.h explains the strides. */
#ifndef HYLA_DEVICE_BATCH_H
#define HYLA_DEVICE_BATCH_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ P A = L U of m x n matrices.
 * @devicebatch{dgetrf} info[k] = i > 0 if U(i, i) is the first exact zero. The factorization still
 *   finishes. */
HYLA_API hyla_int hyla_device_sgetrf_batch(hyla_context context, hyla_int m, hyla_int n, float* a,
                                           hyla_int lda, int64_t stride_a, hyla_int* ipiv,
                                           int64_t stride_ipiv, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dgetrf_batch(hyla_context context, hyla_int m, hyla_int n, double* a,
                                           hyla_int lda, int64_t stride_a, hyla_int* ipiv,
                                           int64_t stride_ipiv, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cgetrf_batch(hyla_context context, hyla_int m, hyla_int n,
                                           hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                           hyla_int* ipiv, int64_t stride_ipiv, int64_t count,
                                           hyla_int* info);
HYLA_API hyla_int hyla_device_zgetrf_batch(hyla_context context, hyla_int m, hyla_int n,
                                           hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                           hyla_int* ipiv, int64_t stride_ipiv, int64_t count,
                                           hyla_int* info);
/** @} */

/** @{ Solves op(A) X = B from getrf's results.
 * With `stride_a` and `stride_ipiv` 0, all problems share one factorization.
 * @devicebatch{dgetrs} info[k] = 0. */
HYLA_API hyla_int hyla_device_sgetrs_batch(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                           const float* a, hyla_int lda, int64_t stride_a,
                                           const hyla_int* ipiv, int64_t stride_ipiv, float* b, hyla_int ldb,
                                           int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dgetrs_batch(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                           const double* a, hyla_int lda, int64_t stride_a,
                                           const hyla_int* ipiv, int64_t stride_ipiv, double* b, hyla_int ldb,
                                           int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cgetrs_batch(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                           const hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                           const hyla_int* ipiv, int64_t stride_ipiv, hyla_complex_float* b,
                                           hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zgetrs_batch(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                           const hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                           const hyla_int* ipiv, int64_t stride_ipiv, hyla_complex_double* b,
                                           hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
/** @} */

/** @{ Solves A X = B by LU.
 * @devicebatch{dgesv} info[k] = i > 0 if U(i, i) is exactly zero. That B stays as it was. */
HYLA_API hyla_int hyla_device_sgesv_batch(hyla_context context, hyla_int n, hyla_int nrhs, float* a,
                                          hyla_int lda, int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv,
                                          float* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                          hyla_int* info);
HYLA_API hyla_int hyla_device_dgesv_batch(hyla_context context, hyla_int n, hyla_int nrhs, double* a,
                                          hyla_int lda, int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv,
                                          double* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                          hyla_int* info);
HYLA_API hyla_int hyla_device_cgesv_batch(hyla_context context, hyla_int n, hyla_int nrhs,
                                          hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                          hyla_int* ipiv, int64_t stride_ipiv, hyla_complex_float* b,
                                          hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zgesv_batch(hyla_context context, hyla_int n, hyla_int nrhs,
                                          hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                          hyla_int* ipiv, int64_t stride_ipiv, hyla_complex_double* b,
                                          hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
/** @} */

/** @{ The inverses, from getrf's results.
 * @devicebatch{dgetri} info[k] = i > 0 if U(i, i) is exactly zero. Those factors stay as they were. */
HYLA_API hyla_int hyla_device_sgetri_batch(hyla_context context, hyla_int n, float* a, hyla_int lda,
                                           int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv,
                                           int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dgetri_batch(hyla_context context, hyla_int n, double* a, hyla_int lda,
                                           int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv,
                                           int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cgetri_batch(hyla_context context, hyla_int n, hyla_complex_float* a,
                                           hyla_int lda, int64_t stride_a, const hyla_int* ipiv,
                                           int64_t stride_ipiv, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zgetri_batch(hyla_context context, hyla_int n, hyla_complex_double* a,
                                           hyla_int lda, int64_t stride_a, const hyla_int* ipiv,
                                           int64_t stride_ipiv, int64_t count, hyla_int* info);
/** @} */

/** @{ Cholesky factorizations.
 * @devicebatch{dpotrf} info[k] = i > 0 if the leading minor of order i is not positive. */
HYLA_API hyla_int hyla_device_spotrf_batch(hyla_context context, char uplo, hyla_int n, float* a,
                                           hyla_int lda, int64_t stride_a, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dpotrf_batch(hyla_context context, char uplo, hyla_int n, double* a,
                                           hyla_int lda, int64_t stride_a, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cpotrf_batch(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                           hyla_int lda, int64_t stride_a, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zpotrf_batch(hyla_context context, char uplo, hyla_int n,
                                           hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                           int64_t count, hyla_int* info);
/** @} */

/** @{ Solves A X = B for positive definite A.
 * @devicebatch{dposv} info[k] = i > 0 if the leading minor of order i is not positive. That B stays as it
 *   was. */
HYLA_API hyla_int hyla_device_sposv_batch(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                          float* a, hyla_int lda, int64_t stride_a, float* b, hyla_int ldb,
                                          int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dposv_batch(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                          double* a, hyla_int lda, int64_t stride_a, double* b, hyla_int ldb,
                                          int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cposv_batch(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                          hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                          hyla_complex_float* b, hyla_int ldb, int64_t stride_b,
                                          int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zposv_batch(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                          hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                          hyla_complex_double* b, hyla_int ldb, int64_t stride_b,
                                          int64_t count, hyla_int* info);
/** @} */

/** @{ A = Q R of m x n matrices.
 * @devicebatch{dgeqrf} info[k] = 0. */
HYLA_API hyla_int hyla_device_sgeqrf_batch(hyla_context context, hyla_int m, hyla_int n, float* a,
                                           hyla_int lda, int64_t stride_a, float* tau, int64_t stride_tau,
                                           int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dgeqrf_batch(hyla_context context, hyla_int m, hyla_int n, double* a,
                                           hyla_int lda, int64_t stride_a, double* tau, int64_t stride_tau,
                                           int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cgeqrf_batch(hyla_context context, hyla_int m, hyla_int n,
                                           hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                           hyla_complex_float* tau, int64_t stride_tau, int64_t count,
                                           hyla_int* info);
HYLA_API hyla_int hyla_device_zgeqrf_batch(hyla_context context, hyla_int m, hyla_int n,
                                           hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                           hyla_complex_double* tau, int64_t stride_tau, int64_t count,
                                           hyla_int* info);
/** @} */

/** @{ Least squares and least norm, for m x n matrices of full rank.
 * @devicebatch{dgels} info[k] = i > 0 if the triangular factor's entry (i, i) is exactly zero. That B
 *   holds no solution. */
HYLA_API hyla_int hyla_device_sgels_batch(hyla_context context, char trans, hyla_int m, hyla_int n,
                                          hyla_int nrhs, float* a, hyla_int lda, int64_t stride_a, float* b,
                                          hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dgels_batch(hyla_context context, char trans, hyla_int m, hyla_int n,
                                          hyla_int nrhs, double* a, hyla_int lda, int64_t stride_a, double* b,
                                          hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cgels_batch(hyla_context context, char trans, hyla_int m, hyla_int n,
                                          hyla_int nrhs, hyla_complex_float* a, hyla_int lda,
                                          int64_t stride_a, hyla_complex_float* b, hyla_int ldb,
                                          int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zgels_batch(hyla_context context, char trans, hyla_int m, hyla_int n,
                                          hyla_int nrhs, hyla_complex_double* a, hyla_int lda,
                                          int64_t stride_a, hyla_complex_double* b, hyla_int ldb,
                                          int64_t stride_b, int64_t count, hyla_int* info);
/** @} */

/** @{ Eigenvalues, and with jobz = 'V' eigenvectors, of symmetric or Hermitian matrices. With 'N', A is
 * left as it is.
 * @devicespectral{dsyevd} info[k] = 1 if the triangle holds NaN or Inf. That problem's results are NaN. */
HYLA_API hyla_int hyla_device_ssyevd_batch(hyla_context context, char jobz, char uplo, hyla_int n, float* a,
                                           hyla_int lda, int64_t stride_a, float* w, int64_t stride_w,
                                           int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dsyevd_batch(hyla_context context, char jobz, char uplo, hyla_int n, double* a,
                                           hyla_int lda, int64_t stride_a, double* w, int64_t stride_w,
                                           int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cheevd_batch(hyla_context context, char jobz, char uplo, hyla_int n,
                                           hyla_complex_float* a, hyla_int lda, int64_t stride_a, float* w,
                                           int64_t stride_w, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zheevd_batch(hyla_context context, char jobz, char uplo, hyla_int n,
                                           hyla_complex_double* a, hyla_int lda, int64_t stride_a, double* w,
                                           int64_t stride_w, int64_t count, hyla_int* info);
/** @} */

/** @{ The singular value decomposition of m x n matrices. Unless jobz is 'O', A is left as it is.
 * @devicespectral{dgesdd} info[k] = 1 if the matrix holds NaN or Inf. That problem's results are NaN. */
HYLA_API hyla_int hyla_device_sgesdd_batch(hyla_context context, char jobz, hyla_int m, hyla_int n, float* a,
                                           hyla_int lda, int64_t stride_a, float* s, int64_t stride_s,
                                           float* u, hyla_int ldu, int64_t stride_u, float* vt, hyla_int ldvt,
                                           int64_t stride_vt, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_dgesdd_batch(hyla_context context, char jobz, hyla_int m, hyla_int n, double* a,
                                           hyla_int lda, int64_t stride_a, double* s, int64_t stride_s,
                                           double* u, hyla_int ldu, int64_t stride_u, double* vt,
                                           hyla_int ldvt, int64_t stride_vt, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_cgesdd_batch(hyla_context context, char jobz, hyla_int m, hyla_int n,
                                           hyla_complex_float* a, hyla_int lda, int64_t stride_a, float* s,
                                           int64_t stride_s, hyla_complex_float* u, hyla_int ldu,
                                           int64_t stride_u, hyla_complex_float* vt, hyla_int ldvt,
                                           int64_t stride_vt, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_device_zgesdd_batch(hyla_context context, char jobz, hyla_int m, hyla_int n,
                                           hyla_complex_double* a, hyla_int lda, int64_t stride_a, double* s,
                                           int64_t stride_s, hyla_complex_double* u, hyla_int ldu,
                                           int64_t stride_u, hyla_complex_double* vt, hyla_int ldvt,
                                           int64_t stride_vt, int64_t count, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
