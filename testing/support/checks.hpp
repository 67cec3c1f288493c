// Test matrices, and LAPACK's scaled ratios.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include "cli/matrices/residuals.hpp"
#include "testing/support/reference.hpp"
#include "timing/matrices/generators.hpp"

namespace hyla::test {

template <class T>
Dense<T> by_rows(std::initializer_list<std::initializer_list<T>> rows) {
  return Dense<T>::from(Index(rows.size()), Index(rows.begin()->size()),
                        [&](Index i, Index j) { return rows.begin()[i].begin()[j]; });
}

template <class T>
std::vector<T> entries(const Dense<T>& a) {
  return {a.data(), a.data() + a.size()};
}

template <Scalar T>
Dense<T> scaled(const Dense<T>& a, int exponent) {
  const Real<T> half = std::ldexp(Real<T>{1}, exponent / 2);
  const Real<T> rest = std::ldexp(Real<T>{1}, exponent - exponent / 2);
  return Dense<T>::from(a.rows(), a.cols(), [&](Index i, Index j) { return a(i, j) * half * rest; });
}

// Within a factor of 2^24 (2^10 in single) of the largest finite number.
template <Scalar T>
constexpr int extreme_exponent = sizeof(Real<T>) == 4 ? 110 : 1000;

template <Scalar T>
Dense<T> operated(char trans, const Dense<T>& a) {
  if (trans == 'N') return a;
  return Dense<T>::from(a.cols(), a.rows(),
                        [&](Index i, Index j) { return trans == 'C' ? conjugate_of(a(j, i)) : a(j, i); });
}

template <Scalar T>
Dense<T> lower_factor(const Dense<T>& lu) {
  return Dense<T>::from(lu.rows(), std::min(lu.rows(), lu.cols()),
                        [&](Index i, Index j) { return i > j ? lu(i, j) : T(i == j ? 1 : 0); });
}

template <Scalar T>
Dense<T> upper_factor(const Dense<T>& lu) {
  return Dense<T>::from(std::min(lu.rows(), lu.cols()), lu.cols(),
                        [&](Index i, Index j) { return i <= j ? lu(i, j) : T{}; });
}

template <Scalar T>
double largest_entry(const Dense<T>& a) {
  double largest = 0;
  for (Index k = 0; k < a.size(); k++) largest = worse(largest, std::abs(a.data()[k]));
  return largest;
}

inline bool pivots_in_range(const Dense<Int>& ipiv, Int rows) {
  for (Int i = 0; i < ipiv.rows(); i++) {
    if (ipiv(i) <= i || ipiv(i) > rows) return false;
  }
  return true;
}

// xGET01's |P A - L U| / (n |A| eps), and the bound on L that partial pivoting gives.
template <Scalar T>
void expect_factorization(Dense<T> a, const Dense<T>& l, const Dense<T>& u, const Dense<Int>& ipiv) {
  ASSERT_TRUE(pivots_in_range(ipiv, a.rows()));
  const double scale = a.cols() * one_norm(a) * unit_roundoff<T>;
  for (Index j = 0; j < a.cols(); j++) {
    for (Index i = 0; i < ipiv.rows(); i++) std::swap(a(i, j), a(ipiv(i) - 1, j));
  }
  const double error = one_norm(add_product(std::move(a), T{-1}, l, u));
  EXPECT_LT(error == 0 ? 0 : error / scale, residual_threshold);
  EXPECT_LE(largest_entry(l), (ComplexScalar<T> ? std::sqrt(2.0) : 1) + 8 * unit_roundoff<T>);
}

template <Scalar T>
void expect_factorization(const Dense<T>& a, const Factors<T>& f) {
  expect_factorization(a, lower_factor(f.lu), upper_factor(f.lu), f.ipiv);
}

template <Scalar T>
void expect_solution(const Dense<T>& a, const Dense<T>& b, const Solved<T>& solved) {
  ASSERT_EQ(solved.factors.info, 0) << hyla_last_error();
  expect_factorization(a, solved.factors);
  EXPECT_LT(solution_residual(a, solved.x, b), residual_threshold);
}

// xGET03's |I - inv(A) A| / (n |A| |inv(A)| eps).
template <Scalar T>
double inverse_residual(const Dense<T>& a, const Dense<T>& inverse) {
  const double error = one_norm(add_product(identity<T>(a.rows()), T{-1}, inverse, a));
  return error / (a.rows() * one_norm(a) * one_norm(inverse) * unit_roundoff<T>);
}

// Runs `check` through every interface, and names it in any failure.
template <class Check>
void for_each_way(Check check) {
  for (const Way way : ways()) {
    SCOPED_TRACE(text(way));
    check(way);
  }
}

// Whether `claim` comes true in a forked child, without hanging.
inline bool holds_in_child(const std::function<bool()>& claim) {
  const pid_t child = fork();
  if (child == 0) {
    alarm(30);
    _exit(claim() ? 0 : 1);
  }
  int status = -1;
  waitpid(child, &status, 0);
  return status == 0;
}

inline void expect_error(hyla_int code, hyla_int expected, const std::string& words) {
  EXPECT_EQ(code, expected) << hyla_last_error();
  EXPECT_THAT(hyla_last_error(), testing::HasSubstr(words));
}

}  // namespace hyla::test

#define HYLA_TYPED_SUITE(Name)          \
  template <class T>                    \
  class Name : public testing::Test {}; \
  TYPED_TEST_SUITE(Name, hyla::test::Precisions, )
