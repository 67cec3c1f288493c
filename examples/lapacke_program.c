/* A LAPACKE program that knows nothing of Hyla. Either relink it, or run it as it is:
 *
 *   cc lapacke_program.c $(pkg-config --libs hyla-lapack lapacke) -lm && ./a.out
 *   cc lapacke_program.c $(pkg-config --libs lapacke) -lm && hyla run --report ./a.out */
#include <float.h>
#include <lapacke.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { n = 600, nrhs = 3 };

static double a[n * n], factors[n * n], b[n * nrhs], x[n * nrhs];

static int at(int layout, int cols, int i, int j) {
  return layout == LAPACK_ROW_MAJOR ? i * cols + j : j * n + i;
}

/* LAPACK's test of a solution, for the worst right-hand side: below 30 is right. */
static double residual(int layout) {
  const double a_norm = LAPACKE_dlange(layout, '1', n, n, a, n);
  double worst = 0;
  for (int k = 0; k < nrhs; k++) {
    double error = 0;
    double x_norm = 0;
    for (int i = 0; i < n; i++) {
      double left = b[at(layout, nrhs, i, k)];
      for (int j = 0; j < n; j++) left -= a[at(layout, n, i, j)] * x[at(layout, nrhs, j, k)];
      error += fabs(left);
      x_norm += fabs(x[at(layout, nrhs, i, k)]);
    }
    const double ratio = error / (a_norm * x_norm * DBL_EPSILON / 2);
    if (ratio > worst || isnan(ratio)) worst = ratio;
  }
  return worst;
}

static int solves(int layout, int by_qr) {
  const int ldb = layout == LAPACK_ROW_MAJOR ? nrhs : n;
  lapack_int ipiv[n];
  memcpy(factors, a, sizeof a);
  memcpy(x, b, sizeof b);
  const lapack_int info = by_qr ? LAPACKE_dgels(layout, 'N', n, n, nrhs, factors, n, x, ldb)
                                : LAPACKE_dgesv(layout, n, nrhs, factors, n, ipiv, x, ldb);
  const double ratio = residual(layout);
  printf("%s, %s-major: info %d, residual %.2f\n", by_qr ? "dgels" : "dgesv",
         layout == LAPACK_ROW_MAJOR ? "row" : "column", (int)info, ratio);
  return info == 0 && ratio < 30;
}

int main(void) {
  lapack_int seed[4] = {1, 2, 3, 5};
  LAPACKE_dlarnv(2, seed, n * n, a);
  LAPACKE_dlarnv(2, seed, n * nrhs, b);
  int right = 1;
  for (int by_qr = 0; by_qr < 2; by_qr++)
    right &= solves(LAPACK_COL_MAJOR, by_qr) & solves(LAPACK_ROW_MAJOR, by_qr);
  return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
