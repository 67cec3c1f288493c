/* Generalized least squares, all on the GPU. The errors have a known covariance S = L L^T, so the estimate is
 * the least-squares solution of inv(L) X b = inv(L) y. The three calls only queue work, and only the
 * coefficients come back. */
#include <math.h>

#include "device_memory.h"

enum { n = 1500, terms = 20, steps = 3 };

static double covariance[n * n];
/* X, and y as one more column. */
static double data[n * (terms + 1)];

/* The coefficients are 1, 2, 3 and so on. */
static void make_model(void) {
  for (int i = 0; i < n; i++) {
    for (int j = 0; j <= i; j++) covariance[i + j * n] = exp((j - i) / 50.0);
    for (int j = 0; j < terms; j++) {
      data[i + j * n] = cos(3.0 * j * i / n);
      data[i + terms * n] += (j + 1) * data[i + j * n];
    }
  }
}

int main(void) {
  make_model();
  hyla_int outcomes[steps] = {0};
  double* s = upload(covariance, n * n, sizeof(double));
  double* x = upload(data, n * (terms + 1), sizeof(double));
  double* y = x + (size_t)terms * n;
  hyla_int* info = upload(outcomes, steps, sizeof(hyla_int));

  check(hyla_device_dpotrf(NULL, 'L', n, s, n, &info[0]));
  check(hyla_device_dtrtrs(NULL, 'L', 'N', 'N', n, terms + 1, s, n, x, n, &info[1]));
  check(hyla_device_dgels(NULL, 'N', n, terms, 1, x, n, y, n, &info[2]));

  double coefficients[terms];
  download(coefficients, y, terms, sizeof(double));
  download(outcomes, info, steps, sizeof(hyla_int));
  release(s);
  release(x);
  release(info);
  double error = 0;
  for (int j = 0; j < terms; j++) error += fabs(coefficients[j] - (j + 1));
  printf("info = %d, %d, %d\n", outcomes[0], outcomes[1], outcomes[2]);
  return outcomes[0] == 0 && outcomes[1] == 0 && outcomes[2] == 0 ? verdict(error, 1e-9) : EXIT_FAILURE;
}
