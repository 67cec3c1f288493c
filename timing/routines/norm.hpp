// The norm of a matrix.
#pragma once

#include "timing/routines/indefinite.hpp"

namespace hyla::timing {

struct Lange : Entry {
  static constexpr Traits traits{.name = "lange", .shapes = Shapes::any};
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    p.input().a = general_matrix(p);
    p.input().value = Real<T>(one_norm(p.input().a));
  }
  // lange returns the norm, or a negative code in its place.
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    *in.value = CALL(in, lange, '1', in.m, in.n, in.a.data, in.lda);
    return *in.value < 0 ? Int(*in.value) : 0;
  }
  template <Scalar T>
  static double residual(const Problem<T>& p, const Data<T>& result) {
    return std::abs(result.value / p.input().value - 1) / (double(p.m) * unit_roundoff<T>);
  }
};

#define HERMITIAN_NORM(T, prefix, name) \
  by_precision<T>(prefix##s##name##sy, prefix##d##name##sy, prefix##c##name##he, prefix##z##name##he)

template <bool Hermitian>
struct Lansy : Lange {
  static constexpr Traits traits = twin_traits(Hermitian, "lansy", "lanhe");
  template <Scalar T>
  static void make_input(Problem<T>& p) {
    Sytrf<Hermitian>::make_input(p);
    p.input().value = Real<T>(one_norm(p.input().a));
  }
  template <Scalar T>
  static Int call(const Arguments<T>& in) {
    *in.value = Hermitian ? CALL_BY(HERMITIAN_NORM, in, lan, '1', in.uplo, in.n, in.a.data, in.lda)
                          : CALL(in, lansy, '1', in.uplo, in.n, in.a.data, in.lda);
    return *in.value < 0 ? Int(*in.value) : 0;
  }
};

constexpr Family<Lange, Lansy<false>, Lansy<true>> norm_family{"norm"};

}  // namespace hyla::timing
