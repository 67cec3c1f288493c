/** @file
 * The singular value decomposition, and least squares by it, on the device interface. Include
 * <hyla/hyla.h>.
 *
 * NaN or Inf in A takes no more than the usual time. */
#ifndef HYLA_DEVICE_SVD_H
#define HYLA_DEVICE_SVD_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ The singular value decomposition, A = U diag(s) V^H.
 * @device{dgesvd}
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory With k = min(m, n): a few thousand entries for each value, 6 (m + n) integers, and what
 *   hyla_device_dgeqrf() holds if m != n or there are vectors. Vectors also take about 2.3 k^2 entries,
 *   k^2 more if m != n, and a copy of what job 'O' puts into `a`.
 * @factors A square matrix does not wait under that strategy. */
HYLA_API hyla_int hyla_device_sgesvd(hyla_context context, char jobu, char jobvt, hyla_int m, hyla_int n,
                                     float* a, hyla_int lda, float* s, float* u, hyla_int ldu, float* vt,
                                     hyla_int ldvt, float* superb, hyla_int* info);
HYLA_API hyla_int hyla_device_dgesvd(hyla_context context, char jobu, char jobvt, hyla_int m, hyla_int n,
                                     double* a, hyla_int lda, double* s, double* u, hyla_int ldu, double* vt,
                                     hyla_int ldvt, double* superb, hyla_int* info);
HYLA_API hyla_int hyla_device_cgesvd(hyla_context context, char jobu, char jobvt, hyla_int m, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, float* s, hyla_complex_float* u,
                                     hyla_int ldu, hyla_complex_float* vt, hyla_int ldvt, float* superb,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_zgesvd(hyla_context context, char jobu, char jobvt, hyla_int m, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, double* s, hyla_complex_double* u,
                                     hyla_int ldu, hyla_complex_double* vt, hyla_int ldvt, double* superb,
                                     hyla_int* info);
/** @} */

/** @{ The same as gesvd, with one job for both sides.
 * @device{dgesdd}
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory What hyla_device_dgesvd() holds.
 * @factors A square matrix does not wait under that strategy. */
HYLA_API hyla_int hyla_device_sgesdd(hyla_context context, char jobz, hyla_int m, hyla_int n, float* a,
                                     hyla_int lda, float* s, float* u, hyla_int ldu, float* vt, hyla_int ldvt,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dgesdd(hyla_context context, char jobz, hyla_int m, hyla_int n, double* a,
                                     hyla_int lda, double* s, double* u, hyla_int ldu, double* vt,
                                     hyla_int ldvt, hyla_int* info);
HYLA_API hyla_int hyla_device_cgesdd(hyla_context context, char jobz, hyla_int m, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, float* s, hyla_complex_float* u,
                                     hyla_int ldu, hyla_complex_float* vt, hyla_int ldvt, hyla_int* info);
HYLA_API hyla_int hyla_device_zgesdd(hyla_context context, char jobz, hyla_int m, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, double* s, hyla_complex_double* u,
                                     hyla_int ldu, hyla_complex_double* vt, hyla_int ldvt, hyla_int* info);
/** @} */

/** @{ Of all X that minimize |B - A X|, the one of least norm.
 * @device{dgelsd} `rank` may also be in host memory.
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory What hyla_device_dgesvd() holds with vectors, and k (k + n + nrhs) entries, with k = min(m, n).
 * @waits Yes. */
HYLA_API hyla_int hyla_device_sgelsd(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, float* a,
                                     hyla_int lda, float* b, hyla_int ldb, float* s, float rcond,
                                     hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_dgelsd(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, double* a,
                                     hyla_int lda, double* b, hyla_int ldb, double* s, double rcond,
                                     hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_cgelsd(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs,
                                     hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                     float* s, float rcond, hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_zgelsd(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, double* s, double rcond, hyla_int* rank, hyla_int* info);
/** @} */

/** @{ The same as gelsd, and V^H in place of A.
 * @device{dgelss} `rank` may also be in host memory.
 * @info 1 if A holds Inf or NaN; the results are then NaN.
 * @memory What hyla_device_dgelsd() holds.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_sgelss(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, float* a,
                                     hyla_int lda, float* b, hyla_int ldb, float* s, float rcond,
                                     hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_dgelss(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, double* a,
                                     hyla_int lda, double* b, hyla_int ldb, double* s, double rcond,
                                     hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_cgelss(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs,
                                     hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                     float* s, float rcond, hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_zgelss(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, double* s, double rcond, hyla_int* rank, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
