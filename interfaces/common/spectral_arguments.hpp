// The arguments of the SVD and eigenvalue routines, checked in LAPACK's order.
#pragma once

#include "common/arguments.hpp"
#include "lapack/symmetric_eigen/eigen.hpp"

// Expands APPLY(type, the letters before ev).
#define HYLA_FOR_EACH_HERMITIAN(APPLY) \
  APPLY(float, ssy) APPLY(double, dsy) APPLY(std::complex<float>, che) APPLY(std::complex<double>, zhe)

namespace hyla {

enum class Job { all, thin, overwrite, none };

inline Job parse_job(Argument argument, char letter) { return Job(choose(argument, letter, "ASON")); }

struct SvdJobs {
  static SvdJobs of_gesvd(char jobu, char jobvt) {
    const SvdJobs jobs{parse_job({2, "jobu"}, jobu), parse_job({3, "jobvt"}, jobvt), 4};
    if (jobs.u == Job::overwrite && jobs.vt == Job::overwrite) reject({3, "jobvt"}, "is 'O', but so is jobu");
    return jobs;
  }

  static SvdJobs of_gesdd(char jobz, Int m, Int n) {
    const Job job = parse_job({2, "jobz"}, jobz);
    if (job != Job::overwrite) return {job, job, 3};
    return m >= n ? SvdJobs{job, Job::thin, 3} : SvdJobs{Job::thin, job, 3};
  }

  Job u;
  Job vt;
  int next_position;
};

// An array that is not wanted is empty.
template <Scalar T>
struct SvdArguments {
  SvdArguments(bool row_major, SvdJobs jobs, Int m, Int n, T* a_data, Int lda, Real<T>* s_data, T* u_data,
               Int ldu, T* vt_data, Int ldvt)
      : jobs(jobs) {
    const int at = jobs.next_position;
    check_size({at, "m"}, m);
    check_size({at + 1, "n"}, n);
    const Int k = std::min(m, n);
    const auto count = [&](Job job, Int all) { return job == Job::all ? all : (job == Job::thin ? k : 0); };
    a = matrix_operand({at + 2, "a"}, "lda", row_major, a_data, m, n, lda);
    s = vector_operand({at + 4, "s"}, s_data, k);
    u = matrix_operand({at + 5, "u"}, "ldu", row_major, u_data, jobs.u <= Job::thin ? m : 0, count(jobs.u, m),
                       ldu);
    vt = matrix_operand({at + 7, "vt"}, "ldvt", row_major, vt_data, count(jobs.vt, n),
                        jobs.vt <= Job::thin ? n : 0, ldvt);
  }

  // Where the vectors go, given a and the other array.
  template <class M>
  M left(M of_a, M of_u) const {
    return jobs.u == Job::overwrite ? of_a.block({0, a.rows()}, {0, s.rows()}) : of_u;
  }
  template <class M>
  M right(M of_a, M of_vt) const {
    return jobs.vt == Job::overwrite ? of_a.block({0, s.rows()}, {0, a.cols()}) : of_vt;
  }
  Index superb_count() const { return std::max<Index>(0, s.rows() - 1); }

  SvdJobs jobs;
  Operand<T> a;
  Operand<Real<T>> s;
  Operand<T> u;
  Operand<T> vt;
};

enum class LeastNorm { gelsd, gelss };

inline const char* name_of(LeastNorm routine) { return routine == LeastNorm::gelsd ? "gelsd" : "gelss"; }

template <Scalar T>
struct LeastNormArguments {
  LeastNormArguments(bool row_major, LeastNorm routine, Int m, Int n, Int nrhs, T* a_data, Int lda, T* b_data,
                     Int ldb, Real<T>* s_data, Real<T> given_rcond, const Int* rank)
      : rcond(given_rcond) {
    check_size({2, "m"}, m);
    check_size({3, "n"}, n);
    check_size({4, "nrhs"}, nrhs);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, m, n, lda);
    b = matrix_operand({7, "b"}, "ldb", row_major, b_data, std::max(m, n), nrhs, ldb);
    s = vector_operand({9, "s"}, s_data, std::min(m, n));
    if (std::isnan(rcond)) reject({10, "rcond"}, "is NaN");
    check_present({11, "rank"}, rank);
    // Each as LAPACK's has it.
    constexpr Real<T> epsilon = std::numeric_limits<Real<T>>::epsilon();
    if (routine == LeastNorm::gelsd && (rcond <= 0 || rcond >= 1)) rcond = epsilon / 2;
    if (rcond < 0) rcond = epsilon;
  }
  Operand<T> a;
  Operand<T> b;
  Operand<Real<T>> s;
  Real<T> rcond;
};

