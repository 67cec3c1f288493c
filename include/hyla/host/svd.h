/** @file
 * The singular value decomposition, and least squares by it, on the host interface. Include <hyla/hyla.h>.
 *
 * Each value's error is at most a small multiple of the rounding error of the largest. */
#ifndef HYLA_HOST_SVD_H
#define HYLA_HOST_SVD_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ The singular value decomposition, A = U diag(s) V^H.
 * @sizes{m,n}
 * @param jobu 'A' for all m columns of U in `u`, 'S' for the first k, 'O' for those in `a`, or 'N' for
 *   none.
 * @param jobvt The same for the rows of V^H and `vt`. Only one of the two jobs may be 'O'.
 * @param a,lda A, m x n. Destroyed, unless it gets vectors.
 * @param s Gets the k = min(m, n) singular values, falling.
 * @param u,ldu,vt,ldvt Room for what the job puts there: m x m or m x k, and n x n or k x n. An array that
 *   gets nothing may be null, with a leading dimension of 1. Without entries in A, they are undefined.
 * @param superb May be null. Gets k - 1 zeros, or what the system's LAPACK leaves there.
 * @nonfinite
 * @host{dgesvd} */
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

/** @{ The same as gesvd, with one job for both sides.
 * @sizes{m,n}
 * @param jobz 'A', 'S', 'O' or 'N', as in hyla_dgesvd(). With 'O', `a` gets U and `vt` gets V^H if m >= n;
 *   otherwise `a` gets V^H and `u` gets U.
 * @param a,lda A, m x n. Destroyed, unless it gets vectors. As in LAPACK, NaN is always a bad argument.
 * @param s Gets the k = min(m, n) singular values, falling.
 * @param u,ldu,vt,ldvt As in hyla_dgesvd().
 * @nonfinite
 * @host{dgesdd} */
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

/** @{ Of all X that minimize |B - A X|, the one of least norm.
 * @sizes{m,n,nrhs}
 * @param a,lda A, m x n, of any rank. Destroyed.
 * @param b,ldb max(m, n) x nrhs. B stands in the first rows, and X replaces it. If the rank is n, each
 *   column's sum of squares below X is that of its residual.
 * @param s Gets the min(m, n) singular values, falling.
 * @param rcond Values up to this times the largest count as 0. As in LAPACK, one that is not strictly
 *   between 0 and 1 stands for the rounding error.
 * @param rank Gets how many values count.
 * @nonfinite
 * @host{dgelsd} */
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

/** @{ The same as gelsd, and V^H in place of A.
 * @sizes{m,n,nrhs}
 * @param a,lda A, m x n. Its first min(m, n) rows get V^H. If m < n, do not count on that: the system's
 *   LAPACK, which takes small calls, may leave none.
 * @param b,ldb,s,rcond,rank As in hyla_dgelsd(), but only a negative `rcond` stands for the rounding
 *   error.
 * @nonfinite
 * @host{dgelss} */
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
