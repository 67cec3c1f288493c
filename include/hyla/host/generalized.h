/** @file
 * Generalized eigenproblems with Hermitian A and positive definite B, on the host interface. Include
 * <hyla/hyla.h>.
 *
 * The vectors Z have Z^H B Z = I, or for itype 3, Z^H inv(B) Z = I. If B is finite but not positive
 * definite, only B is changed. */
#ifndef HYLA_HOST_GENERALIZED_H
#define HYLA_HOST_GENERALIZED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ All eigenvalues of a generalized problem, and on request their vectors.
 * @sizes{n}
 * @param itype 1 for A x = lambda B x, 2 for A B x = lambda x, or 3 for B A x = lambda x.
 * @param jobz,a,lda,w As in hyla_dsyevd().
 * @param uplo 'U' or 'L': the triangle of A and of B that is read.
 * @param b,ldb B, n x n. Its triangle gets potrf's factor.
 * @info n + i if B's leading minor of order i is not positive, and otherwise 1 if the problem holds
 *   Inf or NaN.
 * @host{dsygvd} */
HYLA_API hyla_int hyla_ssygvd(int layout, hyla_int itype, char jobz, char uplo, hyla_int n, float* a,
                              hyla_int lda, float* b, hyla_int ldb, float* w);
HYLA_API hyla_int hyla_dsygvd(int layout, hyla_int itype, char jobz, char uplo, hyla_int n, double* a,
                              hyla_int lda, double* b, hyla_int ldb, double* w);
HYLA_API hyla_int hyla_chegvd(int layout, hyla_int itype, char jobz, char uplo, hyla_int n,
                              hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                              float* w);
HYLA_API hyla_int hyla_zhegvd(int layout, hyla_int itype, char jobz, char uplo, hyla_int n,
                              hyla_complex_double* a, hyla_int lda, hyla_complex_double* b, hyla_int ldb,
                              double* w);
/** @} */

/** @{ The same as sygvd.
 * @sizes{n}
 * @param itype,jobz,uplo,a,lda,b,ldb,w As in hyla_dsygvd().
 * @info n + i if B's leading minor of order i is not positive, and otherwise 1 if the problem holds
 *   Inf or NaN.
 * @host{dsygv} */
HYLA_API hyla_int hyla_ssygv(int layout, hyla_int itype, char jobz, char uplo, hyla_int n, float* a,
                             hyla_int lda, float* b, hyla_int ldb, float* w);
HYLA_API hyla_int hyla_dsygv(int layout, hyla_int itype, char jobz, char uplo, hyla_int n, double* a,
                             hyla_int lda, double* b, hyla_int ldb, double* w);
HYLA_API hyla_int hyla_chegv(int layout, hyla_int itype, char jobz, char uplo, hyla_int n,
                             hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                             float* w);
HYLA_API hyla_int hyla_zhegv(int layout, hyla_int itype, char jobz, char uplo, hyla_int n,
                             hyla_complex_double* a, hyla_int lda, hyla_complex_double* b, hyla_int ldb,
                             double* w);
/** @} */

/** @{ Some eigenvalues of a generalized problem, and on request their vectors.
 * @sizes{n}
 * @param itype,uplo,b,ldb As in hyla_dsygvd().
 * @param a,lda A, n x n. Its triangle is destroyed. The other triangles of A and B stay as they are.
 * @param jobz,range,vl,vu,il,iu,abstol,m,w,z,ldz,ifail As in hyla_dsyevx(). `m` gets 0 if B is not
 *   positive definite.
 * @info n + i if B's leading minor of order i is not positive, and otherwise 1 if the problem holds
 *   Inf or NaN.
 * @host{dsygvx} */
HYLA_API hyla_int hyla_ssygvx(int layout, hyla_int itype, char jobz, char range, char uplo, hyla_int n,
                              float* a, hyla_int lda, float* b, hyla_int ldb, float vl, float vu, hyla_int il,
                              hyla_int iu, float abstol, hyla_int* m, float* w, float* z, hyla_int ldz,
                              hyla_int* ifail);
HYLA_API hyla_int hyla_dsygvx(int layout, hyla_int itype, char jobz, char range, char uplo, hyla_int n,
                              double* a, hyla_int lda, double* b, hyla_int ldb, double vl, double vu,
                              hyla_int il, hyla_int iu, double abstol, hyla_int* m, double* w, double* z,
                              hyla_int ldz, hyla_int* ifail);
HYLA_API hyla_int hyla_chegvx(int layout, hyla_int itype, char jobz, char range, char uplo, hyla_int n,
                              hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                              float vl, float vu, hyla_int il, hyla_int iu, float abstol, hyla_int* m,
                              float* w, hyla_complex_float* z, hyla_int ldz, hyla_int* ifail);
HYLA_API hyla_int hyla_zhegvx(int layout, hyla_int itype, char jobz, char range, char uplo, hyla_int n,
                              hyla_complex_double* a, hyla_int lda, hyla_complex_double* b, hyla_int ldb,
                              double vl, double vu, hyla_int il, hyla_int iu, double abstol, hyla_int* m,
                              double* w, hyla_complex_double* z, hyla_int ldz, hyla_int* ifail);
/** @} */

/** @{ Reduces a generalized problem to a standard one with the same eigenvalues.
 * @sizes{n} @triangle
 * @param itype 1 for A x = lambda B x, 2 for A B x = lambda x, or 3 for B A x = lambda x.
 * @param a,lda A, n x n. With B = L L^H, it becomes inv(L) A inv(L)^H for itype 1, and else L^H A L.
 * @param b,ldb potrf's factor of B, in the same triangle.
 * @info never positive.
 * @host{dsygst} */
HYLA_API hyla_int hyla_ssygst(int layout, hyla_int itype, char uplo, hyla_int n, float* a, hyla_int lda,
                              const float* b, hyla_int ldb);
HYLA_API hyla_int hyla_dsygst(int layout, hyla_int itype, char uplo, hyla_int n, double* a, hyla_int lda,
                              const double* b, hyla_int ldb);
HYLA_API hyla_int hyla_chegst(int layout, hyla_int itype, char uplo, hyla_int n, hyla_complex_float* a,
                              hyla_int lda, const hyla_complex_float* b, hyla_int ldb);
HYLA_API hyla_int hyla_zhegst(int layout, hyla_int itype, char uplo, hyla_int n, hyla_complex_double* a,
                              hyla_int lda, const hyla_complex_double* b, hyla_int ldb);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
