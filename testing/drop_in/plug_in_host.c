/* A program whose LAPACK has 64-bit integers under the plain names. Hyla's 32-bit pivots would ruin it. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

typedef void Gesv(const int64_t* n, const int64_t* nrhs, double* a, const int64_t* lda, int64_t* ipiv,
                  double* b, const int64_t* ldb, int64_t* info);

int main(void) {
  if (dlopen("liblapack64.so.3", RTLD_LAZY | RTLD_GLOBAL) == NULL) {
    printf("Skipped: %s\n", dlerror());
    return 77;
  }
  Gesv* const gesv = (Gesv*)dlsym(dlopen(NULL, RTLD_LAZY), "dgesv_");
  const int64_t n = 2;
  const int64_t one = 1;
  double a[] = {0, 2, 4, 0};
  double b[] = {12, 10};
  int64_t ipiv[] = {-1, -1};
  int64_t info = -1;
  gesv(&n, &one, a, &n, ipiv, b, &n, &info);
  if (info != 0 || ipiv[0] != 2 || ipiv[1] != 2 || b[0] != 5 || b[1] != 3) return 1;
  gesv(&n, &one, a, &n, ipiv, b, &n, &info);
  return info != 0 || ipiv[0] != 1 || ipiv[1] != 2;
}
