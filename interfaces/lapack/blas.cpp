// Level-3 BLAS under its Fortran and CBLAS names.
#include <cstdio>

#include "blas/call.hpp"
#include "lapack/arguments.hpp"
#include "lapack/blas_fallback.hpp"
#include "lapack/report.hpp"

namespace hyla::drop_in {
namespace {

constexpr char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? char(letter - 'a' + 'A') : letter;
}
constexpr char flipped(char letter, char one, char other) {
  if (letter == one) return other;
  return letter == other ? one : letter;
}

// Row-major storage is the column-major storage of the transpose.
BlasCall in_columns(int layout, BlasCall call) {
  if (layout == HYLA_COL_MAJOR) return call;
  if (layout != HYLA_ROW_MAJOR) call.side = '?';
  std::swap(call.m, call.n);
  call.uplo = flipped(call.uplo, 'L', 'U');
  if (call.routine == BlasRoutine::gemm) {
    std::swap(call.transa, call.transb);
    std::swap(call.a, call.b);
    std::swap(call.lda, call.ldb);
  } else if (call.has_side()) {
    call.side = flipped(call.side, 'L', 'R');
  } else {
    if (call.precision == 's' || call.precision == 'd') call.transa = call.transa == 'C' ? 'T' : call.transa;
    call.transa = flipped(call.transa, 'N', is_hermitian(call.routine) ? 'C' : 'T');
    if (call.routine == BlasRoutine::her2k) call.alpha = std::conj(call.alpha);
  }
  return call;
}

template <class Integer>
void set_sizes(BlasCall& call, const Entry& entry, Integer m, Integer n, Integer k) {
  call.m = entry.read(m);
  call.n = entry.read(n);
  call.k = entry.read(k);
}

[[gnu::noinline]] void offer(const Entry& entry, bool large, const BlasCall& call, BlasFallback parts,
                             Callback<void> whole) {
  if (entry.binding != nullptr && (settings().tuning.blas_offload == 0 || !call.is_valid())) return whole();
  if (!call.is_valid())
    return void(std::fprintf(stderr, "hyla: %s has a bad argument.\n", entry.symbol.name));
  const auto own = [&](void* function) {
    reinterpret_cast<decltype(&hyla_private_blas_1)>(function)(&call, &parts);
  };
  const auto fallback = [&](bool /*query*/) {
    whole();
    return Index{0};
  };
  serve({entry,
         {{{"m", call.m}, {"n", call.n}, {"k", call.k}}},
         large,
         own,
         fallback,
         {},
         "hyla_private_blas_1"});
}

// The start of every BLAS entry point, which passes a small call straight to the fallback. `describe` fills
// in a BlasCall, and runs only for a call that may go to the GPU or into the log. Until then the sizes may be
// only the low halves of wide integers, which at worst keeps a call beyond 32 bits on the CPU, where it would
// go anyway.
template <class T, BlasRoutine Routine, bool Cblas, class Describe, class... Arguments>
void enter(const Entry& entry, Index m, Index n, Index k, Describe describe, Arguments... arguments) {
  const auto is_large = [](const Tuning& tuning, double rows, double cols, double depth) {
    return gains::gemm<T>(tuning, rows, cols, depth, share_of_gemm(Routine));
  };
  if (const Tuning* const tuning = entry.shortcut(); tuning != nullptr && !is_large(*tuning, m, n, k))
      [[likely]]
    return entry.binding->forward<void>(arguments...);
  // The lambdas copy the arguments. If they took their addresses, a small call too would put them in memory.
  const auto whole = [=] { entry.binding->forward<void>(arguments...); };
  BlasCall call{.routine = Routine, .precision = precision_letter<T>};
  describe(call);
  offer(entry, is_large(settings().tuning, call.m, call.n, call.k), call,
        {entry.binding, call_fallback<T, Routine, Cblas>}, whole);
}

void set_b(BlasCall& call, const void* b, Index ldb) {
  call.b = b;
  call.ldb = ldb;
}

template <class T, BlasRoutine Routine, class I>
void fortran_gemm(const Entry& entry, const char* transa, const char* transb, const I* m, const I* n,
                  const I* k, const T* alpha, const T* a, const I* lda, const T* b, const I* ldb,
                  const T* beta, T* c, const I* ldc) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, m, n, k);
    call.transa = capital(*transa);
    call.transb = capital(*transb);
    set_operands(call, *alpha, a, entry.read(lda), *beta, c, entry.read(ldc));
    set_b(call, b, entry.read(ldb));
  };
  enter<T, Routine, false>(entry, *m, *n, *k, describe, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta,
                           c, ldc, string_length, string_length);
}

