/** @file
 * Factorizations whose pivots reveal the rank, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_PIVOTED_H
#define HYLA_DEVICE_PIVOTED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Factors A P = Q R, where each pivot is the longest column that remains.
 * @device{dgeqp3}
 * @info never positive.
 * @memory c^2 + 264 c entries in double precision, where c = min(n, max(m, 2048)); up to 64 MiB more;
 *   and what hyla_device_dgeqrf() holds. @pads
 * @waits Yes, several times: the host steers the search for pivots. */
HYLA_API hyla_int hyla_device_sgeqp3(hyla_context context, hyla_int m, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* jpvt, float* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_dgeqp3(hyla_context context, hyla_int m, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* jpvt, double* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_cgeqp3(hyla_context context, hyla_int m, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* jpvt, hyla_complex_float* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_zgeqp3(hyla_context context, hyla_int m, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* jpvt, hyla_complex_double* tau, hyla_int* info);
/** @} */

/** @{ Of all X that minimize |B - A X|, the one of least norm, by QR with column pivoting.
 * @device{dgelsy} `rank` may also be in host memory.
 * @info never positive.
 * @memory What hyla_device_dgeqp3() holds, and n (min(m, n) + nrhs) entries.
 * @waits Yes, several times: the host steers the search for pivots. */
HYLA_API hyla_int hyla_device_sgelsy(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, float* a,
                                     hyla_int lda, float* b, hyla_int ldb, hyla_int* jpvt, float rcond,
                                     hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_dgelsy(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs, double* a,
                                     hyla_int lda, double* b, hyla_int ldb, hyla_int* jpvt, double rcond,
                                     hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_cgelsy(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs,
                                     hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                     hyla_int* jpvt, float rcond, hyla_int* rank, hyla_int* info);
HYLA_API hyla_int hyla_device_zgelsy(hyla_context context, hyla_int m, hyla_int n, hyla_int nrhs,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, hyla_int* jpvt, double rcond, hyla_int* rank,
                                     hyla_int* info);
/** @} */

/** @{ Factors P^T A P = U^H U or L L^H for positive semidefinite A, where each pivot is the largest
 * diagonal entry that remains.
 * @device{dpstrf} `rank` may also be in host memory.
 * @info 1 if the rank is less than n.
 * @memory 264 n entries, or up to 96 MiB if that is less. @pads
 * @waits Only if `info` is null, or `rank` is in host memory. */
HYLA_API hyla_int hyla_device_spstrf(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* piv, hyla_int* rank, float tol, hyla_int* info);
HYLA_API hyla_int hyla_device_dpstrf(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* piv, hyla_int* rank, double tol, hyla_int* info);
HYLA_API hyla_int hyla_device_cpstrf(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* piv, hyla_int* rank, float tol, hyla_int* info);
HYLA_API hyla_int hyla_device_zpstrf(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* piv, hyla_int* rank, double tol, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
