// The batch routines' arguments. They stand at the same positions on both interfaces.
#pragma once

#include <limits>

#include "common/call.hpp"
#include "common/qr_arguments.hpp"
#include "lapack/batch/problem.hpp"

namespace hyla {

// Reads a routine's arguments from left to right, and checks each.
template <Scalar T>
class BatchArguments {
 public:
  BatchArguments(bool row_major, BatchRoutine routine, Index count) : row_major_(row_major) {
    problem.routine = routine;
    problem.count = count;
  }

  BatchArguments& trans(char letter) {
    const Argument argument = next("trans");
    problem.op = problem.routine == BatchRoutine::gels ? parse_adjoint<T>(argument, letter)
                                                       : parse_op(argument, letter);
    return *this;
  }
  BatchArguments& uplo(char letter) {
    problem.uplo = parse_half(next("uplo"), letter);
    return *this;
  }
  BatchArguments& size(const char* name, Int value) {
    check_size(next(name), value);
    return *this;
  }
  BatchArguments& matrix_a(const T* data, Index rows, Index cols, Int ld, Index step) {
    a = matrix("a", "lda", data, rows, cols, ld);
    problem.a = stepped(a, "stride_a", step, problem.writes_a());
    return *this;
  }
  BatchArguments& matrix_b(T* data, Index rows, Index cols, Int ld, Index step) {
    b = matrix("b", "ldb", data, rows, cols, ld);
    problem.b = stepped(b, "stride_b", step, true);
    return *this;
  }
  BatchArguments& taus(T* data, Index length, Index step) {
    tau = vector_operand(next("tau"), data, problem.count > 0 ? length : 0);
    problem.tau = stepped(tau, "stride_tau", step, true);
    return *this;
  }
  BatchArguments& pivots(const Int* data, Index length, Index step) {
    ipiv = vector_operand(next("ipiv"), const_cast<Int*>(data), problem.count > 0 ? length : 0);
    problem.ipiv = stepped(ipiv, "stride_ipiv", step, problem.writes_pivots());
    return *this;
  }
  // The last two arguments.
  BatchArguments& count_and_info(Int* data) {
    const Argument count = next("count");
    check_size(count, problem.count);
    check_at_most(count, problem.count, most_entries);
    info = vector_operand(next("info"), data, std::min<Index>(problem.count, 1));
    problem.info = {info, 1};
    return *this;
  }

  BatchProblem<T> problem;
  // Those of the first problem.
  Operand<T> a{};
  Operand<T> b{};
  Operand<T> tau{};
  Operand<Int> ipiv{};
  Operand<Int> info{};

 private:
  static constexpr Index most_entries = std::numeric_limits<Index>::max() / 32;

  Argument next(const char* name) { return {++position_, name}; }

  Operand<T> matrix(const char* name, const char* ld_name, const T* data, Index rows, Index cols, Int ld) {
    const Argument argument = next(name);
    check_at_least(next(ld_name), ld, row_major_ ? cols : std::max<Index>(1, rows));
    if (problem.count <= 0) return {{}, argument};
    return matrix_operand(argument, ld_name, row_major_, const_cast<T*>(data), rows, cols, ld);
  }

  // Problems may share what is only read.
  template <class E>
  Batch<E> stepped(const Operand<E>& first, const char* name, Index step, bool written) {
    const Argument argument = next(name);
    const Matrix<E> stored = first.stored;
    if (problem.count <= 1 || stored.empty()) return {first, 0};
    check_at_least(argument, step, written ? stored.stride * (stored.cols - 1) + stored.rows : 0);
    check_at_most(argument, step, most_entries / (problem.count - 1));
    return {first, step};
  }

  bool row_major_;
  int position_ = 1;
};

}  // namespace hyla

// Defines one precision's routines on one interface, which gives `First` and
// hyla::serve_batch<T>(First, name, routine, sizes, count, read).
#define HYLA_BATCH_ENTRY(prefix, p, T, First, name, parameters, sizes, reading)                          \
  hyla_int prefix##p##name##_batch(First first, HYLA_SPREAD parameters, int64_t count, hyla_int* info) { \
    return hyla::serve_batch<T>(first, #name "_batch", hyla::BatchRoutine::name,                         \
                                {HYLA_SPREAD sizes, {"count", count}}, count,                            \
                                [&](auto& in) { in.reading.count_and_info(info); });                     \
  }
#define HYLA_SPREAD(...) __VA_ARGS__