template <class T, BlasRoutine Routine, class I>
void fortran_trsm(const Entry& entry, const char* side, const char* uplo, const char* transa,
                  const char* diag, const I* m, const I* n, const T* alpha, const T* a, const I* lda, T* b,
                  const I* ldb) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, m, n, capital(*side) == 'L' ? m : n);
    call.side = capital(*side);
    call.uplo = capital(*uplo);
    call.transa = capital(*transa);
    call.diag = capital(*diag);
    set_operands(call, *alpha, a, entry.read(lda), T{}, b, entry.read(ldb));
  };
  enter<T, Routine, false>(entry, *m, *n, capital(*side) == 'L' ? *m : *n, describe, side, uplo, transa, diag,
                           m, n, alpha, a, lda, b, ldb, string_length, string_length, string_length,
                           string_length);
}

template <class T, BlasRoutine Routine, class I>
void fortran_syrk(const Entry& entry, const char* uplo, const char* trans, const I* n, const I* k,
                  const AlphaOf<T, Routine>* alpha, const T* a, const I* lda, const BetaOf<T, Routine>* beta,
                  T* c, const I* ldc) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, n, n, k);
    call.uplo = capital(*uplo);
    call.transa = capital(*trans);
    set_operands(call, *alpha, a, entry.read(lda), *beta, c, entry.read(ldc));
  };
  enter<T, Routine, false>(entry, *n, *n, *k, describe, uplo, trans, n, k, alpha, a, lda, beta, c, ldc,
                           string_length, string_length);
}

template <class T, BlasRoutine Routine, class I>
void fortran_symm(const Entry& entry, const char* side, const char* uplo, const I* m, const I* n,
                  const T* alpha, const T* a, const I* lda, const T* b, const I* ldb, const T* beta, T* c,
                  const I* ldc) {
  const I* const order = capital(*side) == 'L' ? m : n;
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, m, n, order);
    call.side = capital(*side);
    call.uplo = capital(*uplo);
    set_operands(call, *alpha, a, entry.read(lda), *beta, c, entry.read(ldc));
    set_b(call, b, entry.read(ldb));
  };
  enter<T, Routine, false>(entry, *m, *n, *order, describe, side, uplo, m, n, alpha, a, lda, b, ldb, beta, c,
                           ldc, string_length, string_length);
}

template <class T, BlasRoutine Routine, class I>
void fortran_syr2k(const Entry& entry, const char* uplo, const char* trans, const I* n, const I* k,
                   const T* alpha, const T* a, const I* lda, const T* b, const I* ldb,
                   const BetaOf<T, Routine>* beta, T* c, const I* ldc) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, n, n, k);
    call.uplo = capital(*uplo);
    call.transa = capital(*trans);
    set_operands(call, *alpha, a, entry.read(lda), *beta, c, entry.read(ldc));
    set_b(call, b, entry.read(ldb));
  };
  enter<T, Routine, false>(entry, *n, *n, *k, describe, uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c,
                           ldc, string_length, string_length);
}

template <class T, BlasRoutine Routine, class I>
void c_gemm(const Entry& entry, int layout, int transa, int transb, Word m, Word n, Word k, Passed<T> alpha,
            const T* a, Word lda, const T* b, Word ldb, Passed<T> beta, T* c, Word ldc) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, m, n, k);
    call.transa = cblas_ops.letter(transa);
    call.transb = cblas_ops.letter(transb);
    set_operands(call, received<T>(alpha), a, entry.read(lda), received<T>(beta), c, entry.read(ldc));
    set_b(call, b, entry.read(ldb));
    call = in_columns(layout, call);
  };
  enter<T, Routine, true>(entry, I(m), I(n), I(k), describe, layout, transa, transb, m, n, k, alpha, a, lda,
                          b, ldb, beta, c, ldc);
}

