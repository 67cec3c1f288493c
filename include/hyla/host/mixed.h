/** @file
 * Double-precision solves from single-precision factors, on the host interface. Include <hyla/hyla.h>.
 *
 * X is refined until each column has |b - A x| <= sqrt(n) eps |A| |x| in the infinity norm. `iter` tells
 * how it went:
 *
 * - 0 to 30: the steps of refinement and of GMRES.
 * - -1: single precision could gain nothing, or had no room.
 * - -2: an entry overflows single precision.
 * - -3: the single-precision factorization broke down.
 * - -31: refinement stalled.
 *
 * If it is negative, X comes from double precision. */
#ifndef HYLA_HOST_MIXED_H
#define HYLA_HOST_MIXED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Solves A X = B by single-precision LU and refinement.
 * @sizes{n,nrhs}
 * @param a,lda A, n x n. Unchanged, unless `iter` is negative: it then holds the factors.
 * @param ipiv Gets the n pivots of the factorization that was used.
 * @param b,ldb B, n x nrhs. Only read.
 * @param x,ldx Gets X, n x nrhs.
 * @param iter Gets the number of steps, or a negative reason: see hyla/host/mixed.h.
 * @info i > 0 if U(i, i) is exactly zero in double precision; `x` then holds no solution.
 * @host{dsgesv} */
HYLA_API hyla_int hyla_dsgesv(int layout, hyla_int n, hyla_int nrhs, double* a, hyla_int lda, hyla_int* ipiv,
                              double* b, hyla_int ldb, double* x, hyla_int ldx, hyla_int* iter);
HYLA_API hyla_int hyla_zcgesv(int layout, hyla_int n, hyla_int nrhs, hyla_complex_double* a, hyla_int lda,
                              hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb, hyla_complex_double* x,
                              hyla_int ldx, hyla_int* iter);
/** @} */

/** @{ Solves A X = B for positive definite A, by single-precision Cholesky and refinement.
 * @sizes{n,nrhs} @triangle
 * @param a,lda A, n x n. Unchanged, unless `iter` is negative: it then holds the factors.
 * @param b,ldb B, n x nrhs. Only read.
 * @param x,ldx Gets X, n x nrhs.
 * @param iter Gets the number of steps, or a negative reason: see hyla/host/mixed.h.
 * @info i > 0 if the leading minor of order i is not positive in double precision; `x` then holds no
 *   solution.
 * @host{dsposv} */
HYLA_API hyla_int hyla_dsposv(int layout, char uplo, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                              double* b, hyla_int ldb, double* x, hyla_int ldx, hyla_int* iter);
HYLA_API hyla_int hyla_zcposv(int layout, char uplo, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb, hyla_complex_double* x,
                              hyla_int ldx, hyla_int* iter);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
