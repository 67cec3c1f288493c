/* BLAS on the device: makes the columns of a tall matrix orthonormal, as A inv(R) with R^T R = A^T A. */
#include <math.h>

#include "device_memory.h"

enum { m = 2000, n = 50 };

int main(void) {
  static double entries[m * n];
  for (int k = 0; k < m * n; k++) entries[k] = sin((double)k * k);
  double* a = upload(entries, m * n, sizeof(double));
  double* gram = allocate(n * n, sizeof(double));

  check(hyla_device_dsyrk(NULL, 'U', 'T', n, m, 1, a, m, 0, gram, n));
  check(hyla_device_dpotrf(NULL, 'U', n, gram, n, NULL));
  check(hyla_device_dtrsm(NULL, 'R', 'U', 'N', 'N', m, n, 1, gram, n, a, m));
  check(hyla_device_dgemm(NULL, 'T', 'N', n, n, m, 1, a, m, a, m, 0, gram, n));

  download(entries, gram, n * n, sizeof(double));
  release(a);
  release(gram);
  double error = 0;
  for (int k = 0; k < n * n; k++) error += fabs(entries[k] - (k % (n + 1) == 0));
  return verdict(error, 1e-11);
}
