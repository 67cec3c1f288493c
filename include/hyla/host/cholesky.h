/** @file
 * Cholesky, on the host interface. Include <hyla/hyla.h>.
 *
 * Hermitian (if real, symmetric) positive definite matrices. `uplo` is 'U' or 'L': the triangle that holds
 * the matrix or its factor. The other triangle is never read or written. */
#ifndef HYLA_HOST_CHOLESKY_H
#define HYLA_HOST_CHOLESKY_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name potrf: A = U^H U or L L^H.
 * `a` (n x n) is overwritten by the factor. Returns i > 0 if the leading minor of order i is the first that
 * is not positive; only the factor of the minor before it is then of use.
 * @{ */
HYLA_API hyla_int hyla_spotrf(int layout, char uplo, hyla_int n, float* a, hyla_int lda);
HYLA_API hyla_int hyla_dpotrf(int layout, char uplo, hyla_int n, double* a, hyla_int lda);
HYLA_API hyla_int hyla_cpotrf(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda);
HYLA_API hyla_int hyla_zpotrf(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda);
/** @} */

/** @name potrs: solves A X = B from potrf's factor.
 * `b` (n x nrhs) is overwritten by X.
 * @{ */
HYLA_API hyla_int hyla_spotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const float* a, hyla_int lda,
                              float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dpotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const double* a, hyla_int lda,
                              double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cpotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zpotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @name posv: solves A X = B.
 * `a` gets what potrf gives, and `b` (n x nrhs) gets X. Returns i > 0 as potrf does; `b` is then unchanged.
 * @{ */
HYLA_API hyla_int hyla_sposv(int layout, char uplo, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                             float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dposv(int layout, char uplo, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                             double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cposv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                             hyla_int lda, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zposv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                             hyla_int lda, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @name potri: overwrites potrf's factor with that triangle of the inverse of A.
 * Returns i > 0 if the factor's entry (i, i) is exactly zero; `a` is then unchanged.
 * @{ */
HYLA_API hyla_int hyla_spotri(int layout, char uplo, hyla_int n, float* a, hyla_int lda);
HYLA_API hyla_int hyla_dpotri(int layout, char uplo, hyla_int n, double* a, hyla_int lda);
HYLA_API hyla_int hyla_cpotri(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda);
HYLA_API hyla_int hyla_zpotri(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda);
/** @} */

/** @name pocon: estimates 1 / (|A| |inv(A)|) in the 1-norm from potrf's factor.
 * `anorm` is the 1-norm of A before it was factored.
 * @{ */
HYLA_API hyla_int hyla_spocon(int layout, char uplo, hyla_int n, const float* a, hyla_int lda, float anorm,
                              float* rcond);
HYLA_API hyla_int hyla_dpocon(int layout, char uplo, hyla_int n, const double* a, hyla_int lda, double anorm,
                              double* rcond);
HYLA_API hyla_int hyla_cpocon(int layout, char uplo, hyla_int n, const hyla_complex_float* a, hyla_int lda,
                              float anorm, float* rcond);
HYLA_API hyla_int hyla_zpocon(int layout, char uplo, hyla_int n, const hyla_complex_double* a, hyla_int lda,
                              double anorm, double* rcond);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
