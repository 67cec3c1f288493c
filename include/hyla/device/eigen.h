/** @file
 * Eigenvalues of symmetric (sy) and Hermitian (he) matrices, on the device interface. Include
 * <hyla/hyla.h>.
 *
 * NaN or Inf in the triangle takes no more than the usual time. Without vectors, parts of the other
 * triangle are borrowed during a call, and put back. */
#ifndef HYLA_DEVICE_EIGEN_H
#define HYLA_DEVICE_EIGEN_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ All eigenvalues of a Hermitian matrix, and on request their vectors.
 * @device{dsyevd}
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory A few thousand entries for each value. Without vectors, also up to n max(3072, n / 8) entries;
 *   with them, about 2.8 n^2 and what hyla_device_dormqr() holds.
 * @queues */
HYLA_API hyla_int hyla_device_ssyevd(hyla_context context, char jobz, char uplo, hyla_int n, float* a,
                                     hyla_int lda, float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_dsyevd(hyla_context context, char jobz, char uplo, hyla_int n, double* a,
                                     hyla_int lda, double* w, hyla_int* info);
HYLA_API hyla_int hyla_device_cheevd(hyla_context context, char jobz, char uplo, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_zheevd(hyla_context context, char jobz, char uplo, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, double* w, hyla_int* info);
/** @} */

/** @{ The same as syevd.
 * @device{dsyev}
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory What hyla_device_dsyevd() holds.
 * @queues */
HYLA_API hyla_int hyla_device_ssyev(hyla_context context, char jobz, char uplo, hyla_int n, float* a,
                                    hyla_int lda, float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_dsyev(hyla_context context, char jobz, char uplo, hyla_int n, double* a,
                                    hyla_int lda, double* w, hyla_int* info);
HYLA_API hyla_int hyla_device_cheev(hyla_context context, char jobz, char uplo, hyla_int n,
                                    hyla_complex_float* a, hyla_int lda, float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_zheev(hyla_context context, char jobz, char uplo, hyla_int n,
                                    hyla_complex_double* a, hyla_int lda, double* w, hyla_int* info);
/** @} */

/** @{ Some eigenvalues of a Hermitian matrix, and on request their vectors.
 * @device{dsyevr} `m` may also be in host memory.
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory What hyla_device_dsyevd() holds.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_ssyevr(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     float* a, hyla_int lda, float vl, float vu, hyla_int il, hyla_int iu,
                                     float abstol, hyla_int* m, float* w, float* z, hyla_int ldz,
                                     hyla_int* isuppz, hyla_int* info);
HYLA_API hyla_int hyla_device_dsyevr(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     double* a, hyla_int lda, double vl, double vu, hyla_int il, hyla_int iu,
                                     double abstol, hyla_int* m, double* w, double* z, hyla_int ldz,
                                     hyla_int* isuppz, hyla_int* info);
HYLA_API hyla_int hyla_device_cheevr(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, float vl, float vu, hyla_int il,
                                     hyla_int iu, float abstol, hyla_int* m, float* w, hyla_complex_float* z,
                                     hyla_int ldz, hyla_int* isuppz, hyla_int* info);
HYLA_API hyla_int hyla_device_zheevr(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, double vl, double vu, hyla_int il,
                                     hyla_int iu, double abstol, hyla_int* m, double* w,
                                     hyla_complex_double* z, hyla_int ldz, hyla_int* isuppz, hyla_int* info);
/** @} */

/** @{ The same as syevr, with LAPACK's older arguments.
 * @device{dsyevx} `m` may also be in host memory.
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory What hyla_device_dsyevd() holds.
 * @waits Only if `info` is null, or with range 'V'. */
HYLA_API hyla_int hyla_device_ssyevx(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     float* a, hyla_int lda, float vl, float vu, hyla_int il, hyla_int iu,
                                     float abstol, hyla_int* m, float* w, float* z, hyla_int ldz,
                                     hyla_int* ifail, hyla_int* info);
HYLA_API hyla_int hyla_device_dsyevx(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     double* a, hyla_int lda, double vl, double vu, hyla_int il, hyla_int iu,
                                     double abstol, hyla_int* m, double* w, double* z, hyla_int ldz,
                                     hyla_int* ifail, hyla_int* info);
HYLA_API hyla_int hyla_device_cheevx(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, float vl, float vu, hyla_int il,
                                     hyla_int iu, float abstol, hyla_int* m, float* w, hyla_complex_float* z,
                                     hyla_int ldz, hyla_int* ifail, hyla_int* info);
HYLA_API hyla_int hyla_device_zheevx(hyla_context context, char jobz, char range, char uplo, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, double vl, double vu, hyla_int il,
                                     hyla_int iu, double abstol, hyla_int* m, double* w,
                                     hyla_complex_double* z, hyla_int ldz, hyla_int* ifail, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
