// The QR routines and least squares: through any interface, through reference LAPACK, and checked.
#pragma once

#include "testing/support/checks.hpp"
#include "timing/matrices/forms.hpp"

namespace hyla::test {

struct Form {
  std::size_t number;
  const char* letters;
  bool by_rows;  // the vectors are rows, and Q is on the right
  bool last;     // they are the last rows or columns

  operator Orientation() const { return {.transposed = by_rows, .reversed = last}; }
};
constexpr std::array<Form, 4> forms{
    {{0, "qr", false, false}, {1, "lq", true, false}, {2, "ql", false, true}, {3, "rq", true, true}}};
constexpr Form qr_form = forms[0];
constexpr Form rq_form = forms[3];

template <Scalar T>
constexpr char adjoint_letter = ComplexScalar<T> ? 'C' : 'T';

template <Scalar T>
struct Householder {
  Dense<T> a;
  Dense<T> tau;
};

template <Scalar T>
Householder<T> geqrf(Way way, Form form, const Dense<T>& matrix) {
  Placed<T> a(way, matrix);
  Placed<T> tau = place_vector(way, Dense<T>(std::min(matrix.rows(), matrix.cols())));
  EXPECT_EQ(
      HYLA_CALL_BY(HYLA_GEQRF, T, way, form, matrix.rows(), matrix.cols(), a.data(), a.stride(), tau.data()),
      0)
      << hyla_last_error();
  return {a.read(), tau.read()};
}

template <Scalar T>
Dense<T> orgqr(Way way, Form form, const Householder<T>& q) {
  Placed<T> a(way, q.a);
  Placed<T> tau = place_vector(way, q.tau);
  checked(HYLA_CALL_BY(HYLA_ORGQR, T, way, form, q.a.rows(), q.a.cols(), q.tau.rows(), a.data(), a.stride(),
                       tau.data()));
  return a.read();
}

template <Scalar T>
Dense<T> ormqr(Way way, Form form, char side, char trans, const Householder<T>& q, const Dense<T>& matrix) {
  Placed<T> a(way, q.a);
  Placed<T> tau = place_vector(way, q.tau);
  Placed<T> c(way, matrix);
  checked(HYLA_CALL_BY(HYLA_ORMQR, T, way, form, side, trans, matrix.rows(), matrix.cols(), q.tau.rows(),
                       a.data(), a.stride(), tau.data(), c.data(), c.stride()));
  EXPECT_EQ(a.read(), q.a);
  return c.read();
}

template <Scalar T>
struct Fitted {
  Dense<T> x;
  Dense<T> rest;  // the rows whose sums of squares are the residual's
  Dense<T> a;
  Int info;
};

// The rows of B that gels must not read hold a sentinel.
template <Scalar T>
Dense<T> room_for_gels(const Dense<T>& a, const Dense<T>& b) {
  return Dense<T>::from(std::max(a.rows(), a.cols()), b.cols(),
                        [&](Index i, Index j) { return i < b.rows() ? b(i, j) : T(55); });
}

template <Scalar T>
Fitted<T> gels_result(char trans, Dense<T> a, const Dense<T>& b, Int info) {
  const Index unknowns = trans == 'N' ? a.cols() : a.rows();
  return {top_rows(b, unknowns), block(b, {unknowns, b.rows()}, {0, b.cols()}), std::move(a), info};
}

template <Scalar T>
Fitted<T> gels(Way way, char trans, const Dense<T>& matrix, const Dense<T>& rhs) {
  Placed<T> a(way, matrix);
  Placed<T> b(way, room_for_gels(matrix, rhs));
  const Int info = HYLA_CALL(T, way, gels, trans, matrix.rows(), matrix.cols(), rhs.cols(), a.data(),
                             a.stride(), b.data(), b.stride());
  return gels_result(trans, a.read(), b.read(), info);
}

template <Scalar T>
struct Constrained {
  Dense<T> a;
  Dense<T> b;
  Dense<T> c;
  Dense<T> d;
};

template <Scalar T>
Constrained<T> random_constrained(Index m, Index n, Index p) {
  return {random_matrix<T>(m, n, 1), random_matrix<T>(p, n, 2), random_matrix<T>(m, 1, 3),
          random_matrix<T>(p, 1, 4)};
}

template <Scalar T>
Fitted<T> gglse(Way way, const Constrained<T>& problem) {
  const Int m = problem.a.rows();
  const Int n = problem.a.cols();
  const Int p = problem.b.rows();
  Placed<T> a(way, problem.a);
  Placed<T> b(way, problem.b);
  Placed<T> c = place_vector(way, problem.c);
  Placed<T> d = place_vector(way, problem.d);
  Placed<T> x = place_vector(way, Dense<T>(n));
  const Int info = HYLA_CALL(T, way, gglse, m, n, p, a.data(), a.stride(), b.data(), b.stride(), c.data(),
                             d.data(), x.data());
  b.read();
  d.read();
  return {x.read(), block(c.read(), {n - p, m}, {0, 1}), a.read(), info};
}

namespace reference {

// For the routines that end in work, lwork and info, and have up to two letters.
template <Scalar T, class... Arguments>
Int call_with_work(const std::string& routine, Index extent, Arguments... arguments) {
  Dense<T> work(64 * extent + 8192);
  const Int lwork = work.rows();
  Int info = 0;
  call<T>(routine.c_str(), arguments..., work.data(), &lwork, &info, one_letter, one_letter);
  return info;
}

template <Scalar T>
std::string q_routine(char kind, Form form) {
  return text(ComplexScalar<T> ? "un" : "or", kind, form.letters);
}

template <Scalar T>
Householder<T> geqrf(Form form, const Dense<T>& a) {
  Householder<T> f{a, Dense<T>(std::min(a.rows(), a.cols()))};
  const Int m = a.rows();
  const Int n = a.cols();
  call_with_work<T>(text("ge", form.letters, 'f'), m + n, &m, &n, f.a.data(), &m, f.tau.data());
  return f;
}

template <Scalar T>
Dense<T> orgqr(Form form, Householder<T> q) {
  const Int m = q.a.rows();
  const Int n = q.a.cols();
  const Int k = q.tau.rows();
  call_with_work<T>(q_routine<T>('g', form), std::min(m, n), &m, &n, &k, q.a.data(), &m, q.tau.data());
  return q.a;
}

template <Scalar T>
Dense<T> ormqr(Form form, char side, char trans, Householder<T> q, Dense<T> c) {
  const Int m = c.rows();
  const Int n = c.cols();
  const Int k = q.tau.rows();
  const Int lda = q.a.stride();
  call_with_work<T>(q_routine<T>('m', form), m + n, &side, &trans, &m, &n, &k, q.a.data(), &lda, q.tau.data(),
                    c.data(), &m);
  return c;
}

template <Scalar T>
Fitted<T> gels(char trans, Dense<T> a, const Dense<T>& rhs) {
  Dense<T> b = room_for_gels(a, rhs);
  const Int m = a.rows();
  const Int n = a.cols();
  const Int nrhs = b.cols();
  const Int ldb = b.stride();
  const Int info =
      call_with_work<T>("gels", std::min(m, n) + nrhs, &trans, &m, &n, &nrhs, a.data(), &m, b.data(), &ldb);
  return gels_result(trans, std::move(a), b, info);
}

template <Scalar T>
Fitted<T> gglse(Constrained<T> problem) {
  const Int m = problem.a.rows();
  const Int n = problem.a.cols();
  const Int p = problem.b.rows();
  const Int lda = problem.a.stride();
  const Int ldb = problem.b.stride();
  Dense<T> x(n);
  const Int info = call_with_work<T>("gglse", m + n + p, &m, &n, &p, problem.a.data(), &lda, problem.b.data(),
                                     &ldb, problem.c.data(), problem.d.data(), x.data());
  return {x, block(problem.c, {n - p, m}, {0, 1}), problem.a, info};
}

}  // namespace reference

// The first or the last `count` rows or columns, as the form has its vectors.
template <Scalar T>
Dense<T> vectors_in(Form form, const Dense<T>& a, Index count) {
  const Index all = form.by_rows ? a.rows() : a.cols();
  const Range taken = form.last ? Range{all - count, all} : Range{0, count};
  return form.by_rows ? block(a, taken, {0, a.cols()}) : block(a, {0, a.rows()}, taken);
}

// R or L, without its rows or columns of zeros.
template <Scalar T>
Dense<T> triangle_in(Form form, const Dense<T>& a) {
  const Index offset = form.last ? a.cols() - a.rows() : 0;
  const Dense<T> masked = Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) {
    return (form.by_rows == form.last ? i + offset <= j : i + offset >= j) ? a(i, j) : T{};
  });
  form.by_rows = !form.by_rows;
  return vectors_in(form, masked, std::min(a.rows(), a.cols()));
}

