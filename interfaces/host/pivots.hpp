#pragma once

#include <numeric>

#include "common/arguments.hpp"
#include "transfer/staged_matrix.hpp"

namespace hyla {

// LAPACK trusts the pivots, and would write outside the matrix.
inline void check_pivots(const Operand<const Int>& ipiv) {
  for (Index i = 0; i < ipiv.rows(); i++) {
    const Int pivot = ipiv.stored(i, 0);
    if (pivot < 1 || pivot > ipiv.rows()) {
      reject(ipiv.argument, "holds ", pivot, " at index ", i, ", but pivots run from 1 to ", ipiv.rows());
    }
  }
}

// The pivots in device memory, and info behind them.
class DevicePivots {
 public:
  DevicePivots(Staging& staging, const Operand<const Int>& given) : DevicePivots(staging, given.rows()) {
    stream_.copy_now<Int>(given.stored, packed(buffer_.data(), count_));
  }
  DevicePivots(Staging& staging, const Operand<Int>& result) : DevicePivots(staging, result.rows()) {
    // LAPACK's drivers go on after a negative info, and trust the pivots.
    staging.outputs.invalidators.emplace_back(
        [ipiv = result.stored] { std::iota(ipiv.data, ipiv.data + ipiv.rows, 1); });
  }

  Pivots pivots() const { return {buffer_.data(), count_}; }
  Int* info() const { return buffer_.data() + count_; }

  // Waits, and returns info.
  Int download(Matrix<Int> ipiv) const {
    stream_.copy<Int>(packed(buffer_.data(), count_), ipiv);
    return stream_.fetch(info());
  }

 private:
  DevicePivots(Staging& staging, Index count)
      : stream_(staging.executor.main()), buffer_(stream_, count + 1), count_(count) {}

  Stream& stream_;
  Buffer<Int> buffer_;
  Index count_;
};

}  // namespace hyla