template <class T, BlasRoutine Routine, class I>
void c_trsm(const Entry& entry, int layout, int side, int uplo, int transa, int diag, Word m, Word n,
            Passed<T> alpha, const T* a, Word lda, T* b, Word ldb) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, m, n, cblas_sides.letter(side) == 'L' ? m : n);
    call.side = cblas_sides.letter(side);
    call.uplo = cblas_uplos.letter(uplo);
    call.transa = cblas_ops.letter(transa);
    call.diag = cblas_diagonals.letter(diag);
    set_operands(call, received<T>(alpha), a, entry.read(lda), T{}, b, entry.read(ldb));
    call = in_columns(layout, call);
  };
  enter<T, Routine, true>(entry, I(m), I(n), I(cblas_sides.letter(side) == 'L' ? m : n), describe, layout,
                          side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb);
}

template <class T, BlasRoutine Routine, class I, class W = AlphaOf<T, Routine>>
void c_syrk(const Entry& entry, int layout, int uplo, int trans, Word n, Word k, Passed<W> alpha, const T* a,
            Word lda, Passed<W> beta, T* c, Word ldc) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, n, n, k);
    call.uplo = cblas_uplos.letter(uplo);
    call.transa = cblas_ops.letter(trans);
    set_operands(call, received<W>(alpha), a, entry.read(lda), received<W>(beta), c, entry.read(ldc));
    call = in_columns(layout, call);
  };
  enter<T, Routine, true>(entry, I(n), I(n), I(k), describe, layout, uplo, trans, n, k, alpha, a, lda, beta,
                          c, ldc);
}

template <class T, BlasRoutine Routine, class I>
void c_symm(const Entry& entry, int layout, int side, int uplo, Word m, Word n, Passed<T> alpha, const T* a,
            Word lda, const T* b, Word ldb, Passed<T> beta, T* c, Word ldc) {
  const Word order = cblas_sides.letter(side) == 'L' ? m : n;
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, m, n, order);
    call.side = cblas_sides.letter(side);
    call.uplo = cblas_uplos.letter(uplo);
    set_operands(call, received<T>(alpha), a, entry.read(lda), received<T>(beta), c, entry.read(ldc));
    set_b(call, b, entry.read(ldb));
    call = in_columns(layout, call);
  };
  enter<T, Routine, true>(entry, I(m), I(n), I(order), describe, layout, side, uplo, m, n, alpha, a, lda, b,
                          ldb, beta, c, ldc);
}

template <class T, BlasRoutine Routine, class I, class W = BetaOf<T, Routine>>
void c_syr2k(const Entry& entry, int layout, int uplo, int trans, Word n, Word k, Passed<T> alpha, const T* a,
             Word lda, const T* b, Word ldb, Passed<W> beta, T* c, Word ldc) {
  const auto describe = [=](BlasCall& call) {
    set_sizes(call, entry, n, n, k);
    call.uplo = cblas_uplos.letter(uplo);
    call.transa = cblas_ops.letter(trans);
    set_operands(call, received<T>(alpha), a, entry.read(lda), received<W>(beta), c, entry.read(ldc));
    set_b(call, b, entry.read(ldb));
    call = in_columns(layout, call);
  };
  enter<T, Routine, true>(entry, I(n), I(n), I(k), describe, layout, uplo, trans, n, k, alpha, a, lda, b, ldb,
                          beta, c, ldc);
}

