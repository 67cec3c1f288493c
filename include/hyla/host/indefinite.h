/** @file
 * Symmetric (sy) and Hermitian (he) indefinite matrices, on the host interface. Include <hyla/hyla.h>.
 *
 * The complex sy routines take A = A^T, and the he routines A = A^H. Factors and pivots are stored as
 * LAPACK stores them. */
#ifndef HYLA_HOST_INDEFINITE_H
#define HYLA_HOST_INDEFINITE_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Factors A = U D U^H or L D L^H with Bunch and Kaufman's pivots, or with transposes if A is
 * symmetric.
 * @sizes{n} @triangle
 * @param a,lda A, n x n. Overwritten by D, whose blocks have order 1 or 2, and the multipliers.
 * @param ipiv Gets n pivots, from 1. Both rows of a block of order 2 get the same negative one.
 * @info i > 0 if D(i, i) is exactly zero, or column i holds NaN. The factorization is still finished.
 * @host{dsytrf} */
HYLA_API hyla_int hyla_ssytrf(int layout, char uplo, hyla_int n, float* a, hyla_int lda, hyla_int* ipiv);
HYLA_API hyla_int hyla_dsytrf(int layout, char uplo, hyla_int n, double* a, hyla_int lda, hyla_int* ipiv);
HYLA_API hyla_int hyla_csytrf(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_int* ipiv);
HYLA_API hyla_int hyla_zsytrf(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_int* ipiv);
HYLA_API hyla_int hyla_chetrf(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_int* ipiv);
HYLA_API hyla_int hyla_zhetrf(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_int* ipiv);
/** @} */

/** @{ Solves A X = B from the factors of sytrf or hetrf.
 * @sizes{n,nrhs} @triangle
 * @param a,lda,ipiv What sytrf or hetrf has left: n x n, and n pivots.
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info never positive.
 * @host{dsytrs} */
HYLA_API hyla_int hyla_ssytrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const float* a, hyla_int lda,
                              const hyla_int* ipiv, float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dsytrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const double* a, hyla_int lda,
                              const hyla_int* ipiv, double* b, hyla_int ldb);
HYLA_API hyla_int hyla_csytrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_float* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zsytrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_double* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
HYLA_API hyla_int hyla_chetrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_float* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zhetrs(int layout, char uplo, hyla_int n, hyla_int nrhs, const hyla_complex_double* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ Solves A X = B, by sytrf and sytrs or their twins.
 * @sizes{n,nrhs} @triangle
 * @param a,lda,ipiv As in hyla_dsytrf().
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info i > 0 as for hyla_dsytrf(); `b` is then unchanged.
 * @host{dsysv} */
HYLA_API hyla_int hyla_ssysv(int layout, char uplo, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                             hyla_int* ipiv, float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dsysv(int layout, char uplo, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                             hyla_int* ipiv, double* b, hyla_int ldb);
HYLA_API hyla_int hyla_csysv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                             hyla_int lda, hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zsysv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                             hyla_int lda, hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
HYLA_API hyla_int hyla_chesv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                             hyla_int lda, hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zhesv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                             hyla_int lda, hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ Overwrites the factors of sytrf or hetrf with that triangle of inv(A).
 * @sizes{n} @triangle
 * @param a,lda,ipiv What sytrf or hetrf has left: n x n, and n pivots.
 * @info i > 0 if D(i, i) is exactly zero; `a` is then unchanged.
 * @host{dsytri} */
HYLA_API hyla_int hyla_ssytri(int layout, char uplo, hyla_int n, float* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_dsytri(int layout, char uplo, hyla_int n, double* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_csytri(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_zsytri(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_chetri(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_zhetri(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              const hyla_int* ipiv);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) in the 1-norm from the factors of sytrf or hetrf.
 * @sizes{n} @triangle
 * @param a,lda,ipiv What sytrf or hetrf has left: n x n, and n pivots.
 * @param anorm The 1-norm of A before it was factored.
 * @param rcond Gets the estimate.
 * @info never positive.
 * @host{dsycon} */
HYLA_API hyla_int hyla_ssycon(int layout, char uplo, hyla_int n, const float* a, hyla_int lda,
                              const hyla_int* ipiv, float anorm, float* rcond);
HYLA_API hyla_int hyla_dsycon(int layout, char uplo, hyla_int n, const double* a, hyla_int lda,
                              const hyla_int* ipiv, double anorm, double* rcond);
HYLA_API hyla_int hyla_csycon(int layout, char uplo, hyla_int n, const hyla_complex_float* a, hyla_int lda,
                              const hyla_int* ipiv, float anorm, float* rcond);
HYLA_API hyla_int hyla_zsycon(int layout, char uplo, hyla_int n, const hyla_complex_double* a, hyla_int lda,
                              const hyla_int* ipiv, double anorm, double* rcond);
HYLA_API hyla_int hyla_checon(int layout, char uplo, hyla_int n, const hyla_complex_float* a, hyla_int lda,
                              const hyla_int* ipiv, float anorm, float* rcond);
HYLA_API hyla_int hyla_zhecon(int layout, char uplo, hyla_int n, const hyla_complex_double* a, hyla_int lda,
                              const hyla_int* ipiv, double anorm, double* rcond);
/** @} */

/** @{ Returns a norm of a symmetric or Hermitian matrix.
 * @sizes{n} @triangle
 * @param norm As in hyla_dlange().
 * @param a,lda A, n x n.
 * @par Info
 * A negative result is a @ref codes "code".
 * @host{dlansy} */
HYLA_API float hyla_slansy(int layout, char norm, char uplo, hyla_int n, const float* a, hyla_int lda);
HYLA_API double hyla_dlansy(int layout, char norm, char uplo, hyla_int n, const double* a, hyla_int lda);
HYLA_API float hyla_clansy(int layout, char norm, char uplo, hyla_int n, const hyla_complex_float* a,
                           hyla_int lda);
HYLA_API double hyla_zlansy(int layout, char norm, char uplo, hyla_int n, const hyla_complex_double* a,
                            hyla_int lda);
HYLA_API float hyla_clanhe(int layout, char norm, char uplo, hyla_int n, const hyla_complex_float* a,
                           hyla_int lda);
HYLA_API double hyla_zlanhe(int layout, char norm, char uplo, hyla_int n, const hyla_complex_double* a,
                            hyla_int lda);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
