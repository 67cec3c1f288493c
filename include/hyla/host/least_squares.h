/** @file
 * Least squares, on the host interface. Include <hyla/hyla.h>.
 *
 * By Householder QR. A matrix whose largest entry is near overflow or underflow is first scaled by a power
 * of two. Only an exact zero on a triangular factor's diagonal counts as a lack of rank. */
#ifndef HYLA_HOST_LEAST_SQUARES_H
#define HYLA_HOST_LEAST_SQUARES_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Solves op(A) X = B for a matrix of full rank.
 * X minimizes the residual if op(A) is tall, and is the solution of least norm if it is wide.
 * @sizes{m,n,nrhs}
 * @param trans 'N', or for the adjoint 'T' if real and 'C' if complex.
 * @param a,lda A, m x n. Gets what geqrf (m >= n) or gelqf gives for the scaled A.
 * @param b,ldb max(m, n) x nrhs. B stands in the first rows, and X replaces it. Below a least-squares X,
 *   each column's sum of squares is that of its residual.
 * @info i > 0 if the triangular factor's entry (i, i) is exactly zero; `b` then holds no solution. But a
 *   matrix of zeros gives 0, and X = 0. A matrix with Inf counts as lacking rank.
 * @host{dgels} */
HYLA_API hyla_int hyla_sgels(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs, float* a,
                             hyla_int lda, float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dgels(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs, double* a,
                             hyla_int lda, double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cgels(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                             hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zgels(int layout, char trans, hyla_int m, hyla_int n, hyla_int nrhs,
                             hyla_complex_double* a, hyla_int lda, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ Minimizes |c - A x| subject to B x = d.
 * @sizes{m,n,p} p <= n <= m + p.
 * @param a,lda,b,ldb A, m x n, and B, p x n. They get what ggrqf gives for B and A.
 * @param c m entries. Those after the first n - p get the residual's sum of squares; the others are
 *   destroyed.
 * @param d p entries, which are destroyed.
 * @param x Gets the n entries of the solution.
 * @info 1 if B lacks full row rank, and 2 if A and B together lack full column rank; `x` then holds no
 *   solution.
 * @host{dgglse} */
HYLA_API hyla_int hyla_sgglse(int layout, hyla_int m, hyla_int n, hyla_int p, float* a, hyla_int lda,
                              float* b, hyla_int ldb, float* c, float* d, float* x);
HYLA_API hyla_int hyla_dgglse(int layout, hyla_int m, hyla_int n, hyla_int p, double* a, hyla_int lda,
                              double* b, hyla_int ldb, double* c, double* d, double* x);
HYLA_API hyla_int hyla_cgglse(int layout, hyla_int m, hyla_int n, hyla_int p, hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* b, hyla_int ldb, hyla_complex_float* c,
                              hyla_complex_float* d, hyla_complex_float* x);
HYLA_API hyla_int hyla_zgglse(int layout, hyla_int m, hyla_int n, hyla_int p, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb, hyla_complex_double* c,
                              hyla_complex_double* d, hyla_complex_double* x);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