inline bool parse_jobz(char letter) { return choose({2, "jobz"}, letter, "NV") == 1; }

template <Scalar T>
struct SyevArguments {
  SyevArguments(bool row_major, char jobz, char uplo, Int n, T* a_data, Int lda, Real<T>* w_data)
      : with_vectors(parse_jobz(jobz)), half(parse_half({3, "uplo"}, uplo)) {
    check_size({4, "n"}, n);
    a = matrix_operand({5, "a"}, "lda", row_major, a_data, n, n, lda);
    w = vector_operand({7, "w"}, w_data, n);
  }

  EigenProblem<T> problem(Matrix<T> of_a, Matrix<Real<T>> of_w, Matrix<T> vectors) const {
    return {half, of_a, {0, of_a.rows}, std::nullopt, of_w, with_vectors ? vectors : Matrix<T>{}};
  }

  bool with_vectors;
  Uplo half;
  Operand<T> a;
  Operand<Real<T>> w;
};

template <Scalar T>
struct SyevrArguments {
  SyevrArguments(bool row_major, char jobz, char range_letter, char uplo, Int n, T* a_data, Int lda,
                 Real<T> vl, Real<T> vu, Int il, Int iu, const Int* m, Real<T>* w_data, T* z_data, Int ldz,
                 Int* isuppz_data)
      : places{0, n} {
    const bool with_vectors = parse_jobz(jobz);
    const char range = "AVI"[choose({3, "range"}, range_letter, "AVI")];
    half = parse_half({4, "uplo"}, uplo);
    check_size({5, "n"}, n);
    a = matrix_operand({6, "a"}, "lda", row_major, a_data, n, n, lda);
    if (range == 'V') {
      if (std::isnan(vl)) reject({8, "vl"}, "is NaN");
      if (n > 0 && !(vu > vl)) reject({9, "vu"}, "is ", vu, ", but must be above vl");
      interval = {vl, vu};
    } else if (range == 'I') {
      check_at_least({10, "il"}, il, 1);
      check_at_most({10, "il"}, il, std::max(1, n));
      check_at_least({11, "iu"}, iu, std::min(n, il));
      check_at_most({11, "iu"}, iu, n);
      places = {il - 1, iu};
    }
    check_present({13, "m"}, m);
    w = vector_operand({14, "w"}, w_data, n);
    z = matrix_operand({15, "z"}, "ldz", row_major, z_data, with_vectors ? n : 0,
                       with_vectors ? places.size() : 0, ldz);
    isuppz = vector_operand({17, "isuppz"}, isuppz_data, !interval && z.cols() == n ? 2 * Index(n) : 0);
  }

  EigenProblem<T> problem(Matrix<T> of_a, Matrix<Real<T>> of_w, Matrix<T> of_z) const {
    return {half, of_a, places, interval, of_w, of_z};
  }

  // Any entry of any vector may be other than zero.
  void state_supports(Int* to) const {
    for (Index i = 0; i < isuppz.rows(); i++) to[i] = i % 2 == 0 ? 1 : Int(a.rows());
  }

  Uplo half{};
  Range places;
  std::optional<std::pair<Real<T>, Real<T>>> interval;
  Operand<T> a;
  Operand<Real<T>> w;
  Operand<T> z;
  Operand<Int> isuppz;
};

}  // namespace hyla
