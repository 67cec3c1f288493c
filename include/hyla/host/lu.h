/** @file
 * LU and norms, on the host interface. Include <hyla/hyla.h>. */
#ifndef HYLA_HOST_LU_H
#define HYLA_HOST_LU_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ P A = L U with partial pivoting.
 * @sizes{m,n}
 * @param a,lda A, m x n. Overwritten by L, less its unit diagonal, and U.
 * @param ipiv Gets min(m, n) pivots: row i traded places with row ipiv[i], counted from 1.
 * @info i > 0 if U(i, i) is the first exact zero; the factorization is complete all the same.
 * @host{dgetrf} */
HYLA_API hyla_int hyla_sgetrf(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, hyla_int* ipiv);
HYLA_API hyla_int hyla_dgetrf(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, hyla_int* ipiv);
HYLA_API hyla_int hyla_cgetrf(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_int* ipiv);
HYLA_API hyla_int hyla_zgetrf(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_int* ipiv);
/** @} */

/** @{ Solves op(A) X = B from getrf's factors.
 * @sizes{n,nrhs}
 * @param trans 'N' for A, 'T' for A^T or 'C' for A^H.
 * @param a,lda getrf's factors, n x n.
 * @param ipiv getrf's n pivots. One outside 1..n is a bad argument.
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info never positive.
 * @host{dgetrs} */
HYLA_API hyla_int hyla_sgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const float* a, hyla_int lda,
                              const hyla_int* ipiv, float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const double* a,
                              hyla_int lda, const hyla_int* ipiv, double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const hyla_complex_float* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const hyla_complex_double* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ Solves A X = B by LU.
 * @sizes{n,nrhs}
 * @param a,lda,ipiv A, n x n, and room for n pivots. They get what getrf gives.
 * @param b,ldb B, n x nrhs. Overwritten by X.
 * @info i > 0 if U(i, i) is exactly zero; `b` is then unchanged.
 * @host{dgesv} */
HYLA_API hyla_int hyla_sgesv(int layout, hyla_int n, hyla_int nrhs, float* a, hyla_int lda, hyla_int* ipiv,
                             float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dgesv(int layout, hyla_int n, hyla_int nrhs, double* a, hyla_int lda, hyla_int* ipiv,
                             double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cgesv(int layout, hyla_int n, hyla_int nrhs, hyla_complex_float* a, hyla_int lda,
                             hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zgesv(int layout, hyla_int n, hyla_int nrhs, hyla_complex_double* a, hyla_int lda,
                             hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @{ The inverse of A, from getrf's factors.
 * @sizes{n}
 * @param a,lda getrf's factors, n x n. Overwritten by the inverse.
 * @param ipiv getrf's n pivots. One outside 1..n is a bad argument.
 * @info i > 0 if U(i, i) is exactly zero; `a` is then unchanged.
 * @host{dgetri} */
HYLA_API hyla_int hyla_sgetri(int layout, hyla_int n, float* a, hyla_int lda, const hyla_int* ipiv);
HYLA_API hyla_int hyla_dgetri(int layout, hyla_int n, double* a, hyla_int lda, const hyla_int* ipiv);
HYLA_API hyla_int hyla_cgetri(int layout, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_zgetri(int layout, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              const hyla_int* ipiv);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) from getrf's factors.
 * @sizes{n}
 * @param norm '1' or 'O' for the 1-norm, or 'I' for the infinity norm.
 * @param a,lda getrf's factors, n x n.
 * @param anorm That norm of A before it was factored (see lange).
 * @param rcond Gets the estimate, which is 0 for a singular matrix.
 * @info never positive.
 * @host{dgecon} */
HYLA_API hyla_int hyla_sgecon(int layout, char norm, hyla_int n, const float* a, hyla_int lda, float anorm,
                              float* rcond);
HYLA_API hyla_int hyla_dgecon(int layout, char norm, hyla_int n, const double* a, hyla_int lda, double anorm,
                              double* rcond);
HYLA_API hyla_int hyla_cgecon(int layout, char norm, hyla_int n, const hyla_complex_float* a, hyla_int lda,
                              float anorm, float* rcond);
HYLA_API hyla_int hyla_zgecon(int layout, char norm, hyla_int n, const hyla_complex_double* a, hyla_int lda,
                              double anorm, double* rcond);
/** @} */

/** @{ Returns a norm of A.
 * @sizes{m,n}
 * @param norm 'M' (largest magnitude), '1' or 'O' (largest column sum), 'I' (largest row sum), or 'F' or
 *   'E' (Frobenius).
 * @param a,lda A, m x n.
 * @par Info
 * A negative result is a @ref codes "code".
 * @host{dlange} */
HYLA_API float hyla_slange(int layout, char norm, hyla_int m, hyla_int n, const float* a, hyla_int lda);
HYLA_API double hyla_dlange(int layout, char norm, hyla_int m, hyla_int n, const double* a, hyla_int lda);
HYLA_API float hyla_clange(int layout, char norm, hyla_int m, hyla_int n, const hyla_complex_float* a,
                           hyla_int lda);
HYLA_API double hyla_zlange(int layout, char norm, hyla_int m, hyla_int n, const hyla_complex_double* a,
                            hyla_int lda);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
