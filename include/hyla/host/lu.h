/** @file
 * LU and norms, on the host interface. Include <hyla/hyla.h>. */
#ifndef HYLA_HOST_LU_H
#define HYLA_HOST_LU_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name getrf: P A = L U with partial pivoting.
 * `a` (m x n) is overwritten by L, less its unit diagonal, and U. Row i traded places with row ipiv[i],
 * counted from 1, for min(m, n) rows. Returns i > 0 if U(i, i) is the first exact zero; the factorization
 * is complete all the same.
 * @{ */
HYLA_API hyla_int hyla_sgetrf(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, hyla_int* ipiv);
HYLA_API hyla_int hyla_dgetrf(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, hyla_int* ipiv);
HYLA_API hyla_int hyla_cgetrf(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_int* ipiv);
HYLA_API hyla_int hyla_zgetrf(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_int* ipiv);
/** @} */

/** @name getrs: solves A X = B ('N'), A^T X = B ('T') or A^H X = B ('C') from getrf's factors.
 * `b` (n x nrhs) is overwritten by X. A pivot outside 1..n is a bad argument.
 * @{ */
HYLA_API hyla_int hyla_sgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const float* a, hyla_int lda,
                              const hyla_int* ipiv, float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const double* a,
                              hyla_int lda, const hyla_int* ipiv, double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const hyla_complex_float* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zgetrs(int layout, char trans, hyla_int n, hyla_int nrhs, const hyla_complex_double* a,
                              hyla_int lda, const hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @name gesv: solves A X = B.
 * `a` and `ipiv` get what getrf gives, and `b` (n x nrhs) gets X. Returns i > 0 if U(i, i) is exactly zero;
 * `b` is then unchanged.
 * @{ */
HYLA_API hyla_int hyla_sgesv(int layout, hyla_int n, hyla_int nrhs, float* a, hyla_int lda, hyla_int* ipiv,
                             float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dgesv(int layout, hyla_int n, hyla_int nrhs, double* a, hyla_int lda, hyla_int* ipiv,
                             double* b, hyla_int ldb);
HYLA_API hyla_int hyla_cgesv(int layout, hyla_int n, hyla_int nrhs, hyla_complex_float* a, hyla_int lda,
                             hyla_int* ipiv, hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zgesv(int layout, hyla_int n, hyla_int nrhs, hyla_complex_double* a, hyla_int lda,
                             hyla_int* ipiv, hyla_complex_double* b, hyla_int ldb);
/** @} */

/** @name getri: overwrites getrf's factors with the inverse of A.
 * Returns i > 0 if U(i, i) is exactly zero; `a` is then unchanged. A pivot outside 1..n is a bad argument.
 * @{ */
HYLA_API hyla_int hyla_sgetri(int layout, hyla_int n, float* a, hyla_int lda, const hyla_int* ipiv);
HYLA_API hyla_int hyla_dgetri(int layout, hyla_int n, double* a, hyla_int lda, const hyla_int* ipiv);
HYLA_API hyla_int hyla_cgetri(int layout, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              const hyla_int* ipiv);
HYLA_API hyla_int hyla_zgetri(int layout, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              const hyla_int* ipiv);
/** @} */

/** @name gecon: estimates 1 / (|A| |inv(A)|) from getrf's factors.
 * `norm` is '1' or 'O' for the 1-norm and 'I' for the infinity norm; `anorm` is that norm of A before it was
 * factored (see lange). *rcond is 0 for a singular matrix.
 * @{ */
HYLA_API hyla_int hyla_sgecon(int layout, char norm, hyla_int n, const float* a, hyla_int lda, float anorm,
                              float* rcond);
HYLA_API hyla_int hyla_dgecon(int layout, char norm, hyla_int n, const double* a, hyla_int lda, double anorm,
                              double* rcond);
HYLA_API hyla_int hyla_cgecon(int layout, char norm, hyla_int n, const hyla_complex_float* a, hyla_int lda,
                              float anorm, float* rcond);
HYLA_API hyla_int hyla_zgecon(int layout, char norm, hyla_int n, const hyla_complex_double* a, hyla_int lda,
                              double anorm, double* rcond);
/** @} */

/** @name lange: returns a norm of the m x n matrix `a`.
 * `norm` is 'M' (largest magnitude), '1' or 'O' (largest column sum), 'I' (largest row sum), or 'F' or 'E'
 * (Frobenius). A negative result is an error code.
 * @{ */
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
