/* A constrained fit on the host interface: the polynomial nearest to noisy samples of a curve, among those
 * that meet the curve exactly at both ends.
 *
 *   cc constrained_fit.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { samples = 20000, terms = 40, constraints = 2 };

static double basis[samples][terms];
static double measured[samples];

static double curve(double t) { return exp(t) * sin(6 * t); }

/* Chebyshev polynomials at t, which is from -1 to 1. */
static void evaluate_basis(double t, double* row) {
  for (int j = 0; j < terms; j++) row[j] = cos(j * acos(t));
}

static double error_at(double t, const double* coefficients) {
  double row[terms];
  evaluate_basis(t, row);
  double value = 0;
  for (int j = 0; j < terms; j++) value += coefficients[j] * row[j];
  return fabs(value - curve(t));
}

int main(void) {
  for (int i = 0; i < samples; i++) {
    const double t = (2.0 * i + 1) / samples - 1;
    evaluate_basis(t, basis[i]);
    measured[i] = curve(t) + 0.1 * sin((double)i * i);
  }
  double at_ends[constraints][terms];
  double end_values[constraints] = {curve(-1), curve(1)};
  evaluate_basis(-1, at_ends[0]);
  evaluate_basis(1, at_ends[1]);

  double coefficients[terms];
  if (hyla_dgglse(HYLA_ROW_MAJOR, samples, terms, constraints, &basis[0][0], terms, &at_ends[0][0], terms,
                  measured, end_values, coefficients) != 0) {
    fprintf(stderr, "%s\n", hyla_last_error());
    return EXIT_FAILURE;
  }

  const double end_error = error_at(-1, coefficients) + error_at(1, coefficients);
  const double inner_error = error_at(0.3, coefficients);
  printf("ran on %s: error %.1e at the ends, %.1e inside, with noise of 0.1\n", hyla_last_route(), end_error,
         inner_error);
  return end_error < 1e-13 && inner_error < 0.02 ? EXIT_SUCCESS : EXIT_FAILURE;
}
