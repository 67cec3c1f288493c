/** @file
 * Eigenvalues of symmetric (sy) and Hermitian (he) matrices, on the host interface. Include <hyla/hyla.h>.
 *
 * Each value's error is at most a small multiple of the rounding error of the largest. With job 'V', syev and
 * syevd hold A twice on the GPU. */
#ifndef HYLA_HOST_EIGEN_H
#define HYLA_HOST_EIGEN_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ All eigenvalues of a Hermitian matrix, and on request their vectors.
 * @sizes{n}
 * @param jobz 'V' for the vectors too, or 'N'.
 * @param uplo 'U' or 'L': the triangle that is read.
 * @param a,lda A, n x n. With 'V' its columns get orthonormal eigenvectors; with 'N' the triangle is
 *   destroyed.
 * @param w Gets the n eigenvalues, rising.
 * @nonfinite
 * @host{dsyevd} */
HYLA_API hyla_int hyla_ssyevd(int layout, char jobz, char uplo, hyla_int n, float* a, hyla_int lda, float* w);
HYLA_API hyla_int hyla_dsyevd(int layout, char jobz, char uplo, hyla_int n, double* a, hyla_int lda,
                              double* w);
HYLA_API hyla_int hyla_cheevd(int layout, char jobz, char uplo, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, float* w);
HYLA_API hyla_int hyla_zheevd(int layout, char jobz, char uplo, hyla_int n, hyla_complex_double* a,
                              hyla_int lda, double* w);
/** @} */

/** @{ The same as syevd.
 * @sizes{n}
 * @param jobz,uplo,a,lda,w As in hyla_dsyevd().
 * @nonfinite
 * @host{dsyev} */
HYLA_API hyla_int hyla_ssyev(int layout, char jobz, char uplo, hyla_int n, float* a, hyla_int lda, float* w);
HYLA_API hyla_int hyla_dsyev(int layout, char jobz, char uplo, hyla_int n, double* a, hyla_int lda,
                             double* w);
HYLA_API hyla_int hyla_cheev(int layout, char jobz, char uplo, hyla_int n, hyla_complex_float* a,
                             hyla_int lda, float* w);
HYLA_API hyla_int hyla_zheev(int layout, char jobz, char uplo, hyla_int n, hyla_complex_double* a,
                             hyla_int lda, double* w);
/** @} */

/** @{ Some eigenvalues of a Hermitian matrix, and on request their vectors.
 * @sizes{n}
 * @param jobz 'V' for the vectors too, or 'N'.
 * @param range,vl,vu,il,iu 'A' for all values, 'V' for those in (vl, vu], or 'I' for the il-th to the
 *   iu-th, counted from 1.
 * @param uplo 'U' or 'L': the triangle that is read, and destroyed.
 * @param a,lda A, n x n.
 * @param abstol Only for the system's LAPACK. Hyla's own algorithm is always fully accurate.
 * @param m,w Get the number of values, and the values, rising. `w` has room for n.
 * @param z,ldz Gets the vectors. It has n rows, and iu - il + 1 columns with range 'I' or else n. With job
 *   'N' it may be null.
 * @param isuppz If 'A' or 'I' asks for all n vectors, gets 2 n entries: each vector's first and last row
 *   that may be other than zero, which are always 1 and n. Otherwise it may be null.
 * @nonfinite
 * @host{dsyevr} */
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

/** @{ The same as syevr, with LAPACK's older arguments.
 * @sizes{n}
 * @param jobz,range,uplo,a,lda,vl,vu,il,iu,abstol,m,w,z,ldz As in hyla_dsyevr().
 * @param ifail With job 'V', gets a 0 for each vector, and needs as many entries as `z` has columns.
 *   If the system's LAPACK takes the call, it lists the vectors that did not converge.
 * @nonfinite
 * @host{dsyevx} */
HYLA_API hyla_int hyla_ssyevx(int layout, char jobz, char range, char uplo, hyla_int n, float* a,
                              hyla_int lda, float vl, float vu, hyla_int il, hyla_int iu, float abstol,
                              hyla_int* m, float* w, float* z, hyla_int ldz, hyla_int* ifail);
HYLA_API hyla_int hyla_dsyevx(int layout, char jobz, char range, char uplo, hyla_int n, double* a,
                              hyla_int lda, double vl, double vu, hyla_int il, hyla_int iu, double abstol,
                              hyla_int* m, double* w, double* z, hyla_int ldz, hyla_int* ifail);
HYLA_API hyla_int hyla_cheevx(int layout, char jobz, char range, char uplo, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, float vl, float vu, hyla_int il, hyla_int iu, float abstol,
                              hyla_int* m, float* w, hyla_complex_float* z, hyla_int ldz, hyla_int* ifail);
HYLA_API hyla_int hyla_zheevx(int layout, char jobz, char range, char uplo, hyla_int n,
                              hyla_complex_double* a, hyla_int lda, double vl, double vu, hyla_int il,
                              hyla_int iu, double abstol, hyla_int* m, double* w, hyla_complex_double* z,
                              hyla_int ldz, hyla_int* ifail);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
