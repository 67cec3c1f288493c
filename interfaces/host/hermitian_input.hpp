#pragma once

#include <optional>

#include "host/grading.hpp"
#include "host/spectral.hpp"
#include "runtime/host/system_lapack.hpp"

namespace hyla {

// Brings a host call's Hermitian matrix to the device. A steeply graded one (see grading.hpp) is first made
// tridiagonal by the system's LAPACK. The device still solves that, which keeps the small values for every
// driver.
template <Scalar T>
class HermitianInput {
 public:
  HermitianInput(Call& call, Staging& staging, const Operand<T>& a, Uplo half)
      : given_(a), half_(half), order_(Int(a.rows())) {
    if (!is_steep()) {
      staged_.emplace(staging, a, Passage{part_of(half)});
      return;
    }
    call.remark("steeply graded, so the CPU reduces it to tridiagonal form");
    reduce(staging.executor.main());
  }

  Matrix<T> arrived() { return staged_ ? staged_->arrived() : tridiagonal_.value().view(); }

  // Takes the vectors of what arrived to those of the caller's matrix.
  void transform(UserMatrix<T> vectors) const {
    if (staged_ || vectors.stored.empty()) return;
    explain_lapacke(HYLA_Q_ROUTINE(T, LAPACKE_, mtr)(layout(), 'L', uplo(), 'N', order_, Int(vectors.cols()),
                                                     reflectors_.data(), order_, tau_.data(),
                                                     vectors.stored.data, Int(vectors.stored.stride)),
                    {});
  }

 private:
  using R = Real<T>;

  int layout() const { return given_.transposed ? LAPACK_ROW_MAJOR : LAPACK_COL_MAJOR; }
  char uplo() const { return half_ == Uplo::lower ? 'L' : 'U'; }
  Part stored_part() const { return part_of(given_.transposed ? opposite(half_) : half_); }

  // Of the stored triangle, whose diagonal is real whatever is stored.
  T entry(Index i, Index j) const { return i == j ? std::real(given_.stored(i, j)) : given_.stored(i, j); }

  // LAPACK reduces an upper triangle from its end.
  bool is_steep() const {
    const auto size = [&](Index i, Index j) {
      if (half_ == Uplo::upper) std::tie(i, j) = std::pair(order_ - 1 - i, order_ - 1 - j);
      const bool is_stored = (i >= j) == (stored_part() == Part::lower);
      return double(rough_size(is_stored ? entry(i, j) : entry(j, i)));
    };
    return falls_steeply(order_, order_, steep_for_eigenvalues, size) &&
           !is_banded<T>(given_.stored, stored_part(), -1, 1) && is_finite(given_, part_of(half_), false);
  }

  template <class Visit>
  void for_each_entry(Visit visit) const {
    for (Index j = 0; j < order_; j++) {
      const Range rows = rows_in(stored_part(), j, order_);
      for (Index i = rows.begin; i < rows.end; i++) visit(i, j);
    }
  }

  // On a copy, so that the caller's matrix survives a failure. It is scaled to where LAPACK's drivers allow
  // it most.
  void reduce(Stream& stream) {
    const Matrix<T> t = tridiagonal_.emplace(stream, order_, order_).view();
    R largest = 0;
    for_each_entry([&](Index i, Index j) { largest = std::max(largest, rough_size(entry(i, j) / R{2})); });
    constexpr int half_range = std::numeric_limits<R>::max_exponent / 2;
    const R factor = std::ldexp(
        R{1}, std::min(half_range - 14 - std::ilogb(std::max(largest, std::numeric_limits<R>::min())),
                       2 * half_range - 2));
    reflectors_.resize(entries_for_lapack<T>(order_, order_));
    tau_.resize(order_);
    // Column-major in either layout, and with our own workspace: what LAPACKE allocates has no room to spare.
    const Matrix<T> a = packed(reflectors_.data(), order_, order_);
    for_each_entry([&](Index i, Index j) { (given_.transposed ? a(j, i) : a(i, j)) = factor * entry(i, j); });
    std::vector<R> diagonal(order_);
    std::vector<R> beside(order_ - 1);
    const auto hetrd = [&](T* work, Int size) {
      explain_lapacke(
          HYLA_H_ROUTINE(T, LAPACKE_, trd_work)(LAPACK_COL_MAJOR, uplo(), order_, a.data, order_,
                                                diagonal.data(), beside.data(), tau_.data(), work, size),
          {});
    };
    T wanted{};
    hetrd(&wanted, -1);
    const Int work_cols = Int(std::real(wanted)) / order_ + 1;
    std::vector<T> work(entries_for_lapack<T>(order_, work_cols));
    hetrd(work.data(), order_ * work_cols);
    if (given_.transposed) for_each_entry([&](Index i, Index j) { a(i, j) = a(j, i); });

    stream.queue<T>().fill(Part::all, T{0}, T{0}, t, nullptr);
    const auto upload = [&](const std::vector<R>& entries, T* first) {
      std::vector<T> unscaled(entries.size());
      std::transform(entries.begin(), entries.end(), unscaled.begin(), [&](R x) { return x / factor; });
      stream.copy_now<T>(packed(unscaled.data(), 1, std::ssize(entries)),
                         {first, 1, std::ssize(entries), t.stride + 1});
    };
    upload(diagonal, t.data);
    upload(beside, half_ == Uplo::lower ? &t(1, 0) : &t(0, 1));
  }

  const Operand<T>& given_;
  Uplo half_;
  Int order_;
  std::optional<StagedMatrix<const T>> staged_;
  std::optional<Buffer<T>> tridiagonal_;
  std::vector<T> reflectors_;
  std::vector<T> tau_;
};

}  // namespace hyla
