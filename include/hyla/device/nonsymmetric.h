/** @file
 * Eigenvalues, eigenvectors and the Schur form of any square matrix, on the device interface. Include
 * <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_NONSYMMETRIC_H
#define HYLA_DEVICE_NONSYMMETRIC_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ All eigenvalues of a square matrix, and on request its left and right eigenvectors.
 * @device{dgeev}
 * @info positive as for the host's routine: n if the matrix holds Inf or NaN.
 * @memory A few thousand entries for each value. Right vectors take n^2 more, and left ones or
 *   both 2 n^2.
 * @waits Yes, many times: the host finds each sweep's shifts. */
HYLA_API hyla_int hyla_device_sgeev(hyla_context context, char jobvl, char jobvr, hyla_int n, float* a,
                                    hyla_int lda, float* wr, float* wi, float* vl, hyla_int ldvl, float* vr,
                                    hyla_int ldvr, hyla_int* info);
HYLA_API hyla_int hyla_device_dgeev(hyla_context context, char jobvl, char jobvr, hyla_int n, double* a,
                                    hyla_int lda, double* wr, double* wi, double* vl, hyla_int ldvl,
                                    double* vr, hyla_int ldvr, hyla_int* info);
HYLA_API hyla_int hyla_device_cgeev(hyla_context context, char jobvl, char jobvr, hyla_int n,
                                    hyla_complex_float* a, hyla_int lda, hyla_complex_float* w,
                                    hyla_complex_float* vl, hyla_int ldvl, hyla_complex_float* vr,
                                    hyla_int ldvr, hyla_int* info);
HYLA_API hyla_int hyla_device_zgeev(hyla_context context, char jobvl, char jobvr, hyla_int n,
                                    hyla_complex_double* a, hyla_int lda, hyla_complex_double* w,
                                    hyla_complex_double* vl, hyla_int ldvl, hyla_complex_double* vr,
                                    hyla_int ldvr, hyla_int* info);
/** @} */

/** @{ The same as geev, with a choice of balancing, and with condition numbers on request.
 * @device{dgeevx} `ilo`, `ihi` and `abnrm` may also be in host memory.
 * @info positive as for the host's routine: n if the matrix holds Inf or NaN.
 * @memory What hyla_device_dgeev() holds. Condition numbers take up to 3 n^2 entries on the host.
 * @waits Yes, many times: the host finds each sweep's shifts. */
HYLA_API hyla_int hyla_device_sgeevx(hyla_context context, char balanc, char jobvl, char jobvr, char sense,
                                     hyla_int n, float* a, hyla_int lda, float* wr, float* wi, float* vl,
                                     hyla_int ldvl, float* vr, hyla_int ldvr, hyla_int* ilo, hyla_int* ihi,
                                     float* scale, float* abnrm, float* rconde, float* rcondv,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dgeevx(hyla_context context, char balanc, char jobvl, char jobvr, char sense,
                                     hyla_int n, double* a, hyla_int lda, double* wr, double* wi, double* vl,
                                     hyla_int ldvl, double* vr, hyla_int ldvr, hyla_int* ilo, hyla_int* ihi,
                                     double* scale, double* abnrm, double* rconde, double* rcondv,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_cgeevx(hyla_context context, char balanc, char jobvl, char jobvr, char sense,
                                     hyla_int n, hyla_complex_float* a, hyla_int lda, hyla_complex_float* w,
                                     hyla_complex_float* vl, hyla_int ldvl, hyla_complex_float* vr,
                                     hyla_int ldvr, hyla_int* ilo, hyla_int* ihi, float* scale, float* abnrm,
                                     float* rconde, float* rcondv, hyla_int* info);
HYLA_API hyla_int hyla_device_zgeevx(hyla_context context, char balanc, char jobvl, char jobvr, char sense,
                                     hyla_int n, hyla_complex_double* a, hyla_int lda, hyla_complex_double* w,
                                     hyla_complex_double* vl, hyla_int ldvl, hyla_complex_double* vr,
                                     hyla_int ldvr, hyla_int* ilo, hyla_int* ihi, double* scale,
                                     double* abnrm, double* rconde, double* rcondv, hyla_int* info);
/** @} */

/** @{ The Schur form A = Z T Z^H, with chosen eigenvalues first on request.
 * @device{dgees} `select` is a host function, which must return, and `sdim` may also be in host memory.
 * @info positive as for the host's routine: n if the matrix holds Inf or NaN.
 * @memory A few thousand entries for each value.
 * @waits Yes, many times: the host finds each sweep's shifts. */
HYLA_API hyla_int hyla_device_sgees(hyla_context context, char jobvs, char sort, hyla_sselect select,
                                    hyla_int n, float* a, hyla_int lda, hyla_int* sdim, float* wr, float* wi,
                                    float* vs, hyla_int ldvs, hyla_int* info);
HYLA_API hyla_int hyla_device_dgees(hyla_context context, char jobvs, char sort, hyla_dselect select,
                                    hyla_int n, double* a, hyla_int lda, hyla_int* sdim, double* wr,
                                    double* wi, double* vs, hyla_int ldvs, hyla_int* info);
HYLA_API hyla_int hyla_device_cgees(hyla_context context, char jobvs, char sort, hyla_cselect select,
                                    hyla_int n, hyla_complex_float* a, hyla_int lda, hyla_int* sdim,
                                    hyla_complex_float* w, hyla_complex_float* vs, hyla_int ldvs,
                                    hyla_int* info);
HYLA_API hyla_int hyla_device_zgees(hyla_context context, char jobvs, char sort, hyla_zselect select,
                                    hyla_int n, hyla_complex_double* a, hyla_int lda, hyla_int* sdim,
                                    hyla_complex_double* w, hyla_complex_double* vs, hyla_int ldvs,
                                    hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
