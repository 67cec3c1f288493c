/** @file
 * Least squares, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_LEAST_SQUARES_H
#define HYLA_DEVICE_LEAST_SQUARES_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Solves op(A) X = B for a matrix of full rank.
 * @device{dgels}
 * @info i > 0 if the triangular factor's entry (i, i) is exactly zero, unless all of A is. Also
 *   i > 0 if A holds Inf.
 * @memory What hyla_device_dgeqrf() holds, and a copy of as much of X at a time as fits in 64 MiB or 5% of
 *   A. To refine, also a copy of A and B if they have at most 65536 entries.
 * @factors */
HYLA_API hyla_int hyla_device_sgels(hyla_context context, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                                    float* a, hyla_int lda, float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dgels(hyla_context context, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                                    double* a, hyla_int lda, double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_cgels(hyla_context context, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                                    hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                    hyla_int* info);
HYLA_API hyla_int hyla_device_zgels(hyla_context context, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                                    hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                    hyla_int ldb, hyla_int* info);
/** @} */

/** @{ Minimizes |c - A x| subject to B x = d.
 * @device{dgglse}
 * @info 1 if B lacks full row rank, and 2 if A and B together lack full column rank; `x` then holds no
 *   solution.
 * @memory What hyla_device_dggrqf() holds, and up to m + n + p entries.
 * @factors */
HYLA_API hyla_int hyla_device_sgglse(hyla_context context, hyla_int m, hyla_int n, hyla_int p, float* a,
                                     hyla_int lda, float* b, hyla_int ldb, float* c, float* d, float* x,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dgglse(hyla_context context, hyla_int m, hyla_int n, hyla_int p, double* a,
                                     hyla_int lda, double* b, hyla_int ldb, double* c, double* d, double* x,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_cgglse(hyla_context context, hyla_int m, hyla_int n, hyla_int p,
                                     hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                     hyla_complex_float* c, hyla_complex_float* d, hyla_complex_float* x,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_zgglse(hyla_context context, hyla_int m, hyla_int n, hyla_int p,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, hyla_complex_double* c, hyla_complex_double* d,
                                     hyla_complex_double* x, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
