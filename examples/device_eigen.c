/* Symmetric eigenvalues on the device: the lowest modes of a string of beads, whose frequencies and shapes
 * are known exactly. */
#include <math.h>

#include "device_memory.h"

enum { n = 300, modes = 4 };

int main(void) {
  static double stiffness[n * n];
  for (int i = 0; i < n; i++) {
    stiffness[i + i * n] = 2;
    if (i > 0) stiffness[i + (i - 1) * n] = -1;
  }
  double* a = upload(stiffness, n * n, sizeof(double));
  double* w = allocate(n, sizeof(double));
  double* z = allocate(n * modes, sizeof(double));

  /* The count may go straight to host memory. */
  hyla_int found = 0;
  check(hyla_device_dsyevr(NULL, 'V', 'I', 'L', n, a, n, 0, 0, 1, modes, 0, &found, w, z, n, NULL, NULL));

  double values[modes];
  double shapes[n * modes];
  download(values, w, modes, sizeof(double));
  download(shapes, z, n * modes, sizeof(double));
  release(a);
  release(w);
  release(z);

  double error = abs(found - modes);
  for (int k = 0; k < modes; k++) {
    const double angle = acos(-1) * (k + 1) / (n + 1);
    double overlap = 0;
    for (int i = 0; i < n; i++) overlap += shapes[i + k * n] * sin(angle * (i + 1)) * sqrt(2.0 / (n + 1));
    /* A vector's sign is free. */
    error += fabs(values[k] - (2 - 2 * cos(angle))) + fabs(fabs(overlap) - 1);
  }
  return verdict(error, 1e-11);
}
