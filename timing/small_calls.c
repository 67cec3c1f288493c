/* A LAPACK program of tiny calls, for timing/unmodified.py. It prints each one's nanoseconds, or with an
 * argument makes a single call and ends. */
// NOLINTNEXTLINE(clang-diagnostic-reserved-macro-identifier): POSIX asks for this name
#define _POSIX_C_SOURCE 199309L
#include <lapacke.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

static const int n = 2;
static const int one = 1;
/* The identity, which every call leaves as it is. */
static double a[] = {1, 0, 0, 1};
static double b[] = {1, 2};
static int ipiv[] = {1, 2};

static int fortran_potrf(void) {
  int info = 0;
  LAPACK_dpotrf("L", &n, a, &n, &info);
  return info;
}

static int fortran_getrs(void) {
  int info = 0;
  LAPACK_dgetrs("N", &n, &one, a, &n, ipiv, b, &n, &info);
  return info;
}

/* These pass through the drop-in again under other names. */
static int lapacke_getrf(void) { return LAPACKE_dgetrf(LAPACK_COL_MAJOR, n, n, a, n, ipiv); }
static int lapacke_geqrf(void) { return LAPACKE_dgeqrf(LAPACK_COL_MAJOR, n, n, a, n, b); }

static double nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return 1e9 * (double)now.tv_sec + (double)now.tv_nsec;
}

static int print_time(const char* name, int (*call)(void)) {
  enum { batches = 200, calls = 500 };
  double best = INFINITY;
  int failed = 0;
  for (int batch = 0; batch < batches; batch++) {
    const double start = nanoseconds();
    for (int i = 0; i < calls; i++) failed |= call();
    best = fmin(best, (nanoseconds() - start) / calls);
  }
  printf("%s, n = %d, ns\t%f\n", name, n, best);
  return failed;
}

int main(int argc, char** argv) {
  (void)argv;
  if (argc > 1) return fortran_potrf();
  return print_time("dpotrf_", fortran_potrf) || print_time("dgetrs_", fortran_getrs) ||
         print_time("LAPACKE_dgetrf", lapacke_getrf) || print_time("LAPACKE_dgeqrf", lapacke_geqrf);
}
