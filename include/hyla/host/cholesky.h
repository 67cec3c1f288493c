/** @file
 * Cholesky, on the host interface. Include <hyla/hyla.h>.
 *
 * A real Hermitian matrix is a symmetric one. */
#ifndef HYLA_HOST_CHOLESKY_H
#define HYLA_HOST_CHOLESKY_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ A = U^H U or L L^H, for Hermitian positive definite A.
 * @sizes{n} @triangle
 * @param a,lda A, n x n. Overwritten by the factor.
 * @info i > 0 if the leading minor of order i is the first that is not positive; only the factor of the
 *   minor before it is then of use.
 * @host{dpotrf} */
HYLA_API hyla_int hyla_spotrf(int layout, char uplo, hyla_int n, float* a, hyla_int lda);
HYLA_API hyla_int hyla_dpotrf(int layout, char uplo, hyla_int n, double* a, hyla_int lda);
HYLA_API hyla_int hyla_cpotrf(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda);
HYLA_API hyla_int hyla_zpotrf(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda);
/** @} */

/** @{ Solves A X = B from potrf's factor.
 * @sizes{n,nrhs} @triangle
 * @param a,lda potrf's factor, n x n.
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info never positive.
 * @host{dpotrs} */
HYLA_API hyla_int hyla_spotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const float* a, hyla_int lda,
                              float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dpotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const double* a, hyla_int lda,
                              double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cpotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zpotrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ Solves A X = B for Hermitian positive definite A.
 * @sizes{n,nrhs} @triangle
 * @param a,lda A, n x n. Gets what potrf gives.
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info i > 0 if the leading minor of order i is not positive; `b` is then unchanged.
 * @host{dposv} */
HYLA_API hyla_int hyla_sposv(int layout, char uplo, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                             float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dposv(int layout, char uplo, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                             double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cposv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                             hyla_int lda, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zposv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                             hyla_int lda, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ The inverse of A, from potrf's factor.
 * @sizes{n} @triangle
 * @param a,lda potrf's factor, n x n. Overwritten by that triangle of the inverse.
 * @info i > 0 if the factor's entry (i, i) is exactly zero; `a` is then unchanged.
 * @host{dpotri} */
HYLA_API hyla_int hyla_spotri(int layout, char uplo, hyla_int n, float* a, hyla_int lda);
HYLA_API hyla_int hyla_dpotri(int layout, char uplo, hyla_int n, double* a, hyla_int lda);
HYLA_API hyla_int hyla_cpotri(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda);
HYLA_API hyla_int hyla_zpotri(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) in the 1-norm from potrf's factor.
 * @sizes{n} @triangle
 * @param a,lda potrf's factor, n x n.
 * @param anorm The 1-norm of A before it was factored.
 * @param rcond Gets the estimate.
 * @info never positive.
 * @host{dpocon} */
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