#define HYLA_BATCH_ENTRIES(prefix, p, T, First)                                                              \
  HYLA_BATCH_ENTRY(                                                                                          \
      prefix, p, T, First, getrf,                                                                            \
      (hyla_int m, hyla_int n, T * a, hyla_int lda, int64_t stride_a, hyla_int * ipiv, int64_t stride_ipiv), \
      ({"m", m}, {"n", n}),                                                                                  \
      size("m", m).size("n", n).matrix_a(a, m, n, lda, stride_a).pivots(ipiv, std::min(m, n), stride_ipiv))  \
  HYLA_BATCH_ENTRY(prefix, p, T, First, getrs,                                                               \
                   (char trans, hyla_int n, hyla_int nrhs, const T* a, hyla_int lda, int64_t stride_a,       \
                    const hyla_int* ipiv, int64_t stride_ipiv, T* b, hyla_int ldb, int64_t stride_b),        \
                   ({"n", n}, {"nrhs", nrhs}),                                                               \
                   trans(trans)                                                                              \
                       .size("n", n)                                                                         \
                       .size("nrhs", nrhs)                                                                   \
                       .matrix_a(a, n, n, lda, stride_a)                                                     \
                       .pivots(ipiv, n, stride_ipiv)                                                         \
                       .matrix_b(b, n, nrhs, ldb, stride_b))                                                 \
  HYLA_BATCH_ENTRY(prefix, p, T, First, gesv,                                                                \
                   (hyla_int n, hyla_int nrhs, T * a, hyla_int lda, int64_t stride_a, hyla_int * ipiv,       \
                    int64_t stride_ipiv, T * b, hyla_int ldb, int64_t stride_b),                             \
                   ({"n", n}, {"nrhs", nrhs}),                                                               \
                   size("n", n)                                                                              \
                       .size("nrhs", nrhs)                                                                   \
                       .matrix_a(a, n, n, lda, stride_a)                                                     \
                       .pivots(ipiv, n, stride_ipiv)                                                         \
                       .matrix_b(b, n, nrhs, ldb, stride_b))                                                 \
  HYLA_BATCH_ENTRY(                                                                                          \
      prefix, p, T, First, getri,                                                                            \
      (hyla_int n, T * a, hyla_int lda, int64_t stride_a, const hyla_int* ipiv, int64_t stride_ipiv),        \
      ({"n", n}), size("n", n).matrix_a(a, n, n, lda, stride_a).pivots(ipiv, n, stride_ipiv))                \
  HYLA_BATCH_ENTRY(prefix, p, T, First, potrf,                                                               \
                   (char uplo, hyla_int n, T* a, hyla_int lda, int64_t stride_a), ({"n", n}),                \
                   uplo(uplo).size("n", n).matrix_a(a, n, n, lda, stride_a))                                 \
  HYLA_BATCH_ENTRY(prefix, p, T, First, posv,                                                                \
                   (char uplo, hyla_int n, hyla_int nrhs, T* a, hyla_int lda, int64_t stride_a, T* b,        \
                    hyla_int ldb, int64_t stride_b),                                                         \
                   ({"n", n}, {"nrhs", nrhs}),                                                               \
                   uplo(uplo)                                                                                \
                       .size("n", n)                                                                         \
                       .size("nrhs", nrhs)                                                                   \
                       .matrix_a(a, n, n, lda, stride_a)                                                     \
                       .matrix_b(b, n, nrhs, ldb, stride_b))                                                 \
  HYLA_BATCH_ENTRY(                                                                                          \
      prefix, p, T, First, geqrf,                                                                            \
      (hyla_int m, hyla_int n, T * a, hyla_int lda, int64_t stride_a, T * tau, int64_t stride_tau),          \
      ({"m", m}, {"n", n}),                                                                                  \
      size("m", m).size("n", n).matrix_a(a, m, n, lda, stride_a).taus(tau, std::min(m, n), stride_tau))      \
  HYLA_BATCH_ENTRY(prefix, p, T, First, gels,                                                                \
                   (char trans, hyla_int m, hyla_int n, hyla_int nrhs, T* a, hyla_int lda, int64_t stride_a, \
                    T* b, hyla_int ldb, int64_t stride_b),                                                   \
                   ({"m", m}, {"n", n}),                                                                     \
                   trans(trans)                                                                              \
                       .size("m", m)                                                                         \
                       .size("n", n)                                                                         \
                       .size("nrhs", nrhs)                                                                   \
                       .matrix_a(a, m, n, lda, stride_a)                                                     \
                       .matrix_b(b, std::max(m, n), nrhs, ldb, stride_b))
