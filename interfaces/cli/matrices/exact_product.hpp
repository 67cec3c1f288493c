#pragma once

#include "cli/matrices/residuals.hpp"

namespace hyla {

// An entry of A B in long double, which has at least 11 more bits than double, and a wider range.
template <Scalar T>
struct ExactEntry {
  using Wide = std::conditional_t<ComplexScalar<T>, std::complex<long double>, long double>;

  ExactEntry(const Dense<T>& a, Index row, const Dense<T>& b, Index col) {
    for (Index k = 0; k < a.cols(); k++) {
      const Wide term = Wide(a(row, k)) * Wide(b(k, col));
      sum += term;
      size += ComplexScalar<T>
                  ? std::sqrt(std::real(term) * std::real(term) + std::imag(term) * std::imag(term))
                  : std::fabs(std::real(term));
    }
  }

  // In units of eps |A||B|.
  double error_of(T value) const {
    const long double error = std::abs(Wide(value) - sum);
    return error == 0 ? 0 : double(error / size / unit_roundoff<T>);
  }

  Wide sum = 0;
  long double size = 0;  // the entry of |A||B|
};

}  // namespace hyla
