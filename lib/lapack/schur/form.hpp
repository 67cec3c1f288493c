// What the routines on Schur forms share. The host waits for each result that it gets.
#pragma once

#include "blas/norm.hpp"
#include "lapack/common/workspace.hpp"
#include "lapack/schur/steps.hpp"

namespace hyla {

// Where eigenvalues go, in device memory: LAPACK's wr and wi, or w and nothing.
template <Scalar T>
struct Eigenvalues {
  Matrix<T> values;
  Matrix<Real<T>> imaginary_parts = {};
};

template <Scalar T>
void read_eigenvalues(Stream& stream, Matrix<T> t, Range paired, Real<T> factor, Eigenvalues<T> to) {
  for_each_index(stream, steps::ReadEigenvalues<T>{strided(t), paired, factor, strided(to.values).data,
                                                   to.imaginary_parts.data});
}

// The rows at which the diagonal blocks begin, and then the order.
template <Scalar T>
std::vector<Int> block_starts(Stream& stream, ConstMatrix<T> t) {
  std::vector<T> below;
  if (!ComplexScalar<T> && t.rows > 1)
    below = fetch_all(stream, diagonal_of(t.block({1, t.rows}, {0, t.rows - 1})));
  std::vector<Int> starts;
  for (Index k = 0; k < t.rows; k += k < std::ssize(below) && below[k] != T{} ? 2 : 1)
    starts.push_back(Int(k));
  starts.push_back(Int(t.rows));
  return starts;
}

// The adjoint of a Schur form is one too, with its rows and columns in reverse order. This copies the form or
// that, with zeros below it.
template <Scalar T>
void copy_form(Stream& stream, Op op, ConstMatrix<T> from, Matrix<T> to) {
  const bool turned = op != Op::none;
  for_each_index(stream, steps::CopyTurned<T>{strided(View<const T>{from, {turned, turned}}), strided(to),
                                              turned, ComplexScalar<T> ? 0 : 1, 1});
}

// Norms that need no allocation, which could fail after the input has been changed.
template <Scalar T>
class NormReader {
 public:
  explicit NormReader(Stream& stream) : stream_(stream), result_(stream, 1) {}

  template <class Entry>
  Real<T> operator()(Norm kind, Matrix<Entry> a, Part part = Part::all) const {
    if (a.empty()) return 0;
    stream_.enqueue(MatrixNorm<std::remove_const_t<Entry>>{kind, a, result_.data(), {part}});
    return stream_.fetch(result_.data());
  }

  // Of all real and imaginary parts. It is finite if they are.
  Real<T> largest_part(ConstMatrix<T> a) const { return (*this)(Norm::max, parts_of(a)); }

 private:
  Stream& stream_;
  Buffer<Real<T>> result_;
};

// Multiplies `a` by a power of two if it is close to overflow, or so small that the iteration's tests would
// meet underflow. Returns that factor.
template <Scalar T>
Real<T> scale_into_range(Stream& stream, const NormReader<T>& norm, Matrix<T> a) {
  using Limits = std::numeric_limits<Real<T>>;
  constexpr int highest = Limits::max_exponent - Limits::digits - 2;
  constexpr int lowest = Limits::min_exponent / 2 + Limits::digits;
  const int exponent = schur::exponent_above(norm.largest_part(a));
  const Real<T> factor = std::ldexp(Real<T>(1), exponent < lowest ? -std::max(exponent, Limits::min_exponent)
                                                                  : std::min(0, highest - exponent));
  scale_by<T>(stream, factor, Part::all, {a});
  return factor;
}

// The size that a solution may reach, such that no sum of `terms` of its products with entries up to
// `largest` overflows.
template <RealNumber R>
R solution_limit(Index terms, R largest) {
  const int taken = schur::exponent_above(R(terms)) +
                    schur::exponent_above(std::fmin(std::fmax(largest, R(1)), std::numeric_limits<R>::max()));
  return std::ldexp(R(1), std::numeric_limits<R>::max_exponent - 10 - taken);
}

}  // namespace hyla
