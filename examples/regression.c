/* A linear regression on the host interface: the coefficients, and their standard errors.
 *
 *   cc regression.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { observations = 200000, terms = 32 };

/* A row for each observation, as C programs have them. */
static double design[observations][terms];
static double y[observations];

static void check(hyla_int info) {
  if (info == 0) return;
  fprintf(stderr, "%s\n", hyla_last_error());
  exit(EXIT_FAILURE);
}

/* From -1 to 1, and the same in every run. */
static double uniform(void) {
  static unsigned long long state = 1;
  state = state * 6364136223846793005ULL + 1442695040888963407ULL;
  return (double)(state >> 11) * 0x1p-52 - 1;
}

static double true_coefficient(int j) { return 10.0 / (1 + j); }

static void observe(void) {
  for (int i = 0; i < observations; i++) {
    y[i] = uniform();
    for (int j = 0; j < terms; j++) {
      design[i][j] = j == 0 ? 1 : 3 + uniform();
      y[i] += true_coefficient(j) * design[i][j];
    }
  }
}

int main(void) {
  observe();
  check(hyla_dgels(HYLA_ROW_MAJOR, 'N', observations, terms, 1, &design[0][0], terms, y, 1));
  printf("%d observations, %d terms: ran on %s\n", observations, terms, hyla_last_route());

  /* The coefficients are now at the top of y, and below them are entries with the residual's sum of squares.
   */
  double variance = 0;
  for (int i = terms; i < observations; i++) variance += y[i] * y[i] / (observations - terms);

  /* The top of the matrix holds R. The coefficients' covariance is the variance times inv(R^T R). */
  check(hyla_dpotri(HYLA_ROW_MAJOR, 'U', terms, &design[0][0], terms));

  int outliers = 0;
  printf("term   estimate  standard error       true\n");
  for (int j = 0; j < terms; j++) {
    const double error = sqrt(variance * design[j][j]);
    if (j < 5) printf("%4d %10.5f %15.5f %10.5f\n", j, y[j], error, true_coefficient(j));
    outliers += !(fabs(y[j] - true_coefficient(j)) < 4 * error && error < 0.1);
  }
  printf("%d of %d estimates are further than 4 standard errors from the truth\n", outliers, terms);
  return outliers == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
