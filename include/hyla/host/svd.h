/** @file
 * The singular value decomposition, and least squares by it, on the host interface. Include <hyla/hyla.h>.
 *
 * Each value's error is a small multiple of the rounding error of the largest. If A holds Inf, or NaN that is
 * not looked for, these return 1 and their results are NaN. */
#ifndef HYLA_HOST_SVD_H
#define HYLA_HOST_SVD_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name gesvd: A = U diag(s) V^H for an m x n matrix, with k = min(m, n) falling values in `s`.
 * `jobu` is 'A' for all m columns of U in `u`, 'S' for the first k, 'O' for those in `a`, or 'N' for none.
 * `jobvt` says the same of the rows of V^H and `vt`; only one of the two may be 'O'. An array that gets
 * nothing may be null, with a leading dimension of 1. `a` is otherwise destroyed. `superb` may be null; it
 * gets k - 1 zeros, or what the system's LAPACK leaves there. Without entries in A, `u` and `vt` are
 * undefined.
 * @{ */
HYLA_API hyla_int hyla_sgesvd(int layout, char jobu, char jobvt, hyla_int m, hyla_int n, float* a,
                              hyla_int lda, float* s, float* u, hyla_int ldu, float* vt, hyla_int ldvt,
                              float* superb);
HYLA_API hyla_int hyla_dgesvd(int layout, char jobu, char jobvt, hyla_int m, hyla_int n, double* a,
                              hyla_int lda, double* s, double* u, hyla_int ldu, double* vt, hyla_int ldvt,
                              double* superb);
HYLA_API hyla_int hyla_cgesvd(int layout, char jobu, char jobvt, hyla_int m, hyla_int n,
                              hyla_complex_float* a, hyla_int lda, float* s, hyla_complex_float* u,
                              hyla_int ldu, hyla_complex_float* vt, hyla_int ldvt, float* superb);
HYLA_API hyla_int hyla_zgesvd(int layout, char jobu, char jobvt, hyla_int m, hyla_int n,
                              hyla_complex_double* a, hyla_int lda, double* s, hyla_complex_double* u,
                              hyla_int ldu, hyla_complex_double* vt, hyla_int ldvt, double* superb);
/** @} */

/** @name gesdd: the same, with one job for both sides.
 * With 'O', `a` gets U and `vt` gets V^H if m >= n; otherwise `a` gets V^H and `u` gets U. As in LAPACK, NaN
 * is always a bad argument.
 * @{ */
HYLA_API hyla_int hyla_sgesdd(int layout, char jobz, hyla_int m, hyla_int n, float* a, hyla_int lda, float* s,
                              float* u, hyla_int ldu, float* vt, hyla_int ldvt);
HYLA_API hyla_int hyla_dgesdd(int layout, char jobz, hyla_int m, hyla_int n, double* a, hyla_int lda,
                              double* s, double* u, hyla_int ldu, double* vt, hyla_int ldvt);
HYLA_API hyla_int hyla_cgesdd(int layout, char jobz, hyla_int m, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, float* s, hyla_complex_float* u, hyla_int ldu,
                              hyla_complex_float* vt, hyla_int ldvt);
HYLA_API hyla_int hyla_zgesdd(int layout, char jobz, hyla_int m, hyla_int n, hyla_complex_double* a,
                              hyla_int lda, double* s, hyla_complex_double* u, hyla_int ldu,
                              hyla_complex_double* vt, hyla_int ldvt);
/** @} */

/** @name gelsd: of all X that minimize |B - A X|, the one of least norm, for an m x n matrix of any rank.
 * Singular values up to `rcond` times the largest count as 0; a negative `rcond` stands for the rounding
 * error. `s` gets all min(m, n) of them, and `rank` how many count. `b` has max(m, n) rows: B stands in the
 * first, and X replaces it. If the rank is n, each column's sum of squares below X is that of its residual.
 * `a` is destroyed. As in LAPACK, an `rcond` of 0, or of 1 or more, stands for the rounding error too.
 * @{ */
HYLA_API hyla_int hyla_sgelsd(int layout, hyla_int m, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                              float* b, hyla_int ldb, float* s, float rcond, hyla_int* rank);
HYLA_API hyla_int hyla_dgelsd(int layout, hyla_int m, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                              double* b, hyla_int ldb, double* s, double rcond, hyla_int* rank);
HYLA_API hyla_int hyla_cgelsd(int layout, hyla_int m, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* b, hyla_int ldb, float* s, float rcond,
                              hyla_int* rank);
HYLA_API hyla_int hyla_zgelsd(int layout, hyla_int m, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb, double* s, double rcond,
                              hyla_int* rank);
/** @} */

/** @name gelss: the same, but only a negative `rcond` is special, and the first min(m, n) rows of `a` get
 * V^H. If m < n, do not count on V^H: the system's LAPACK, which takes small calls, may leave none.
 * @{ */
HYLA_API hyla_int hyla_sgelss(int layout, hyla_int m, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                              float* b, hyla_int ldb, float* s, float rcond, hyla_int* rank);
HYLA_API hyla_int hyla_dgelss(int layout, hyla_int m, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                              double* b, hyla_int ldb, double* s, double rcond, hyla_int* rank);
HYLA_API hyla_int hyla_cgelss(int layout, hyla_int m, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* b, hyla_int ldb, float* s, float rcond,
                              hyla_int* rank);
HYLA_API hyla_int hyla_zgelss(int layout, hyla_int m, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb, double* s, double rcond,
                              hyla_int* rank);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
