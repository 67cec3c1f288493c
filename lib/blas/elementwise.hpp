// Operations that treat each entry by itself. They take a Matrix or a View, and an empty one is no work.
#pragma once

#include <limits>

#include "core/number.hpp"
#include "runtime/step.hpp"

namespace hyla {

// laset on a part of a. With a condition, it acts only if *condition is not 0.
template <Scalar T>
struct Fill {
  Part part;
  T off_diagonal;
  T diagonal;
  Matrix<T> a;
  const Int* condition;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// lacpy. With a condition, it acts only if *condition is not 0.
template <Scalar T>
struct Copy {
  Part part;
  Matrix<const T> from;
  Matrix<T> to;
  const Int* condition;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// A part of `to` becomes that of the transpose of `from`.
template <Scalar T>
struct Transpose {
  Part part;
  Matrix<const T> from;
  Matrix<T> to;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

// Writes the position of the first zero on the diagonal, counted from 1, or else 0.
template <Scalar T>
struct FindZeroOnDiagonal {
  Matrix<const T> a;
  Int* position;

  void on_gpu(const Gpu& gpu) const;
  void on_cpu() const;
};

namespace steps {

// Copies integers to another width. One that does not fit becomes the largest, which as a pivot swaps
// nothing. An index is a piece of a column.
template <class From, class To>
struct ConvertIntegers {
  Matrix<const From> from;
  Matrix<To> to;

  Index indices() const { return pieces_of(to); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(to, index);
    lanes.visit(rows_at(to, Part::all, index), [&](Index i) {
      const From value = from.data[i + j * from.stride];
      to.data[i + j * to.stride] = To(value) == value ? To(value) : std::numeric_limits<To>::max();
    });
  }
};

// Multiplies a part of a matrix by a number. A real factor scales the two parts of an entry separately, so
// that Inf in one does not spoil the other. An index is a piece of a column.
template <class R>
struct ScaleBy {
  R real;
  R imaginary;
  Part part;
  bool real_diagonal;
  Entries<R> a;

  Index indices() const { return pieces_of(a); }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index index) const {
    const Index j = column_at(a, index);
    lanes.visit(rows_at(a, part, index), [&](Index i) {
      const Complex<R> entry(a.real(i, j), real_diagonal && i == j ? 0 : a.imaginary(i, j));
      const Complex<R> product = imaginary == 0 ? entry * real : entry * Complex<R>(real, imaginary);
      a.set(i, j, product.re, product.im);
    });
  }
};

// Completes a Hermitian or symmetric matrix from its lower triangle. An index is a column.
template <class R>
struct Mirror {
  Entries<R> a;
  Symmetry symmetry;

  Index indices() const { return a.cols; }

  template <class Lanes>
  HYLA_STEP void operator()(Lanes lanes, Index j) const {
    lanes.visit({0, j + 1}, [&](Index i) {
      const R imaginary = a.imaginary(j, i);
      a.set(i, j, a.real(j, i), symmetry == Symmetry::symmetric ? imaginary : (i == j ? 0 : -imaginary));
    });
  }
};

}  // namespace steps

template <class A>
void fill(Stream& stream, Part part, typename A::Entry off_diagonal, typename A::Entry diagonal, A a,
          const Int* condition = nullptr) {
  const auto [stored, orientation] = as_view(a);
  if (!stored.empty())
    stream.enqueue(
        Fill<typename A::Entry>{orientation.stored(part), off_diagonal, diagonal, stored, condition});
}

template <class A>
void clear(Stream& stream, A a) {
  fill(stream, Part::all, 0, 0, a);
}

// a = factor a, as BLAS applies alpha and beta: with a factor of 0, a is not read. A Hermitian matrix's
// diagonal becomes real, unless the factor is 1.
template <Scalar T>
void scale_by(Stream& stream, std::type_identity_t<T> factor, Part part, View<T> a, bool hermitian = false) {
  if (factor == T{}) return fill(stream, part, 0, 0, a);
  if (factor == T{1}) return;
  for_each_index(stream,
                 steps::ScaleBy<Real<T>>{std::real(factor), std::imag(factor), a.orientation.stored(part),
                                         hermitian, steps::Entries<Real<T>>(a.stored)});
}

// Completes a matrix from its triangle `uplo`.
template <Scalar T>
void mirror(Stream& stream, Uplo uplo, Matrix<T> a, Symmetry symmetry = Symmetry::hermitian) {
  for_each_index(stream,
                 steps::Mirror<Real<T>>{steps::Entries<Real<T>>(seen_as(Uplo::lower, uplo, a)), symmetry});
}

// If only one of the two is a transposed view, the entries are transposed on the way.
template <class From, class To, Scalar T = typename To::Entry>
void copy(Stream& stream, Part part, From from, To to, const Int* condition = nullptr) {
  const View<const T> source = as_view(from);
  const View<T> target = as_view(to);
  if (target.empty()) return;
  HYLA_ASSERT(source.rows() == target.rows() && source.cols() == target.cols());
  part = target.orientation.stored(part);
  if (source.orientation == target.orientation)
    return stream.enqueue(Copy<T>{part, source.stored, target.stored, condition});
  HYLA_ASSERT(source.orientation.reversed == target.orientation.reversed && condition == nullptr);
  stream.enqueue(Transpose<T>{part, source.stored, target.stored});
}

// Copies an upper trapezoid, with zeros below it, so that gemm can multiply by it.
template <class From, class To>
void copy_upper(Stream& stream, From from, To to) {
  fill(stream, Part::strictly_lower, 0, 0, to);
  copy(stream, Part::upper, from, to);
}

template <Scalar T>
void find_zero_on_diagonal(Stream& stream, ConstMatrix<T> a, Int* position) {
  stream.enqueue(FindZeroOnDiagonal<T>{a, position});
}

}  // namespace hyla
