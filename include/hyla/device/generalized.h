/** @file
 * Generalized eigenproblems with Hermitian A and positive definite B, on the device interface. Include
 * <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_GENERALIZED_H
#define HYLA_DEVICE_GENERALIZED_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ All eigenvalues of a generalized problem, and on request their vectors.
 * @device{dsygvd}
 * @info n + i if B's leading minor of order i is not positive, and otherwise 1 if the problem holds
 *   Inf or NaN. The results are then NaN.
 * @memory What hyla_device_dsyevd() and hyla_device_dsygst() hold.
 * @factors */
HYLA_API hyla_int hyla_device_ssygvd(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                     float* a, hyla_int lda, float* b, hyla_int ldb, float* w,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dsygvd(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                     double* a, hyla_int lda, double* b, hyla_int ldb, double* w,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_chegvd(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                     float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_zhegvd(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, double* w, hyla_int* info);
/** @} */

/** @{ The same as sygvd.
 * @device{dsygv}
 * @info n + i if B's leading minor of order i is not positive, and otherwise 1 if the problem holds
 *   Inf or NaN. The results are then NaN.
 * @memory What hyla_device_dsyevd() and hyla_device_dsygst() hold.
 * @factors */
HYLA_API hyla_int hyla_device_ssygv(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                    float* a, hyla_int lda, float* b, hyla_int ldb, float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_dsygv(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                    double* a, hyla_int lda, double* b, hyla_int ldb, double* w,
                                    hyla_int* info);
HYLA_API hyla_int hyla_device_chegv(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                    hyla_complex_float* a, hyla_int lda, hyla_complex_float* b, hyla_int ldb,
                                    float* w, hyla_int* info);
HYLA_API hyla_int hyla_device_zhegv(hyla_context context, hyla_int itype, char jobz, char uplo, hyla_int n,
                                    hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                    hyla_int ldb, double* w, hyla_int* info);
/** @} */

/** @{ Some eigenvalues of a generalized problem, and on request their vectors.
 * @device{dsygvx} `m` may also be in host memory.
 * @info n + i if B's leading minor of order i is not positive, and otherwise 1 if the problem holds
 *   Inf or NaN. The results are then NaN.
 * @memory What hyla_device_dsyevd() and hyla_device_dsygst() hold.
 * @waits As hyla_device_dsygvd() does, and also with range 'V', or if `m` is in host memory. */
HYLA_API hyla_int hyla_device_ssygvx(hyla_context context, hyla_int itype, char jobz, char range, char uplo,
                                     hyla_int n, float* a, hyla_int lda, float* b, hyla_int ldb, float vl,
                                     float vu, hyla_int il, hyla_int iu, float abstol, hyla_int* m, float* w,
                                     float* z, hyla_int ldz, hyla_int* ifail, hyla_int* info);
HYLA_API hyla_int hyla_device_dsygvx(hyla_context context, hyla_int itype, char jobz, char range, char uplo,
                                     hyla_int n, double* a, hyla_int lda, double* b, hyla_int ldb, double vl,
                                     double vu, hyla_int il, hyla_int iu, double abstol, hyla_int* m,
                                     double* w, double* z, hyla_int ldz, hyla_int* ifail, hyla_int* info);
HYLA_API hyla_int hyla_device_chegvx(hyla_context context, hyla_int itype, char jobz, char range, char uplo,
                                     hyla_int n, hyla_complex_float* a, hyla_int lda, hyla_complex_float* b,
                                     hyla_int ldb, float vl, float vu, hyla_int il, hyla_int iu, float abstol,
                                     hyla_int* m, float* w, hyla_complex_float* z, hyla_int ldz,
                                     hyla_int* ifail, hyla_int* info);
HYLA_API hyla_int hyla_device_zhegvx(hyla_context context, hyla_int itype, char jobz, char range, char uplo,
                                     hyla_int n, hyla_complex_double* a, hyla_int lda, hyla_complex_double* b,
                                     hyla_int ldb, double vl, double vu, hyla_int il, hyla_int iu,
                                     double abstol, hyla_int* m, double* w, hyla_complex_double* z,
                                     hyla_int ldz, hyla_int* ifail, hyla_int* info);
/** @} */

/** @{ Reduces a generalized problem to a standard one with the same eigenvalues.
 * @device{dsygst}
 * @info never positive.
 * @memory Up to 2048 x 2048 entries.
 * @queues */
HYLA_API hyla_int hyla_device_ssygst(hyla_context context, hyla_int itype, char uplo, hyla_int n, float* a,
                                     hyla_int lda, const float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dsygst(hyla_context context, hyla_int itype, char uplo, hyla_int n, double* a,
                                     hyla_int lda, const double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_chegst(hyla_context context, hyla_int itype, char uplo, hyla_int n,
                                     hyla_complex_float* a, hyla_int lda, const hyla_complex_float* b,
                                     hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zhegst(hyla_context context, hyla_int itype, char uplo, hyla_int n,
                                     hyla_complex_double* a, hyla_int lda, const hyla_complex_double* b,
                                     hyla_int ldb, hyla_int* info);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
