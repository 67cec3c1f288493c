/* A symmetric indefinite system on the host interface: the point nearest to a target, among those whose
 * neighbouring pairs of coordinates each sum to 1. The constraints' block of the matrix is zero.
 *
 *   cc saddle_point.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { constraints = 200, coordinates = 2 * constraints, n = coordinates + constraints };

static double matrix[n][n];

int main(void) {
  double x[n];
  for (int i = 0; i < coordinates; i++) {
    matrix[i][i] = 1;
    matrix[coordinates + i / 2][i] = 1;
    x[i] = sin(i);
    x[coordinates + i / 2] = 1;
  }
  hyla_int pivots[n];
  if (hyla_dsysv(HYLA_ROW_MAJOR, 'L', n, 1, &matrix[0][0], n, pivots, x, 1) != 0) {
    fprintf(stderr, "%s\n", hyla_last_error());
    return EXIT_FAILURE;
  }

  double error = 0;
  for (int i = 0; i < coordinates; i++) error += fabs(x[i] - (1 + sin(i) - sin(i ^ 1)) / 2);
  printf("ran on %s, error %.1e\n", hyla_last_route(), error);
  return error < 1e-12 ? EXIT_SUCCESS : EXIT_FAILURE;
}
