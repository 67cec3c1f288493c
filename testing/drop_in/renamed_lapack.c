/* Stands for the LAPACK in NumPy's and SciPy's wheels and in Julia: each name answers with its own mark. */
#include <stddef.h>
#include <stdint.h>

#define MARKED_GETRS(name, Integer, mark)                                                                  \
  void name(const char* trans, const Integer* n, const Integer* nrhs, const double* a, const Integer* lda, \
            const Integer* ipiv, double* b, const Integer* ldb, Integer* info, size_t trans_length) {      \
    (void)trans, (void)n, (void)nrhs, (void)a, (void)lda, (void)ipiv, (void)ldb;                           \
    b[0] = mark;                                                                                           \
    *info = trans_length == 1 ? 0 : -1;                                                                    \
  }

MARKED_GETRS(scipy_dgetrs_, int32_t, 1001)
MARKED_GETRS(scipy_dgetrs_64_, int64_t, 1002)
MARKED_GETRS(dgetrs_64_, int64_t, 1003)
