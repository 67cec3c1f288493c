#include "transfer/streaming/float_flags.hpp"

#include <cmath>

namespace hyla {
namespace {

template <Scalar T>
Finiteness finiteness_of(T entry) {
  if (std::isfinite(std::real(entry)) && std::isfinite(std::imag(entry))) return Finiteness::finite;
  return std::isnan(std::real(entry)) || std::isnan(std::imag(entry)) ? Finiteness::nan
                                                                      : Finiteness::infinite;
}

template <Scalar T>
Finiteness finiteness_of(Matrix<const T> a, Part part = Part::all) {
  Finiteness worst = Finiteness::finite;
  for (Index j = 0; j < a.cols && worst != Finiteness::nan; j++) {
    const Range rows = rows_in(part, j, a.rows);
    for (Index i = rows.begin; i < rows.end; i++) worst = std::max(worst, finiteness_of(a(i, j)));
  }
  return worst;
}

template <Scalar T>
Finiteness remembered(std::atomic<Finiteness>& known, Factor<T> line) {
  if (known == Finiteness::unknown) known = finiteness_of(line.matrix);
  return known;
}

void worsen(std::atomic<Finiteness>& known, Finiteness value) {
  for (Finiteness seen = known; seen < value && !known.compare_exchange_weak(seen, value);) {
  }
}

// `for_infinity` is the exception that makes Inf of finite numbers.
int exceptions_between(Finiteness input, Finiteness result, int for_infinity = FE_OVERFLOW) {
  return (input == Finiteness::finite && result != Finiteness::finite ? for_infinity : 0) |
         (input != Finiteness::nan && result == Finiteness::nan ? FE_INVALID : 0);
}

template <Scalar T>
bool is_singular(Matrix<const T> triangle) {
  for (Index i = 0; i < triangle.rows; i++) {
    if (triangle(i, i) == T{}) return true;
  }
  return false;
}

}  // namespace

template <Scalar T>
ProductExceptions<T>::ProductExceptions(const HostProduct<T>& product, FloatFlags& flags)
    : product_(product), flags_(flags), rows_of_a_(product.c.rows), cols_of_b_(product.c.cols) {}

template <Scalar T>
void ProductExceptions<T>::inspect(Matrix<const T> block, Range rows, Range cols) noexcept {
  const Range depth{0, product_.a.cols()};
  const Finiteness alpha = finiteness_of(product_.placed_alpha().before);
  int raised = 0;
  for (Index j = cols.begin; j < cols.end; j++) {
    for (Index i = rows.begin; i < rows.end; i++) {
      const Finiteness result = finiteness_of(block(i - rows.begin, j - cols.begin));
      if (result == Finiteness::finite) continue;
      const Finiteness col = std::max(alpha, remembered(cols_of_b_[j], product_.b.block(depth, {j, j + 1})));
      if (col == Finiteness::nan) break;
      const Finiteness row = remembered(rows_of_a_[i], product_.a.block({i, i + 1}, depth));
      raised |= exceptions_between(std::max(row, col), result);
    }
  }
  flags_.add(raised);
}

template <Scalar T>
VectorExceptions<T>::VectorExceptions(SquareAndVectors<T> operands, bool divides, FloatFlags& flags)
    : operands_(operands),
      divides_(divides),
      flags_(flags),
      given_(operands.vectors()),
      found_(operands.vectors()) {}

template <Scalar T>
void VectorExceptions<T>::inspect(Matrix<const T> block, Range rows, Range cols) noexcept {
  for (Index j = cols.begin; j < cols.end; j++) {
    for (Index i = rows.begin; i < rows.end; i++) {
      const Index vector = operands_.side == Side::left ? j : i;
      worsen(given_[vector], finiteness_of(operands_.b(i, j)));
      worsen(found_[vector], finiteness_of(block(i - rows.begin, j - cols.begin)));
    }
  }
}

template <Scalar T>
VectorExceptions<T>::~VectorExceptions() {
  const auto is_spoilt = [](Finiteness result) { return result > Finiteness::finite; };
  if (std::none_of(found_.begin(), found_.end(), is_spoilt)) return;
  const Finiteness shared =
      std::max(finiteness_of(operands_.square, operands_.part), finiteness_of(operands_.alpha.before));
  const int for_infinity = divides_ && is_singular(operands_.square) ? FE_DIVBYZERO : FE_OVERFLOW;
  for (std::size_t i = 0; i < found_.size(); i++) {
    if (is_spoilt(found_[i]))
      flags_.add(exceptions_between(std::max(shared, given_[i].load()), found_[i], for_infinity));
  }
}

#define INSTANTIATE(letter, T)         \
  template class ProductExceptions<T>; \
  template class VectorExceptions<T>;
HYLA_FOR_EACH_PRECISION(INSTANTIATE)
#undef INSTANTIATE

}  // namespace hyla
