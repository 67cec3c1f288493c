// The calls and checks of the nonsymmetric eigenproblem.
#pragma once

#include "catalog/selector.hpp"
#include "testing/support/checks.hpp"
#include "timing/matrices/nonsymmetric.hpp"

namespace hyla::test {

// Windows so small that a matrix of order 60 takes several chains of bulges, panels and tiles.
constexpr const char* small_windows = "hessenberg_panel=7,bulge_window=14,deflation_window=40,schur_tile=9";

template <Scalar T>
using Value = std::complex<Real<T>>;

// w, or wr and then wi.
template <Scalar T>
class PlacedValues {
 public:
  PlacedValues(Way way, Index n)
      : n_(n), placed_(way == Way::device ? way : Way::col_major, Dense<T>(2 * n)) {}

  // Calls call(wr, wi) or call(w).
  Int pass_to(auto call) {
    if constexpr (ComplexScalar<T>) {
      return call(placed_.data());
    } else {
      return call(placed_.data(), placed_.data() + n_);
    }
  }
  Dense<T> read() { return placed_.read(); }

 private:
  Index n_;
  Placed<T> placed_;
};

template <Scalar T>
struct Spectrum {
  Int info;
  Dense<T> values;

  Index count() const { return values.rows() / 2; }
  Value<T> value(Index i) const {
    return Value<T>(values(i)) +
           (ComplexScalar<T> ? Value<T>() : Value<T>(0, std::real(values(count() + i))));
  }
};

template <Scalar T>
struct Eigensystem : Spectrum<T> {
  Dense<T> left;
  Dense<T> right;
};

template <Scalar T>
struct SchurForm : Spectrum<T> {
  Dense<T> t;
  Dense<T> z;
  Int chosen = 0;
};

template <Scalar T>
Dense<T> square_if(char job, Index n) {
  return job == 'N' ? Dense<T>(0, 0) : Dense<T>(n, n);
}

template <Scalar T>
Eigensystem<T> geev(Way way, const Dense<T>& matrix, char jobvl = 'V', char jobvr = 'V') {
  const Int n = matrix.rows();
  Placed<T> a(way, matrix);
  Placed<T> left(way, square_if<T>(jobvl, n));
  Placed<T> right(way, square_if<T>(jobvr, n));
  PlacedValues<T> values(way, n);
  const Int info = values.pass_to([&](auto... w) {
    return HYLA_CALL(T, way, geev, jobvl, jobvr, n, a.data(), a.stride(), w..., left.data(), left.stride(),
                     right.data(), right.stride());
  });
  a.read();
  return {{info, values.read()}, left.read(), right.read()};
}

template <Scalar T>
SchurForm<T> gees(Way way, const Dense<T>& matrix, char jobvs = 'V', Selector<T> select = nullptr) {
  const Int n = matrix.rows();
  Placed<T> a(way, matrix);
  Placed<T> z(way, square_if<T>(jobvs, n));
  PlacedValues<T> values(way, n);
  Int chosen = -1;
  const Int info = values.pass_to([&](auto... w) {
    return HYLA_CALL(T, way, gees, jobvs, select != nullptr ? 'S' : 'N', select, n, a.data(), a.stride(),
                     &chosen, w..., z.data(), z.stride());
  });
  return {{info, values.read()}, a.read(), z.read(), chosen};
}

// |A V - V M| / (n |A| eps), for columns of about norm 1. In Frobenius norms, where nothing grows with n.
template <Scalar T>
double invariance_error(const Dense<T>& a, const Dense<T>& v, const Dense<T>& m) {
  const Dense<T> error = add_product(product(a, v), T{-1}, v, m);
  const double size = frobenius_norm(error, {0, error.cols()});
  return size == 0 ? 0 : size / frobenius_norm(a, {0, a.cols()}) / (a.rows() * unit_roundoff<T>);
}

template <Scalar T>
void expect_similar(const Dense<T>& a, const Dense<T>& z, const Dense<T>& t) {
  EXPECT_LT(invariance_error(a, z, t), residual_threshold);
  EXPECT_LT(distance(adjoint_product(z, z), identity<T>(z.rows()), z.rows()), residual_threshold);
}

template <Scalar T>
void expect_schur_form(const Dense<T>& a, const SchurForm<T>& f) {
  ASSERT_EQ(f.info, 0) << hyla_last_error();
  expect_similar(a, f.z, f.t);
  const Dense<T>& t = f.t;
  ASSERT_EQ(t, upper_part(t, ComplexScalar<T> ? 0 : 1));
  for (Index i = 0; i < t.rows(); i++) {
    if (i + 1 == t.rows() || t(i + 1, i) == T{}) {
      ASSERT_EQ(f.value(i), Value<T>(t(i, i))) << i;
      continue;
    }
    const Real<T> above = std::real(t(i, i + 1));
    const Real<T> below = std::real(t(i + 1, i));
    ASSERT_TRUE(t(i, i) == t(i + 1, i + 1) && above != 0 && (above < 0) != (below < 0)) << i;
    ASSERT_TRUE(i + 2 == t.rows() || t(i + 2, i + 1) == T{}) << i;
    ASSERT_EQ(f.value(i + 1), std::conj(f.value(i))) << i;
    ASSERT_EQ(f.value(i).real(), t(i, i)) << i;
    const double part = std::sqrt(std::abs(double(above))) * std::sqrt(std::abs(double(below)));
    ASSERT_NEAR(f.value(i++).imag(), part,
                8 * unit_roundoff<T> * part + std::numeric_limits<Real<T>>::denorm_min());
  }
}

// A V = V Lambda on the right, and A^H V = V Lambda^H on the left.
template <Scalar T>
double eigenvectors_error(Side side, const Dense<T>& a, const Dense<T>& values, const Dense<T>& v) {
  const char op = side == Side::left ? 'C' : 'N';
  return invariance_error(operated(op, a), v, operated(op, times_eigenvalues(values, identity<T>(v.cols()))));
}

// Calls check(entries) on each vector, with the two columns of a pair as one.
template <Scalar T>
void for_each_vector(const Spectrum<T>& spectrum, const Dense<T>& v, auto check) {
  for (Index j = 0; j < v.cols(); j++) {
    const bool is_pair = !ComplexScalar<T> && spectrum.value(j).imag() != 0;
    ASSERT_TRUE(!is_pair ||
                (spectrum.value(j).imag() > 0 && spectrum.value(j + 1) == std::conj(spectrum.value(j))));
    std::vector<std::complex<double>> entries(v.rows());
    for (Index i = 0; i < v.rows(); i++)
      entries[i] = {std::real(v(i, j)), is_pair ? std::real(v(i, j + 1)) : std::imag(v(i, j))};
    check(entries);
    j += is_pair ? 1 : 0;
  }
}

template <Scalar T>
void expect_eigenvectors(const Dense<T>& a, const Eigensystem<T>& found) {
  ASSERT_EQ(found.info, 0) << hyla_last_error();
  for (const Side side : {Side::left, Side::right}) {
    const Dense<T>& v = side == Side::left ? found.left : found.right;
    if (v.size() == 0) continue;
    EXPECT_LT(eigenvectors_error(side, a, found.values, v), residual_threshold);
    double worst = 0;
    for_each_vector(found, v, [&](const std::vector<std::complex<double>>& entries) {
      long double squares = 0;
      double largest = 0;
      double largest_real = 0;
      for (const auto entry : entries) {
        squares += std::norm(entry);
        largest = worse(largest, std::abs(entry));
        if (entry.imag() == 0) largest_real = worse(largest_real, std::abs(entry));
      }
      worst = worse(worst, worse(double(std::abs(std::sqrt(squares) - 1)), 1 - largest_real / largest));
    });
    EXPECT_LT(worst / unit_roundoff<T>, residual_threshold);
  }
}

}  // namespace hyla::test
