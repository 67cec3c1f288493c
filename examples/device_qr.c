/* QR on the device: projects a sampled function onto the span of a few cosines, without forming Q. The
 * function is one of them plus a faster one, which is orthogonal to them all and must vanish. */
#include <math.h>

#include "device_memory.h"

enum { m = 2000, n = 40 };

static double wave(int k, int i) { return cos(acos(-1) * k * (i + 0.5) / m); }

int main(void) {
  static double basis[m * n];
  static double samples[m];
  for (int i = 0; i < m; i++) {
    /* Each column also holds the first, so they are not orthogonal yet. */
    for (int j = 0; j < n; j++) basis[i + j * m] = 1 + wave(j, i);
    samples[i] = wave(3, i) + wave(2 * n, i);
  }
  static const double zeros[m - n];
  double* a = upload(basis, m * n, sizeof(double));
  double* y = upload(samples, m, sizeof(double));
  double* tau = allocate(n, sizeof(double));

  /* y = Q Q^T y, with only the first n columns of Q. */
  check(hyla_device_dgeqrf(NULL, m, n, a, m, tau, NULL));
  check(hyla_device_dormqr(NULL, 'L', 'T', m, 1, n, a, m, tau, y, m, NULL));
  check(hyla_device_set_matrix(NULL, m - n, 1, sizeof(double), zeros, m - n, y + n, m - n));
  check(hyla_device_dormqr(NULL, 'L', 'N', m, 1, n, a, m, tau, y, m, NULL));

  download(samples, y, m, sizeof(double));
  release(a);
  release(y);
  release(tau);
  double error = 0;
  for (int i = 0; i < m; i++) error += fabs(samples[i] - wave(3, i)) / m;
  return verdict(error, 1e-12);
}
