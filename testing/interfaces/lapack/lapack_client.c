/* A plug-in that is linked with a LAPACK of its own, whose integers are of the type INTEGER. */
#include <stdint.h>

#ifndef INTEGER
#define INTEGER int32_t
#endif

void dgesv_(const INTEGER* n, const INTEGER* nrhs, double* a, const INTEGER* lda, INTEGER* ipiv, double* b,
            const INTEGER* ldb, INTEGER* info);

int solves(void) {
  const INTEGER n = 2;
  const INTEGER one = 1;
  double a[] = {0, 2, 4, 0};
  double b[] = {12, 10};
  INTEGER ipiv[] = {-1, -1, -1};
  INTEGER info = -1;
  dgesv_(&n, &one, a, &n, ipiv, b, &n, &info);
  return info == 0 && ipiv[0] == 2 && ipiv[1] == 2 && ipiv[2] == -1 && b[0] == 5 && b[1] == 3;
}
