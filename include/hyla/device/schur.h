/** @file
 * The stages of the nonsymmetric eigenproblem, and Sylvester's equation, on the device interface. Include
 * <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_SCHUR_H
#define HYLA_DEVICE_SCHUR_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Reduces A to Hessenberg form: A = Q H Q^H.
 * @device{dgehrd}
 * @info never positive.
 * @memory Up to 200 n entries.
 * @queues */
HYLA_API hyla_int hyla_device_sgehrd(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi, float* a,
                                     hyla_int lda, float* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_dgehrd(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi, double* a,
                                     hyla_int lda, double* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_cgehrd(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi,
                                     hyla_complex_float* a, hyla_int lda, hyla_complex_float* tau,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_zgehrd(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* tau,
                                     hyla_int* info);
/** @} */

/** @{ Forms the Q of gehrd.
 * @device{dorghr}
 * @info never positive.
 * @memory n^2 entries, and up to 300 n more.
 * @queues */
HYLA_API hyla_int hyla_device_sorghr(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi, float* a,
                                     hyla_int lda, const float* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_dorghr(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi, double* a,
                                     hyla_int lda, const double* tau, hyla_int* info);
HYLA_API hyla_int hyla_device_cunghr(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi,
                                     hyla_complex_float* a, hyla_int lda, const hyla_complex_float* tau,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_zunghr(hyla_context context, hyla_int n, hyla_int ilo, hyla_int ihi,
                                     hyla_complex_double* a, hyla_int lda, const hyla_complex_double* tau,
                                     hyla_int* info);
/** @} */

/** @{ The eigenvalues of a Hessenberg matrix, and on request its Schur form H = Z T Z^H.
 * @device{dhseqr}
 * @info positive as for the host's routine: n if the matrix holds Inf or NaN.
 * @memory A few thousand entries for each value.
 * @waits Yes, many times: the host finds each sweep's shifts. */
HYLA_API hyla_int hyla_device_shseqr(hyla_context context, char job, char compz, hyla_int n, hyla_int ilo,
                                     hyla_int ihi, float* h, hyla_int ldh, float* wr, float* wi, float* z,
                                     hyla_int ldz, hyla_int* info);
HYLA_API hyla_int hyla_device_dhseqr(hyla_context context, char job, char compz, hyla_int n, hyla_int ilo,
                                     hyla_int ihi, double* h, hyla_int ldh, double* wr, double* wi, double* z,
                                     hyla_int ldz, hyla_int* info);
HYLA_API hyla_int hyla_device_chseqr(hyla_context context, char job, char compz, hyla_int n, hyla_int ilo,
                                     hyla_int ihi, hyla_complex_float* h, hyla_int ldh, hyla_complex_float* w,
                                     hyla_complex_float* z, hyla_int ldz, hyla_int* info);
HYLA_API hyla_int hyla_device_zhseqr(hyla_context context, char job, char compz, hyla_int n, hyla_int ilo,
                                     hyla_int ihi, hyla_complex_double* h, hyla_int ldh,
                                     hyla_complex_double* w, hyla_complex_double* z, hyla_int ldz,
                                     hyla_int* info);
/** @} */

/** @{ Eigenvectors of a Schur form T.
 * @device{dtrevc} `m` may also be in host memory.
 * @info never positive.
 * @memory n^2 entries, and as many again for left vectors.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_strevc(hyla_context context, char side, char howmny, hyla_int* select,
                                     hyla_int n, const float* t, hyla_int ldt, float* vl, hyla_int ldvl,
                                     float* vr, hyla_int ldvr, hyla_int mm, hyla_int* m, hyla_int* info);
HYLA_API hyla_int hyla_device_dtrevc(hyla_context context, char side, char howmny, hyla_int* select,
                                     hyla_int n, const double* t, hyla_int ldt, double* vl, hyla_int ldvl,
                                     double* vr, hyla_int ldvr, hyla_int mm, hyla_int* m, hyla_int* info);
HYLA_API hyla_int hyla_device_ctrevc(hyla_context context, char side, char howmny, const hyla_int* select,
                                     hyla_int n, hyla_complex_float* t, hyla_int ldt, hyla_complex_float* vl,
                                     hyla_int ldvl, hyla_complex_float* vr, hyla_int ldvr, hyla_int mm,
                                     hyla_int* m, hyla_int* info);
HYLA_API hyla_int hyla_device_ztrevc(hyla_context context, char side, char howmny, const hyla_int* select,
                                     hyla_int n, hyla_complex_double* t, hyla_int ldt,
                                     hyla_complex_double* vl, hyla_int ldvl, hyla_complex_double* vr,
                                     hyla_int ldvr, hyla_int mm, hyla_int* m, hyla_int* info);
/** @} */

/** @{ The same as trevc.
 * @device{dtrevc3} `m` may also be in host memory.
 * @info never positive.
 * @memory What hyla_device_dtrevc() holds.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_strevc3(hyla_context context, char side, char howmny, hyla_int* select,
                                      hyla_int n, const float* t, hyla_int ldt, float* vl, hyla_int ldvl,
                                      float* vr, hyla_int ldvr, hyla_int mm, hyla_int* m, hyla_int* info);
HYLA_API hyla_int hyla_device_dtrevc3(hyla_context context, char side, char howmny, hyla_int* select,
                                      hyla_int n, const double* t, hyla_int ldt, double* vl, hyla_int ldvl,
                                      double* vr, hyla_int ldvr, hyla_int mm, hyla_int* m, hyla_int* info);
HYLA_API hyla_int hyla_device_ctrevc3(hyla_context context, char side, char howmny, const hyla_int* select,
                                      hyla_int n, hyla_complex_float* t, hyla_int ldt, hyla_complex_float* vl,
                                      hyla_int ldvl, hyla_complex_float* vr, hyla_int ldvr, hyla_int mm,
                                      hyla_int* m, hyla_int* info);
HYLA_API hyla_int hyla_device_ztrevc3(hyla_context context, char side, char howmny, const hyla_int* select,
                                      hyla_int n, hyla_complex_double* t, hyla_int ldt,
                                      hyla_complex_double* vl, hyla_int ldvl, hyla_complex_double* vr,
                                      hyla_int ldvr, hyla_int mm, hyla_int* m, hyla_int* info);
/** @} */

/** @{ Solves Sylvester's equation op(A) X + isgn X op(B) = scale C, where A and B are Schur forms.
 * @device{dtrsyl} `scale` may also be in host memory.
 * @info 1 if A and -isgn B have common or very close eigenvalues, which were perturbed.
 * @memory A copy of A, of B and of C.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_strsyl(hyla_context context, char trana, char tranb, hyla_int isgn, hyla_int m,
                                     hyla_int n, const float* a, hyla_int lda, const float* b, hyla_int ldb,
                                     float* c, hyla_int ldc, float* scale, hyla_int* info);
HYLA_API hyla_int hyla_device_dtrsyl(hyla_context context, char trana, char tranb, hyla_int isgn, hyla_int m,
                                     hyla_int n, const double* a, hyla_int lda, const double* b, hyla_int ldb,
                                     double* c, hyla_int ldc, double* scale, hyla_int* info);
HYLA_API hyla_int hyla_device_ctrsyl(hyla_context context, char trana, char tranb, hyla_int isgn, hyla_int m,
                                     hyla_int n, const hyla_complex_float* a, hyla_int lda,
                                     const hyla_complex_float* b, hyla_int ldb, hyla_complex_float* c,
                                     hyla_int ldc, float* scale, hyla_int* info);
HYLA_API hyla_int hyla_device_ztrsyl(hyla_context context, char trana, char tranb, hyla_int isgn, hyla_int m,
                                     hyla_int n, const hyla_complex_double* a, hyla_int lda,
                                     const hyla_complex_double* b, hyla_int ldb, hyla_complex_double* c,
                                     hyla_int ldc, double* scale, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
