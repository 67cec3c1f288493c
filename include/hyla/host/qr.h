/** @file
 * QR and its kin, on the host interface. Include <hyla/hyla.h>.
 *
 * Q is a product of k reflectors H(i) = I - tau[i] v v^H, kept as LAPACK keeps it: each v stands beside the
 * triangular factor, without its entry 1. The routines that begin with "or" if real begin with "un" if
 * complex. */
#ifndef HYLA_HOST_QR_H
#define HYLA_HOST_QR_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name geqrf: A = Q R.
 * `a` (m x n) gets R on and above its diagonal, and the vectors below it. `tau` has min(m, n) entries.
 * @{ */
HYLA_API hyla_int hyla_sgeqrf(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, float* tau);
HYLA_API hyla_int hyla_dgeqrf(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, double* tau);
HYLA_API hyla_int hyla_cgeqrf(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_complex_float* tau);
HYLA_API hyla_int hyla_zgeqrf(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_complex_double* tau);
/** @} */

/** @name gelqf: A = L Q.
 * `a` (m x n) gets L on and below its diagonal, and the conjugated vectors in the rows right of it.
 * @{ */
HYLA_API hyla_int hyla_sgelqf(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, float* tau);
HYLA_API hyla_int hyla_dgelqf(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, double* tau);
HYLA_API hyla_int hyla_cgelqf(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_complex_float* tau);
HYLA_API hyla_int hyla_zgelqf(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_complex_double* tau);
/** @} */

/** @name geqlf: A = Q L.
 * `a` (m x n) gets L on and below the diagonal that ends in its last entry, and the vectors above that.
 * @{ */
HYLA_API hyla_int hyla_sgeqlf(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, float* tau);
HYLA_API hyla_int hyla_dgeqlf(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, double* tau);
HYLA_API hyla_int hyla_cgeqlf(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_complex_float* tau);
HYLA_API hyla_int hyla_zgeqlf(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_complex_double* tau);
/** @} */

/** @name gerqf: A = R Q.
 * `a` (m x n) gets R on and above the diagonal that ends in its last entry, and the conjugated vectors in
 * the rows left of that.
 * @{ */
HYLA_API hyla_int hyla_sgerqf(int layout, hyla_int m, hyla_int n, float* a, hyla_int lda, float* tau);
HYLA_API hyla_int hyla_dgerqf(int layout, hyla_int m, hyla_int n, double* a, hyla_int lda, double* tau);
HYLA_API hyla_int hyla_cgerqf(int layout, hyla_int m, hyla_int n, hyla_complex_float* a, hyla_int lda,
                              hyla_complex_float* tau);
HYLA_API hyla_int hyla_zgerqf(int layout, hyla_int m, hyla_int n, hyla_complex_double* a, hyla_int lda,
                              hyla_complex_double* tau);
/** @} */

/** @name orgqr: the first n columns of geqrf's Q.
 * `a` (m x n, m >= n >= k) holds the vectors in its first k columns, and is overwritten.
 * @{ */
HYLA_API hyla_int hyla_sorgqr(int layout, hyla_int m, hyla_int n, hyla_int k, float* a, hyla_int lda,
                              const float* tau);
HYLA_API hyla_int hyla_dorgqr(int layout, hyla_int m, hyla_int n, hyla_int k, double* a, hyla_int lda,
                              const double* tau);
HYLA_API hyla_int hyla_cungqr(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_float* a,
                              hyla_int lda, const hyla_complex_float* tau);
HYLA_API hyla_int hyla_zungqr(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_double* a,
                              hyla_int lda, const hyla_complex_double* tau);
/** @} */

/** @name orglq: the first m rows of gelqf's Q.
 * `a` (m x n, n >= m >= k) holds the vectors in its first k rows, and is overwritten.
 * @{ */
HYLA_API hyla_int hyla_sorglq(int layout, hyla_int m, hyla_int n, hyla_int k, float* a, hyla_int lda,
                              const float* tau);
HYLA_API hyla_int hyla_dorglq(int layout, hyla_int m, hyla_int n, hyla_int k, double* a, hyla_int lda,
                              const double* tau);
HYLA_API hyla_int hyla_cunglq(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_float* a,
                              hyla_int lda, const hyla_complex_float* tau);
HYLA_API hyla_int hyla_zunglq(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_double* a,
                              hyla_int lda, const hyla_complex_double* tau);
/** @} */

/** @name orgql: the last n columns of geqlf's Q.
 * `a` (m x n, m >= n >= k) holds the vectors in its last k columns, and is overwritten.
 * @{ */
HYLA_API hyla_int hyla_sorgql(int layout, hyla_int m, hyla_int n, hyla_int k, float* a, hyla_int lda,
                              const float* tau);
HYLA_API hyla_int hyla_dorgql(int layout, hyla_int m, hyla_int n, hyla_int k, double* a, hyla_int lda,
                              const double* tau);
HYLA_API hyla_int hyla_cungql(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_float* a,
                              hyla_int lda, const hyla_complex_float* tau);
HYLA_API hyla_int hyla_zungql(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_double* a,
                              hyla_int lda, const hyla_complex_double* tau);
/** @} */

/** @name orgrq: the last m rows of gerqf's Q.
 * `a` (m x n, n >= m >= k) holds the vectors in its last k rows, and is overwritten.
 * @{ */
HYLA_API hyla_int hyla_sorgrq(int layout, hyla_int m, hyla_int n, hyla_int k, float* a, hyla_int lda,
                              const float* tau);
HYLA_API hyla_int hyla_dorgrq(int layout, hyla_int m, hyla_int n, hyla_int k, double* a, hyla_int lda,
                              const double* tau);
HYLA_API hyla_int hyla_cungrq(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_float* a,
                              hyla_int lda, const hyla_complex_float* tau);
HYLA_API hyla_int hyla_zungrq(int layout, hyla_int m, hyla_int n, hyla_int k, hyla_complex_double* a,
                              hyla_int lda, const hyla_complex_double* tau);
/** @} */

/** @name ormqr: multiplies by geqrf's Q.
 * `c` (m x n) is overwritten by op(Q) C if `side` is 'L', or by C op(Q) if it is 'R'. `trans` is 'N', or for
 * the adjoint 'T' if real and 'C' if complex. `a` holds the k vectors in columns as long as Q's order, m or
 * n.
 * @{ */
HYLA_API hyla_int hyla_sormqr(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const float* a, hyla_int lda, const float* tau, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_dormqr(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const double* a, hyla_int lda, const double* tau, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_cunmqr(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_float* a, hyla_int lda, const hyla_complex_float* tau,
                              hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_zunmqr(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_double* a, hyla_int lda, const hyla_complex_double* tau,
                              hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @name ormlq: multiplies by gelqf's Q.
 * As ormqr, but `a` holds the vectors in k rows.
 * @{ */
HYLA_API hyla_int hyla_sormlq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const float* a, hyla_int lda, const float* tau, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_dormlq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const double* a, hyla_int lda, const double* tau, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_cunmlq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_float* a, hyla_int lda, const hyla_complex_float* tau,
                              hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_zunmlq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_double* a, hyla_int lda, const hyla_complex_double* tau,
                              hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @name ormql: multiplies by geqlf's Q.
 * As ormqr.
 * @{ */
HYLA_API hyla_int hyla_sormql(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const float* a, hyla_int lda, const float* tau, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_dormql(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const double* a, hyla_int lda, const double* tau, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_cunmql(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_float* a, hyla_int lda, const hyla_complex_float* tau,
                              hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_zunmql(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_double* a, hyla_int lda, const hyla_complex_double* tau,
                              hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @name ormrq: multiplies by gerqf's Q.
 * As ormqr, but `a` holds the vectors in k rows.
 * @{ */
HYLA_API hyla_int hyla_sormrq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const float* a, hyla_int lda, const float* tau, float* c, hyla_int ldc);
HYLA_API hyla_int hyla_dormrq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const double* a, hyla_int lda, const double* tau, double* c, hyla_int ldc);
HYLA_API hyla_int hyla_cunmrq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_float* a, hyla_int lda, const hyla_complex_float* tau,
                              hyla_complex_float* c, hyla_int ldc);
HYLA_API hyla_int hyla_zunmrq(int layout, char side, char trans, hyla_int m, hyla_int n, hyla_int k,
                              const hyla_complex_double* a, hyla_int lda, const hyla_complex_double* tau,
                              hyla_complex_double* c, hyla_int ldc);
/** @} */

/** @name ggrqf: the generalized RQ factorization, A = R Q and B = Z T Q.
 * `a` (m x n) and `taua` get what gerqf gives. `b` (p x n) and `taub` get what geqrf gives for B Q^H.
 * @{ */
HYLA_API hyla_int hyla_sggrqf(int layout, hyla_int m, hyla_int p, hyla_int n, float* a, hyla_int lda,
                              float* taua, float* b, hyla_int ldb, float* taub);
HYLA_API hyla_int hyla_dggrqf(int layout, hyla_int m, hyla_int p, hyla_int n, double* a, hyla_int lda,
                              double* taua, double* b, hyla_int ldb, double* taub);
HYLA_API hyla_int hyla_cggrqf(int layout, hyla_int m, hyla_int p, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* taua, hyla_complex_float* b, hyla_int ldb,
                              hyla_complex_float* taub);
HYLA_API hyla_int hyla_zggrqf(int layout, hyla_int m, hyla_int p, hyla_int n, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* taua, hyla_complex_double* b, hyla_int ldb,
                              hyla_complex_double* taub);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
