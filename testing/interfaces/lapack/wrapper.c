/* A wrapper of LAPACK's names, as a profiler would preload. It passes a call to the first other library that
 * has the name, which may be the drop-in, whichever of the two comes first. */
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for RTLD_NEXT */
#include <dlfcn.h>
#include <stdio.h>

typedef void Gesv(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* info);

static Gesv* other_gesv(void) {
  static const char here = 0;
  void* const first = dlsym(RTLD_DEFAULT, "dgesv_");
  Dl_info own;
  Dl_info other;
  dladdr(&here, &own);
  dladdr(first, &other);
  return (Gesv*)(other.dli_fbase != own.dli_fbase ? first : dlsym(RTLD_NEXT, "dgesv_"));
}

void dgesv_(void* n, void* nrhs, void* a, void* lda, void* ipiv, void* b, void* ldb, void* info) {
  puts("wrapped");
  other_gesv()(n, nrhs, a, lda, ipiv, b, ldb, info);
  /* Without this, the call above is a jump, and the drop-in cannot see who made it. */
#ifndef JUMPS
  fflush(stdout);
#endif
}
