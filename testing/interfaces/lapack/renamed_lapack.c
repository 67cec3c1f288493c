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

/* These answer only workspace queries. MKL's clear m and rank as they do so, and these clear every output. */
void scipy_dsyevr_(const char* jobz, const char* range, const char* uplo, const int* n, double* a,
                   const int* lda, const double* vl, const double* vu, const int* il, const int* iu,
                   const double* abstol, int* m, double* w, double* z, const int* ldz, int* isuppz,
                   double* work, const int* lwork, int* iwork, const int* liwork, int* info) {
  (void)jobz, (void)range, (void)uplo, (void)n, (void)lda, (void)vl, (void)vu, (void)il, (void)iu,
      (void)abstol;
  (void)ldz, (void)liwork;
  *a = *w = *z = 0;
  *m = *isuppz = 0;
  *work = 1004;
  *iwork = 1005;
  *info = *lwork == -1 ? 0 : -1;
}

void scipy_dgelsd_64_(const int64_t* m, const int64_t* n, const int64_t* nrhs, double* a, const int64_t* lda,
                      double* b, const int64_t* ldb, double* s, const double* rcond, int64_t* rank,
                      double* work, const int64_t* lwork, int64_t* iwork, int64_t* info) {
  (void)m, (void)n, (void)nrhs, (void)lda, (void)ldb, (void)rcond;
  *a = *b = *s = 0;
  *rank = 0;
  *work = 1006;
  *iwork = 1007;
  *info = *lwork == -1 ? 0 : -1;
}
