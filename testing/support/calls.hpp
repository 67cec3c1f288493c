// Each routine, called through any interface on padded arrays whose padding is then checked.
#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "cli/matrices/device_copy.hpp"

namespace hyla::test {

enum class Way { col_major, row_major, device };

inline bool runs_own_algorithms() { return hyla_get_backend() != HYLA_BACKEND_LAPACK; }

// The system's LAPACK has no device interface.
inline std::vector<Way> ways() {
  if (!runs_own_algorithms()) return {Way::col_major, Way::row_major};
  return {Way::col_major, Way::row_major, Way::device};
}

inline std::ostream& operator<<(std::ostream& out, Way way) {
  return out << std::array{"column-major", "row-major", "device"}.at(int(way));
}

using Precisions = testing::Types<float, double, std::complex<float>, std::complex<double>>;

// A matrix as a caller would hold it: at an odd offset, with sentinels all around.
template <class T>
class Placed {
 public:
  Placed(Way way, const Dense<T>& a)
      : transposed_(way == Way::row_major),
        rows_(a.rows()),
        cols_(a.cols()),
        storage_(Dense<T>::from(
            (transposed_ ? cols_ : rows_) + 3, (transposed_ ? rows_ : cols_) + 2,
            [&](Index i, Index j) { return inside(i, j) ? entry(a, i - 1, j - 1) : sentinel; })) {
    if (way == Way::device) device_.emplace(storage_);
  }

  T* data() { return (device_ ? device_->data() : storage_.data()) + 1 + stride(); }
  Int stride() const { return storage_.rows(); }

  Dense<T> read() {
    if (device_) device_->get(storage_);
    Index touched = 0;
    for (Index j = 0; j < storage_.cols(); j++) {
      for (Index i = 0; i < storage_.rows(); i++)
        touched += !inside(i, j) && storage_(i, j) != sentinel ? 1 : 0;
    }
    EXPECT_EQ(touched, 0) << "entries outside the matrix were written";
    return Dense<T>::from(rows_, cols_, [&](Index i, Index j) { return entry(storage_, i + 1, j + 1); });
  }

 private:
  static constexpr T sentinel = T(-777777);

  bool inside(Index i, Index j) const {
    return i > 0 && j > 0 && i <= (transposed_ ? cols_ : rows_) && j <= (transposed_ ? rows_ : cols_);
  }
  T entry(const Dense<T>& a, Index i, Index j) const { return transposed_ ? a(j, i) : a(i, j); }

  bool transposed_;
  Index rows_;
  Index cols_;
  Dense<T> storage_;
  std::optional<DeviceCopy<T>> device_;
};

template <class T>
Placed<T> place_vector(Way way, const Dense<T>& vector) {
  return {way == Way::device ? Way::device : Way::col_major, vector};
}

inline int layout_of(Way way) { return way == Way::row_major ? HYLA_ROW_MAJOR : HYLA_COL_MAJOR; }

#define HYLA_CALL_BY(PICK, T, way, routine, ...)                                        \
  ((way) == Way::device ? PICK(T, hyla_device_, routine)(nullptr, __VA_ARGS__, nullptr) \
                        : PICK(T, hyla_, routine)(layout_of(way), __VA_ARGS__))
#define HYLA_CALL(...) HYLA_CALL_BY(HYLA_ROUTINE, __VA_ARGS__)

template <Scalar T>
struct Factors {
  Dense<T> lu;
  Dense<Int> ipiv;
  Int info = 0;
};

template <Scalar T>
Factors<T> getrf(Way way, const Dense<T>& matrix) {
  Placed<T> a(way, matrix);
  Placed<Int> ipiv = place_vector(way, Dense<Int>(std::min(matrix.rows(), matrix.cols())));
  const Int info = HYLA_CALL(T, way, getrf, matrix.rows(), matrix.cols(), a.data(), a.stride(), ipiv.data());
  return {a.read(), ipiv.read(), info};
}

template <Scalar T>
Dense<T> getrs(Way way, char trans, const Factors<T>& factors, const Dense<T>& rhs) {
  Placed<T> a(way, factors.lu);
  Placed<Int> ipiv = place_vector(way, factors.ipiv);
  Placed<T> b(way, rhs);
  checked(HYLA_CALL(T, way, getrs, trans, rhs.rows(), rhs.cols(), a.data(), a.stride(), ipiv.data(), b.data(),
                    b.stride()));
  return b.read();
}

template <Scalar T>
struct Solved {
  Factors<T> factors;
  Dense<T> x;
};

template <Scalar T>
Solved<T> gesv(Way way, const Dense<T>& matrix, const Dense<T>& rhs) {
  Placed<T> a(way, matrix);
  Placed<Int> ipiv = place_vector(way, Dense<Int>(matrix.rows()));
  Placed<T> b(way, rhs);
  const Int info = HYLA_CALL(T, way, gesv, rhs.rows(), rhs.cols(), a.data(), a.stride(), ipiv.data(),
                             b.data(), b.stride());
  return {{a.read(), ipiv.read(), info}, b.read()};
}

// The result's `lu` is the inverse.
template <Scalar T>
Factors<T> getri(Way way, const Factors<T>& factors) {
  Placed<T> a(way, factors.lu);
  Placed<Int> ipiv = place_vector(way, factors.ipiv);
  const Int info = HYLA_CALL(T, way, getri, factors.lu.rows(), a.data(), a.stride(), ipiv.data());
  return {a.read(), ipiv.read(), info};
}

template <Scalar T>
Real<T> gecon(Way way, char norm, const Dense<T>& lu, Real<T> anorm) {
  Placed<T> a(way, lu);
  Real<T> rcond = -1;
  checked(HYLA_CALL(T, way, gecon, norm, lu.rows(), a.data(), a.stride(), anorm, &rcond));
  return rcond;
}

template <Scalar T>
Real<T> lange(Way way, char norm, const Dense<T>& matrix) {
  Placed<T> a(way, matrix);
  const Int m = matrix.rows();
  const Int n = matrix.cols();
  return way == Way::device ? HYLA_ROUTINE(T, hyla_device_, lange)(nullptr, norm, m, n, a.data(), a.stride())
                            : HYLA_ROUTINE(T, hyla_, lange)(layout_of(way), norm, m, n, a.data(), a.stride());
}

}  // namespace hyla::test
