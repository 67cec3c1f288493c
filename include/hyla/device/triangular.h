/** @file
 * Triangular matrices, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_TRIANGULAR_H
#define HYLA_DEVICE_TRIANGULAR_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Solves op(A) X = B for triangular A.
 * @device{dtrtrs}
 * @info i > 0 if A(i, i) is the first exact zero; `b` is then unchanged.
 * @memory With a stored diagonal, a copy of as much of B at a time as fits in 64 MiB or 5% of A.
 * @queues */
HYLA_API hyla_int hyla_device_strtrs(hyla_context context, char uplo, char trans, char diag, hyla_int n,
                                     hyla_int nrhs, const float* a, hyla_int lda, float* b, hyla_int ldb,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dtrtrs(hyla_context context, char uplo, char trans, char diag, hyla_int n,
                                     hyla_int nrhs, const double* a, hyla_int lda, double* b, hyla_int ldb,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_ctrtrs(hyla_context context, char uplo, char trans, char diag, hyla_int n,
                                     hyla_int nrhs, const hyla_complex_float* a, hyla_int lda,
                                     hyla_complex_float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_ztrtrs(hyla_context context, char uplo, char trans, char diag, hyla_int n,
                                     hyla_int nrhs, const hyla_complex_double* a, hyla_int lda,
                                     hyla_complex_double* b, hyla_int ldb, hyla_int* info);
/** @} */

/** @{ The inverse of a triangular matrix.
 * @device{dtrtri}
 * @info i > 0 if A(i, i) is the first exact zero; `a` is then unchanged.
 * @memory Up to 64 MiB or 5% of A, whichever is more.
 * @waits At most once, for a stored diagonal. With a unit one, only if `info` is null. */
HYLA_API hyla_int hyla_device_strtri(hyla_context context, char uplo, char diag, hyla_int n, float* a,
                                     hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_dtrtri(hyla_context context, char uplo, char diag, hyla_int n, double* a,
                                     hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_ctrtri(hyla_context context, char uplo, char diag, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_ztrtri(hyla_context context, char uplo, char diag, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, hyla_int* info);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) for triangular A.
 * @device{dtrcon} `rcond` may also be in host memory.
 * @info never positive.
 * @memory n entries, and as many on the host.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_strcon(hyla_context context, char norm, char uplo, char diag, hyla_int n,
                                     const float* a, hyla_int lda, float* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_dtrcon(hyla_context context, char norm, char uplo, char diag, hyla_int n,
                                     const double* a, hyla_int lda, double* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_ctrcon(hyla_context context, char norm, char uplo, char diag, hyla_int n,
                                     const hyla_complex_float* a, hyla_int lda, float* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_ztrcon(hyla_context context, char norm, char uplo, char diag, hyla_int n,
                                     const hyla_complex_double* a, hyla_int lda, double* rcond,
                                     hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
