/** @file
 * Triangular matrices, on the host interface. Include <hyla/hyla.h>. */
#ifndef HYLA_HOST_TRIANGULAR_H
#define HYLA_HOST_TRIANGULAR_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Solves op(A) X = B for triangular A.
 * @sizes{n,nrhs} @triangle
 * @param trans 'N' for A, 'T' for A^T or 'C' for A^H.
 * @param diag 'N', or 'U' for a diagonal of ones that is not stored.
 * @param a,lda A, n x n.
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info i > 0 if A(i, i) is the first exact zero; `b` is then unchanged.
 * @host{dtrtrs} */
HYLA_API hyla_int hyla_strtrs(int layout, char uplo, char trans, char diag, hyla_int n, hyla_int nrhs,
                              const float* a, hyla_int lda, float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dtrtrs(int layout, char uplo, char trans, char diag, hyla_int n, hyla_int nrhs,
                              const double* a, hyla_int lda, double* b, hyla_int ldb);
HYLA_API hyla_int hyla_ctrtrs(int layout, char uplo, char trans, char diag, hyla_int n, hyla_int nrhs,
                              const hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_ztrtrs(int layout, char uplo, char trans, char diag, hyla_int n, hyla_int nrhs,
                              const hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                              hyla_int ldb);
/** @} */

/** @{ The inverse of a triangular matrix.
 * @sizes{n} @triangle
 * @param diag 'N', or 'U' for a diagonal of ones that is not stored.
 * @param a,lda A, n x n. Overwritten by the inverse.
 * @info i > 0 if A(i, i) is the first exact zero; `a` is then unchanged.
 * @host{dtrtri} */
HYLA_API hyla_int hyla_strtri(int layout, char uplo, char diag, hyla_int n, float* a, hyla_int lda);
HYLA_API hyla_int hyla_dtrtri(int layout, char uplo, char diag, hyla_int n, double* a, hyla_int lda);
HYLA_API hyla_int hyla_ctrtri(int layout, char uplo, char diag, hyla_int n, hyla_complex_float* a,
                              hyla_int lda);
HYLA_API hyla_int hyla_ztrtri(int layout, char uplo, char diag, hyla_int n, hyla_complex_double* a,
                              hyla_int lda);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) for triangular A.
 * @sizes{n} @triangle
 * @param norm '1' or 'O' for the 1-norm, or 'I' for the infinity norm.
 * @param diag 'N', or 'U' for a diagonal of ones that is not stored.
 * @param a,lda A, n x n.
 * @param rcond Gets the estimate.
 * @info never positive.
 * @host{dtrcon} */
HYLA_API hyla_int hyla_strcon(int layout, char norm, char uplo, char diag, hyla_int n, const float* a,
                              hyla_int lda, float* rcond);
HYLA_API hyla_int hyla_dtrcon(int layout, char norm, char uplo, char diag, hyla_int n, const double* a,
                              hyla_int lda, double* rcond);
HYLA_API hyla_int hyla_ctrcon(int layout, char norm, char uplo, char diag, hyla_int n,
                              const hyla_complex_float* a, hyla_int lda, float* rcond);
HYLA_API hyla_int hyla_ztrcon(int layout, char norm, char uplo, char diag, hyla_int n,
                              const hyla_complex_double* a, hyla_int lda, double* rcond);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
