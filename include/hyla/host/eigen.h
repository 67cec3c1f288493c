/** @file
 * Eigenvalues of symmetric (sy) and Hermitian (he) matrices, on the host interface. Include <hyla/hyla.h>.
 *
 * Only the triangle that `uplo` names is read. Each value's error is a small multiple of the rounding error
 * of the largest. If the triangle holds Inf, or NaN that is not looked for, these return 1 and their results
 * are NaN. */
#ifndef HYLA_HOST_EIGEN_H
#define HYLA_HOST_EIGEN_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name syevd, heevd: the n eigenvalues, rising, in `w`.
 * If `jobz` is 'V', the columns of `a` get orthonormal eigenvectors. If it is 'N', the triangle is destroyed.
 * @{ */
HYLA_API hyla_int hyla_ssyevd(int layout, char jobz, char uplo, hyla_int n, float* a, hyla_int lda, float* w);
HYLA_API hyla_int hyla_dsyevd(int layout, char jobz, char uplo, hyla_int n, double* a, hyla_int lda,
                              double* w);
HYLA_API hyla_int hyla_cheevd(int layout, char jobz, char uplo, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, float* w);
HYLA_API hyla_int hyla_zheevd(int layout, char jobz, char uplo, hyla_int n, hyla_complex_double* a,
                              hyla_int lda, double* w);
/** @} */

/** @name syev, heev: the same.
 * @{ */
HYLA_API hyla_int hyla_ssyev(int layout, char jobz, char uplo, hyla_int n, float* a, hyla_int lda, float* w);
HYLA_API hyla_int hyla_dsyev(int layout, char jobz, char uplo, hyla_int n, double* a, hyla_int lda,
                             double* w);
HYLA_API hyla_int hyla_cheev(int layout, char jobz, char uplo, hyla_int n, hyla_complex_float* a,
                             hyla_int lda, float* w);
HYLA_API hyla_int hyla_zheev(int layout, char jobz, char uplo, hyla_int n, hyla_complex_double* a,
                             hyla_int lda, double* w);
/** @} */

/** @name syevr, heevr: some eigenvalues, and if `jobz` is 'V' their vectors.
 * `range` is 'A' for all, 'V' for those in (vl, vu], or 'I' for the il-th to the iu-th, counted from 1. `m`
 * gets their number. `w` has room for n values, and `z` for iu - il + 1 columns or else n; with 'N' it may be
 * null. With all vectors, `isuppz` gets a first and last row for each, outside which it is zero. The triangle
 * is destroyed. Hyla's own algorithm is always fully accurate, and ignores `abstol`.
 * @{ */
HYLA_API hyla_int hyla_ssyevr(int layout, char jobz, char range, char uplo, hyla_int n, float* a,
                              hyla_int lda, float vl, float vu, hyla_int il, hyla_int iu, float abstol,
                              hyla_int* m, float* w, float* z, hyla_int ldz, hyla_int* isuppz);
HYLA_API hyla_int hyla_dsyevr(int layout, char jobz, char range, char uplo, hyla_int n, double* a,
                              hyla_int lda, double vl, double vu, hyla_int il, hyla_int iu, double abstol,
                              hyla_int* m, double* w, double* z, hyla_int ldz, hyla_int* isuppz);
HYLA_API hyla_int hyla_cheevr(int layout, char jobz, char range, char uplo, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, float vl, float vu, hyla_int il, hyla_int iu, float abstol,
                              hyla_int* m, float* w, hyla_complex_float* z, hyla_int ldz, hyla_int* isuppz);
HYLA_API hyla_int hyla_zheevr(int layout, char jobz, char range, char uplo, hyla_int n,
                              hyla_complex_double* a, hyla_int lda, double vl, double vu, hyla_int il,
                              hyla_int iu, double abstol, hyla_int* m, double* w, hyla_complex_double* z,
                              hyla_int ldz, hyla_int* isuppz);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
