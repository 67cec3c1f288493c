/* A batch on the device: many small systems in one kernel. One is singular, which only its own info shows. */
#include <math.h>

#include "device_memory.h"

enum { n = 5, count = 10000, singular = 1234 };

int main(void) {
  /* Each entry of problem k's solution is k + 1. */
  static double matrices[count][n][n];
  static double vectors[count][n];
  static hyla_int outcomes[count];
  for (int k = 0; k < count; k++) {
    for (int j = 0; j < n && k != singular; j++) {
      for (int i = 0; i < n; i++) {
        matrices[k][j][i] = (i == j ? 2 * n : 0) + sin(k + i + 3 * j);
        vectors[k][i] += matrices[k][j][i] * (k + 1);
      }
    }
  }
  double* a = upload(matrices, count * n * n, sizeof(double));
  double* b = upload(vectors, count * n, sizeof(double));
  hyla_int* ipiv = allocate(count * n, sizeof(hyla_int));
  hyla_int* info = allocate(count, sizeof(hyla_int));

  check(hyla_device_dgesv_batch(NULL, n, 1, a, n, n * n, ipiv, n, b, n, n, count, info));

  download(vectors, b, count * n, sizeof(double));
  download(outcomes, info, count, sizeof(hyla_int));
  release(a);
  release(b);
  release(ipiv);
  release(info);
  double error = 0;
  for (int k = 0; k < count; k++) {
    error += outcomes[k] != (k == singular);
    for (int i = 0; i < n && outcomes[k] == 0; i++) error += fabs(vectors[k][i] / (k + 1) - 1) / count;
  }
  return verdict(error, 1e-12);
}
