/** @file
 * Double-precision solves from single-precision factors, on the host interface. Include <hyla/hyla.h>.
 *
 * X is refined until each column has |b - A x| <= sqrt(n) eps |A| |x| in the infinity norm. `b` is only read.
 * `iter` tells how it went:
 *
 * - 0 to 30: the steps of refinement and of GMRES. `a` is unchanged.
 * - Negative: X comes from double precision, and `a` holds those factors. It is -1 if single precision could
 * gain nothing or had no room, -2 if an entry overflows single precision, -3 if the single-precision
 * factorization broke down, and -31 if refinement stalled. */
#ifndef HYLA_HOST_MIXED_H
#define HYLA_HOST_MIXED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name dsgesv and zcgesv: solve A X = B.
 * `a` is n x n, and `b` and `x` are n x nrhs. `ipiv` gets the n pivots of the factorization that was used.
 * Returns i > 0 if U(i, i) is exactly zero in double precision; `x` then holds no solution.
 * @{ */
HYLA_API hyla_int hyla_dsgesv(int layout, hyla_int n, hyla_int nrhs, double* a, hyla_int lda, hyla_int* ipiv,
                              double* b, hyla_int ldb, double* x, hyla_int ldx, hyla_int* iter);
HYLA_API hyla_int hyla_zcgesv(int layout, hyla_int n, hyla_int nrhs, hyla_complex_double* a, hyla_int lda,
                              hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb, hyla_complex_double* x,
                              hyla_int ldx, hyla_int* iter);
/** @} */

/** @name dsposv and zcposv: solve A X = B for positive definite A.
 * Only the half of `a` that `uplo` names ('U' or 'L') is used. Returns i > 0 if the leading minor of order i
 * is not positive in double precision; `x` then holds no solution.
 * @{ */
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
