/* The SVD on the device: the samples sin(x + y) form a matrix of rank 2, so two singular triples rebuild it,
 * and only they come back. */
#include <math.h>

#include "device_memory.h"

enum { m = 600, n = 200, rank = 2 };

int main(void) {
  static double samples[m * n];
  for (int j = 0; j < n; j++) {
    for (int i = 0; i < m; i++) samples[i + j * m] = sin(0.01 * i + 0.03 * j);
  }
  double* a = upload(samples, m * n, sizeof(double));
  double* s = allocate(n, sizeof(double));
  double* vt = allocate(n * n, sizeof(double));

  /* With 'O', U replaces A. */
  check(hyla_device_dgesvd(NULL, 'O', 'S', m, n, a, m, s, NULL, 1, vt, n, NULL, NULL));

  double values[rank];
  double left[m * rank];
  double right[rank * n];
  download(values, s, rank, sizeof(double));
  download(left, a, m * rank, sizeof(double));
  check(hyla_device_get_matrix(NULL, rank, n, sizeof(double), vt, n, right, rank));
  release(a);
  release(s);
  release(vt);

  double error = 0;
  for (int j = 0; j < n; j++) {
    for (int i = 0; i < m; i++) {
      double rest = samples[i + j * m];
      for (int k = 0; k < rank; k++) rest -= left[i + k * m] * values[k] * right[k + j * rank];
      error += fabs(rest) / (m * n);
    }
  }
  return verdict(error, 1e-12);
}
