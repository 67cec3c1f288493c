/** @file
 * Eigenvalues, eigenvectors and the Schur form of any square matrix, on the host interface. Include
 * <hyla/hyla.h>. */
#ifndef HYLA_HOST_NONSYMMETRIC_H
#define HYLA_HOST_NONSYMMETRIC_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ All eigenvalues of a square matrix, and on request its left and right eigenvectors.
 * @sizes{n}
 * @param jobvl,jobvr 'V' or 'N': whether the left and the right vectors are wanted.
 * @param a,lda A, n x n. It may be destroyed.
 * @param wr,wi The two parts of the n eigenvalues. Conjugate pairs are adjacent, with the positive part
 *   first.
 * @param vl,ldvl,vr,ldvr The vectors, n x n, if wanted. Each has norm 1, and its largest entry is real. A
 *   conjugate pair's two columns hold the real and the imaginary part of its first vector.
 * @info n if A holds Inf, or NaN that is not looked for; the results are then NaN. Otherwise positive if
 *   the iteration does not converge, and then only the eigenvalues after the first `info` are valid.
 * @host{dgeev} */
HYLA_API hyla_int hyla_sgeev(int layout, char jobvl, char jobvr, hyla_int n, float* a, hyla_int lda,
                             float* wr, float* wi, float* vl, hyla_int ldvl, float* vr, hyla_int ldvr);
HYLA_API hyla_int hyla_dgeev(int layout, char jobvl, char jobvr, hyla_int n, double* a, hyla_int lda,
                             double* wr, double* wi, double* vl, hyla_int ldvl, double* vr, hyla_int ldvr);
/** @} */

/** @{ @complex{dgeev} */
HYLA_API hyla_int hyla_cgeev(int layout, char jobvl, char jobvr, hyla_int n, hyla_complex_float* a,
                             hyla_int lda, hyla_complex_float* w, hyla_complex_float* vl, hyla_int ldvl,
                             hyla_complex_float* vr, hyla_int ldvr);
HYLA_API hyla_int hyla_zgeev(int layout, char jobvl, char jobvr, hyla_int n, hyla_complex_double* a,
                             hyla_int lda, hyla_complex_double* w, hyla_complex_double* vl, hyla_int ldvl,
                             hyla_complex_double* vr, hyla_int ldvr);
/** @} */

/** @{ The same as geev, with a choice of balancing, and with condition numbers on request.
 * @sizes{n}
 * @param jobvl,jobvr,wr,wi,vl,ldvl,vr,ldvr As in hyla_dgeev().
 * @param balanc 'N' for none, 'P' to permute, 'S' to scale, or 'B' for both, as geev does.
 * @param sense Whose reciprocal condition numbers are wanted: 'N' for none, 'E' the eigenvalues', 'V' the
 *   vectors', or 'B' both. 'E' and 'B' need both kinds of vectors. The CPU computes these numbers.
 * @param a,lda A, n x n. With vectors it gets the balanced matrix's Schur form. Else it may be destroyed.
 * @param ilo,ihi,scale They get the balancing, as LAPACK's gebal describes it. `scale` has n entries.
 * @param abnrm Gets the 1-norm of the balanced matrix.
 * @param rconde,rcondv They get n numbers each, if `sense` asks for them.
 * @info n if A holds Inf, or NaN that is not looked for; the results are then NaN. Otherwise positive if
 *   the iteration does not converge, and then only the eigenvalues after the first `info` are valid.
 * @host{dgeevx} */
HYLA_API hyla_int hyla_sgeevx(int layout, char balanc, char jobvl, char jobvr, char sense, hyla_int n,
                              float* a, hyla_int lda, float* wr, float* wi, float* vl, hyla_int ldvl,
                              float* vr, hyla_int ldvr, hyla_int* ilo, hyla_int* ihi, float* scale,
                              float* abnrm, float* rconde, float* rcondv);
HYLA_API hyla_int hyla_dgeevx(int layout, char balanc, char jobvl, char jobvr, char sense, hyla_int n,
                              double* a, hyla_int lda, double* wr, double* wi, double* vl, hyla_int ldvl,
                              double* vr, hyla_int ldvr, hyla_int* ilo, hyla_int* ihi, double* scale,
                              double* abnrm, double* rconde, double* rcondv);
/** @} */

/** @{ @complex{dgeevx} */
HYLA_API hyla_int hyla_cgeevx(int layout, char balanc, char jobvl, char jobvr, char sense, hyla_int n,
                              hyla_complex_float* a, hyla_int lda, hyla_complex_float* w,
                              hyla_complex_float* vl, hyla_int ldvl, hyla_complex_float* vr, hyla_int ldvr,
                              hyla_int* ilo, hyla_int* ihi, float* scale, float* abnrm, float* rconde,
                              float* rcondv);
HYLA_API hyla_int hyla_zgeevx(int layout, char balanc, char jobvl, char jobvr, char sense, hyla_int n,
                              hyla_complex_double* a, hyla_int lda, hyla_complex_double* w,
                              hyla_complex_double* vl, hyla_int ldvl, hyla_complex_double* vr, hyla_int ldvr,
                              hyla_int* ilo, hyla_int* ihi, double* scale, double* abnrm, double* rconde,
                              double* rcondv);
/** @} */

/** @{ The Schur form A = Z T Z^H, with chosen eigenvalues first on request.
 * @sizes{n}
 * @param jobvs 'V' or 'N': whether Z is wanted.
 * @param sort,select 'S' to put first the eigenvalues that `select` chooses, or 'N', and then it may be null.
 * A conjugate pair is chosen if either of the two is. The calling thread runs `select`.
 * @param a,lda A, n x n. Overwritten by T. A real T has a 2 x 2 block for each conjugate pair, with equal
 *   entries on its diagonal.
 * @param sdim Gets the number of chosen eigenvalues.
 * @param wr,wi As in hyla_dgeev(), in the order of T's diagonal.
 * @param vs,ldvs Z, n x n, if wanted.
 * @info up to n as in hyla_dgeev(); n + 1 if eigenvalues were too close to be sorted; n + 2 if rounding has
 *   changed what `select` says, so that the chosen ones no longer lead.
 * @host{dgees} */
HYLA_API hyla_int hyla_sgees(int layout, char jobvs, char sort, hyla_sselect select, hyla_int n, float* a,
                             hyla_int lda, hyla_int* sdim, float* wr, float* wi, float* vs, hyla_int ldvs);
HYLA_API hyla_int hyla_dgees(int layout, char jobvs, char sort, hyla_dselect select, hyla_int n, double* a,
                             hyla_int lda, hyla_int* sdim, double* wr, double* wi, double* vs, hyla_int ldvs);
/** @} */

/** @{ @complex{dgees} */
HYLA_API hyla_int hyla_cgees(int layout, char jobvs, char sort, hyla_cselect select, hyla_int n,
                             hyla_complex_float* a, hyla_int lda, hyla_int* sdim, hyla_complex_float* w,
                             hyla_complex_float* vs, hyla_int ldvs);
HYLA_API hyla_int hyla_zgees(int layout, char jobvs, char sort, hyla_zselect select, hyla_int n,
                             hyla_complex_double* a, hyla_int lda, hyla_int* sdim, hyla_complex_double* w,
                             hyla_complex_double* vs, hyla_int ldvs);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
