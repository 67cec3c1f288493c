/** @file
 * The singular value decomposition, and least squares by it, on the device interface. Include <hyla/hyla.h>.
 *
 * NaN or Inf in A gives info = 1 and results that are NaN, in no more than the usual time. docs/interfaces.md
 * gives the memory that each holds. */
#ifndef HYLA_DEVICE_SVD_H
#define HYLA_DEVICE_SVD_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name gesvd: A = U diag(s) V^H.
 * Waits only under the CPU panel strategy.
 * @{ */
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

/** @name gesdd: the same, with one job for both sides.
 * @{ */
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

/** @name gelsd: the least-squares solution of least norm.
 * Waits. `rank` may be in host or device memory.
 * @{ */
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

/** @name gelss: the same, and V^H in `a`.
 * @{ */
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
