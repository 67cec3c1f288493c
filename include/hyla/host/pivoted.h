/** @file
 * Factorizations whose pivots reveal the rank, on the host interface. Include <hyla/hyla.h>. */
#ifndef HYLA_HOST_PIVOTED_H
#define HYLA_HOST_PIVOTED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Factors A P = Q R, where each pivot is the longest column that remains.
 * @sizes{m,n}
 * @param a,lda,tau As in hyla_dgeqrf().
 * @param jpvt n entries. A column whose entry is not 0 is fixed, and comes first. Entry j then gets
 *   the number, from 1, of the column of A that is column j of A P.
 * @info never positive.
 * @host{dgeqp3} */
HYLA_API hyla_int hyla_sgeqp3(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, hyla_int* jpvt,
                              float* tau);
HYLA_API hyla_int hyla_dgeqp3(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, hyla_int* jpvt,
                              double* tau);
HYLA_API hyla_int hyla_cgeqp3(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_int* jpvt, hyla_complex_float* tau);
HYLA_API hyla_int hyla_zgeqp3(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_int* jpvt, hyla_complex_double* tau);
/** @} */

/** @{ Of all X that minimize |B - A X|, the one of least norm, by QR with column pivoting.
 * @sizes{m,n,nrhs}
 * @param a,lda A, m x n, of any rank. Overwritten by its complete orthogonal factorization.
 * @param b,ldb max(m, n) x nrhs. B stands in the first rows, and X replaces it. X is NaN if A holds
 *   Inf, or NaN that is not looked for.
 * @param jpvt n entries. A column whose entry is not 0 is fixed, and comes first. Entry j then gets
 *   the number, from 1, of the column of A that is column j of A P.
 * @param rcond,rank `rank` gets the order of R's largest leading triangle whose estimated condition
 *   number is at most 1 / rcond.
 * @info never positive.
 * @host{dgelsy} */
HYLA_API hyla_int hyla_sgelsy(int layout, hyla_int m, hyla_int n, hyla_int nrhs, float* a, hyla_int lda,
                              float* b, hyla_int ldb, hyla_int* jpvt, float rcond, hyla_int* rank);
HYLA_API hyla_int hyla_dgelsy(int layout, hyla_int m, hyla_int n, hyla_int nrhs, double* a, hyla_int lda,
                              double* b, hyla_int ldb, hyla_int* jpvt, double rcond, hyla_int* rank);
HYLA_API hyla_int hyla_cgelsy(int layout, hyla_int m, hyla_int n, hyla_int nrhs, hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* b, hyla_int ldb, hyla_int* jpvt, float rcond,
                              hyla_int* rank);
HYLA_API hyla_int hyla_zgelsy(int layout, hyla_int m, hyla_int n, hyla_int nrhs, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* b, hyla_int ldb, hyla_int* jpvt,
                              double rcond, hyla_int* rank);
/** @} */

/** @{ Factors P^T A P = U^H U or L L^H for positive semidefinite A, where each pivot is the largest
 * diagonal entry that remains.
 * @sizes{n} @triangle
 * @param a,lda A, n x n. The factor takes the first `rank` rows of the upper triangle, or columns of
 *   the lower one. The rest of the triangle is destroyed.
 * @param piv Entry j of n gets the number, from 1, of the column of A that is column j of A P.
 * @param rank Gets the number of steps.
 * @param tol It stops at a pivot that is at most this. If negative, n eps times the largest diagonal
 *   entry.
 * @info 1 if the rank is less than n.
 * @host{dpstrf} */
HYLA_API hyla_int hyla_spstrf(int layout, char uplo, hyla_int n, float* a, hyla_int lda, hyla_int* piv,
                              hyla_int* rank, float tol);
HYLA_API hyla_int hyla_dpstrf(int layout, char uplo, hyla_int n, double* a, hyla_int lda, hyla_int* piv,
                              hyla_int* rank, double tol);
HYLA_API hyla_int hyla_cpstrf(int layout, char uplo, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_int* piv, hyla_int* rank, float tol);
HYLA_API hyla_int hyla_zpstrf(int layout, char uplo, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_int* piv, hyla_int* rank, double tol);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
