/* Spends its time in a routine that Hyla lacks, and checks the answer: the pencil (2 B, B) has only the
 * value 2. */
#include <lapacke.h>
#include <math.h>
#include <stdlib.h>

enum { largest = 200 };

int main(void) {
  static double a[largest * largest];
  static double b[largest * largest];
  double real[largest];
  double imaginary[largest];
  double beta[largest];
  for (int n = largest / 2; n <= largest; n *= 2) {
    for (int k = 0; k < n * n; k++) {
      b[k] = sin((double)k * k) + (k % (n + 1) == 0 ? n : 0);
      a[k] = 2 * b[k];
    }
    if (LAPACKE_dggev(LAPACK_COL_MAJOR, 'N', 'N', n, a, n, b, n, real, imaginary, beta, NULL, 1, NULL, 1) !=
        0)
      return EXIT_FAILURE;
    for (int i = 0; i < n; i++) {
      if (!(fabs(real[i] / beta[i] - 2) < 1e-10)) return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
