/* A program as they were written for CULA.
 *
 *   cc cula_program.c $(pkg-config --cflags --libs hyla-cula) -lm */
#include <cula.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { n = 600 };

static culaFloat a[n * n], factors[n * n], b[n], x[n];

static void check(culaStatus status) {
  char cause[256];
  if (status == culaNoError) return;
  culaGetErrorInfoString(status, culaGetErrorInfo(), cause, sizeof cause);
  fprintf(stderr, "%s\n", cause);
  culaShutdown();
  exit(EXIT_FAILURE);
}

/* From -1 to 1, and the same in every run. */
static float uniform(void) {
  static unsigned state = 1;
  state = state * 1664525U + 1013904223U;
  return (float)(state >> 8) * 0x1p-23F - 1;
}

/* LAPACK's test of a solution: below 30 is right. */
static double residual(void) {
  culaFloat a_norm = 0;
  double error = 0;
  double x_norm = 0;
  check(culaSlange('1', n, n, a, n, &a_norm));
  for (int i = 0; i < n; i++) {
    double left = b[i];
    for (int j = 0; j < n; j++) left -= (double)a[j * n + i] * x[j];
    error += fabs(left);
    x_norm += fabsf(x[i]);
  }
  return error / (a_norm * x_norm * FLT_EPSILON / 2);
}

int main(void) {
  culaInt ipiv[n];
  for (int i = 0; i < n * n; i++) factors[i] = a[i] = uniform();
  for (int i = 0; i < n; i++) x[i] = b[i] = uniform();

  check(culaInitialize());
  check(culaSgesv(n, 1, factors, n, ipiv, x, n));
  const double ratio = residual();
  printf("culaSgesv: residual %.2f\n", ratio);

  /* A third column of zeros. */
  memset(&a[2 * n], 0, n * sizeof a[0]);
  const culaStatus status = culaSgetrf(n, n, a, n, ipiv);
  const culaInfo column = culaGetErrorInfo();
  printf("culaSgetrf: %s, at column %d\n", culaGetStatusString(status), column);

  culaShutdown();
  return ratio < 30 && status == culaDataError && column == 3 ? EXIT_SUCCESS : EXIT_FAILURE;
}
