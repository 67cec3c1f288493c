/* A program whose LAPACK and BLAS have 64-bit integers under the plain names. With -DCALLS_HYLA it is linked
 * with libhyla too, and also solves by hyla_dgesv_64. */
#include <math.h>
#include <stdint.h>
#include <stdio.h>

#include "hyla/hyla.h"

typedef const int64_t* Size;
void dgesv_(Size n, Size nrhs, double* a, Size lda, int64_t* ipiv, double* b, Size ldb, int64_t* info);
void dgetrs_(const char* trans, Size n, Size nrhs, const double* a, Size lda, const int64_t* ipiv, double* b,
             Size ldb, int64_t* info, size_t);
void dsyevd_(const char* jobz, const char* uplo, Size n, double* a, Size lda, double* w, double* work,
             Size lwork, int64_t* iwork, Size liwork, int64_t* info, size_t, size_t);
void dgemm_(const char* transa, const char* transb, Size m, Size n, Size k, const double* alpha,
            const double* a, Size lda, const double* b, Size ldb, const double* beta, double* c, Size ldc,
            size_t, size_t);

enum { order = 40 };
static const int64_t n = order;
static const int64_t one = 1;
static double a[order * order];
static double b[order];
static int64_t ipiv[order];

/* A is symmetric, with i + 1 at (i, n - 1 - i) in its top half, so that LU must swap. The solution is all
 * ones. */
static void set_up(void) {
  for (int i = 0; i < order * order; i++) a[i] = 0;
  for (int i = 0; i < order; i++) {
    b[i] = a[i + (order - 1 - i) * order] = 1 + fmin(i, order - 1 - i);
    ipiv[i] = -1;
  }
}

static int is_solved(const char* routine, int64_t info) {
  int right = info == 0 && ipiv[0] == order && ipiv[order - 1] == order;
  for (int i = 0; i < order; i++) right = right && b[i] == 1;
  if (!right) printf("%s is wrong: info %lld, x(1) = %g\n", routine, (long long)info, b[0]);
  return right;
}

static int solves(void) {
  int64_t info = -1;
  set_up();
  dgesv_(&n, &one, a, &n, ipiv, b, &n, &info);
  if (!is_solved("dgesv", info)) return 0;
  for (int i = 0; i < order; i++) b[i] = 1 + fmin(i, order - 1 - i);
  /* Beyond what Hyla takes, so that the call goes to the program's LAPACK. */
  const int64_t huge = (INT64_C(1) << 32) + order;
  info = -1;
  dgetrs_("N", &n, &one, a, &n, ipiv, b, &huge, &info, 1);
  return is_solved("dgetrs", info);
}

static int finds_eigenvalues(void) {
  static double work[3 * order * order];
  static int64_t iwork[6 * order];
  const int64_t query = -1;
  int64_t info = -1;
  set_up();
  dsyevd_("V", "L", &n, a, &n, b, work, &query, iwork, &query, &info, 1, 1);
  const int64_t lwork = (int64_t)work[0];
  const int64_t liwork = iwork[0];
  if (info != 0 || liwork != 3 + 5 * order || lwork > 3 * order * order) return 0;
  iwork[0] = info = -1;
  dsyevd_("V", "L", &n, a, &n, b, work, &lwork, iwork, &liwork, &info, 1, 1);
  return info == 0 && iwork[0] == liwork && fabs(b[0] + order / 2.0) < 1e-12 &&
         fabs(b[order / 2] - 1) < 1e-12;
}

static int multiplies(void) {
  static double square[order * order];
  const double alpha = 1;
  const double beta = 0;
  set_up();
  dgemm_("N", "T", &n, &n, &n, &alpha, a, &n, a, &n, &beta, square, &n, 1, 1);
  return square[1] == 0 && square[1 + order] == 4 && square[order * order - 1] == 1;
}

int main(void) {
#ifdef CALLS_HYLA
  set_up();
  if (!is_solved("hyla_dgesv_64", hyla_dgesv_64(HYLA_COL_MAJOR, n, 1, a, n, ipiv, b, n))) return 1;
#endif
  const int right = solves() && finds_eigenvalues() && multiplies();
  puts(right ? "All answers are right." : "An answer is wrong.");
  return !right;
}
