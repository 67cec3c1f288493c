/** @file
 * Strided batches, on the host interface. Include <hyla/hyla.h>.
 *
 * Each routine does what its namesake does, for `count` problems of one shape. Problem k's matrix starts
 * at a + k stride_a, and likewise for the other arrays. Strides count entries. What is written must not
 * overlap, so its stride is at least the distance from its first entry to one past its last. What is only
 * read may have any stride from 0.
 *
 * Input is not searched for NaN: such a matrix, or a singular one, affects only its own results. */
#ifndef HYLA_HOST_BATCH_H
#define HYLA_HOST_BATCH_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ P A = L U of m x n matrices.
 * @hostbatch{dgetrf} info[k] = i > 0 if U(i, i) is the first exact zero. The factorization still finishes. */
HYLA_API hyla_int hyla_sgetrf_batch(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda,
                                    int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_dgetrf_batch(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda,
                                    int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_cgetrf_batch(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                                    int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_zgetrf_batch(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                                    int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv, int64_t count,
                                    hyla_int* info);
/** @} */

/** @{ Solves op(A) X = B from getrf's results.
 * With `stride_a` and `stride_ipiv` 0, all problems share one factorization.
 * @hostbatch{dgetrs} info[k] = 0. */
HYLA_API hyla_int hyla_sgetrs_batch(int layout, char trans, hyla_int n, hyla_int nrhs, const float* a,
                                    hyla_int lda, int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv,
                                    float* b, hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_dgetrs_batch(int layout, char trans, hyla_int n, hyla_int nrhs, const double* a,
                                    hyla_int lda, int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv,
                                    double* b, hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_cgetrs_batch(int layout, char trans, hyla_int n, hyla_int nrhs,
                                    const hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                    const hyla_int* ipiv, int64_t stride_ipiv, hyla_complex_float* b,
                                    hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_zgetrs_batch(int layout, char trans, hyla_int n, hyla_int nrhs,
                                    const hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                    const hyla_int* ipiv, int64_t stride_ipiv, hyla_complex_double* b,
                                    hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
/** @} */

/** @{ Solves A X = B by LU.
 * @hostbatch{dgesv} info[k] = i > 0 if U(i, i) is exactly zero. That B stays as it was. */
HYLA_API hyla_int hyla_sgesv_batch(int layout, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                                   int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv, float* b,
                                   hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_dgesv_batch(int layout, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                                   int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv, double* b,
                                   hyla_int ldb, int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_cgesv_batch(int layout, hyla_int n, hyla_int nrhs, hyla_complex_float* a, hyla_int lda,
                                   int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv,
                                   hyla_complex_float* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                   hyla_int* info);
HYLA_API hyla_int hyla_zgesv_batch(int layout, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                                   hyla_int lda, int64_t stride_a, hyla_int* ipiv, int64_t stride_ipiv,
                                   hyla_complex_double* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                   hyla_int* info);
/** @} */

/** @{ The inverses, from getrf's results.
 * @hostbatch{dgetri} info[k] = i > 0 if U(i, i) is exactly zero. Those factors stay as they were. */
HYLA_API hyla_int hyla_sgetri_batch(int layout, hyla_int n, float* a, hyla_int lda, int64_t stride_a,
                                    const hyla_int* ipiv, int64_t stride_ipiv, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_dgetri_batch(int layout, hyla_int n, double* a, hyla_int lda, int64_t stride_a,
                                    const hyla_int* ipiv, int64_t stride_ipiv, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_cgetri_batch(int layout, hyla_int n, hyla_complex_float* a, hyla_int lda,
                                    int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv,
                                    int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_zgetri_batch(int layout, hyla_int n, hyla_complex_double* a, hyla_int lda,
                                    int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv,
                                    int64_t count, hyla_int* info);
/** @} */

/** @{ Cholesky factorizations.
 * @hostbatch{dpotrf} info[k] = i > 0 if the leading minor of order i is not positive. */
HYLA_API hyla_int hyla_spotrf_batch(int layout, char uplo, hyla_int n, float* a, hyla_int lda,
                                    int64_t stride_a, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_dpotrf_batch(int layout, char uplo, hyla_int n, double* a, hyla_int lda,
                                    int64_t stride_a, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_cpotrf_batch(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda,
                                    int64_t stride_a, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_zpotrf_batch(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda,
                                    int64_t stride_a, int64_t count, hyla_int* info);
/** @} */

/** @{ Solves A X = B for positive definite A.
 * @hostbatch{dposv} info[k] = i > 0 if the leading minor of order i is not positive. That B stays as it
 *   was. */
HYLA_API hyla_int hyla_sposv_batch(int layout, char uplo, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                                   int64_t stride_a, float* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                   hyla_int* info);
HYLA_API hyla_int hyla_dposv_batch(int layout, char uplo, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                                   int64_t stride_a, double* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                   hyla_int* info);
HYLA_API hyla_int hyla_cposv_batch(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                                   hyla_int lda, int64_t stride_a, hyla_complex_float* b, hyla_int ldb,
                                   int64_t stride_b, int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_zposv_batch(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                                   hyla_int lda, int64_t stride_a, hyla_complex_double* b, hyla_int ldb,
                                   int64_t stride_b, int64_t count, hyla_int* info);
/** @} */

/** @{ A = Q R of m x n matrices.
 * @hostbatch{dgeqrf} info[k] = 0. */
HYLA_API hyla_int hyla_sgeqrf_batch(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda,
                                    int64_t stride_a, float* tau, int64_t stride_tau, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_dgeqrf_batch(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda,
                                    int64_t stride_a, double* tau, int64_t stride_tau, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_cgeqrf_batch(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                                    int64_t stride_a, hyla_complex_float* tau, int64_t stride_tau,
                                    int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_zgeqrf_batch(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                                    int64_t stride_a, hyla_complex_double* tau, int64_t stride_tau,
                                    int64_t count, hyla_int* info);
/** @} */

/** @{ Least squares and least norm, for m x n matrices of full rank.
 * @hostbatch{dgels} info[k] = i > 0 if the triangular factor's entry (i, i) is exactly zero. That B holds
 *   no solution. */
HYLA_API hyla_int hyla_sgels_batch(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs, float* a,
                                   hyla_int lda, int64_t stride_a, float* b, hyla_int ldb, int64_t stride_b,
                                   int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_dgels_batch(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs, double* a,
                                   hyla_int lda, int64_t stride_a, double* b, hyla_int ldb, int64_t stride_b,
                                   int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_cgels_batch(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                                   hyla_complex_float* a, hyla_int lda, int64_t stride_a,
                                   hyla_complex_float* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                   hyla_int* info);
HYLA_API hyla_int hyla_zgels_batch(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                                   hyla_complex_double* a, hyla_int lda, int64_t stride_a,
                                   hyla_complex_double* b, hyla_int ldb, int64_t stride_b, int64_t count,
                                   hyla_int* info);
/** @} */

/** @{ Eigenvalues, and with jobz = 'V' eigenvectors, of symmetric or Hermitian matrices. With 'N', A is
 * left as it is.
 * @hostspectral{dsyevd} info[k] = 1 if the triangle holds NaN or Inf. That problem's results are NaN. */
HYLA_API hyla_int hyla_ssyevd_batch(int layout, char jobz, char uplo, hyla_int n, float* a, hyla_int lda,
                                    int64_t stride_a, float* w, int64_t stride_w, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_dsyevd_batch(int layout, char jobz, char uplo, hyla_int n, double* a, hyla_int lda,
                                    int64_t stride_a, double* w, int64_t stride_w, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_cheevd_batch(int layout, char jobz, char uplo, hyla_int n, hyla_complex_float* a,
                                    hyla_int lda, int64_t stride_a, float* w, int64_t stride_w, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_zheevd_batch(int layout, char jobz, char uplo, hyla_int n, hyla_complex_double* a,
                                    hyla_int lda, int64_t stride_a, double* w, int64_t stride_w,
                                    int64_t count, hyla_int* info);
/** @} */

/** @{ The singular value decomposition of m x n matrices. Unless jobz is 'O', A is left as it is.
 * @hostspectral{dgesdd} info[k] = 1 if the matrix holds NaN or Inf. That problem's results are NaN. */
HYLA_API hyla_int hyla_sgesdd_batch(int layout, char jobz, hyla_int m, hyla_int n, float* a, hyla_int lda,
                                    int64_t stride_a, float* s, int64_t stride_s, float* u, hyla_int ldu,
                                    int64_t stride_u, float* vt, hyla_int ldvt, int64_t stride_vt,
                                    int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_dgesdd_batch(int layout, char jobz, hyla_int m, hyla_int n, double* a, hyla_int lda,
                                    int64_t stride_a, double* s, int64_t stride_s, double* u, hyla_int ldu,
                                    int64_t stride_u, double* vt, hyla_int ldvt, int64_t stride_vt,
                                    int64_t count, hyla_int* info);
HYLA_API hyla_int hyla_cgesdd_batch(int layout, char jobz, hyla_int m, hyla_int n, hyla_complex_float* a,
                                    hyla_int lda, int64_t stride_a, float* s, int64_t stride_s,
                                    hyla_complex_float* u, hyla_int ldu, int64_t stride_u,
                                    hyla_complex_float* vt, hyla_int ldvt, int64_t stride_vt, int64_t count,
                                    hyla_int* info);
HYLA_API hyla_int hyla_zgesdd_batch(int layout, char jobz, hyla_int m, hyla_int n, hyla_complex_double* a,
                                    hyla_int lda, int64_t stride_a, double* s, int64_t stride_s,
                                    hyla_complex_double* u, hyla_int ldu, int64_t stride_u,
                                    hyla_complex_double* vt, hyla_int ldvt, int64_t stride_vt, int64_t count,
                                    hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
