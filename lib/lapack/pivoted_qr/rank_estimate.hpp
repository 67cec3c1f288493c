// The rank that gelsy finds in a triangle, by incremental condition estimation (Bischof, SIAM J. Matrix Anal.
// Appl. 11, 1990).
//
// For the largest and the least singular value of the leading triangle R, it keeps a unit vector x with |x^H
// R| close to that value. A further column only scales x and adds an entry. So the device multiplies x by a
// block of columns at once, and the host works within that block's small triangle.
#pragma once

#include <array>

#include "blas/product.hpp"
#include "lapack/common/workspace.hpp"

namespace hyla {

template <Scalar T>
class RankEstimator {
 public:
  RankEstimator(Executor& executor, Index largest_order)
      : stream_(executor.main()),
        width_(executor.tuning().solve_block),
        vectors_(stream_, largest_order, 2),
        products_(stream_, 2, width_) {}

  // The order of r's largest leading triangle whose condition number is at most 1 / rcond. The host waits.
  Index rank_of(Matrix<T> r, double rcond) const {
    if (stream_.fetch(r.data) == T{}) return 0;
    std::array<Estimate, 2> estimates{Estimate{.is_largest = true}, Estimate{.is_largest = false}};
    for (Index begin = 0; begin < r.cols; begin += width_) {
      const Range above{0, begin};
      const Range cols{begin, std::min(begin + width_, r.cols)};
      std::vector<T> products(2 * cols.size());
      if (begin > 0) {
        const Matrix<T> on_device = products_.view().col_block({0, cols.size()});
        upload(estimates);
        multiply(stream_, 1, adjoint(vectors_.view().row_block(above)), {r.block(above, cols)}, 0, on_device);
        products = fetch_all(stream_, on_device);
      }
      const std::vector<T> square = fetch_all(stream_, r.block(cols, cols));
      for (Index j = 0; j < cols.size(); j++) {
        for (const int e : {0, 1}) estimates[e].extend(begin, products[2 * j + e], &square[j * cols.size()]);
        if (begin + j > 0 && !(estimates[0].value * rcond <= estimates[1].value)) return begin + j;
      }
      for (Estimate& each : estimates) each.end_block(begin);
    }
    return r.cols;
  }

 private:
  using Wide = std::conditional_t<ComplexScalar<T>, std::complex<double>, double>;

  struct Estimate {
    bool is_largest;
    double value = 0;
    std::vector<Wide> x = {};
    // The entries above the current block still lack this factor.
    Wide pending = 1;

    // `column` starts at the block's top, and `from_above` is the product of x with the entries above that.
    void extend(Index top, T from_above, const T* column) {
      const Index known = std::ssize(x);
      Wide alpha = conjugate_of(pending) * Wide(from_above);
      for (Index i = top; i < known; i++) alpha += conjugate_of(x[i]) * Wide(column[i - top]);
      const Wide gamma = column[known - top];
      auto [old_weight, new_weight] =
          known == 0 ? std::pair(0.0, 1.0) : turn(std::abs(alpha), std::abs(gamma));
      if (known == 0) value = std::abs(gamma);
      const Wide factor = old_weight * phase_of(alpha);
      pending *= factor;
      for (Index i = top; i < known; i++) x[i] *= factor;
      x.push_back(new_weight * phase_of(gamma));
    }

    // Moves on to that singular value of [value, g; 0, h], and returns its left vector.
    std::pair<double, double> turn(double g, double h) {
      const double f = value;
      const double largest = std::hypot(f + h, g) / 2 + std::hypot(f - h, g) / 2;
      if (largest == 0) return {1, 0};
      value = is_largest ? largest : std::max(f, h) / largest * std::min(f, h);
      const double gap = (f - h) / largest * ((f + h) / largest) + g / largest * (g / largest);
      // The smaller of two complementary angles keeps its digits.
      const double angle = std::atan2(2 * (g / largest) * (h / largest), std::abs(gap)) / 2;
      const double cosine = gap >= 0 ? std::cos(angle) : std::sin(angle);
      const double sine = gap >= 0 ? std::sin(angle) : std::cos(angle);
      return is_largest ? std::pair(cosine, sine) : std::pair(-sine, cosine);
    }

    void end_block(Index top) {
      for (Index i = 0; i < top; i++) x[i] *= pending;
      pending = 1;
    }
  };

  static Wide phase_of(Wide a) { return a == Wide{} ? Wide{1} : a / std::abs(a); }

  void upload(const std::array<Estimate, 2>& estimates) const {
    for (const int e : {0, 1})
      put_all(stream_, std::vector<T>(estimates[e].x.begin(), estimates[e].x.end()), &vectors_.view()(0, e));
  }

  Stream& stream_;
  Index width_;
  Buffer<T> vectors_;
  Buffer<T> products_;
};

}  // namespace hyla
