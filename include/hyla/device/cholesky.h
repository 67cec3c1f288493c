/** @file
 * Cholesky, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_CHOLESKY_H
#define HYLA_DEVICE_CHOLESKY_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name potrf: A = U^H U or L L^H.
 * Needs no extra memory. Waits only under the CPU panel strategy.
 * @{ */
HYLA_API hyla_int hyla_device_spotrf(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dpotrf(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_cpotrf(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_zpotrf(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* info);
/** @} */

/** @name potrs: solves A X = B from potrf's factor.
 * Needs no extra memory.
 * @{ */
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

/** @name posv: solves A X = B.
 * Holds a copy of B, or of as much of it at a time as fits in 64 MiB or 5% of A. Waits only under the CPU
 * panel strategy.
 * @{ */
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

/** @name potri: overwrites potrf's factor with that triangle of the inverse of A.
 * Holds up to 64 MiB or 5% of A. Waits once, for the diagonal, and queues the rest.
 * @{ */
HYLA_API hyla_int hyla_device_spotri(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dpotri(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_cpotri(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* info);
HYLA_API hyla_int hyla_device_zpotri(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* info);
/** @} */

/** @name pocon: estimates 1 / (|A| |inv(A)|) in the 1-norm from potrf's factor.
 * `rcond` may point to host or device memory. Holds one vector. Waits.
 * @{ */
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
