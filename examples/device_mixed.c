/* Mixed precision on the device: single-precision factors give a double-precision answer. */
#include <math.h>

#include "device_memory.h"

enum { n = 1000 };

int main(void) {
  /* The solution is 1 / 1, 1 / 2, 1 / 3 and so on, which single precision cannot hold. */
  static double matrix[n * n];
  static double vector[n];
  for (int j = 0; j < n; j++) {
    for (int i = 0; i < n; i++) {
      matrix[i + j * n] = (i == j) + 1.0 / (1 + i + 2 * j);
      vector[i] += matrix[i + j * n] / (j + 1);
    }
  }
  double* a = upload(matrix, n * n, sizeof(double));
  double* b = upload(vector, n, sizeof(double));
  double* x = allocate(n, sizeof(double));
  hyla_int* ipiv = allocate(n, sizeof(hyla_int));

  /* So small a system would go straight to double precision, which is faster for it. */
  check(hyla_set_tuning("mixed_from=0"));
  hyla_int iter = 0;
  check(hyla_device_dsgesv(NULL, n, 1, a, n, ipiv, b, n, x, n, &iter, NULL));

  download(vector, x, n, sizeof(double));
  release(a);
  release(b);
  release(x);
  release(ipiv);
  double error = 0;
  for (int i = 0; i < n; i++) error += fabs(vector[i] - 1.0 / (i + 1)) / n;
  printf("iter = %d\n", iter);
  return iter < 0 ? EXIT_FAILURE : verdict(error, 1e-13);
}
