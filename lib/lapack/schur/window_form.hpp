// A small matrix T on the CPU, with the product U of the transformations that it has had. It is a form as
// swaps.hpp describes them.
//
// Each row of T is stored with the same row of U^H behind it, and real and imaginary parts lie apart. So most
// of a transformation is one loop over neighbouring numbers, which the compiler vectorizes.
#pragma once

#include <memory>
#include <vector>

#include "core/number.hpp"

namespace hyla::schur {

template <class N>
class WindowForm {
 public:
  using Entry = N;

  // T starts as zero, and U as the identity.
  explicit WindowForm(int order)
      : order_(order),
        half_(int(round_up(order, line))),
        // An odd number of cache lines, so that a column spreads over the cache's sets.
        stride_(2 * parts * half_ + line),
        storage_(order * stride_ + line) {
    void* start = storage_.data();
    std::size_t room = storage_.size() * sizeof(double);
    data_ = static_cast<double*>(std::align(line * sizeof(double), 1, start, room));
    for (int i = 0; i < order; i++) set(i, half_ + i, N(1));
  }
  WindowForm(const WindowForm&) = delete;
  WindowForm& operator=(const WindowForm&) = delete;
  ~WindowForm() = default;

  int order() const { return order_; }
  N at(int i, int j) const { return load(data_ + i * stride_ + j, 2 * half_); }
  void set(int i, int j, N value) { store(value, data_ + i * stride_ + j, 2 * half_); }
  N u(int i, int j) const { return conjugate(at(j, half_ + i)); }

  template <class G>
  void transform(const G g, int k, int left, int bottom) {
    const Index stride = stride_;
    const Index apart = 2 * half_;
    const int first = left / line * line;
    double* const rows = data_ + k * stride + first;
    const Index count = (apart - first) / line * line;
#ifndef __clang__
#pragma GCC ivdep  // The rows do not overlap, which the compiler cannot see.
#endif
    for (Index j = 0; j < count; j++) {
      N x[G::order];
      for (int i = 0; i < G::order; i++) x[i] = load(rows + i * stride + j, apart);
      g.from_left(x);
      for (int i = 0; i < G::order; i++) store(x[i], rows + i * stride + j, apart);
    }
    // From the bottom up, since the next transformation waits for the lowest rows.
    for (double* row = data_ + bottom * stride + k; row != data_ + k;) {
      row -= stride;
      N x[G::order];
      for (int j = 0; j < G::order; j++) x[j] = load(row + j, apart);
      g.from_right(x);
      for (int j = 0; j < G::order; j++) store(x[j], row + j, apart);
    }
  }

 private:
  static constexpr int parts = RealNumber<N> ? 1 : 2;
  // The numbers in a cache line, and in the widest vector.
  static constexpr int line = 8;

  static N load(const double* from, [[maybe_unused]] Index apart) {
    if constexpr (RealNumber<N>) {
      return *from;
    } else {
      return {*from, from[apart]};
    }
  }
  static void store(N value, double* to, [[maybe_unused]] Index apart) {
    *to = real_part(value);
    if constexpr (!RealNumber<N>) to[apart] = value.im;
  }

  int order_;
  int half_;
  Index stride_;
  std::vector<double> storage_;
  double* data_;
};

}  // namespace hyla::schur
