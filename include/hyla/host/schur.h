/** @file
 * The stages of the nonsymmetric eigenproblem, and Sylvester's equation, on the host interface. Include
 * <hyla/hyla.h>. */
#ifndef HYLA_HOST_SCHUR_H
#define HYLA_HOST_SCHUR_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Reduces A to Hessenberg form: A = Q H Q^H.
 * @sizes{n}
 * @param ilo,ihi Outside the rows and columns from ilo to ihi, counted from 1, the matrix is triangular
 *   already. They are 1 and n unless it has been balanced.
 * @param a,lda A, n x n. Overwritten by H, and below the subdiagonal by the vectors of Q's reflectors.
 * @param tau Gets the n - 1 scalars of the reflectors.
 * @info never positive.
 * @host{dgehrd} */
HYLA_API hyla_int hyla_sgehrd(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, float* a, hyla_int lda,
                              float* tau);
HYLA_API hyla_int hyla_dgehrd(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, double* a, hyla_int lda,
                              double* tau);
HYLA_API hyla_int hyla_cgehrd(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, hyla_complex_float* a,
                              hyla_int lda, hyla_complex_float* tau);
HYLA_API hyla_int hyla_zgehrd(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, hyla_complex_double* a,
                              hyla_int lda, hyla_complex_double* tau);
/** @} */

/** @{ Forms the Q of gehrd.
 * @sizes{n}
 * @param ilo,ihi,tau As gehrd had and left them.
 * @param a,lda As gehrd left it. Overwritten by Q, n x n.
 * @info never positive.
 * @host{dorghr} */
HYLA_API hyla_int hyla_sorghr(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, float* a, hyla_int lda,
                              const float* tau);
HYLA_API hyla_int hyla_dorghr(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, double* a, hyla_int lda,
                              const double* tau);
HYLA_API hyla_int hyla_cunghr(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, hyla_complex_float* a,
                              hyla_int lda, const hyla_complex_float* tau);
HYLA_API hyla_int hyla_zunghr(int layout, hyla_int n, hyla_int ilo, hyla_int ihi, hyla_complex_double* a,
                              hyla_int lda, const hyla_complex_double* tau);
/** @} */

/** @{ The eigenvalues of a Hessenberg matrix, and on request its Schur form H = Z T Z^H.
 * @sizes{n}
 * @param job 'E' for the eigenvalues alone, or 'S' for T too.
 * @param compz 'N' for no Z; 'I' for Z; or 'V' to multiply by Z the Q in `z`, which is the identity outside
 * the rows and columns from ilo to ihi.
 * @param ilo,ihi Outside the rows and columns from ilo to ihi, counted from 1, the matrix is triangular
 *   already. They are 1 and n unless it has been balanced.
 * @param h,ldh H, n x n. What lies below its subdiagonal becomes 0. Overwritten by T, or destroyed under 'E'.
 * @param wr,wi As in hyla_dgeev(), in the order of T's diagonal.
 * @param z,ldz n x n, unless compz is 'N'.
 * @info as in hyla_dgeev(). The eigenvalues before ilo are always valid.
 * @host{dhseqr} */
HYLA_API hyla_int hyla_shseqr(int layout, char job, char compz, hyla_int n, hyla_int ilo, hyla_int ihi,
                              float* h, hyla_int ldh, float* wr, float* wi, float* z, hyla_int ldz);
HYLA_API hyla_int hyla_dhseqr(int layout, char job, char compz, hyla_int n, hyla_int ilo, hyla_int ihi,
                              double* h, hyla_int ldh, double* wr, double* wi, double* z, hyla_int ldz);
/** @} */

/** @{ @complex{dhseqr} */
HYLA_API hyla_int hyla_chseqr(int layout, char job, char compz, hyla_int n, hyla_int ilo, hyla_int ihi,
                              hyla_complex_float* h, hyla_int ldh, hyla_complex_float* w,
                              hyla_complex_float* z, hyla_int ldz);
HYLA_API hyla_int hyla_zhseqr(int layout, char job, char compz, hyla_int n, hyla_int ilo, hyla_int ihi,
                              hyla_complex_double* h, hyla_int ldh, hyla_complex_double* w,
                              hyla_complex_double* z, hyla_int ldz);
/** @} */

/** @{ Eigenvectors of a Schur form T.
 * @sizes{n}
 * @param side 'R', 'L' or 'B': right vectors, left ones, or both.
 * @param howmny 'A' for all; 'B' for all, multiplied by the Schur vectors that `vl` and `vr` hold; or 'S' for
 *   those that `select` names.
 * @param select Under 'S', n entries, which are not 0 for the wanted vectors. A real routine takes a
 * conjugate pair if either is named, and then leaves only the first named.
 * @param t,ldt T, n x n, as gees leaves it. It does not change.
 * @param vl,ldvl,vr,ldvr The vectors, n x mm, stored as in hyla_dgeev(). In each, the largest sum of an
 *   entry's two parts' magnitudes is 1.
 * @param mm,m `m` gets the number of columns used, which `mm` must not be below.
 * @info never positive.
 * @host{dtrevc} */
