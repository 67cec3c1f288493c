/** @file
 * Double-precision solves from single-precision factors, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_MIXED_H
#define HYLA_DEVICE_MIXED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Solves A X = B by single-precision LU and refinement.
 * @device{dsgesv} `iter` may also be in host memory, and is then set on return.
 * @info i > 0 if U(i, i) is exactly zero in double precision; `x` then holds no solution.
 * @memory A and B in single precision, FP16 copies of a panel (roughly a tenth to a half of that A), a
 *   residual as large as B, and 60 vectors if it needs GMRES. In double precision, what
 *   hyla_device_dgesv() holds.
 * @waits Yes, unless it goes straight to double precision: then as hyla_device_dgesv(). */
HYLA_API hyla_int hyla_device_dsgesv(hyla_context context, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                                     hyla_int* ipiv, double* b, hyla_int ldb, double* x, hyla_int ldx,
                                     hyla_int* iter, hyla_int* info);
HYLA_API hyla_int hyla_device_zcgesv(hyla_context context, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb,
                                     hyla_complex_double* x, hyla_int ldx, hyla_int* iter, hyla_int* info);
/** @} */

/** @{ Solves A X = B for positive definite A, by single-precision Cholesky and refinement.
 * @device{dsposv} `iter` may also be in host memory, and is then set on return.
 * @info i > 0 if the leading minor of order i is not positive in double precision; `x` then holds no
 *   solution.
 * @memory A and B in single precision, FP16 copies of a panel (roughly a tenth to a half of that A), a
 *   residual as large as B, and 60 vectors if it needs GMRES. In double precision, what
 *   hyla_device_dposv() holds.
 * @waits Yes, unless it goes straight to double precision: then as hyla_device_dposv(). */
HYLA_API hyla_int hyla_device_dsposv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, double* a,
                                     hyla_int lda, double* b, hyla_int ldb, double* x, hyla_int ldx,
                                     hyla_int* iter, hyla_int* info);
HYLA_API hyla_int hyla_device_zcposv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, hyla_complex_double* x, hyla_int ldx, hyla_int* iter,
                                     hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
