/** @file
 * Symmetric (sy) and Hermitian (he) indefinite matrices, on the device interface. Include <hyla/hyla.h>. */
#ifndef HYLA_DEVICE_INDEFINITE_H
#define HYLA_DEVICE_INDEFINITE_H

#include "hyla/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @{ Factors A = U D U^H or L D L^H with Bunch and Kaufman's pivots, or with transposes if A is
 * symmetric.
 * @device{dsytrf}
 * @info i > 0 if D(i, i) is exactly zero, or column i holds NaN. The factorization is still finished.
 * @memory 528 n entries, or up to 192 MiB if that is less. @pads
 * @queues */
HYLA_API hyla_int hyla_device_ssytrf(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_dsytrf(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_csytrf(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_zsytrf(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_chetrf(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_zhetrf(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, hyla_int* ipiv, hyla_int* info);
/** @} */

/** @{ Solves A X = B from the factors of sytrf or hetrf.
 * @device{dsytrs}
 * @info never positive.
 * @memory As many of the factor's columns as fit in 128 MiB or 10% of A, and a few entries for each
 *   row.
 * @queues */
HYLA_API hyla_int hyla_device_ssytrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const float* a, hyla_int lda, const hyla_int* ipiv, float* b,
                                     hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dsytrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const double* a, hyla_int lda, const hyla_int* ipiv, double* b,
                                     hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_csytrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_float* a, hyla_int lda, const hyla_int* ipiv,
                                     hyla_complex_float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zsytrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_double* a, hyla_int lda, const hyla_int* ipiv,
                                     hyla_complex_double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_chetrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_float* a, hyla_int lda, const hyla_int* ipiv,
                                     hyla_complex_float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zhetrs(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                     const hyla_complex_double* a, hyla_int lda, const hyla_int* ipiv,
                                     hyla_complex_double* b, hyla_int ldb, hyla_int* info);
/** @} */

/** @{ Solves A X = B, by sytrf and sytrs or their twins.
 * @device{dsysv}
 * @info i > 0 as for hyla_dsytrf(); `b` is then unchanged.
 * @memory What hyla_device_dsytrf() and hyla_device_dsytrs() hold, and up to 64 MiB or 5% of A for a
 *   copy of B.
 * @queues */
HYLA_API hyla_int hyla_device_ssysv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, float* a,
                                    hyla_int lda, hyla_int* ipiv, float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_dsysv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs, double* a,
                                    hyla_int lda, hyla_int* ipiv, double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_csysv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                    hyla_complex_float* a, hyla_int lda, hyla_int* ipiv,
                                    hyla_complex_float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zsysv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                    hyla_complex_double* a, hyla_int lda, hyla_int* ipiv,
                                    hyla_complex_double* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_chesv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                    hyla_complex_float* a, hyla_int lda, hyla_int* ipiv,
                                    hyla_complex_float* b, hyla_int ldb, hyla_int* info);
HYLA_API hyla_int hyla_device_zhesv(hyla_context context, char uplo, hyla_int n, hyla_int nrhs,
                                    hyla_complex_double* a, hyla_int lda, hyla_int* ipiv,
                                    hyla_complex_double* b, hyla_int ldb, hyla_int* info);
/** @} */

/** @{ Overwrites the factors of sytrf or hetrf with that triangle of inv(A).
 * @device{dsytri}
 * @info i > 0 if D(i, i) is exactly zero; `a` is then unchanged.
 * @memory n^2 entries, and up to 64 MiB or 5% of A.
 * @queues */
HYLA_API hyla_int hyla_device_ssytri(hyla_context context, char uplo, hyla_int n, float* a, hyla_int lda,
                                     const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_dsytri(hyla_context context, char uplo, hyla_int n, double* a, hyla_int lda,
                                     const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_csytri(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_zsytri(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_chetri(hyla_context context, char uplo, hyla_int n, hyla_complex_float* a,
                                     hyla_int lda, const hyla_int* ipiv, hyla_int* info);
HYLA_API hyla_int hyla_device_zhetri(hyla_context context, char uplo, hyla_int n, hyla_complex_double* a,
                                     hyla_int lda, const hyla_int* ipiv, hyla_int* info);
/** @} */

/** @{ Estimates 1 / (|A| |inv(A)|) in the 1-norm from the factors of sytrf or hetrf.
 * @device{dsycon} `rcond` may also be in host memory.
 * @info never positive.
 * @memory What hyla_device_dsytrs() holds.
 * @waits Yes. */
HYLA_API hyla_int hyla_device_ssycon(hyla_context context, char uplo, hyla_int n, const float* a,
                                     hyla_int lda, const hyla_int* ipiv, float anorm, float* rcond,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_dsycon(hyla_context context, char uplo, hyla_int n, const double* a,
                                     hyla_int lda, const hyla_int* ipiv, double anorm, double* rcond,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_csycon(hyla_context context, char uplo, hyla_int n, const hyla_complex_float* a,
                                     hyla_int lda, const hyla_int* ipiv, float anorm, float* rcond,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_zsycon(hyla_context context, char uplo, hyla_int n,
                                     const hyla_complex_double* a, hyla_int lda, const hyla_int* ipiv,
                                     double anorm, double* rcond, hyla_int* info);
HYLA_API hyla_int hyla_device_checon(hyla_context context, char uplo, hyla_int n, const hyla_complex_float* a,
                                     hyla_int lda, const hyla_int* ipiv, float anorm, float* rcond,
                                     hyla_int* info);
HYLA_API hyla_int hyla_device_zhecon(hyla_context context, char uplo, hyla_int n,
                                     const hyla_complex_double* a, hyla_int lda, const hyla_int* ipiv,
                                     double anorm, double* rcond, hyla_int* info);
/** @} */

/** @{ Returns a norm of a symmetric or Hermitian matrix.
 * @par Arguments
 * Those of hyla_dlansy(), with `context` for `layout`.
 * @pointers `a` is in device memory.
 * @par Info
 * It has no `info`: a negative result is a @ref codes "code". A NaN entry gives NaN.
 * @memory One number.
 * @waits Yes. */
HYLA_API float hyla_device_slansy(hyla_context context, char norm, char uplo, hyla_int n, const float* a,
                                  hyla_int lda);
HYLA_API double hyla_device_dlansy(hyla_context context, char norm, char uplo, hyla_int n, const double* a,
                                   hyla_int lda);
HYLA_API float hyla_device_clansy(hyla_context context, char norm, char uplo, hyla_int n,
                                  const hyla_complex_float* a, hyla_int lda);
HYLA_API double hyla_device_zlansy(hyla_context context, char norm, char uplo, hyla_int n,
                                   const hyla_complex_double* a, hyla_int lda);
HYLA_API float hyla_device_clanhe(hyla_context context, char norm, char uplo, hyla_int n,
                                  const hyla_complex_float* a, hyla_int lda);
HYLA_API double hyla_device_zlanhe(hyla_context context, char norm, char uplo, hyla_int n,
                                   const hyla_complex_double* a, hyla_int lda);
/** @} */

#ifdef __cplusplus
}
#endif

#endif