// xQRT01's two ratios, with Q from reference LAPACK, and stricter: each column counts by its own norm, and
// the longer side by its root.
template <Scalar T>
void expect_factorization(Form form, const Dense<T>& a, const Householder<T>& f) {
  const Int k = f.tau.rows();
  const auto upright = [&](const Dense<T>& matrix) { return operated(form.by_rows ? 'C' : 'N', matrix); };
  const Dense<T> q = upright(reference::orgqr<T>(form, {vectors_in(form, f.a, k), f.tau}));
  const Dense<T> original = upright(a);
  const Dense<T> error = add_product(original, T{-1}, q, upright(triangle_in(form, f.a)));
  const double allowed = std::max<double>(k, std::sqrt(q.rows())) * unit_roundoff<T>;
  double worst = 0;
  for (Index j = 0; j < error.cols(); j++) {
    if (column_norm(error, j) != 0) worst = worse(worst, column_norm(error, j) / column_norm(original, j));
  }
  EXPECT_LT(worst / allowed, residual_threshold) << "A - Q R";
  EXPECT_LT(one_norm(add_product(identity<T>(k), T{-1}, q, q, CblasConjTrans)) / allowed, residual_threshold)
      << "I - Q^H Q";
}

template <class Check>
void for_each_form(Check check) {
  for (const Form& form : forms) {
    SCOPED_TRACE(form.letters);
    check(form);
  }
}

}  // namespace hyla::test
