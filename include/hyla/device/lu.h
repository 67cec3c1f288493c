/** @file
 * LU and norms, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_LU_H
#define HYLA_DEVICE_LU_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ P A = L U with partial pivoting.
 * @device{dgetrf}
 * @info i > 0 if U(i, i) is the first exact zero.
 * @memory None for an aligned A. @pads
 * @factors */
HYLA_API hyla_int hyla_device_sgetrf(hyla_context context, hyla_int m, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_dgetrf(hyla_context context, hyla_int m, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_cgetrf(hyla_context context, hyla_int m, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_zgetrf(hyla_context context, hyla_int m, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_int* info);
/** @} */

/** @{ Solves op(A) X = B from getrf's factors.
 * @device{dgetrs}
 * @info never positive. A pivot outside 1..n swaps nothing.
 * @memory None.
 * @queues */
HYLA_API hyla_int hyla_device_sgetrs(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                     const float* a, hyla_int lda, const hyla_int* ipiv, float* b,
                                     hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dgetrs(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                     const double* a, hyla_int lda, const hyla_int* ipiv, double* b,
                                     hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_cgetrs(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_float* a, hyla_int lda, const hyla_int* ipiv,
                                     hyla_complex_float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zgetrs(hyla_context context, char trans, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_double* a, hyla_int lda, const hyla_int* ipiv,
                                     hyla_complex_double* b, hyla_int ldb, hyla_int* info);
/** @} */

/** @{ Solves A X = B by LU.
 * @device{dgesv}
 * @info i > 0 if U(i, i) is exactly zero; `b` is then unchanged.
 * @memory A copy of B, or of as much of it at a time as fits in 64 MiB or 5% of A. @pads
 * @factors */
HYLA_API hyla_int hyla_device_sgesv(hyla_context context, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                                    hyla_int* ipiv, float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dgesv(hyla_context context, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                                    hyla_int* ipiv, double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_cgesv(hyla_context context, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                                    hyla_int lda, hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb,
                                    hyla_int* info);
HYLA_API hyla_int hyla_device_zgesv(hyla_context context, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                                    hyla_int lda, hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb,
                                    hyla_int* info);
/** @} */

/** @{ The inverse of A, from getrf's factors.
 * @device{dgetri}
 * @info i > 0 if U(i, i) is exactly zero; `a` is then unchanged. A pivot outside 1..n swaps nothing.
 * @memory Up to 64 MiB or 5% of A, whichever is more.
 * @waits At most once, for U's diagonal. It queues the rest. */
HYLA_API hyla_int hyla_device_sgetri(hyla_context context, hyla_int n, float* a, hyla_int lda,
                                     const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_dgetri(hyla_context context, hyla_int n, double* a, hyla_int lda,
                                     const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_cgetri(hyla_context context, hyla_int n, hyla_complex_float* a, hyla_int lda,
                                     const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_zgetri(hyla_context context, hyla_int n, hyla_complex_double* a, hyla_int lda,
                                     const hyla_int* ipiv, hyla_int* info);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) from getrf's factors.
 * @device{dgecon} `rcond` may also be in host memory.
 * @info never positive.
 * @memory n entries, and as many on the host.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_sgecon(hyla_context context, char norm, hyla_int n, const float* a,
                                     hyla_int lda, float anorm, float* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_dgecon(hyla_context context, char norm, hyla_int n, const double* a,
                                     hyla_int lda, double anorm, double* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_cgecon(hyla_context context, char norm, hyla_int n, const hyla_complex_float* a,
                                     hyla_int lda, float anorm, float* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_zgecon(hyla_context context, char norm, hyla_int n,
                                     const hyla_complex_double* a, hyla_int lda, double anorm, double* rcond,
                                     hyla_int* info);
/** @} */

/** @{ Returns a norm of A.
 * @par Arguments
 * Those of hyla_dlange(), with `context` for `layout`.
 * @pointers `a` is in device memory.
 * @par Info
 * It has no `info`: a negative result is a @ref codes "code". A NaN entry gives NaN.
 * @memory One number.
 * @waits Yes. */
HYLA_API float hyla_device_slange(hyla_context context, char norm, hyla_int m, hyla_int n, const float* a,
                                  hyla_int lda);
HYLA_API double hyla_device_dlange(hyla_context context, char norm, hyla_int m, hyla_int n, const double* a,
                                   hyla_int lda);
HYLA_API float hyla_device_clange(hyla_context context, char norm, hyla_int m, hyla_int n,
                                  const hyla_complex_float* a, hyla_int lda);
HYLA_API double hyla_device_zlange(hyla_context context, char norm, hyla_int m, hyla_int n,
                                   const hyla_complex_double* a, hyla_int lda);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
