// Where the system's LAPACK, and OpenBLAS above all, departs from the reference, and what Hyla does about it.
#pragma once

#include <array>
#include <cstring>
#include <memory>

#include "c/host/driver.hpp"
#include "c/host/ranges.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

// OpenBLAS multiplies by a pivot's reciprocal, which overflows if the pivot is subnormal. The host executor
// divides.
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

// Runs `system`. If that leaves a subnormal number on the diagonal of one of the `factors`, this puts back
// the `overwritten` matrices and runs `again`, which may fail and give no info.
template <Scalar T, class System, class Again>
Int again_if_pivot_is_subnormal(const Call& call, std::initializer_list<Matrix<T>> overwritten,
                                std::initializer_list<Matrix<T>> factors, const System& system,
                                const Again& again) {
  if (call.settings().backend != HYLA_BACKEND_AUTO || call.offer() != nullptr) return system();
  // A large matrix gets here only for want of a GPU. Its memory is doubled only if it has an entry so small
  // that the product of two such would be close to underflow.
  const auto is_large = [](Matrix<T> a) { return a.rows * a.cols > Index{1} << 20; };
  const auto has_tiny_entry = [](Matrix<T> a) {
    return any_entry(a, [bound = std::sqrt(safe_minimum<T>)](T x) {
      return std::isless(rough_size(x), bound) && x != T{};
    });
  };
  if (std::ranges::any_of(factors, is_large) && std::ranges::none_of(factors, has_tiny_entry))
    return system();
  const Backup<T> backup(overwritten);
  const Int info = system();
  if (info < 0 || std::ranges::none_of(factors, has_subnormal_pivot<T>) || !backup.restore()) return info;
  const std::optional<Int> second = again();
  return second ? *second : system();
}

// The same, where the host executor runs the call again.
template <Scalar T, class System>
Int again_if_pivot_is_subnormal(HostCall& host, std::initializer_list<Matrix<T>> overwritten,
                                std::initializer_list<Matrix<T>> factors, const System& system) {
  return again_if_pivot_is_subnormal(host.call, overwritten, factors, system,
                                     [&] { return host.run_on_host_executor(); });
}

// OpenBLAS's gesv does nothing without right-hand sides, where the reference still factors.
template <Scalar T>
Int system_gesv(int layout, const Operand<T>& a, Int* ipiv, const Operand<T>& b) {
  const auto n = Int(a.rows());
  if (b.cols() == 0) return HYLA_LAPACKE(T, getrf)(layout, n, n, a.data(), a.ld(), ipiv);
  return HYLA_LAPACKE(T, gesv)(layout, n, Int(b.cols()), a.data(), a.ld(), ipiv, b.data(), b.ld());
}

// OpenBLAS's potrf lets NaN pass, where LAPACK's reports it. Returns LAPACK's info from that of the system.
template <Scalar T>
Int report_nan_pivot(Int info, Matrix<T> factor) {
  for (Index j = 0; j < (info == 0 ? factor.cols : info - 1); j++) {
    if (std::isnan(std::real(factor(j, j)))) return Int(j + 1);
  }
  return info;
}

// Runs the system's gels on A. The reference reports a matrix with Inf as lacking rank, and over OpenBLAS it
// may give NaN as a success instead.
template <Scalar T, class System>
Int reporting_infinity(Matrix<T> a, Index nrhs, const System& gels) {
  const bool infinite = any_entry(parts_of(a), [](Real<T> x) { return std::isinf(x); });
  const Int info = gels();
  return info == 0 && infinite && nrhs > 0 ? 1 : info;
}

// For some routines LAPACKE takes the wrong shapes of row-major arrays, or refuses NaN in a triangle that is
// not in use. In those cases this calls it on column-major copies of the matrices, which are zero where the
// routine does not read. limit_results(info) may shrink the written blocks of `given`, before they are copied
// back.
template <class In, Scalar T = typename In::Entry>
Int lapacke_in_columns(
    const In& given, std::initializer_list<Operand<T> In::*> matrices,
    const std::function<void(Int)>& limit_results = [](Int /*info*/) {}) {
  if (given.layout == HYLA_COL_MAJOR) {
    if (const Int info = given.lapacke(given); info >= 0) return limit_results(info), info;
  }
  In in = given;
  in.layout = HYLA_COL_MAJOR;
  const auto copy = [](Part part, View<const T> from, View<T> to) {
    const bool same = from.transposed() == to.transposed();
    for_each_entry(to.orientation.stored(part), to.stored,
                   [&](Index i, Index j) { to.stored(i, j) = same ? from.stored(i, j) : from.stored(j, i); });
  };
  std::vector<std::vector<T>> copies;
  for (const auto member : matrices) {
    Operand<T>& each = in.*member;
    const Index entries = std::max<Index>(1, entries_for_lapack<T>(each.rows(), each.cols()));
    each.given = {packed(copies.emplace_back(entries).data(), each.rows(), each.cols())};
    if (each.is_read) copy(each.read, (given.*member).given, each.given);
  }
  const Int info = in.lapacke(in);
  if (info < 0) return info;
  limit_results(info);
  for (const auto member : matrices) {
    const View<T> result = (given.*member).result();
    copy((in.*member).written, (in.*member).given.block({0, result.rows()}, {0, result.cols()}), result);
  }
  return info;
}

// LAPACKE checks the leading dimension of a row-major array even if the array is not wanted.
template <Scalar T>
void widen_stride_if_unwanted(Operand<T>& operand, Index longest) {
  Index& stride = operand.given.stored.stride;
  if (operand.empty()) stride = std::max<Index>({1, longest, stride});
}

}  // namespace hyla