HYLA_API hyla_int hyla_strevc(int layout, char side, char howmny, hyla_int* select, hyla_int n,
                              const float* t, hyla_int ldt, float* vl, hyla_int ldvl, float* vr,
                              hyla_int ldvr, hyla_int mm, hyla_int* m);
HYLA_API hyla_int hyla_dtrevc(int layout, char side, char howmny, hyla_int* select, hyla_int n,
                              const double* t, hyla_int ldt, double* vl, hyla_int ldvl, double* vr,
                              hyla_int ldvr, hyla_int mm, hyla_int* m);
HYLA_API hyla_int hyla_ctrevc(int layout, char side, char howmny, const hyla_int* select, hyla_int n,
                              hyla_complex_float* t, hyla_int ldt, hyla_complex_float* vl, hyla_int ldvl,
                              hyla_complex_float* vr, hyla_int ldvr, hyla_int mm, hyla_int* m);
HYLA_API hyla_int hyla_ztrevc(int layout, char side, char howmny, const hyla_int* select, hyla_int n,
                              hyla_complex_double* t, hyla_int ldt, hyla_complex_double* vl, hyla_int ldvl,
                              hyla_complex_double* vr, hyla_int ldvr, hyla_int mm, hyla_int* m);
/** @} */

/** @{ The same as trevc.
 * @sizes{n}
 * @param side,howmny,select,t,ldt,vl,ldvl,vr,ldvr,mm,m As in hyla_dtrevc().
 * @info never positive.
 * @host{dtrevc3} */
HYLA_API hyla_int hyla_strevc3(int layout, char side, char howmny, hyla_int* select, hyla_int n,
                               const float* t, hyla_int ldt, float* vl, hyla_int ldvl, float* vr,
                               hyla_int ldvr, hyla_int mm, hyla_int* m);
HYLA_API hyla_int hyla_dtrevc3(int layout, char side, char howmny, hyla_int* select, hyla_int n,
                               const double* t, hyla_int ldt, double* vl, hyla_int ldvl, double* vr,
                               hyla_int ldvr, hyla_int mm, hyla_int* m);
HYLA_API hyla_int hyla_ctrevc3(int layout, char side, char howmny, const hyla_int* select, hyla_int n,
                               hyla_complex_float* t, hyla_int ldt, hyla_complex_float* vl, hyla_int ldvl,
                               hyla_complex_float* vr, hyla_int ldvr, hyla_int mm, hyla_int* m);
HYLA_API hyla_int hyla_ztrevc3(int layout, char side, char howmny, const hyla_int* select, hyla_int n,
                               hyla_complex_double* t, hyla_int ldt, hyla_complex_double* vl, hyla_int ldvl,
                               hyla_complex_double* vr, hyla_int ldvr, hyla_int mm, hyla_int* m);
/** @} */

/** @{ Solves Sylvester's equation op(A) X + isgn X op(B) = scale C, where A and B are Schur forms.
 * @sizes{m,n}
 * @param trana,tranb 'N', or 'C' for the adjoint. A real routine also takes 'T'.
 * @param isgn 1 or -1.
 * @param a,lda,b,ldb A, m x m, and B, n x n, as gees leaves them.
 * @param c,ldc C, m x n. Overwritten by X.
 * @param scale Gets 1, or less where X would overflow.
 * @info 1 if A and -isgn B have common or very close eigenvalues, which were perturbed.
 * @host{dtrsyl} */
HYLA_API hyla_int hyla_strsyl(int layout, char trana, char tranb, hyla_int isgn, hyla_int m, hyla_int n,
                              const float* a, hyla_int lda, const float* b, hyla_int ldb, float* c,
                              hyla_int ldc, float* scale);
HYLA_API hyla_int hyla_dtrsyl(int layout, char trana, char tranb, hyla_int isgn, hyla_int m, hyla_int n,
                              const double* a, hyla_int lda, const double* b, hyla_int ldb, double* c,
                              hyla_int ldc, double* scale);
HYLA_API hyla_int hyla_ctrsyl(int layout, char trana, char tranb, hyla_int isgn, hyla_int m, hyla_int n,
                              const hyla_complex_float* a, hyla_int lda, const hyla_complex_float* b,
                              hyla_int ldb, hyla_complex_float* c, hyla_int ldc, float* scale);
HYLA_API hyla_int hyla_ztrsyl(int layout, char trana, char tranb, hyla_int isgn, hyla_int m, hyla_int n,
                              const hyla_complex_double* a, hyla_int lda, const hyla_complex_double* b,
                              hyla_int ldb, hyla_complex_double* c, hyla_int ldc, double* scale);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
