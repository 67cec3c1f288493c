// The routines that can be timed, and how each is called.
#pragma once

#include <array>
#include <string_view>

#include "hyla/hyla.h"
#include "timing/matrices/forms.hpp"

namespace hyla::timing {

// The square ones come first.
enum class Kind {
  getrf,
  getrs,
  gesv,
  getri,
  gecon,
  potrf,
  potrs,
  posv,
  potri,
  pocon,
  trtrs,
  trtri,
  syev,
  syevd,
  syevr,
  lange,
  geqrf,
  orgqr,
  ormqr,
  ggrqf,
  gels,
  gglse,
  gesvd,
  gesdd,
  gelsd,
  gelss
};

struct Routine {
  std::string_view name;  // the real one
  Kind kind;
  Orientation form = {};

  bool is_one_of(std::initializer_list<Kind> kinds) const {
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
  }
  bool is_lu() const { return kind < Kind::potrf; }
  bool takes_triangle() const { return kind >= Kind::potrf && kind <= Kind::trtri; }
  bool is_eigen() const { return is_one_of({Kind::syev, Kind::syevd, Kind::syevr}); }
  bool is_svd() const { return is_one_of({Kind::gesvd, Kind::gesdd}); }
  bool is_least_squares() const { return is_one_of({Kind::gels, Kind::gelsd, Kind::gelss}); }
  bool takes_q() const { return kind == Kind::orgqr || kind == Kind::ormqr; }
  bool solves() const {
    return is_one_of({Kind::getrs, Kind::gesv, Kind::potrs, Kind::posv, Kind::trtrs}) || is_least_squares();
  }
  bool only_reads_a() const {
    return is_one_of(
        {Kind::getrs, Kind::gecon, Kind::potrs, Kind::pocon, Kind::trtrs, Kind::lange, Kind::ormqr});
  }
};

constexpr Orientation lq{.transposed = true};
constexpr Orientation ql{.reversed = true};
constexpr Orientation rq{.transposed = true, .reversed = true};

constexpr std::array<Routine, 35> routines{
    {{"getrf", Kind::getrf},     {"getrs", Kind::getrs},     {"gesv", Kind::gesv},
     {"getri", Kind::getri},     {"gecon", Kind::gecon},     {"lange", Kind::lange},
     {"potrf", Kind::potrf},     {"potrs", Kind::potrs},     {"posv", Kind::posv},
     {"potri", Kind::potri},     {"pocon", Kind::pocon},     {"trtrs", Kind::trtrs},
     {"trtri", Kind::trtri},     {"geqrf", Kind::geqrf},     {"gelqf", Kind::geqrf, lq},
     {"geqlf", Kind::geqrf, ql}, {"gerqf", Kind::geqrf, rq}, {"orgqr", Kind::orgqr},
     {"orglq", Kind::orgqr, lq}, {"orgql", Kind::orgqr, ql}, {"orgrq", Kind::orgqr, rq},
     {"ormqr", Kind::ormqr},     {"ormlq", Kind::ormqr, lq}, {"ormql", Kind::ormqr, ql},
     {"ormrq", Kind::ormqr, rq}, {"ggrqf", Kind::ggrqf},     {"gels", Kind::gels},
     {"gglse", Kind::gglse},     {"gesvd", Kind::gesvd},     {"gesdd", Kind::gesdd},
     {"gelsd", Kind::gelsd},     {"gelss", Kind::gelss},     {"syev", Kind::syev},
     {"syevd", Kind::syevd},     {"syevr", Kind::syevr}}};

// What a call gets: pointers into host memory or device memory.
template <Scalar T>
struct Operands {
  Routine routine;
  char uplo;
  Matrix<T> a;
  Matrix<T> b;             // also U, or syevr's vectors
  Matrix<T> vectors;       // tau; ggrqf's two of them; gglse's c, d and x; or V^H
  Matrix<Real<T>> values;  // with room for as many again
  bool values_only;
  Int* ipiv;  // also syevr's isuppz
  Real<T> norm_of_a;
  Real<T>* value;  // on the host
  bool row_major = false;
};

// The three share their arguments, but for the first and the device interface's info.
enum class Interface { lapacke, host, device };

auto call_through(Interface interface, int layout, Int* info, auto lapacke, auto host, auto device,
                  auto... arguments) {
  if (interface == Interface::lapacke) return lapacke(layout, arguments...);
  if (interface == Interface::host) return host(layout, arguments...);
  if constexpr (std::is_invocable_v<decltype(device), hyla_context, decltype(arguments)...>) {
    return device(nullptr, arguments...);
  } else {
    return device(nullptr, arguments..., info);
  }
}

template <Scalar T>
Int call_routine(Interface interface, const Operands<T>& in, Int* info = nullptr) {
#define CALL_BY(PICK, name, ...)                                                       \
  call_through(interface, layout, info, PICK(T, LAPACKE_, name), PICK(T, hyla_, name), \
               PICK(T, hyla_device_, name), __VA_ARGS__)
#define CALL(...) CALL_BY(HYLA_ROUTINE, __VA_ARGS__)
  const auto m = Int(in.a.rows);
  const auto n = Int(in.a.cols);
  const Int k = std::min(m, n);
  const auto p = Int(in.b.rows);
  const auto nrhs = Int(in.b.cols);
  const int layout = in.row_major ? HYLA_ROW_MAJOR : HYLA_COL_MAJOR;
  const auto ld = [&](Int rows, Int cols) { return std::max(in.row_major ? cols : rows, 1); };
  const Int lda = ld(m, n);
  const Int ldb = ld(p, nrhs);
  const Orientation form = in.routine.form;
  T* a = in.a.data;
  T* b = in.b.data;
  T* v = in.vectors.data;
  Real<T>* s = in.values.data;
  const char job = in.values_only ? 'N' : (in.routine.is_svd() ? 'S' : 'V');
  const Real<T> zero = 0;
  Int count = 0;
  switch (in.routine.kind) {
    case Kind::getrf:
      return CALL(getrf, n, n, a, lda, in.ipiv);
    case Kind::getrs:
      return CALL(getrs, 'N', n, nrhs, a, lda, in.ipiv, b, ldb);
    case Kind::gesv:
      return CALL(gesv, n, nrhs, a, lda, in.ipiv, b, ldb);
    case Kind::getri:
      return CALL(getri, n, a, lda, in.ipiv);
    case Kind::gecon:
      return CALL(gecon, '1', n, a, lda, in.norm_of_a, in.value);
    case Kind::potrf:
      return CALL(potrf, in.uplo, n, a, lda);
    case Kind::potrs:
      return CALL(potrs, in.uplo, n, nrhs, a, lda, b, ldb);
    case Kind::posv:
      return CALL(posv, in.uplo, n, nrhs, a, lda, b, ldb);
    case Kind::potri:
      return CALL(potri, in.uplo, n, a, lda);
    case Kind::pocon:
      return CALL(pocon, in.uplo, n, a, lda, in.norm_of_a, in.value);
    case Kind::trtrs:
      return CALL(trtrs, in.uplo, 'N', 'N', n, nrhs, a, lda, b, ldb);
    case Kind::trtri:
      return CALL(trtri, in.uplo, 'N', n, a, lda);
    case Kind::geqrf:
      return CALL_BY(HYLA_GEQRF, form, m, n, a, lda, v);
    case Kind::orgqr:
      return CALL_BY(HYLA_ORGQR, form, m, n, k, a, lda, v);
    case Kind::ormqr:
      return CALL_BY(HYLA_ORMQR, form, 'L', 'N', p, nrhs, k, a, lda, v, b, ldb);
    case Kind::ggrqf:
      return CALL(ggrqf, m, p, n, a, lda, v, b, ldb, v + k);
    case Kind::gels:
      return CALL(gels, 'N', m, n, nrhs, a, lda, b, ldb);
    case Kind::gglse:
      return CALL(gglse, m, n, p, a, lda, b, ldb, v, v + m, v + m + p);
    case Kind::gesvd:
      return CALL(gesvd, job, job, m, n, a, lda, s, b, ld(m, k), v, ld(k, n), s + k);
    case Kind::gesdd:
      return CALL(gesdd, job, m, n, a, lda, s, b, ld(m, k), v, ld(k, n));
    case Kind::gelsd:
      return CALL(gelsd, m, n, nrhs, a, lda, b, ldb, s, zero - 1, &count);
    case Kind::gelss:
      return CALL(gelss, m, n, nrhs, a, lda, b, ldb, s, zero - 1, &count);
    case Kind::syev:
      return CALL_BY(HYLA_H_ROUTINE, ev, job, in.uplo, n, a, lda, s);
    case Kind::syevd:
      return CALL_BY(HYLA_H_ROUTINE, evd, job, in.uplo, n, a, lda, s);
    case Kind::syevr:
      return CALL_BY(HYLA_H_ROUTINE, evr, job, 'A', in.uplo, n, a, lda, zero, zero, 0, 0, zero, &count, s, b,
                     lda, in.ipiv);
    case Kind::lange:
      break;
  }
  *in.value = CALL(lange, '1', m, n, a, lda);
  return *in.value < 0 ? Int(*in.value) : 0;
#undef CALL
#undef CALL_BY
}

}  // namespace hyla::timing
