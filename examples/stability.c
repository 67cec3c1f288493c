/* The nonsymmetric eigenproblem on the host interface: a ring of cells, each of which feeds the next. geev
 * says whether the ring settles. gees and trsyl then solve Lyapunov's equation A X + X A^T = -I for the
 * covariance of its response to noise. Both answers are known exactly.
 *
 *   cc stability.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { n = 200 };

static double a[n][n];
static double x[n][n];

static void make_ring(void) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) a[i][j] = i == j ? -1.25 : i == (j + 1) % n;
  }
}

static void check(hyla_int info) {
  if (info == 0) return;
  fprintf(stderr, "%s\n", hyla_last_error());
  exit(EXIT_FAILURE);
}

int main(void) {
  double real[n];
  double imaginary[n];
  make_ring();
  check(hyla_dgeev(HYLA_ROW_MAJOR, 'N', 'N', n, &a[0][0], n, real, imaginary, NULL, 1, NULL, 1));
  double slowest = -INFINITY;
  for (int i = 0; i < n; i++) slowest = fmax(slowest, real[i]);

  /* With A = Z T Z^T, the equation becomes T Y + Y T^T = -I for Y = Z^T X Z, which has X's trace. */
  hyla_int chosen = 0;
  double scale = 1;
  make_ring();
  check(hyla_dgees(HYLA_ROW_MAJOR, 'N', 'N', NULL, n, &a[0][0], n, &chosen, real, imaginary, NULL, 1));
  for (int i = 0; i < n; i++) x[i][i] = -1;
  check(hyla_dtrsyl(HYLA_ROW_MAJOR, 'N', 'T', 1, n, n, &a[0][0], n, &a[0][0], n, &x[0][0], n, &scale));
  double variance = 0;
  for (int i = 0; i < n; i++) variance += x[i][i] / scale / n;

  const double error = fabs(slowest + 0.25) + fabs(variance - 2.0 / 3);
  printf("ran on %s: the slowest mode decays at rate %.6f, each cell's variance is %.6f, error %.1e\n",
         hyla_last_route(), -slowest, variance, error);
  return error < 1e-12 ? EXIT_SUCCESS : EXIT_FAILURE;
}