// The routine's row in the report.
template <class T, BlasRoutine Routine>
constexpr int number_of() {
  constexpr int number = 4 * int(Routine) + by_precision<T>(0, 1, 2, 3);
  static_assert(number < Report::first_lapack_routine);
  return number;
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and parameter lists
#define FORTRAN_gemm(T, W, I)                                                                              \
  (const char* transa, const char* transb, const I* m, const I* n, const I* k, const T* alpha, const T* a, \
   const I* lda, const T* b, const I* ldb, const T* beta, T* c, const I* ldc)
#define FORTRAN_trsm(T, W, I)                                                                        \
  (const char* side, const char* uplo, const char* transa, const char* diag, const I* m, const I* n, \
   const T* alpha, const T* a, const I* lda, T* b, const I* ldb)
#define FORTRAN_syrk(T, W, I)                                                                             \
  (const char* uplo, const char* trans, const I* n, const I* k, const W* alpha, const T* a, const I* lda, \
   const W* beta, T* c, const I* ldc)
#define FORTRAN_symm(T, W, I)                                                                            \
  (const char* side, const char* uplo, const I* m, const I* n, const T* alpha, const T* a, const I* lda, \
   const T* b, const I* ldb, const T* beta, T* c, const I* ldc)
#define FORTRAN_syr2k(T, W, I)                                                                            \
  (const char* uplo, const char* trans, const I* n, const I* k, const T* alpha, const T* a, const I* lda, \
   const T* b, const I* ldb, const W* beta, T* c, const I* ldc)
#define C_gemm(T, W)                                                                                  \
  (int layout, int transa, int transb, Word m, Word n, Word k, Passed<T> alpha, const T* a, Word lda, \
   const T* b, Word ldb, Passed<T> beta, T* c, Word ldc)
#define C_trsm(T, W)                                                                                  \
  (int layout, int side, int uplo, int transa, int diag, Word m, Word n, Passed<T> alpha, const T* a, \
   Word lda, T* b, Word ldb)
#define C_syrk(T, W)                                                                                       \
  (int layout, int uplo, int trans, Word n, Word k, Passed<W> alpha, const T* a, Word lda, Passed<W> beta, \
   T* c, Word ldc)
#define C_symm(T, W)                                                                                  \
  (int layout, int side, int uplo, Word m, Word n, Passed<T> alpha, const T* a, Word lda, const T* b, \
   Word ldb, Passed<T> beta, T* c, Word ldc)
#define C_syr2k(T, W)                                                                                  \
  (int layout, int uplo, int trans, Word n, Word k, Passed<T> alpha, const T* a, Word lda, const T* b, \
   Word ldb, Passed<W> beta, T* c, Word ldc)
#define PASS_symm side, uplo, m, n, alpha, a, lda, b, ldb, beta, c, ldc
#define PASS_syr2k uplo, trans, n, k, alpha, a, lda, b, ldb, beta, c, ldc
#define PASS_gemm transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc
#define PASS_trsm side, uplo, transa, diag, m, n, alpha, a, lda, b, ldb
#define PASS_syrk uplo, trans, n, k, alpha, a, lda, beta, c, ldc

#define ENTRY(name, p, routine, T, kind)                                                                    \
  static constinit Symbol symbol(#name, #p #routine, (number_of<T, BlasRoutine::routine>()), Symbol::kind); \
  const Entry entry { symbol, symbol.binding_for(__builtin_return_address(0)) }

#define EXPORT(fortran_name, c_name, I, kind, p, routine, form, T, W)              \
  extern "C" [[gnu::flatten]] HYLA_API void fortran_name FORTRAN_##form(T, W, I) { \
    ENTRY(fortran_name, p, routine, T, kind);                                      \
    fortran_##form<T, BlasRoutine::routine>(entry, PASS_##form);                   \
  }                                                                                \
  extern "C" [[gnu::flatten]] HYLA_API void c_name C_##form(T, W) {                \
    ENTRY(c_name, p, routine, T, kind);                                            \
    c_##form<T, BlasRoutine::routine, I>(entry, layout, PASS_##form);              \
  }
// NOLINTEND(bugprone-macro-parentheses)

#define EXPORT_NAMES(p, routine, ...)                                                              \
  EXPORT(p##routine##_, cblas_##p##routine, Int, standard, p, routine, __VA_ARGS__)                \
  EXPORT(p##routine##_64_, cblas_##p##routine##64_, Index, renamed_wide, p, routine, __VA_ARGS__)  \
  EXPORT(scipy_##p##routine##_, scipy_cblas_##p##routine, Int, renamed, p, routine, __VA_ARGS__)   \
  EXPORT(scipy_##p##routine##_64_, scipy_cblas_##p##routine##64_, Index, renamed_wide, p, routine, \
         __VA_ARGS__)
#define EXPORTS(p, T)               \
  EXPORT_NAMES(p, gemm, gemm, T, T) \
  EXPORT_NAMES(p, trsm, trsm, T, T) \
  EXPORT_NAMES(p, trmm, trsm, T, T) \
  EXPORT_NAMES(p, symm, symm, T, T) \
  EXPORT_NAMES(p, syrk, syrk, T, T) \
  EXPORT_NAMES(p, syr2k, syr2k, T, T)
#define HERMITIAN_EXPORTS(p, T)           \
  EXPORT_NAMES(p, hemm, symm, T, T)       \
  EXPORT_NAMES(p, herk, syrk, T, Real<T>) \
  EXPORT_NAMES(p, her2k, syr2k, T, Real<T>)
HYLA_FOR_EACH_PRECISION(EXPORTS)
HERMITIAN_EXPORTS(c, std::complex<float>)
HERMITIAN_EXPORTS(z, std::complex<double>)

}  // namespace hyla::drop_in
