/* Relinked with no word to the linker, which then drops LAPACK itself. The program's xerbla must still be
 * called. */
#include <stddef.h>
#include <stdio.h>

void dgetrf_(const int* m, const int* n, double* a, const int* lda, int* ipiv, int* info);

static int blamed = 0;

void xerbla_(const char* name, const int* position, size_t length) {
  (void)name, (void)length;
  blamed = *position;
}

int main(void) {
  const int n = 2;
  const int lda = 1;
  double a[4] = {0};
  int ipiv[2];
  int info = 0;
  dgetrf_(&n, &n, a, &lda, ipiv, &info);
  printf("info %d, xerbla heard of argument %d\n", info, blamed);
  return info != -4 || blamed != 4;
}
