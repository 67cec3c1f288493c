/** @file
 * Cholesky, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_CHOLESKY_H
#define HYLA_DEVICE_CHOLESKY_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ A = U^H U or L L^H, for Hermitian positive definite A.
 * @device{dpotrf}
 * @info i > 0 if the leading minor of order i is the first that is not positive.
 * @memory None, or 256 x 256 entries under the CPU panel strategy. @pads
 * @factors */
HYLA_API hyla_int hyla_device_spotrf(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dpotrf(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_cpotrf(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_zpotrf(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* info);
/** @} */

/** @{ Solves A X = B from potrf's factor.
 * @device{dpotrs}
 * @info never positive.
 * @memory None.
 * @queues */
HYLA_API hyla_int hyla_device_spotrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const float* a, hyla_int lda, float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dpotrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const double* a, hyla_int lda, double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_cpotrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_float* a, hyla_int lda, hyla_complex_float* b,
                                     hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zpotrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, hyla_int* info);
/** @} */

/** @{ Solves A X = B for Hermitian positive definite A.
 * @device{dposv}
 * @info i > 0 if the leading minor of order i is not positive; `b` is then unchanged.
 * @memory A copy of B, or of as much of it at a time as fits in 64 MiB or 5% of A. @pads
 * @factors */
HYLA_API hyla_int hyla_device_sposv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, float* a,
                                    hyla_int lda, float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dposv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, double* a,
                                    hyla_int lda, double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_cposv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                    hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                    hyla_int* info);
HYLA_API hyla_int hyla_device_zposv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                    hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                    hyla_int ldb, hyla_int* info);
/** @} */

/** @{ The inverse of A, from potrf's factor.
 * @device{dpotri}
 * @info i > 0 if the factor's entry (i, i) is exactly zero; `a` is then unchanged.
 * @memory Up to 64 MiB or 5% of A, whichever is more.
 * @waits At most once, for the diagonal. It queues the rest. */
HYLA_API hyla_int hyla_device_spotri(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dpotri(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_cpotri(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_zpotri(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* info);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) in the 1-norm from potrf's factor.
 * @device{dpocon} `rcond` may also be in host memory.
 * @info never positive.
 * @memory n entries, and as many on the host.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_spocon(hyla_context context, char uplo, hyla_int n, const float* a,
                                     hyla_int lda, float anorm, float* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_dpocon(hyla_context context, char uplo, hyla_int n, const double* a,
                                     hyla_int lda, double anorm, double* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_cpocon(hyla_context context, char uplo, hyla_int n, const hyla_complex_float* a,
                                     hyla_int lda, float anorm, float* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_zpocon(hyla_context context, char uplo, hyla_int n,
                                     const hyla_complex_double* a, hyla_int lda, double anorm, double* rcond,
                                     hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
