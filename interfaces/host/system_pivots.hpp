// OpenBLAS multiplies by a pivot's reciprocal, which overflows if the pivot is subnormal. Hyla's host
// executor divides. A factorization shows its pivots only once it has overwritten its input, so a copy is
// kept.
#pragma once

#include <array>
#include <cstring>
#include <memory>

#include "host/routing.hpp"

namespace hyla {

template <Scalar T>
bool has_subnormal_pivot(ConstMatrix<T> factor) {
  for (Index i = 0; i < std::min(factor.rows, factor.cols); i++) {
    const Real<T> size = rough_size(factor(i, i));
    // With a margin, since a complex pivot's parts may both be subnormal where their sum is not.
    if (std::isless(size, 2 * std::numeric_limits<Real<T>>::min()) && size != 0) return true;
  }
  return false;
}

// A copy of some of the caller's matrices, if there is memory for it.
template <Scalar T>
class Backup {
 public:
  explicit Backup(std::initializer_list<Matrix<T>> matrices) : matrices_(matrices) {
    std::size_t bytes = 0;
    for (const Matrix<T>& a : matrices) bytes += a.rows * a.cols * sizeof(T);
    if (bytes > on_stack_.size()) on_heap_.reset(new (std::nothrow) std::byte[bytes]);
    copy_ = bytes > on_stack_.size() ? on_heap_.get() : on_stack_.data();
    for_each_column([](T* column, std::byte* saved, std::size_t size) { std::memcpy(saved, column, size); });
  }

  // Returns whether there was a copy.
  bool restore() const {
    for_each_column([](T* column, std::byte* saved, std::size_t size) { std::memcpy(column, saved, size); });
    return copy_ != nullptr;
  }

 private:
  template <class Visit>
  void for_each_column(Visit visit) const {
    std::byte* saved = copy_;
    for (Matrix<T> a : matrices_) {
      if (a.empty() || saved == nullptr) continue;
      if (a.stride == a.rows) a = packed(a.data, a.rows * a.cols);
      for (Index j = 0; j < a.cols; j++, saved += a.rows * sizeof(T))
        visit(&a(0, j), saved, a.rows * sizeof(T));
    }
  }

  std::initializer_list<Matrix<T>> matrices_;
  std::array<std::byte, 2048> on_stack_;
  std::unique_ptr<std::byte[]> on_heap_;
  std::byte* copy_;
};

// Whether an entry is so small that the product of two such would be close to underflow.
template <Scalar T>
bool has_tiny_entry(ConstMatrix<T> a) {
  const Real<T> bound = std::sqrt(safe_minimum<T>);
  for (Index j = 0; j < a.cols; j++) {
    for (Index i = 0; i < a.rows; i++) {
      if (std::isless(rough_size(a(i, j)), bound) && a(i, j) != T{}) return true;
    }
  }
  return false;
}

// Runs `system`. If that leaves a subnormal number on the diagonal of one of the `factors`, it puts back the
// `overwritten` matrices and runs `own` on the host executor.
template <Scalar T, class Own, class System>
hyla_int again_if_pivot_is_subnormal(Call& call, std::initializer_list<Matrix<T>> overwritten,
                                     std::initializer_list<Matrix<T>> factors, const Own& own,
                                     const System& system) {
  if (call.settings().backend != HYLA_BACKEND_AUTO || call.offer() != nullptr) return system();
  // A large matrix gets here only for want of a GPU, and its memory is not doubled without a sign of trouble.
  const auto is_large = [](Matrix<T> a) { return a.rows * a.cols > Index{1} << 20; };
  if (std::any_of(factors.begin(), factors.end(), is_large) &&
      std::none_of(factors.begin(), factors.end(), has_tiny_entry<T>))
    return system();

  const Backup<T> backup(overwritten);
  const hyla_int info = system();
  if (info < 0 || std::none_of(factors.begin(), factors.end(), has_subnormal_pivot<T>) || !backup.restore())
    return info;
  const auto again = try_executor(call, {Gain::none, [] { return true; }}, std::cref(own));
  return again ? *again : system();
}

// OpenBLAS's potrf lets NaN pass, where LAPACK's reports it. Returns LAPACK's info from that of the system.
template <Scalar T>
Int report_nan_pivot(Int info, Matrix<T> factor) {
  for (Index j = 0; j < (info == 0 ? factor.cols : info - 1); j++) {
    if (std::isnan(std::real(factor(j, j)))) return Int(j + 1);
  }
  return info;
}

}  // namespace hyla
