/* Generalized least squares, all on the GPU. The errors have a known covariance S = L L^T, so the estimate is
 * the least-squares solution of inv(L) X b = inv(L) y. The three calls only queue work, and only the
 * coefficients come back.
 *
 *   cc device_pipeline.c $(pkg-config --cflags --libs hyla) -lm */
#include <hyla/hyla.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { n = 1500, terms = 20, steps = 3 };

static double covariance[n * n];
/* X, and y as one more column. */
static double data[n * (terms + 1)];

static void check(hyla_int code) {
  if (code == 0) return;
  fprintf(stderr, "%s\n", hyla_last_error());
  exit(EXIT_FAILURE);
}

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

static void* upload(const void* matrix, hyla_int rows, hyla_int cols, size_t entry_bytes) {
  void* memory = NULL;
  check(hyla_device_malloc(NULL, &memory, entry_bytes * rows * cols));
  check(hyla_device_set_matrix(NULL, rows, cols, entry_bytes, matrix, rows, memory, rows));
  return memory;
}

int main(void) {
  make_model();
  hyla_int outcomes[steps] = {0};
  double* s = upload(covariance, n, n, sizeof(double));
  double* x = upload(data, n, terms + 1, sizeof(double));
  double* y = x + (size_t)terms * n;
  hyla_int* info = upload(outcomes, steps, 1, sizeof(hyla_int));

  check(hyla_device_dpotrf(NULL, 'L', n, s, n, &info[0]));
  check(hyla_device_dtrtrs(NULL, 'L', 'N', 'N', n, terms + 1, s, n, x, n, &info[1]));
  check(hyla_device_dgels(NULL, 'N', n, terms, 1, x, n, y, n, &info[2]));

  double coefficients[terms];
  check(hyla_device_get_matrix(NULL, terms, 1, sizeof(double), y, n, coefficients, terms));
  check(hyla_device_get_matrix(NULL, steps, 1, sizeof(hyla_int), info, steps, outcomes, steps));
  double error = 0;
  for (int j = 0; j < terms; j++) error += fabs(coefficients[j] - (j + 1));
  printf("ran on %s: info = %d, %d, %d; error %.1e\n", hyla_last_route(), outcomes[0], outcomes[1],
         outcomes[2], error);

  check(hyla_device_free(NULL, s));
  check(hyla_device_free(NULL, x));
  check(hyla_device_free(NULL, info));
  return outcomes[0] == 0 && outcomes[1] == 0 && outcomes[2] == 0 && error < 1e-9 ? EXIT_SUCCESS
                                                                                  : EXIT_FAILURE;
}
