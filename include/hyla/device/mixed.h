/** @file
 * Double-precision solves from single-precision factors, on the device interface. Include <hyla/hyla.h>.
 *
 * `iter` may be in host memory, and is then set on return; or in device memory, and is then set in stream
 * order. */
#ifndef HYLA_DEVICE_MIXED_H
#define HYLA_DEVICE_MIXED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name dsgesv and zcgesv: solve A X = B.
 * Holds a single-precision copy of A, a tenth of that for the split products, and 60 vectors if it needs
 * GMRES. Waits, unless it goes straight to double precision.
 * @{ */
HYLA_API hyla_int hyla_device_dsgesv(hyla_context context, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                                     hyla_int* ipiv, double* b, hyla_int ldb, double* x, hyla_int ldx,
                                     hyla_int* iter, hyla_int* info);
HYLA_API hyla_int hyla_device_zcgesv(hyla_context context, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb,
                                     hyla_complex_double* x, hyla_int ldx, hyla_int* iter, hyla_int* info);
/** @} */

/** @name dsposv and zcposv: solve A X = B for positive definite A.
 * Holds a single-precision copy of A, a tenth of that for the split products, and 60 vectors if it needs
 * GMRES. Waits, unless it goes straight to double precision.
 * @{ */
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
