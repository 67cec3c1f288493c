/* A generalized eigenproblem on the host interface: the lowest modes of a string of finite elements, from
 * K x = lambda M x. Their frequencies are known exactly.
 *
 *   cc vibration.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { n = 400, modes = 4 };

static double stiffness[n][n];
static double mass[n][n];
static double shapes[n][modes];

int main(void) {
  for (int i = 0; i < n; i++) {
    stiffness[i][i] = 2;
    mass[i][i] = 4.0 / 6;
    if (i == 0) continue;
    stiffness[i][i - 1] = -1;
    mass[i][i - 1] = 1.0 / 6;
  }
  double values[n];
  hyla_int found = 0;
  hyla_int failed[modes];
  if (hyla_dsygvx(HYLA_ROW_MAJOR, 1, 'V', 'I', 'L', n, &stiffness[0][0], n, &mass[0][0], n, 0, 0, 1, modes, 0,
                  &found, values, &shapes[0][0], modes, failed) != 0) {
    fprintf(stderr, "%s\n", hyla_last_error());
    return EXIT_FAILURE;
  }

  double error = abs(found - modes);
  for (int k = 0; k < modes; k++) {
    const double cosine = cos(acos(-1) * (k + 1) / (n + 1));
    /* Each mode is a sine, so its second entry is 2 cos(angle) times its first. */
    error +=
        fabs(values[k] - 6 * (1 - cosine) / (2 + cosine)) + fabs(shapes[1][k] - 2 * cosine * shapes[0][k]);
  }
  printf("ran on %s: the lowest frequency is %.6f, error %.1e\n", hyla_last_route(), sqrt(values[0]), error);
  return error < 1e-12 ? EXIT_SUCCESS : EXIT_FAILURE;
}
